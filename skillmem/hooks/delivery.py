"""Recall passages and hand them to the agent, once in a conversation, and leave receipts."""

from collections.abc import Sequence

from skillmem.hooks.background import finish_in_background
from skillmem.hooks.call import Call
from skillmem.hooks.protocol import injection
from skillmem.recall.passage import Passage
from skillmem.recall.pipeline import Recalled, recall
from skillmem.recall.request import RecallRequest


def recall_for(call: Call, request: RecallRequest, room: int) -> Recalled:
    """What the agent does not have yet, in at most `room` bytes."""
    budget = min(request.locations[0].settings.recall.budget, room)
    roots = [location.root for location in call.notebooks]
    with finish_in_background(call.tool.name, ["search", "index"], roots):
        found = recall(request._replace(cwd=call.payload.cwd, budget=budget, skip=call.conversation or ()))
    for line in found.log:
        call.report(line)
    return found


def deliver(
    call: Call, block: str, passages: Sequence[Passage], *, before: str = "", after: str = ""
) -> None:
    """`before` and `after` go out with the block, and also without it."""
    with call.optional():
        if call.conversation and not call.conversation.claim_passages([one.key for one in passages]):
            block, passages = "", ()
    if text := before + block + after:
        call.answer(injection(call.payload, call.options.event, text))
    for location in call.notebooks:
        # A knowledge base mirrors the last notebook, the one that is synced.
        mirrored = None if location is call.notebooks[-1] else location.root
        if own := [passage for passage in passages if passage.root in (location.root, mirrored)]:
            from skillmem.agents.receipts import record_receipt

            notes, lessons = (one.path for one in own), (one.lesson for one in own if one.lesson)
            record_receipt(call.tool.name, call.options.event, location.root, notes, lessons)

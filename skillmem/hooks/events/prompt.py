"""Before each prompt: the passages that bear on it, unless the agent already has them."""

from skillmem.connect.receipts import record_receipt
from skillmem.hooks.background import finish_in_background
from skillmem.hooks.call import Call
from skillmem.hooks.protocol import injection
from skillmem.recall.find import recall


def handle(call: Call) -> None:
    conversation = call.conversation
    if not (prompt := call.payload.prompt):
        return
    budget = min(call.notebooks[0].settings.recall.budget, call.cap.size)
    with finish_in_background(
        call.tool.name, ["search", "index"], [location.root for location in call.notebooks]
    ):
        found = recall(call.notebooks, prompt, budget=budget, skip=conversation or (), cwd=call.payload.cwd)
    for line in found.log:
        call.report(line)
    with call.optional():
        if conversation and not conversation.claim_passages([passage.key for passage in found.passages]):
            return
    if not found.block:
        return
    call.answer(injection(call.payload, "prompt", found.block))
    for location in call.notebooks:
        # A knowledge base mirrors the last notebook, the one that is synced.
        mirrored = None if location is call.notebooks[-1] else location.root
        if own := [passage for passage in found.passages if passage.root in (location.root, mirrored)]:
            lessons = (passage.lesson for passage in own if passage.lesson)
            record_receipt(
                call.tool.name, "prompt", location.root, (passage.path for passage in own), lessons
            )

"""Recall passages and hand them to the agent, once in a conversation, and leave receipts."""

import time
from collections.abc import Sequence

from skillmem.hooks.background import finish_in_background, launch
from skillmem.hooks.call import Call
from skillmem.hooks.conversation import Conversation
from skillmem.hooks.protocol import injection
from skillmem.recall.passage import Passage
from skillmem.recall.pipeline import Recalled, recall
from skillmem.recall.request import PROMPT_SHARE, RecallRequest

_GLOB_SHARE = 0.5
"""How far the lines for notes whose `paths` match may go over the budget."""
_INDEX_SECONDS = 2.0
"""Of a hook's five. The rest is for an answer without the index."""
_ATTEMPTS = 4
_INDEX = "search", "index"


def recall_for(call: Call, request: RecallRequest, room: int) -> Recalled:
    """What the agent does not have yet, in at most `room` bytes."""
    budget = min(request.locations[0].settings.recall.budget, room)
    deadline = time.monotonic() + call.started + _INDEX_SECONDS - time.time()
    request = request._replace(cwd=call.payload.cwd, budget=budget, tool=call.tool.name, deadline=deadline)
    if conversation := call.conversation:
        request = request._replace(skip=conversation, loaded=lambda: _loaded(call, conversation))
    with finish_in_background(call.tool.name, _INDEX, [location.root for location in call.notebooks]):
        found = recall(request)
    for root in found.unindexed:
        launch(call.tool.name, [*_INDEX, "--dir", str(root)])
    for line in found.log:
        call.report(line)
    return found


def _loaded(call: Call, conversation: Conversation) -> dict[str, set[int]]:
    from skillmem.hooks.loaded import loaded_texts

    return loaded_texts(call, conversation)


def recall_for_task(call: Call, request: RecallRequest, room: int) -> Recalled:
    """The same for a prompt or files, ranked with the rest of their task and paid from its budget."""
    settings = request.locations[0].settings.recall
    room = min(room, int(PROMPT_SHARE * settings.budget)) if request.prompt else room
    if not (conversation := call.conversation):
        return recall_for(call, request, room)
    from skillmem.hooks.task_state import TaskState

    task = TaskState(conversation)
    for _ in range(_ATTEMPTS):
        blocks, size = task.spent()
        left = min(max(settings.budget - size, 0), room)
        request = request._replace(
            earlier=task.evidence() if request.files else {},
            spare=min(int((1 + _GLOB_SHARE) * settings.budget) - size, room) - left,
        )
        found = recall_for(call, request, left)
        task.add_evidence(found.evidence)
        is_paid = True
        with call.optional():
            _credit_loaded_lessons(call, conversation, found)
            is_paid = not found.block or task.spend(blocks, len(found.block.encode(errors="replace")))
        if is_paid:
            return found
        if request.prompt:  # The other copy of this hook has answered.
            break
    return found._replace(block="", passages=[])


def _credit_loaded_lessons(call: Call, conversation: Conversation, found: Recalled) -> None:
    """Or `review` would call a lesson unused because the brief always gives it first."""
    if found.relevant:
        from skillmem.recall.choose import LOADED

        lessons = [passage for passage, why in found.candidates if why == LOADED and passage.lesson]
        _record_receipts(call, [one for one in lessons if conversation.claim(f"credited-{one.key}")])


def deliver(
    call: Call, block: str, passages: Sequence[Passage], *, before: str = "", after: str = ""
) -> None:
    """`before` and `after` go out with the block, and also without it."""
    with call.optional():
        if passages and call.conversation:
            from skillmem.recall.choose import keys_of, phrases_of, source_of

            if call.conversation.claim_passages([key for one in passages for key in keys_of(one)]):
                for one in passages:
                    if not one.pointer:
                        call.conversation.add_loaded_text(source_of(one), phrases_of(one))
            else:
                block, passages = "", ()
    if text := before + block + after:
        call.answer(injection(call.payload, call.options.event, text))
    _record_receipts(call, passages)


def _record_receipts(call: Call, passages: Sequence[Passage]) -> None:
    for location in call.notebooks:
        # A knowledge base mirrors the last notebook, the one that is synced.
        mirrored = None if location is call.notebooks[-1] else location.root
        if own := [passage for passage in passages if passage.root in (location.root, mirrored)]:
            from skillmem.agents.receipts import record_receipt

            notes, lessons = (one.path for one in own), (one.lesson for one in own if one.lesson)
            record_receipt(call.tool.name, call.options.event, location.root, notes, lessons)

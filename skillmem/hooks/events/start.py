"""When a conversation starts, or its context is cleared or compacted: the index, the brief, a snapshot."""

from typing import Literal

from skillmem.agents.receipts import record_receipt
from skillmem.agents.recurring import forget_old_failures
from skillmem.curate.start_context import MARGIN, StartContext, scanned
from skillmem.hooks.background import finish_in_background
from skillmem.hooks.backup import back_up
from skillmem.hooks.call import Call
from skillmem.hooks.conversation import forget_old_conversations
from skillmem.hooks.protocol import injection
from skillmem.hooks.start_cache import context_in_time

_SUMMARY_REQUEST = "Before you start, summarise these lessons in 3 to 5 points.\n"


def handle(call: Call) -> None:
    payload, conversation = call.payload, call.conversation
    # Not at every start: CodeBuddy can run this hook after the first prompt's.
    if conversation and payload.resets:
        conversation.forget_passages()
    if conversation and payload.drops_answer:
        conversation.defer_start()
    if payload.before_compaction:
        return
    call.notebooks = list(map(scanned, call.notebooks))
    roots = [location.root for location in call.notebooks]
    with finish_in_background(call.tool.name, ["backup", "snapshot"], roots):
        if not payload.drops_answer:
            with call.optional():
                _deliver(call)
        for location in call.notebooks:
            with call.optional():
                back_up(call.tool.name, location)
    forget_old_conversations()
    forget_old_failures()


def context_for(call: Call, taken: str = "") -> StartContext:
    """`taken` is other text in the same answer."""
    room = call.cap.size - MARGIN - call.cap.measure(taken)
    context = context_in_time(call, "start", room)
    if any(part.lessons for part in context.parts) and call.update_mode == "always":
        return context._replace(text=context.text + _SUMMARY_REQUEST)  # It fits in the margin.
    return context


def record_receipts(call: Call, event: Literal["start", "subagent"], context: StartContext) -> None:
    with call.optional():
        if call.conversation:
            call.conversation.keep_start_text(context.text)
    for root in dict.fromkeys(part.root for part in context.parts):
        own = [part for part in context.parts if part.root == root]
        notes = (note for part in own for note in part.notes)
        lessons = (lesson for part in own for lesson in part.lessons)
        record_receipt(call.tool.name, event, root, notes, lessons, own[0].load)


def _deliver(call: Call) -> None:
    context = context_for(call)
    with call.optional():
        if conversation := call.conversation:
            conversation.take_deferred_start()
            # Only a tool with project hooks can have this one installed twice.
            if call.tool.hooks.project and not conversation.claim_start(call.payload.source + context.text):
                return
    if context.text:
        call.answer(injection(call.payload, "start", context.text))
    record_receipts(call, "start", context)

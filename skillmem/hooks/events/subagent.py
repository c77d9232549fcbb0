"""When a subagent starts: a short brief. What its parent has yet to see stays to be seen."""

from skillmem.curate.start_context import subagent_context
from skillmem.hooks.call import Call
from skillmem.hooks.events.start import record_receipts
from skillmem.hooks.protocol import injection


def handle(call: Call) -> None:
    context = subagent_context(call.notebooks_for("subagent"), call.cap.measure, call.payload.cwd)
    with call.optional():
        # Without an id, two subagents that start together cannot be told from one hook that runs twice.
        if call.payload.subagent and call.conversation and not call.conversation.claim_start(context.text):
            return
    if context.text:
        call.answer(injection(call.payload, "subagent", context.text))
        record_receipts(call, "subagent", context)

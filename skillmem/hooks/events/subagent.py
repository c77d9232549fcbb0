"""When a subagent starts: a short brief. What its parent has yet to see stays to be seen."""

from skillmem.curate.start_context import SUBAGENT_LIMIT
from skillmem.hooks.call import Call
from skillmem.hooks.events.start import record_receipts
from skillmem.hooks.protocol import injection
from skillmem.hooks.start_cache import context_in_time


def handle(call: Call) -> None:
    context = context_in_time(call, "subagent", SUBAGENT_LIMIT)
    with call.optional():
        # Without an id, two subagents that start together cannot be told from one hook that runs twice.
        if call.payload.subagent and call.conversation and not call.conversation.claim_start(context.text):
            return
    if context.text:
        call.answer(injection(call.payload, "subagent", context.text))
        record_receipts(call, "subagent", context)

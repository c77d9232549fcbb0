"""After each turn, in `always` mode: ask for a lesson, once in a conversation."""

from skillmem.hooks.call import Call
from skillmem.hooks.protocol import LESSON_REQUEST, another_turn
from skillmem.hooks.reminders import LEARN, notebook_option


def handle(call: Call) -> None:
    if call.payload.follow_up or call.payload.cancelled or call.payload.subagent:
        return
    # Where nothing can be remembered, asking once would be asking for ever.
    if (
        (conversation := call.conversation) is None
        or conversation.lesson_requested
        or call.update_mode != "always"
    ):
        return
    from skillmem.lessons.query import recorded_since

    recorded = any(recorded_since(one, conversation.began) for one in call.notebooks)
    if conversation.claim_lesson_request() and not recorded:
        call.answer(another_turn(call.payload, _request(call)))


def _request(call: Call) -> str:
    notebook = notebook_option(call)
    return (
        f"{LESSON_REQUEST} If this conversation taught you what to do differently next time, run "
        f"`{LEARN}{notebook}`. "
        f"If it taught nothing new, run `skillmem learn --nothing-new{notebook}`. You are asked only once."
    )

"""After each turn, in `always` mode: ask for a lesson, once in a conversation."""

import shlex

from skillmem.connect.tool_files import installed_mode
from skillmem.hooks.call import Call
from skillmem.hooks.protocol import LESSON_REQUEST, another_turn


def handle(call: Call) -> None:
    # Where nothing can be remembered, asking once would be asking for ever.
    if call.payload.follow_up or (conversation := call.conversation) is None or conversation.settled:
        return
    if (call.options.update_mode or installed_mode(call.tool.name, call.payload.cwd)) != "always":
        return
    from skillmem.lessons.query import recorded_since

    recorded = any(recorded_since(one, conversation.began) for one in call.notebooks)
    if conversation.settle() and not recorded:
        call.answer(another_turn(call.payload, _request(call)))


def _request(call: Call) -> str:
    named = call.options.folder or call.options.scope
    notebook = f" --dir {shlex.quote(str(call.notebooks[0].root))}" if named else ""
    return (
        f"{LESSON_REQUEST} If this conversation taught you what to do differently next time, run "
        f'`skillmem learn "TITLE" --context "..." --conclusion "..." --evidence "..."{notebook}`. '
        f"If it taught nothing new, run `skillmem learn --nothing-new{notebook}`. You are asked only once."
    )

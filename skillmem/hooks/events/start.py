"""When a conversation starts, or its context is cleared or compacted: the index, the brief, a snapshot."""

from skillmem.connect.receipts import record_receipt
from skillmem.connect.verify import NOTE as CHECK_NOTE
from skillmem.errors import SkillmemError
from skillmem.hooks.background import finish_in_background, launch
from skillmem.hooks.call import Call
from skillmem.hooks.conversation import forget_old_conversations
from skillmem.hooks.protocol import injection

_LOCK_SECONDS = 1
_MARGIN = 200
"""The tools' caps are known only roughly."""


def handle(call: Call) -> None:
    payload, conversation = call.payload, call.conversation
    # Not at every start: CodeBuddy can run this hook after the first prompt's.
    if conversation and (payload.before_compaction or payload.source in ("clear", "compact")):
        conversation.forget_passages()
    if payload.before_compaction:
        return
    roots = [location.root for location in call.notebooks]
    with finish_in_background(call.tool.name, ["backup", "snapshot"], roots):
        with call.optional():
            _deliver(call)
        _snapshot(call)
    forget_old_conversations()


def _deliver(call: Call) -> None:
    from skillmem.curate.start_context import start_context

    text, parts = start_context(call.notebooks, call.cap.size - _MARGIN, call.cap.measure, call.payload.cwd)
    with call.optional():
        # Only a tool with project hooks can have this one installed twice.
        conversation = call.conversation if call.tool.hooks.project else None
        if conversation and not conversation.claim_start(call.payload.source + text):
            return
    if text:
        call.answer(injection(call.payload, "start", text))
    for root in dict.fromkeys(part.root for part in parts):
        own = [part for part in parts if part.root == root]
        notes, lessons = (
            (note for part in own for note in part.notes),
            (id for part in own for id in part.lessons),
        )
        record_receipt(call.tool.name, "start", root, notes, lessons)


def _snapshot(call: Call) -> None:
    from skillmem.store.history import snapshot

    for location in call.notebooks:
        try:
            snapshot(location.root, wait=_LOCK_SECONDS, leave_out=[CHECK_NOTE])
        except SkillmemError as error:
            if error.code == "busy":
                launch(call.tool.name, ["backup", "snapshot", "--dir", str(location.root)])
            # Nobody can edit a read-only notebook, so there is nothing to restore.
            elif error.code != "read-only":
                call.report(error)

"""When a conversation starts, or its context is cleared or compacted: the index, the brief, a snapshot."""

import os
import time
from hashlib import sha256
from typing import Literal

from skillmem.agents.receipts import record_receipt
from skillmem.cache import CacheFile, notebook_cache
from skillmem.config.locate import Location
from skillmem.curate.start_context import MARGIN, StartContext, scanned, start_context
from skillmem.errors import SkillmemError
from skillmem.hooks.background import finish_in_background, launch
from skillmem.hooks.call import Call
from skillmem.hooks.conversation import forget_old_conversations
from skillmem.hooks.protocol import injection
from skillmem.notebook.scan import UNSETTLED, stamps_of

_LOCK_SECONDS = 1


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
                _snapshot(call, location)
    forget_old_conversations()


def context_for(call: Call, taken: str = "") -> StartContext:
    """`taken` is other text in the same answer."""
    room = call.cap.size - MARGIN - call.cap.measure(taken)
    return start_context(call.notebooks_for("start"), room, call.cap.measure, call.payload.cwd)


def record_receipts(call: Call, event: Literal["start", "subagent"], context: StartContext) -> None:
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


def _snapshot(call: Call, location: Location) -> None:
    """Reading every note takes long, so it is skipped while the notes and their history keep their stamps."""
    from skillmem.store.paths import LOG, OBJECTS, WORK, state_path

    root = location.root
    state = [str(state_path(root, name).relative_to(root)) for name in (LOG, OBJECTS, WORK)]
    stamps = stamps_of(root, [*location.scan().paths, *state])
    # With the day, so that a damaged copy is still found.
    summary = sha256(os.fsencode("\0".join([time.strftime("%F"), *stamps, *stamps.values()]))).digest()
    done = CacheFile(notebook_cache(root) / "backed-up", summary)
    if done.load():
        return
    from skillmem.connect.verify import NOTE as CHECK_NOTE
    from skillmem.store.snapshot import snapshot

    try:
        snapshot(root, wait=_LOCK_SECONDS, leave_out=[CHECK_NOTE])
    except SkillmemError as error:
        if error.code == "busy":
            launch(call.tool.name, ["backup", "snapshot", "--dir", str(root)])
        # Nobody can edit a read-only notebook, so there is nothing to restore.
        elif error.code != "read-only":
            call.report(error)
    else:
        if UNSETTLED not in stamps.values():
            done.save(True)

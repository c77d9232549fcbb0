"""Finding and keeping what other programs wrote to a file while, or after, we displaced it."""

import os
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from skillmem.notebook.note import version_of
from skillmem.store.atomic import read_regular, regular_status, write_all
from skillmem.store.journal import Journal, Slot, discard
from skillmem.store.records import Objects, Operation, Step, append_to_log, now
from skillmem.store.swap import is_released
from skillmem.store.targets import target


class LateWrite(NamedTuple):
    slot: Slot
    aside: Path
    content: bytes
    record: Operation


def late_writes(journal: Journal) -> Iterator[LateWrite]:
    for slot, aside, expected in _asides(journal):
        content = read_regular(aside)
        if content is not None and (version := version_of(content)) != expected:
            path = slot.step.path
            # The id follows from what was found, so that finding it again logs nothing new.
            name = version_of(ascii((journal.operation.id, path, version)).encode())[:10]
            steps = (Step(path, version, version, slot.step.mode),)
            record = Operation(name, now(), "rescued", f"rescue {path}", steps, undoable=False)
            yield LateWrite(slot, aside, content, record)


def settle(journal: Journal, *, own: bool) -> list[str]:
    """Keep late writes, then drop the work folder unless more may come. Returns what to tell the user.

    `own` is for the process that made the changes just now.
    """
    root, objects, warnings = journal.root, Objects(journal.root), []
    released = True
    for _, aside, _ in _asides(journal):
        released = is_released(aside, wait=own and released) and released
    for late in late_writes(journal):
        path, known = late.slot.step.path, objects.get(version_of(late.content)) is not None
        objects.flush([objects.put(late.content)])
        append_to_log(root, late.record)
        if own and _carry_over(journal, late, objects):
            warnings.append(f"Another program appended to {path} at the same moment. Its text follows ours.")
        elif own or not known:
            warnings.append(
                f"Another program wrote to {path} while it was being changed. Its version is backup "
                f"{late.record.id}: see `skillmem backup diff`."
            )
    if released:
        discard(journal.folder)
    return warnings


def _asides(journal: Journal) -> Iterator[tuple[Slot, Path, str | None]]:
    for slot in journal.slots():
        for aside, expected in ((slot.old, slot.step.before), (slot.undone, slot.step.after)):
            # An `N.old` beside its `N.new` displaced nothing: it is a second name of the note itself.
            if regular_status(aside) and not (aside == slot.old and os.path.lexists(slot.new)):
                yield slot, aside, expected


def _carry_over(journal: Journal, late: LateWrite, objects: Objects) -> bool:
    """Repeat an append on the new file, as if it had come a moment later."""
    step, rename = late.slot.step, journal.operation.rename
    before = objects.get(step.before or "")
    file = target(journal.root, rename.follow(step.path) if rename else step.path)
    if late.aside != late.slot.old or step.after is None or not regular_status(file):
        return False
    if before is None or not late.content.startswith(before) or not os.access(file, os.W_OK):
        return False
    with open(file, "ab", buffering=0) as note:
        write_all(note.fileno(), late.content[len(before) :])
    return True

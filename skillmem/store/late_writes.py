"""Find and keep what another program wrote to a file while, or after, skillmem replaced it."""

import os
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from skillmem.notebook.note import version_of
from skillmem.store.atomic import read_regular, regular_status, write_all
from skillmem.store.journal import Journal, StepFiles, discard
from skillmem.store.objects import Objects
from skillmem.store.paths import target
from skillmem.store.plan import renamed
from skillmem.store.records import Operation, Step, append_to_log, now
from skillmem.store.swap import has_no_writer


class LateWrite(NamedTuple):
    files: StepFiles
    aside: Path
    content: bytes
    record: Operation


def late_writes(journal: Journal) -> Iterator[LateWrite]:
    for files, aside in _replaced_files(journal):
        content, (path, before, after, *_) = read_regular(aside), files.step
        if content is not None and (version := version_of(content)) not in (before, after):
            # The id is a hash of what was found, so that finding it again logs nothing new.
            name = version_of(ascii((journal.operation.id, path, version)).encode())[:10]
            steps = (Step(path, version, version, files.step.mode),)
            record = Operation(name, now(), "rescued", f"rescue {path}", steps, undoable=False)
            yield LateWrite(files, aside, content, record)


def keep_late_writes(journal: Journal, *, own: bool) -> list[str]:
    """Keep late writes, then drop the work folder unless more may come. Returns warnings.

    `own` is for the process that made the changes just now.
    """
    root, objects, warnings = journal.root, Objects(journal.root), []
    released = True
    for _, aside in _replaced_files(journal):
        released = has_no_writer(aside, wait=own and released) and released
    for late in late_writes(journal):
        path, known = late.files.step.path, objects.get(version_of(late.content)) is not None
        objects.flush([objects.put(late.content)])
        append_to_log(root, late.record)
        if own and _repeat_append(journal, late, objects):
            warnings.append(f"Another program appended to {path} at the same moment. Its text follows ours.")
        elif own or not known:
            warnings.append(
                f"Another program wrote to {path} while it was being changed. Its version is backup "
                f"{late.record.id}: see `skillmem backup diff`."
            )
    if released:
        discard(journal.folder)
    return warnings


def _replaced_files(journal: Journal) -> Iterator[tuple[StepFiles, Path]]:
    for files in journal.step_files():
        for aside in (files.old, files.undone):
            # An `N.old` beside its `N.new` displaced nothing: it is a second name of the note itself.
            if regular_status(aside) and not (aside == files.old and os.path.lexists(files.new)):
                yield files, aside


def _repeat_append(journal: Journal, late: LateWrite, objects: Objects) -> bool:
    """Repeat an append on the new file, as if it had come a moment later."""
    step = late.files.step
    before = objects.get(step.before or "")
    file = target(journal.root, renamed(step.path, journal.operation.rename))
    if late.aside != late.files.old or step.after is None or not regular_status(file):
        return False
    if before is None or not late.content.startswith(before) or not os.access(file, os.W_OK):
        return False
    with open(file, "ab", buffering=0) as note:
        write_all(note.fileno(), late.content[len(before) :])
    return True

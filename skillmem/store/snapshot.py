"""Back up the notes that other programs changed."""

import os
from pathlib import Path

from skillmem.notebook.note import MAX_BYTES, version_of
from skillmem.notebook.scan import scan
from skillmem.store.atomic import regular_status
from skillmem.store.journal import work_folders
from skillmem.store.lock import WAIT_SECONDS, locked
from skillmem.store.objects import Objects
from skillmem.store.paths import write_error
from skillmem.store.prune import compact_and_prune
from skillmem.store.records import Operation, Step, append_to_log, new_id, now, read_log


def snapshot(
    root: Path, among: list[str] | None = None, *, dry_run: bool = False, wait: float = WAIT_SECONDS
) -> tuple[str, ...]:
    """Record each note, or each of these, that differs from its newest backup, and return their paths.

    With nothing to record it writes nothing and takes no lock. If it is killed, the next one goes on from
    the copies already made.
    """
    if among is None:
        among = [path for path, kind in scan(root).items() if kind == "note"]
    paths = _not_backed_up(root, among)
    if dry_run or not (paths or work_folders(root)):
        return tuple(paths)
    with locked(root, wait):
        try:
            recorded = _record(root, _not_backed_up(root, paths))
        except OSError as error:
            raise write_error(error, "the history") from error
        compact_and_prune(root)
        return recorded


def _record(root: Path, paths: list[str]) -> tuple[str, ...]:
    objects, steps = Objects(root), []
    for path in paths:
        if found := _read(root, path):
            # No flush: the note itself is on disk, and a copy that a power cut empties is made again.
            version = objects.put(found[0])
            steps.append(Step(path, version, version, found[1]))
    if steps:
        append_to_log(root, Operation(new_id(), now(), "snapshot", "snapshot", tuple(steps), undoable=False))
    return tuple(step.path for step in steps)


def _not_backed_up(root: Path, among: list[str]) -> list[str]:
    newest: dict[str, str | None] = {}
    for operation in read_log(root):
        for step in operation.steps:
            newest[step.path] = step.before if step.before == step.after else None
    folder, paths = Objects(root).folder, []
    for path in among:
        if found := _read(root, path):
            version = version_of(found[0])
            copy = newest.get(path) == version and regular_status(f"{folder}/{version}")
            if not copy or copy.st_size != len(found[0]):
                paths.append(path)
    return paths


def _read(root: Path, path: str) -> tuple[bytes, int] | None:
    """A note's bytes and mode, whatever its encoding; None if it is unreadable or too large."""
    try:
        with open(f"{root}/{path}", "rb", buffering=0) as file:
            status = os.fstat(file.fileno())
            return (file.readall(), status.st_mode & 0o777) if status.st_size <= MAX_BYTES else None
    except OSError:
        return None

"""Back up the notes that other programs changed, and drop old backups."""

import os
from collections import defaultdict
from collections.abc import Container
from contextlib import suppress
from datetime import timedelta
from pathlib import Path

from skillmem.notebook.note import MAX_BYTES, version_of
from skillmem.notebook.scan import scan
from skillmem.store.atomic import replace_file
from skillmem.store.history import Backup, backups, operations
from skillmem.store.journal import open_journals, work_folders
from skillmem.store.layout import DRAFTS, LOG, OBJECTS, state_path
from skillmem.store.lock import WAIT_SECONDS, locked
from skillmem.store.records import Objects, Operation, Step, append_to_log, encode, new_id, now, read_log
from skillmem.store.targets import refusal


def snapshot(
    root: Path, *, leave_out: Container[str] = (), dry_run: bool = False, wait: float = WAIT_SECONDS
) -> tuple[str, ...]:
    """Record each note that differs from its newest backup, and return their paths.

    With nothing to record it writes nothing and takes no lock. If it is killed, the next one goes on from
    the copies already made.
    """
    unrecorded = tuple(_unrecorded(root, leave_out))
    if dry_run or not (unrecorded or work_folders(root)):
        return unrecorded
    with locked(root, wait):
        try:
            return _record(root, _unrecorded(root, leave_out))
        except OSError as error:
            raise refusal(error, "the history") from error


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


def _unrecorded(root: Path, leave_out: Container[str]) -> list[str]:
    newest: dict[str, str | None] = {}
    for operation in read_log(root):
        for step in operation.steps:
            newest[step.path] = step.before if step.before == step.after else None
    folder, paths = Objects(root).folder, []
    for path, kind in scan(root).items():
        if kind == "note" and path not in leave_out and (found := _read(root, path)):
            version = version_of(found[0])
            if newest.get(path) != version or _size(f"{folder}/{version}") != len(found[0]):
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


def _size(file: str) -> int | None:
    try:
        return os.lstat(file).st_size
    except OSError:
        return None


def prune(root: Path, keep_days: int, keep_versions: int, *, dry_run: bool = False) -> list[Backup]:
    """Drop the backups that are older than `keep_days` and not among a path's newest `keep_versions`.

    Returns them. An older operation can no longer be undone, and older drafts go too.
    """
    if dry_run or not state_path(root, OBJECTS).is_dir():
        return _dropped(root, _retained(root, keep_days, keep_versions))
    with locked(root):
        kept = _retained(root, keep_days, keep_versions)
        dropped = _dropped(root, kept)
        try:
            replace_file(state_path(root, LOG), b"\n".join(map(encode, kept)))
        except OSError as error:
            raise refusal(error, "the history") from error
        needed = [*kept, *(journal.operation for journal in open_journals(root))]
        versions = {
            version for each in needed for step in each.steps for version in (step.before, step.after)
        }
        cutoff = (now() - timedelta(keep_days)).timestamp()
        for entry in _listing(root, OBJECTS):
            if entry.name not in versions:
                _remove(entry)
        for entry in _listing(root, DRAFTS):
            # A day at the least, since an editor may have the draft open.
            if entry.stat(follow_symlinks=False).st_mtime < min(cutoff, now().timestamp() - 86_400):
                _remove(entry)
    return dropped


def _retained(root: Path, keep_days: int, keep_versions: int) -> list[Operation]:
    cutoff, kept = now() - timedelta(keep_days), []
    newer: dict[str, set[str | None]] = defaultdict(set)
    for operation in reversed(operations(root)):
        recent, steps = operation.time >= cutoff, []
        for step in operation.steps:
            seen = newer[step.path]
            # A file's creation displaces no version, but holds the only copy of what was written.
            version = step.before or step.after
            if recent or (version not in seen and len(seen) < keep_versions):
                steps.append(step)
            seen.add(version)
        if recent:
            kept.append(operation)
        elif steps:
            kept.append(operation._replace(steps=tuple(steps), undoable=False))
    return kept[::-1]


def _dropped(root: Path, kept: list[Operation]) -> list[Backup]:
    staying = {(operation.id, step.path) for operation in kept for step in operation.steps}
    staying |= {
        (operation.id + "w", operation.rename.follow(step.path) if operation.rename else step.path)
        for operation in kept
        for step in operation.steps
    }
    return [backup for backup in backups(root) if (backup.id, backup.path) not in staying]


def _listing(root: Path, name: str) -> list[os.DirEntry[str]]:
    folder = state_path(root, name)
    return list(os.scandir(folder)) if folder.is_dir() else []


def _remove(entry: os.DirEntry[str]) -> None:
    with suppress(OSError):
        os.unlink(entry)

"""Read history: operations, the versions that they kept, and where files were moved."""

import os
from collections.abc import Iterator
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from skillmem.errors import NotFoundError, SkillmemError
from skillmem.notebook.note import version_of, version_or_none
from skillmem.notebook.paths import is_markdown
from skillmem.store.atomic import read_regular
from skillmem.store.journal import CLOSED, FORWARD, open_journals
from skillmem.store.late_writes import late_writes
from skillmem.store.objects import Objects
from skillmem.store.paths import is_storable, target
from skillmem.store.plan import Rename, renamed
from skillmem.store.records import Operation, read_log, unreadable_records

WRITTEN = "written"


class Backup(NamedTuple):
    """One kept version of a file."""

    id: str
    """The id of the operation that replaced this version. Unique among one path's backups."""
    path: str
    time: datetime
    reason: str
    """That operation's command; or `snapshot`, `rescued`, or `written` for what skillmem wrote and another
    program then replaced or removed."""
    version: str
    mode: int | None = None


def operations(root: Path) -> list[Operation]:
    """Oldest first, with those that the next writer has yet to log."""
    found = {operation.id: operation for operation in read_log(root)}
    for journal in open_journals(root):
        if journal.state == FORWARD:
            found.setdefault(journal.operation.id, journal.operation)
        for late in late_writes(journal):
            found.setdefault(late.record.id, late.record)
    return list(found.values())


def unfinished(root: Path) -> list[Operation]:
    """The operations that were interrupted, or are running just now."""
    return [journal.operation for journal in open_journals(root) if journal.state != CLOSED]


def backups(root: Path, path: str | None = None) -> list[Backup]:
    """Newest first, of a note through its moves, or of all. What we wrote is listed once it is gone."""
    listed = []
    following: dict[str, str | None] = {}
    for backup in kept_versions(operations(root), path):
        if backup.reason == WRITTEN and backup.path not in following:
            following[backup.path] = version_or_none(current_content(root, backup.path))
        if backup.reason != WRITTEN or backup.version != following[backup.path]:
            listed.append(backup)
        following[backup.path] = backup.version
    return listed


def find_backup(root: Path, path: str, name: str) -> Backup:
    """The backup of a path that has this id or version."""
    kept = list(kept_versions(operations(root), path))
    for backup in kept:
        if name.strip().lower() in (backup.id, backup.version):
            return backup
    problem = f"{path} has no backup {name!r}" if kept else f"{path} has no backups"
    raise NotFoundError(f"{problem}. `skillmem backup list` lists them.")


def read_version(root: Path, version: str) -> bytes | None:
    """The content that has this version, if history holds it."""
    content = Objects(root).get(version)
    if content is not None:
        return content
    late = (late.content for journal in open_journals(root) for late in late_writes(journal))
    return next((content for content in late if version_of(content) == version), None)


def require_version(root: Path, path: str, version: str) -> bytes:
    content = read_version(root, version)
    if content is None:
        content = Objects(root, current_content(root, path)).get(version)
    if content is None:
        message = f"History's copy of {path} at {version} is missing or damaged."
        raise SkillmemError(" ".join((message, *damage_warnings(root, backups(root, path)))), code="damaged")
    return content


def damage_warnings(root: Path, listed: list[Backup]) -> list[str]:
    """For each note, the ids of those of these backups that cannot be read."""
    lost = Objects(root).lost(backup.version for backup in listed)
    lost -= {version_of(late.content) for journal in open_journals(root) for late in late_writes(journal)}
    by_path: dict[str, list[Backup]] = {}
    for backup in listed:
        if backup.version in lost:
            by_path.setdefault(backup.path, []).append(backup)
    warnings = []
    for path, own in by_path.items():
        gone = Objects(root, current_content(root, path)).lost(backup.version for backup in own)
        if ids := [backup.id for backup in own if backup.version in gone]:
            warnings.append(f"These backups of {path} are lost to damage: {', '.join(ids)}.")
    if count := unreadable_records(root):
        warnings.append(
            f"History has {count:,} damaged line{'s' * (count > 1)}, whose backups are not listed."
        )
    return warnings


def deleted_notes(root: Path) -> list[Backup]:
    """The newest backup of each note that is gone and was not moved, newest first."""
    newest: dict[str, Backup] = {}
    for backup in backups(root):
        newest.setdefault(backup.path, backup)
    moves = Moves(root)
    gone = (backup for path, backup in newest.items() if not os.path.lexists(root / path))
    return [backup for backup in gone if is_markdown(backup.path) and not moves.destination(backup.path)]


class Moves:
    """Look up in history where a file or folder was moved."""

    def __init__(self, root: Path) -> None:
        self._root = root
        self._history = operations(root)
        self._moves = [
            at
            for at, operation in enumerate(self._history)
            if operation.rename or any(step.moved_from for step in operation.steps)
        ]
        self._written: dict[str, int] = {}
        self._deleted: dict[str, int] = {}
        """The last operation that left a file at each path, and the last `delete` of each."""
        for at, operation in enumerate(self._history):
            for step in operation.steps:
                if step.after:
                    self._written[step.path] = at
                elif operation.reason == "delete":
                    self._deleted[step.path] = at
            if operation.undoes:  # The note is back, and is no other one of that name.
                for step in operation.steps:
                    self._deleted.pop(step.path, None)

    def destination(self, path: str) -> str | None:
        """The current path of the file that was last at `path`; None unless it was moved and exists."""
        now, arrived = path, -1
        for at in self._moves:
            if (place := _follow(self._history[at], path)) != path and at >= self._written.get(path, -1):
                now, arrived = place, at
            elif arrived >= 0 and (place := _follow(self._history[at], now)) != now:
                if arrived < self._deleted.get(now, -1) < at:
                    return None
                now, arrived = place, at
        is_there = now != path and is_storable(now) and os.path.lexists(self._root / now)
        return now if is_there and self._deleted.get(now, -1) < arrived else None


def _follow(operation: Operation, path: str) -> str:
    if operation.rename:
        return operation.rename.follow(path)
    return next((step.path for step in operation.steps if step.moved_from == path), path)


def kept_versions(history: list[Operation], path: str | None = None) -> Iterator[Backup]:
    """Newest first: what each operation wrote, then what it displaced. A path's earlier names count too."""
    names = {path}
    for operation in reversed(history):
        names |= {step.moved_from for step in operation.steps if step.moved_from and step.path in names}
        if operation.rename:
            names |= {name and Rename(*reversed(operation.rename)).follow(name) for name in names}
        for step in operation.steps:
            final = renamed(step.path, operation.rename)
            wrote = step.after != step.before or final != step.path
            if step.after and wrote and names & {None, final} and is_storable(final):
                yield Backup(operation.id + "w", final, operation.time, WRITTEN, step.after, step.mode)
            if step.before and names & {None, step.path} and is_storable(step.path):
                yield Backup(
                    operation.id, step.path, operation.time, operation.reason, step.before, step.mode
                )


def current_content(root: Path, path: str) -> bytes | None:
    try:
        return read_regular(target(root, path))
    except (SkillmemError, OSError):
        return None

"""Backups and undo."""

import datetime
from dataclasses import dataclass

from skillmem.api._changes import Result, apply_plan, apply_removal
from skillmem.api._notebooks import Notebooks, location_of, root_of
from skillmem.api._results import Listing, copy_as
from skillmem.edit.undo import plan_restore, plan_undo, undone_ids
from skillmem.errors import UsageError
from skillmem.notebook.note import version_of
from skillmem.notebook.paths import NotebookPath
from skillmem.store.atomic import read_regular
from skillmem.store.history import backups, damage_warnings, find_backup, operations, require_version
from skillmem.store.paths import is_storable, target
from skillmem.store.plan import Plan, file_diff


@dataclass(frozen=True, kw_only=True)
class Backup:
    """A kept version of a note."""

    id: str
    path: str
    time: datetime.datetime
    reason: str
    """The command that displaced this version, or `snapshot`, `written`, `rescued` or `interrupted`."""
    version: str


@dataclass(frozen=True, kw_only=True)
class Operation:
    """A change that `undo` can revert."""

    id: str
    time: datetime.datetime
    summary: str
    undone: bool


@dataclass(frozen=True, kw_only=True)
class UndoResult(Result):
    reverted: str
    """The operation that was reverted."""


class Backups(Listing[Backup]):
    _items_name = "backups"
    warnings: tuple[str, ...]
    """They name the backups that are lost to damage."""


class Operations(Listing[Operation]):
    _items_name = "operations"


class Snapshot(Listing[str]):
    _items_name = "recorded"
    dry_run: bool


class Pruned(Listing[Backup]):
    _items_name = "dropped"
    keep_days: int
    keep_versions: int
    dry_run: bool


class BackupContent(bytes):
    id: str
    path: str
    version: str
    content: str
    """The bytes as text."""


class BackupDiff(str):
    id: str
    path: str
    diff: str


def list_backups(notebook: Notebooks, path: str | None = None) -> Backups:
    """The backups of one note, which may be gone, or of all. Newest first."""
    root = root_of(notebook)
    found = backups(root, None if path is None else stored_path(path))
    return Backups((copy_as(Backup, each) for each in found), warnings=tuple(damage_warnings(root, found)))


def read_backup(notebook: Notebooks, path: str, id: str) -> BackupContent:
    """The exact bytes of a backup, named by its id or its version."""
    root, path = root_of(notebook), stored_path(path)
    found = BackupContent(require_version(root, path, find_backup(root, path, id).version))
    vars(found).update(id=id, path=path, version=version_of(found), content=found.decode(errors="replace"))
    return found


def diff_backup(notebook: Notebooks, path: str, id: str) -> BackupDiff:
    """A unified diff from a backup to the note as it is now."""
    root, path = root_of(notebook), stored_path(path)
    current = read_regular(target(root, path))
    diff = file_diff(read_backup(root, path, id), current, f"backup/{path}", f"current/{path}")
    found = BackupDiff(diff)
    vars(found).update(id=id, path=path, diff=diff)
    return found


def restore(notebook: Notebooks, path: str, id: str, *, dry_run: bool = False) -> Result:
    """Put a backup back at its path. What is there is backed up first."""
    root, path = root_of(notebook), stored_path(path)
    return apply_plan(root, lambda: plan_restore(root, path, id), dry_run, path)


def snapshot(notebook: Notebooks, *, dry_run: bool = False) -> Snapshot:
    """Back up each note that differs from its newest backup, and return their paths."""
    from skillmem.store.snapshot import snapshot

    return Snapshot(snapshot(root_of(notebook), dry_run=dry_run), dry_run=dry_run)


def prune(
    notebook: Notebooks,
    *,
    keep_days: int | None = None,
    keep_versions: int | None = None,
    dry_run: bool = False,
) -> Pruned:
    """Drop, and return, the backups older than `keep_days` beyond each note's newest `keep_versions`.

    The defaults come from the settings.
    """
    from skillmem.store.prune import prune

    settings = location_of(notebook).settings.history
    days = settings.keep_days if keep_days is None else keep_days
    versions = settings.keep_versions if keep_versions is None else keep_versions
    if not 0 <= days <= 36_500 or versions < 0:
        raise UsageError("Keep from 0 to 36500 days, and 0 or more versions.")
    dropped = [copy_as(Backup, each) for each in prune(root_of(notebook), days, versions, dry_run=dry_run)]
    return Pruned(dropped, keep_days=days, keep_versions=versions, dry_run=dry_run)


def list_operations(notebook: Notebooks) -> Operations:
    """The operations whose ids `undo` takes, newest first."""
    found = operations(root_of(notebook))
    undone = undone_ids(found)
    return Operations(
        Operation(id=each.id, time=each.time, summary=each.summary, undone=each.id in undone)
        for each in reversed(found)
        if each.undoable
    )


def undo(notebook: Notebooks, id: str | None = None, *, dry_run: bool = False) -> UndoResult:
    """Revert the last operation that stands, or the one given.

    Raises `ConflictError` if one of its files has changed since. Undoing an undo redoes the operation.
    """
    root = root_of(notebook)
    result = apply_removal(root, lambda: plan_undo(root, id), dry_run)
    return copy_as(UndoResult, result, reverted=result.summary.removeprefix("undo "))


def revert(notebook: Notebooks, id: str, *, dry_run: bool = False) -> UndoResult:
    """Take back one commit, or one change that the Changes page lists, and keep every later change.

    Raises `ConflictError` if a later change builds on it.
    """
    from skillmem.changes.log import ChangeLog
    from skillmem.changes.revert import find_change, plan_revert
    from skillmem.notebook.notebook import Notebook

    location = location_of(notebook)

    def planner() -> Plan:
        log = ChangeLog(Notebook(location.root))
        return plan_revert(log, *find_change(log, id), tuple(location.settings.lessons.files))

    result = apply_removal(location.root, planner, dry_run)
    return copy_as(UndoResult, result, reverted=result.summary.removeprefix("revert "))


def stored_path(path: str) -> str:
    """History also holds the attachments and the few hidden files that a sync has replaced."""
    return path if is_storable(path) else str(NotebookPath(path))

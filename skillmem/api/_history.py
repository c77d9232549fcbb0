"""Backups and undo."""

from skillmem.api._convert import Folder, copy_as, removing, result_of, root_of, stored_path
from skillmem.api._results import Backup, Operation, Result
from skillmem.errors import UsageError


def list_backups(notebook: Folder, path: str | None = None) -> list[Backup]:
    """The backups of one note, which may be gone, or of all. Newest first."""
    from skillmem.store.history import backups

    return [
        copy_as(Backup, each)
        for each in backups(root_of(notebook), None if path is None else stored_path(path))
    ]


def read_backup(notebook: Folder, path: str, id: str) -> bytes:
    """The exact bytes of a backup, named by its id or its version."""
    from skillmem.store.history import find_backup, require_version

    root, path = root_of(notebook), stored_path(path)
    return require_version(root, path, find_backup(root, path, id).version)


def diff_backup(notebook: Folder, path: str, id: str) -> str:
    """A unified diff from a backup to the note as it is now."""
    from skillmem.store.atomic import read_regular
    from skillmem.store.paths import target
    from skillmem.store.plan import file_diff

    root, path = root_of(notebook), stored_path(path)
    current = read_regular(target(root, path))
    return file_diff(read_backup(root, path, id), current, f"backup/{path}", f"current/{path}")


def restore(notebook: Folder, path: str, id: str, *, dry_run: bool = False) -> Result:
    """Put a backup back at its path. What is there is backed up first."""
    from skillmem.edit.undo import plan_restore
    from skillmem.store.apply import transact

    root, path = root_of(notebook), stored_path(path)
    return result_of(transact(root, lambda: plan_restore(root, path, id), dry_run=dry_run), path)


def snapshot(notebook: Folder, *, dry_run: bool = False) -> list[str]:
    """Back up each note that differs from its newest backup, and return their paths."""
    from skillmem.store.snapshot import snapshot

    return list(snapshot(root_of(notebook), dry_run=dry_run))


def prune(
    notebook: Folder, *, keep_days: int | None = None, keep_versions: int | None = None, dry_run: bool = False
) -> list[Backup]:
    """Drop, and return, the backups older than `keep_days` beyond each note's newest `keep_versions`.

    The defaults come from the user's settings.
    """
    from skillmem.config.settings import user_settings
    from skillmem.store.prune import prune

    settings = user_settings().history
    days = settings.keep_days if keep_days is None else keep_days
    versions = settings.keep_versions if keep_versions is None else keep_versions
    if not 0 <= days <= 36_500 or versions < 0:
        raise UsageError("Keep from 0 to 36500 days, and 0 or more versions.")
    return [copy_as(Backup, each) for each in prune(root_of(notebook), days, versions, dry_run=dry_run)]


def list_operations(notebook: Folder) -> list[Operation]:
    """The operations whose ids `undo` takes, newest first."""
    from skillmem.edit.undo import undone_ids
    from skillmem.store.history import operations

    found = operations(root_of(notebook))
    undone = undone_ids(found)
    return [
        Operation(id=each.id, time=each.time, summary=each.summary, undone=each.id in undone)
        for each in reversed(found)
        if each.undoable
    ]


def undo(notebook: Folder, id: str | None = None, *, dry_run: bool = False) -> Result:
    """Revert the last operation that stands, or the one given. The result's `summary` names it.

    Raises `ConflictError` if one of its files has changed since. Undoing an undo redoes the operation.
    """
    from skillmem.edit.undo import plan_undo

    root = root_of(notebook)
    return removing(root, lambda: plan_undo(root, id), dry_run)

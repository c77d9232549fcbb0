"""Plan `undo` and `backup restore`."""

import os
from collections.abc import Mapping
from pathlib import Path

from skillmem.errors import ConflictError, NotFoundError, SkillmemError
from skillmem.notebook.note import version_or_none
from skillmem.store.atomic import read_regular
from skillmem.store.history import find_backup, operations, require_version
from skillmem.store.paths import exists_as_spelled, target
from skillmem.store.plan import Change, Plan, Rename, renamed
from skillmem.store.records import Operation


def plan_restore(root: Path, path: str, name: str) -> Plan:
    backup = find_backup(root, path, name)
    content = require_version(root, path, backup.version)
    change = Change(path, read_regular(target(root, path)), content, mode=backup.mode)
    return Plan("restore", f"restore {path} from backup {backup.id}", (change,))


def undone_ids(history: list[Operation]) -> set[str]:
    """The operations that have been undone, by an undo that was not itself undone."""
    undone: set[str] = set()
    for operation in reversed(history):
        if operation.undoes and operation.id not in undone:
            undone.add(operation.undoes)
    return undone


def undone_sync(operation: Operation, history: Mapping[str, Operation]) -> Operation | None:
    """The sync whose changes an operation takes out, if it does. Undoing that puts them back."""
    takes_out = False
    for _ in history:  # No chain is longer, unless the history is damaged.
        if not operation.undoes or operation.undoes not in history:
            break
        operation, takes_out = history[operation.undoes], not takes_out
    return operation if takes_out and operation.reason == "sync" else None


def plan_undo(root: Path, name: str | None, history: list[Operation] | None = None) -> Plan:
    history = history or operations(root)
    operation = _find_operation(history, name)
    label = f"{operation.summary} ({operation.id}, {operation.time.astimezone():%Y-%m-%d %H:%M:%S})"
    rename, destinations = operation.rename, {step.moved_from: step.path for step in operation.steps}
    changes, changed = [], []
    for step in reversed(operation.steps):
        path = renamed(step.path, rename)
        current = read_regular(target(root, path))
        if version_or_none(current) != step.after:
            changed.append(path)
        elif step.before == step.after:
            changes.append(Change(path, current, current))
        else:
            before = None if step.before is None else require_version(root, step.path, step.before)
            changes.append(Change(path, current, before, destinations.get(step.path), step.mode))
    if rename and not os.path.lexists(target(root, rename.new)):
        changed = [rename.new]
    if rename and exists_as_spelled(target(root, rename.old)):
        changed.append(rename.old)
    if changed:
        raise ConflictError(
            f"Cannot undo {label}: {', '.join(changed[:10])} has changed since. Nothing was changed. "
            "`skillmem backup restore` brings back one note.",
            paths=changed,
        )
    return Plan(
        "undo",
        f"undo {label}",
        tuple(changes),
        rename and Rename(rename.new, rename.old),
        vacated=operation.created,
        warnings=_undone_sync_warnings(operation, history, [change.path for change in changes]),
        undoes=operation.id,
        allows_case_collisions=True,
    )


def _undone_sync_warnings(
    operation: Operation, history: list[Operation], paths: list[str]
) -> tuple[str, ...]:
    """Say whose work goes, when the operation to undo is a sync."""
    if not (sync := undone_sync(operation._replace(undoes=operation.id), {one.id: one for one in history})):
        return ()
    names = ", ".join(sorted(paths)[:10]) + (f" and {len(paths) - 10} more" if len(paths) > 10 else "")
    whose = (
        f"the work of {sync.summary.rpartition(' from ')[2]}"
        if " from " in sync.summary
        else "what a sync wrote"
    )
    return (
        f"This removes {whose} in {names}, on this machine only. `skillmem sync --allow-deletes` removes it "
        "for everyone, and `skillmem sync --keep theirs` brings it back. "
        "`skillmem undo --list` shows your own operations.",
    )


def _find_operation(history: list[Operation], name: str | None) -> Operation:
    """The named operation, else the last one not undone. Undos are skipped, so that repeating walks back."""
    undone = undone_ids(history)
    if name is None:
        for operation in reversed(history):
            if operation.undoable and not operation.undoes and operation.id not in undone:
                return operation
        raise NotFoundError("There is nothing to undo in this notebook's history.")
    found = next((operation for operation in history if operation.id == name.strip().lower()), None)
    if found is None:
        raise NotFoundError(f"There is no operation {name!r}. `skillmem undo --list` lists them.")
    if found.id in undone:
        raise SkillmemError(f"{found.id} ({found.summary}) has been undone already.", code="not-undoable")
    if not found.undoable:
        raise SkillmemError(
            f"{found.id} ({found.summary}) only keeps versions. Use `skillmem backup restore`.",
            code="not-undoable",
        )
    return found

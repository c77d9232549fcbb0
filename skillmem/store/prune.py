"""Keep history small: drop old backups, and store older versions as deltas."""

import os
import time
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from datetime import timedelta
from functools import partial
from pathlib import Path

from skillmem.config.settings import user_settings
from skillmem.errors import SkillmemError
from skillmem.store.atomic import read_regular, regular_status, replace_file
from skillmem.store.history import Backup, backups, current_content, kept_versions, operations
from skillmem.store.journal import open_journals
from skillmem.store.lock import locked
from skillmem.store.objects import Objects
from skillmem.store.paths import DRAFTS, LOG, MATCHED, OBJECTS, PRUNED, state_path, write_error
from skillmem.store.plan import Rename
from skillmem.store.records import Operation, Step, encode, now, write_log

_DAY = 86_400
_SHORT_LOG = 32_768
"""Bytes. Reading this much after every change costs less than keeping track of when it was last read."""


def prune(root: Path, keep_days: int, keep_versions: int, *, dry_run: bool = False) -> list[Backup]:
    """Drop the backups that are older than `keep_days` and not among a path's newest `keep_versions`.

    Returns them. An older operation can no longer be undone, and older drafts go too.
    """
    if dry_run or not state_path(root, OBJECTS).is_dir():
        return _dropped(root, _retained(operations(root), keep_days, keep_versions))
    with locked(root):
        kept = _retained(operations(root), keep_days, keep_versions)
        dropped, objects = _dropped(root, kept), Objects(root)
        try:
            _keep_only(root, kept, objects.names())
            objects.compact(_version_pairs(kept))
        except OSError as error:
            raise write_error(error, "the history") from error
        drafts = state_path(root, DRAFTS)
        for entry in list(os.scandir(drafts)) if drafts.is_dir() else ():
            # A day at the least, since an editor may have the draft open.
            if entry.stat(follow_symlinks=False).st_mtime < now().timestamp() - max(keep_days, 1) * _DAY:
                with suppress(OSError):
                    os.unlink(entry)
    return dropped


def compact_and_prune(root: Path, steps: Iterable[Step] = ()) -> None:
    """After a change, under the lock: compact what it replaced, and now and then prune by the settings.

    The change has succeeded, so nothing here may fail it. The last operation stays whole, for `undo`.
    """
    with suppress(OSError, SkillmemError):
        objects = Objects(root)
        objects.compact((step.before, step.after) for step in steps if step.before and step.after)
        log, stamp = state_path(root, LOG), state_path(root, PRUNED)
        is_long = log.stat().st_size > _SHORT_LOG
        if is_long and not _is_due(log, stamp):
            return
        settings, history = user_settings().history, operations(root)
        # The next sync reads in history what was meant since the last one.
        synced = regular_status(state_path(root, MATCHED))
        unsynced_days = int(time.time() - synced.st_mtime) // _DAY + 2 if synced else 0
        days = max(settings.keep_days, unsynced_days)
        kept = _retained(history, days, settings.keep_versions, partial(_is_only_copy, root, objects))
        if sum(len(each.steps) for each in kept) < sum(len(each.steps) for each in history):
            _keep_only(root, kept, _versions(history))
        objects.compact(_version_pairs(kept))
        if is_long:
            replace_file(stamp, b"%d" % log.stat().st_size, durable=False)


def _is_due(log: Path, stamp: Path) -> bool:
    """Once a day, or once the log has grown by a quarter, so that the cost for each change stays constant."""
    size = read_regular(stamp) or b""
    if not (size.isdigit() and len(size) < 20):
        return True
    return log.stat().st_size > int(size) * 1.25 or abs(time.time() - stamp.stat().st_mtime) > _DAY


def _retained(
    history: list[Operation],
    keep_days: int,
    keep_versions: int,
    is_only_copy: Callable[[Operation, Step, Step | None], bool] | None = None,
) -> list[Operation]:
    """With `is_only_copy`, the steps that it names and the newest operation stay, whatever their age."""
    cutoff, kept = now() - timedelta(keep_days), []
    newer: dict[str, set[str | None]] = defaultdict(set)
    following: dict[str, Step] = {}
    for age, operation in enumerate(reversed(history)):
        recent, steps = operation.time >= cutoff or (age == 0 and is_only_copy is not None), []
        if operation.rename:
            back = Rename(*reversed(operation.rename))
            following |= {back.follow(path): step for path, step in following.items()}
        for step in operation.steps:
            seen, after_it = newer[step.path], following.get(step.path)
            # What a step wrote is no other step's backup if it made the file, or another program replaced it.
            versions = {step.before or step.after}
            if step.after and after_it and after_it.before != step.after:
                versions.add(step.after)
            if (
                recent
                or (not versions <= seen and len(seen) < keep_versions)
                or (is_only_copy and is_only_copy(operation, step, after_it))
            ):
                steps.append(step)
            seen |= versions
            following[step.path] = step
        if recent:
            kept.append(operation)
        elif steps:
            kept.append(operation._replace(steps=tuple(steps), undoable=False))
    return kept[::-1]


def _is_only_copy(
    root: Path, objects: Objects, operation: Operation, step: Step, following: Step | None
) -> bool:
    """Whether a step holds a deleted note's last version, or lines that another program then overwrote."""
    if operation.reason in ("rescued", "interrupted"):
        return True
    if step.after is None:
        return operation.reason != "move"
    if following and following.before == step.after:
        return False
    if following is None:
        replacement = current_content(root, step.path)
    else:
        replacement = objects.get(following.before) if following.before else None
    return not set((objects.get(step.after) or b"").splitlines()) <= set((replacement or b"").splitlines())


def _dropped(root: Path, kept: list[Operation]) -> list[Backup]:
    staying = {(backup.id, backup.path) for backup in kept_versions(kept)}
    return [backup for backup in backups(root) if (backup.id, backup.path) not in staying]


def _keep_only(root: Path, kept: list[Operation], candidates: set[str]) -> None:
    """Rewrite the log, then remove the candidate versions that nothing needs any more."""
    write_log(root, map(encode, kept))
    needed = _versions([*kept, *(journal.operation for journal in open_journals(root))])
    Objects(root).remove(candidates - needed)


def _versions(history: list[Operation]) -> set[str]:
    return {side for each in history for step in each.steps for side in (step.before, step.after) if side}


def _version_pairs(history: list[Operation]) -> Iterator[tuple[str, str]]:
    """Each version of a path with the one that followed it. A path's newest version is never the first."""
    pairs, newest = [], dict[str, str]()
    for step in (step for operation in history for step in operation.steps):
        for version in filter(None, (step.before, step.after)):
            pairs.append((newest.get(step.path, version), version))
            newest[step.path] = version
    current = set(newest.values())
    return (pair for pair in pairs if pair[0] not in current)

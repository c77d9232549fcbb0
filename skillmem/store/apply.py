"""Apply a plan: checked, journalled, backed up, and all or nothing."""

import os
from collections.abc import Callable, Container
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple, NoReturn

from skillmem.errors import SkillmemError
from skillmem.notebook.paths import fold, folder_of
from skillmem.notebook.private import keep_private, private_paths
from skillmem.notebook.scan import require_folder
from skillmem.store.atomic import flush_folder, read_regular, regular_status, replace_file, write_new
from skillmem.store.caller import calling_tool
from skillmem.store.journal import FORWARD, Journal, discard, finish, progress, roll_back, roll_forward
from skillmem.store.late_writes import keep_late_writes
from skillmem.store.lock import locked
from skillmem.store.objects import Objects
from skillmem.store.paths import (
    LOG,
    STATE_NAME,
    WORK,
    exists_as_spelled,
    require_free,
    state_path,
    target,
    write_error,
)
from skillmem.store.plan import Change, Plan, plan_diff, renamed
from skillmem.store.prune import compact_and_prune
from skillmem.store.records import Operation, Step, encode, new_id, now
from skillmem.store.swap import RaceError


def check(root: Path, plan: Plan, may_grow: Container[str]) -> None:
    """Refuse a plan that cannot be applied. A file in `may_grow` may have been appended to since planning."""
    leaving = {change.path for change in plan.changes if change.after is None}
    if plan.rename:
        leaving.add(plan.rename.old)
    if len({change.path for change in plan.changes}) < len(plan.changes):
        raise ValueError("A plan changes each file once.")
    for change in plan.changes:
        file = target(root, change.path)
        if change.before is not None and (current := read_regular(file)) != change.before:
            grown = current is not None and current.startswith(change.before)
            if not (grown and change.path in may_grow and change.after is not None):
                raise RaceError(change.path)
    arriving: dict[str, str] = {}
    for path in _new_paths(plan):
        file = target(root, path)
        if os.path.lexists(file) and not file.is_file() and not plan.rename and path not in plan.vacated:
            raise SkillmemError(f"{path} exists and is not a regular file.", code="bad-path")
        if not plan.allows_case_collisions:
            require_free(root, path, {*leaving, *plan.vacated})
            if (twin := arriving.setdefault(fold(path), path)) != path:
                raise SkillmemError(f"{path} collides with {twin} by letter case.", code="path-collision")
        if exists_as_spelled(file) and path not in plan.vacated:
            raise RaceError(path)
    written = [change.path for change in plan.changes if change.before != change.after]
    for path in (*written, *(plan.rename or ())):
        _require_writable(root, path)


def missing_folders(root: Path, plan: Plan) -> tuple[str, ...]:
    """The folders that the plan has to create, outermost first."""
    missing = set()
    for path in _new_paths(plan):
        while (path := folder_of(path)) and not os.path.isdir(root / path):
            missing.add(path)
    return tuple(sorted(missing))


def _new_paths(plan: Plan) -> list[str]:
    created = [change.path for change in plan.changes if change.before is None and change.after is not None]
    return [*created, plan.rename.new] if plan.rename else created


def _require_writable(root: Path, path: str) -> None:
    folder = folder_of(path)
    while folder and not os.path.isdir(root / folder):
        folder = folder_of(folder)
    if not os.access(root / folder, os.W_OK):
        message = f"Cannot change {path}: the folder {root / folder} is read-only. Nothing was changed."
        raise SkillmemError(message, code="read-only", path=path)


def stage(root: Path, plan: Plan) -> Journal:
    name, objects, created = new_id(), Objects(root), missing_folders(root, plan)
    folder = state_path(root, WORK) / name
    folder.mkdir()
    try:
        steps = tuple(
            _stage_change(root, change, folder / f"{number}.new", objects)
            for number, change in enumerate(plan.changes)
        )
        objects.flush({step.before for step in steps if step.before and step.before != step.after})
        operation = Operation(
            name, now(), plan.reason, plan.summary, steps, plan.rename, created, plan.vacated, plan.undoes
        )._replace(tool=calling_tool())
        replace_file(folder / FORWARD, encode(operation))
        flush_folder(folder.parent)
    except BaseException:
        discard(folder)
        raise
    return Journal(root, folder, operation)


def _stage_change(root: Path, change: Change, new: Path, objects: Objects) -> Step:
    like = regular_status(target(root, change.moved_from or change.path))
    mode = like.st_mode & 0o777 if like else change.mode
    if change.after is not None and change.after != change.before:
        write_new(new, change.after, like=like, mode=None if like else mode)
    # What we write is kept as well, since another program may overwrite it from a stale copy.
    before, after = (None if side is None else objects.put(side) for side in (change.before, change.after))
    return Step(change.path, before, after, mode, change.moved_from)


_ATTEMPTS = 20


class Applied(NamedTuple):
    plan: Plan
    id: str | None = None
    """The operation's id, for `undo`. None after a dry run, and when there was nothing to change."""
    warnings: tuple[str, ...] = ()
    """From the plan, from crash recovery, and about writes by other programs."""
    dry_run: bool = False
    root: Path | None = None

    @property
    def changed(self) -> tuple[str, ...]:
        return self.plan.changed

    @property
    def diff(self) -> str:
        return plan_diff(self.plan)


def transact(root: Path, planner: Callable[[], Plan], *, dry_run: bool = False) -> Applied:
    """Plan and apply under the lock, so that no other skillmem comes between the reading and the writing.

    `planner` only reads. It is called again when another program changes one of its files meanwhile.
    """
    require_folder(root)
    if dry_run:
        plan = _checked_plan(root, planner, {})
        return Applied(plan, None, plan.warnings, dry_run=True, root=root)
    early = _before_first_write(root, planner)
    if early and not early[0].changed:
        return Applied(early[0], None, early[0].warnings, root=root)
    with locked(root) as warnings:
        if state_path(root, LOG).exists():  # Another writer came first.
            early.clear()
        return apply_locked(root, lambda: early.pop() if early else planner(), warnings)


def apply_locked(root: Path, planner: Callable[[], Plan], warnings: list[str]) -> Applied:
    """`transact` for a caller that is inside `with locked(root) as warnings`."""
    attempts, seen = _ATTEMPTS, dict[str, bytes | None]()
    while True:
        try:
            plan = _checked_plan(root, planner, seen)
            name = _apply_plan(root, plan, warnings) if plan.changed else None
            return Applied(plan, name, (*warnings, *plan.warnings), root=root)
        except RaceError:
            if not (attempts := attempts - 1):
                raise


def _checked_plan(root: Path, planner: Callable[[], Plan], seen: dict[str, bytes | None]) -> Plan:
    """Plan and check. `seen` collects the content that the first attempt read.

    A retry may never catch up with a busy appender, so a file that has changed since may keep growing.
    """
    try:
        plan = planner()
        busy = {each.path for each in plan.changes if seen.setdefault(each.path, each.before) != each.before}
        check(root, plan, may_grow=busy)
    except OSError as error:
        raise write_error(error, str(error.filename or root)) from error
    return plan


def _before_first_write(root: Path, planner: Callable[[], Plan]) -> list[Plan]:
    """In a notebook without state, plan before making any, so that a refusal leaves no trace."""
    state = root / STATE_NAME
    try:
        return [] if os.path.lexists(state) else [_checked_plan(root, planner, {})]
    except SkillmemError as error:
        if isinstance(error, RaceError) or os.path.lexists(state):
            return []
        raise


def _apply_plan(root: Path, plan: Plan, warnings: list[str]) -> str:
    try:
        private = _carry_privacy(root, plan)
        journal = stage(root, plan)
    except OSError as error:
        raise write_error(error, plan.changed[0]) from error
    try:
        roll_forward(journal)
    except (OSError, SkillmemError, KeyboardInterrupt) as error:
        if not all(progress(journal)):
            _roll_back_and_raise(journal, error)
    # The notes are changed, so the operation has succeeded. The next writer repeats what fails from here on.
    with suppress(OSError):
        finish(journal)
        warnings += keep_late_writes(journal, own=True)
        compact_and_prune(root, journal.operation.steps)
    if private.intersection(plan.changed):
        with suppress(OSError, SkillmemError):
            private_paths(root, plan.changed)  # Their new text is what identifies them after a move by hand.
    return journal.operation.id


def _carry_privacy(root: Path, plan: Plan) -> set[str]:
    """Make the new name of each private file private before it exists. Returns all private paths."""
    private = private_paths(root, plan.changed)
    moved = {change.path for change in plan.changes if change.moved_from in private}
    names = {
        renamed(path, plan.rename) for path in private | moved if path in moved or (root / path).exists()
    }
    keep_private(root, names - private, with_folder=bool(plan.rename and (root / plan.rename.old).is_dir()))
    return private | names


def _roll_back_and_raise(journal: Journal, error: BaseException) -> NoReturn:
    done = progress(journal)
    paths = [*(files.step.path for files in journal.step_files()), *(journal.operation.rename or ())]
    try:
        left = roll_back(journal)
        outcome = f"Someone else has since changed {', '.join(left)}, which stays." if left else ""
    except OSError:
        outcome = "The next writing command finishes the work or rolls it back." if any(done) else ""
    else:
        with suppress(OSError):
            keep_late_writes(journal, own=True)
    if isinstance(error, OSError):
        raise write_error(error, paths[done.index(False)], outcome or "Nothing was changed.") from error
    if outcome and isinstance(error, SkillmemError):
        raise SkillmemError(f"{error} {outcome}", code="interrupted") from error
    raise error

"""The crash journal of one operation, and rolling it forward or back. Both can be rerun after a crash.

A journal is a work folder. `N.new` waits to become the file of step N, `N.old` is the file that the step
replaced, and `N.undone` is the file that its rollback replaced. Which of them exist shows how far the work
got. The name of the operation's record is the journal's state.
"""

import os
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from skillmem.errors import SkillmemError
from skillmem.notebook.note import version_of, version_or_none
from skillmem.notebook.paths import folder_of
from skillmem.store import swap
from skillmem.store.atomic import NO_SPACE, flush_folder, read_regular, regular_status, with_retries
from skillmem.store.objects import Objects
from skillmem.store.paths import WORK, exists_as_spelled, state_path, target
from skillmem.store.plan import Rename
from skillmem.store.records import Operation, Step, append_to_log, decode

FORWARD, BACKWARD, CLOSED = "forward.json", "backward.json", "closed.json"


class StepFiles(NamedTuple):
    """A step that changes a file, with its files in the work folder."""

    step: Step
    new: Path
    old: Path
    undone: Path


class Journal(NamedTuple):
    root: Path
    folder: Path
    operation: Operation

    @property
    def state(self) -> str:
        return next((name for name in (FORWARD, BACKWARD) if os.path.lexists(self.folder / name)), CLOSED)

    def enter(self, state: str) -> None:
        with_retries(os.replace, self.folder / self.state, self.folder / state)

    def step_files(self) -> list[StepFiles]:
        found = []
        for number, step in enumerate(self.operation.steps):
            if step.before != step.after:
                new, old, undone = (self.folder / f"{number}.{kind}" for kind in ("new", "old", "undone"))
                # An exchange leaves the displaced file at `N.new`, until it is renamed.
                waiting = read_regular(new) if step.before and not os.path.lexists(old) else None
                if version_or_none(waiting) not in (None, step.after):
                    new, old = old, new
                found.append(StepFiles(step, new, old, undone))
        return found


def work_folders(root: Path) -> list[Path]:
    """Usually none: one remains after a crash, or while a displaced file is still open elsewhere."""
    try:
        with os.scandir(state_path(root, WORK)) as listing:
            return sorted(Path(entry) for entry in listing if entry.is_dir(follow_symlinks=False))
    except (FileNotFoundError, NotADirectoryError):
        return []


def read_journal(root: Path, folder: Path) -> Journal | None:
    """None if the folder holds no record: then nothing was changed yet, or the work is finished."""
    records = (decode(read_regular(folder / name) or b"") for name in (FORWARD, BACKWARD, CLOSED))
    operation = next(filter(None, records), None)
    return operation and Journal(root, folder, operation)


def open_journals(root: Path) -> Iterator[Journal]:
    return filter(None, (read_journal(root, folder) for folder in work_folders(root)))


def discard(folder: Path) -> None:
    """Remove a work folder. The record goes first, since a missing `N.new` would read as a step done."""
    with suppress(OSError):
        for name in sorted(os.listdir(folder), key=lambda name: not name.endswith(".json")):
            os.unlink(folder / name)
        os.rmdir(folder)


def progress(journal: Journal) -> list[bool]:
    """For each change and the rename, whether it has been made."""
    rename = journal.operation.rename
    done = [_is_done(journal.root, files) for files in journal.step_files()]
    return [*done, all(done) and _is_renamed(journal, rename)] if rename else done


def roll_forward(journal: Journal) -> None:
    root, operation = journal.root, journal.operation
    done, objects = progress(journal), Objects(root)
    unflushed: set[Path] = set()
    for files, is_done in zip(journal.step_files(), done, strict=False):
        path = files.step.path
        if files.step.after is None:  # A power cut must not keep a removal and lose what replaces it.
            _flush(unflushed)
        if not is_done and path in operation.vacated:  # A file takes the place of a folder.
            _remove_if_empty(root, operation.vacated)
        if not is_done and not _apply_step(root, files, objects):
            raise swap.RaceError(path)
        unflushed.add(root / folder_of(path))
    _flush(unflushed)
    if operation.rename and not done[-1]:
        _rename(root, operation.rename, operation.id)


def finish(journal: Journal) -> None:
    """Log an operation whose changes are all made."""
    _remove_if_empty(journal.root, journal.operation.vacated)
    append_to_log(journal.root, journal.operation)
    journal.enter(CLOSED)


def roll_back(journal: Journal) -> list[str]:
    """Put back what was displaced. Returns the paths left alone because someone has changed them since."""
    root, operation = journal.root, journal.operation
    journal.enter(BACKWARD)
    left: list[str] = []
    for files in reversed(journal.step_files()):
        # A file that is left may link to one that the operation created.
        if (
            _is_done(root, files)
            and not (left and files.step.before is None)
            and not _revert_step(root, files, operation.created)
        ):
            left.append(files.step.path)
    _flush({root / folder_of(step.path) for step in operation.steps})
    _remove_if_empty(root, operation.created)
    if left:
        append_to_log(root, operation._replace(reason="interrupted", undoable=False, undoes=None))
    journal.enter(CLOSED)
    return left


def _is_done(root: Path, files: StepFiles) -> bool:
    if files.step.after is None:
        return os.path.lexists(files.old)
    if not os.path.lexists(files.new):
        return True
    # Creating is a link and then an unlink.
    return files.step.before is None and os.lstat(files.new).st_nlink > 1 and _is_in_place(root, files)


def _is_renamed(journal: Journal, rename: Rename) -> bool:
    root = journal.root
    if not exists_as_spelled(target(root, rename.new)):
        return False
    if not exists_as_spelled(target(root, rename.old)):
        return True
    # Both exist, so someone else created one. The real folder is the one that holds more of its notes.
    inside = [step.path for step in journal.operation.steps if rename.follow(step.path) != step.path]
    return sum(os.path.lexists(root / rename.follow(p)) - os.path.lexists(root / p) for p in inside) > 0


def _is_in_place(root: Path, files: StepFiles) -> bool:
    status = regular_status(root / files.step.path)
    return status is not None and os.path.samestat(status, os.lstat(files.new))


def _apply_step(root: Path, files: StepFiles, objects: Objects) -> bool:
    step, file = files.step, target(root, files.step.path)
    if step.after is not None and not regular_status(files.new):
        return False
    if step.before is None:
        _make_folders(root, file)
        return swap.create(file, files.new)
    expected = objects.get(step.before)
    if expected is None or not regular_status(file):
        return False
    if step.after is None:
        return swap.remove(file, expected, files.old)
    return swap.replace(file, expected, files.new, files.old)


def _revert_step(root: Path, files: StepFiles, created: Iterable[str]) -> bool:
    try:
        step, file = files.step, target(root, files.step.path)
    except SkillmemError:
        return False
    current = read_regular(file)
    version = version_or_none(current)
    if version == step.before:
        return True
    if step.before is not None and not regular_status(files.old):
        return os.path.lexists(files.undone)
    if version != step.after:
        return False
    if current is not None and step.before is None:
        return swap.remove(file, current, files.undone)
    _remove_if_empty(root, (folder for folder in created if f"{folder}/".startswith(f"{step.path}/")))
    _make_folders(root, file)
    try:
        if current is None:
            return swap.create(file, files.old)
        return swap.replace(file, current, files.old, files.undone)
    except OSError as error:
        if error.errno not in NO_SPACE:
            raise
        if os.path.lexists(files.old):  # A bare rename needs no space.
            os.replace(files.old, file)
        return True


def _rename(root: Path, rename: Rename, name: str) -> None:
    old, new = target(root, rename.old), target(root, rename.new)
    detour = new.with_name(f"moving-{version_of(name.encode())[:10]}{new.suffix}")
    source = detour if os.path.lexists(detour) else old
    if exists_as_spelled(new) or not os.path.lexists(source):
        raise swap.RaceError(rename.new)
    _make_folders(root, new)
    with_retries(os.rename, source, new)
    if exists_as_spelled(old) and not exists_as_spelled(new):  # Some disks ignore a change of case alone.
        with_retries(os.rename, old, detour)
        try:
            with_retries(os.rename, detour, new)
        except BaseException:
            os.rename(detour, old)
            raise
    _flush({old.parent, new.parent})


def _flush(folders: set[Path]) -> None:
    while folders:
        if (folder := folders.pop()).is_dir():
            flush_folder(folder)


def _make_folders(root: Path, file: Path) -> None:
    if file.parent != root and not file.parent.is_dir():
        _make_folders(root, file.parent)
        file.parent.mkdir(exist_ok=True)
        flush_folder(file.parent.parent)


def _remove_if_empty(root: Path, folders: Iterable[str]) -> None:
    for folder in sorted(folders, reverse=True):
        try:
            os.rmdir(target(root, folder))
        except (OSError, SkillmemError) as error:
            if isinstance(error, OSError) and error.errno in NO_SPACE:
                raise

"""Carrying a journal forward or back. Both can be interrupted anywhere and run again."""

import os
from collections.abc import Iterable
from pathlib import Path

from skillmem.errors import SkillmemError
from skillmem.notebook.note import version_of
from skillmem.notebook.paths import folder_of
from skillmem.store import swap
from skillmem.store.atomic import NO_SPACE, flush_folder, read_regular, regular_status
from skillmem.store.journal import BACKWARD, CLOSED, Journal, Slot
from skillmem.store.plan import Rename
from skillmem.store.records import Objects, append_to_log
from skillmem.store.targets import exists_as_spelled, target


def progress(journal: Journal) -> list[bool]:
    """For each change and the rename, whether it has been made."""
    rename = journal.operation.rename
    done = [_is_done(journal.root, slot) for slot in journal.slots()]
    return [*done, all(done) and _is_renamed(journal, rename)] if rename else done


def roll_forward(journal: Journal) -> None:
    root, operation = journal.root, journal.operation
    done, objects = progress(journal), Objects(root)
    unflushed: set[Path] = set()
    for slot, is_done in zip(journal.slots(), done, strict=False):
        path = slot.step.path
        if slot.step.after is None:  # A power cut must not keep a removal and lose what replaces it.
            _flush(unflushed)
        if not is_done and path in operation.vacated:  # A file takes the place of a folder.
            _remove_if_empty(root, operation.vacated)
        if not is_done and not _make(root, slot, objects):
            raise swap.RaceError(path)
        unflushed.add(root / folder_of(path))
    _flush(unflushed)
    if operation.rename and not done[-1]:
        _rename(root, operation.rename)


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
    for slot in reversed(journal.slots()):
        # A file that is left may link to one that the operation created.
        if (
            _is_done(root, slot)
            and not (left and slot.step.before is None)
            and not _unmake(root, slot, operation.created)
        ):
            left.append(slot.step.path)
    _flush({root / folder_of(step.path) for step in operation.steps})
    _remove_if_empty(root, operation.created)
    if left:
        append_to_log(root, operation._replace(reason="interrupted", undoable=False, undoes=None))
    journal.enter(CLOSED)
    return left


def _is_done(root: Path, slot: Slot) -> bool:
    if slot.step.after is None:
        return os.path.lexists(slot.old)
    if not os.path.lexists(slot.new):
        return True
    # Creating is a link and then an unlink.
    return slot.step.before is None and os.lstat(slot.new).st_nlink > 1 and _is_in_place(root, slot)


def _is_renamed(journal: Journal, rename: Rename) -> bool:
    root = journal.root
    if not exists_as_spelled(target(root, rename.new)):
        return False
    if not exists_as_spelled(target(root, rename.old)):
        return True
    # Someone has made the other of the two. The folder is the one that holds more of its notes.
    inside = [step.path for step in journal.operation.steps if rename.follow(step.path) != step.path]
    return sum(os.path.lexists(root / rename.follow(p)) - os.path.lexists(root / p) for p in inside) > 0


def _is_in_place(root: Path, slot: Slot) -> bool:
    status = regular_status(root / slot.step.path)
    return status is not None and os.path.samestat(status, os.lstat(slot.new))


def _make(root: Path, slot: Slot, objects: Objects) -> bool:
    step, file = slot.step, target(root, slot.step.path)
    if step.after is not None and not regular_status(slot.new):
        return False
    if step.before is None:
        _make_folders(root, file)
        return swap.create(file, slot.new)
    expected = objects.get(step.before)
    if expected is None or not regular_status(file):
        return False
    if step.after is None:
        return swap.remove(file, expected, slot.old)
    return swap.replace(file, expected, slot.new, slot.old)


def _unmake(root: Path, slot: Slot, created: Iterable[str]) -> bool:
    try:
        step, file = slot.step, target(root, slot.step.path)
    except SkillmemError:
        return False
    current = read_regular(file)
    version = None if current is None else version_of(current)
    if version == step.before:
        return True
    if step.before is not None and not regular_status(slot.old):
        return os.path.lexists(slot.undone)
    if version != step.after:
        return False
    if current is not None and step.before is None:
        return swap.remove(file, current, slot.undone)
    _remove_if_empty(root, (folder for folder in created if f"{folder}/".startswith(f"{step.path}/")))
    _make_folders(root, file)
    try:
        if current is None:
            return swap.create(file, slot.old)
        return swap.replace(file, current, slot.old, slot.undone)
    except OSError as error:
        if error.errno not in NO_SPACE:
            raise
        if os.path.lexists(slot.old):  # A bare rename needs no space.
            os.replace(slot.old, file)
        return True


def _rename(root: Path, rename: Rename) -> None:
    old, new = target(root, rename.old), target(root, rename.new)
    if exists_as_spelled(new) or not os.path.lexists(old):
        raise swap.RaceError(rename.new)
    _make_folders(root, new)
    os.rename(old, new)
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

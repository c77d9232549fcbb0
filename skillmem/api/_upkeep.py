"""Acting on what `review` finds. Each call is one operation: backed up, whole or not at all, and undoable."""

from pathlib import Path

from skillmem.api._changes import Result, apply_plan, change_note
from skillmem.api._notebooks import Notebooks, location_of
from skillmem.config.locate import Location
from skillmem.config.notebooks import note_to_change
from skillmem.notebook.note import read_note


def retire_note(
    notebook: Notebooks, path: str, *, reason: str | None = None, by: str | None = None, dry_run: bool = False
) -> Result:
    """Keep a note, and take it out of recall. `by` is the note that takes its place."""
    from skillmem.edit.status import plan_retire

    def change(root: Path, written: str) -> Result:
        location = location_of(root)
        path, successor = _path(location, written), None if by is None else _path(location, by)
        return apply_plan(root, lambda: plan_retire(location, path, reason, successor), dry_run, path)

    return change_note(notebook, path, change)


def confirm_note(notebook: Notebooks, path: str, *, dry_run: bool = False) -> Result:
    """Record that a note was checked against today's code. What is gone by now is not reported again."""
    from skillmem.edit.status import plan_confirm

    def change(root: Path, written: str) -> Result:
        location = location_of(root)
        path = _path(location, written)

        return apply_plan(root, lambda: plan_confirm(location, path), dry_run, path)

    return change_note(notebook, path, change)


def merge_notes(notebook: Notebooks, path: str, *, into: str, dry_run: bool = False) -> Result:
    """Add a note's text to another, repoint the links to it, and delete it. The result is about `into`."""
    from skillmem.edit.merge import plan_merge

    def change(root: Path, written: str) -> Result:
        location = location_of(root)
        path, other = _path(location, written), _path(location, into)
        return apply_plan(root, lambda: plan_merge(location, path, other), dry_run, other)

    return change_note(notebook, path, change)


def split_index(notebook: Notebooks, *, dry_run: bool = False) -> Result:
    """Shorten an index that agents cut, by moving its last entries into parts that it links."""
    from skillmem.edit.index_split import plan_split

    location = location_of(notebook)
    return apply_plan(location.root, lambda: plan_split(location.scan()), dry_run)


def _path(location: Location, written: str) -> str:
    """The path of an existing note, which may be named as recall shows it."""
    return str(read_note(location.root, note_to_change([location], written)[1]).path)

"""Changing notes. Each call is one operation: backed up, whole or not at all, and undoable."""

from collections.abc import Callable, Collection
from pathlib import Path
from typing import TYPE_CHECKING

from skillmem.api._convert import Folder, draft_of, location_of, removing, result_of, root_of
from skillmem.api._results import Result
from skillmem.errors import ConflictError, SkillmemError
from skillmem.notebook.note import Note, read_note
from skillmem.notebook.paths import NotebookPath, NotePath

if TYPE_CHECKING:
    from skillmem.store.plan import Plan


def write(
    notebook: Folder,
    path: str,
    content: str | bytes,
    *,
    version: str | None = None,
    index: bool = True,
    merge: bool = False,
    force: bool = False,
    dry_run: bool = False,
) -> Result:
    """Create a note and link it from the index, or replace the note that has `version`.

    A stale or missing version raises `ConflictError`, whose `details` hold the current `version`, a `diff`
    and the file where the `draft` is kept. `merge` first tries a three-way merge with a stale version.
    `force` allows a secret, and replacing a note with nothing or with a placeholder.
    """
    from skillmem.edit.write import plan_write

    root, draft = root_of(notebook), draft_of(path, content)
    try:
        return _put(
            root, draft, lambda: plan_write(root, draft, version, merge=merge, force=force), index, dry_run
        )
    except ConflictError as error:
        if dry_run:
            raise
        from skillmem.edit.versions import with_draft_kept

        raise with_draft_kept(root, draft, version, error) from None


def append(
    notebook: Folder,
    path: str,
    content: str | bytes,
    *,
    index: bool = True,
    force: bool = False,
    dry_run: bool = False,
) -> Result:
    """Add lines to the end of a note, waiting for other writers. A missing note is made as by `write`."""
    from skillmem.edit.write import plan_append

    root, addition = root_of(notebook), draft_of(path, content)
    return _put(root, addition, lambda: plan_append(root, addition, force=force), index, dry_run)


def move(
    notebook: Folder,
    old: str,
    new: str,
    *,
    version: str | None = None,
    links: bool = True,
    dry_run: bool = False,
) -> Result:
    """Rename a note that has `version`, or a folder, and rewrite the links to it and in it."""
    from skillmem.edit.move import plan_move
    from skillmem.store.apply import transact

    root, source, destination = root_of(notebook), NotebookPath(old), NotebookPath(new)
    applied = transact(
        root, lambda: plan_move(root, source, destination, version, links=links), dry_run=dry_run
    )
    return result_of(applied, str(destination))


def delete(notebook: Folder, path: str, *, version: str | None, dry_run: bool = False) -> Result:
    """Back up and remove the note that has `version`. The result lists the links that are now dead."""
    from skillmem.edit.write import plan_delete

    root, path = root_of(notebook), str(NotePath(path))
    return removing(root, lambda: plan_delete(root, path, version), dry_run, path)


def add_to_index(notebook: Folder, *paths: str, dry_run: bool = False) -> Result:
    """Link from the index those of the notes that it does not link yet."""
    from skillmem.edit.index import index_change
    from skillmem.store.apply import transact
    from skillmem.store.plan import Plan

    root, names = root_of(notebook), [NotePath(path) for path in paths]

    def planner() -> Plan:
        change = index_change(root, [read_note(root, name) for name in names])
        return Plan("index", f"index add {', '.join(names)}", (change,) if change else ())

    return result_of(transact(root, planner, dry_run=dry_run))


def write_baseline(notebook: Folder, *, select: Collection[str] = (), dry_run: bool = False) -> Result:
    """Record the findings, secrets aside, so that `lint` reports only new ones."""
    from skillmem.lint.baseline import plan_baseline
    from skillmem.lint.run import lint, severities_of
    from skillmem.store.apply import transact

    location = location_of(notebook)
    found = lint(location.scan(), location.settings, cached=True, select=select)
    only = severities_of(location.settings, select) if select else None
    return result_of(
        transact(location.root, lambda: plan_baseline(location.root, found, only), dry_run=dry_run)
    )


def _put(root: Path, note: Note, planner: Callable[[], "Plan"], index: bool, dry_run: bool) -> Result:
    from skillmem.edit.write import with_index_link
    from skillmem.store.apply import transact

    def attempt(failure: SkillmemError | None) -> Result:
        linking = (lambda: with_index_link(root, planner(), failure)) if index else planner
        return result_of(transact(root, linking, dry_run=dry_run), note.path)

    try:
        return attempt(None)
    except SkillmemError as error:
        if error.code == "disk-full" or error.details.get("path") in (None, note.path, str(root)):
            raise
        return attempt(error)  # Only the index could not be written.

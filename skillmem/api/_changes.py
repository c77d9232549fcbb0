"""Changing notes. Each call is one operation: backed up, whole or not at all, and undoable."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from skillmem.api._notebooks import Notebooks, is_folder, locations_of, root_of
from skillmem.api._position import Position
from skillmem.api._results import copy_as
from skillmem.errors import ConflictError, SkillmemError
from skillmem.notebook.note import Note, Unsupported, decode, read_note, version_of, version_or_none
from skillmem.notebook.paths import NotebookPath, NotePath

if TYPE_CHECKING:
    from skillmem.store.apply import Applied
    from skillmem.store.plan import Plan

Kind = TypeVar("Kind", bound="Change")
Planner = Callable[[], "Plan"]


@dataclass(frozen=True, kw_only=True)
class Change:
    """What a changing function did, or in a dry run would do."""

    root: Path
    """The notebook."""
    changed: tuple[str, ...]
    """Every path that was created, rewritten or removed."""
    operation: str | None
    """The id that `undo` takes. None after a dry run, and when nothing had to change."""
    warnings: tuple[str, ...] = ()
    dry_run: bool = False
    diff: str = ""
    """The unified diff of a dry run."""

    @property
    def _not_in_json(self) -> tuple[str, ...]:
        return () if self.dry_run else ("dry_run", "diff")


@dataclass(frozen=True, kw_only=True)
class Result(Change):
    """A change to notes."""

    id: str | None
    """The same as `operation`."""
    summary: str
    path: str | None = None
    """Where the note or folder is now, or where it was deleted from."""
    version: str | None = None
    """The note's new version."""
    dead_links: tuple[Position, ...] = ()
    """The links that a delete or an undo leaves dead."""

    @property
    def _not_in_json(self) -> tuple[str, ...]:
        return ("id", *super()._not_in_json)


def write(
    notebook: Notebooks,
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

    def change(root: Path, path: str) -> Result:
        draft = _draft_of(path, content)
        planner = partial(plan_write, root, draft, version, merge=merge, force=force)
        try:
            return _put(root, draft.path, planner, index, dry_run)
        except ConflictError as error:
            if dry_run:
                raise
            from skillmem.edit.versions import with_saved_draft

            raise with_saved_draft(root, draft, version, error) from None

    return change_note(notebook, path, change)


def append(
    notebook: Notebooks,
    path: str,
    content: str | bytes,
    *,
    index: bool = True,
    force: bool = False,
    dry_run: bool = False,
) -> Result:
    """Add lines to the end of a note, waiting for other writers. A missing note is made as by `write`."""
    from skillmem.edit.write import plan_append

    def change(root: Path, path: str) -> Result:
        addition = _draft_of(path, content)
        return _put(root, addition.path, lambda: plan_append(root, addition, force=force), index, dry_run)

    return change_note(notebook, path, change)


def replace_text(
    notebook: Notebooks,
    path: str,
    old: str,
    new: str,
    *,
    version: str | None = None,
    force: bool = False,
    dry_run: bool = False,
) -> Result:
    """Replace the one place where a note has `old`, and keep every other byte. `version` is optional."""
    from skillmem.edit.write import plan_replace

    def change(root: Path, path: str) -> Result:
        path = _draft_of(path, new).path
        planner = partial(plan_replace, root, path, old, new, version, force=force)
        return apply_plan(root, planner, dry_run, path)

    return change_note(notebook, path, change)


def edit(
    notebook: Notebooks,
    path: str,
    editor: Callable[[Path], object],
    *,
    version: str | None = None,
    index: bool = True,
    force: bool = False,
    dry_run: bool = False,
) -> Result:
    """Let `editor` change a copy of a note, and write that unless the note has changed meanwhile."""
    from skillmem.edit.drafts import editing
    from skillmem.store.atomic import read_regular

    def change(root: Path, path: str) -> Result:
        with editing(root, path, version) as draft:
            editor(draft.file)
            content = read_regular(draft.file)
            if content is None:
                raise SkillmemError("The editor removed the draft. Nothing was changed.", code="editor")
            if not content and draft.version is None:
                raise SkillmemError(f"The draft is empty, so {path} was not created.", code="empty")
            if version_of(content) == draft.version:  # Whatever others did meanwhile, there is no conflict.
                return append(root, path, "", index=index, force=force, dry_run=dry_run)
            return write(
                root, path, content, version=draft.version, index=index, force=force, dry_run=dry_run
            )

    return change_note(notebook, path, change)


def move(
    notebook: Notebooks,
    old: str,
    new: str,
    *,
    version: str | None = None,
    links: bool = True,
    dry_run: bool = False,
) -> Result:
    """Rename a note that has `version`, or a folder, and rewrite the links to it and in it."""
    from skillmem.edit.move import plan_move

    def change(root: Path, path: str) -> Result:
        source, destination = NotebookPath(path), NotebookPath(new)
        planner = partial(plan_move, root, source, destination, version, links=links)
        return apply_plan(root, planner, dry_run, str(destination))

    return change_note(notebook, old, change)


def delete(notebook: Notebooks, path: str, *, version: str | None, dry_run: bool = False) -> Result:
    """Back up and remove the note that has `version`. The result lists the links that are now dead."""
    from skillmem.edit.write import plan_delete

    def change(root: Path, written: str) -> Result:
        path = str(NotePath(written))
        return apply_removal(root, lambda: plan_delete(root, path, version), dry_run, path)

    return change_note(notebook, path, change)


def add_to_index(notebook: Notebooks, *paths: str, dry_run: bool = False) -> Result:
    """Link from the index those of the notes that it does not link yet."""
    from skillmem.config.locate import locate
    from skillmem.edit.index import index_change
    from skillmem.notebook.private import private_paths
    from skillmem.store.plan import Plan

    root, names = root_of(notebook), [NotePath(path) for path in paths]

    def planner() -> Plan:
        change = index_change(root, [read_note(root, name) for name in names])
        private = private_paths(root)
        shared = locate(root).find_index() not in private
        warnings = tuple(
            f"{name} is private, so the index omits it." for name in names if shared and name in private
        )
        return Plan("index", f"index add {', '.join(names)}", (change,) if change else (), warnings=warnings)

    return apply_plan(root, planner, dry_run)


def change_as(kind: type[Kind], applied: "Applied", **fields: object) -> Kind:
    diff = applied.diff if applied.dry_run else ""
    return copy_as(kind, applied, operation=applied.id, diff=diff, **fields)


def result_of(applied: "Applied", path: str | None = None) -> Result:
    rename = applied.plan.rename
    written = {rename.follow(c.path) if rename else c.path: c.after for c in applied.plan.changes}
    version = version_or_none(written.get(path or ""))
    return change_as(Result, applied, summary=applied.plan.summary, path=path, version=version)


def apply_plan(root: Path, planner: Planner, dry_run: bool, path: str | None = None) -> Result:
    from skillmem.store.apply import transact

    return result_of(transact(root, planner, dry_run=dry_run), path)


def apply_removal(root: Path, planner: Planner, dry_run: bool, path: str | None = None) -> Result:
    """Apply a plan that may take files away, and list the links that it breaks."""
    from skillmem.edit.links import broken_links

    dead: list[Position] = []

    def planning() -> "Plan":
        plan = planner()
        dead[:] = (
            Position(path=at, line=line, column=column) for at, line, column in broken_links(root, plan)
        )
        return plan

    return replace(apply_plan(root, planning, dry_run, path), dead_links=tuple(dead))


def change_note(notebook: Notebooks, written: str, change: Callable[[Path, str], Result]) -> Result:
    """Change a note where it was named, and say so if only another notebook has one of that name."""
    if is_folder(notebook):
        return change(root_of(notebook), written)
    from skillmem.config.notebooks import describe, note_to_change, other_notebook_with, scope_of

    locations = locations_of(notebook)
    location, path = note_to_change(locations, written)
    other = other_notebook_with(locations, location, path)
    if other is None:
        return change(root_of(location), path)
    remark = f"{path} exists in {describe([other])}. To change that note, use --{scope_of(other)}."
    try:
        result = change(root_of(location), path)
    except SkillmemError as error:
        error.args = (f"{remark}\n{error}",)
        raise
    return replace(result, warnings=(*result.warnings, f"This is a new note in the project. {remark}"))


def _draft_of(path: str, content: str | bytes) -> Note:
    path = str(NotePath(path))
    draft = decode(path, content.encode(errors="surrogatepass") if isinstance(content, str) else content)
    if isinstance(draft, Unsupported):
        raise draft._replace(path=f"The text for {path}").error()
    return draft


def _put(root: Path, path: str, planner: Planner, index: bool, dry_run: bool) -> Result:
    from skillmem.edit.write import with_index_link

    def attempt(failure: SkillmemError | None) -> Result:
        linking = (lambda: with_index_link(root, planner(), failure)) if index else planner
        return apply_plan(root, linking, dry_run, path)

    try:
        return attempt(None)
    except SkillmemError as error:
        if error.code == "disk-full" or error.details.get("path") in (None, path, str(root)):
            raise
        return attempt(error)  # Only the index could not be written.

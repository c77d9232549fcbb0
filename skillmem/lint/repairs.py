"""Find the automatic fix for a dead link, when exactly one target is possible."""

import os
import posixpath
from collections.abc import Iterable, Iterator
from contextlib import suppress

from skillmem.errors import SkillmemError
from skillmem.lessons.files import is_lesson_file
from skillmem.lint.context import Context
from skillmem.lint.diagnostic import Fix
from skillmem.markdown.model import Link
from skillmem.notebook.paths import find_index, fold, folder_of, name_of
from skillmem.notebook.resolve import Target, wikilink_key, written_path
from skillmem.notebook.stale import StalePaths


def certain_fix(context: Context, source: str, link: Link, target: Target) -> tuple[str, Fix] | None:
    """The help line and the fix for a dead link in the note at `source`."""
    if link.kind == "wikilink":
        path = _only(context.shared(_renamed_by_name).get(wikilink_key(target.path), ()))
        return (f"It was renamed: write `[[{path[:-3]}]]`.", Fix(link, path)) if path else None
    reasons = dict(reversed(list(_candidates(context, link, target))))
    if not reasons and (moved := _moved(context, source, link, target)):
        reasons[moved] = "It was moved"
    if len(reasons) != 1:
        return None
    path, reason = reasons.popitem()
    return f"{reason}: write `{context.destination(source, path)}`.", Fix(link, path)


def stale_paths(context: Context) -> StalePaths:
    """Ask for it through `context.shared`."""
    return StalePaths(context.notebook.root, context.notebook.project, call=context.remembered)


def _moved(context: Context, source: str, link: Link, target: Target) -> str | None:
    files = context.shared(_MovedFiles)
    return (
        files.recorded(target.path)
        or _moved_in_git(context, source, link, target)
        or files.unlinked_same_name(target.path)
    )


def _moved_in_git(context: Context, source: str, link: Link, target: Target) -> str | None:
    """Git may have seen the target renamed, or the note that links to it, or both."""
    git = context.shared(stale_paths)
    if renamed := git.renamed(target.path):
        return renamed
    earlier = (
        posixpath.join(folder_of(old), written_path(link))
        for old in context.shared(_former_names).get(source, ())
    )
    places = [context.resolver.locate(each) for each in earlier if not each.startswith("/")]
    return _only(path if status in ("found", "outside") else git.renamed(path) for status, path in places)


def _former_names(context: Context) -> dict[str, list[str]]:
    return context.shared(stale_paths).former_names(context.notebook.entries)


def _renamed_by_name(context: Context) -> dict[str, set[str]]:
    """Today's paths by each wikilink that named them before a rename."""
    paths: dict[str, set[str]] = {}
    for path, former in context.shared(_former_names).items():
        for name in (*former, *map(name_of, former)):
            paths.setdefault(wikilink_key(name), set()).add(path)
    return paths


def _only(paths: Iterable[str | None]) -> str | None:
    distinct = set(filter(None, paths))
    return distinct.pop() if len(distinct) == 1 else None


def _candidates(context: Context, link: Link, target: Target) -> Iterator[tuple[str, str]]:
    """Each file that the link may have meant, and why."""
    notebook = context.notebook
    written = written_path(link)
    places = {target.path: ""}
    if "\\" in target.path:
        places[target.path.replace("\\", "/")] = "A link's folders are separated by `/`"
    if not written.startswith(("/", "../")):
        places.setdefault(written, "It resolves from the notebook's root")
        if notebook.repository and fold(written).partition("/")[0] in context.shared(_top_names):
            from_repository = "../" * (len(notebook.root.parts) - len(notebook.repository.parts)) + written
            places.setdefault(from_repository, "It resolves from the repository's root")
    for place, reason in places.items():
        status, path = context.resolver.locate(place)
        if status in ("found", "outside"):
            yield path, reason
            continue
        for other in context.guesser.same_name(path):
            if fold(other) == fold(path):
                yield other, reason or "The letter case differs"
            elif fold(other) == fold(path) + ".md":
                yield other, reason or "The `.md` is missing"


def _top_names(context: Context) -> set[str]:
    """What a path from the repository's root can start with."""
    names = [fold(name) for name in os.listdir(context.notebook.repository)]
    return {".", *names, *(name.removesuffix(".md") for name in names)}


class _MovedFiles:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._linked = {each.target.path for each in context.links if each.target.status == "found"}
        self._moves, self._deleted = None, set[str]()
        root = context.notebook.root
        if os.path.isdir(root / ".skillmem"):
            from skillmem.store.history import Moves, operations

            with suppress(SkillmemError, OSError):  # Damaged history only means fewer fixes.
                self._moves = Moves(root)
                deletions = (operation for operation in operations(root) if operation.reason == "delete")
                self._deleted = {step.path for operation in deletions for step in operation.steps}

    def recorded(self, path: str) -> str | None:
        """Where skillmem's history says a file went."""
        destination = self._moves.destination(path) if self._moves else None
        return destination if destination in self._context.notebook.entries else None

    def unlinked_same_name(self, path: str) -> str | None:
        """The sign of an unrecorded move: one file has this name, and has lost every link to it."""
        same_name = [
            other for other in self._context.guesser.same_name(path) if name_of(other) == name_of(path)
        ]
        common = find_index([name_of(path)]) or is_lesson_file(path)
        if len(same_name) != 1 or common or path in self._deleted or path.startswith("../"):
            return None
        return None if same_name[0] in self._linked else same_name[0]

"""Find the automatic fix for a dead link, when exactly one target is possible."""

import os
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from skillmem.errors import SkillmemError
from skillmem.lessons.files import is_lesson_file
from skillmem.lint.context import Context
from skillmem.lint.diagnostic import Fix
from skillmem.markdown.model import Link
from skillmem.notebook.paths import destination_for, find_index, fold, name_of
from skillmem.notebook.resolve import Target, written_path


class Repair(NamedTuple):
    path: str
    reason: str


def certain_fix(context: Context, source: str, link: Link, target: Target) -> tuple[str, Fix] | None:
    """The help line and the fix for a dead link in the note at `source`."""
    repair = _certain_target(context, link, target)
    if repair is None:
        return None
    return f"{repair.reason}: write `{destination_for(source, repair.path)}`.", Fix(link, repair.path)


def _certain_target(context: Context, link: Link, target: Target) -> Repair | None:
    """None also when there are several candidate files."""
    repairs = {repair.path: repair for repair in reversed(list(_candidates(context, link, target)))}
    if repairs:
        return next(iter(repairs.values())) if len(repairs) == 1 else None
    moved = context.shared(_MovedFiles).find(target.path)
    return None if moved is None else Repair(moved, "It was moved")


def _candidates(context: Context, link: Link, target: Target) -> Iterator[Repair]:
    notebook = context.notebook
    written = written_path(link)
    places = {target.path: ""}
    if "\\" in target.path:
        places[target.path.replace("\\", "/")] = "A link's folders are separated by `/`"
    if not written.startswith(("/", "../")):
        places.setdefault(written, "It resolves from the notebook's root")
        if notebook.repository:
            from_repository = os.path.relpath(notebook.repository / written, notebook.root).replace(
                os.sep, "/"
            )
            places.setdefault(from_repository, "It resolves from the repository's root")
    for place, reason in places.items():
        status, path = context.resolver.locate(place)
        if status in ("found", "outside"):
            yield Repair(path, reason)
            continue
        for other in context.guesser.same_name(path):
            if fold(other) == fold(path):
                yield Repair(other, reason or "The letter case differs")
            elif fold(other) == fold(path) + ".md":
                yield Repair(other, reason or "The `.md` is missing")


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

    def find(self, path: str) -> str | None:
        """Where history says a file went. For a move by another tool, the sign is that exactly one file
        has its name, and that this file has lost every link to it."""
        if self._moves and (destination := self._moves.destination(path)) in self._context.notebook.entries:
            return destination
        same_name = [
            other for other in self._context.guesser.same_name(path) if name_of(other) == name_of(path)
        ]
        common = find_index([name_of(path)]) or is_lesson_file(path)
        if len(same_name) != 1 or common or path in self._deleted or path.startswith("../"):
            return None
        return None if same_name[0] in self._linked else same_name[0]

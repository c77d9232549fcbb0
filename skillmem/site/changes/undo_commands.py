"""The commands that take a change back. Each keeps what it replaces in history, and none runs here."""

from collections.abc import Sequence
from functools import cached_property

from skillmem.edit.undo import plan_undo
from skillmem.errors import SkillmemError
from skillmem.notebook.paths import as_argument
from skillmem.site.changes.log import ChangeLog
from skillmem.site.changes.model import Edit
from skillmem.store.history import Moves
from skillmem.store.records import Operation
from skillmem.text import shell


class UndoCommands:
    def __init__(self, log: ChangeLog, notebook_options: Sequence[str]) -> None:
        self._log, self._root, self._options = log, log.notebook.root, shell.join(notebook_options)

    def command(self, words: str) -> str:
        return f"skillmem {words} {self._options}"

    def operation(self, operation: Operation) -> str | None:
        """None when `undo` would refuse, as after a later change to one of its notes."""
        try:
            plan_undo(self._root, operation.id, self._log.history)
        except (SkillmemError, OSError):
            return None
        return self.command(f"undo {operation.id}")

    def place(self, edit: Edit) -> str:
        """Where the note is by now."""
        stays = edit.path in self._log.current or not edit.after
        return edit.path if stays else self._moves.destination(edit.path) or edit.path

    def edit(self, edit: Edit) -> str | None:
        """None when there is nothing left to take back, or the earlier text is not kept."""
        path = self.place(edit)
        note, current = as_argument(path), self._log.current.get(path)
        checked = f" --version {current}" if current else ""
        if edit.moved_from:
            is_free = current and edit.moved_from not in self._log.notebook.entries
            return self.command(f"move {note} {as_argument(edit.moved_from)}{checked}") if is_free else None
        if edit.before == current:
            return None
        if edit.before is None:
            return self.command(f"delete {note}{checked}")
        if (edit.path, edit.before) in self._kept and self._log.content(path, edit.before) is not None:
            return self.command(f"backup restore {note} {edit.before}")
        if blob := self._log.commits.blobs.get(edit.before):
            # Not `git restore`, which would drop an uncommitted text for good.
            text = shell.join(["git", "-C", str(self._root), "cat-file", "blob", blob[0]])
            return f"{text} | {self.command(f'write {note}{checked} --no-index')}"
        return None

    @cached_property
    def _moves(self) -> Moves:
        return Moves(self._root)

    @cached_property
    def _kept(self) -> set[tuple[str, str | None]]:
        return {
            state
            for each in self._log.history
            for step in each.steps
            for state in (
                (step.path, step.before),
                (each.rename.follow(step.path) if each.rename else step.path, step.after),
            )
        }

"""What the rules of one run share."""

from collections.abc import Callable
from functools import cached_property
from typing import Any, NamedTuple, TypeVar

from skillmem.config.settings import Settings
from skillmem.lessons.files import is_record
from skillmem.lint.diagnostic import Finding, Fix
from skillmem.lint.false_links import is_false_link
from skillmem.markdown.model import Link
from skillmem.notebook.note import Note, Unsupported
from skillmem.notebook.notebook import Notebook
from skillmem.notebook.paths import matches
from skillmem.notebook.resolve import Resolver, Target
from skillmem.notebook.suggest import PathGuesser
from skillmem.text.lines import Lines

T = TypeVar("T")


class Followed(NamedTuple):
    note: Note
    link: Link
    target: Target


class Context:
    def __init__(self, notebook: Notebook, settings: Settings, plain: frozenset[str] = frozenset()) -> None:
        """`plain` names notes that are known to be readable, flawless and without local links."""
        self.plain = plain
        self.notebook = notebook
        self.settings = settings
        self.resolver = Resolver(notebook)
        self._lines: dict[str, Lines] = {}
        self._shared: dict[object, Any] = {}

    def is_ignored(self, path: str) -> bool:
        return bool(self.settings.ignore) and matches(path, self.settings.ignore)

    def is_record(self, path: str) -> bool:
        return is_record(path, self.settings.lessons.files)

    @cached_property
    def files(self) -> list[Note | Unsupported]:
        """Every Markdown file but the plain notes."""
        return [self.notebook.read(path) for path in self.notebook.paths if path not in self.plain]

    @cached_property
    def notes(self) -> list[Note]:
        """The notes whose text is to be checked."""
        return [note for note in self.files if isinstance(note, Note) and not self.is_ignored(note.path)]

    @cached_property
    def unsupported(self) -> list[Unsupported]:
        return [file for file in self.files if isinstance(file, Unsupported)]

    @cached_property
    def links(self) -> list[Followed]:
        """Every local link in use. Those of ignored notes are here too, since they still lead somewhere.

        Those of retired lessons are not: a lesson is often retired because what it cites is gone.
        """
        followed = (
            Followed(note, link, self.resolver.resolve(note.path, link))
            for note in self.files
            if isinstance(note, Note) and self.notebook.links(note) and not self.is_record(note.path)
            for link in self.notebook.links(note)
            if link.used
        )
        return [each for each in followed if each.target.status != "external"]

    @cached_property
    def dead_links(self) -> list[Followed]:
        dead = (each for each in self.links if each.target.status in ("dead", "dead-outside"))
        return [each for each in dead if not is_false_link(self.notebook, each.note, each.link)]

    @cached_property
    def guesser(self) -> PathGuesser:
        return PathGuesser(self.notebook.entries)

    def shared(self, compute: Callable[["Context"], T]) -> T:
        """`compute(self)`, worked out once for all the rules that ask."""
        if compute not in self._shared:
            self._shared[compute] = compute(self)
        result: T = self._shared[compute]
        return result

    def lines(self, note: Note) -> Lines:
        if note.path not in self._lines:
            self._lines[note.path] = Lines(note.text)
        return self._lines[note.path]

    def finding(
        self, note: Note, start: int, end: int, message: str, help: str, fix: Fix | None = None
    ) -> Finding:
        """A finding about `note.text[start:end]`."""
        return Finding(note.path, *self.lines(note).position(start), message, help, max(end - start, 1), fix)

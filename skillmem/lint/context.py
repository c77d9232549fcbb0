"""What the rules of one run share: the notes to check, their resolved links, and which links are dead."""

import re
from bisect import bisect_right
from collections.abc import Callable
from functools import cached_property, lru_cache
from typing import Any, NamedTuple, TypeVar

from skillmem.config.settings import Settings
from skillmem.lessons.files import is_record
from skillmem.lint.diagnostic import Finding, Fix
from skillmem.markdown.model import Link
from skillmem.markdown.source import Source
from skillmem.notebook.note import Note, Unsupported
from skillmem.notebook.notebook import Notebook
from skillmem.notebook.paths import matches
from skillmem.notebook.resolve import Resolver, Target
from skillmem.notebook.suggest import PathGuesser
from skillmem.text.lines import Lines

T = TypeVar("T")


class ResolvedLink(NamedTuple):
    note: Note
    link: Link
    target: Target


class Context:
    def __init__(self, notebook: Notebook, settings: Settings, plain: frozenset[str] = frozenset()) -> None:
        """`plain` names notes that are known to be readable, with no finding and no local link."""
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
        """Every Markdown file except the plain notes, which the cache lets lint skip."""
        return [self.notebook.read(path) for path in self.notebook.all_paths if path not in self.plain]

    @cached_property
    def notes(self) -> list[Note]:
        """The notes whose text is to be checked."""
        return [note for note in self.files if isinstance(note, Note) and not self.is_ignored(note.path)]

    @cached_property
    def unsupported(self) -> list[Unsupported]:
        return [file for file in self.files if isinstance(file, Unsupported)]

    @cached_property
    def links(self) -> list[ResolvedLink]:
        """Every local link in use. Those of ignored notes are here too, since they still lead somewhere.

        Those of retired lessons are not: a lesson is often retired because what it cites is gone.
        """
        followed = (
            ResolvedLink(note, link, self.resolver.resolve(note.path, link))
            for note in self.files
            if isinstance(note, Note) and self.notebook.links(note) and not self.is_record(note.path)
            for link in self.notebook.links(note)
            if link.used
        )
        return [each for each in followed if each.target.status != "external"]

    @cached_property
    def dead_links(self) -> list[ResolvedLink]:
        dead = (each for each in self.links if each.target.status in ("dead", "dead-outside"))
        return [each for each in dead if not _is_false_link(self.notebook, each.note, each.link)]

    @cached_property
    def guesser(self) -> PathGuesser:
        return PathGuesser(self.notebook.entries)

    def shared(self, compute: Callable[["Context"], T]) -> T:
        """`compute(self)`, worked out once for all the rules that ask."""
        if compute not in self._shared:
            self._shared[compute] = compute(self)
        result: T = self._shared[compute]
        return result

    def extracted(self, extract: Callable[[Source], T]) -> dict[str, T]:
        """What a rule's `extract` gives for each note that is checked, by path, without the empty values."""
        notes = (self.notebook.read(path) for path in self.notebook.all_paths if not self.is_ignored(path))
        values = ((note.path, extract(Source(note.text))) for note in notes if isinstance(note, Note))
        return {path: value for path, value in values if value}

    def lines(self, note: Note) -> Lines:
        if note.path not in self._lines:
            self._lines[note.path] = Lines(note.text)
        return self._lines[note.path]

    def finding(
        self, note: Note, start: int, end: int, message: str, help: str, fix: Fix | None = None
    ) -> Finding:
        """A finding about `note.text[start:end]`."""
        return Finding(note.path, *self.lines(note).position(start), message, help, max(end - start, 1), fix)


_TEMPLATE = re.compile(r"\{\{|\$\{|<%|^%.*%$|^(?:\.{3,}|…+)$")
_SUBSCRIPTED = re.compile(r"[A-Za-z0-9_)](?:\[\[\w+\]\])*\[\[\Z")
_TABLES_OF_CONTENTS = ("toc", "_toc_")


def _is_false_link(notebook: Notebook, note: Note, link: Link) -> bool:
    """Whether text parses as a link but was not meant as one, so is not reported when it leads nowhere."""
    if _TEMPLATE.search(link.target):
        return True
    if link.kind == "wikilink":
        indexes = _SUBSCRIPTED.search(note.text, max(link.start - 80, 0), link.start)  # R's `rows[[1]]`
        if indexes or link.target.lower() in _TABLES_OF_CONTENTS:
            return True
    return bisect_right(_comment_marks(notebook, note), link.start) % 2 == 1


@lru_cache(maxsize=1)
def _comment_marks(notebook: Notebook, note: Note) -> list[int]:
    """Where Obsidian's `%% comments %%` open and close. `100%%` and code open none."""
    if "%%" not in note.text:
        return []
    document, lines, marks = notebook.document(note), Lines(note.text), list[int]()
    for mark in re.finditer(r"`[^`\n]+`|%%", note.text):
        at = mark.start()
        may_open = not note.text[at - 1 : at].strip("\ufeff").strip()
        if mark[0] == "%%" and (len(marks) % 2 or may_open) and not document.in_code(lines.position(at)[0]):
            marks.append(at)
    return marks[: len(marks) // 2 * 2]

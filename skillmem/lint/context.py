"""What the rules of one run share: the notes to check, their resolved links, and which links are dead."""

import marshal
import posixpath
import re
from bisect import bisect_right
from collections.abc import Callable
from functools import cached_property, partial
from hashlib import sha256
from typing import Any, NamedTuple, TypeVar

from skillmem.config.settings import Settings
from skillmem.lessons.files import is_record
from skillmem.lint.comments import ignore_comments
from skillmem.lint.diagnostic import Finding, Fix
from skillmem.markdown.model import Link
from skillmem.markdown.source import Extractor, Source, fact_name, local_links
from skillmem.notebook.globs import matches
from skillmem.notebook.note import Unsupported
from skillmem.notebook.notebook import Notebook
from skillmem.notebook.paths import destination_for, name_of
from skillmem.notebook.resolve import Resolver, Target
from skillmem.notebook.suggest import PathGuesser, nearest

T = TypeVar("T")


class ResolvedLink(NamedTuple):
    path: str
    link: Link
    target: Target


class Context:
    def __init__(self, notebook: Notebook, settings: Settings) -> None:
        self.notebook = notebook
        self.settings = settings
        self.resolver = Resolver(notebook)
        self._shared: dict[object, Any] = {}
        self.earlier_results: dict[bytes, Any] = {}
        self.results: dict[bytes, Any] = {}
        """What `remembered` gave, by a hash of the call. The cache makes them the next run's earlier ones."""

    def is_ignored(self, path: str) -> bool:
        return bool(self.settings.ignore) and matches(path, self.settings.ignore)

    def is_silenced(self, rule: str, path: str, line: int) -> bool:
        comments = self.notebook.extracted(path, ignore_comments) if self.notebook.has_note(path) else None
        return any(
            first <= line <= last and (rule in rules or not rules) for first, last, rules in comments or ()
        )

    def is_record(self, path: str) -> bool:
        return is_record(path, self.settings.lessons.files)

    @cached_property
    def checked(self) -> list[str]:
        """The Markdown files whose text is to be checked."""
        return [path for path in self.notebook.all_paths if not self.is_ignored(path)]

    @cached_property
    def unsupported(self) -> list[Unsupported]:
        notebook = self.notebook
        files = (notebook.read(path) for path in notebook.all_paths if path not in notebook.known)
        return [file for file in files if isinstance(file, Unsupported)]

    @cached_property
    def links(self) -> list[ResolvedLink]:
        """Every local link in use. Those of ignored notes are here too, since they still lead somewhere.

        Those of retired lessons are not: a lesson is often retired because what it cites is gone.
        """
        followed = (
            ResolvedLink(path, link, self.resolver.resolve(path, link))
            for path in self.notebook.all_paths
            if (links := self.notebook.extracted(path, local_links)) and not self.is_record(path)
            for link in map(Link._make, links)
            if link.used
        )
        return [each for each in followed if each.target.status != "external"]

    @cached_property
    def dead_links(self) -> list[ResolvedLink]:
        dead = (each for each in self.links if each.target.status in ("dead", "dead-outside"))
        return [each for each in dead if self._place(each)[2]]

    @cached_property
    def guesser(self) -> PathGuesser:
        return PathGuesser(self.notebook.entries, partial(self.remembered, nearest))

    def shared(self, compute: Callable[["Context"], T]) -> T:
        """`compute(self)`, worked out once for all the rules that ask."""
        if compute not in self._shared:
            self._shared[compute] = compute(self)
        result: T = self._shared[compute]
        return result

    def remembered(self, function: Callable[..., T], *arguments: Any) -> T:
        """The result of a slow, pure function of plain data. It is cached, so it must hold no secret."""
        # Later versions of `marshal` write equal values in different ways.
        call = sha256(marshal.dumps((function.__module__, function.__name__, arguments), 2)).digest()
        if call not in self.results:
            earlier = self.earlier_results
            self.results[call] = earlier[call] if call in earlier else function(*arguments)
        result: T = self.results[call]
        return result

    def extracted(self, extract: Extractor[T | None]) -> dict[str, T]:
        """What a rule's `extract` gives for each note that is checked, by path, without the empty values."""
        notebook, name, found = self.notebook, fact_name(extract), {}
        for path in self.checked:
            facts = notebook.known.get(path)
            if value := facts[name] if facts and name in facts else notebook.extracted(path, extract):
                found[path] = value
        return found

    def destination(self, source: str, target: str) -> str:
        """What to write in a link from the note at `source`, which may lie above the root, to `target`."""
        if source.startswith("../"):
            root = self.notebook.root.as_posix()
            source, target = (posixpath.normpath(f"{root}/{path}") for path in (source, target))
        return destination_for(source, target)

    def finding(self, path: str, start: int, width: int, message: str, help: str, subject: str) -> Finding:
        """A finding at an offset of a note."""
        lines = self.notebook.source(self.notebook.note(path)).lines
        return Finding(path, *lines.position(start), message, help, max(width, 1), subject=subject)

    def link_finding(self, each: ResolvedLink, message: str, help: str, fix: Fix | None = None) -> Finding:
        path, link, target = each
        # `move` respells a link, and can rename the note that it leads to.
        subject = target.fragment if target.status == "found" else name_of(target.path)
        line, column, _ = self._place(each)
        return Finding(path, line, column, message, help, max(link.end - link.start, 1), fix, subject)

    def _place(self, each: ResolvedLink) -> tuple[int, int, bool]:
        # A note that is saved during the run may have lost the link.
        return (self.notebook.extracted(each.path, _link_places) or {}).get(each.link.start, (1, 1, False))


def _link_places(source: Source) -> dict[int, tuple[int, int, bool]]:
    """By offset, each link's line and column, and whether it was meant as a link."""
    links, comment_marks = map(Link._make, source.extracted(local_links)), _comment_marks(source)
    return {
        link.start: (*source.lines.position(link.start), not _is_false_link(source.text, link, comment_marks))
        for link in links
    }


_TEMPLATE = re.compile(r"\{\{|\$\{|<%|^%.*%$|^(?:\.{3,}|…+)$")
# Logseq's `[label]([[page]])` and `[label](((block)))`, and the default name of its journal pages.
_LOGSEQ_TARGET = re.compile(r"\[\[.*\]\]|\(\([\da-f-]{36}\)\)|[A-Z][a-z]{2} \d\d?(?:st|nd|rd|th), \d{4}")
# `#[[a tag]]` and the value of a `key::` name pages that need no file.
_TAG_OR_PROPERTY = re.compile(r"(?:(?<!\S)#|^[ \t*-]*[\w-]+:: .*)\[\[\Z", re.MULTILINE)
# A folder of a web framework's routes, as in `app/[[...step]]/page.tsx` and `routes/[[lang]]/+page.js`.
_ROUTE_BEFORE = re.compile(r"[\w)*]/\[\[\Z")
_ROUTE_AFTER = re.compile(r"\]\](?:/[\w+*]|\.[jt]sx?\b|\.vue\b)")
_SUBSCRIPTED = re.compile(r"[A-Za-z0-9_)](?:\[\[\w+\]\])*\[\[\Z")  # R's `rows[[1]]`
_TABLES_OF_CONTENTS = ("toc", "_toc_")


def _is_false_link(text: str, link: Link, comment_marks: list[int]) -> bool:
    """Whether text parses as a link but was not meant as one, so is not reported when it leads nowhere."""
    if _TEMPLATE.search(link.target) or _LOGSEQ_TARGET.fullmatch(link.target):
        return True
    if link.kind == "wikilink":
        before = max(link.start - 200, 0), link.start
        is_route = _ROUTE_AFTER.match(text, link.end) or re.fullmatch(r"\.{3}\w+", link.target)
        if is_route or link.target.lower() in _TABLES_OF_CONTENTS:
            return True
        if any(each.search(text, *before) for each in (_SUBSCRIPTED, _ROUTE_BEFORE, _TAG_OR_PROPERTY)):
            return True
    return bisect_right(comment_marks, link.start) % 2 == 1


def _comment_marks(source: Source) -> list[int]:
    """Where Obsidian's `%% comments %%` open and close. `100%%` and code open none."""
    text, marks = source.text, list[int]()
    for mark in re.finditer(r"`[^`\n]+`|%%", text) if "%%" in text else ():
        at = mark.start()
        may_open = not text[at - 1 : at].strip("\ufeff").strip()
        counts = mark[0] == "%%" and (len(marks) % 2 or may_open)
        if counts and not source.document.in_code(source.lines.position(at)[0]):
            marks.append(at)
    return marks[: len(marks) // 2 * 2]

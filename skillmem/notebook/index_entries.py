"""Find the entries of an index that are about one note, so that they can be left out with it."""

import re
from bisect import bisect_left
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from skillmem.markdown.frontmatter import find_front_matter
from skillmem.notebook.note import Note
from skillmem.notebook.notebook import Notebook
from skillmem.notebook.resolve import Resolver

_LINE = r"[^\r\n]*(?:\r\n?|\n|\Z)"
# A list item with what is indented below it, a table's row, or a line that opens with a link.
_ENTRY = re.compile(
    rf"(?<![^\r\n\ufeff])(?=(?P<whole>(?P<indent>[ \t]*)(?:[-*+]|\d+[.)])[ \t]+(?P<item>{_LINE})"
    rf"(?:(?P=indent)[ \t]+\S{_LINE})*|\|{_LINE}|\**\[{_LINE}(?=[\r\n\[*]|\Z)))"
)
# Only a label may precede an item's link: "Use pnpm, as we dropped [npm](npm.md)" is advice of its own.
_OPENING = re.compile(r"(?:\[[ x]\] )?(?:[^\[\r\n]{1,40}(?:[:：—–→]| -|->))?[^\w\[]*_*\[")


class Entry(NamedTuple):
    path: str
    start: int
    end: int
    is_whole_note: bool
    """False if it leads to a heading."""


def entries_of(notebook: Notebook, index: Note) -> Iterator[Entry]:
    """Those that link one note and no other, in order."""
    resolver, front = Resolver(notebook), find_front_matter(index.text)
    links = sorted((link for link in notebook.links(index) if link.used), key=lambda link: link.start)
    starts, done = [link.start for link in links], front.end if front else 0
    for found in _ENTRY.finditer(index.text):
        start, end = found.span("whole")
        if start < done or (found["item"] and not _OPENING.match(found["item"])):
            continue
        inside = links[bisect_left(starts, start) : bisect_left(starts, end)]
        targets = [resolver.resolve(index.path, link) for link in inside if not link.image]
        notes = [target for target in targets if notebook.has_note(target.path)]
        if len({note.path for note in notes}) == 1 and "]:" not in index.text[start : inside[0].start]:
            yield Entry(notes[0].path, start, done := end, not notes[0].fragment)


def without(text: str, entries: Iterable[Entry], *, keep_lines: bool = False) -> str:
    """`keep_lines` leaves empty lines, so that the others keep their numbers."""
    for _, start, end, _ in sorted(entries, key=lambda entry: -entry.start):
        text = text[:start] + (re.sub(r"[^\r\n]", "", text[start:end]) if keep_lines else "") + text[end:]
    return text

"""Find the entries of an index that are about one note, so that they can be left out with it."""

import re
from bisect import bisect_left
from collections.abc import Container, Iterable, Iterator
from heapq import merge
from typing import NamedTuple

from skillmem.markdown.frontmatter import body_of, find_front_matter
from skillmem.markdown.model import Link
from skillmem.notebook.note import Note
from skillmem.notebook.notebook import Notebook
from skillmem.notebook.paths import find_index, name_of
from skillmem.notebook.resolve import Resolver, Target
from skillmem.notebook.retracted import retracts_itself
from skillmem.notebook.status import note_status

_LINE = r"[^\r\n]*(?:\r\n?|\n|\Z)"
# A list item with what is indented below it, a table's row, or a line that opens with a link.
_ENTRY = re.compile(
    rf"(?<![^\r\n\ufeff])(?=(?P<whole>(?P<indent>[ \t>]*)(?:[-*+]|\d+[.)])[ \t]+(?P<item>{_LINE})"
    rf"(?:(?:[ \t]*\r?\n)?(?P=indent)[ \t]+\S{_LINE})*|\|{_LINE}|\**\[{_LINE}(?=[\r\n\[*]|\Z)))"
)
# Only a label may precede an item's link: "Use pnpm, as we dropped [npm](npm.md)" is advice of its own.
_OPENING = re.compile(r"(?:\[[ x]\] )?(?:[^\[\r\n]{1,40}(?:[:：—–→]| -|->))?[^\w\[]*_*(?:\[|<a )")
_LABEL = r"\[((?:[^\[\]\\]|\\.){1,999})\]"
# A heading that is a link, with the paragraph below it.
_SECTION = re.compile(
    rf"(?<![^\r\n\ufeff])(?P<whole>#+[ \t]+\**\[{_LINE}(?:[ \t]*\r?\n(?=\w))?(?:\w{_LINE})*)"
)
# A link in a row of nothing but links.
_COMMA = " ?[,;·，；、] ?"
_LISTED = re.compile(
    rf"(?<=[)\]])(?P<whole>{_COMMA}(?:\[{_LABEL}\]|{_LABEL}\([^)\r\n]{{1,999}}\)))"
    rf"(?={_COMMA}\[|[ .。]*(?:[|\r\n]|\Z))"
)
# In "[text][label]" only the second pair of brackets is a label.
_REFERENCE = re.compile(rf"{_LABEL}(?!\(|\[[^\]])")
_DEFINITION = re.compile(rf"(?<![^\r\n\ufeff])[ \t]*{_LABEL}:\s*<?(?P<rest>{_LINE})(?:[ \t]+[\"'(]{_LINE})?")


class Entry(NamedTuple):
    path: str
    start: int
    end: int
    is_whole_note: bool
    """False if it leads to a heading."""


def entries_of(notebook: Notebook, index: Note) -> Iterator[Entry]:
    """Those that link one note and no other, in order."""
    done = 0
    for start, end, targets in _candidates(notebook, index, _ENTRY):
        notes = [target for target in targets if notebook.has_note(target.path)]
        if start >= done and len({note.path for note in notes}) == 1:
            yield Entry(notes[0].path, start, done := end, not notes[0].fragment)


def private_targets(notebook: Notebook, index: Note) -> set[str]:
    """The private paths, and the dead ones that an entry gives a private note's file name or title.

    Such a note was moved to a private place by hand.
    """
    firsts = (
        (index.text[start:end], found[0])
        for start, end, found in _candidates(notebook, index, _ENTRY)
        if found
    )
    dead = [(text.replace("\\", ""), one.path) for text, one in firsts if one.status.startswith("dead")]
    notes = [note for path in notebook.private if (note := notebook.usable(path))] if dead else []
    names = {name for note in notes if not find_index([name := name_of(note.path)])}
    titles = {f"[{note.title}]" for note in notes}
    moved = (path for text, path in dead if name_of(path) in names or any(one in text for one in titles))
    return notebook.private | (set(moved) - notebook.entries.keys() - {""})


def without_entries(notebook: Notebook, index: Note, paths: Container[str]) -> str:
    """The text without the entries that open with one of the paths, or with a folder of only those.

    Of an entry that links other notes too, only the first line goes, and of a row of links only that link.
    A heading that is a link opens an entry. The definition of a reference link goes with its last use.
    """

    def is_among(path: str) -> bool:
        is_folder = notebook.entries.get(path) == "folder"
        inside = [note for note in notebook.paths if note.startswith(f"{path}/")] if is_folder else []
        return all(each in paths for each in inside or [path])

    leaving, done = [], 0
    for start, end, targets in _candidates(notebook, index, _ENTRY, _SECTION, _LISTED):
        found = [target.path for target in targets if target.status != "external"]
        if start >= done and found and is_among(found[0]):
            line_end = start + len(re.findall(_LINE, index.text[start:end])[0])
            done = end if all(map(is_among, found)) else line_end
            leaving.append(Entry(found[0], start, done, True))
    rest, resolver = Note(index.path, without(index.text, leaving)), Resolver(notebook)
    unused = (
        Entry(path, *found.span(), True)
        for found, link in _definitions(notebook, rest)
        if not link.used and is_among(path := resolver.resolve(index.path, link).path)
    )
    return without(rest.text, unused)


def _definitions(notebook: Notebook, index: Note) -> list[tuple[re.Match[str], Link]]:
    if "]:" not in index.text:
        return []
    links = {link.start: link for link in notebook.links(index) if link.kind == "definition"}
    return [
        (one, links[at]) for one in _DEFINITION.finditer(index.text) if (at := one.start("rest")) in links
    ]


def _references(notebook: Notebook, index: Note) -> Iterator[Link]:
    """Each use of a definition, as a link in that place."""
    definitions = _definitions(notebook, index)
    links = {tuple(found[1].casefold().split()): link for found, link in definitions if link.used}
    defining = {found.start(1) for found, _ in definitions}
    for found in _REFERENCE.finditer(index.text) if links else ():
        if found.start(1) not in defining and (link := links.get(tuple(found[1].casefold().split()))):
            yield link._replace(start=found.start())


def _candidates(
    notebook: Notebook, index: Note, *shapes: re.Pattern[str]
) -> Iterator[tuple[int, int, list[Target]]]:
    """Where each entry is, also one within another, and what it links."""
    resolver, front = Resolver(notebook), find_front_matter(index.text)
    direct = (link for link in notebook.links(index) if link.kind != "definition")
    links = sorted((*direct, *_references(notebook, index)), key=lambda link: link.start)
    starts = [link.start for link in links]
    matches = (shape.finditer(index.text, front.end if front else 0) for shape in shapes)
    for found in merge(*matches, key=re.Match.start):
        start, end = found.span("whole")
        inside = links[bisect_left(starts, start) : bisect_left(starts, end)]
        opens = not (item := found.groupdict().get("item")) or _OPENING.match(item)
        if inside and opens:
            yield start, end, [resolver.resolve(index.path, link) for link in inside if not link.image]


def is_withdrawn(notebook: Notebook, path: str) -> bool:
    """Whether a note is retired, or retracted as a whole. Its entry must then not reach an agent."""
    note = notebook.usable(path)
    return note is not None and (note_status(note.text).retired or retracts_itself(body_of(note.text)))


def without(text: str, entries: Iterable[Entry], *, keep_lines: bool = False) -> str:
    """`keep_lines` leaves empty lines, so that the others keep their numbers."""
    for _, start, end, _ in sorted(entries, key=lambda entry: -entry.start):
        text = text[:start] + (re.sub(r"[^\r\n]", "", text[start:end]) if keep_lines else "") + text[end:]
    return text

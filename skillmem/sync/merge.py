"""Merge two versions of a file, and make its links follow the notes that either side moved."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from itertools import takewhile
from operator import eq
from pathlib import Path

from skillmem.edit.links import relink
from skillmem.errors import SkillmemError
from skillmem.lessons.files import LEARNED, role_of
from skillmem.lessons.merge import Retired, merge_entries
from skillmem.lessons.read import read_lessons
from skillmem.notebook.note import Note, decode
from skillmem.notebook.notebook import Notebook
from skillmem.notebook.paths import INDEX_NAMES, find_index, is_markdown, name_of
from skillmem.notebook.resolve import Resolver
from skillmem.notebook.scan import Kind, scan
from skillmem.resources import template
from skillmem.text.merge import Side, join_lines, merge_text, split_lines


class Moves:
    """Rewrite links for a set of moves, by resolving them before and after."""

    def __init__(self, root: Path, moves: Mapping[str, str]) -> None:
        self._moves = moves
        entries = scan(root)
        for path in (*moves, *moves.values()):
            entries.pop(path, None)
        self._before = Resolver(Notebook(root, entries | {path: _kind(path) for path in moves}))
        self._notebook = Notebook(root, entries | {path: _kind(path) for path in moves.values()})
        self._after = Resolver(self._notebook)

    def follow(self, content: bytes | None, written_at: str, path: str) -> bytes | None:
        """The content of a file that goes to `path`, with each link leading to what it led to."""
        note = decode(path, content) if content and is_markdown(path) else None
        if not isinstance(note, Note):
            return content
        targets = {}
        for link in self._notebook.links(note):
            was, now = self._before.resolve(written_at, link), self._after.resolve(path, link)
            wanted = self._moves.get(was.path, was.path)
            is_stranded = was.path in self._moves and now.status != "found"
            if is_stranded or (written_at != path and was.base == "note" and now.path != wanted):
                targets[link] = was._replace(path=wanted)
        with suppress(SkillmemError):  # A link that cannot be respelled is left for lint to report.
            return relink(self._notebook, self._after, note, targets).encode() if targets else content
        return content


def _kind(path: str) -> Kind:
    return "note" if is_markdown(path) else "file"


Content = bytes | None
"""None is a file that does not exist."""
Versions = tuple[Content, Content, Content]
# Agents on two machines each begin the day's log.
_GROWING = re.compile(r"\d{4}-\d\d-\d\d\.md|\.gitignore")


class MergeConflict(Exception):
    """Both sides changed the same thing."""


def merge_file(
    path: str,
    versions: Versions,
    retired: Retired | None = None,
    patterns: Sequence[str] = (),
    prefer: Side | None = None,
) -> Content:
    """Merge base, mine and theirs, or raise `MergeConflict`. `patterns` is the setting `lessons.files`."""
    _, mine, theirs = versions
    notes = [decode(path, content or b"") for content in versions]
    texts = [note.text for note in notes if isinstance(note, Note) and "\0" not in note.text]
    if len(texts) == 3 and mine is not None and theirs is not None:
        merged = _merge_texts(path, texts[0], texts[1], texts[2], patterns, retired or Retired(), prefer)
        if merged is not None:
            return merged.encode()
    elif len(texts) == 3 and split_lines(texts[0]) == split_lines(texts[1] or texts[2]):
        return None  # One side deleted it, and the other changed only its line endings.
    if prefer is None:
        raise MergeConflict
    return mine if prefer == "mine" else theirs


def _merge_texts(
    path: str,
    base: str,
    mine: str,
    theirs: str,
    patterns: Sequence[str],
    retired: Retired,
    prefer: Side | None,
) -> str | None:
    role = role_of(path, patterns)
    if base and split_lines(base) in (split_lines(mine), split_lines(theirs)):
        return merge_text(base, mine, theirs)
    if role in ("archive", "runs"):
        # Two records of one retirement differ only in their dates.
        return merge_entries(path, (base, mine, theirs), role == "archive", Retired(), "theirs")
    if role or find_index([name_of(path)]):
        start = base or _starter(LEARNED if role else INDEX_NAMES[0], mine, theirs)
        merged = merge_entries(path, (start, mine, theirs), bool(role), retired, prefer)
        return _lessons_by_line(path, base, mine, theirs) if merged is None and role and base else merged
    joined = None if base else _join(path, mine, theirs)
    return merge_text(base, mine, theirs, prefer) if joined is None else joined


def _lessons_by_line(path: str, base: str, mine: str, theirs: str) -> str | None:
    """An edit can change where a free-form lesson ends. Lines then decide, if the lessons still add up."""
    merged = merge_text(base, mine, theirs)
    if merged is None:
        return None
    old, ours, others, both = (len(read_lessons(Note(path, text))) for text in (base, mine, theirs, merged))
    return merged if both == ours + others - old else None


def _join(path: str, mine: str, theirs: str) -> str | None:
    """Join two files with no common ancestor, if one is a prefix of the other or both are append-only."""
    ours, others = split_lines(mine), split_lines(theirs)
    shared = len(list(takewhile(bool, map(eq, ours, others))))
    if shared in (len(ours), len(others)) or _GROWING.fullmatch(name_of(path)):
        return join_lines(others + ours[shared:], mine, theirs)
    return None


def retired_lessons(archives: Versions) -> Retired:
    """What each side has added to these versions of an archive."""
    notes = (Note(LEARNED, (content or b"").decode(errors="replace")) for content in archives)
    base, mine, theirs = (frozenset(lesson.id for lesson in read_lessons(note)) for note in notes)
    return Retired(mine - base, theirs - base)


def _starter(name: str, *texts: str) -> str:
    """The starter text from `init`, if a side still has it. As the base, it lets the other side win."""
    lines = [line for line in split_lines(template(f"starters/{name}")) if "](" not in line]
    return "\n".join(lines) if any(split_lines(text)[: len(lines)] == lines for text in texts) else ""

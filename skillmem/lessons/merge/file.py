"""Merge any file of a notebook three ways, for sync and for git."""

import re
from collections.abc import Iterable
from itertools import takewhile
from operator import eq
from typing import NamedTuple

from skillmem.config.settings import Settings
from skillmem.lessons.files import LEARNED, role_of
from skillmem.lessons.merge.by_entry import (
    CHANGED_TWICE,
    ChangeAfterRetirement,
    Retired,
    Texts,
    merge_by_entry,
)
from skillmem.lessons.read import read_lessons
from skillmem.lessons.write import fenced_field, with_field_lines
from skillmem.notebook.note import Note, decode
from skillmem.notebook.paths import INDEX_NAMES, find_index, name_of
from skillmem.resources import template
from skillmem.text.compare import lines_of
from skillmem.text.merge import join_lines, merge_text, split_lines

Content = bytes | None
"""None is a file that does not exist."""
Versions = tuple[Content, Content, Content]
# Agents on two machines each begin the day's log.
_GROWING = re.compile(r"\d{4}-\d\d-\d\d\.md|\.gitignore")
_MARKER = re.compile(r"^(?:[<|>]{7,} .*|={7,}\r?)\n", re.MULTILINE)
_WHOLE_FILE = (f"it {CHANGED_TWICE}",)


class Merged(NamedTuple):
    """The three versions, each with all that merges. Without conflicts they are equal."""

    base: Content
    mine: Content
    theirs: Content
    conflicts: tuple[str, ...] = ()
    """What clashes, each as a sentence without its full stop."""
    late: tuple[ChangeAfterRetirement, ...] = ()
    """Changed lessons that were left out as `retired`. The caller keeps them, by `with_late_changes`."""


def is_merged_by_entry(path: str, settings: Settings) -> bool:
    whole = re.sub(r"-part-\d+(?=\.md\Z)", "", path)  # `index build` continues a long index in these.
    return bool(
        role_of(path, settings.lessons.files) or whole == settings.index or find_index([name_of(whole)])
    )


def merge_file(
    path: str,
    versions: Versions,
    settings: Settings,
    retired: Retired | None = None,
    *,
    in_git: bool = False,
    is_log: bool = False,
) -> Merged:
    """Merge base, mine and theirs.

    `in_git`, a squash or a cherry-pick may have made the base a wrong one. `is_log` says that a file which is
    new on both sides was appended to.
    """
    base, mine, theirs = versions
    notes = [decode(path, content or b"") for content in versions]
    texts = [note.text for note in notes if isinstance(note, Note) and "\0" not in note.text]
    if mine in (base, theirs) or theirs == base:
        return Merged(*(mine if theirs == base else theirs,) * 3)
    if mine is None or theirs is None:
        if len(texts) == 3 and split_lines(texts[0]) == split_lines(texts[1] or texts[2]):
            return Merged(None, None, None)  # The other side changed only its line endings.
        places = "deleted here and changed there" if mine is None else "changed here and deleted there"
        return Merged(*versions, (f"it was {places}",))
    if len(texts) < 3:
        return Merged(*versions, _WHOLE_FILE)
    old, ours, others = texts
    is_one_sided = old and split_lines(old) in (split_lines(ours), split_lines(others))
    if is_merged_by_entry(path, settings) and not is_one_sided:
        merged = _by_entry(path, (old, ours, others), settings, retired or Retired(), in_git)
        return merged or Merged(*versions, _WHOLE_FILE)
    joined = None if old else _join(ours, others, is_log or bool(_GROWING.fullmatch(name_of(path))))
    if (text := merge_text(old, ours, others) if joined is None else joined) is not None:
        return Merged(*(text.encode(),) * 3)
    here, there = (merge_text(old, ours, others, side) or "" for side in ("mine", "theirs"))
    return Merged(base, here.encode(), there.encode(), _WHOLE_FILE)


def _by_entry(path: str, texts: Texts, settings: Settings, retired: Retired, in_git: bool) -> Merged | None:
    role, (base, mine, theirs) = role_of(path, settings.lessons.files), texts
    if in_git and _MARKER.search(base) and not _MARKER.search(mine + theirs):
        base = _MARKER.sub("", base)  # Git has merged several common ancestors, which conflict.
    start = base or _starter(LEARNED if role else INDEX_NAMES[0], mine, theirs)
    retired = Retired() if role == "archive" else retired
    merged = merge_by_entry(path, (start, mine, theirs), role, retired, in_git)
    is_unsure = not merged or (
        merged.conflicts and all(one.endswith(CHANGED_TWICE) for one in merged.conflicts)
    )
    if is_unsure and role == "lessons" and base and (text := _lessons_by_line(path, *texts)) is not None:
        return Merged(*(text.encode(),) * 3)
    if merged is None:
        return None
    old, ours, others = (text.encode() for text in merged.texts)
    return Merged(old, ours, others, merged.conflicts, merged.late)


def with_late_changes(archive: bytes, late: Iterable[ChangeAfterRetirement]) -> bytes:
    """The archive with each late version under the lesson's entry, so that no words are lost."""
    text = archive.decode(errors="surrogateescape")
    for one in late:
        lines = fenced_field(
            "Updated (on another machine, before the retirement reached it)", one.text.rstrip()
        )
        for lesson in read_lessons(Note(LEARNED, text)):
            if lesson.id == one.id and " ".join(one.text.split()) not in " ".join(text.split()):
                text = with_field_lines(text, lesson, lines)
    return text.encode(errors="surrogateescape")


def _lessons_by_line(path: str, base: str, mine: str, theirs: str) -> str | None:
    """An edit can change where a free-form lesson ends. Lines then decide.

    The lessons must still add up, and each line must stay under its heading.
    """
    merged = merge_text(base, mine, theirs)
    if merged is None:
        return None
    old, ours, others, both = (len(read_lessons(Note(path, text))) for text in (base, mine, theirs, merged))
    *sides, lines = (lines_of(text.encode()) for text in (mine, theirs, merged))
    return merged if both == ours + others - old and lines <= set().union(*sides) else None


def _join(mine: str, theirs: str, is_log: bool) -> str | None:
    """Join two files with no common ancestor, if one is a prefix of the other or both are logs."""
    ours, others = split_lines(mine), split_lines(theirs)
    shared = len(list(takewhile(bool, map(eq, ours, others))))
    if shared in (len(ours), len(others)) or is_log:
        return join_lines(others + ours[shared:], mine, theirs)
    return None


def retired_lessons(archives: Versions, lessons: Versions) -> Retired:
    """What each side has moved from its lesson file to the archive.

    A lesson that is in both was not moved: a reset has taken back half of its retirement.
    """
    base, mine, theirs = map(_conclusions, archives)

    def moved(archived: dict[str, str | None], live: Content) -> frozenset[str]:
        added = archived.keys() - base.keys()
        kept = _conclusions(live).items() & archived.items() if added else set()
        return frozenset(added - {name for name, _ in kept})

    return Retired(moved(mine, lessons[1]), moved(theirs, lessons[2]))


def _conclusions(content: Content) -> dict[str, str | None]:
    note = Note(LEARNED, (content or b"").decode(errors="replace"))
    return {lesson.id: lesson.conclusion for lesson in read_lessons(note)}


def _starter(name: str, *texts: str) -> str:
    """The starter text from `init`, if a side still has it. As the base, it lets the other side win."""
    lines = [line for line in split_lines(template(f"starters/{name}")) if "](" not in line]
    return "\n".join(lines) if any(split_lines(text)[: len(lines)] == lines for text in texts) else ""

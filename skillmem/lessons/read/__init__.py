"""Read the lessons of a note or a notebook. The rules are in the manual, under "Lessons in other shapes"."""

import datetime
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from skillmem.lessons.copies import Copy, without_copies
from skillmem.lessons.files import home_of, role_of
from skillmem.lessons.model import Confidence, Lesson, Status, free_id, place_of
from skillmem.lessons.read.blocks import read_lines
from skillmem.lessons.read.entries import Entry
from skillmem.lessons.read.lesson import front_matter_values, lesson_of
from skillmem.lessons.read.outline import read_outline
from skillmem.lessons.read.sections import find_entries
from skillmem.lessons.values import date_or_none, parse_confidence
from skillmem.notebook.note import Note, Unsupported
from skillmem.notebook.notebook import Notebook
from skillmem.notebook.status import note_status, parse_status


class LessonMeta(NamedTuple):
    date: datetime.date | None
    confidence: Confidence | None
    status: Status


class NotebookLessons(NamedTuple):
    lessons: list[Lesson]
    unapplied: list[tuple[str, str]]
    """The path of each change file that is not applied, with the reason."""
    copies: list[Copy]


@lru_cache(maxsize=256)
def read_lessons(note: Note, kept: frozenset[str] = frozenset()) -> tuple[Lesson, ...]:
    """The lessons of a lesson file or an archive, in order. They do not overlap, and their ids differ.

    `kept` has the ids and places that change files name. As a pin does, each keeps its section or item a
    lesson of its own, though the rules would now split it or join it to others.
    """

    bare = set()

    def is_kept(entry: Entry) -> float:
        lesson = lesson_of(note, entry)
        if lesson is None or kept.isdisjoint((lesson.id, place_of(lesson))):
            return 0
        if not (lesson.context or lesson.conclusion or lesson.id in kept):
            bare.add(lesson.start)  # A heading with no text of its own was changed with all that is below it.
        return ((lesson.id in kept) + lesson.end / len(note.text)) / 2 if lesson.start in bare else 1

    found = find_entries(read_outline(read_lines(note.text)), is_kept if kept else None)
    lessons = [lesson for entry in found if (lesson := lesson_of(note, entry))]
    status = "retired" if note.path.lower().endswith(".retired.md") else note_status(note.text).status
    if status != "active":
        lessons = [one._replace(status=status) if one.status == "active" else one for one in lessons]
    return tuple(_distinct(lessons))


def all_lessons(notebook: Notebook, patterns: Sequence[str] = ()) -> list[Lesson]:
    """Every lesson of a notebook, archived ones included, by path and line, with ids that differ."""
    return read_all(notebook, patterns).lessons


def lessons_and_unapplied(
    notebook: Notebook, patterns: Sequence[str]
) -> tuple[list[Lesson], list[tuple[str, str]]]:
    return read_all(notebook, patterns)[:2]


def read_all(notebook: Notebook, patterns: Sequence[str]) -> NotebookLessons:
    roles = {
        path: role for path in notebook.all_paths if (role := role_of(path, patterns)) not in (None, "runs")
    }
    # Of twins the first keeps the id: an archived lesson, and one in `LEARNED.md` before one in `LEARNED.d/`,
    # as they will stand once folded.
    order = sorted(
        roles, key=lambda path: (roles[path] != "archive", home_of(path), path != home_of(path), path)
    )
    notes = [note for note in map(notebook.read, order) if isinstance(note, Note)]
    changes = [note for note in notes if roles[note.path] == "change"]
    notes = [note for note in notes if roles[note.path] != "change"]
    lessons, copies = _in_order(map(read_lessons, notes))
    if not changes:
        return NotebookLessons(lessons, [], copies)
    from skillmem.lessons.changes import unmatched, with_changes

    if kept := unmatched(lessons, changes):
        lessons, copies = _in_order(read_lessons(note, kept) for note in notes)
    lessons, unapplied = with_changes(lessons, changes)
    return NotebookLessons(lessons, list(unapplied), copies)


def _in_order(files: Iterable[Sequence[Lesson]]) -> tuple[list[Lesson], list[Copy]]:
    def place(one: Lesson) -> tuple[str, bool, str, int]:
        return home_of(one.path), one.path != home_of(one.path), one.path, one.line

    lessons, copies = without_copies([lesson for file in files for lesson in file])
    return sorted(_distinct(lessons), key=place), copies


def unreadable_files(notebook: Notebook, patterns: Sequence[str] = ()) -> list[Unsupported]:
    """The lesson files whose lessons `all_lessons` cannot give."""
    notes = (notebook.read(path) for path in notebook.all_paths if role_of(path, patterns))
    return [note for note in notes if isinstance(note, Unsupported)]


def front_matter_meta(text: str) -> LessonMeta:
    """What an ordinary note's front matter says of its date, confidence and status."""
    values = front_matter_values(text)
    confidence, status = values.get("confidence", ""), values.get("status", "")
    return LessonMeta(
        date_or_none(values.get("date", "")), parse_confidence(confidence), parse_status(status)
    )


def _distinct(lessons: Iterable[Lesson]) -> list[Lesson]:
    found: dict[str, Lesson] = {}
    twins: Counter[str] = Counter()
    for lesson in lessons:
        if lesson.id in found:
            twins[lesson.id] += 1
            lesson = lesson._replace(id=free_id(lesson.id, found, twins[lesson.id]))
        found[lesson.id] = lesson
    return list(found.values())

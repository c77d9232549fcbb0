"""A change to a lesson as a file of its own, and what lessons say once such changes are applied.

Git merges files that two branches add, and not two edits to one lesson. So in a team no command edits a
lesson: it adds a change to `LEARNED.d/`, until `lesson fold` writes them in.
"""

import datetime
import re
from collections.abc import Callable, Collection, Iterable, Sequence
from typing import Any, NamedTuple, Protocol

from skillmem.lessons.arrangements import is_made_of_parts, rearranged_values
from skillmem.lessons.confirmations import promoted
from skillmem.lessons.files import is_pending
from skillmem.lessons.links import from_pending, to_pending
from skillmem.lessons.model import (
    REPLACED_BY,
    Lesson,
    LessonChange,
    Verb,
    as_item,
    as_text,
    change_key,
    globs_in,
    id_of,
    place_of,
    replacements,
)
from skillmem.lessons.values import date_or_none, parse_confidence
from skillmem.notebook.note import Note
from skillmem.notebook.status import parse_status
from skillmem.text.lines import BOM, NEWLINE

_FIELDS: dict[Verb, tuple[str, ...]] = {
    "set": ("title", "date", "context", "conclusion", "evidence", "confidence", "paths"),
    "confirm": ("conclusion", "evidence"),
    "retire": ("status",),
}
_READERS: dict[str, Callable[[str], object]] = {
    "date": date_or_none,
    "confidence": parse_confidence,
    "paths": globs_in,
}
_FIELD = re.compile(r"^- (\w+):(.*(?:\n(?:  .*)?$)*)", re.MULTILINE)
_RECORD = re.compile(
    r"^<!-- skillmem change, format 1: (set|confirm|retire) (\w{7}) on (\S+), place (\w+), was (\w+)"
    r"(?:, after ([\w ]+))? -->",
    re.MULTILINE,
)


def change_text(lesson: Lesson, change: LessonChange) -> str:
    """Values are indented and not escaped, so that each reads back exactly."""
    fields = "".join(
        as_item(f"{name.capitalize()}: {as_text(value)}").rstrip() + "\n"
        for name, value in change.values.items()
    )
    after = " ".join(sorted(change.after))
    record = (
        f"{change.verb} {lesson.id} on {datetime.date.today()}, place {place_of(lesson)}, "
        f"was {_replaced(lesson, change)}{after and ', after '}{after}"
    )
    heading = f"# {change.verb.capitalize()} lesson {lesson.id}: {lesson.title}"
    return f"{heading}\n\n{fields}\n<!-- skillmem change, format 1: {record} -->\n"


def read_change(note: Note) -> LessonChange | None:
    """None for a file that is damaged, or of a later format."""
    text = "\n".join(map(str.rstrip, NEWLINE.split(note.text.removeprefix(BOM))))
    record = _RECORD.search(text)
    if record is None:
        return None
    verb = next(verb for verb in _FIELDS if verb == record[1])
    written = {name.lower(): value.replace("\n  ", "\n").strip() for name, value in _FIELD.findall(text)}
    values = {name: _READERS.get(name, str)(value) for name, value in written.items()}
    if not (
        values.keys() <= set(_FIELDS[verb]) and values.keys() >= set(_FIELDS[verb] if verb != "set" else ())
    ):
        return None
    if None in values.values() or (verb == "retire" and parse_status(written["status"]) == "active"):
        return None
    after = frozenset((record[6] or "").split())
    return LessonChange(verb, values, record[2], record[3], record[4], record[5], after, note.path)


def _replaced(lesson: Lesson, change: LessonChange) -> str:
    """Confidence is left out, since every confirmation moves it."""
    return id_of(*(getattr(lesson, name) for name in sorted(change.values) if name != "confidence"))


class Editor(Protocol):
    lesson: Lesson

    def set(self, name: str, value: object) -> None: ...
    def extend(self, name: str, addition: str) -> None: ...


class ValueEditor:
    """Changes what a lesson says, as `write.Splice` changes its text."""

    def __init__(self, lesson: Lesson) -> None:
        self.lesson = lesson

    def set(self, name: str, value: Any) -> None:
        lesson = self.lesson
        if name == "conclusion" and lesson.shape != "section" and lesson.title in (lesson.conclusion or ""):
            lesson = lesson._replace(
                title=value.partition("\n")[0]
            )  # It was only the old text's first words.
        self.lesson = lesson._replace(**{name: value})

    def extend(self, name: str, addition: str) -> None:
        old = getattr(self.lesson, name)
        self.set(name, f"{old}\n{as_item(addition)}" if old else addition)


def has_evidence(lesson: Lesson, line: str) -> bool:
    known = (" ".join(part.lstrip("- ").split()) for part in (lesson.evidence or "").split("\n- "))
    return " ".join(line.split()) in known


def apply_change(change: LessonChange, editor: Editor) -> None:
    """Set or confirm. Where a retirement goes is the caller's matter."""
    values = dict(change.values)
    if change.path and not is_pending(editor.lesson.path):
        values |= {name: from_pending(value) for name, value in values.items() if isinstance(value, str)}
    if change.verb == "set":
        for name, value in values.items():
            editor.set(name, value)
    elif change.verb == "confirm" and not has_evidence(editor.lesson, values["evidence"]):
        editor.extend("evidence", values["evidence"])
        editor.set("confidence", promoted(editor.lesson.confidence))


class UnappliedChange(NamedTuple):
    """A change that is not applied, and whose file stays until someone deletes it."""

    path: str
    reason: str


def unmatched(lessons: Sequence[Lesson], notes: Iterable[Note]) -> frozenset[str]:
    """The ids and places that the change files name, if any of those ids is none of these lessons'."""
    changes, ids = list(filter(None, map(read_change, notes))), {lesson.id for lesson in lessons}
    if all(change.lesson in ids for change in changes):
        return frozenset()
    return frozenset(key for change in changes for key in (change.lesson, change.place))


def with_changes(
    lessons: Sequence[Lesson], notes: Iterable[Note]
) -> tuple[list[Lesson], list[UnappliedChange]]:
    """The lessons as the change files leave them. Every clone comes to the same, in any order of merges."""
    read = {note.path: read_change(note) for note in notes}
    unapplied = [
        UnappliedChange(path, "It is damaged, or a newer skillmem wrote it")
        for path in read
        if not read[path]
    ]
    # Each comes after those that its author had, which are more than any of those had.
    keys = set(map(change_key, (*read, *(name for lesson in lessons for name in lesson.folded))))
    changes = sorted(
        filter(None, read.values()), key=lambda one: (len(one.after & keys), one.verb != "set", one.path)
    )
    ids, places = {one.id for one in lessons}, {place_of(one): one.id for one in lessons}
    renamed = {
        one.lesson: places[one.place] for one in changes if one.lesson not in ids and one.place in places
    }
    grouped: dict[str, list[LessonChange]] = {}
    for change in changes:
        grouped.setdefault(renamed.get(change.lesson, change.lesson), []).append(change)
    active = {one.id for one in lessons if one.status == "active"}
    active -= {change.lesson for change in changes if change.verb == "retire"}
    result = []
    for lesson in lessons:
        editor, applied, own = ValueEditor(lesson), list[LessonChange](), grouped.pop(lesson.id, [])
        # A merge after a squash or a cherry-pick brings back the files that a fold has written in.
        returned = [change.path for change in own if change.name in lesson.folded]
        own = [change for change in own if change.path not in returned]
        for at, written in enumerate(own):
            change = _as_read_today(written, editor.lesson, applied)
            later = [other for other in own[at + 1 :] if change.key not in other.after]
            if reason := _clash(change, editor.lesson, applied, later, active):
                unapplied.append(UnappliedChange(change.path, f"Lesson {lesson.id} {reason}"))
                continue
            applied.append(change)
            apply_change(change, editor)
            if change.verb == "retire" and editor.lesson.status == "active":
                editor.set("status", parse_status(change.values["status"]))
        paths = (*returned, *(change.path for change in applied))
        result.append(editor.lesson._replace(changed_by=paths, changes=tuple(applied)))
    unapplied += (
        UnappliedChange(one.path, f"There is no lesson {one.lesson}")
        for rest in grouped.values()
        for one in rest
    )
    return result, sorted(unapplied)


def _as_read_today(change: LessonChange, lesson: Lesson, applied: list[LessonChange]) -> LessonChange:
    """A `set` of an earlier release, which may have put the lesson's parts into other fields."""
    if change.verb != "set" or _replaced(lesson, change) == change.was:
        return change
    settled = {name for one in applied if one.verb == "set" for name in one.values}
    values = rearranged_values(
        lesson, change.values, settled, lambda old: _replaced(old, change) == change.was
    )
    if values is None:
        return change
    if not is_pending(lesson.path):
        values = {
            name: to_pending(value) if name not in change.values else value for name, value in values.items()
        }
    change = change._replace(values=values)
    return change._replace(was=_replaced(lesson, change))


def _clash(
    change: LessonChange,
    lesson: Lesson,
    applied: list[LessonChange],
    later: list[LessonChange],
    active: Collection[str],
) -> str:
    """Why a change cannot be applied. `later` are those to come whose authors did not know of it."""
    values = change.values
    if change.verb == "retire":
        statuses = "\n".join(one.values.get("status", "") for one in applied)
        earlier = {*replacements(lesson), *REPLACED_BY.findall(statuses)}.intersection(active)
        own = set(REPLACED_BY.findall(values["status"])).intersection(active) - earlier
        return f"was superseded by both {min(earlier)} and {min(own)}" if earlier and own else ""
    if change.verb == "confirm":
        if has_evidence(lesson, values["evidence"]):
            return ""
        is_as_written = all("conclusion" not in one.values for one in applied if one.verb == "set")
        is_same = is_as_written and is_made_of_parts(values["conclusion"], lesson, change.lesson == lesson.id)
        said = [
            None if is_same else lesson.conclusion,
            *(one.values.get("conclusion") for one in later if one.verb == "set"),
        ]
        if others := [one for one in said if one and one != values["conclusion"]]:
            from skillmem.lessons.compare import is_same_advice

            if not all(is_same_advice(values["conclusion"], one) for one in others):
                return "has another conclusion than the one that this confirms"
        return ""
    if all(id_of(getattr(lesson, name)) == id_of(value) for name, value in values.items()):
        return ""
    if lesson.status != "active" or any(one.verb == "retire" for one in later):
        return "was retired by someone who had not seen this change"
    rated = {one.values.get("confidence") for one in applied if one.key not in change.after} - {None}
    if _replaced(lesson, change) != change.was or ("confidence" in values and rated - {values["confidence"]}):
        return "was changed in another way meanwhile"
    return ""

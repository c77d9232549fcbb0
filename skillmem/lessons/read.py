"""A note to its lessons."""

import datetime
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from skillmem.lessons.blocks import read_lines, unescape
from skillmem.lessons.entries import Entry
from skillmem.lessons.fields import field_named
from skillmem.lessons.files import home_of, role_of
from skillmem.lessons.infer import field_value, infer_fields
from skillmem.lessons.model import (
    GLOB,
    TEXT_FIELDS,
    Confidence,
    Field,
    Lesson,
    Status,
    free_id,
    globs_in,
    id_of,
    pinned,
)
from skillmem.lessons.outline import read_outline
from skillmem.lessons.sections import Inherited, find_entries
from skillmem.lessons.titles import is_aside, is_placeholder, is_starter
from skillmem.lessons.values import date_or_none, lists_choices, parse_confidence, parse_status
from skillmem.markdown.frontmatter import find_front_matter, front_matter_fields
from skillmem.notebook.note import Note, Unsupported
from skillmem.notebook.notebook import Notebook
from skillmem.text.lines import BOM


class LessonMeta(NamedTuple):
    date: datetime.date | None
    confidence: Confidence | None
    status: Status


@lru_cache(maxsize=256)
def read_lessons(note: Note) -> tuple[Lesson, ...]:
    """The lessons of a lesson file or an archive, in order. They do not overlap, and their ids differ."""
    found = find_entries(read_outline(read_lines(note.text)))
    lessons = [lesson for entry, inherited in found if (lesson := _lesson(note, entry, inherited))]
    if note.path.lower().endswith(".retired.md"):
        lessons = [one._replace(status="retired") if one.status == "active" else one for one in lessons]
    return tuple(_distinct(lessons))


def all_lessons(notebook: Notebook, patterns: Sequence[str] = ()) -> list[Lesson]:
    """Every lesson of a notebook, archived ones included, by path and line, with ids that differ."""
    return lessons_and_misfits(notebook, patterns)[0]


def lessons_and_misfits(
    notebook: Notebook, patterns: Sequence[str]
) -> tuple[list[Lesson], list[tuple[str, str]]]:
    """`all_lessons`, and the path of each change file that is not applied, with the reason."""
    roles = {
        path: role for path in notebook.all_paths if (role := role_of(path, patterns)) not in (None, "runs")
    }
    # Of twins the first keeps the id: an archived lesson when the same words are learned again, and one in
    # `LEARNED.md` before one in `LEARNED.d/`, as they will stand once folded.
    order = sorted(
        roles, key=lambda path: (roles[path] != "archive", home_of(path), path != home_of(path), path)
    )
    notes = [note for note in map(notebook.read, order) if isinstance(note, Note)]
    lessons = _distinct(one for note in notes if roles[note.path] != "change" for one in read_lessons(note))
    lessons.sort(key=lambda one: (home_of(one.path), one.path != home_of(one.path), one.path, one.line))
    if changes := [note for note in notes if roles[note.path] == "change"]:
        from skillmem.lessons.changes import with_changes

        lessons, misfits = with_changes(lessons, changes)
        return lessons, list(misfits)
    return lessons, []


def unreadable_files(notebook: Notebook, patterns: Sequence[str] = ()) -> list[Unsupported]:
    """The lesson files whose lessons `all_lessons` cannot give."""
    notes = (notebook.read(path) for path in notebook.all_paths if role_of(path, patterns))
    return [note for note in notes if isinstance(note, Unsupported)]


def front_matter_meta(text: str) -> LessonMeta:
    """What an ordinary note's front matter says of its date, confidence and status."""
    values = _front_matter(text)
    confidence, status = values.get("confidence", ""), values.get("status", "")
    return LessonMeta(
        date_or_none(values.get("date", "")), parse_confidence(confidence), parse_status(status)
    )


def _front_matter(text: str) -> dict[str, str]:
    fields = front_matter_fields(text)
    nested = fields.get("metadata")
    pairs = [*fields.items(), *(nested.items() if isinstance(nested, dict) else ())]
    return {field_named(key) or key: value for key, value in reversed(pairs) if isinstance(value, str)}


def _distinct(lessons: Iterable[Lesson]) -> list[Lesson]:
    found: dict[str, Lesson] = {}
    twins: Counter[str] = Counter()
    for lesson in lessons:
        if lesson.id in found:
            twins[lesson.id] += 1
            lesson = lesson._replace(id=free_id(lesson.id, found, twins[lesson.id]))
        found[lesson.id] = lesson
    return list(found.values())


def _lesson(note: Note, entry: Entry, inherited: Inherited) -> Lesson | None:
    if not entry.lines:
        return None
    fields, title = _fields_for_id(entry.fields), entry.title
    start, line = entry.lines[0].start, entry.lines[0].number
    if entry.shape == "section" and entry.lines[0].kind != "heading" and find_front_matter(note.text):
        values = _front_matter(note.text)  # The whole note is one lesson.
        title, start, line = values.get("title") or values.get("name", ""), note.text.startswith(BOM), 1
        inherited = tuple(Field(name, value, 0, 0) for name, value in values.items())
    remarks = _status_remarks(entry.fields)
    written: dict[str, list[str]] = {}
    for field in fields:
        if field.value and field not in remarks:
            written.setdefault(field.name, []).append(field.value)
    if _is_template(title, written, fields):
        return None
    for field in inherited:
        written.setdefault(field.name, [field.value])
    context, conclusion, evidence = ("\n".join(written.get(name, ())) or None for name in TEXT_FIELDS)
    first = {name: values[0] for name, values in written.items()}
    title = (
        unescape(title) or (first.get("title") or conclusion or context or evidence or "").partition("\n")[0]
    )
    date = date_or_none(first["date"]) if "date" in first else None
    is_struck = title.startswith("~~") and title.endswith("~~")
    lesson_id = id_of(title, date, context, conclusion)
    title = entry.shown_title or title
    named = [field._replace(name="paths") if _lists_globs(field) else field for field in entry.fields]
    named = [field._replace(name="unknown") if field in remarks else field for field in named]
    fields = infer_fields(named, title, note.text)
    if fields != named or len(written.get("conclusion", ())) > 1:
        context, conclusion, evidence = (field_value(fields, name) for name in TEXT_FIELDS)
    if fields and fields[0].name == "date" and fields[0].inferred:
        date = date_or_none(fields[0].value)
    comments = "".join(line.comment for line in entry.lines)
    return Lesson(
        id=(comments and pinned(comments)) or lesson_id,
        path=note.path,
        line=line,
        title=title,
        date=date,
        confidence=parse_confidence(first["confidence"]) if "confidence" in first else None,
        context=context,
        conclusion=conclusion,
        evidence=evidence,
        status=parse_status(first["status"]) if "status" in first else "retired" if is_struck else "active",
        start=int(start),
        end=entry.lines[-1].end,
        shape=entry.shape,
        fields=tuple(fields),
        paths=tuple(glob for field in fields if field.name == "paths" for glob in globs_in(field.value)),
    )


def _status_remarks(fields: list[Field]) -> list[Field]:
    """Each `Status: Open. Pin the older driver.` that ends a story with no labelled conclusion."""
    remarks = [
        field
        for field in fields[1:]
        if field.name == "status"
        and re.search(r"[.!]\s+\S|[。！]\s*\w", field.value)
        and parse_status(field.value) == "active"
    ]
    return [] if remarks and any(field.name == "conclusion" for field in fields) else remarks


def _lists_globs(field: Field) -> bool:
    """Whether this is `Paths:` with globs, and not with a sentence about paths."""
    if field.name != "unknown" or field.label.strip("*_:： ").lower() not in ("paths", "路径"):
        return False
    return all(
        quoted or bare == "-" or re.search(r"[*/]|\.\w", bare) for quoted, bare in GLOB.findall(field.value)
    )


def _fields_for_id(written: list[Field]) -> list[Field]:
    """The fields as an id is made from them. Users keep ids, so this must not follow `infer_fields`.

    Where nothing is labelled as the conclusion, the unlabelled text is; failing that, any prose.
    """
    fields: list[Field] = []
    for field in written:
        if field.name == "lead":
            above = fields[-1].name if fields and fields[-1].name in TEXT_FIELDS else "body"
            field = Field(above, field.label + field.value, field.start, field.end)
        fields.append(field)
    names = {field.name for field in fields if field.value}
    if "conclusion" in names:
        return fields
    labelled = any(field.name in TEXT_FIELDS for field in fields)
    stand_in = "body" if labelled or "body" in names else "unknown"
    return [field._replace(name="conclusion") if field.name == stand_in else field for field in fields]


def _is_template(title: str, written: dict[str, list[str]], fields: list[Field]) -> bool:
    """A starter, a placeholder or a nothing-new line."""
    texts = [value for name in TEXT_FIELDS for value in written.get(name, ())]
    date = written.get("date", [""])[0]
    if date_or_none(date) and len(texts) > 1 and not is_placeholder(texts[0]):
        return False
    if is_starter(title) or is_starter(written.get("conclusion", [""])[0][:12]):
        return True
    if is_starter(date) and (not title or lists_choices(written.get("confidence", [""])[0])):
        return True
    if texts and ("conclusion" in written or not date_or_none(date)):
        return is_placeholder(texts[0]) and all(is_placeholder(text) or is_aside(text) for text in texts)
    is_blank = any(field.name in TEXT_FIELDS for field in fields) and not date_or_none(date)
    return is_blank or (not texts and is_placeholder(title))

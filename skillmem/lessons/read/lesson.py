"""Make a lesson, with its id, from a stretch of a file."""

import re
from collections.abc import Callable

from skillmem.lessons.model import GLOB, TEXT_FIELDS, Field, Lesson, folded_in, globs_in, id_of, pinned
from skillmem.lessons.read.blocks import escape, unescape
from skillmem.lessons.read.entries import Entry
from skillmem.lessons.read.fields import field_named
from skillmem.lessons.read.infer import field_value, infer_fields
from skillmem.lessons.read.titles import is_aside, is_placeholder, is_starter
from skillmem.lessons.values import date_or_none, lists_choices, parse_confidence
from skillmem.markdown.frontmatter import find_front_matter, front_matter_fields, valid_fields
from skillmem.notebook.note import Note
from skillmem.notebook.status import parse_status
from skillmem.text.lines import BOM

_Reader = Callable[[str], dict[str, object]]


def front_matter_values(text: str, read: _Reader = front_matter_fields) -> dict[str, str]:
    fields = read(text)
    nested = fields.get("metadata")
    pairs = [*fields.items(), *(nested.items() if isinstance(nested, dict) else ())]
    return {field_named(key) or key: value for key, value in reversed(pairs) if isinstance(value, str)}


def lesson_of(note: Note, entry: Entry, read: _Reader = front_matter_fields) -> Lesson | None:
    """None for a template or a placeholder."""
    if not entry.lines:
        return None
    if note.path.lower().endswith(".retired.md"):
        entry = _with_archived_headings(entry)
    fields, title, inherited = _fields_for_id(entry.fields), entry.title, entry.inherited
    start, line = entry.lines[0].start, entry.lines[0].number
    strictly_read = None
    if entry.shape == "section" and entry.lines[0].kind != "heading" and find_front_matter(note.text):
        values = front_matter_values(note.text, read)  # The whole note is one lesson.
        if values and not valid_fields(note.text):  # Users keep ids, which only valid YAML goes into.
            strictly_read = lesson_of(note, entry, valid_fields)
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
    lesson_id = strictly_read.id if strictly_read else id_of(title, date, context, conclusion)
    title = entry.shown_title or title or next((field.value for field in fields if field.value), "")
    named = [field._replace(name="paths") if _lists_globs(field) else field for field in entry.fields]
    named = [field._replace(name="unknown") if field in remarks else field for field in named]
    fields = infer_fields(named, title, note.text)
    if fields != named or len(written.get("conclusion", ())) > 1:
        context, conclusion, evidence = (field_value(fields, name) for name in TEXT_FIELDS)
    if fields and fields[0].name == "date" and fields[0].inferred:
        date = date_or_none(fields[0].value)
    comments = "".join(line.comment for line in entry.lines)
    pinned_id = pinned(comments) if comments else None
    return Lesson(
        id=pinned_id or lesson_id,
        pinned_id=pinned_id,
        text_id=lesson_id,
        folded=folded_in(comments) if pinned_id else frozenset(),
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
        headings=tuple(map(unescape, entry.headings)),
    )


def _with_archived_headings(entry: Entry) -> Entry:
    """An archive has the headings that stood above a lesson as a field."""
    for field in entry.fields:
        if field.label.strip() == "Headings:":
            fields = [other for other in entry.fields if other is not field]
            return entry._replace(fields=fields, headings=tuple(map(escape, field.value.split(" > "))))
    return entry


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


def _fields_for_id(fields: list[Field]) -> list[Field]:
    """The fields as an id is made from them. Users keep ids, so this must not follow `infer_fields`.

    Where nothing is labelled as the conclusion, the unlabelled text is; failing that, any prose.
    """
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

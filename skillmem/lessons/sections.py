"""Decide which headings are lessons, which are parts of one, and which are groups."""

from collections import Counter
from collections.abc import Iterator
from itertools import dropwhile, takewhile

from skillmem.lessons.blocks import Line, trimmed
from skillmem.lessons.entries import Entry, has_own_title, lesson_columns, read_entries
from skillmem.lessons.fields import label_of, read_fields
from skillmem.lessons.model import FIELDS, TEXT_FIELDS, Field
from skillmem.lessons.outline import BOLD_LEVEL, Section
from skillmem.lessons.titles import has_id, read_title, starts_with_date, stated_confidence
from skillmem.lessons.wording import describes_file, is_group, is_legend, is_sentence, is_topic


def parts_of(section: Section) -> list[Section]:
    """The subsections, up to the first that is a lesson or a group in its own right."""
    children = section.children
    if not children or not _may_be_part(children[0]):
        return []
    counts = Counter(name for each in (section, *children) for name in each.names)
    has_fields = has_id(section.title.text) or any(
        child.field_name in TEXT_FIELDS and _may_be_part(child) for child in children
    )

    def is_part(child: Section) -> bool:
        if not _may_be_part(child):
            return False
        if child.field_name is not None:
            return True
        if has_fields:
            return not {"context", "conclusion"} <= child.names
        if section.names.intersection(TEXT_FIELDS):
            return all(counts[name] == 1 for name in child.names)
        # Bold text in the prose of a lesson is emphasis.
        return child.level == BOLD_LEVEL and not child.names and section.is_titled

    return list(takewhile(is_part, children))


def _may_be_part(section: Section) -> bool:
    """False for a section that is complete in itself, whatever its heading says."""
    if section.field_name is None:
        is_marked = section.title.is_dated or has_id(section.title.text) or "date" in section.names
        return not is_marked and all(
            child.field_name not in TEXT_FIELDS and _may_be_part(child) for child in section.children
        )
    if {"date", "conclusion"} <= section.names:
        return False
    if section.has_value:  # `Issue: the cache is stale` above a Fix is a title.
        return not section.names and not section.children
    return not any(len(child.names) > 1 or child.is_dated for child in section.children)


Inherited = tuple[Field, ...]
"""The date and confidence of the enclosing headings, nearest first."""


def find_entries(section: Section, inherited: Inherited = ()) -> Iterator[tuple[Entry, Inherited]]:
    children, parts = section.children, parts_of(section)
    if is_legend(section.title.text) and not section.is_dated:
        children = list(dropwhile(lambda child: not child.is_dated, children))
    elif _is_lesson(section, parts):
        below = [*section.body, *(line for part in parts for line in part.lines())]
        lines = trimmed([*([section.heading] if section.heading else []), *below])
        fields = _fields(section, below)
        yield Entry("section", lines, section.title.text, [*fields, *section.title.fields]), inherited
        children = children[len(parts) :]
    else:
        inherited = (*_handed_down(section), *inherited)
        prose = section.title.is_dated and not children
        for entry in read_entries(section.body, prose=prose, preamble=section.level <= 1):
            yield entry, inherited
    for child in children:
        yield from find_entries(child, inherited)


def _fields(section: Section, below: list[Line]) -> list[Field]:
    """A first line that is nothing but a date dates the lesson."""
    first = next((line for line in below if not line.is_blank), None)
    if first and first.kind == "text" and starts_with_date(first.content):
        stated = read_title(first.content, first.start + first.column, heading=False)
        if not stated.text:
            return [*stated.fields, *read_fields([line for line in below if line is not first])]
    return section.fields if len(below) == len(section.body) else read_fields(below)


def _handed_down(group: Section) -> list[Field]:
    # The date in `# Lessons (updated 2026-03-14)` is the file's.
    fields = [] if group.level == 1 and group.title.text else list(group.title.fields)
    if stated := stated_confidence(group.title.text):
        fields.append(Field("confidence", stated, 0, 0))
    if group.level > 1 and group.names and group.names.isdisjoint(TEXT_FIELDS):
        own = read_fields([line for line in group.body if not line.nested])
        fields += [field for field in own if field.name in ("date", "confidence")]
    return fields


def _is_lesson(section: Section, parts: list[Section]) -> bool:
    own = [name for name, _ in section.labels]
    if section.level > 1 and own[:1] == ["date"] and own.count("date") == 1 and "conclusion" in own:
        return True  # The schema, under any title.
    headed = [part.field_name for part in parts if part.field_name in FIELDS]
    if len(headed) > 1 and len(set(headed)) == 1 and all(part.has_value for part in parts):
        return False  # `Lesson: one`, `Lesson: two`.
    names = {*own, *filter(None, headed)}
    if section.level <= 1 and not section.is_titled:
        return {"context", "conclusion"} <= names and _is_whole_note(section, parts)
    concludes = "conclusion" in (names if section.is_titled else own)
    if len(parts) < len(section.children) and not concludes:
        return False
    top = [line for line in section.body if not line.is_blank and not line.nested and line.kind != "rule"]
    if (header := next((line for line in top if line.kind == "row"), None)) and lesson_columns(header):
        return concludes and top[0].kind != "row"
    if not section.is_titled and _names_a_group(section):
        if top and starts_with_date(top[0].content):
            return False
        is_one = len(names) > 1 or (
            bool(names.intersection(TEXT_FIELDS)) and bool(top) and _is_labelled(top[0])
        )
        return is_one and not _starts_over(section)
    items = [line for line in top if line.kind == "item" and not _is_labelled(line)]
    if names:
        says_more = bool(names.intersection(TEXT_FIELDS)) or not items
        return section.is_titled or (says_more and not _starts_over(section))
    return _is_unlabelled_lesson(section, top, items)


def _is_whole_note(section: Section, parts: list[Section]) -> bool:
    if _starts_over(section) or any(describes_file(line.content) for line in section.body):
        return False
    if section.level == 1:
        return len(parts) == len(section.children) and not is_group(section.title.text)
    first = next((line for line in section.body if line.kind == "item" or _is_labelled(line)), None)
    return first is None or _is_labelled(first)


def _is_unlabelled_lesson(section: Section, top: list[Line], items: list[Line]) -> bool:
    title = section.title.text
    if has_id(title) or section.has_value:
        return True
    has_unknown_labels = section.is_titled and bool(top) and label_of(top[0]) is not None
    if top and top[0].kind == "text" and (has_unknown_labels or not all(map(has_own_title, top))):
        is_topic_with_intro = len(items) > 1 or any(map(has_own_title, items)) or stated_confidence(title)
        return section.is_titled or not is_topic_with_intro
    if len(top) > 1 and all(map(has_own_title, top)):
        return False
    return section.is_titled and (section.title.is_dated or len(top) == 1 or is_sentence(title))


def _names_a_group(section: Section) -> bool:
    is_label = section.field_name is not None and not section.has_value
    return is_label or is_group(section.title.text) or is_topic(section.title.text)


def _starts_over(section: Section) -> bool:
    """Whether the labels repeat, as they do where several lessons share a heading."""
    counts = Counter(words for name, words in section.labels if name != "evidence")
    return sum(count > 1 for count in counts.values()) >= min(len(counts), 2) > 0


def _is_labelled(line: Line) -> bool:
    label = label_of(line)
    return label is not None and label.name != "unknown"

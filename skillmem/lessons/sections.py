"""Decide which sections are lessons, parts of a lesson, or groups."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import dropwhile, takewhile

from skillmem.lessons.blocks import Line, trimmed
from skillmem.lessons.entries import Entry, has_own_title, is_numbered, lesson_columns, read_entries
from skillmem.lessons.fields import field_hinted, label_of, read_fields
from skillmem.lessons.model import FIELDS, TEXT_FIELDS, Field
from skillmem.lessons.outline import BOLD_LEVEL, Section, names_a_group, starts_over
from skillmem.lessons.titles import (
    describes_file,
    has_id,
    is_aside,
    is_group,
    is_introduction,
    is_legend,
    is_sentence,
    is_statement,
    names_collection,
    read_title,
    starts_with_date,
    stated_confidence,
)
from skillmem.lessons.values import DATE

_CONTEXT_COGNATE = re.compile(r"(?:[ck]onte[xks]|probl[eè]m|situa|контекст|проблем|ситуац)\w*")


def parts_of(section: Section) -> list[Section]:
    """The subsections, up to the first that is a lesson or a group in its own right."""
    children = section.children
    if not children or not _may_be_part(children[0]):
        return []
    counts = Counter(name for each in (section, *children) for name in each.names)
    has_fields = has_id(section.title.text) or any(
        child.field_name in TEXT_FIELDS and _may_be_part(child) for child in children
    )
    is_post_mortem = any(child.title.text.lower() == "root causes" for child in children) and section.is_dated
    has_fields = has_fields or is_post_mortem or _has_unknown_headings(section)

    def is_part(child: Section) -> bool:
        if not _may_be_part(child):
            return False
        if child.field_name is not None:
            return True
        if has_fields:
            return not {"context", "conclusion"} <= child.names
        if section.names.intersection(TEXT_FIELDS):
            is_detail = child.level == BOLD_LEVEL and section.is_titled and "conclusion" not in section.names
            return is_detail or all(counts[name] == 1 for name in child.names)
        # Bold text in the prose of a lesson is emphasis.
        is_emphasis = not child.names or is_introduction(child.title.text)
        return child.level == BOLD_LEVEL and is_emphasis and section.is_titled

    return list(takewhile(is_part, children))


def _has_unknown_headings(section: Section) -> bool:
    """Whether the subheadings are unknown labels: `The real fix`, or any that each lesson repeats."""
    added = {"evidence", "confidence"}  # What `lesson confirm` writes must not change the reading.
    if section.level <= 1 or names_a_group(section) or any(each.names - added for each in section.children):
        return False
    first = section.children[0]
    lines = (line for line in (*section.body, *first.body) if line.text and line.kind != "rule")
    opening = next((line for line in lines if line.kind != "item" or not _is_labelled(line)), None)
    if opening is None or opening.kind != "text" or has_own_title(opening):
        return False
    labels = [child for child in section.children if not is_statement(child.title.text) or child.recurs]
    unknown = (child for child in labels if is_group(child.title.text) or not field_hinted(child.title.text))
    if len(labels) < len(section.children) - 1 or any(map(names_a_group, unknown)):
        return False
    hints = [field_hinted(child.title.text) for child in labels]
    is_short = section.title.is_dated and len(labels) == len(section.children) <= 3
    return hints.count("conclusion") == 1 or any(child.recurs for child in labels) or is_short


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
    elif _is_lesson(section, parts) or _is_one_list(section):
        below = [*section.body, *(line for part in parts for line in part.lines())]
        lines = trimmed([*([section.heading] if section.heading else []), *below])
        fields = _fields(section, below)
        yield Entry("section", lines, section.title.text, [*fields, *section.title.fields]), inherited
        children = children[len(parts) :]
    else:
        inherited = (*_handed_down(section), *inherited)
        body = [] if section.is_checklist else section.body
        prose = section.title.is_dated and not children
        for entry in read_entries(body, prose=prose, preamble=section.level <= 1):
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
    names.update(name for part in parts if is_introduction(part.title.text) for name in part.names)
    if section.level <= 1 and not section.is_titled:
        return {"context", "conclusion"} <= names and _is_whole_note(section, parts)
    concludes = "conclusion" in (names if section.is_titled else own)
    if len(parts) < len(section.children) and not concludes:
        return False
    top = [line for line in section.body if not line.is_blank and not line.nested and line.kind != "rule"]
    if (header := next((line for line in top if line.kind == "row"), None)) and lesson_columns(header):
        return concludes and top[0].kind != "row"
    if not section.is_titled and names_a_group(section):
        if top and starts_with_date(top[0].content):
            return False
        is_one = len(names) > 1 or (
            bool(names.intersection(TEXT_FIELDS)) and bool(top) and _is_labelled(top[0])
        )
        is_one = is_one or (section.shares_labels and not is_group(section.title.text) and not section.recurs)
        return is_one and not starts_over(section)
    items = [line for line in top if line.kind == "item" and not _is_labelled(line)]
    if names:
        says_more = bool(names.intersection(TEXT_FIELDS)) or not items
        return section.is_titled or (says_more and not starts_over(section))
    return _is_unlabelled_lesson(section, top, items)


def _is_one_list(section: Section) -> bool:
    """Whether a list is one lesson with its heading: in a procedure, in a report, or as its siblings are."""
    parent, items, title = section.parent, section.items, section.title.text
    first = next((line for line in section.body if not line.is_blank and line.kind != "rule"), None)
    if not parent or section.level == 1 or not first or section.children:
        return False
    has_prose = first.kind != "item"
    if not section.has_own_name:  # `10. The takeaway`, after nine lessons.
        is_essay = first.kind == "text" and (not items or section.lists_fragments) and not section.names
        return is_essay and _is_in_series(section) and _holds_lessons(parent)
    if not items:
        if first.kind == "code":
            return section.is_subtopic and not any(map(has_own_title, section.body))
        is_table = first.kind == "row" and not lesson_columns(first)
        return is_table and section.is_titled and _holds_lessons(parent)
    if starts_over(section) or stated_confidence(title) or section.is_checklist:
        return False
    if any(starts_with_date(item.content) for item in items):
        return False
    is_procedure = all(is_numbered(item) and not has_own_title(item) for item in items)
    if section.lists_fragments and is_procedure:
        return True
    has_fields = (label := label_of(first)) is not None and section.uses[label.words] > 2
    if (
        section.is_titled
        and (has_fields or not all(map(has_own_title, items)))
        and _peers_are_lessons(section)
    ):
        return True
    if (section.lists_fragments or has_prose or _is_in_series(section)) and _holds_lessons(parent):
        return True
    is_titled_list = not section.lists_fragments and has_own_title(items[0])
    return not is_titled_list and section.is_subtopic and section.is_report


def _is_in_series(section: Section) -> bool:
    return bool(re.match(r"\d+[.)、]", section.title.text))


def _holds_lessons(group: Section) -> bool:
    """Whether most subsections are one lesson each, or one of a numbered series is labelled as such."""
    if group.holds_lessons is None:
        # Dated ones have no say, or each `learn` could change how older text is read.
        named = [(each, parts_of(each)) for each in group.children if each.has_own_name]
        votes = [(each, _is_lesson(each, parts)) for each, parts in named if len(parts) == len(each.children)]
        lessons = [each for each, is_lesson in votes if is_lesson]
        is_series = any(_is_in_series(each) and "conclusion" in each.names for each in lessons)
        group.holds_lessons = is_series or 2 * len(lessons) > len(votes)
    return group.holds_lessons


def _peers_are_lessons(section: Section) -> bool:
    """Whether most headings of its level, anywhere in the file, are statements over one lesson each."""
    root = section
    while root.parent:
        root = root.parent
    if section.level not in root.lesson_levels:
        peers = [each for each in root.walk() if each.level == section.level and not each.is_dated]
        count = sum(each.is_titled and _is_lesson(each, parts_of(each)) for each in peers)
        root.lesson_levels[section.level] = 2 * count > len(peers)
    return root.lesson_levels[section.level]


def _is_whole_note(section: Section, parts: list[Section]) -> bool:
    if starts_over(section) or any(describes_file(line.content) for line in section.body):
        return False
    if section.level == 1:
        return len(parts) == len(section.children) and not is_group(section.title.text)
    first = next((line for line in section.body if line.kind == "item" or _is_labelled(line)), None)
    return first is None or _is_labelled(first)


def _is_unlabelled_lesson(section: Section, top: list[Line], items: list[Line]) -> bool:
    title = section.title.text
    if has_id(title) or section.has_value:
        return True
    if section.is_checklist:
        return is_sentence(title)
    if len(top) == 1 and is_aside(top[0].content) and not section.is_titled:
        return False
    if _has_unknown_fields(section, top):
        return True
    is_routine = section.uses[f"#{title}"] > 2 or (len(top) > 1 and not is_sentence(title))
    if len(items) == len(top) and section.recurs and is_routine:
        return False
    has_unknown_labels = section.is_titled and bool(top) and label_of(top[0]) is not None
    if top and top[0].kind == "text" and (has_unknown_labels or not all(map(has_own_title, top))):
        is_list = len(items) > 1 and (not section.lists_fragments or names_collection(top[0].content))
        is_topic_with_intro = is_list or any(map(has_own_title, items)) or stated_confidence(title)
        return section.is_titled or not is_topic_with_intro
    if len(top) > 1 and all(map(has_own_title, top)):
        return False
    is_one_block = len(top) == 1 or (bool(top) and all(line.kind == "code" for line in top))
    return section.is_titled and (section.title.is_dated or is_one_block or is_sentence(title))


def _has_unknown_fields(section: Section, top: list[Line]) -> bool:
    """Whether the labels that open its paragraphs or items are one lesson's fields, and not titles."""
    labels = section.unknown_labels
    if len(labels) < 2 or len(set(labels)) < len(labels) - 1 or not label_of(top[0]):
        return False
    if section.shares_labels:
        return True
    if top[0].kind == "text":
        return len(labels) <= 4
    is_labelled = len(labels) == sum(line.kind == "item" for line in top) <= 4
    is_event = section.title.is_dated and not any(" " in words for words in labels)
    opens = DATE.fullmatch(section.fields[0].value) or _CONTEXT_COGNATE.fullmatch(labels[0])
    return is_labelled and (is_event or bool(opens) or field_hinted(labels[-1]) == "conclusion")


def _is_labelled(line: Line) -> bool:
    label = label_of(line)
    return label is not None and label.name != "unknown"

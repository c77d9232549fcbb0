"""Decide whether a section is one lesson or holds several, from its own lines and the headings above it."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from itertools import takewhile
from typing import NamedTuple

from skillmem.lessons.model import FIELDS, TEXT_FIELDS, Field, pinned
from skillmem.lessons.read.blocks import Line, trimmed
from skillmem.lessons.read.entries import Entry, has_own_title, is_numbered, lesson_columns, read_entries
from skillmem.lessons.read.fields import field_hinted, is_field, label_of, read_fields
from skillmem.lessons.read.outline import BOLD_LEVEL, Section
from skillmem.lessons.read.titles import (
    SHORT_LINE,
    announces_lessons,
    describes_file,
    has_id,
    is_aside,
    is_collection,
    is_file_title,
    is_legend,
    is_order,
    read_title,
    starts_with_date,
    stated_confidence,
)
from skillmem.lessons.values import DATE

_MAX_FIELDS = len(FIELDS)
_MAX_PARTS = 12
_BOX = re.compile(r"\[[ xX]\] +$")


class _Above(NamedTuple):
    """What the headings above hand down."""

    headings: tuple[str, ...] = ()
    fields: tuple[Field, ...] = ()
    """Their dates and confidence, nearest first."""
    is_legend: bool = False


def find_entries(root: Section, is_kept: Callable[[Entry], float] | None = None) -> list[Entry]:
    """The stretches that are lessons. `is_kept` names those that stay lessons, whatever the rules say."""
    return _entries(root, _Above(), is_kept)


def _entries(section: Section, above: _Above, is_kept: Callable[[Entry], float] | None) -> list[Entry]:
    if not section.children and _is_own_shape(section):  # Most lessons, and they need no more thought.
        return list(_own_entries(section, 0, above, above))
    inside = _inside(section, above)
    parts = _parts_of_lesson(section, inside.is_legend)
    if is_kept is None:
        own = _own_entries(section, parts, above, inside)
        return [*own, *(one for child in section.children[parts:] for one in _entries(child, inside, None))]
    below = [_entries(child, inside, is_kept) for child in section.children]
    readings = (
        [*_own_entries(section, count, above, inside), *(one for each in below[count:] for one in each)]
        for count in (parts, None, *range(min(len(below), _MAX_PARTS) + 1))
    )
    return max(readings, key=lambda entries: sum(map(is_kept, entries)))


def _inside(section: Section, above: _Above) -> _Above:
    title = section.title
    is_top = section.level <= 1 and not section.is_titled
    # The date in `# Lessons (updated 2026-03-14)` is the file's.
    fields = [] if section.level == 1 and title.text else list(title.fields)
    if stated := stated_confidence(title.text):
        fields.append(Field("confidence", stated, 0, 0))
    if section.level > 1 and section.names and section.names.isdisjoint(TEXT_FIELDS):
        own = read_fields([line for line in section.body if not line.nested])
        fields += (field for field in own if field.name in ("date", "confidence"))
    is_shown = title.text and not (is_top and is_file_title(title.text))
    is_dated = any(field.name == "date" for field in fields)
    return _Above(
        (*above.headings, title.text) if is_shown else above.headings,
        (*fields, *above.fields),
        not (is_top or is_dated or _is_own_shape(section)) and (above.is_legend or is_legend(title.text)),
    )


def _own_entries(section: Section, parts: int | None, above: _Above, inside: _Above) -> Iterator[Entry]:
    """The section and its first `parts` subsections as one lesson, or for None the lessons in its body."""
    if parts is None:
        if not inside.is_legend or _pins(section.body):
            is_top = section.level <= 1 and not section.title.is_dated
            for entry in read_entries(section.body, section.title.text, preamble=is_top):
                yield entry._replace(headings=(*inside.headings, *entry.headings), inherited=inside.fields)
        return
    below = [*section.body, *(line for part in section.children[:parts] for line in part.lines())]
    lines = trimmed([*([section.heading] if section.heading else []), *below])
    first = next((line for line in below if not line.is_blank), None)
    fields: list[Field] = []
    if first and first.kind == "text" and starts_with_date(first.content):
        stated = read_title(first.content, first.start + first.column, heading=False)
        if not stated.text:  # A first line that is nothing but a date dates the lesson.
            fields += stated.fields
            below.remove(first)
    fields += (*read_fields(below), *section.title.fields)
    yield Entry("section", lines, section.title.text, fields, headings=above.headings, inherited=above.fields)


def _parts_of_lesson(section: Section, in_legend: bool) -> int | None:
    """How many subsections go with a section that is one lesson; None if it is not one."""
    open_ended = list(takewhile(lambda child: not child.is_complete, section.children))
    labelled = list(takewhile(lambda child: child.field_name, open_ended))
    if section.level <= 1 and not section.is_titled:
        return len(labelled) if _is_whole_note(section, labelled) else None
    if not _is_own_shape(section):
        if (
            in_legend
            and not _pins(section.body)
            and not (section.is_titled and "conclusion" in section.names)
        ):
            return None
        blocks = [line for line in section.body if _is_block(line)]
        if blocks and not _is_one_lesson(section, blocks):
            return None
        has_fields = bool(labelled) and labelled[0].field_name in TEXT_FIELDS
        if has_fields or (has_id(section.title.text) and (open_ended or blocks)):
            is_shared = len(_pins([line for part in open_ended for line in part.lines()] + section.body)) > 1
            return len(labelled if is_shared else open_ended)
        if not blocks and not (section.is_titled and open_ended and open_ended[0].is_lead_in):
            return None if section.children or not (section.names or section.is_titled) else 0
    # Bold text in a lesson is emphasis.
    has_emphasis = section.is_titled or not section.names.isdisjoint(TEXT_FIELDS)

    def is_part(child: Section) -> bool:
        return bool(child.field_name) or child.is_lead_in or (child.level == BOLD_LEVEL and has_emphasis)

    return len(list(takewhile(is_part, open_ended)))


def _is_own_shape(section: Section) -> bool:
    """Whether it opens with its only date and has a conclusion, which makes a lesson under any title."""
    names = [name for name, _ in section.labels]
    if section.level <= 1 or names[:1] != ["date"] or names.count("date") > 1 or "conclusion" not in names:
        return False
    return bool(DATE.search(next(filter(is_field, section.body)).text))


def _is_whole_note(section: Section, parts: list[Section]) -> bool:
    """Whether a file with no heading but its title labels one context and one conclusion."""
    if not {"context", "conclusion"} <= {*section.names, *(part.field_name for part in parts)}:
        return False
    if _starts_over(section) or any(describes_file(line.content) for line in section.body):
        return False
    if section.level == 1:
        return not is_collection(section.title.text)
    first = next((line for line in section.body if line.kind == "item" or is_field(line)), None)
    return first is None or is_field(first)


def _is_one_lesson(section: Section, blocks: list[Line]) -> bool:
    """Whether a body is one lesson. `blocks` are its unindented lines, without dates and the like."""
    title, first = section.title.text, blocks[0]
    if pins := _pins(section.body):  # Each was written for a lesson, at its indent.
        if len(pins) > 1 or pins[0].nested or pins[0].kind == "row":
            return False
        if blocks[-1].kind in ("item", "row") and not _starts_over(section):
            return True
    if has_id(title):
        return True
    header = next((line for line in blocks if line.kind == "row"), None)
    if header and (columns := lesson_columns(header)) and "conclusion" not in section.names:
        return "conclusion" not in columns and header is not first
    is_plural = is_collection(title) or section.field_name is not None or stated_confidence(title)
    if not section.names.isdisjoint(TEXT_FIELDS):
        is_one = not is_plural or is_field(first) or (len(section.names) > 1 and not has_own_title(first))
        return section.is_titled or (is_one and not _starts_over(section))
    return not is_plural and _is_one_text(section, blocks)


def _is_one_text(section: Section, blocks: list[Line]) -> bool:
    """The same for a body with no known label, under a heading that names no collection."""
    first, items = blocks[0], [line for line in blocks if line.kind == "item"]
    if label_of(first):  # A few unknown labels are the fields of one lesson, and many are titles.
        labels = [label for line in blocks if (label := label_of(line))]
        is_form = len(labels) == len(blocks) or any(field_hinted(label.words) for label in labels)
        return section.is_titled or first.kind == "text" or (is_form and 1 < len(labels) <= _MAX_FIELDS)
    has_titles = all(map(has_own_title, items or blocks))
    if section.is_titled:
        return not (has_titles and has_own_title(first) and len(blocks) > 1)
    if has_own_title(first):
        return False
    if first.kind == "item":  # Steps, check boxes and the fragments of a subtopic go together.
        is_sentence = first.text.endswith((".", "。")) or len(first.text.encode()) > SHORT_LINE
        is_fragment = not (is_sentence or is_order(first.content))
        is_box = bool(_BOX.search(first.text, 0, first.column))
        return is_box or (is_fragment and (is_numbered(first) or section.level > 2))
    if first.kind != "text":  # Code or a table alone is an example for a subtopic, and else no advice.
        return section.level > 2 or any(line.kind in ("text", "item") for line in blocks)
    is_remark = announces_lessons(first.content) or is_aside(first.content)
    return not (items and has_titles) and not (is_remark and len(blocks) == len(items) + 1)


def _starts_over(section: Section) -> bool:
    """Whether the labels repeat, as they do where several lessons share a heading."""
    counts = Counter(words for name, words in section.labels if name != "evidence")
    return sum(count > 1 for count in counts.values()) >= min(len(counts), 2) > 0


def _is_block(line: Line) -> bool:
    label = label_of(line)
    is_metadata = label is not None and label.name in ("date", "confidence", "status")
    return not (line.is_blank or line.nested or line.kind == "rule" or is_metadata)


def _pins(lines: list[Line]) -> list[Line]:
    return [line for line in lines if line.comment and pinned(line.comment)]

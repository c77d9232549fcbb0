"""The lessons that have no heading of their own: list items, paragraphs and table rows."""

import re
from collections.abc import Iterator
from itertools import groupby, islice, pairwise, takewhile
from typing import NamedTuple

from skillmem.lessons.blocks import Line, trimmed
from skillmem.lessons.fields import (
    field_hinted,
    field_named,
    find_label,
    label_of,
    labelled_parts,
    read_fields,
)
from skillmem.lessons.model import FIELDS, TEXT_FIELDS, Field, Shape
from skillmem.lessons.titles import (
    Title,
    describes_file,
    is_introduction,
    is_statement,
    read_title,
    starts_with_date,
)

_BOLD_LEAD = re.compile(r"(\*\*|__)(.{1,200}?)\1")
# After any tags such as `[build]`, and up to the end of the line if it wraps.
_OPEN_LEAD = re.compile(r"(?:\[[^\[\]]{1,30}\] *)*\*\*(.+?)[:：]?(?:\*\*|$)")
_ONLY_LINK = re.compile(r"\[[^\]]*\]\([^)]*\)|\[\[[^\]]*\]\]|<?https?://\S+")
_FIGURE = re.compile(r"\d[!-~]*|N/A")
_CELL = re.compile(r"(?:^\s*+\|?+|\|)\s*+((?:\\.|[^|\\])*+)(?=\||$)")


class Entry(NamedTuple):
    """A stretch of a file that has the form of a lesson."""

    shape: Shape
    lines: list[Line]
    title: str
    fields: list[Field]
    shown_title: str = ""
    """A better title than the one that the id is made from."""


def read_entries(lines: list[Line], *, prose: bool, preamble: bool) -> Iterator[Entry]:
    """The lessons in a group's own text.

    A plain paragraph is one only if `prose`. In the `preamble`, `**Purpose:** ...` describes the file.
    """
    for is_table, part in groupby(lines, lambda line: line.kind == "row"):
        if is_table:
            yield from _rows(list(part))
            continue
        in_legend = False
        chunks = list(_chunks(list(part), prose))
        is_index = 2 * sum(bool(_ONLY_LINK.match(chunk[0].content)) for chunk in chunks) >= len(chunks) - 1
        for at, chunk in enumerate(chunks):
            head, intro = chunk[0], trimmed(chunk)[-1:]
            is_intro = head.kind == "text" and any(is_introduction(line.content) for line in intro)
            if is_intro:
                items = takewhile(lambda later: later[0].kind == "item", islice(chunks, at + 1, None))
                in_legend = describes_file(intro[0].content, [item[0].content for item in items])
            elif head.kind == "text" and not _is_field(head):
                in_legend = any(describes_file(line.content) for line in chunk)
            is_entry = not (in_legend or is_intro) and _is_entry(chunk, prose, preamble, is_index)
            if is_entry or starts_with_date(head.content):
                yield _entry(trimmed(chunk))


def has_own_title(line: Line) -> bool:
    """Whether a line opens with a date or a bold lead that is no label."""
    if starts_with_date(line.content):
        return True
    lead = _BOLD_LEAD.match(line.content)
    return lead is not None and field_named(lead[2]) is None


def lesson_columns(header: Line) -> list[str | None]:
    """The field of each column, if this heads a table with one lesson a row."""
    labels = _cells(header)
    names = list(map(field_named, labels))
    hints = list(map(field_hinted, labels))
    if (
        len({"date", "context"}.intersection(names)) == 1
        and "conclusion" in hints
        and "conclusion" not in names
    ):
        names[hints.index("conclusion")] = "conclusion"
    return names if "conclusion" in names or {"context", "date"} <= set(names) else []


def _cells(row: Line) -> list[str]:
    return [cell[1].strip() for cell in _CELL.finditer(row.text)]


def _rows(rows: list[Line]) -> Iterator[Entry]:
    names, labels = lesson_columns(rows[0]), _cells(rows[0])
    for row in rows[2:] if names else ():
        fields = []
        for name, label, cell in zip(names, labels, _CELL.finditer(row.text), strict=False):
            written, start = cell[1].rstrip(), row.start + cell.start(1)
            value = re.sub(r"<br ?/?>", "\n", written).replace("\\|", "|")
            value = value if value.strip("-–—/") else ""
            # An unknown column is read only where it may hold the advice.
            name = name or ("aside" if "conclusion" in names else "unknown")
            fields.append(Field(name, value, start, start + len(written), label=f"{label}: "))
        yield Entry("row", [row], "", fields)


def _is_field(line: Line) -> bool:
    label = label_of(line)
    return label is not None and label.name in FIELDS


def _is_entry(chunk: list[Line], prose: bool, preamble: bool, is_index: bool) -> bool:
    head = chunk[0]
    is_quote = head.text.lstrip().startswith(">")
    if is_quote and preamble:
        return False
    if _is_field(head) or {"context", "conclusion"} <= {
        label.name for label in map(label_of, chunk) if label
    }:
        return True
    label, lead = find_label(head.content), _BOLD_LEAD.match(head.content)
    if label and label.name in ("aside", "status"):
        return False
    if preamble and label and len(trimmed(chunk)) == 1 and _FIGURE.fullmatch(head.content, label.width):
        return False
    if head.kind == "item":
        link = _ONLY_LINK.fullmatch(head.content)
        return not link or (not is_index and is_statement(link[0].partition("](")[0]))
    is_titled = lead is not None and (label is None or (not preamble and head.text.endswith((".", "。"))))
    return head.kind == "text" and not is_quote and (prose or is_titled)


def _chunks(lines: list[Line], prose: bool) -> Iterator[list[Line]]:
    """Each item or paragraph with what hangs from it. Labels in a row hang together until one repeats."""
    chunk: list[Line] = []
    seen: set[str] = set()
    numbered = [line for line in lines if is_numbered(line) and not line.nested]
    continued = {one.number for one, after in pairwise(numbered) if _ordinal(after) == _ordinal(one) + 1}
    for line in lines:
        label = label_of(line) if not line.nested else None
        words = label.words if label and label.name != "unknown" else None
        if not chunk or line.is_blank or line.nested or line.kind == "code":
            joins = True
        elif chunk[-1].kind == "rule" or starts_with_date(line.content):
            joins = False
        elif words:
            titled = chunk[0].kind == "text" and (
                has_own_title(chunk[0]) or (prose and not chunk[-1].is_blank)
            )
            wrapped = line.kind == "text" and chunk[0].kind == "item" and not chunk[-1].is_blank
            joins = words not in seen and (_is_field(chunk[0]) or titled or wrapped)
        elif line.kind == "item":
            joins = chunk[0].kind == "text" and starts_with_date(chunk[0].content) and bool(_lead(chunk[0]))
            is_sublist = is_numbered(chunk[0]) and not is_numbered(line)  # Bullets that lack their indent.
            joins = (joins or is_sublist) and not chunk[-1].is_blank
        else:
            # A paragraph between items 4 and 5 lacks its indent, unless it opens a lesson or a group.
            is_inside = chunk[0].number in continued and not (
                has_own_title(line) or is_introduction(line.text)
            )
            joins = line.kind == "text" and (is_inside or not chunk[-1].is_blank)
        if not joins:
            yield chunk
            chunk, seen = [], set()
        if chunk or not line.is_blank:
            chunk.append(line)
        if words:
            seen.update(each.words for _, each in labelled_parts(line, len(chunk) == 1) if each)
    if chunk:
        yield chunk


def is_numbered(line: Line) -> bool:
    return line.kind == "item" and line.text[line.indent : line.column][:1].isdigit()


def _ordinal(item: Line) -> int:
    return int(re.split(r"\D", item.text.lstrip())[0])


def _lead(line: Line) -> str:
    return read_title(line.content, 0, heading=False).text


def _entry(lines: list[Line]) -> Entry:
    head = lines[0]
    shape: Shape = "item" if head.kind == "item" else "paragraph"
    if _is_field(head):
        fields = read_fields(lines, headless=True)
        return Entry(shape, lines if any(f.name in TEXT_FIELDS for f in fields) else [], "", fields)
    first, title = _without_remarks(head._replace(kind="text"))
    rest, stated = lines[1:], title.fields
    wrapped = list(takewhile(lambda line: line.kind == "text" and not label_of(line), rest))
    if wrapped and wrapped[-1].text.endswith((")", "）")) and not starts_with_date(wrapped[-1].content):
        rest[len(wrapped) - 1], ending = _without_remarks(wrapped[-1])
        stated += ending.fields
    if head.kind == "item":  # What is nested under the item is the lesson's own.
        margin = min((line.indent for line in rest if line.nested), default=0)
        rest = [line._replace(nested=line.indent >= margin + 2) for line in rest]
    fields = read_fields([first, *rest], headless=True)
    lead = _BOLD_LEAD.match(title.text)
    words = lead[2].rstrip(":：") if lead else title.text
    if not lead and " | " in words and len(fields) > 1:
        words = fields[0].value
    if words.count("**") == 1:  # The bold began before the date.
        words = words.partition("**")[0].rstrip(":：")
    if _is_field(first):
        return Entry(shape, lines, "", [*fields, *stated])
    shown = None if lead else _OPEN_LEAD.match(title.text)
    return Entry(shape, lines, words, [*fields, *stated], shown[1] if shown else "")


def _without_remarks(line: Line) -> tuple[Line, Title]:
    """A line without the date and confidence at its ends, which the title holds."""
    title = read_title(line.content, line.start + line.column, heading=False)
    return line._replace(column=line.column + title.start, text=line.text[: line.column + title.end]), title

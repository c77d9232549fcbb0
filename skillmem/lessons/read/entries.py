"""The lessons that have no heading of their own: list items, paragraphs, callouts and table rows."""

import re
from collections.abc import Iterator
from itertools import groupby, islice, takewhile
from typing import NamedTuple

from skillmem.lessons.model import TEXT_FIELDS, Field, Shape
from skillmem.lessons.read.blocks import Line, trimmed
from skillmem.lessons.read.fields import (
    field_hinted,
    field_named,
    find_label,
    is_field,
    label_of,
    labelled_parts,
    read_fields,
)
from skillmem.lessons.read.titles import (
    SHORT_LINE,
    Title,
    announces_lessons,
    describes_file,
    is_aside,
    is_collection,
    is_introduction,
    is_negative,
    is_order,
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
_POINTS_DOWN = re.compile(r"\b(?:these|following|below)\b|以下|下列|下面", re.IGNORECASE)
_CALLOUT = re.compile(r"\s*>\s*\[!(\w+)\][+-]?\s*")


class Entry(NamedTuple):
    """A stretch of a file that has the form of a lesson."""

    shape: Shape
    lines: list[Line]
    title: str
    fields: list[Field]
    shown_title: str = ""
    """A better title than the one that the id is made from."""
    headings: tuple[str, ...] = ()
    inherited: tuple[Field, ...] = ()
    """The dates and confidence of the headings above, nearest first."""


def read_entries(lines: list[Line], heading: str, *, preamble: bool) -> Iterator[Entry]:
    """The lessons in the body of a topic. In the `preamble`, a plain paragraph describes the file."""
    lead_in: tuple[str, ...] = ()
    for is_table, part in groupby(lines, lambda line: line.kind == "row"):
        if is_table:
            rows = _rows(list(part), holds_lessons=is_collection(heading))
            yield from (row._replace(headings=lead_in) for row in rows)
            continue
        chunks, in_legend, lead_in = list(_chunks(list(part), preamble)), False, ()
        is_index = 2 * sum(bool(_ONLY_LINK.match(chunk[0].content)) for chunk in chunks) >= len(chunks) - 1
        for at, chunk in enumerate(map(trimmed, chunks)):
            if not chunk:
                continue
            head = chunk[0]
            if head.kind == "text" and not starts_with_date(head.content):
                items = takewhile(lambda later: later[0].kind == "item", islice(chunks, at + 1, None))
                said = [item[0].content for item in items]
                in_legend = preamble and any(describes_file(line.content, said) for line in chunk)
                text = " ".join(line.content for line in chunk if line.kind == "text")
                is_lead_in = _is_lead_in(chunk, preamble, bool(said))
                is_above = is_introduction(text) or (said and _POINTS_DOWN.search(text) and is_negative(text))
                lead_in = (text.strip("*_:： "),) if is_lead_in or (is_above and said) else ()
                if lead_in and (is_lead_in or not (has_own_title(head) or is_field(head))):
                    continue
            if callout := _CALLOUT.match(head.text):
                yield _callout(chunk, callout)
            elif starts_with_date(head.content) or (not in_legend and _is_entry(chunk, preamble, is_index)):
                yield _entry(chunk)._replace(headings=lead_in)


def _is_lead_in(chunk: list[Line], preamble: bool, has_list: bool = False) -> bool:
    """Whether this is a short line that introduces what follows, and so is a heading to it."""
    head, text = chunk[0], chunk[0].content
    if len(chunk) > 1 or len(text.encode()) > SHORT_LINE:
        return False
    is_plain = not (preamble or has_own_title(head) or is_field(head))
    return is_introduction(text) or (is_plain and (has_list or announces_lessons(text)))


def has_own_title(line: Line) -> bool:
    """Whether a line opens with a date, a callout's mark or a bold lead that is no label."""
    if starts_with_date(line.content) or _CALLOUT.match(line.text):
        return True
    lead = _BOLD_LEAD.match(line.content)
    return lead is not None and field_named(lead[2]) is None


def lesson_columns(header: Line) -> list[str | None]:
    """The field of each column, if this heads a table with one lesson a row."""
    labels = [cell[1].strip() for cell in _CELL.finditer(header.text)]
    names, hints = list(map(field_named, labels)), list(map(field_hinted, labels))
    if "conclusion" in hints and "conclusion" not in names and {"date", "context"}.intersection(names):
        names[hints.index("conclusion")] = "conclusion"
    has_story = "context" in names and ("date" in names or not any(map(is_statement, labels)))
    return names if "conclusion" in names or has_story else []


def _rows(rows: list[Line], holds_lessons: bool) -> Iterator[Entry]:
    """A lesson for each row, if the columns, the heading above or an order in a cell says so."""
    labels = [cell[1].strip() for cell in _CELL.finditer(rows[0].text.rstrip("|"))]
    cells = (cell[1] for row in rows[1:] for cell in _CELL.finditer(row.text))
    holds_lessons = holds_lessons or any(map(is_order, cells))
    names = lesson_columns(rows[0]) or (list(map(field_named, labels)) if holds_lessons else [])
    for row in rows[1:] if names else ():
        if not row.text.strip("-:| "):
            continue
        fields = []
        for name, label, (start, end) in zip(names, labels, _cells(row.text, len(labels)), strict=False):
            written, start = row.text[start:end].rstrip(), row.start + start
            value = re.sub(r"<br ?/?>", "\n", written).replace("\\|", "|")
            value = value if value.strip("-–—/") else ""
            fields.append(Field(name or "unknown", value, start, start + len(written), label=f"{label}: "))
        if any(field.name == "conclusion" and field.value for field in fields):
            fields = [field._replace(name="aside") if field.name == "unknown" else field for field in fields]
        yield Entry("row", [row], "", fields)


def _cells(row: str, count: int) -> list[tuple[int, int]]:
    """Where the cells are. Of a row with too many, bars in code are text and the last cell takes the rest."""
    cells = [cell.span(1) for cell in _CELL.finditer(row.removesuffix("|"))]
    if len(cells) > count:
        masked = re.sub("`[^`]+`", lambda code: "x" * len(code[0]), row.removesuffix("|"))
        cells = [cell.span(1) for cell in _CELL.finditer(masked)]
        cells[count - 1 :] = [(start, cells[-1][1]) for start, _ in cells[count - 1 : count]]
    return cells


def _is_entry(chunk: list[Line], preamble: bool, is_index: bool) -> bool:
    head = chunk[0]
    if preamble and head.text.lstrip().startswith(">"):
        return False
    if is_field(head) or {"context", "conclusion"} <= {label.name for label in map(label_of, chunk) if label}:
        return True
    label, lead = find_label(head.content), _BOLD_LEAD.match(head.content)
    if label and label.name in ("aside", "status") and (preamble or not is_statement(head.content)):
        return False
    if preamble and label and len(chunk) == 1 and _FIGURE.fullmatch(head.content, label.width):
        return False
    if head.kind == "item":
        link = _ONLY_LINK.fullmatch(head.content)
        return not link or (not is_index and is_statement(link[0].partition("](")[0]))
    if preamble:
        return head.kind == "text" and lead is not None and label is None
    return head.kind == "text" and not is_aside(head.content)


def _chunks(lines: list[Line], preamble: bool) -> Iterator[list[Line]]:
    """Each item or paragraph with what hangs from it. Labels in a row hang together until one repeats."""
    chunk: list[Line] = []
    seen: set[str] = set()
    takes_list = False
    for line in lines:
        label = label_of(line) if not line.nested else None
        words = label.words if label and label.name != "unknown" else None
        head, gap = chunk[0] if chunk else line, bool(chunk) and chunk[-1].is_blank
        if not chunk or line.is_blank or line.nested or line.kind == "code":
            joins = True
        elif chunk[-1].kind == "rule" or starts_with_date(line.content) or _CALLOUT.match(line.text):
            joins = False
        elif words:
            is_titled = head.kind == "text" and (has_own_title(head) or not preamble)
            is_wrapped = line.kind == "text" and head.kind == "item" and not gap
            joins = words not in seen and (is_field(head) or is_titled or is_wrapped)
        elif line.kind == "item":
            is_dated = head.kind == "text" and starts_with_date(head.content) and bool(_lead(head))
            is_sublist = is_numbered(head) and not is_numbered(line)  # Bullets that lack their indent.
            joins = takes_list or ((is_dated or is_sublist) and not gap)
        else:  # A plain paragraph goes on from a numbered item or a paragraph that has a title.
            is_open = (is_numbered(head) or (head.kind == "text" and not preamble)) and has_own_title(head)
            is_plain = not (has_own_title(line) or is_introduction(line.text))
            joins = line.kind == "text" and (not gap or (is_open and is_plain))
        if not joins:
            yield chunk
            chunk, seen, takes_list = [], set(), False
        if chunk or not line.is_blank:
            chunk.append(line)
        if line.kind == "text" and not line.nested:  # A paragraph that is more than a lead-in keeps its list.
            is_lesson = not preamble and chunk[0].kind == "text" and not _is_lead_in(chunk, preamble)
            takes_list = is_lesson and is_introduction(line.text)
        if words:
            seen.update(each.words for _, each in labelled_parts(line, len(chunk) == 1) if each)
    if chunk:
        yield chunk


def is_numbered(line: Line) -> bool:
    return line.kind == "item" and line.text[line.indent : line.column][:1].isdigit()


def _lead(line: Line) -> str:
    return read_title(line.content, 0, heading=False).text


def _callout(lines: list[Line], mark: re.Match[str]) -> Entry:
    """Its kind is a heading to it, since a `[!failure]` is no advice."""
    title = lines[0].text[mark.end() :]
    body = [
        line._replace(text=re.sub(r"^[\s>]+", lambda bar: " " * len(bar[0]), line.text)) for line in lines
    ]
    fields = read_fields(body[1:]) or read_fields([lines[0]._replace(column=mark.end())])
    return Entry("paragraph", lines, title, fields, headings=(mark[1].capitalize(),))


def _entry(lines: list[Line]) -> Entry:
    head = lines[0]
    shape: Shape = "item" if head.kind == "item" else "paragraph"
    if is_field(head):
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
    if is_field(first):
        return Entry(shape, lines, "", [*fields, *stated])
    shown = None if lead else _OPEN_LEAD.match(title.text)
    return Entry(shape, lines, words, [*fields, *stated], shown[1] if shown else "")


def _without_remarks(line: Line) -> tuple[Line, Title]:
    """A line without the date and confidence at its ends, which the title holds."""
    title = read_title(line.content, line.start + line.column, heading=False)
    return line._replace(column=line.column + title.start, text=line.text[: line.column + title.end]), title

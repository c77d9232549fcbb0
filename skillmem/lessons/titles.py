"""What a heading or a first line says: a title, a date, a confidence."""

import re
from typing import NamedTuple

from skillmem.lessons.model import Field
from skillmem.lessons.values import DATE

_MAX_TAIL = 120
_MAY_STATE = re.compile(r"\d{4}|[)）\]】]")
_BEFORE_DATE = re.compile(r"[\W_]{0,6}")
_AFTER_DATE = re.compile(r"[\])）】*_`]*(?:\s*(?:[-–—:：|·,，、/]+(?=\s)|[–—:：|，、]+))?(?:\*\*(?=\s))?\s*")
_TRAILING_REMARK = re.compile(r"[*_]?[(（\[【][^()（）\[\]【】]*[)）\]】][*_]?$")
_ID = re.compile(
    r"\[?[A-Z]{1,6}-(?P<day>\d{8})?[\w-]*\d[\w-]*\]|\[?[A-Z]{1,6}-(?P<also>\d{8})-|[A-Z]{1,4}-?\d+[:：]"
)
_CONFIDENCE = re.compile(
    r"(?:confidence|置信度)\s*[:：=]\s*([^\s()（）\[\],，]+)|([a-z-]+)(?:-|\s+)confidence|([高中低]+)置信度",
    re.IGNORECASE,
)


class Title(NamedTuple):
    text: str
    start: int
    end: int
    """Where it lies in the content, without the date and remarks before and after it."""
    fields: tuple[Field, ...]
    """The date and the confidence that it states."""

    @property
    def is_dated(self) -> bool:
        return any(field.name == "date" for field in self.fields)


def has_id(title: str) -> bool:
    return bool(_ID.match(title))


def starts_with_date(content: str) -> bool:
    return _leading_date(content) is not None


def read_title(content: str, offset: int, *, heading: bool) -> Title:
    """Take a line apart. In a heading any date counts; in a sentence only one at either end."""
    start, end = 0, len(content)
    fields: list[Field] = []

    def note(name: str, found: re.Match[str], group: int | str = 0) -> None:
        fields.append(Field(name, found[group], offset + found.start(group), offset + found.end(group)))

    if not _MAY_STATE.search(content):
        return Title(content.strip(), start, end, ())
    if date := _leading_date(content):
        note("date", date)
        after = _AFTER_DATE.match(content, date.end())
        start = after.end() if after else date.end()
    while remark := _TRAILING_REMARK.search(content, max(start, end - _MAX_TAIL), end):
        date, level = DATE.search(content, *remark.span()), _CONFIDENCE.search(content, *remark.span())
        if not date and not level:
            break
        if date:
            note("date", date)
        if level:
            note("confidence", level, level.lastindex or 0)
        end = len(content[: remark.start()].rstrip())
    if not any(field.name == "date" for field in fields):
        date = DATE.search(content, 0 if heading else max(0, end - _MAX_TAIL), end)
        before = content[: date.start()].rstrip() if date else ""
        if date and date.end() == end and before.endswith(tuple("-–—|·:：,，")):
            note("date", date)
            end = len(before.rstrip("-–—|·:：,， "))
        elif date and heading:
            note("date", date)
        elif (named := _ID.match(content)) and named.lastgroup:
            note("date", named, named.lastgroup)
    return Title(content[start:end].strip(), start, max(start, end), tuple(fields))


def stated_confidence(title: str) -> str | None:
    """The confidence that a group's heading gives to all below it: `High-confidence rules`."""
    found = _CONFIDENCE.search(title[:_MAX_TAIL])
    return found[found.lastindex or 0] if found else None


def _leading_date(content: str) -> re.Match[str] | None:
    before = _BEFORE_DATE.match(content)
    return DATE.match(content, before.end() if before else 0)

"""Parse dates and confidence as people spell them."""

import datetime
import re
from functools import lru_cache

from skillmem.lessons.model import CONFIDENCES, Confidence
from skillmem.notebook.status import plain_value

_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(?:[ritsoeucy][a-z]{0,5}|ch)?\.?"
_DAY = r"\d\d?(?:st|nd|rd|th)?"
_BETWEEN = "[-/.‐‑–－／]"
_WEEKDAY = (
    r"(?:(?:mon|tues?|wed(?:nes)?|thu(?:rs)?|fri|sat(?:ur)?|sun)(?:day)?\b|(?:周|週|星期)[一二三四五六日天])"
)
DATE = re.compile(
    rf"(?:\b{_WEEKDAY},? +)?(?<![\d.])(?:(?<![\w#-])20\d\d[01]\d[0-3]\d(?![a-su-z_])|"
    rf"\d{{4}}{_BETWEEN}\d\d?{_BETWEEN}\d\d?|\d{{4}} ?年 ?\d\d? ?月 ?\d\d?(?: ?[日号號])?"
    rf"|\d\d?{_BETWEEN}\d\d?{_BETWEEN}\d{{4}}|\b{_MONTH} +{_DAY},? +\d{{4}}"
    rf"|{_DAY}(?: of |[ -]+){_MONTH},?[ -]+\d{{4}})(?!\d)"
    rf"(?: ?[(（]{_WEEKDAY}[)）])?"
    r"(?:[T ]\d\d?:\d\d(?::\d\d(?:\.\d+)?)?(?: ?[ap]m\b)?(?:Z| ?[+-]\d\d:?\d\d| UTC)?)?",
    re.IGNORECASE,
)


def parse_date(written: str) -> datetime.date:
    """The first date in a text. The `ValueError` ends a sentence that starts with that text."""
    written = " ".join(written.split())
    found = DATE.search(written)
    if found is None:
        raise ValueError("is not a date with a year, a month and a day")
    year, month, day = _numbers(found[0])
    try:
        return datetime.date(year, month, day)
    except ValueError:
        raise ValueError("is not a day of the calendar") from None


@lru_cache(maxsize=1024)
def date_or_none(written: str) -> datetime.date | None:
    try:
        return parse_date(written)
    except ValueError:
        return None


def _numbers(date: str) -> tuple[int, int, int]:
    digits = re.findall(r"\d+", date)
    if len(digits[0]) == 8:
        return int(digits[0][:4]), int(digits[0][4:6]), int(digits[0][6:])
    if name := re.search("|".join(_MONTHS), date.lower()):
        return int(digits[1]), _MONTHS.index(name[0]) + 1, int(digits[0])
    first, second, third = map(int, digits[:3])
    if len(digits[0]) == 4:
        return first, second, third
    if first != second and 1 <= min(first, second) <= max(first, second) <= 12:
        raise ValueError("is ambiguous: the day and the month could be either way round")
    return third, min(first, second), max(first, second)


_LOW, _MEDIUM, _HIGH = (
    "low|[较較偏很极極]?低",
    "med(?:ium)?|mid|moderate|中等?|一般|[较較偏]高",
    "high|[很极極]?高|非常高",
)
_LEVEL = rf"(?:very[ -])?(?:({_LOW})|({_MEDIUM})|({_HIGH}))(?![a-z])"
_WORDS = rf"(?:{_LEVEL})(?: ?(?:[-–~/到至]|to|or)? ?(?:{_LEVEL}))?"
_NUMBER = r"(\d{0,3}[.,]?\d{1,9}) ?(?:(%)|(?:/|out of) ?(\d{1,3}))?(?!\d)"
_CHOICES = rf"(?:{_LEVEL}(?:\W|or){{1,6}}){{2}}{_LEVEL}"


def parse_confidence(written: str) -> Confidence | None:
    """A word or a share. From 0.8 is high, from 0.5 medium, and a word in between rounds down."""
    if written in CONFIDENCES:
        return written
    text = plain_value(written)
    if words := re.match(_WORDS, text):
        levels = [group % 3 for group, word in enumerate(words.groups()) if word]
        return None if lists_choices(text) else CONFIDENCES[min(levels)]
    if number := re.match(_NUMBER, text):
        scale = 100 if number[2] else int(number[3] or 1)
        value = float(number[1].replace(",", "."))
        if scale and value <= scale:
            return "high" if value / scale >= 0.8 else "medium" if value / scale >= 0.5 else "low"
    return None


def lists_choices(written: str) -> bool:
    """Whether this is a template's `high | medium | low`."""
    return bool(re.match(_CHOICES, plain_value(written)))

"""Keep every result under the size at which an agent tool cuts it on the way to the model."""

import json
import re
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from typing import Any

from skillmem.errors import SkillmemError, UsageError

Fields = dict[str, Any]

MAX_BYTES = 9_500
"""Of a result as JSON in UTF-8. The smallest cap is Codex's, at 12,000 bytes."""
_TEXT_BYTES = 8_000
"""The share of a note's text. It is fixed, so that pages depend on the text alone."""
_SHORTENED = "Long texts and lists in this result are shortened. `read` gives a note's exact text."
_CHARACTERS_PER_ITEM = 20


def as_text(value: object) -> str:
    # A file's name need not be UTF-8, and the protocol's text must be.
    return json.dumps(value, ensure_ascii=False, default=str).encode(errors="replace").decode()


def _size(value: object) -> int:
    return len(as_text(value).encode())


def note_page(note: Fields, offset: int) -> Fields:
    """A note with the page of its text that starts at a character."""
    text = note["content"]
    if offset > len(text):
        raise UsageError(f"`offset` {offset} is past the end: {note['path']} has {len(text)} characters.")
    end = _page_end(text, offset)
    content, position = text[offset:end], Fields()
    if content != text:
        position = {"offset": offset, "length": len(text)}
    if end < len(text):
        position["next_offset"] = end
        position["more"] = (
            f"This is only a part of the note. Call `read` with `offset` {end} for the next. "
            "Change the note with `edit` or `append`."
        )
    fields, room = note | position | {"content": ""}, MAX_BYTES - _size(content)
    if _size(fields) > room and "warnings" in fields:  # The first names every lesson that is out of date.
        fields["warnings"] = fields["warnings"][:1]
    return fit(fields, room) | {"content": content}


def _page_end(text: str, start: int) -> int:
    """A page ends with a line where it can, and the last is never much shorter than half a page."""
    ahead = text[start : start + 2 * _TEXT_BYTES]
    if (size := _size(ahead)) <= _TEXT_BYTES:
        return len(text)
    budget = size // 2 if size < 1.5 * _TEXT_BYTES else _TEXT_BYTES
    length = bisect_right(range(1, len(ahead)), budget, key=lambda length: _size(ahead[:length]))
    line_end = ahead.rfind("\n", length * 3 // 4, length) + 1
    return start + (line_end or length - ahead.startswith("\r\n", length - 1))


def _pages(text: str) -> Iterator[str]:
    start = 0
    while start < len(text):
        end = _page_end(text, start)
        yield text[start:end]
        start = end


def refuse_lost_page(path: str, before: str, after: str) -> None:
    """Refuse a new text for a note of several pages if as much as half of a page is missing from it."""
    pages = list(_pages(before))
    if len(pages) < 2:
        return
    lost = (_word_pairs(before) - _word_pairs(after)).total()
    if 2 * lost > min(_word_pairs(page).total() for page in pages):
        raise SkillmemError(
            f"{path} has {len(pages)} pages, and the new text leaves out part of it. `write` replaces the "
            "whole note: change or remove a piece with `edit`, or add to it with `append`. To start afresh, "
            "write a new note and call `retire_note` for this one. Nothing was changed.",
            code="partial",
        )


def _word_pairs(text: str) -> Counter[tuple[str, str]]:
    """Pairs, because any two pages share most of their single words, and of their Chinese characters."""
    return Counter(pairwise(re.findall(r"[A-Za-z0-9]{1,20}|\S", text)))


def list_page(fields: Fields, name: str, offset: int) -> Fields:
    """A result with as many items of its list `name` as fit, from `offset` on, and always at least one."""
    rest = fields[name][offset:]

    def page(count: int) -> Fields:
        shown = fields | {name: rest[:count], "left_out": len(rest[count:])}
        if count >= len(rest):
            return shown
        more = f"Call again with the same arguments and `offset` {offset + count} for more."
        return shown | {"next_offset": offset + count, "more": more}

    counts = range(1, min(len(rest), MAX_BYTES // _CHARACTERS_PER_ITEM) + 1)
    return page(max(bisect_right(counts, MAX_BYTES, key=lambda count: _size(page(count))), 1))


def fit(fields: Fields, budget: int = MAX_BYTES) -> Fields:
    """Shorten what has no next page: a refusal, the report of a change, or one outsize item of a list."""
    fitted, limit = fields, budget
    while limit and _size(fitted) > budget:
        fitted, limit = _shortened(fields, limit) | {"shortened": _SHORTENED}, limit * 2 // 3
    return fitted


def _shortened(value: Any, limit: int) -> Any:
    if isinstance(value, dict):
        return {name: _shortened(each, limit) for name, each in value.items()}
    if isinstance(value, list | tuple):
        return [_shortened(each, limit) for each in value[: limit // _CHARACTERS_PER_ITEM + 1]]
    if isinstance(value, str) and len(value) > limit:
        kept = limit // 2  # Of both ends, since a refusal ends with its advice.
        return f"{value[:kept]}[{len(value) - 2 * kept} characters omitted]{value[len(value) - kept :]}"
    return value

"""Shorten an index that does not fit: every section with its size and its lines, and how each begins."""

import re
from bisect import bisect_right
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from skillmem.text.budget import share_budget

Measure = Callable[[str], int]
_NOTICE = (
    "[Cut to fit. This is an outline of all {} lines: each section has its size and its line numbers. "
    "Read those lines of the index for the rest.]\n"
)
_LABEL = r"(?:\[[^\[\]]+\]|\*\*[^*\[]+\*\*[:：]?)"
"""A line that some indexes use in place of a heading."""
_TITLE_CHARACTERS = 80
_CUT = "…\n"


class _Section(NamedTuple):
    title: str
    first: int
    last: int
    size: int
    """Its lines with text, besides the title."""

    @property
    def label(self) -> str:
        return f"{self.title} [{self.size} line{'s' * (self.size != 1)}: {self.first}-{self.last}]\n".lstrip()


def outline(lines: Sequence[str], room: int, measure: Measure) -> str:
    """`lines` are numbered as in the file. Where not all headings fit, the lower levels give way first."""
    notice = _NOTICE.format(len(lines))
    room -= measure(notice)
    headings = list(_headings(lines))
    sections = _sections(lines, headings)

    def spare(sections: Sequence[_Section]) -> int:
        return room - sum(measure(section.label) for section in sections)

    for level in sorted({level for _, level in headings}, reverse=True):
        higher = [heading for heading in headings if heading[1] < level]
        if spare(sections) >= 0 or len(higher) < 2:
            break
        headings, sections = higher, _sections(lines, higher)
    if spare(sections) < 0:
        size = 2
        while spare(groups := _grouped(sections, size)) < 0 and size < len(sections):
            size += size // 4 + 1
        return notice + "".join(group.label for group in groups)
    bodies = [
        "".join(f"{line}\n" for line in lines[one.first - (not one.title) : one.last] if line.strip("= -"))
        for one in sections
    ]
    shown = share_budget(
        bodies, spare(sections), measure, lambda at, share: _start(bodies[at], share, measure)
    )
    return notice + "".join(section.label + body for section, body in zip(sections, shown, strict=True))


def _headings(lines: Sequence[str]) -> Iterator[tuple[int, int]]:
    """The line and level of each. The parser would take a second for a long index."""
    fence = ""
    for number, (line, below) in enumerate(pairwise([*lines, ""]), 1):
        if marks := re.match(r" *(```+|~~~+)[^`]*$", line):
            fence = "" if fence and marks[1].startswith(fence) else fence or marks[1]
        elif fence:
            continue
        elif marks := re.match(r" {0,3}(#{1,6})\s", line):
            yield number, len(marks[1])
        elif line[:1].isalnum() and re.fullmatch("===+|---+", below):
            yield number, 1 if below[0] == "=" else 2
        elif re.fullmatch(_LABEL, line):
            yield number, 7


def _sections(lines: Sequence[str], headings: Sequence[tuple[int, int]]) -> list[_Section]:
    sections = []
    for start, end in pairwise([0, *(number for number, _ in headings), len(lines) + 1]):
        own = [number for number in range(start + 1, end) if lines[number - 1].strip("= -")]
        if start or own:
            title = lines[start - 1].strip()[:_TITLE_CHARACTERS] if start else ""
            sections.append(_Section(title, start or own[0], own[-1] if own else start, len(own)))
    return sections


def _grouped(sections: Sequence[_Section], size: int) -> list[_Section]:
    """Neighbours as one, named by the first and the last."""
    groups = (sections[at : at + size] for at in range(0, len(sections), size))
    return [
        _Section(
            " … ".join(dict.fromkeys((group[0].title, group[-1].title))),
            group[0].first,
            group[-1].last,
            sum(section.size for section in group),
        )
        for group in groups
    ]


def _start(text: str, room: int, measure: Measure) -> str:
    """The whole lines that fit. Only a line that is longer than any entry of an index is cut."""
    room -= measure(_CUT)
    kept = text[: bisect_right(range(1, room + 1), room, key=lambda end: measure(text[:end]))]
    if "\n" in kept:
        return kept[: kept.rindex("\n") + 1] + _CUT
    return kept + _CUT if room > 1000 else ""

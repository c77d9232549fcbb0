"""Three-way merge of text, line by line. It never writes conflict markers."""

import re
from itertools import pairwise
from typing import Literal

from skillmem.text.lines import BOM, NEWLINE, newline_of

Side = Literal["mine", "theirs"]
_LINE = re.compile(r"[^\r\n]*(?:\r\n?|\n)|[^\r\n]+")


def merge_text(base: str, mine: str, theirs: str, prefer: Side | None = None) -> str | None:
    """Both sides' changes, or None when they clash and no side is preferred.

    They clash where both change one line, or add lines in one place. Additions to the end of a text do not
    clash: theirs come first. The result keeps my line endings.
    """
    from merge3 import Merge3

    old, ours, others = map(split_lines, (base, mine, theirs))
    groups = list(Merge3(old, ours, others).merge_groups())
    merged: list[str] = []
    for group in groups:
        if group[0] != "conflict":
            merged += group[1]
            continue
        parts = _parts(*(list(lines) for lines in group[1:]))
        for part in parts:
            was, here, there = part
            if here == was or there in (was, here):
                merged += there if here == was else here
            elif old and not was and group is groups[-1] and part is parts[-1]:
                merged += _both_endings(there, here)
            elif prefer:
                merged += here if prefer == "mine" else there
            else:
                return None
    return join_lines(merged, mine, theirs)


_MAX_PAIRS = 10_000
_LEAST_SIMILAR = 0.5


def _parts(old: list[str], mine: list[str], theirs: list[str]) -> list[tuple[list[str], ...]]:
    """Cut a region that both sides changed into the smallest parts that merge one by one.

    A part has the lines of base, mine and theirs. The last holds only what was added at the region's end.
    """
    sides = [_slots(old, side) for side in (old, mine, theirs)]
    # Lines that replace others with no likeness stay together, and so do lines that were removed together.
    joined = {at for side in sides for at, slot in enumerate(side) if slot is None}
    starts = [at for at in range(len(sides[0])) if at not in joined]
    return [
        tuple([line for slot in side[start:end] for line in slot or ()] for side in sides)
        for start, end in pairwise((*starts, None))
    ]


def _slots(old: list[str], new: list[str]) -> list[list[str] | None]:
    """The new lines by place: before the first old line, for that line, before the second, and so on.

    None continues the slot before it.
    """
    from difflib import SequenceMatcher

    slots: list[list[str] | None] = [[] for _ in range(2 * len(old) + 1)]

    def place(start: int, end: int, lines: list[str]) -> None:
        if start == end:
            slots[2 * start] = lines
        elif pair := _most_similar(old[start:end], lines):
            at, to = start + pair[0], pair[1]
            slots[2 * at + 1] = [lines[to]]
            place(start, at, lines[:to])
            place(at + 1, end, lines[to + 1 :])
        elif len(lines) == end - start:
            slots[2 * start + 1 : 2 * end : 2] = [[line] for line in lines]
        else:
            slots[2 * start + 1 : 2 * end] = [lines, *[None] * (2 * (end - start - 1))]

    for tag, start, end, new_start, new_end in SequenceMatcher(None, old, new).get_opcodes():
        if tag == "equal":
            slots[2 * start + 1 : 2 * end : 2] = [[line] for line in old[start:end]]
        else:
            place(start, end, new[new_start:new_end])
    return slots


def _most_similar(old: list[str], new: list[str]) -> tuple[int, int] | None:
    """The positions of the old and the new line that are most likely one line, reworded."""
    from rapidfuzz.fuzz import ratio

    if len(old) * len(new) > _MAX_PAIRS:
        return None
    scored = ((ratio(was, now), -at, -to) for at, was in enumerate(old) for to, now in enumerate(new))
    score, at, to = max(scored, default=(0, 0, 0))
    return (-at, -to) if score > 100 * _LEAST_SIMILAR else None


def join_lines(lines: list[str], mine: str, theirs: str) -> str:
    """Merged lines as a text with my BOM and line endings."""
    if lines == split_lines(mine):
        return mine
    written = _LINE.findall(mine.removeprefix(BOM))
    endings = {line.rstrip("\r\n"): line for line in reversed(written) if line.endswith(("\r", "\n"))}
    newline = newline_of(mine if NEWLINE.search(mine) else theirs)
    text = "".join(endings.get(line, line + newline) for line in lines)
    if not (mine.endswith(("\r", "\n")) or theirs.endswith(("\r", "\n"))):
        text = text.removesuffix("\n").removesuffix("\r")
    return BOM * mine.startswith(BOM) + text


def split_lines(text: str) -> list[str]:
    """The lines of a text without their endings, so that a change of those alone is no change."""
    return [line.rstrip("\r\n") for line in _LINE.findall(text.removeprefix(BOM))]


def _both_endings(first: list[str], second: list[str]) -> list[str]:
    """One after the other, unless one already starts or ends with the other."""
    short, long = sorted((first, second), key=len)
    return long if short in (long[: len(short)], long[-len(short) :]) else first + second

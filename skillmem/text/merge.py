"""Three-way merge of text, line by line. It never writes conflict markers."""

import re
from typing import Literal

from skillmem.text.lines import BOM, NEWLINE, newline_of

Side = Literal["mine", "theirs"]
_LINE = re.compile(r"[^\r\n]*(?:\r\n?|\n)|[^\r\n]+")


def merge_text(base: str, mine: str, theirs: str, prefer: Side | None = None) -> str | None:
    """Both sides' changes, or None when they change the same lines and no side is preferred.

    Additions to the end of a text do not clash: theirs come first. The result keeps my line endings.
    """
    from merge3 import Merge3

    old, ours, others = map(split_lines, (base, mine, theirs))
    groups = list(Merge3(old, ours, others).merge_groups())
    merged: list[str] = []
    for group in groups:
        if group[0] != "conflict":
            merged += group[1]
        elif old and not group[1] and group is groups[-1]:
            merged += _both_endings(list(group[3]), list(group[2]))
        elif prefer:
            merged += group[2] if prefer == "mine" else group[3]
        else:
            return None
    return join_lines(merged, mine, theirs)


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

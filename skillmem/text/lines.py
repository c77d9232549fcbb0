"""Lines, columns and line endings, counted as Markdown and editors count them."""

import re
from bisect import bisect_right

BOM = "\ufeff"
# str.splitlines would also break at form feeds and U+2028, which Markdown does not.
NEWLINE = re.compile(r"\r\n?|\n")
_LINE_FEED = re.compile(r"\n")  # A literal is found several times faster.


class Lines:
    """Converts between offsets and lines. Lines count from 1, and a BOM belongs to no line."""

    def __init__(self, text: str) -> None:
        self._text = text
        newline = NEWLINE if "\r" in text else _LINE_FEED
        self._starts = [int(text.startswith(BOM)), *map(re.Match.end, newline.finditer(text))]

    def __len__(self) -> int:
        """The number of lines; a final newline does not open another."""
        return len(self._starts) - (self._starts[-1] == len(self._text))

    def start(self, line: int) -> int:
        """The offset where a line starts, or the end of the text for a line past it."""
        return self._starts[line - 1] if line <= len(self._starts) else len(self._text)

    def text(self, line: int) -> str:
        return self._text[self.start(line) : self.start(line + 1)].rstrip("\r\n")

    def position(self, offset: int) -> tuple[int, int]:
        """The line and column of an offset."""
        line = max(bisect_right(self._starts, offset), 1)
        return line, max(offset - self._starts[line - 1], 0) + 1


def newline_of(text: str) -> str:
    """The line ending to use for lines added to this text."""
    match = NEWLINE.search(text)
    return match[0] if match else "\n"


def conform(draft: str, note: str) -> str:
    """A whole new text for a note. One with mixed line endings has no style to keep."""
    endings = set(NEWLINE.findall(note))
    if len(endings) == 1:
        draft = NEWLINE.sub(endings.pop(), draft)
    return BOM * note.startswith(BOM) + draft.removeprefix(BOM) if note else draft


def appended(note: str, addition: str) -> str:
    """The note with whole lines added at its end."""
    addition = addition.removeprefix(BOM)
    if not addition:
        return note
    newline = newline_of(note if NEWLINE.search(note) else addition)
    gap = "" if note in ("", BOM) or note.endswith(("\n", "\r")) else newline
    return note + gap + NEWLINE.sub(newline, addition).removesuffix(newline) + newline

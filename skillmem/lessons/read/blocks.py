"""Classify the lines of a lesson file, and escape text that would read as structure.

Loading the Markdown parser would double the time of `learn` and `brief`, and it takes a field above a
rule for a heading. Lessons need no more than this.
"""

import re
from typing import Literal, NamedTuple

from skillmem.markdown.frontmatter import find_front_matter
from skillmem.text.lines import BOM

Kind = Literal["heading", "item", "text", "row", "code", "rule", "comment", "blank"]

CODE_SPAN = r"(?<!`)(?P<ticks>`{1,8})(?!`).{1,500}?(?<!`)(?P=ticks)(?!`)"
_LINE = re.compile(r"([^\r\n]*)(?:\r\n?|\n|\Z)")
_MARKER = re.compile(
    r"(?P<code>`{3,}(?!.*`)|~{3,})|(?P<rule>(?:[-*_] *){3,}+$|={3,}$)|"
    r"(?P<heading>(?:---)?#{1,6}\s+|#{2,6}(?=\w))"
    r"|(?P<item>(?:[-*+•]|\d{1,4}[.)])(?:\s+|$)(?:\[[ xX]\] +)?|\d{1,3}、\s*)|(?P<row>(?=\|))|(?P<text>[> ]*)"
)
_COMMENT = re.compile(rf"{CODE_SPAN}|(?P<comment>(?<!\\)<!--.*?(?:-->|$))")


class Line(NamedTuple):
    number: int
    start: int
    end: int
    """Offsets in the note; `end` is past the line ending."""
    kind: Kind
    text: str
    """The line with its comments blanked and no trailing space."""
    indent: int = 0
    column: int = 0
    """Where the content starts in `text`, after any marker."""
    nested: bool = False
    """Whether it is indented under a list item."""
    comment: str = ""
    enclosed: bool = False
    """Whether it continues a code fence or a comment that an earlier line opened."""

    @property
    def content(self) -> str:
        return self.text[self.column :]

    @property
    def is_blank(self) -> bool:
        return self.kind in ("blank", "comment")


def read_lines(text: str) -> list[Line]:
    front = find_front_matter(text)
    body = front.end if front else text.startswith(BOM)
    lines: list[Line] = []
    item: int | None = None  # The indent of the open outermost list item.
    closer = ""  # What ends the open fence or comment.
    for number, found in enumerate(_LINE.finditer(text, text.startswith(BOM)), 1):
        start, end = found.span()
        if start < body or start == end:
            continue
        shown = found[1].rstrip()
        column = len(shown) - len(shown.lstrip())
        if not shown:
            lines.append(Line(number, start, end, "blank", "", enclosed=bool(closer)))
            continue
        indent = len(shown[:column].expandtabs(4))
        nested = item is not None and indent >= item + 2
        if item is not None and not nested:
            closer = ""  # A block that opened inside a list item ends with it.
        kind: Kind
        comment, enclosed = "", bool(closer)
        if closer == "-->":
            kind, closer, shown = "comment", "" if closer in shown else closer, ""
        elif closer:
            kind = "code"
            if shown.startswith(closer, column) and not shown[column:].strip(closer[0]):
                closer = ""
        elif indent >= 4 and not nested and lines and lines[-1].kind in ("blank", "code"):
            kind = "code"
        else:
            if "<!--" in shown:
                shown, comment, closer = _without_comments(shown, text, end)
                column = len(shown) - len(shown.lstrip())
            marker = _MARKER.match(shown, column)
            assert marker
            kind = marker.lastgroup if shown else "comment"  # type: ignore[assignment]
            if kind == "code":
                closer = marker[0]
            elif nested and kind in ("heading", "rule", "row"):
                kind = "text"
            else:
                column = marker.end()
        if not nested and (kind != "text" or not lines or lines[-1].is_blank):
            item = indent if kind == "item" else None
        if kind == "text" and "|" in shown and not nested and lines and "|" in lines[-1].text:
            kind = _continue_table(lines, shown)
        lines.append(Line(number, start, end, kind, shown, indent, column, nested, comment, enclosed))
    return lines


def _continue_table(lines: list[Line], shown: str) -> Kind:
    """A table needs no outer bars: the line of dashes makes a row of the line above it."""
    if lines[-1].kind == "text" and "-" in shown and not shown.strip("-:| "):
        lines[-1] = lines[-1]._replace(kind="row")
    return "row" if lines[-1].kind == "row" else "text"


def _without_comments(line: str, text: str, after: int) -> tuple[str, str, str]:
    """The line with comments blanked, those comments, and `-->` if the last one stays open."""
    shown, comments, closer, done = "", "", "", 0
    for found in _COMMENT.finditer(line):
        if not found["comment"]:
            continue
        if not found[0].endswith("-->"):
            # In the middle of a line, an opening that its paragraph never closes is plain text.
            paragraph = re.split(r"\n\s*(?:\n|[-*#])(?!->)", "\n" + text[after : after + 2000], maxsplit=1)[0]
            if line[: found.start()].strip() and "-->" not in paragraph:
                break
            closer = "-->"
        shown += line[done : found.start()] + " " * len(found[0])
        comments, done = comments + found[0], found.end()
    return (shown + line[done:]).rstrip(), comments, closer


def trimmed(lines: list[Line]) -> list[Line]:
    """Without the blank lines, rules and detached comments at the end."""
    last = len(lines)
    while last and (lines[last - 1].is_blank or lines[last - 1].kind == "rule"):
        last -= 1
    while 0 < last < len(lines) and lines[last].kind == "comment" and lines[last].comment.endswith("-->"):
        last += 1
    return lines[:last]


_STRUCTURE = r"(?:(?:---)?#{1,6}(?:\s|$)|##|[-=*_][-=*_ ]*+$)"
_TO_ESCAPE = re.compile(rf"{CODE_SPAN}|^(?P<indent>\s*+)(?=\\*+{_STRUCTURE})|(?<!\\)(?=\\*+<!--)")
_ESCAPED = re.compile(rf"{CODE_SPAN}|^(?P<indent>\s*+)\\(?=\\*+{_STRUCTURE})|(?<!\\)\\(?=\\*+<!--)")


def escape(line: str) -> str:
    return _TO_ESCAPE.sub(lambda found: found[0] if found["ticks"] else found[0] + "\\", line)


def unescape(line: str) -> str:
    if "\\" not in line:
        return line
    return _ESCAPED.sub(lambda found: found[0] if found["ticks"] else found[0][:-1], line)

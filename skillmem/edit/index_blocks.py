"""Cut an index into the blocks that `index split` can move, and put any choice of them together again."""

import re
from bisect import bisect_left
from collections.abc import Collection, Iterable, Sequence
from typing import Literal, NamedTuple

from skillmem.markdown.frontmatter import find_front_matter
from skillmem.markdown.source import Source
from skillmem.text.lines import newline_of

Kind = Literal["front", "heading", "lead", "table", "item", "definition", "text"]
"""A `lead` is a line such as `**Backend**` above a list, and a `table` is a table's two header lines."""

_ITEM = re.compile(r"(?:[-*+]|\d+[.)])\s|\|")
_DEFINITION = re.compile(r"\[([^\[\]]+)\]:")
_LEAD = re.compile(r"\*\*[^*]+\*\*[:：]?|.{1,200}[:：]")
_DELIMITER = re.compile(r"\|?[ :|-]*-[ :|-]*\|[ :|-]*")
_LABEL = re.compile(r"\[([^\[\]]+)\](?!\()")
_LEVELS = {"lead": 7, "table": 8}


class Block(NamedTuple):
    kind: Kind
    line: int
    start: int
    gap: str
    """The blank lines above it."""
    text: str
    above: tuple[int, ...] = ()
    """The positions of the headings, lead and table header that it stands under."""

    @property
    def defines(self) -> str:
        found = _DEFINITION.match(self.text) if self.kind == "definition" else None
        return found[1].casefold() if found else ""

    @property
    def labels(self) -> set[str]:
        """What may be references to definitions."""
        return {label.casefold() for label in _LABEL.findall(self.text)} - {self.defines}


def blocks_of(source: Source) -> list[Block]:
    """Their gaps and texts add up to the whole text, less a BOM and blank lines at its end."""
    text, lines, document = source.text, source.lines, source.document
    levels = {heading.line: heading.level for heading in document.headings}
    spans = [
        *document.code,
        *((lines.position(c.start)[0], lines.position(c.end - 1)[0]) for c in document.comments),
    ]
    if front := find_front_matter(text):
        spans.append((1, lines.position(front.end - 1)[0]))
    continued = {line for first, last in spans for line in range(first + 1, last + 1)}
    blocks: list[Block] = []
    gap = ""
    for number in range(1, len(lines) + 1):
        line = text[lines.start(number) : lines.start(number + 1)]
        if not line.strip() and number not in continued:
            gap += line
            continue
        kind = "front" if front and number == 1 else _kind(line, number in levels)
        last = blocks[-1] if blocks else None
        if last and not gap and number not in continued and _DELIMITER.fullmatch(line.strip()):
            blocks[-1] = last._replace(kind="table", text=last.text + line)
        elif last and (number in continued or _continues(last, kind, line, gap)):
            blocks[-1] = last._replace(text=last.text + gap + line)
        else:
            blocks.append(Block(kind, number, lines.start(number), gap, line))
        gap = ""
    return _nested(blocks, levels)


def _kind(line: str, is_heading: bool) -> Kind:
    if line[0].isspace():
        return "text"
    if is_heading:
        return "heading"
    if _DEFINITION.match(line):
        return "definition"
    return "item" if _ITEM.match(line) or line.startswith("[") else "text"


def _continues(last: Block, kind: Kind, line: str, gap: str) -> bool:
    if last.kind == "heading":
        return not gap and not last.text.startswith("#") and not line.strip().strip("=-")
    if last.kind == "table":
        return False
    return kind == "text" and last.kind != "front" and (line[0].isspace() or not gap)


def _nested(blocks: list[Block], heading_levels: dict[int, int]) -> list[Block]:
    nested, stack = [], list[tuple[int, int]]()
    for at, block in enumerate(blocks):
        opens_list = any(each.kind in ("item", "table") for each in blocks[at + 1 : at + 2])
        if block.kind == "text" and opens_list and _LEAD.fullmatch(block.text.strip()):
            block = block._replace(kind="lead")
        level = heading_levels[block.line] if block.kind == "heading" else _LEVELS.get(block.kind, 0)
        ends = level or (_LEVELS["lead"] if block.kind != "item" else _LEVELS["table"] + (not block.gap))
        if block.kind == "item" and blocks[at - 1].kind == "table":
            ends = _LEVELS["table"] + 1
        stack = [each for each in stack if each[0] < ends]
        nested.append(block._replace(above=tuple(position for _, position in stack)))
        stack += [(level, at)] if level else []
    return nested


def block_at(blocks: Sequence[Block], offset: int) -> int:
    return bisect_left(blocks, offset + 1, key=lambda block: block.start) - 1


def with_context(blocks: Sequence[Block], chosen: Iterable[int], definitions: dict[str, int]) -> set[int]:
    """The chosen blocks, what stands above them, and the definitions that all of those use."""
    found = {each for at in chosen for each in (at, *blocks[at].above)}
    used = (label for at in (found if definitions else ()) for label in blocks[at].labels)
    return found | {definitions[label] for label in used if label in definitions}


def joined(blocks: Sequence[Block], chosen: Collection[int], start: str = "") -> str:
    """The chosen blocks after `start`, with a blank line where two would otherwise run together."""
    newline = newline_of(start or blocks[0].text)
    pieces, previous = [start], None
    for at in sorted(chosen):
        block = blocks[at]
        if previous is None:
            gap = newline if start else block.gap
        elif previous == at - 1 or (block.kind == "item" and blocks[previous].kind in ("item", "table")):
            gap = block.gap
        else:
            gap = block.gap or ("" if block.kind == blocks[previous].kind == "definition" else newline)
        pieces += [gap, block.text, "" if block.text.endswith(("\n", "\r")) else newline]
        previous = at
    return "".join(pieces)

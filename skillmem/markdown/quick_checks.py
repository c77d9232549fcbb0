"""Read the title, links and anchors of a plain note without loading the parser.

Most notes hold only paragraphs, lists, headings, unindented fences and simple inline links. On anything
else the skim returns None, and the parser decides. A property test compares the two.
"""

import re
from typing import NamedTuple

from skillmem.markdown.frontmatter import find_front_matter, front_matter_fields
from skillmem.markdown.model import Link, Slugs
from skillmem.text.lines import BOM

_NOT_WEB = re.compile(r"\][(:](?!\s*<?https?://)")
# Searching for the `=` and looking back is several times faster than searching for the names.
_HTML_NOT_WEB = re.compile(
    r"=(?i:(?<=srcset=)|(?<=srcset\s=)|"
    r"(?:(?<=href=)|(?<=src=)|(?<=poster=)|(?<=href\s=)|(?<=src\s=)|(?<=poster\s=)|(?<=[\s>]\s=))"
    r"""(?!\s*["']?https?://))"""
)
_OPENING_TITLE = re.compile(r"[ \t\r\n]*?(?<![ \t])# +([^\r\n\[]+)(?:[\r\n]|\Z)")
_MARKUP = re.compile(r"[\\`*_~<&#]")


def may_link_locally(text: str) -> bool:
    """False only when a parse would find no link other than to the web."""
    return bool(_NOT_WEB.search(text) or "[[" in text or ("<" in text and _HTML_NOT_WEB.search(text)))


def title_of(text: str) -> str | None:
    """The front matter's `title`, else the first top-level heading."""
    front = find_front_matter(text)
    if front and "title" in front.source:
        title = front_matter_fields(text).get("title")
        if isinstance(title, str) and title.strip():
            return " ".join(title.split())
    if opening := _OPENING_TITLE.match(text, front.end if front else text.startswith(BOM)):
        if not _MARKUP.search(opening[1]):
            return opening[1].strip() or None
        text = opening[0]  # With no `[`, nothing below can change how this line reads.
    if "#" not in text and "=" not in text:
        return None
    from skillmem.markdown.parse import parse

    return next((heading.text for heading in parse(text).headings if heading.level == 1), None) or None


_FENCE = re.compile(
    r"\n(?:(`{3,}+)[^`\n]*+(?=\n).*?(?:\n {0,3}\1`*|\Z)|(~{3,}+).*?(?:\n {0,3}\2~*|\Z))[ \t]*(?=\n|\Z)", re.S
)
_UNUSUAL_BLOCK = re.compile(
    r"\n(?:(?>[ >*+\d.)-]*?(?: {4}|\t))[^\n]*?[`\[\]<#]"  # Indented code, or a deeply nested item
    r"|[ \t>:-]*+\|[ \t:|-]*\n|[ \t>]*+:-|[ \t>]*+-+:)"  # A table, whose cells cut through code spans
)
# A newline after which another block may start. No code span or link is taken to cross one.
_BLOCK_START = re.compile(r"\n(?=[ \t]*+(?:[\n>#]|(?:[-+*]|\d+[.)])[ \t\n]|[-=_*][-=_* \t]*\n))")
_HEADING = re.compile(r"\n(?:[ \t>]|[-+*][ \t]|\d+[.)][ \t])*+#{1,6}(?![^ \t\n])[^\n]*")
_UNDERLINE = re.compile(r"\n[ \t>]*+[-=]+[ \t]*(?=\n)")
_PLAIN_HEADING = re.compile(r"\n#+[ \t]+((?:[^\n\\`*_~\[<&#]|& |`[^`\s]+`(?!`))+)")

# After its first backtick. The name keeps the two uses of this pattern apart.
_CODE = r"(?P<{0}>`*+)[^\0]*?(?<!`)`(?P={0})(?!`)"
_LABEL = rf"(?:[^\[\]`\\<\0]++|\\[^\0]|(?>`{_CODE.format('inner')}))*+"
# Starting with one set of characters, and looking back at it, lets the regex engine skip plain text.
_INLINE = re.compile(
    r"[\[\]!`\\<:.$](?:"
    rf"(?:(?<=!)(?P<image>\[)|(?<=\[)){_LABEL}\]\((?P<target>[^\x00-\x20\x7f()<>\\&]*+)\)"
    rf"|(?<=`){_CODE.format('code')}|(?<=\\)[^\0]|(?<=<)https?://[^\x00-\x20\x7f<>]*>"
    r"|(?P<unusual>(?<=`)|(?<=\[)\[|(?<=\])[(:]|(?<=<)[^ \n\0]"
    r"|(?<=\$)(?:\$|[^$\n`]{1,500}+\$)"  # Perhaps a formula
    r"|(?:(?<=:)//|(?<=www\.))[^ \n\0\[`\\]{0,500}+[^ \n\0]))"  # A bare URL that swallows markup
)


class Skim(NamedTuple):
    links: tuple[Link, ...]
    prose: str

    def anchors(self) -> tuple[str, ...] | None:
        if _has_underline(self.prose):
            return None
        headings = [_PLAIN_HEADING.fullmatch(line[0]) for line in _HEADING.finditer(self.prose)]
        slugs = Slugs()
        anchors = tuple(slugs.add(heading[1].strip()) for heading in headings if heading)
        return anchors if len(anchors) == len(headings) else None


def skim(text: str) -> Skim | None:
    prose = _prose(text)
    links = None if prose is None else _links(prose)
    return None if prose is None or links is None else Skim(links, prose)


def _prose(text: str) -> str | None:
    """The text between two newlines, with front matter and fences blanked and every offset one higher."""
    front = find_front_matter(text)
    start = front.end if front else int(text.startswith(BOM))
    prose = "\n" * (start + 1) + text[start:].replace("\r\n", " \n") + "\n"
    prose = _FENCE.sub(lambda fence: "\n" * len(fence[0]), prose)
    unusual = any(mark in prose for mark in ("```", "~~~", "\r", "\0")) or _UNUSUAL_BLOCK.search(prose)
    return None if unusual or ("|" in prose and _has_underline(prose)) else prose


def _has_underline(prose: str) -> bool:
    """Whether a line of `-` or `=` makes a heading, or a table, of the line above it."""
    ends = (line.start() for line in _UNDERLINE.finditer(prose))
    return any(prose[prose.rfind("\n", 0, end) + 1 : end].strip(" \t") for end in ends)


def _links(prose: str) -> tuple[Link, ...] | None:
    blocks = _BLOCK_START.sub("\0", prose)
    if ends := [heading.end() for heading in _HEADING.finditer(prose)]:
        blocks = "\0".join(
            blocks[start + 1 : end] for start, end in zip([-1, *ends], [*ends, None], strict=True)
        )
    links = []
    for match in _INLINE.finditer(blocks):
        if match.lastgroup == "unusual":
            return None
        if match.lastgroup == "target":
            start, end = match.span("target")
            links.append(Link("inline", match["target"], start - 1, end - 1, match["image"] is not None))
    return tuple(links)

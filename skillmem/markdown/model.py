"""What a parse finds in a note, and GitHub's heading anchors. Importing this does not load the parser."""

import re
import unicodedata
from typing import Literal, NamedTuple

LinkKind = Literal["inline", "definition", "html", "wikilink"]


class Link(NamedTuple):
    """A link or image. A reference link appears once, as its definition.

    `text[start:end]` is the destination as its author spelled it, without angle brackets, quotes or a
    wikilink's label. `target` is that with backslash escapes and entities resolved, still percent-encoded.
    """

    kind: LinkKind
    target: str
    start: int
    end: int
    image: bool = False
    used: bool = True
    """False for a definition that no link refers to."""


def is_web(target: str) -> bool:
    return target.startswith(("https://", "http://"))


# Shell tests, POSIX character classes and nested lists of numbers or strings.
_CODE = r"""\s.*\s|:\w+:|\^.*|[-\d.\s]*,[-\d.,\s]*|["'].*["']|\W*"""
WIKILINK = r"(!?)\[\[([^\[\]\r\n`]{1,500})\]\]"


def split_wikilink(inside: str) -> tuple[str, str] | None:
    """The name as written and the label, from what stands between the brackets. None if that is code."""
    written, _, label = inside.partition("|")
    return None if re.fullmatch(_CODE, inside) else (written.removesuffix("\\"), label)


class Heading(NamedTuple):
    level: int
    text: str
    slug: str
    """Its `{#id}`, else the anchor that GitHub gives it."""
    line: int


class Comment(NamedTuple):
    """An HTML comment outside code; `start` and `end` include its delimiters."""

    text: str
    start: int
    end: int


class Document(NamedTuple):
    """One parsed note. Offsets count characters of the exact text, BOM and carriage returns included."""

    links: tuple[Link, ...]
    headings: tuple[Heading, ...]
    anchors: tuple[str, ...]
    """The `id` and `name` attributes of raw HTML, and GitHub's anchor for a heading with an `{#id}`."""
    comments: tuple[Comment, ...]
    code: tuple[tuple[int, int], ...]
    """The first and last line of each code block."""

    def in_code(self, line: int) -> bool:
        return any(first <= line <= last for first, last in self.code)


_NOT_WORD = re.compile(r"[^\w\- ]")


def slugify(heading: str) -> str:
    return _NOT_WORD.sub(_keep_marks, heading.lower()).replace(" ", "-")


def _keep_marks(match: re.Match[str]) -> str:
    return match[0] if unicodedata.category(match[0]).startswith("M") else ""


class Slugs:
    """Numbers repeated headings: `setup`, `setup-1`, `setup-2`."""

    def __init__(self) -> None:
        self._repeats: dict[str, int] = {}

    def add(self, heading: str) -> str:
        slug = base = slugify(heading)
        while slug in self._repeats:
            self._repeats[base] += 1
            slug = f"{base}-{self._repeats[base]}"
        self._repeats[slug] = 0
        return slug

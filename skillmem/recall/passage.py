"""A passage as search returns it, and as the embedding model reads it."""

import re
from collections.abc import Iterable
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from skillmem.notebook.paths import folder_of
from skillmem.text.budget import share_budget

EXCERPT_CHARACTERS = 2000
GAP = " […]"
"""Stands where text is left out."""
_NO_CONTENT = r"(?m)\A(?: {0,3}#{1,6} .*\s*)+\Z|^ *</?\w[^<>]*> *$|^ *!\[.*\) *$|^ *```.*"
_MARKUP = r"\]\([^()\s]*\)|https?://\S+|```\w*|[`\[]|-{4,}[-+|]*"


class Passage(NamedTuple):
    """A part of a note, or one lesson. Its heading and text are free of secrets and hidden text."""

    root: Path | None
    """The notebook that holds it; None for a passage from a knowledge base."""
    path: str
    line: int
    heading: str
    text: str
    score: float
    lesson: str | None = None
    """A lesson's id. A whole note may have the next three fields too, from its front matter."""
    date: str | None = None
    confidence: str | None = None
    status: str = "active"
    links_only: bool = False
    """Whether it only lists links to other notes."""
    words: tuple[str, ...] = ()
    """The words of the prompt that it has, weightiest first."""
    weakness: str = ""
    """What lowers its score most."""
    stale: str | None = None
    """Why it may be out of date: the files that it cites and the project no longer has."""
    id: int = 0
    """Its row in the notebook's index."""
    headings: tuple[str, ...] = ()
    """The note's title and the headings above the text, outermost first. A lesson has these in `heading`."""
    fix_at: int = 0
    """Where in `text` the fix starts, if that was added to a match on the symptoms."""
    description: str = ""
    """Of its note, in one line."""
    pointer: bool = False
    """Whether it only may be relevant, so that a block names its note in one line."""
    declared: bool = False
    """Whether a glob in its `paths` matches an opened file."""

    @property
    def key(self) -> str:
        """A short name that lasts until the passage's words or its note's path change."""
        content = "\0".join((self.path, *(self.headings or [self.heading]), self.text))
        return sha256(content.encode(errors="replace")).hexdigest()[:16]

    @property
    def has_content(self) -> bool:
        """Whether it has words besides headings, tags and images."""
        rest = re.sub(_NO_CONTENT, "", self.text)
        return any(map(str.isalnum, rest)) and rest.strip() != self.heading

    @property
    def title(self) -> str:
        """The headings, the date, and what is known of a lesson."""
        status = self.status if self.status != "active" else None
        named = (("lesson ", self.lesson), ("", self.date), ("confidence ", self.confidence), ("", status))
        facts = ", ".join(name + value for name, value in named if value)
        headings = " > ".join(self.headings) or self.heading
        return f"{headings} ({facts})" if facts else headings

    def within(self, size: int) -> str:
        """The text in at most `size` bytes. The match and its fix share them, so that neither is lost."""
        if _size(self.text) <= size:
            return self.text
        parts = list(filter(None, (self.text[: self.fix_at].rstrip(), self.text[self.fix_at :].strip("\n"))))
        return "\n".join(share_budget(parts, size - 1, _size, lambda at, share: _cut(parts[at], share)))


def _cut(text: str, size: int) -> str:
    kept = text.encode(errors="replace")[: max(size - _size(GAP), 0)].decode(errors="ignore")
    return re.sub(r"\s\S{0,30}\Z", "", kept).rstrip() + GAP


def _size(text: str) -> int:
    return len(text.encode(errors="backslashreplace"))


def best_first(passages: Iterable[Passage]) -> list[Passage]:
    return sorted(passages, key=lambda passage: (passage.score, passage.date or ""), reverse=True)


def embedding_text(path: str, topic: str, text: str) -> str:
    """The passage's folder, headings and words."""
    folder = folder_of(path).rpartition("/")[2]
    return " ".join(f"{folder} {topic}. {without_markup(text[:EXCERPT_CHARACTERS])}".split())


def without_markup(text: str) -> str:
    """Links and code fences would use up the model's window."""
    return " ".join(re.sub(_MARKUP, "", text).split())


def embedding_id(text: str) -> int:
    """The key of a text's vector: a hash, so that only changed passages are embedded again."""
    return int.from_bytes(sha256(text.encode(errors="replace")).digest()[:8], signed=True)

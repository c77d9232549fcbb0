"""A lesson, its fields and its id. Importing this does not load the reader."""

import datetime
import re
from collections.abc import Container
from hashlib import sha256
from typing import Literal, NamedTuple
from unicodedata import normalize

Confidence = Literal["low", "medium", "high"]
Status = Literal["active", "superseded", "retired"]
Shape = Literal["section", "item", "paragraph", "row"]

CONFIDENCES: tuple[Confidence, ...] = ("low", "medium", "high")
TEXT_FIELDS = ("context", "conclusion", "evidence")
FIELDS = ("date", *TEXT_FIELDS, "confidence")


class Field(NamedTuple):
    """One written value. A lesson may have several of a name, such as Problem and Root cause."""

    name: str
    """One of `FIELDS`, `status`, `title`, `paths`, `aside` (as Tags is), `unknown` or `body` (no label)."""
    value: str
    start: int
    end: int
    """`text[start:end]` is the value as its author spelled it."""
    label_start: int | None = None
    """Where its label begins, bullet or `#` included; None for a value that has no label."""
    label: str = ""
    """The label as written, with its punctuation and without a bullet or `#`."""
    inferred: bool = False
    """Whether the name comes from the field's place in the lesson, and not from its label."""

    @property
    def with_label(self) -> str:
        return f"{self.label}{'' if self.label.endswith((' ', '：')) else ' '}{self.value}".strip()


class Lesson(NamedTuple):
    id: str
    """Made from title, date, context and conclusion, and written into the lesson when one of them changes."""
    path: str
    line: int
    title: str
    date: datetime.date | None
    confidence: Confidence | None
    context: str | None
    conclusion: str | None
    evidence: str | None
    status: Status
    start: int
    end: int
    """`text[start:end]` is the lesson's whole lines, without the blank lines and rules that follow."""
    shape: Shape
    fields: tuple[Field, ...]
    paths: tuple[str, ...] = ()
    """Globs for the project's files that it is about."""
    changed_by: tuple[str, ...] = ()
    """The change files that its values include. `start`, `end` and `fields` are of the text without them."""
    headings: tuple[str, ...] = ()
    """Those above it, outermost first. An item means the opposite under "Mistakes to avoid"."""

    @property
    def full_title(self) -> str:
        return " > ".join((*self.headings, self.title))

    def written(self, name: str) -> list[Field]:
        """The lesson's own fields of a name, empty ones included."""
        return [field for field in self.fields if field.name == name]


_PIN = re.compile(r"<!--\s*lesson-id:\s*([0-9a-f]{7})\s*-->", re.IGNORECASE)
REPLACED_BY = re.compile(r"superseded(?: on \S+)? by ([0-9a-f]{7})\b")
# A move rewrites where links lead, and must leave the id as it is.
_DESTINATION = re.compile(r"""\]\([^()]{0,500}\)|\[\[[^\[\]]{0,500}\]\]|(?:href|src)=["'][^"']{0,500}""")


def id_of(*words: object) -> str:
    text = " ".join(" ".join(str(part or "-") for part in words).split())
    return sha256(normalize("NFC", _DESTINATION.sub("", text)).encode()).hexdigest()[:7]


def place_of(lesson: Lesson) -> str:
    """A hash to find a lesson by when an edit by hand has changed its id."""
    return id_of(lesson.path, lesson.title, lesson.date)


# In backticks, or bare with commas only inside braces.
GLOB = re.compile(r"`([^`\n]+)`|((?:\{[^{}\s]*\}|[^\s,，、`])+)")


def globs_in(value: str) -> tuple[str, ...]:
    return tuple(quoted or bare for quoted, bare in GLOB.findall(value) if bare != "-")


def as_text(value: object) -> str:
    """Globs go in backticks, where `*` is no emphasis."""
    return ", ".join(f"`{glob}`" for glob in value) if isinstance(value, tuple) else str(value)


def as_item(text: str) -> str:
    """A list item, with its further lines indented."""
    return "- " + re.sub(r"\n(?=.)", "\n  ", text)


def free_id(wanted: str, taken: Container[str], salt: object = "") -> str:
    """The id, or for a twin of an earlier lesson another that follows from it."""
    while wanted in taken:
        wanted = id_of(wanted, salt)
    return wanted


def pin(lesson_id: str) -> str:
    return f"<!-- lesson-id: {lesson_id} -->"


def pinned(comments: str) -> str | None:
    found = _PIN.search(comments)
    return found[1].lower() if found else None


def replacements(lesson: Lesson) -> set[str]:
    """The ids of the lessons that superseded this one."""
    return {found for field in lesson.written("status") for found in REPLACED_BY.findall(field.value)}

"""A lesson, its fields and its id. Importing this does not load the reader."""

import datetime
import re
from collections.abc import Container, Iterable, Mapping
from hashlib import sha256
from typing import Any, Literal, NamedTuple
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


Verb = Literal["set", "confirm", "retire"]


class LessonChange(NamedTuple):
    verb: Verb
    values: Mapping[str, Any]
    """The fields to set; the conclusion that held and the new evidence; or the status."""
    lesson: str = ""
    day: str = ""
    place: str = ""
    """A hash of the lesson's file, title and date, to find it by when an edit by hand has changed its id."""
    was: str = ""
    """A hash of the values that it replaces."""
    after: frozenset[str] = frozenset()
    """The keys of the lesson's changes that its author had. Any other was made on another branch."""
    path: str = ""

    @property
    def key(self) -> str:
        return change_key(self.path)

    @property
    def name(self) -> str:
        """How a lesson records that the change was written into it."""
        return f"{self.verb}:{self.key}"


def change_key(path: str) -> str:
    return path.removesuffix(".change.md")[-7:]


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
    changes: tuple[LessonChange, ...] = ()
    """Those of `changed_by` that the text lacks, in the order in which they apply."""
    pinned_id: str | None = None
    text_id: str = ""
    """The id that its words give."""
    folded: frozenset[str] = frozenset()
    """The names of the changes that `lesson fold` has written into its text, of wordings that it had,
    and of the times that it was kept while a copy went."""

    @property
    def full_title(self) -> str:
        return " > ".join((*self.headings, self.title))

    def written(self, name: str) -> list[Field]:
        """The lesson's own fields of a name, empty ones included."""
        return [field for field in self.fields if field.name == name]


PIN = re.compile(r"<!--\s*lesson-id:\s*([0-9a-f]{7})\s*-->(?:[ \t]*<!-- folded:[\w: ]*-->)?", re.IGNORECASE)
_FOLDED = re.compile(r"\b(?:set|confirm|was|kept):[0-9a-f]{7}\b")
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


def pin(lesson_id: str, folded: Iterable[str] = ()) -> str:
    names = " ".join(sorted(folded))
    return f"<!-- lesson-id: {lesson_id} -->" + (names and f" <!-- folded: {names} -->")


def pinned(comments: str) -> str | None:
    found = PIN.search(comments)
    return found[1].lower() if found else None


def folded_in(comments: str) -> frozenset[str]:
    """The names of changes. A file that was named by hand has none, and a retirement needs none."""
    return frozenset(_FOLDED.findall(comments))


def replacements(lesson: Lesson) -> set[str]:
    """The ids of the lessons that superseded this one."""
    return {found for field in lesson.written("status") for found in REPLACED_BY.findall(field.value)}

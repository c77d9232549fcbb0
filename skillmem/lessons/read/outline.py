"""The tree of a lesson file's headings, and what a section's own lines say of it."""

import re
from dataclasses import dataclass, field
from functools import cached_property

from skillmem.lessons.model import FIELDS, TEXT_FIELDS
from skillmem.lessons.read.blocks import Line
from skillmem.lessons.read.fields import field_hinted, field_named, label_of
from skillmem.lessons.read.titles import (
    Title,
    has_id,
    is_collection,
    is_introduction,
    is_statement,
    read_title,
)

BOLD_LEVEL = 7
_BOLD = re.compile(r"(\*\*|__)(?P<words>(?:(?!\1).)+)\1(?P<remark>\s*[(（][^()（）]*[)）])?")
_TAGS = re.compile(r"(?:\[[^\[\]]+\] *)+")
_CLOSING_HASHES = re.compile(r"\s#+$")


@dataclass
class Section:
    """It has no link to its parent or siblings, so that its reading cannot depend on them."""

    heading: Line | None
    """None for the file itself."""
    level: int
    body: list[Line] = field(default_factory=list)
    children: list["Section"] = field(default_factory=list)

    @cached_property
    def title(self) -> Title:
        if self.heading is None:
            return Title("", 0, 0, ())
        content = self.heading.content
        if bold := content.startswith(("**", "__")) and _BOLD.fullmatch(content):
            content = f"  {bold['words']}{'  ' + bold['remark'] if bold['remark'] else ''}"
        return read_title(content, self.heading.start + self.heading.column, heading=True)

    @cached_property
    def labels(self) -> list[tuple[str, str]]:
        """The field and the words of each label that belongs to the section and not to an item in it."""
        found = (label_of(line) for line in self.body if line.text and not line.nested)
        return [(label.name, label.words) for label in found if label and label.name in FIELDS]

    @cached_property
    def names(self) -> set[str]:
        return {name for name, _ in self.labels}

    @cached_property
    def field_name(self) -> str | None:
        """The field that the heading names, if it is no more than a label: `Problem`, `The real fix`."""
        words = self.heading.content if self.heading else ""
        name = field_named(words, plural=False) or (words.lower().startswith("the ") and field_hinted(words))
        return name if name and name != "title" and not re.search(r"[:：]\s*\w|\d\W*$", words) else None

    @cached_property
    def is_titled(self) -> bool:
        """Whether the heading is the title of one lesson, and not a topic."""
        title = self.title.text
        if is_collection(title) or self.field_name:
            return False
        return self.title.is_dated or (self.level > 1 and (has_id(title) or is_statement(title)))

    @property
    def is_lead_in(self) -> bool:
        """Whether the heading is a bold line that ends in a colon, as a long label does."""
        return self.level == BOLD_LEVEL and is_introduction(self.title.text)

    @cached_property
    def is_complete(self) -> bool:
        """Whether it is a lesson in its own right, or holds one, and so is no part of the lesson above."""
        if self.field_name or self.is_lead_in:
            is_whole = {"date", "conclusion"} <= self.names
        else:
            is_marked = self.title.is_dated or has_id(self.title.text) or "date" in self.names
            has_fields = any(child.field_name in TEXT_FIELDS for child in self.children)
            is_whole = is_marked or has_fields or {"context", "conclusion"} <= self.names
        return is_whole or any(child.is_complete for child in self.children)

    def lines(self) -> list[Line]:
        """The heading and everything below it."""
        below = (line for child in self.children for line in child.lines())
        return [*([self.heading] if self.heading else []), *self.body, *below]


def read_outline(lines: list[Line]) -> Section:
    opened = [Section(None, 0)]
    for at, line in enumerate(lines):
        level = _level(lines, at) if line.kind in ("heading", "text") and not line.nested else 0
        if not level:
            opened[-1].body.append(line)
            continue
        while opened[-1].level >= level:
            opened.pop()
        text = _CLOSING_HASHES.sub("", line.text).rstrip()
        section = Section(line._replace(kind="heading", text=text), level)
        opened[-1].children.append(section)
        opened.append(section)
    return opened[0]


def _level(lines: list[Line], at: int) -> int:
    """A heading's level, or 0. A bold line, a line of tags above a label and an underlined line count."""
    line = lines[at]
    if line.kind == "heading":
        return line.text[: line.column].count("#")
    if line.text.lstrip().startswith(">") or label_of(line):
        return 0
    if _BOLD.fullmatch(line.content):
        earlier = next((other for other in reversed(lines[max(at - 3, 0) : at]) if other.text), None)
        return 0 if earlier and _is_value_of(line, earlier) else BOLD_LEVEL
    if at + 1 == len(lines) or (at and not lines[at - 1].is_blank and lines[at - 1].kind != "rule"):
        return 0
    below = lines[at + 1]
    if _TAGS.fullmatch(line.content) and has_id(line.content) and label_of(below):
        return BOLD_LEVEL
    if below.kind == "rule" and not line.text.endswith((".", "。")):
        return {frozenset("="): 1, frozenset("-"): 2}.get(frozenset(below.text.strip()), 0)
    return 0


def _is_value_of(bold: Line, above: Line) -> bool:
    """Whether a bold line follows a label alone. Below `## 教训`, one that is no sentence is a title."""
    if above.kind == "heading":
        is_title = is_collection(above.content) and not bold.text.rstrip("*_").endswith((".", "。"))
        return not is_title and field_named(above.content, plural=False) in FIELDS
    label = label_of(above)
    return label is not None and label.name in FIELDS and label.width == len(above.content)

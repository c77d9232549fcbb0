"""The tree of a lesson file's headings, and what each says of its section."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property

from skillmem.lessons.blocks import Line
from skillmem.lessons.fields import field_named, label_of, read_fields
from skillmem.lessons.model import FIELDS, Field
from skillmem.lessons.titles import (
    Title,
    has_id,
    is_group,
    is_introduction,
    is_legend,
    is_statement,
    is_topic,
    names_collection,
    read_title,
    stands_alone,
)
from skillmem.lessons.values import DATE

BOLD_LEVEL = 7
_BOLD = re.compile(r"(\*\*|__)(?P<words>(?:(?!\1).)+)\1(?P<remark>\s*[(（][^()（）]*[)）])?")
_TAGS = re.compile(r"(?:\[[^\[\]]+\] *)+")
_BOX = re.compile(r"\s*\S+\s+\[[ xX]\] ")
_CLOSING_HASHES = re.compile(r"\s#+$")


@dataclass
class Section:
    heading: Line | None
    """None for the file itself."""
    level: int
    body: list[Line] = field(default_factory=list)
    children: list["Section"] = field(default_factory=list)
    parent: "Section | None" = field(default=None, repr=False, compare=False)
    holds_lessons: bool | None = None
    """Whether most subsections are one lesson each; None until that is needed."""
    lesson_levels: dict[int, bool] = field(default_factory=dict)
    """The same for all the headings of a level. Only the file itself keeps this."""

    @cached_property
    def title(self) -> Title:
        if self.heading is None:
            return Title("", 0, 0, ())
        content = self.heading.content
        if bold := content.startswith(("**", "__")) and _BOLD.fullmatch(content):
            content = f"  {bold['words']}{'  ' + bold['remark'] if bold['remark'] else ''}"
        return read_title(content, self.heading.start + self.heading.column, heading=True)

    @cached_property
    def fields(self) -> list[Field]:
        return read_fields(self.body)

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
        """The field that the heading names, if it is a label."""
        label = label_of(self.heading) if self.heading else None
        name = field_named(label.words, plural=False) if label else None
        return None if name == "title" else name

    @property
    def has_value(self) -> bool:
        """Whether the heading is a label with more after it: `Fix: round down`."""
        label = label_of(self.heading) if self.heading and self.field_name else None
        return label is not None and self.heading is not None and label.width < len(self.heading.content)

    @property
    def is_dated(self) -> bool:
        dates = (field.value for field in self.fields if field.name == "date")
        return self.title.is_dated or ("date" in self.names and any(map(DATE.search, dates)))

    @cached_property
    def is_titled(self) -> bool:
        """Whether the heading alone suggests one lesson, and not a group."""
        title = self.title.text
        if self.level == 1:
            return self.title.is_dated and not is_group(title) and not is_topic(title)
        marked = self.title.is_dated or has_id(title)
        return not is_group(title) and (marked or (is_statement(title) and not is_topic(title)))

    @cached_property
    def unknown_labels(self) -> list[str]:
        found = (label_of(line) for line in self.body if line.kind in ("item", "text") and not line.nested)
        return [label.words for label in found if label and label.name == "unknown"]

    @cached_property
    def uses(self) -> Counter[str]:
        """In how many sections of the file each heading and unknown label occurs."""
        if self.parent:
            return self.parent.uses
        return Counter(
            words for each in self.walk() for words in {f"#{each.title.text}", *each.unknown_labels}
        )

    @property
    def shares_labels(self) -> bool:
        """Whether other sections use its unknown labels too, as they do fields and not titles."""
        labels = self.unknown_labels
        return len(labels) > 1 and 2 * sum(self.uses[words] > 1 for words in labels) >= len(labels)

    @property
    def recurs(self) -> bool:
        """Whether the heading occurs again, as a label or a group does and a lesson's title does not."""
        return not self.title.is_dated and self.uses[f"#{self.title.text}"] > 1

    @cached_property
    def items(self) -> list[Line]:
        return [line for line in self.body if line.kind == "item" and not line.nested]

    @property
    def is_checklist(self) -> bool:
        """Whether it holds check boxes and nothing else, under a heading that does not call them lessons."""
        if self.level <= 1 or not self.items or not all(map(_BOX.match, (item.text for item in self.items))):
            return False
        others = (line for line in self.body if line.kind in ("text", "row", "code") and not line.nested)
        return all(is_introduction(line.text) for line in others) and self.has_own_name

    @cached_property
    def lists_fragments(self) -> bool:
        """Whether most items need the heading. One that wraps does not, nor a title over its own text."""
        wrapped = {line.number - 1 for line in self.body if line.kind == "text"}
        parents = {line.number - 1 for line in self.body if line.nested}
        whole = (
            item.number in (parents if _BOLD.fullmatch(item.content) else wrapped)
            or stands_alone(item.content)
            for item in self.items
        )
        return 2 * sum(whole) < len(self.items)

    @cached_property
    def has_own_name(self) -> bool:
        return not (self.recurs or self.is_dated or names_a_group(self) or is_legend(self.title.text))

    @property
    def is_subtopic(self) -> bool:
        return self.parent is not None and self.parent.level > 1 and not self.children and self.has_own_name

    @cached_property
    def is_report(self) -> bool:
        """Whether the file's many subtopics list fragments, which mean little without their heading."""
        if self.parent:
            return self.parent.is_report
        # Below `Best practices`, subheadings may as well sort short lessons.
        topics = (each for each in self.walk() if each.children and not names_collection(each.title.text))
        lists = (each for topic in topics for each in topic.children if each.items and not each.names)
        votes = [each.lists_fragments for each in lists if each.is_subtopic and not each.is_checklist]
        return sum(votes) > max(2, len(votes) / 2)

    def walk(self) -> Iterator["Section"]:
        yield self
        for child in self.children:
            yield from child.walk()

    def lines(self) -> list[Line]:
        """The heading and everything below it."""
        below = (line for child in self.children for line in child.lines())
        return [*([self.heading] if self.heading else []), *self.body, *below]


def read_outline(lines: list[Line]) -> Section:
    opened = [Section(None, 0)]
    for at, line in enumerate(lines):
        level = _level(lines, at, opened) if line.kind in ("heading", "text") and not line.nested else 0
        if not level:
            opened[-1].body.append(line)
            continue
        while opened[-1].level >= level:
            opened.pop()
        text = _CLOSING_HASHES.sub("", line.text).rstrip()
        section = Section(line._replace(kind="heading", text=text), level, parent=opened[-1])
        opened[-1].children.append(section)
        opened.append(section)
    return opened[0]


def _level(lines: list[Line], at: int, opened: list[Section]) -> int:
    line = lines[at]
    if line.kind == "heading":
        return line.text[: line.column].count("#")
    if line.text.lstrip().startswith(">") or ((label := label_of(line)) and label.name != "unknown"):
        return 0
    above = lines[at - 1] if at else None
    below = lines[at + 1] if at + 1 < len(lines) else None
    if _BOLD.fullmatch(line.content) and not label:
        if is_introduction(line.content) and opened[-1].level > 1 and _opens_with_label(opened[-1]):
            return 0  # A long label among short ones.
        earlier = next((other for other in reversed(lines[max(at - 3, 0) : at]) if other.text), None)
        return 0 if earlier and _awaits_value(earlier, opened) else BOLD_LEVEL
    alone = above is None or above.is_blank or above.kind == "rule"
    if alone and below and _TAGS.fullmatch(line.content) and has_id(line.content) and label_of(below):
        return BOLD_LEVEL
    if alone and below and below.kind == "rule" and not label and not line.text.endswith((".", "。")):
        return {frozenset("="): 1, frozenset("-"): 2}.get(frozenset(below.text.strip()), 0)
    return 0


def _opens_with_label(section: Section) -> bool:
    first = next((line for line in section.body if line.text), None)
    label = label_of(first) if first and first.kind == "text" else None
    return label is not None and label.bold and label.name == "unknown"


def _awaits_value(line: Line, opened: list[Section]) -> bool:
    """Whether this is a label alone. `## 教训` stands over titles, unless it follows another label."""
    if line.kind == "heading":
        follows_label = any(sibling.field_name for sibling in opened[-2].children[-2:-1])
        if not field_named(line.content, plural=False) or (is_group(line.content) and not follows_label):
            return False
    label = label_of(line)
    return label is not None and label.name in FIELDS and label.width == len(line.content)


def names_a_group(section: Section) -> bool:
    is_label = section.field_name is not None and not section.has_value
    return is_label or is_group(section.title.text) or is_topic(section.title.text)


def starts_over(section: Section) -> bool:
    """Whether the labels repeat, as they do where several lessons share a heading."""
    counts = Counter(words for name, words in section.labels if name != "evidence")
    return sum(count > 1 for count in counts.values()) >= min(len(counts), 2) > 0

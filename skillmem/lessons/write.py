"""Write a new lesson or edit one in place, and check that it reads back as intended."""

import re
from collections.abc import Collection, Mapping

from skillmem.errors import SkillmemError
from skillmem.lessons.files import skill_of
from skillmem.lessons.model import FIELDS, PIN, TEXT_FIELDS, Field, Lesson, as_item, as_text, pin
from skillmem.lessons.read import read_lessons
from skillmem.lessons.read.blocks import escape, read_lines
from skillmem.lessons.validate import UNCHANGED
from skillmem.notebook.note import Note
from skillmem.notebook.status import note_status
from skillmem.text.lines import BOM, NEWLINE, Lines, appended, newline_of


def file_header(path: str) -> str:
    return f"# Lessons: {skill}\n" if (skill := skill_of(path)) else "# Lessons\n"


def lesson_text(title: str, values: Mapping[str, object]) -> str:
    """A heading, and a field for each value that is present."""
    fields = "".join(field_text(name.capitalize(), as_text(value)) for name, value in values.items() if value)
    return f"## {escape(title)}\n\n{fields}"


def field_text(label: str, value: str, indent: str = "") -> str:
    return f"{indent}- {label}:{value_text(value, indent + '  ', ' ')}\n"


def fenced_field(label: str, source: str) -> str:
    """A field that quotes Markdown, which is then not read as fields."""
    fence = "`" * max((3, *(len(run) + 1 for run in re.findall("`+", source))))
    return field_text(label, f"{fence}markdown\n{source}\n{fence}")


def with_field_lines(text: str, lesson: Lesson, lines: str) -> str:
    """The text with more fields after the last of a lesson in skillmem's own shape."""
    positions = Lines(text)
    last = positions.position(max((lesson.start, *(field.end for field in lesson.fields))))[0]
    return _with_lines(text, positions.start(last + 1), lines)


def value_text(value: str, indent: str, gap: str) -> str:
    """A value to put after its label and `gap`, with its further lines under `indent`."""
    written = value.split("\n")
    kinds = [line.kind for line in read_lines("-\n" + "".join(f"  {escape(line)}\n" for line in written))[1:]]
    lines = [line if kind == "code" else escape(line) for line, kind in zip(written, kinds, strict=True)]
    # A fence or a list has to start a line of its own.
    lines = ["", *lines] if kinds[0] in ("code", "item") and len(lines) > 1 else [gap + lines[0], *lines[1:]]
    return "\n".join((lines[0], *(line and indent + line for line in lines[1:])))


def with_lesson(note: Note, entry: str) -> str:
    """The note's text with a lesson's text after it, refused if any lesson would then read differently."""
    text = note.text
    if note_status(text).retired:
        message = f"{note.path} is retired by `status` in its front matter, and so would a new lesson be."
        raise SkillmemError(f"{message} {UNCHANGED} Remove that line, or move the file.", code="retired")
    apart = not text.removeprefix(BOM) or len(NEWLINE.findall(text, len(text.rstrip()))) > 1
    after = appended(text, entry if apart else "\n" + entry)
    earlier = read_lessons(note)
    # Nothing above a last lesson with a second-level heading can read differently.
    start = earlier[-1].start if earlier and text.startswith("## ", earlier[-1].start) else 0
    before, alone, together = (
        read_lessons(Note(note.path, part)) for part in (text[start:], entry, after[start:])
    )
    if list(map(wording, together)) != list(map(wording, (*before, *alone))):
        raise SkillmemError(
            f"A lesson added to {note.path} would not be read as one. The file may end inside a code "
            f"block or a comment: close it. {UNCHANGED}",
            code="unreadable-lesson",
        )
    return after


def wording(lesson: Lesson) -> dict[str, object]:
    """All that a lesson says, apart from its title, which may be no more than its first line."""
    names = ("date", "context", "conclusion", "evidence", "confidence", "status", "paths")
    return {name: getattr(lesson, name) for name in names}


_HEADING = re.compile(r"#+ ")
_MARKER = re.compile(r"[ \t]*(?:(?:[-*+]|\d+[.)])[ \t]+|\d+、[ \t]*)?")


def rewritten(note: Note, lesson: Lesson, folded: Collection[str]) -> "Splice | None":
    """The lesson with its values in labelled fields, where it stands. None if it would not read so there."""
    text, lines = note.text, Lines(note.text)
    others = [one for one in read_lessons(note) if one.end <= lesson.start or one.start >= lesson.end]
    expected = [wording(one) for one in sorted((*others, lesson), key=lambda one: one.start)]
    values = {name.capitalize(): getattr(lesson, name) for name in (*FIELDS, "paths")}
    fields = [(label, as_text(value)) for label, value in values.items() if value]
    rest = [one for one in lesson.fields if one.name in ("aside", "unknown", "status") and one.value]
    fields[bool(lesson.date) : bool(lesson.date)] = ((one.label.strip("*_:： "), one.value) for one in rest)
    heading, marker = (one.match(lines.text(lesson.line)) for one in (_HEADING, _MARKER))
    if heading:
        title, indent = f"{heading[0]}{escape(lesson.title)}\n\n", ""
    else:
        bullet = marker[0] if marker and marker[0].strip() else "- "
        title, indent = f"{bullet}**{escape(lesson.title)}**\n", " " * len(bullet)
    entry = title + "".join(field_text(label, value, indent) for label, value in fields)
    entry += f"{indent}{pin(lesson.id, lesson.folded.union(folded))}\n"
    after = Note(note.path, text[: lesson.start] + entry.replace("\n", newline_of(text)) + text[lesson.end :])
    found = read_lessons(after)
    own = [one for one in found if one.start == lesson.start]
    return Splice(after, own[0]) if own and list(map(wording, found)) == expected else None


class Splice:
    """One lesson in a note. After each change the note is read again, and must say what was meant."""

    def __init__(self, note: Note, lesson: Lesson) -> None:
        self.note, self.lesson = note, lesson
        self._id = lesson.id
        if not self._find():  # Only a change file keeps it a lesson of its own. From now on a pin does.
            self.note = note._replace(text=self._pinned())
            if not self._find():
                raise self._cannot("the text around it is read as one with it")
        self.lesson = self._lessons[self._at]._replace(id=lesson.id)
        below = enumerate(self._lessons[self._at + 1 :] if not lesson.pinned_id else (), self._at + 1)
        self._twins = {at: one.id for at, one in below if one.text_id == lesson.id and not one.pinned_id}

    def _find(self) -> bool:
        self._lessons = read_lessons(self.note)
        places = [(other.start, other.shape) for other in self._lessons]
        own = (self.lesson.start, self.lesson.shape)
        self._at = places.index(own) if own in places else -1
        return self._at >= 0

    def set(self, name: str, value: object) -> None:
        """Give a field a new value: in the place of the first that it has, or after the last field."""
        if getattr(self.lesson, name) == value:
            return
        text, written = self.note.text, self.lesson.written(name)
        if name == "title" and not written:
            first_line = Lines(text).text(self.lesson.line)
            at = first_line.rfind(self.lesson.title)
            if at < 0 or (
                self.lesson.shape != "section" and self.lesson.title in (self.lesson.conclusion or "")
            ):
                raise self._cannot("it has no title apart from its text")
            start = self.lesson.start + at
            text = text[:start] + escape(str(value)) + text[start + len(self.lesson.title) :]
        elif not value:
            for field in reversed(written):
                text = _without(text, field)
        elif written and not (name == "date" and written[0].value.isdecimal()):  # Not the digits of an ID.
            for field in reversed(written[1:] if name in (*TEXT_FIELDS, "paths") else ()):
                text = _without(text, field)
            text = text[: written[0].start] + self._value(written[0], as_text(value)) + text[written[0].end :]
        else:
            text = self._with_field(name, as_text(value))
        self._accept(text, {name: value})

    def extend(self, name: str, addition: str) -> None:
        """Add an item to a text field."""
        filled = [field for field in self.lesson.written(name) if field.value]
        if not filled:
            self.set(name, addition)
            return
        field, text = filled[-1], self.note.text
        item = as_item(addition)
        more = self._value(field, f"x\n{item}").partition("x")[2]
        self._accept(
            text[: field.end] + more + text[field.end :], {name: f"{getattr(self.lesson, name)}\n{item}"}
        )

    def keep_id(self, folded: Collection[str] = ()) -> None:
        """Pin the id that the lesson had, if its words no longer give it or changes are to be recorded."""
        if self.lesson.id != self._id or folded:
            self.pin_twins()
            self.write_pin(folded)

    def pin_twins(self) -> None:
        """Lessons with the same words would else be taken for copies, once this one has a pin."""
        while self._twins:
            at, twin_id = self._twins.popitem()
            twin = Splice(self.note, self._lessons[at]._replace(id=twin_id))
            twin.write_pin()
            self._accept(twin.note.text, {})

    def write_pin(self, folded: Collection[str] = ()) -> None:
        self._accept(self._pinned(folded), {})
        self.lesson = self.lesson._replace(id=self._id)

    def _pinned(self, folded: Collection[str] = ()) -> str:
        text, lesson = self.note.text, self.lesson
        comment = pin(self._id, lesson.folded.union(folded))
        for old in reversed(list(PIN.finditer(text, lesson.start, lesson.end))):
            if old[1].lower() == lesson.pinned_id:
                return text[: old.start()] + comment + text[old.end() :]
        if lesson.shape != "row":
            return _with_lines(text, lesson.end, f"{self._indent()}{comment}\n")
        at = lesson.start + len(text[lesson.start : lesson.end].rstrip().removesuffix("|").rstrip())
        return f"{text[:at]} {comment}{text[at:]}"

    def _value(self, field: Field, value: str) -> str:
        if self.lesson.shape == "row":
            cell = "<br>".join(map(escape, value.split("\n"))).replace("|", "\\|")
            return cell if field.value else cell + " "
        lines = Lines(self.note.text)
        number, column = lines.position(field.start)
        line = lines.text(number)
        if line.startswith("#") and field.label_start is not None and not field.value:
            value, gap = "\n" + value, ""
        else:
            gap = " " if line[: column - 1].endswith((":", "*")) and not field.value else ""
        marker = _MARKER.match(line[: column - 1])
        indent = " " * len(marker[0].expandtabs(4)) if marker else ""
        return value_text(value, indent, gap).replace("\n", newline_of(self.note.text))

    def _with_field(self, name: str, value: str) -> str:
        if self.lesson.shape == "row":
            raise self._cannot(f"it is a row of a table that has no {name} column")
        lines = Lines(self.note.text)
        last = lines.position(max((self.lesson.start, *(field.end for field in self.lesson.fields))))[0]
        below = range(self.lesson.line + 1, last + 1) if lines.text(self.lesson.line).startswith("#") else ()
        if name not in TEXT_FIELDS and any(lines.text(number).startswith("#") for number in below):
            last = self.lesson.line  # Further down it would belong to a subsection.
        in_list = self.lesson.shape != "section" or re.match(r"[ \t]|[-*+] ", lines.text(last))
        addition = ("" if in_list else "\n") + field_text(name.capitalize(), value, self._indent())
        return _with_lines(self.note.text, lines.start(last + 1), addition)

    def _indent(self) -> str:
        """Under an item that is itself the lesson, further lines are nested."""
        lesson = self.lesson
        marker = _MARKER.match(self.note.text, lesson.start)
        has_siblings = re.search(r"[\r\n][-*+] ", self.note.text[lesson.start : lesson.end])
        nests = lesson.shape == "item" and not has_siblings
        return " " * len(marker[0]) if marker and nests else ""

    def _accept(self, text: str, changes: Mapping[str, object]) -> None:
        note = Note(self.note.path, text)
        lessons = read_lessons(note)
        expected = list(map(wording, self._lessons))
        expected[self._at] |= {name: value for name, value in changes.items() if name != "title"}
        if list(map(wording, lessons)) != expected or changes.get("title") not in (
            None,
            lessons[self._at].title,
        ):
            raise self._cannot("the change would not read back as it was meant in this shape of file")
        self.note, self._lessons, self.lesson = note, lessons, lessons[self._at]

    def _cannot(self, reason: str) -> SkillmemError:
        return SkillmemError(
            f"Cannot change lesson {self._id} at {self.lesson.path}:{self.lesson.line}: {reason}. "
            f"{UNCHANGED} Edit the file, or use `skillmem learn --supersedes {self._id}`.",
            code="unsupported-shape",
        )


def _with_lines(text: str, at: int, lines: str) -> str:
    newline = newline_of(text)
    gap = "" if text[at - 1] in "\r\n" else newline
    return text[:at] + gap + lines.replace("\n", newline) + text[at:]


def _without(text: str, field: Field) -> str:
    """The text without a field, its label and the line break before it."""
    start = field.start if field.label_start is None else field.label_start
    return text[:start].rstrip() + text[field.end :]

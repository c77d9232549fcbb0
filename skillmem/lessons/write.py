"""Write a lesson in skillmem's shape, and check that it reads back unchanged."""

from collections.abc import Mapping

from skillmem.errors import SkillmemError
from skillmem.lessons.blocks import escape, read_lines
from skillmem.lessons.model import Lesson
from skillmem.lessons.read import read_lessons
from skillmem.lessons.validate import UNCHANGED
from skillmem.notebook.note import Note
from skillmem.text.lines import BOM, NEWLINE, appended


def lesson_text(title: str, values: Mapping[str, object]) -> str:
    """A heading, and a field for each value that is present."""
    fields = "".join(field_text(name.capitalize(), str(value)) for name, value in values.items() if value)
    return f"## {escape(title)}\n\n{fields}"


def field_text(label: str, value: str, indent: str = "") -> str:
    return f"{indent}- {label}:{value_text(value, indent + '  ', ' ')}\n"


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
    names = ("date", "context", "conclusion", "evidence", "confidence", "status")
    return {name: getattr(lesson, name) for name in names}

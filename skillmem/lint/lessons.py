"""What the lesson rules share."""

from collections.abc import Iterator

from skillmem.detect.secrets import mask_secrets
from skillmem.lessons import query
from skillmem.lessons.files import is_held_to_schema
from skillmem.lessons.model import Field, Lesson
from skillmem.lint.context import Context
from skillmem.lint.diagnostic import Finding

REQUIRED_SETTING = "`lessons.required` in .skillmem.yml sets which fields are required."


def active_lessons(context: Context) -> list[Lesson]:
    """The active lessons of the files that are linted. Ask for it through `context.shared`."""
    return query.active_lessons(context.notebook, context.settings.lessons.files, context.settings.ignore)


def strict_lessons(context: Context) -> Iterator[Lesson]:
    """Those that are held to the schema."""
    return (lesson for lesson in context.shared(active_lessons) if is_held_to_schema(lesson.path))


def missing_fields(context: Context, lesson: Lesson) -> list[str]:
    """The required fields that are absent. One that is there and cannot be read is not missing."""
    required = context.settings.lessons.required
    return [name for name in required if not getattr(lesson, name) and not unreadable(lesson, name)]


def unreadable(lesson: Lesson, name: str) -> Field | None:
    """The written date or confidence, if it could not be read."""
    return None if getattr(lesson, name) else next((f for f in lesson.written(name) if f.value), None)


def finding(context: Context, lesson: Lesson, message: str, help: str, field: Field | None = None) -> Finding:
    """A finding at a field's value, or at the lesson's first line."""
    if field:
        width = len(field.value.partition("\n")[0])
        return context.finding(lesson.path, field.start, width, message, help, lesson.title)
    line = context.notebook.source(context.notebook.note(lesson.path)).lines.text(lesson.line)
    return Finding(lesson.path, lesson.line, 1, message, help, len(line), subject=lesson.title)


def example(title: str = "Quote file names", **changes: str | None) -> str:
    """A lesson for a rule's examples; None leaves a field out."""
    values = {
        "Date": "2026-03-14",
        "Context": "A photo named `a b.jpg` was skipped.",
        "Conclusion": 'Write `"$file"` with its quotes in `resize.sh`.',
        "Evidence": "All 40 photos were resized afterwards.",
        "Confidence": "high",
    } | changes
    return f"## {title}\n\n" + "".join(f"- {label}: {value}\n" for label, value in values.items() if value)


def quoted(field: Field) -> str:
    """A value for a message. It is cut only after masking, since half a secret is not recognised."""
    return repr(mask_secrets(field.value)[:60])

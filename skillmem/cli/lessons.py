"""What the lesson commands share."""

from skillmem.cli.options import completer
from skillmem.config.locate import Location
from skillmem.lessons.files import skill_of
from skillmem.lessons.model import Lesson
from skillmem.notebook.notebook import Notebook


@completer
def complete_lesson(location: Location) -> list[str]:
    from skillmem.lessons.read import all_lessons

    lessons = all_lessons(Notebook(location.root), location.settings.lessons.files)
    return [lesson.id for lesson in lessons if lesson.status == "active"]


@completer
def complete_skill(location: Location) -> list[str]:
    return sorted(set(filter(None, map(skill_of, Notebook(location.root).paths))))


def lesson_json(lesson: Lesson) -> dict[str, object]:
    names = (
        "id",
        "path",
        "line",
        "title",
        "date",
        "confidence",
        "context",
        "conclusion",
        "evidence",
        "status",
    )
    return {name: getattr(lesson, name) for name in names}

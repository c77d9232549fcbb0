"""Shell completion of lesson ids and skills."""

from skillmem.cli.options import completer
from skillmem.config.locate import Location
from skillmem.lessons.files import skill_of
from skillmem.notebook.notebook import Notebook


@completer
def complete_lesson(location: Location) -> list[str]:
    from skillmem.lessons.query import active_lessons

    return [lesson.id for lesson in active_lessons(Notebook(location.root), location.settings.lessons.files)]


@completer
def complete_skill(location: Location) -> list[str]:
    return sorted(set(filter(None, map(skill_of, Notebook(location.root).paths))))

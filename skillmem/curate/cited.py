"""Files that a lesson cites, which existed on its date and have since been deleted or renamed."""

from collections.abc import Sequence
from typing import NamedTuple

from skillmem.config.locate import Location
from skillmem.lessons.model import TEXT_FIELDS, Lesson
from skillmem.lessons.query import active_lessons
from skillmem.notebook.notebook import Notebook
from skillmem.notebook.stale_citations import StaleCitations


class GoneFile(NamedTuple):
    lesson: Lesson
    cited: str
    """As the lesson spells it."""
    now: str | None
    """Its new name, relative to the same folder; None if it was deleted."""


def gone_from_lessons(notebook: Notebook, location: Location) -> tuple[list[GoneFile], list[str]]:
    """The files that active lessons cite and that are gone, or a warning if git could not tell."""
    active = active_lessons(notebook, location.settings.lessons.files, location.settings.ignore)
    stale = StaleCitations(location.root, location.host)
    gone, error = gone_files(active, stale), stale.error
    return gone, [f"Cited files were not checked. {error}"] if error else []


def gone_files(lessons: Sequence[Lesson], stale: StaleCitations) -> list[GoneFile]:
    return [
        GoneFile(lesson, cited, gone.now)
        for lesson in lessons
        for text in ["\n\n".join(getattr(lesson, name) or "" for name in TEXT_FIELDS)]
        for _, cited, gone, kind, _ in stale.stale(lesson.path, text)
        if kind == "path" and (not lesson.date or gone.added <= str(lesson.date) <= gone.removed)
    ]

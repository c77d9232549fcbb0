"""A notebook's lessons as a change finds them, and what the change reports."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from skillmem.config.locate import Location
from skillmem.errors import NotFoundError, SkillmemError
from skillmem.lessons.files import pending_path
from skillmem.lessons.model import Lesson
from skillmem.lessons.read import all_lessons
from skillmem.notebook.note import version_of
from skillmem.notebook.paths import fold
from skillmem.notebook.private import private_paths
from skillmem.notebook.suggest import did_you_mean
from skillmem.store.apply import Applied, transact
from skillmem.store.plan import Change, Plan, note_change

if TYPE_CHECKING:
    from skillmem.lessons.compare import Relation

_SHORTEST_PREFIX = 4


class LessonLookup:
    def __init__(self, location: Location) -> None:
        self.notebook = location.scan()
        self.team = location.settings.team
        self._patterns = location.settings.lessons.files

    @cached_property
    def lessons(self) -> list[Lesson]:
        return all_lessons(self.notebook, self._patterns)

    def find(self, written: str) -> Lesson:
        """The lesson with this id, or the only one whose id starts so."""
        wanted = written.strip().lower()
        found = [one for one in self.lessons if len(wanted) >= _SHORTEST_PREFIX and one.id.startswith(wanted)]
        if len(found) > 1:
            ids = ", ".join(lesson.id for lesson in found)
            raise SkillmemError(
                f"{wanted} starts several ids: {ids}. Give the whole id.", code="ambiguous-id"
            )
        if not found:
            likely = did_you_mean(wanted, (lesson.id for lesson in self.lessons))
            raise NotFoundError(
                f"There is no lesson {written[:40]!r}.{likely} `skillmem lesson list` shows the ids."
            )
        return found[0]

    def find_active(self, written: str) -> Lesson:
        lesson = self.find(written)
        if lesson.status != "active":
            message = f"Lesson {lesson.id} is {lesson.status}. If it holds after all, learn it again."
            raise SkillmemError(message, code="not-active")
        return lesson

    def new_file(self, lessons: str, stem: str, text: str, suffix: str = ".md") -> Change:
        """A file in the `LEARNED.d/` of a lesson file. Its name holds a hash of its text, so that two
        branches never give one name to different texts."""
        content = text.encode()
        path = self.spelled(pending_path(lessons, f"{stem}-{version_of(content)[:7]}{suffix}"))
        return note_change(path, text if self.notebook.has_note(path) else None, text)

    def is_private(self, path: str) -> bool:
        """The file need not exist yet."""
        if self.notebook.has_note(path):
            return path in self.notebook.private
        return path in private_paths(self.notebook.root, [path])

    def spelled(self, wanted: str) -> str:
        """The path in the letter case that it or its folder already has."""
        spelled = {fold(path): path for path in self.notebook.entries}
        path = ""
        for part in wanted.split("/"):
            path = f"{path}/{part}".lstrip("/")
            path = path if path in self.notebook.entries else spelled.get(fold(path), path)
        return path


@dataclass(frozen=True)
class NearLesson:
    """An active lesson that a new one may replace, in words that are safe to show. Public in the API."""

    id: str
    path: str
    line: int
    title: str
    conclusion: str
    relation: "Relation"
    command: str


class Recorded(NamedTuple):
    """The outcome of a change to lessons."""

    lesson: Lesson | None
    """As it is afterwards; None for a nothing-new line."""
    path: str
    version: str
    """Of the note at `path`, afterwards."""
    applied: Applied
    nearest: tuple[NearLesson, ...] = ()


def record(
    location: Location, planner: Callable[[LessonLookup], tuple[Plan, Lesson | None]], dry_run: bool
) -> Recorded:
    """Plan and apply under the lock. The plan's first change is to the note that is reported."""
    planned: list[Lesson | None] = []

    def plan() -> Plan:
        made, lesson = planner(LessonLookup(location))
        planned.append(lesson)
        return made

    applied = transact(location.root, plan, dry_run=dry_run)
    first = applied.plan.changes[0]
    return Recorded(planned[-1], first.path, version_of(first.after or b""), applied)

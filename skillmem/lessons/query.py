"""Ask a notebook for its active or recent lessons. The reader loads only if a file needs it."""

import datetime
import os
from collections.abc import Mapping, Sequence
from functools import cached_property
from zlib import crc32

from skillmem.config.locate import Location
from skillmem.lessons.files import is_lesson_file, role_of
from skillmem.lessons.model import Lesson
from skillmem.notebook.globs import matches
from skillmem.notebook.note import Note
from skillmem.notebook.notebook import Notebook
from skillmem.notebook.scan import UNSETTLED

_CLOCK_SLACK = 0.02
"""Seconds by which a file's time may lag the clock."""


def listed_lessons(notebook: Notebook, patterns: Sequence[str], ignore: Sequence[str] = ()) -> list[Lesson]:
    """The lessons, of any status, in the files that agents read. `patterns` is `lessons.files`."""
    paths = {
        path for path in notebook.all_paths if is_lesson_file(path, patterns) and not matches(path, ignore)
    }
    if not paths:
        return []
    from skillmem.lessons.read import all_lessons

    lessons = (lesson for lesson in all_lessons(notebook, patterns) if lesson.path in paths)
    # One that a change file has retired is as good as archived.
    return [lesson for lesson in lessons if lesson.status == "active" or not lesson.changed_by]


def active_lessons(notebook: Notebook, patterns: Sequence[str], ignore: Sequence[str] = ()) -> list[Lesson]:
    """The lessons that are neither retired nor superseded, by path and line."""
    return [lesson for lesson in listed_lessons(notebook, patterns, ignore) if lesson.status == "active"]


class ChangedLessons:
    """What change files and second copies of lessons mean for a cache that is kept file by file."""

    def __init__(self, location: Location, stamps: Mapping[str, str]) -> None:
        self._location, self._patterns = location, location.settings.lessons.files
        roles = {
            path: role for path in stamps if (role := role_of(path, self._patterns)) not in (None, "runs")
        }
        changes = {path: stamps[path] for path in roles}
        self._files = {path for path, role in roles.items() if role == "lessons"}
        mark, is_settled = crc32(ascii(changes).encode()), UNSETTLED not in changes.values()
        self.stamps = {**stamps} | {
            path: f"{mark} {stamps[path]}" if is_settled and stamps[path] != UNSETTLED else UNSETTLED
            for path in self._files
        }
        """With those of lesson files following each other, the archives and the change files too."""

    def in_file(self, path: str) -> dict[int, Lesson]:
        """The file's changed lessons, by line. A second copy of a lesson is given as retired."""
        return self._by_file.get(path, {}) if path in self._files else {}

    @cached_property
    def _by_file(self) -> dict[str, dict[int, Lesson]]:
        from skillmem.lessons.read import read_all

        lessons, _, copies = read_all(self._location.scan(), self._patterns)
        changed = [lesson for lesson in lessons if lesson.changed_by]
        changed += (one for copy in copies for one in (copy.lesson._replace(status="retired"), copy.of))
        found: dict[str, dict[int, Lesson]] = {}
        for lesson in changed:
            found.setdefault(lesson.path, {}).setdefault(lesson.line, lesson)
        return found


def recorded_since(location: Location, since: float) -> bool:
    """Lessons that an agent wrote with its own tools count too. `since` is in seconds since the epoch."""
    if not location.root.is_dir():
        return False
    notebook, patterns = location.scan(), location.settings.lessons.files
    checks = {"lessons": _has_lesson, "runs": _has_run, "change": _has_change}
    for path in notebook.all_paths:
        role = role_of(path, patterns) or ""
        if role in checks and os.path.getmtime(notebook.root / path) >= since - _CLOCK_SLACK:
            note = notebook.read(path)
            if isinstance(note, Note) and checks[role](note, since):
                return True
    return False


def _has_run(note: Note, since: float) -> bool:
    from skillmem.lessons.runs import runs_in

    return any(run.time.timestamp() >= since - _CLOCK_SLACK for run in runs_in(note))


def _has_change(note: Note, since: float) -> bool:
    from skillmem.lessons.changes import read_change

    change = read_change(note)
    return change is not None and change.day >= str(datetime.date.fromtimestamp(since))


def _has_lesson(note: Note, since: float) -> bool:
    """A checkout or a retirement also touches the file, so it must hold a lesson that may be that new."""
    from skillmem.lessons.confirmations import last_seen
    from skillmem.lessons.read import read_lessons

    day = datetime.date.fromtimestamp(since)
    return any((last_seen(lesson) or day) >= day for lesson in read_lessons(note))

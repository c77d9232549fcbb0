"""Ask a notebook for its active or recent lessons. The reader loads only if a file needs it."""

import datetime
import os
from collections.abc import Sequence

from skillmem.config.locate import Location
from skillmem.lessons.files import is_lesson_file, role_of
from skillmem.lessons.model import Lesson
from skillmem.notebook.note import Note
from skillmem.notebook.notebook import Notebook
from skillmem.notebook.paths import matches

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

    return [lesson for lesson in all_lessons(notebook, patterns) if lesson.path in paths]


def active_lessons(notebook: Notebook, patterns: Sequence[str], ignore: Sequence[str] = ()) -> list[Lesson]:
    """The lessons that are neither retired nor superseded, by path and line."""
    return [lesson for lesson in listed_lessons(notebook, patterns, ignore) if lesson.status == "active"]


def recorded_since(location: Location, since: float) -> bool:
    """Lessons that an agent wrote with its own tools count too. `since` is in seconds since the epoch."""
    if not location.root.is_dir():
        return False
    notebook, patterns = location.scan(), location.settings.lessons.files
    for path in notebook.all_paths:
        role = role_of(path, patterns)
        if role in ("lessons", "runs") and os.path.getmtime(notebook.root / path) >= since - _CLOCK_SLACK:
            note = notebook.read(path)
            if isinstance(note, Note) and (_has_run if role == "runs" else _has_lesson)(note, since):
                return True
    return False


def _has_run(log: Note, since: float) -> bool:
    from skillmem.lessons.runs import runs_in

    return any(run.time.timestamp() >= since - _CLOCK_SLACK for run in runs_in(log))


def _has_lesson(note: Note, since: float) -> bool:
    """A checkout or a retirement also touches the file, so it must hold a lesson that may be that new."""
    from skillmem.lessons.confirmations import last_seen
    from skillmem.lessons.read import read_lessons

    day = datetime.date.fromtimestamp(since)
    return any((last_seen(lesson) or day) >= day for lesson in read_lessons(note))

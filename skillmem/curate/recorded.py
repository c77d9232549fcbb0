"""Whether a lesson or "nothing new" was recorded lately, found without reading what has not changed."""

import datetime
import os

from skillmem.config.locate import Location
from skillmem.lessons.files import role_of
from skillmem.notebook.note import Note
from skillmem.notebook.notebook import Notebook

_CLOCK_SLACK = 0.02
"""Seconds by which a file's time may lag the clock."""


def recorded_since(location: Location, since: float) -> bool:
    """Lessons that an agent wrote with its own tools count too. `since` is in seconds since the epoch."""
    if not location.root.is_dir():
        return False
    notebook = Notebook(location.root)
    for path in notebook.paths:
        role = role_of(path, location.settings.lessons.files)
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

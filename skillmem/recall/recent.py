"""The search index for hooks that run at every tool call, and so cannot look at every note each time.

They watch what is likely to change: the folders, which show a new, renamed or replaced note, the lesson
files, and the notes that changed last. An edit in place to any other note waits for the next prompt, or for
`RECHECK_SECONDS`.
"""

import json
import sqlite3
import time
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from skillmem.config.locate import Location
from skillmem.notebook.scan import UNSETTLED, scan, stamps_of
from skillmem.recall.index import index_file, open_index, refresh, summary_of

T = TypeVar("T")

RECHECK_SECONDS = 30
WATCHED_NOTES = 300


def with_recent_index(location: Location, work: Callable[[sqlite3.Connection], T]) -> T:
    file = index_file(location.root).with_name("watched.json")

    def state(database: sqlite3.Connection) -> str:
        return repr((summary_of(database), location.outside_files()))

    def is_recent(database: sqlite3.Connection) -> bool:
        with suppress(OSError, ValueError, TypeError):
            checked, indexed, watched = json.loads(file.read_bytes())
            if 0 <= time.time() - checked < RECHECK_SECONDS and indexed == state(database):
                return bool(watched == stamps_of(location.root, watched))
        return False

    def recent(database: sqlite3.Connection) -> T:
        if not is_recent(database):
            checked = time.time()
            watched = _to_watch(location, refresh(database, location))
            if summary_of(database) and UNSETTLED not in watched.values():
                with suppress(OSError):  # A reader of half the file only checks every note.
                    file.write_text(json.dumps([checked, state(database), watched]), "ascii")
        database.execute("BEGIN")
        return work(database)

    return open_index(location, recent)


def _to_watch(location: Location, stamps: dict[str, str]) -> dict[str, str]:
    from skillmem.lessons.files import role_of

    # A stamp ends with the time of the last change.
    notes = sorted(stamps, key=lambda path: stamps[path].rpartition(" ")[2])[-WATCHED_NOTES:]
    notes += (path for path in stamps if role_of(path, location.settings.lessons.files))
    folders = {""}
    if len(stamps) <= WATCHED_NOTES:  # Few enough to look again, for folders that have no note yet.
        folders |= {path for path, kind in scan(location.root).items() if kind == "folder"}
    for path in stamps:
        while (path := path.rpartition("/")[0]) not in folders:
            folders.add(path)
    return {path: stamps[path] for path in notes} | stamps_of(location.root, folders)

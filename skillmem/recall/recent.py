"""The search index for hooks that run at every tool call, and so cannot look at every note each time.

They watch what is likely to change: the folders, which show a new, renamed or replaced note, the lesson
files, and the notes that changed last. An edit in place to any other note waits for the next prompt, or for
`RECHECK_SECONDS`.
"""

import sqlite3
import time
from math import inf

from skillmem.cache import CacheFile, notebook_cache
from skillmem.config.locate import Location
from skillmem.notebook.scan import UNSETTLED, scan, stamps_of
from skillmem.recall.index import refresh, summary_of

RECHECK_SECONDS = 30
WATCHED_NOTES = 300


def refresh_watched(database: sqlite3.Connection, location: Location, deadline: float = inf) -> None:
    """Bring the index up to date, unless that was done lately and nothing that is watched has changed."""

    def record() -> CacheFile:
        key = repr((summary_of(database), location.outside_files()))
        return CacheFile(notebook_cache(location.root) / "watched", key)

    checked, watched = record().load() or (0, {})
    if 0 <= time.time() - checked < RECHECK_SECONDS and watched == stamps_of(location.root, watched):
        return
    checked = time.time()
    watched = _to_watch(location, refresh(database, location, deadline))
    if summary_of(database) and UNSETTLED not in watched.values():
        record().save((checked, watched))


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

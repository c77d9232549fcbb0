"""An answer while a notebook is still being indexed: from the notes whose titles match the request best."""

import re
import sqlite3
from collections.abc import Callable
from contextlib import closing, suppress
from time import monotonic
from typing import TypeVar

from skillmem.config.locate import Location
from skillmem.notebook.scan import scan, stamps_of
from skillmem.recall.database import Schema, connect, prepared
from skillmem.recall.query import query_of
from skillmem.recall.tables import FORMAT, TABLES
from skillmem.recall.update import update
from skillmem.text.words import folded

T = TypeVar("T")

_NOTES, _NOTE_BYTES = 40, 300_000
"""The most that is indexed, which takes about half a second."""
_TITLE_SECONDS = 1.0
"""After this long, the file's name stands in for a title."""
_HEAD_BYTES = 1000
_TITLE_LINE = re.compile(r"(?m)^\ufeff?(?:# |title:|name:|description:)(.*)")


def with_likely_notes(location: Location, text: str, work: Callable[[sqlite3.Connection], T]) -> T:
    """Do the work on an index in memory, of the likeliest notes alone."""
    paths = [path for path, kind in scan(location.root).items() if kind == "note"]
    deadline = monotonic() + _TITLE_SECONDS
    titles = {
        path: folded(f"{path} {_title(location, path) if monotonic() < deadline else ''}") for path in paths
    }
    scores = dict.fromkeys(paths, 0.0)
    for key, term in query_of(text).terms.items():
        # A stem may end in a letter that the word lacks, as "directori" does.
        start = key.rstrip("ie") or key
        holders = [path for path, title in titles.items() if start in title]
        for path in holders:
            scores[path] += term.weight / len(holders) ** 0.25
    best, size = {}, 0
    for path, stamp in stamps_of(
        location.root, sorted(paths, key=lambda path: -scores[path])[:_NOTES]
    ).items():
        if size < _NOTE_BYTES:
            best[path] = stamp
            with suppress(OSError):
                size += (location.root / path).stat().st_size
    with closing(prepared(connect(), Schema(FORMAT, TABLES))) as database:
        update(database, location, best, None)
        # These notes share the prompt's words, which are not therefore common in the notebook.
        database.execute("UPDATE state SET entries = max(entries, ?)", (len(paths),))
        return work(database)


def _title(location: Location, path: str) -> str:
    with suppress(OSError), open(f"{location.root}/{path}", "rb") as file:
        return " ".join(_TITLE_LINE.findall(file.read(_HEAD_BYTES).decode(errors="replace")))
    return ""

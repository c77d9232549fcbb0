"""A notebook's search index, brought up to date before each use."""

import os
import sqlite3
from collections.abc import Callable
from contextlib import suppress
from hashlib import sha256
from math import inf
from pathlib import Path
from typing import TypeVar
from zlib import crc32

from skillmem import __version__
from skillmem.cache import notebook_cache
from skillmem.config.locate import Location
from skillmem.notebook.scan import UNSETTLED, scan, stamps_of
from skillmem.recall.database import Schema, required_row, with_database
from skillmem.recall.tables import FORMAT, TABLES

T = TypeVar("T")


def index_file(root: Path) -> Path:
    return notebook_cache(root) / "search.sqlite"


def vectors_file(root: Path) -> Path:
    return notebook_cache(root) / "vectors.sqlite"


def refresh(database: sqlite3.Connection, location: Location, deadline: float = inf) -> dict[str, str]:
    """Bring the index up to date, and return the stamp of each note."""
    paths = [path for path, kind in scan(location.root).items() if kind == "note"]
    stamps = stamps_of(location.root, paths + location.outside_files())
    summary = sha256(os.fsencode("\0".join([*stamps, *stamps.values()]))).digest()
    if summary_of(database) != summary:
        from skillmem.recall.update import update

        update(database, location, stamps, None if UNSETTLED in stamps.values() else summary, deadline)
    return stamps


def summary_of(database: sqlite3.Connection) -> bytes | None:
    """A hash of the stamps of the indexed notes. None while some may have changed unseen."""
    summary: bytes | None = required_row(database.execute("SELECT stamps FROM state"))[0]
    return summary


def with_index(
    location: Location,
    work: Callable[[sqlite3.Connection], T],
    refresh: Callable[[sqlite3.Connection, Location], object] = refresh,
) -> T:
    """Do some reading of an index that matches the notes as they are now."""

    def current(database: sqlite3.Connection) -> T:
        refresh(database, location)
        database.execute("BEGIN")
        return work(database)

    # Another release may mask other secrets or read lessons in another way.
    made_by = crc32(repr((FORMAT, __version__, location.settings.lessons.files)).encode())
    return with_database(index_file(location.root), Schema(made_by >> 1 or 1, TABLES), current)


def claim_embedding(root: Path) -> bool:
    """Whether the caller should start `embed`: the notebook has vectors, and its index has changed.

    It says so once for each change, so that an `embed` that fails is not started before every prompt.
    """
    vectors = vectors_file(root)
    claimed = vectors.with_suffix(".claimed")
    with suppress(OSError):
        if vectors.is_file():
            changed = str(index_file(root).stat().st_mtime_ns).encode()
            if not claimed.is_file() or claimed.read_bytes() != changed:
                claimed.write_bytes(changed)
                return True
    return False

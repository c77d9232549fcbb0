"""A SQLite file in the cache that may be missing, damaged, outdated, busy or read-only."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from math import inf
from pathlib import Path
from time import monotonic
from typing import Any, NamedTuple, TypeVar

T = TypeVar("T")

_LOCK_SECONDS = 2.0
_NOT_DAMAGE = (
    *(sqlite3.SQLITE_BUSY, sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN),
    *(sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR, sqlite3.SQLITE_PERM),
)
"""Failures that say nothing against the file's content."""


class OutOfTime(Exception):
    """A deadline passed before the database was up to date. What was committed is kept."""


class Schema(NamedTuple):
    version: int
    statements: tuple[str, ...]


def with_database(file: Path, schema: Schema, work: Callable[[sqlite3.Connection], T]) -> T:
    """Do the work on the file. Replace one that is damaged, and use memory for one that cannot be written."""

    def work_on(database: sqlite3.Connection) -> T:
        with closing(database):
            return work(prepared(database, schema))

    with suppress(OSError):
        file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    try:
        return work_on(connect(file))
    except sqlite3.DatabaseError as error:
        with suppress(OSError, sqlite3.DatabaseError):
            if not is_damage(error):
                # A copy needs only the changed notes read again, where an empty one takes seconds to fill.
                return work_on(_copy_in_memory(file))
            file.unlink(missing_ok=True)
            return work_on(connect(file))
    return work_on(connect())


def _copy_in_memory(file: Path) -> sqlite3.Connection:
    with closing(connect(file)) as source:
        # The read lock comes first: `backup` would wait for it without end.
        source.executescript("BEGIN; SELECT count(*) FROM sqlite_schema;")
        source.backup(copy := connect())
    return copy


def connect(file: Path | str = ":memory:") -> sqlite3.Connection:
    # The default rollback journal, because a reader of a write-ahead log must be able to write.
    return sqlite3.connect(file, timeout=_LOCK_SECONDS, isolation_level=None)


def required_row(cursor: sqlite3.Cursor) -> tuple[Any, ...]:
    """A row that only damage could have removed."""
    if (row := cursor.fetchone()) is None:
        raise sqlite3.DatabaseError("a row is missing")
    return tuple(row)


def is_damage(error: sqlite3.DatabaseError) -> bool:
    return _code(error) not in _NOT_DAMAGE


def prepared(database: sqlite3.Connection, schema: Schema) -> sqlite3.Connection:
    """The database with its tables, which are made if it is new."""
    if _pragma(database, "user_version") != schema.version:
        with writing(database):
            if _pragma(database, "user_version") == schema.version:
                return database
            if _pragma(database, "schema_version"):
                raise sqlite3.DatabaseError("written in another format")
            for statement in (*schema.statements, f"PRAGMA user_version = {schema.version}"):
                database.execute(statement)
    return database


@contextmanager
def writing(database: sqlite3.Connection, deadline: float = inf) -> Iterator[None]:
    """A transaction. It waits for another writer for as long as that one keeps committing."""
    while not database.in_transaction:
        if monotonic() > deadline:
            raise OutOfTime
        seen = _pragma(database, "data_version")
        try:
            database.execute("BEGIN IMMEDIATE")
        except sqlite3.OperationalError as error:
            if _code(error) != sqlite3.SQLITE_BUSY or _pragma(database, "data_version") == seen:
                raise
    with database:
        yield


def _pragma(database: sqlite3.Connection, name: str) -> int:
    return int(database.execute(f"PRAGMA {name}").fetchone()[0])


def _code(error: sqlite3.DatabaseError) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF

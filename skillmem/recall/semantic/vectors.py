"""A notebook's vectors, by embedding id. They outlive its search index, since they are slow to make."""

import sqlite3
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np

from skillmem.recall.database import Schema
from skillmem.recall.index import vectors_file
from skillmem.recall.semantic.encoder import Vector

SCHEMA = Schema(
    1,
    (
        "CREATE TABLE model (name TEXT, key TEXT)",
        "CREATE TABLE vectors (id INTEGER PRIMARY KEY, unspaced INTEGER, vector BLOB)",
    ),
)
"""Queries call the key `rowid`, because its name differs between files of this version."""
_STORED = np.dtype("<f2")
_BATCH = 2048


class Model(NamedTuple):
    name: str
    key: str


def open_vectors(root: Path) -> sqlite3.Connection:
    """For reading."""
    return sqlite3.connect(f"{vectors_file(root).as_uri()}?mode=rw", uri=True, timeout=2)


def model_of(database: sqlite3.Connection) -> Model | None:
    """The model that made the vectors."""
    current = database.execute("PRAGMA user_version").fetchone() == (SCHEMA.version,)
    row = current and database.execute("SELECT name, key FROM model").fetchone()
    return Model(*row) if row else None


def packed(vector: Vector) -> bytes:
    return vector.astype(_STORED).tobytes()


def batches(database: sqlite3.Connection, unspaced: int) -> Iterator[tuple[tuple[int, ...], Vector]]:
    """The ids and vectors of one script's passages, a few at a time so that memory stays small."""
    cursor = database.execute("SELECT rowid, vector FROM vectors WHERE unspaced = ?", (unspaced,))
    while rows := cursor.fetchmany(_BATCH):
        ids, blobs = zip(*rows, strict=True)
        yield ids, np.frombuffer(b"".join(blobs), _STORED).reshape(len(ids), -1).astype(np.float32)

"""Write changed notes into the search index."""

import os
import sqlite3
from collections.abc import Mapping, Sequence
from math import inf, sqrt
from time import monotonic
from typing import TYPE_CHECKING
from zlib import crc32

from skillmem.config.locate import Location
from skillmem.lessons.model import Lesson
from skillmem.lessons.query import ChangedLessons
from skillmem.notebook.note import Note, load
from skillmem.notebook.paths import name_of
from skillmem.notebook.scan import UNSETTLED
from skillmem.recall.database import writing
from skillmem.recall.identifiers import identifiers_in
from skillmem.recall.passage import EXCERPT_CHARACTERS, embedding_id, embedding_text
from skillmem.recall.tables import ENTRY_SHIFT
from skillmem.text.words import index_terms

if TYPE_CHECKING:
    from skillmem.recall.split import Piece

_COMMIT_SECONDS = 0.4
"""A hook that is stopped at its deadline keeps what it did, and other readers see progress."""
_INDEX_SHARE = 0.7
"""A note is an index if this share of it is lists of links."""
_RANK_COST = 0.02
"""The share of its score that a lesson loses for each step of confidence below the highest."""


def update(
    database: sqlite3.Connection,
    location: Location,
    stamps: Mapping[str, str],
    summary: bytes | None,
    deadline: float = inf,
) -> None:
    """Several processes may do this at once: each looks again at what is left once it holds the lock."""
    pending: list[str] = []
    changed = ChangedLessons(location, stamps)
    stamps = changed.stamps
    seen, done = None, set()
    while seen is None or pending:
        with writing(database, deadline):
            if seen != (seen := database.execute("PRAGMA data_version").fetchone()):
                pending = [path for path in _stale(database, stamps) if path not in done]
            commit_at = monotonic() + _COMMIT_SECONDS
            while pending and monotonic() < commit_at:
                done.add(path := pending.pop())
                _refresh(database, location, path, stamps.get(path), changed)
            database.execute(
                "UPDATE state SET (stamps, entries, passages) = "
                "(SELECT ?, count(*), total(passages) FROM entries)",
                (None if pending or set(_stale(database, stamps)) else summary,),
            )


def _stale(database: sqlite3.Connection, stamps: Mapping[str, str]) -> list[str]:
    known = {os.fsdecode(path): stamp for path, stamp in database.execute("SELECT path, stamp FROM notes")}
    changed = [path for path, stamp in stamps.items() if stamp == UNSETTLED or known.get(path) != stamp]
    return sorted([*changed, *known.keys() - stamps.keys()], reverse=True)


def _refresh(
    database: sqlite3.Connection, location: Location, path: str, stamp: str | None, changed: ChangedLessons
) -> None:
    name = os.fsencode(path)
    if stamp is None:
        _remove(database, name)
        database.execute("DELETE FROM notes WHERE path = ?", (name,))
        return
    note = load(location.root, path)
    lessons = changed.in_file(path)
    version = (
        note.version + (str(crc32(ascii(lessons).encode())) if lessons else "")
        if isinstance(note, Note)
        else None
    )
    if database.execute("SELECT version FROM notes WHERE path = ?", (name,)).fetchone() != (version,):
        _remove(database, name)
        if isinstance(note, Note):
            _add(database, location, note, lessons)
    database.execute("INSERT OR REPLACE INTO notes VALUES (?, ?, ?)", (name, stamp, version))


def _remove(database: sqlite3.Connection, name: bytes) -> None:
    for (entry,) in database.execute("DELETE FROM entries WHERE path = ? RETURNING id", (name,)).fetchall():
        span = entry << ENTRY_SHIFT, (entry + 1) << ENTRY_SHIFT
        database.execute("DELETE FROM passages WHERE id >= ? AND id < ?", span)
        database.execute("DELETE FROM files WHERE passage >= ? AND passage < ?", span)
        database.execute("DELETE FROM identifiers WHERE passage >= ? AND passage < ?", span)
        database.execute("DELETE FROM terms WHERE rowid >= ? AND rowid < ?", span)


def _add(database: sqlite3.Connection, location: Location, note: Note, lessons: Mapping[int, Lesson]) -> None:
    from skillmem.lessons.confirmations import rank
    from skillmem.notebook.citations import cited_paths
    from skillmem.recall.split import entries_of

    for entry in entries_of(note, location.settings, lessons):
        date, confidence, status = entry.meta
        # An ordinary note that states no confidence is trusted in full.
        trust = 1 - _RANK_COST * (rank("high") - rank(confidence)) if entry.lesson or confidence else 1
        length = len(entry.pieces), sum(len(piece.text) for piece in entry.pieces)
        row = os.fsencode(note.path), *length, entry.lesson, date and str(date), confidence, status, trust
        labels = index_terms(entry.labels)
        insert = "INSERT INTO entries VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"
        is_index = (
            sum(len(piece.text) for piece in entry.pieces if piece.links_only) > _INDEX_SHARE * length[1]
        )
        added = database.execute(insert, (*row, entry.description, is_index)).lastrowid or 0
        _add_identifiers(database, added, entry.pieces)
        for id_, piece in enumerate(entry.pieces, added << ENTRY_SHIFT):
            heading, topic = " > ".join((*entry.above, piece.headings[-1])), " > ".join(piece.headings)
            embedding = (
                None if piece.links_only else embedding_id(embedding_text(note.path, topic, piece.text))
            )
            database.execute(
                "INSERT INTO passages VALUES (?, ?, ?, ?, ?, ?, ?)",
                (
                    id_,
                    piece.line,
                    piece.links_only,
                    embedding,
                    heading,
                    topic,
                    piece.text[:EXCERPT_CHARACTERS],
                ),
            )
            # A glob has no name, and belongs to the first passage.
            is_first = id_ == added << ENTRY_SHIFT
            files = [(id_, "", "\n".join(entry.globs))] if entry.globs and is_first else []
            files += (
                (id_, name, path)
                for path in cited_paths(f"{heading}\n{piece.text}")
                if (name := name_of(path))
            )
            database.executemany("INSERT OR IGNORE INTO files VALUES (?, ?, ?)", files)
            # A file's name mostly repeats its title, and that is no reason to count a word twice.
            about = " ".join(dict.fromkeys([*index_terms(topic), *labels]))
            database.execute(
                "INSERT INTO terms (rowid, topic, text) VALUES (?, ?, ?)",
                (id_, about, " ".join(index_terms(piece.text))),
            )


def _add_identifiers(database: sqlite3.Connection, entry: int, pieces: Sequence["Piece"]) -> None:
    rows = [
        (name, id_)
        for id_, piece in enumerate(pieces, entry << ENTRY_SHIFT)
        if not piece.links_only
        for name in identifiers_in(f"{piece.headings[-1]} {piece.text}".encode(errors="replace"))
    ]
    # The more identifiers a note has, the less each says about it.
    weight = 1 / sqrt(len({name for name, _ in rows}) + 10)
    database.executemany("INSERT INTO identifiers VALUES (?, ?, ?)", ((*row, weight) for row in rows))

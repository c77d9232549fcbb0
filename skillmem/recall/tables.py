"""The tables of the search index, and a passage as they hold it."""

import os
import sqlite3

from skillmem.config.locate import Location
from skillmem.recall.database import required_row
from skillmem.recall.passage import Passage

FORMAT = 13
ENTRY_SHIFT = 20
"""An entry is a note or one lesson. A passage's id is its entry's id, shifted, plus its place there."""

_TOKENIZER = "unicode61 remove_diacritics 2 categories 'L* N* M*' tokenchars '-+#'"
"""It is given finished terms, so it only splits at spaces and drops accents."""
TABLES = (
    "CREATE TABLE state (stamps BLOB, entries INTEGER, passages INTEGER)",
    "INSERT INTO state VALUES (NULL, 0, 0)",
    "CREATE TABLE notes (path BLOB PRIMARY KEY, stamp TEXT, version TEXT) WITHOUT ROWID",
    "CREATE TABLE entries "
    "(id INTEGER PRIMARY KEY, path BLOB, passages, characters, lesson, date, confidence, status, trust, "
    "description, is_index)",
    "CREATE INDEX entries_by_path ON entries (path)",
    "CREATE TABLE passages "
    "(id INTEGER PRIMARY KEY, line, links_only, embedding INTEGER, heading, topic, text)",
    "CREATE INDEX passages_by_embedding ON passages (embedding)",
    "CREATE TABLE files (passage INTEGER, name TEXT, path TEXT, PRIMARY KEY (passage, path)) WITHOUT ROWID",
    "CREATE INDEX files_by_name ON files (name)",
    "CREATE TABLE identifiers (name TEXT, passage INTEGER, weight, "
    "PRIMARY KEY (name, passage)) WITHOUT ROWID",
    "CREATE INDEX identifiers_by_passage ON identifiers (passage)",
    f'CREATE VIRTUAL TABLE terms USING fts5 (topic, text, tokenize = "{_TOKENIZER}")',
)


def passage_at(database: sqlite3.Connection, location: Location, id_: int, score: float) -> Passage:
    """The passage, with the score lowered for a lesson of less than high confidence."""
    rows = database.execute(
        "SELECT path, line, heading, text, lesson, date, confidence, status, links_only, trust, topic, "
        "description FROM passages, entries WHERE passages.id = ? AND entries.id = ?",
        (id_, id_ >> ENTRY_SHIFT),
    )
    path, line, heading, text, *meta, links_only, trust, topic, description = required_row(rows)
    found = Passage(location.root, os.fsdecode(path), line, heading, text, trust * score, *meta)
    headings = () if found.lesson else tuple(topic.split(" > "))
    return found._replace(links_only=bool(links_only), id=id_, headings=headings, description=description)

"""What a prompt or an opened file says about each note. It holds scores alone, so hooks may store it."""

import json
import os
import sqlite3
from collections import defaultdict
from collections.abc import Iterable, Mapping
from heapq import nlargest
from math import log, sqrt
from typing import NamedTuple

from skillmem.recall.database import required_row
from skillmem.recall.keywords import Match
from skillmem.recall.query import Query
from skillmem.recall.tables import ENTRY_SHIFT

CONTENDERS = 30
"""How many notes are kept for each signal."""
_PLACES = 4
_USUAL_IDENTIFIER, _LONG_IDENTIFIER = 16, 24


class Evidence(NamedTuple):
    """A note, or one lesson, is named by its path and lesson id, which outlast an update of the index."""

    signals: dict[str, dict[str, float]]
    """By signal, and then by note."""
    places: dict[str, dict[int, float]]
    """By note: how well its best passages match, by their position in it."""
    cited: dict[str, bool]
    """The notes that cite the file, each with whether it cites no other."""
    identifiers: int = 0
    known: int = 0
    """How many identifiers the file has, and how many of those the notebook has."""


class Scores(NamedTuple):
    """By their ids in the index."""

    entries: dict[int, float]
    passages: Mapping[int, float]


def word_scores(database: sqlite3.Connection, query: Query, match: Match) -> Scores:
    """A word counts by how rare it is among notes, and by how much of the note is about it."""
    (size,) = required_row(database.execute("SELECT entries FROM state"))
    entries = defaultdict[int, float](float)
    for key, postings in match.terms.items():
        holders = len(postings.entries)
        weight = (
            log(1 + (size + 1 - holders) / (holders + 0.5)) / log(size + 2) * query.terms[key].weight ** 0.3
        )
        for entry, count in postings.entries.items():
            entries[entry] += weight * sqrt(count)
    rows = database.execute(
        "SELECT entries.id, passages FROM json_each(?) JOIN entries ON entries.id = value",
        (json.dumps(list(entries)),),
    )
    return Scores({entry: entries[entry] / sqrt(passages + 2) for entry, passages in rows}, match.scores)


def identifier_scores(database: sqlite3.Connection, identifiers: Iterable[str]) -> tuple[Scores, int]:
    """An identifier counts by its length and its rarity among notes. Also how many the notebook has."""
    rows = database.execute(
        "SELECT name, passage, weight FROM json_each(?) JOIN identifiers ON name = value",
        (json.dumps(sorted(identifiers)),),
    )
    found = defaultdict[str, dict[int, float]](dict)
    for name, passage, weight in rows:
        found[name][passage] = weight
    entries, passages = defaultdict[int, float](float), defaultdict[int, float](float)
    for name, places in found.items():
        holders = {passage >> ENTRY_SHIFT: weight for passage, weight in places.items()}
        worth = min(len(name), _LONG_IDENTIFIER) / _USUAL_IDENTIFIER / sqrt(len(holders))
        for entry, weight in holders.items():
            entries[entry] += worth * weight
        for passage in places:
            passages[passage] += worth
    return Scores(entries, passages), len(found)


def evidence_of(
    database: sqlite3.Connection, scores: Mapping[str, Scores], cited: Mapping[int, bool] = {}
) -> Evidence:
    """Of the best notes for each signal. Retired ones and lists of links are left out."""
    best = {
        signal: nlargest(CONTENDERS, one.entries, key=one.entries.__getitem__)
        for signal, one in scores.items()
    }
    names = _names(database, {entry for entries in best.values() for entry in entries}.union(cited))
    places = defaultdict[str, dict[int, float]](dict)
    for one in scores.values():
        most = max(one.passages.values(), default=0) or 1
        for id_, score in one.passages.items():
            if name := names.get(id_ >> ENTRY_SHIFT):
                place = id_ % (1 << ENTRY_SHIFT)
                places[name][place] = places[name].get(place, 0) + score / most
    return Evidence(
        {
            signal: {names[entry]: scores[signal].entries[entry] for entry in entries if entry in names}
            for signal, entries in best.items()
        },
        {name: dict(nlargest(_PLACES, own.items(), key=lambda one: one[1])) for name, own in places.items()},
        {names[entry]: only for entry, only in cited.items() if entry in names},
    )


def name_of_entry(path: str, lesson: str | None) -> str:
    return f"{path}\0{lesson or ''}"


def entry_named(database: sqlite3.Connection, name: str) -> int | None:
    path, _, lesson = name.partition("\0")
    query = "SELECT id FROM entries WHERE path = ? AND lesson IS ? AND status = 'active'"
    row = database.execute(query, (os.fsencode(path), lesson or None)).fetchone()
    return int(row[0]) if row else None


def _names(database: sqlite3.Connection, entries: set[int]) -> dict[int, str]:
    rows = database.execute(
        "SELECT entries.id, entries.path, lesson FROM json_each(?) JOIN entries ON entries.id = value "
        "WHERE status = 'active' AND NOT is_index",
        (json.dumps(sorted(entries)),),
    )
    return {entry: name_of_entry(os.fsdecode(path), lesson) for entry, path, lesson in rows}

"""Rank the passages of one notebook by keywords and meaning."""

import os
import sqlite3
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from datetime import date
from itertools import islice
from math import log, sqrt

from skillmem.config.locate import Location
from skillmem.recall.database import required_row
from skillmem.recall.index import ENTRY_SHIFT, vectors_file, with_index
from skillmem.recall.keywords import Match, match_keywords
from skillmem.recall.passage import Passage
from skillmem.recall.query import Query

_NEIGHBOUR_WEIGHT = 0.25
_KEYWORD_WEIGHT = 0.46
_STRONG_MATCH = 1.5
"""A match of words this strong is recalled even where the model sees nothing, as with a rare identifier."""


def fuse(
    database: sqlite3.Connection, query: Query, match: Match, closeness: Mapping[int, float]
) -> dict[int, float]:
    """Combine keyword and embedding evidence; 1 is enough to recall. Without a vector, keywords decide."""
    rows = database.execute("SELECT id, embedding FROM passages")
    close = {id_: closeness[key] for id_, key in rows if key in closeness}
    # The closest of many passages is closer by chance than the closest of few.
    enough = 0.2 + 0.2 * log(match.size) + 0.3 * (log(1 + match.unknown_names) + query.reply)
    evidence = {id_: min(words, sqrt(words)) for id_, words in match.evidence.items()}
    for id_, own in close.items():
        beside = close.get(id_ - 1, close.get(id_ + 1, own))
        meaning = own + _NEIGHBOUR_WEIGHT * (max(beside, close.get(id_ + 1, beside)) - own)
        words = match.evidence.get(id_, 0)
        # Any text is a little like any other, and that is no result.
        if words or meaning > enough / 3:
            alone = min(words / _STRONG_MATCH, 1 + words / 50)
            evidence[id_] = max((meaning + _KEYWORD_WEIGHT * words) / enough, alone)
    return evidence


_SPARE_CANDIDATES = 40
_AGE_COST = 0.04
_INACTIVE = 0.25
"""An obsolete note scores no more than a faint match."""
_LINKS_ONLY = 0.7


def ranked(
    location: Location, queries: Sequence[Query], top: int, wanted: Callable[[Passage], bool]
) -> list[Passage]:
    """The best passage of each note, and each lesson by itself: at least `top`, if that many match."""

    similarities = _similarities(location, queries)

    def rank(database: sqlite3.Connection) -> list[Passage]:
        evidence: dict[int, float] = {}
        for query, closeness in zip(queries, similarities, strict=True):
            match = match_keywords(database, query)
            for id_, value in (
                fuse(database, query, match, closeness) if closeness else match.evidence
            ).items():
                if value > evidence.get(id_, 0):
                    evidence[id_] = value
        found = _best_per_entry(database, location, evidence)
        return list(islice(filter(wanted, found), top + _SPARE_CANDIDATES))

    return best_first([_discounted(passage) for passage in with_index(location, rank)])


def best_first(passages: list[Passage]) -> list[Passage]:
    return sorted(passages, key=lambda passage: (passage.score, passage.date or ""), reverse=True)


def _similarities(location: Location, queries: Sequence[Query]) -> list[dict[int, float]]:
    """For each query, its closeness to each embedded passage. Empty without vectors or the extra."""
    if any(query.has_subject for query in queries) and os.path.isfile(vectors_file(location.root)):
        with suppress(ImportError):
            from skillmem.recall.semantic.closeness import closeness

            return closeness(location.root, queries)
    return [{} for _ in queries]


def _best_per_entry(
    database: sqlite3.Connection, location: Location, evidence: Mapping[int, float]
) -> Iterator[Passage]:
    seen = set()
    for id_ in sorted(evidence, key=evidence.__getitem__, reverse=True):
        if (entry := id_ >> ENTRY_SHIFT) not in seen:
            seen.add(entry)
            rows = database.execute(
                "SELECT path, line, heading, text, lesson, date, confidence, status, links_only, trust "
                "FROM passages, entries WHERE passages.id = ? AND entries.id = ?",
                (id_, entry),
            )
            path, line, heading, text, *meta, links_only, trust = required_row(rows)
            # Evidence of 1 is just enough to recall, and becomes a score of one half.
            score = trust * evidence[id_] ** 2 / (1 + evidence[id_] ** 2)
            found = Passage(location.root, os.fsdecode(path), line, heading, text, score, *meta)
            yield found._replace(links_only=bool(links_only))


def _discounted(passage: Passage) -> Passage:
    """Lower the score of what is old, retired or only a list of links."""
    weight = 1.0
    if passage.date:
        days = max((date.today() - date.fromisoformat(passage.date)).days, 0)
        weight *= 1 - _AGE_COST * days / (days + 365)
    weight *= (1 if passage.status == "active" else _INACTIVE) * (_LINKS_ONLY if passage.links_only else 1)
    return passage._replace(score=passage.score * weight)

"""Rank the passages of one notebook: the gate judges the likeliest by keywords and by meaning."""

import os
import sqlite3
from collections.abc import Iterator, Mapping
from contextlib import suppress
from datetime import date
from itertools import islice
from math import exp
from typing import NamedTuple

from skillmem.config.locate import Location
from skillmem.recall.gate import Signals, judge, keyword_signals, meaning_signals, own_terms
from skillmem.recall.index import vectors_file
from skillmem.recall.keywords import Match, hit_at, match_keywords
from skillmem.recall.passage import Passage, best_first
from skillmem.recall.query import Query
from skillmem.recall.request import Wanted
from skillmem.recall.tables import ENTRY_SHIFT, passage_at

_SPARE_CANDIDATES = 7
_RESCORED = 25
_PHRASES = 0.05
_MEANING = 1.25
_NEIGHBOUR = 0.25
_FAINT = 0.4
"""Any text is a little like any other, and a closeness up to this is no result."""
_AGE_COST = 0.04
_INACTIVE = 0.25
"""An obsolete note scores no more than a faint match."""
_LINKS_ONLY = 0.8


class Contender(NamedTuple):
    id: int
    passage: Passage
    signals: Signals
    """For the gate. One that has no vector yet has only those of keywords."""
    words: float
    """With `meaning`, what orders a search."""
    meaning: float | None


def ranked(
    database: sqlite3.Connection,
    location: Location,
    query: Query,
    top: int,
    wanted: Wanted,
    *,
    gated: bool,
    match: Match | None = None,
) -> list[Passage]:
    """The best passage of each note, and each lesson by itself: at least `top`, if that many match.

    Unless `gated`, the best has the gate's score and the others their share of it by BM25 and meaning, which
    order weak matches better than the gate does.
    """
    closeness = closeness_to(location, query)
    found = list(candidates(database, location, query, closeness, top + _SPARE_CANDIDATES, wanted, match))
    verdicts = [judge(one.signals) for one in found]
    if found and not gated:
        most = max(one.words for one in found) or 1
        both = [_blended(one.words / most, one.meaning) for one in found]
        verdicts = [(max(verdicts)[0] * one / (max(both) or 1), "") for one in both]
    best: dict[int, Passage] = {}
    for (id_, passage, *_), (score, weakness) in zip(found, verdicts, strict=True):
        judged = _discounted(passage._replace(score=passage.score * score, weakness=weakness))
        best[id_ >> ENTRY_SHIFT] = best_first([best.get(id_ >> ENTRY_SHIFT, judged), judged])[0]
    return best_first(best.values())


def _blended(words: float, meaning: float | None) -> float:
    """Keywords stand in for the meaning of a note that has no vector yet."""
    return words + _MEANING * (words if meaning is None else max(meaning, 0))


def closeness_to(location: Location, query: Query) -> dict[int, float]:
    """By embedding id. Empty without vectors or the extra."""
    if os.path.isfile(vectors_file(location.root)):
        with suppress(ImportError):
            from skillmem.recall.semantic.closeness import closeness

            return closeness(location.root, query.texts)
    return {}


def candidates(
    database: sqlite3.Connection,
    location: Location,
    query: Query,
    closeness: Mapping[int, float],
    count: int,
    wanted: Wanted,
    match: Match | None = None,
) -> Iterator[Contender]:
    """The passages that are worth judging."""

    def best_of(scores: Mapping[int, float], most: int) -> dict[int, Passage]:
        return dict(islice(_best_per_entry(database, location, scores, wanted), most))

    match = match or match_keywords(database, query)
    rows = database.execute("SELECT id, embedding FROM passages") if closeness else ()
    close = {id_: closeness[key] for id_, key in rows if key in closeness}
    by_words, by_meaning = best_of(match.scores, count + _RESCORED), best_of(close, count)
    hits = sorted((hit_at(database, match, id_) for id_ in by_words), key=lambda hit: -hit.score)[:count]
    word_rivals, meaning_rivals = [hit.score for hit in hits], [close[id_] for id_ in by_meaning]
    others = by_meaning.keys() - {hit.id for hit in hits}
    hits += [hit_at(database, match, id_) for id_ in sorted(others) if close[id_] > _FAINT]
    of_notes = {id_ >> ENTRY_SHIFT: close[id_] for id_ in by_meaning}
    for hit in hits:
        signals = keyword_signals(query, match, hit, word_rivals)
        # A model already favours a fitting title, so beside one the words of the whole note add more.
        by_terms = hit.note_score if close else exp(signals["best"] + _PHRASES * signals["phrases"])
        meaning = None
        if (own := close.get(hit.id)) is not None:
            beside = max((close[id_] for id_ in (hit.id - 1, hit.id + 1) if id_ in close), default=own)
            meaning = own + _NEIGHBOUR * (beside - own)
            signals |= meaning_signals(own, of_notes.get(hit.id >> ENTRY_SHIFT, own), meaning_rivals)
        words = tuple(dict.fromkeys(query.terms[key].word for key in own_terms(hit)))
        passage = by_words.get(hit.id) or by_meaning[hit.id]
        yield Contender(hit.id, passage._replace(words=words), signals, by_terms, meaning)


def _best_per_entry(
    database: sqlite3.Connection, location: Location, scores: Mapping[int, float], wanted: Wanted
) -> Iterator[tuple[int, Passage]]:
    seen = set()
    for id_ in sorted(scores, key=scores.__getitem__, reverse=True):
        if id_ >> ENTRY_SHIFT not in seen and wanted(passage := passage_at(database, location, id_, 1)):
            seen.add(id_ >> ENTRY_SHIFT)
            yield id_, passage


def _discounted(passage: Passage) -> Passage:
    """Lower the score of what is old, retired or only a list of links."""
    weight = 1.0
    if passage.date:
        days = max((date.today() - date.fromisoformat(passage.date)).days, 0)
        weight *= 1 - _AGE_COST * days / (days + 365)
    weight *= (1 if passage.status == "active" else _INACTIVE) * (_LINKS_ONLY if passage.links_only else 1)
    return passage._replace(score=passage.score * weight)

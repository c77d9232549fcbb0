"""Score how well each passage's words match a prompt's."""

import sqlite3
from collections import defaultdict
from collections.abc import Collection
from itertools import pairwise
from math import log, pow
from typing import NamedTuple

from skillmem.recall.database import required_row
from skillmem.recall.index import ENTRY_SHIFT
from skillmem.recall.query import MAX_TERMS, Query, Term
from skillmem.text.synonyms import synonyms_of
from skillmem.text.vocabulary import is_generic
from skillmem.text.words import stem

SATURATION = 1.2
"""The k1 of SQLite's BM25."""
_TOPIC_WEIGHT = 4.0


class Length(NamedTuple):
    passages: int
    characters: int


def passages_with(database: sqlite3.Connection, term: str, limit: int = -1) -> list[int]:
    """The passages that hold a term. Terms have no quotes, so a quoted one is never an operator."""
    rows = database.execute("SELECT rowid FROM terms WHERE terms MATCH ? LIMIT ?", (f'"{term}"', limit))
    return [id_ for (id_,) in rows]


def neighbours(database: sqlite3.Connection, first: str, second: str) -> list[int]:
    """The passages in which at most one word stands between two terms."""
    rows = database.execute(
        "SELECT rowid FROM terms WHERE terms MATCH ?", (f'NEAR("{first}" "{second}", 1)',)
    )
    return [id_ for (id_,) in rows]


def frequencies(
    database: sqlite3.Connection, term: str, holding: int, passages: int, entries: Collection[int]
) -> dict[int, float]:
    """How often each passage has the term, for its length, in `entries`.

    `holding` of all `passages` have it. SQLite tells only a BM25 score, whose weight for the term vanishes
    in a small notebook, so this undoes the formula.
    """
    within = f"AND rowid >> {ENTRY_SHIFT} IN ({_listed(entries)})"
    rows = database.execute(
        f"SELECT rowid, bm25(terms, {_TOPIC_WEIGHT}) FROM terms WHERE terms MATCH ? {within}", (f'"{term}"',)
    )
    rarity = log((passages - holding + 0.5) / (holding + 0.5))
    most = -(rarity if rarity > 0 else 1e-6) * (SATURATION + 1)
    return {id_: SATURATION * score / (most - score) for id_, score in rows}


def lengths_of(database: sqlite3.Connection, entries: Collection[int]) -> dict[int, Length]:
    rows = database.execute(f"SELECT id, passages, characters FROM entries WHERE id IN ({_listed(entries)})")
    return {entry: Length(*length) for entry, *length in rows}


def in_folders(database: sqlite3.Connection, names: Collection[str]) -> set[int]:
    """The entries below a folder of one of these names."""
    rows = database.execute(
        f"SELECT entry FROM folders WHERE name IN ({','.join('?' * len(names))})", [*names]
    )
    return {entry for (entry,) in rows}


def _listed(entries: Collection[int]) -> str:
    return ",".join(map(str, entries))


_EVERYDAY = 0.8
_GENERIC = 0.45
"""The most that a common word weighs, however few notes have it."""
_SYNONYM = 0.85
_GUESSED = 0.3
_NO_SUBJECT = 1.6
_ELSEWHERE = 0.9
"""What a word counts for a passage when it is in another passage of the same note."""
_PHRASE = 0.25
"""What is added for two words that stand together in the passage as they do in the prompt."""
_FOLDER = 1.35
"""For notes below a folder that the prompt names, as "in vim, ..." does."""
_UNSEEN_ENTRIES = 30
"""Added to a notebook's size, so that a word in one of three notes still counts as rare."""
_LARGE = 2000
"""From this size on, only the share of notes that have a word counts, and not their number."""
_MOST_CANDIDATES = 600
_MOST_LOOKUPS = 600
_RARE = 30


class Match(NamedTuple):
    evidence: dict[int, float]
    """For each passage with any of the terms. At 1 it is just enough to recall the passage."""
    size: float
    """How many notes could match by chance."""
    unknown_names: float
    """How many names the prompt has that the notebook never mentions."""


class _Spelling(NamedTuple):
    text: str
    weight: float
    passages: int
    entries: set[int]


def match_keywords(database: sqlite3.Connection, query: Query) -> Match:
    entries, passages = required_row(database.execute("SELECT entries, passages FROM state"))
    known, missing = [], []
    for text, term in _rarest(database, query.terms).items():
        spellings = _spellings(database, text, term, entries + _UNSEEN_ENTRIES)
        if found := [spelling for spelling in spellings if spelling.passages]:
            known.append(found)
        else:
            missing.append((term, spellings[0].weight))
    known = _discount_common(known, entries)
    asked = sum(spellings[0].weight for spellings in known)
    asked += sum(weight * (_GUESSED if term.guessed else 1) for term, weight in missing)
    size = min(entries + _UNSEEN_ENTRIES, _LARGE)
    # A small notebook lacks most names, so there one that it lacks says less.
    unknown_names = sum(term.name and not term.everyday for term, _ in missing) * (size / _LARGE) ** 0.25
    # Chance matches grow with the prompt and with the notebook; an unknown name suggests another subject.
    enough = 0.5 * (asked + 0.3) ** 0.35 * size**0.125 * (1 + unknown_names) ** 0.5
    if not query.has_subject:
        enough *= _NO_SUBJECT
    elif all(term.guessed for term, _ in missing) and not query.reply:
        enough = min(enough, 0.55 * (asked + 0.3))  # All of a short query is as much as there can be.
    named = in_folders(database, {spelling.text for spellings in known for spelling in spellings})
    evidence = {
        id_: score / enough * (_FOLDER if id_ >> ENTRY_SHIFT in named else 1)
        for id_, score in _scores(database, known, entries, passages).items()
    }
    return Match(evidence, size, unknown_names)


def _rarest(database: sqlite3.Connection, terms: dict[str, Term]) -> dict[str, Term]:
    if len(terms) <= MAX_TERMS:
        return terms
    specific = [text for text, term in terms.items() if not term.everyday]
    half = _MOST_LOOKUPS // 2
    counts = {
        text: len(passages_with(database, stem(text), _RARE))
        for text in dict.fromkeys(specific[-half:] + specific[:half])
    }
    return {
        text: terms[text] for text in sorted(filter(counts.get, counts), key=counts.__getitem__)[:MAX_TERMS]
    }


def _spellings(database: sqlite3.Connection, text: str, term: Term, size: int) -> list[_Spelling]:
    """The term, then its synonyms, which never weigh more."""
    found: list[_Spelling] = []
    for spelling in (text, *synonyms_of(text)):
        passages = passages_with(database, stem(spelling))
        entries = {id_ >> ENTRY_SHIFT for id_ in passages}
        rarity = min(log(size / max(len(entries), 1)) / log(min(size, _LARGE)), 1)
        weight = rarity**0.75 * (_EVERYDAY if term.everyday else 1)
        weight = term.share * min(weight, _GENERIC if term.everyday or is_generic(spelling) else 1)
        weight = min(weight, found[0].weight) * _SYNONYM if found else weight
        found.append(_Spelling(stem(spelling), weight, len(passages), entries))
    return found


def _discount_common(known: list[list[_Spelling]], entries: int) -> list[list[_Spelling]]:
    """Beside a rarer word, one that nearly every note has, such as the project's name, counts for little."""
    worth = [1 - (len(spellings[0].entries) / (entries + 2)) ** 2 for spellings in known]
    return [
        [spelling._replace(weight=spelling.weight * own / max(worth)) for spelling in spellings]
        for spellings, own in zip(known, worth, strict=True)
    ]


def _scores(
    database: sqlite3.Connection, known: list[list[_Spelling]], entries: int, passages: int
) -> dict[int, float]:
    """BM25 in which each term counts once: by its best spelling, in the passage or else in its note."""
    candidates = _candidates(known)
    lengths = lengths_of(database, candidates)
    usual = min(passages / max(entries, 1), 8)
    of_entries: dict[int, float] = defaultdict(float)
    of_passages: dict[int, float] = defaultdict(float)
    for spellings in known:
        in_entries: dict[int, float] = {}
        in_passages: dict[int, float] = {}
        for text, weight, holding, _ in spellings:
            totals: dict[int, float] = defaultdict(float)
            for id_, count in frequencies(database, text, holding, passages, candidates).items():
                totals[id_ >> ENTRY_SHIFT] += count
                in_passages[id_] = max(in_passages.get(id_, 0), weight * _saturated(count))
            for entry, count in totals.items():
                count /= 0.25 + 0.75 * max(lengths[entry].passages / usual, 1)
                in_entries[entry] = max(in_entries.get(entry, 0), _ELSEWHERE * weight * _saturated(count))
        for entry, score in in_entries.items():
            of_entries[entry] += score
        for id_, score in in_passages.items():
            of_passages[id_] += max(score - in_entries[id_ >> ENTRY_SHIFT], 0)
    for (first, *_), (second, *_) in pairwise(known):
        for id_ in of_passages.keys() & neighbours(database, first.text, second.text):
            of_passages[id_] += _PHRASE * min(first.weight, second.weight)
    return {
        id_: (score + of_entries[id_ >> ENTRY_SHIFT]) * _length_factor(lengths[id_ >> ENTRY_SHIFT].characters)
        for id_, score in of_passages.items()
    }


def _length_factor(characters: int) -> float:
    """A long note has many words in passing. BM25 allows for that only against the notebook's average."""
    return pow(700 / min(max(characters, 150), 1200), 0.12)


def _candidates(known: list[list[_Spelling]]) -> list[int]:
    """The entries with most of the terms, since scoring all would be slow."""
    totals: dict[int, float] = defaultdict(float)
    for spellings in known:
        for entry, weight in {
            entry: one.weight for one in reversed(spellings) for entry in one.entries
        }.items():
            totals[entry] += weight
    if len(totals) <= _MOST_CANDIDATES:
        return list(totals)
    least = sorted(totals.values())[-_MOST_CANDIDATES]
    return [entry for entry, weight in totals.items() if weight >= least]


def _saturated(count: float) -> float:
    return count * (SATURATION + 1) / (count + SATURATION)

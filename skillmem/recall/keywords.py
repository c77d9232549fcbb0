"""Look a prompt's terms up in the index, and put the passages that have them in a first order."""

import sqlite3
from collections import Counter, defaultdict
from math import log, sqrt
from typing import NamedTuple

from skillmem.recall.database import required_row
from skillmem.recall.index import ENTRY_SHIFT
from skillmem.recall.query import Query
from skillmem.text.synonyms import synonyms_of
from skillmem.text.words import stem

_UNSEEN_ENTRIES = 30
"""Added to a notebook's size, so that a word in one of three notes still counts as rare."""


class Postings(NamedTuple):
    weight: float
    """The term's own weight, lowered as far as the notebook is full of it."""
    entries: Counter[int]
    """How many passages of each entry have the term or a synonym."""


class Match(NamedTuple):
    terms: dict[str, Postings]
    """Those of the query that the notebook has."""
    spellings: dict[str, str]
    """The term that each word of the index stands for."""
    scores: dict[int, float]
    """By passage: the weight of the terms in its text, in its headings and elsewhere in its note."""


def match_keywords(database: sqlite3.Connection, query: Query) -> Match:
    (size,) = required_row(database.execute("SELECT entries FROM state"))
    match = Match({}, {}, defaultdict(float))
    of_entries: dict[int, float] = defaultdict(float)
    for key, term in query.terms.items():
        spellings = (key, *(one for one in map(stem, synonyms_of(term.word)) if one not in query.terms))
        # Terms have no quotes, so a quoted one is never an operator.
        either = " OR ".join(f'"{spelling}"' for spelling in spellings)
        if passages := _matching(database, either):
            entries = Counter(id_ >> ENTRY_SHIFT for id_ in passages)
            weight = term.weight * sqrt(1 - log(len(entries)) / log(size + _UNSEEN_ENTRIES))
            match.terms[key] = Postings(weight, entries)
            match.spellings.update(dict.fromkeys(spellings, key))
            for id_ in (*passages, *_matching(database, f"topic: ({either})")):
                match.scores[id_] += weight / 2
            for entry in entries:
                of_entries[entry] += weight / 4
    for id_ in match.scores:
        match.scores[id_] += of_entries[id_ >> ENTRY_SHIFT]
    return match


def _matching(database: sqlite3.Connection, expression: str) -> list[int]:
    return [id_ for (id_,) in database.execute("SELECT rowid FROM terms WHERE terms MATCH ?", (expression,))]

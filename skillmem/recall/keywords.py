"""Look a prompt's terms up in the index, and score the passages that have them by BM25."""

import os
import sqlite3
from collections import Counter, defaultdict
from math import log, sqrt
from typing import NamedTuple

from skillmem.notebook.paths import folder_of
from skillmem.recall.database import required_row
from skillmem.recall.query import Query
from skillmem.recall.tables import ENTRY_SHIFT
from skillmem.text.synonyms import synonyms_of
from skillmem.text.words import stem

_UNSEEN_ENTRIES = 30
"""Added to a notebook's size, so that a word in one of three notes still counts as rare."""
_USUAL_TERMS = 80
_SATURATION = 1.2
_HEADING = 4
_FOLDER = 1.2
_LENGTH = -0.12


class Postings(NamedTuple):
    weight: float
    """The term's own weight, lowered as far as the notebook is full of it."""
    plain: float
    """The same with less regard for everyday words, which still tell one note from another."""
    entries: Counter[int]
    """How many passages of each entry have the term or a synonym."""


class Match(NamedTuple):
    terms: dict[str, Postings]
    """Those of the query that the notebook has."""
    spellings: dict[str, str]
    """The term that each word of the index stands for."""
    scores: dict[int, float]
    """By passage: a rough score, from whether it has each term, and has it in a heading."""


class Hit(NamedTuple):
    """A passage, read for the query's terms."""

    id: int
    path: str
    headings: list[str]
    characters: int
    """Of its note."""
    above: list[str | None]
    """The words of its headings and labels in order, each as the query's term or as None."""
    below: list[str | None]
    """Those of its text."""
    titled: bool
    """False for a lesson that is headed by its own first words, which are no likelier its subject."""
    in_folder: bool
    """Whether the query names a folder of it, as "in vim, ..." does."""
    evidence: dict[str, float]
    """For the gate: what each term adds to a BM25 in which the rest of the note counts a little."""
    score: float
    """BM25 of the passage alone, in which its headings count most."""
    note_score: float
    """The sum of the evidence, with the terms' plain weights."""


def match_keywords(database: sqlite3.Connection, query: Query) -> Match:
    (size,) = required_row(database.execute("SELECT entries FROM state"))
    found = {}
    match = Match({}, {}, defaultdict(float))
    for key, term in query.terms.items():
        spellings = (key, *(one for one in map(stem, synonyms_of(term.word)) if one not in query.terms))
        # Terms have no quotes, so a quoted one is never an operator.
        either = " OR ".join(f'"{spelling}"' for spelling in spellings)
        if passages := _matching(database, either):
            entries = Counter(id_ >> ENTRY_SHIFT for id_ in passages)
            found[key] = entries, passages + _matching(database, f"topic: ({either})")
            match.spellings.update(dict.fromkeys(spellings, key))
    # Beside a rarer word, one that nearly every note has, such as the project's name, counts for little.
    worth = {key: 1 - (len(entries) / (size + 2)) ** 2 for key, (entries, _) in found.items()}
    for key, (entries, passages) in found.items():
        scarcity = (
            sqrt(1 - log(len(entries)) / log(size + _UNSEEN_ENTRIES)) * worth[key] / max(worth.values())
        )
        weight = query.terms[key].weight
        match.terms[key] = Postings(weight * scarcity, plain := weight**0.3 * scarcity, entries)
        for id_ in passages:
            match.scores[id_] += plain
    return match


def hit_at(database: sqlite3.Connection, match: Match, id_: int) -> Hit:
    entry = id_ >> ENTRY_SHIFT
    rows = database.execute(
        "SELECT path, entries.passages, characters, passages.topic, terms.topic, terms.text "
        "FROM entries, passages, terms WHERE entries.id = ?1 AND passages.id = ?2 AND terms.rowid = ?2",
        (entry, id_),
    )
    name, passages, characters, headings, topic, text = required_row(rows)
    above, below = (list(map(match.spellings.get, one.split())) for one in (topic, text))
    titled = not text.startswith(" ".join(topic.split()[:4]) + " ")
    score, note_score, evidence = 0.0, 0.0, {}
    for key, (weight, plain, entries) in match.terms.items():
        if holding := entries.get(entry):
            count, heads = below.count(key) / (0.4 + 0.6 * len(below) / _USUAL_TERMS), key in above
            elsewhere = 1.5 * (holding - bool(count or heads)) / passages**0.7
            score += plain * _saturated(count + heads * (_HEADING if titled else 1))
            in_note = _saturated(count + heads * (1 + titled) + elsewhere)
            evidence[key] = weight * in_note
            note_score += plain * in_note
    path = os.fsdecode(name)
    in_folder = any(stem(folder) in match.spellings for folder in folder_of(path).lower().split("/"))
    score *= (_FOLDER if in_folder else 1) * max(characters / 300, 1) ** _LENGTH
    titles = headings.split(" > ")
    return Hit(id_, path, titles, characters, above, below, titled, in_folder, evidence, score, note_score)


def _saturated(count: float) -> float:
    return count / (count + _SATURATION)


def _matching(database: sqlite3.Connection, expression: str) -> list[int]:
    return [id_ for (id_,) in database.execute("SELECT rowid FROM terms WHERE terms MATCH ?", (expression,))]

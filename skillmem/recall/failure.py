"""The scorer for a command's failure: a logistic regression on how well a passage quotes the output."""

import json
import sqlite3
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from math import exp, sqrt
from pathlib import Path
from typing import Any

from skillmem.config.locate import Location
from skillmem.recall.failure_signals import LEAST_WEIGHT, Output, output_of, signals_of, weight
from skillmem.recall.passage import Passage, best_first
from skillmem.recall.request import Failure, Scorer, Wanted
from skillmem.recall.tables import ENTRY_SHIFT, passage_at
from skillmem.text.words import index_terms

TOP = 2
WEIGHTS = Path(__file__).with_name("failure_gate.json")
_MOST_LESSONS, _MOST_NOTES, _MOST_ROWS = 7, 6, 50
_RUNNER_UP = 0.1
"""How far below the best passage a second may score."""


def failure_scorer(failure: Failure, top: int | None) -> Scorer:
    output = output_of(failure)

    def score(database: sqlite3.Connection, location: Location, wanted: Wanted) -> list[Passage]:
        judged = best_first(
            _judged(output, one) for one in candidates(database, location, output) if wanted(one)
        )
        best: dict[int, Passage] = {}
        for passage in judged:
            if 0.5 <= passage.score < judged[0].score - _RUNNER_UP:
                passage = passage._replace(score=0.49, weakness="another passage fits far better")
            best.setdefault(passage.id >> ENTRY_SHIFT, passage)
        return list(best.values())

    return Scorer("this failure", score, top or TOP)


def _judged(output: Output, passage: Passage) -> Passage:
    signals, words = signals_of(output, passage)
    evidence = sum(value * signals.get(name, 0) for name, value in _gate()["weights"].items())
    score = 1 / (1 + exp(-evidence - _gate()["bias"]))
    return passage._replace(score=score, words=words, weakness="it quotes too little of the error")


@cache
def _gate() -> dict[str, Any]:
    return dict(json.loads(WEIGHTS.read_bytes()))


def candidates(database: sqlite3.Connection, location: Location, output: Output) -> Iterator[Passage]:
    """The lessons with most of the words, and the notes with most of the phrases and rare words."""
    words = {term: weight(term) for term in output.spellings if weight(term) > LEAST_WEIGHT}
    phrases = {term: value for term, value in words.items() if value == 1}
    for sentence in output.sentences:
        # In the index, the parts of an identifier follow it.
        terms = [index_terms(output.spellings[term]) if term.isascii() else [term] for term in sentence]
        for at, (first, second) in enumerate(pairwise(terms)):
            phrase = [*first, *second]
            if min(weight(first[0]), weight(second[0])) <= LEAST_WEIGHT:
                phrase += terms[at + 2] if at + 2 < len(terms) else []
            if sum(map(weight, phrase)) > 3 * LEAST_WEIGHT or len(phrase) > 2:
                phrases[" ".join(phrase)] = 2
    rows = database.execute(f"SELECT id << {ENTRY_SHIFT} FROM entries WHERE lesson IS NOT NULL")
    lessons = {id_ for (id_,) in rows}

    def ranked(terms: dict[str, float], condition: str) -> list[int]:
        # Not by bm25(), which would count each term's passages in the whole notebook.
        votes = defaultdict[int, float](float)
        for term, value in terms.items():
            query = f"SELECT rowid FROM terms WHERE terms MATCH ? {condition}"
            rows = database.execute(query, (f'"{term}"',)).fetchall()
            for (id_,) in rows:
                votes[id_] += value / sqrt(len(rows))
        return sorted(votes, key=votes.__getitem__, reverse=True)

    found = [id_ for id_ in ranked(phrases, f"LIMIT {_MOST_ROWS}") if id_ not in lessons][:_MOST_NOTES]
    if lessons:
        among = ranked(words | phrases, f"AND rowid BETWEEN {min(lessons)} AND {max(lessons)}")
        found += [id_ for id_ in among if id_ in lessons][:_MOST_LESSONS]
    return (passage_at(database, location, id_, 1) for id_ in found)

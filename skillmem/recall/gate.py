"""Judge whether a prompt is about a passage: a logistic regression on a few signals.

`benchmarks/recall_fit.py` fits the weights in `gate.json`, one set for keywords and one for a model.
"""

import json
import os
import sqlite3
from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cache
from itertools import pairwise
from math import exp, log, log1p, sqrt
from pathlib import Path
from typing import Any

from skillmem.notebook.paths import name_of
from skillmem.recall.database import required_row
from skillmem.recall.index import ENTRY_SHIFT
from skillmem.recall.keywords import Match
from skillmem.recall.query import Query, terms_in

WEIGHTS = Path(__file__).with_name("gate.json")
SIGNALS = {
    "sentence": "it has little of any sentence of the prompt",
    "strength": "it has little of any sentence of the prompt",
    "rarest": "only everyday words match",
    "words": "few words match",
    "support": "the match rests on one word",
    "phrases": "the words do not stand together as they do in the prompt",
    "title": "the prompt does not name its title",
    "heading": "the prompt does not name its heading",
    "opening": "the words come up only further down in the note",
    "short note": "the note is long, and has many words in passing",
    "lead": "other notes match as well",
    "best": "another note matches better",
    "few terms": "the prompt is mostly about other things",
    "few known": "the prompt is mostly about other things",
    "few sentences": "the prompt is mostly about other things",
    "meaning": "its meaning is far from the prompt's",
    "meaning lead": "other notes are as close in meaning",
}
"""What a low value of each means. A higher one always speaks for the passage."""
Signals = dict[str, float]

_SOFTNESS = 3
"""Log odds are divided by this, so that good matches do not all round to 1."""
_USUAL_TERMS = 80
_RIVALS = 3


def judge(signals: Signals) -> tuple[float, str]:
    """A score from 0 to 1, where 0.5 is just relevant enough, and what lowers it most."""
    fitted = _fitted()["model" if "meaning" in signals else "keywords"]
    odds = fitted["bias"]
    losses: dict[str, float] = {}
    for name, (weight, usual) in fitted["signals"].items():
        odds += weight * (signals[name] - usual)
        losses[SIGNALS[name]] = losses.get(SIGNALS[name], 0) + weight * (usual - signals[name])
    return 1 / (1 + exp(-odds / _SOFTNESS)), max(losses, key=losses.__getitem__)


def keyword_signals(
    database: sqlite3.Connection, query: Query, match: Match, id_: int, rivals: Sequence[float]
) -> tuple[Signals, list[str]]:
    """Also the terms that the passage has. `rivals` are the scores in `match` of the best notes."""
    entry = id_ >> ENTRY_SHIFT
    rows = database.execute(
        "SELECT path, entries.passages, characters, passages.topic, terms.topic, terms.text "
        "FROM entries, passages, terms WHERE entries.id = ?1 AND passages.id = ?2 AND terms.rowid = ?2",
        (entry, id_),
    )
    path, passages, characters, headings, topic, text = required_row(rows)
    above, below = ([match.spellings.get(word) for word in one.split()] for one in (topic, text))
    counts = Counter(below)
    # A lesson without a title of its own is headed by its first words, which are no likelier its subject.
    titled = not text.startswith(" ".join(topic.split()[:4]) + " ")
    # BM25 for each term, in which headings count double and the rest of the note a little.
    evidence = {}
    for key, (weight, entries) in match.terms.items():
        if holding := entries[entry]:
            count = counts[key] / (0.4 + 0.6 * len(below) / _USUAL_TERMS) + (1 + titled) * (key in above)
            count += 1.5 * (holding - bool(count)) / passages**0.7
            evidence[key] = weight * count / (count + 1.2)
    own = sorted((key for key in evidence if counts[key] or key in above), key=lambda key: -evidence[key])
    sentence = max(
        sum(evidence.get(key, 0) for key in keys) / sqrt(0.5 + sum(query.terms[key].weight for key in keys))
        for keys in map(set, query.sentences)
    )
    together = {frozenset(pair) for pair in pairwise((*above, None, *below))}
    phrases = together & {frozenset(pair) for keys in query.sentences for pair in pairwise(keys)}
    name = name_of(os.fsdecode(path))[:-3].replace("-", " ").replace("_", " ")
    title, *others = (_covered(one, match) for one in headings.split(" > "))
    score = _log(match.scores.get(id_, 0))
    return {
        "sentence": _log(sentence),
        "strength": min(sentence, 1),
        "rarest": max((query.terms[key].weight for key in own), default=0),
        "words": log1p(len(own)),
        "support": _log(sum(sorted(evidence.values())[:-1])),
        "phrases": _log(sum(min(evidence[key or ""] for key in pair) for pair in phrases if len(pair) > 1)),
        "title": max(title, _covered(name, match)),
        "heading": max((title, *others)),
        "opening": id_ == entry << ENTRY_SHIFT and titled,
        "short note": -log(max(characters, 300)),
        "lead": score - _log(third(rivals)),
        "best": score - _log(max(rivals, default=0)),
        "few terms": -log(max(len(query.terms), 2)),
        "few known": -_log(sum(postings.weight for postings in match.terms.values())),
        "few sentences": -log(len(query.sentences)),
    }, own


def meaning_signals(own: float, of_note: float, rivals: Sequence[float]) -> Signals:
    """From the closeness of the passage, of its note's closest passage, and of the closest notes."""
    return {"meaning": of_note, "meaning lead": own - third(rivals)}


def third(rivals: Sequence[float]) -> float:
    return rivals[_RIVALS - 1] if len(rivals) >= _RIVALS else 0


def _covered(title: str, match: Match) -> float:
    """The share of a title's weight that the prompt has."""
    weights = {key: term.weight for key, term in terms_in(title)}
    return sum(weights[key] for key in weights if key in match.spellings) / (sum(weights.values()) + 0.2)


def _log(weight: float) -> float:
    return log(weight + 0.15)


@cache
def _fitted() -> Mapping[str, Any]:
    return dict(json.loads(WEIGHTS.read_bytes()))

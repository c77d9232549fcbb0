"""Judge whether a prompt is about a passage: a logistic regression on a few signals.

`benchmarks/recall_fit.py` fits the weights in `gate.json`, one set for keywords and one for a model.
"""

import json
from collections.abc import Mapping, Sequence
from functools import cache
from itertools import pairwise
from math import exp, log, log1p, sqrt
from pathlib import Path
from typing import Any

from skillmem.notebook.paths import name_of
from skillmem.recall.keywords import Hit, Match
from skillmem.recall.query import Query, terms_in
from skillmem.recall.tables import ENTRY_SHIFT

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
    "folder": "the prompt does not name its folder",
    "short note": "the note is long, and has many words in passing",
    "lead": "other notes match as well",
    "best": "another note matches better",
    "few terms": "the prompt is mostly about other things",
    "few known": "the prompt is mostly about other things",
    "few sentences": "the prompt is mostly about other things",
    "meaning": "its meaning is far from the prompt's",
    "meaning lead": "other notes are as close in meaning",
}
"""What a low value of each means. A higher one always counts in the passage's favour."""
Signals = dict[str, float]

_SOFTNESS = 3
"""Log odds are divided by this, so that good matches do not all round to 1."""
_RIVALS = 3
_CHANCE_RIVAL = 0.1
"""A tiny notebook has no third note that matches, and that alone is no lead."""
_MODEL_DOUBT = 0.75


def judge(signals: Signals) -> tuple[float, str]:
    """A score from 0 to 1, where 0.5 is just relevant enough, and what lowers it most."""
    odds, weakness = log_odds(signals, _fitted())
    return 1 / (1 + exp(-odds / _SOFTNESS)), weakness


def log_odds(signals: Signals, weights: Mapping[str, Any]) -> tuple[float, str]:
    by_words = _weighed(signals, weights["keywords"])
    if "meaning" not in signals:
        return by_words
    # A strong match of words holds even where the model sees nothing, as with a rare identifier.
    return max(_weighed(signals, weights["model"]), (by_words[0] - _MODEL_DOUBT, by_words[1]))


def _weighed(signals: Signals, fitted: Mapping[str, Any]) -> tuple[float, str]:
    losses: dict[str, float] = {}
    for name, (weight, usual) in fitted["signals"].items():
        losses[SIGNALS[name]] = losses.get(SIGNALS[name], 0) + weight * (usual - signals[name])
    return fitted["bias"] - sum(losses.values()), max(losses, key=losses.__getitem__)


def own_terms(hit: Hit) -> list[str]:
    """The terms that the passage itself has, weightiest first."""
    return sorted(hit.evidence.keys() & {*hit.above, *hit.below}, key=lambda key: (-hit.evidence[key], key))


def keyword_signals(query: Query, match: Match, hit: Hit, rivals: Sequence[float]) -> Signals:
    """`rivals` are the scores of the best notes' hits, best first."""
    evidence, own = hit.evidence, own_terms(hit)
    sentence = max(
        sum(evidence.get(key, 0) for key in keys) / sqrt(0.5 + sum(query.terms[key].weight for key in keys))
        for keys in map(set, query.sentences)
    )
    together = {frozenset(pair) for pair in pairwise((*hit.above, None, *hit.below))}
    phrases = together & {frozenset(pair) for keys in query.sentences for pair in pairwise(keys)}
    name = name_of(hit.path)[:-3].replace("-", " ").replace("_", " ")
    title, *others = (_covered(one, match) for one in hit.headings)
    score = _log(hit.score)
    return {
        "sentence": _log(sentence),
        "strength": min(sentence, 1),
        "rarest": max((query.terms[key].weight for key in own), default=0),
        "words": log1p(len(own)),
        "support": _log(sum(sorted(evidence.values())[:-1])),
        "phrases": _log(sum(min(evidence[key or ""] for key in pair) for pair in phrases if len(pair) > 1)),
        "title": max(title, _covered(name, match)),
        "heading": max((title, *others)),
        "opening": hit.id % (1 << ENTRY_SHIFT) == 0 and hit.titled,
        "folder": hit.in_folder,
        "short note": -log(max(hit.characters, 300)),
        "lead": score - _log(max(third(rivals), _CHANCE_RIVAL)),
        "best": score - _log(max(rivals, default=0)),
        "few terms": -log(max(len(query.terms), 2)),
        "few known": -_log(sum(postings.weight for postings in match.terms.values())),
        "few sentences": -log(len(query.sentences)),
    }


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

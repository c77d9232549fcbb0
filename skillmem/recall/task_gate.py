"""Rank a notebook's notes by all the evidence of a task, and judge whether the notebook bears on it at all.

Both are logistic regressions. `benchmarks/task_fit.py` fits the weights in `task_gate.json`.
"""

import json
from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cache
from math import exp, log, sqrt
from pathlib import Path
from typing import Any

from skillmem.recall.evidence import CONTENDERS, Evidence

WEIGHTS = Path(__file__).with_name("task_gate.json")
NOTE_SIGNALS = ("prompt words", "prompt score", "identifiers", "path words")
GATE_SIGNALS = ("prompt score", "identifiers", "known identifiers")
_FAINT = {"prompt words": 1.0, "identifiers": 0.1, "path words": 0.3}
"""Added to the best note's value, so that the best of several faint matches does not count in full."""


def note_signals(prompt: Evidence | None, files: Sequence[Evidence]) -> dict[str, dict[str, float]]:
    """By note. Each file has the same say, whatever its size."""
    notes = defaultdict[str, dict[str, float]](lambda: dict.fromkeys(NOTE_SIGNALS, 0.0))
    for evidence in (prompt, *files) if prompt else files:
        say = 1 if evidence is prompt else 1 / sqrt(len(files))
        for signal, values in evidence.signals.items():
            scale = max(values.values(), default=0) + _FAINT[signal] if signal in _FAINT else 1
            for note, value in values.items():
                notes[note][signal] += say * value / scale
    return notes


def gate_signals(prompt: Evidence | None, files: Sequence[Evidence]) -> dict[str, float]:
    shared = max((value for one in files for value in one.signals["identifiers"].values()), default=0)
    known, identifiers = sum(one.known for one in files), sum(one.identifiers for one in files)
    return {
        "prompt score": max(prompt.signals["prompt score"].values(), default=0) if prompt else 0,
        "identifiers": log(shared + 0.1),
        "known identifiers": log((known + 0.5) / (identifiers + 10)),
    }


def chances(notes: Mapping[str, Mapping[str, float]], weights: Mapping[str, float]) -> dict[str, float]:
    """For the best notes, the chance that each is the one which the task needs.

    They always share it among the same number, so that it means the same in a notebook of any size.
    """
    sums = {note: weighed(signals, weights) for note, signals in notes.items()}
    best = sorted(sums, key=sums.__getitem__, reverse=True)[:CONTENDERS]
    total = sum(exp(sums[note]) for note in best) + CONTENDERS - len(best)
    return {note: exp(sums[note]) / total for note in best}


def weighed(signals: Mapping[str, float], weights: Mapping[str, float]) -> float:
    return weights.get("bias", 0) + sum(weights[name] * value for name, value in signals.items())


@cache
def fitted() -> Mapping[str, Any]:
    """The weights of `notes` and of the `gate`, and the `least chance` at which a note is named."""
    return dict(json.loads(WEIGHTS.read_bytes()))

"""Fit `recall/task_gate.json` on the projects that are marked `fit`, and check it with each one left out."""

import json
import pickle
import sqlite3
from bisect import bisect
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from statistics import mean
from typing import Any, NamedTuple

import numpy as np
from measure import sandbox
from numpy.typing import NDArray
from task_replay import Checkout, Task, clones_parser, foreign_notebooks, projects, tasks_of

from skillmem.config.locate import Location, locate
from skillmem.recall.evidence import CONTENDERS, Evidence
from skillmem.recall.files import file_evidence, former_paths, opened_files
from skillmem.recall.index import with_index
from skillmem.recall.query import query_of
from skillmem.recall.request import RecallRequest
from skillmem.recall.task import prompt_evidence
from skillmem.recall.task_gate import (
    GATE_SIGNALS,
    NOTE_SIGNALS,
    WEIGHTS,
    chances,
    gate_signals,
    note_signals,
    weighed,
)

LAST_TASKS = 80
NOTES_A_TASK = 3.3
FALSE_ALARMS = 0.04
"""The share of tasks that get anything from another project's notebook. Both leave a margin."""
_UNRELATED_PROMPT = 0.25
"""The importance of a task whose prompt is swapped for another project's: real prompts often say little."""
_TOP = 3
_RIDGE = 0.3
Vector = NDArray[np.float64]


class Case(NamedTuple):
    project: str
    kind: str
    """`own`, `unrelated prompt`, or `foreign` for another project's notebook."""
    gold: list[str]
    prompt: Evidence
    files: list[Evidence]

    def steps(self) -> Iterator[list[Evidence]]:
        return (self.files[:count] for count in range(1, len(self.files) + 1))

    def is_gold(self, note: str) -> bool:
        return note.partition("\0")[0] in self.gold


def gather(clones: str) -> Iterator[Case]:
    listed = projects(clones, "fit")
    prompts = {project: [task.prompt for task in tasks_of(project)] for project in listed}
    with sandbox() as scratch:
        notebooks = foreign_notebooks(listed, scratch)
        for project in listed:
            checkout, others = Checkout(project, scratch), [one for one in listed if one != project]
            for number, task in enumerate(checkout.replay(LAST_TASKS)):
                other, own = others[number % len(others)], locate(cwd=checkout.top)
                case = Case(project.name, "own", task.gold, *_evidence(own, checkout.top, task))
                unrelated = task._replace(prompt=prompts[other][number % len(prompts[other])], files=[])
                yield case
                yield case._replace(
                    kind="unrelated prompt", prompt=_evidence(own, checkout.top, unrelated)[0]
                )
                foreign = _evidence(locate(notebooks[other.name]), checkout.top, task)
                yield Case(project.name, "foreign", [], *foreign)


def _evidence(location: Location, top: Path, task: Task) -> tuple[Evidence, list[Evidence]]:
    files = opened_files(RecallRequest([location], files=[*map(Path, task.files)], cwd=top))

    def work(database: sqlite3.Connection) -> tuple[Evidence, list[Evidence]]:
        _, prompt = prompt_evidence(
            database,
            location,
            query_of(task.prompt),
            _TOP,
            lambda one: one.status == "active" and one.has_content,
        )
        former = [former_paths(database, location, file, hurried=False) for file in files]
        return prompt, [file_evidence(database, location, *pair) for pair in zip(files, former, strict=True)]

    return with_index(location, work)


def softmax_regression(groups: Sequence[tuple[Vector, Vector, float]]) -> Vector:
    """By Newton's method. A group is its choices' signals, which of them are right, and its importance."""
    sizes = [len(right) for _, right, _ in groups]
    starts, importance = np.cumsum([0, *sizes[:-1]]), np.array([group[2] for group in groups])
    values = np.concatenate([group[0] for group in groups])
    right = np.concatenate([group[1] / group[1].sum() for group in groups])
    each, weights = importance.repeat(sizes), np.zeros(values.shape[1])
    for _ in range(15):
        chance = np.exp(values @ weights)
        chance /= np.add.reduceat(chance, starts).repeat(sizes)
        centred = values - np.add.reduceat(values * chance[:, None], starts).repeat(sizes, axis=0)
        slope = (each * right) @ centred - _RIDGE * weights
        curvature = (centred.T * each * chance) @ centred + _RIDGE * np.eye(len(weights))
        step = np.linalg.solve(curvature, slope)
        weights += step / max(1, abs(step).max() / 2)
    return weights


def fit(cases: Sequence[Case]) -> dict[str, Any]:
    ranking, gate = [], []
    sizes = Counter(case.project for case in cases)
    for case in cases:
        size = sizes[case.project]
        importance = (_UNRELATED_PROMPT if case.kind == "unrelated prompt" else 1) * (200 / size) ** 0.5
        for files in (case.files, case.files[: len(case.files) // 2 + 1]) if case.files else ():
            notes = note_signals(case.prompt, files)
            padding = max(CONTENDERS - len(notes), 0)
            if any(right := [*map(case.is_gold, notes), *[False] * padding]):
                rows = [[*one.values()] for one in notes.values()] + [[0.0] * len(NOTE_SIGNALS)] * padding
                ranking.append((np.array(rows), np.array(right, float), importance / 2))
        for files in case.steps():
            speak = [*gate_signals(case.prompt, files).values(), 1]
            choice = np.array([case.kind != "foreign", case.kind == "foreign"], float)
            gate.append((np.array([speak, [0] * len(speak)]), choice, importance / len(case.files)))
    fitted: dict[str, Any] = {
        "notes": dict(zip(NOTE_SIGNALS, softmax_regression(ranking).round(2).tolist(), strict=True)),
        "gate": dict(zip((*GATE_SIGNALS, "bias"), softmax_regression(gate).round(2).tolist(), strict=True)),
    }
    odds = sorted(_best_odds(case, fitted["gate"]) for case in cases if case.kind == "foreign")
    fitted["gate"]["bias"] = round(
        fitted["gate"]["bias"] - odds[int(len(odds) * (1 - FALSE_ALARMS))] - 0.01, 2
    )
    own = [_offers(case, fitted) for case in cases if case.kind == "own"]
    levels = [level / 1000 for level in range(10, 500)]
    at = bisect(levels, -NOTES_A_TASK, key=lambda level: -mean(len(_named(offers, level)) for offers in own))
    return fitted | {"least chance": levels[at]}


def _best_odds(case: Case, weights: Mapping[str, float]) -> float:
    if _from_prompt(case):
        return np.inf
    return max(
        (weighed(gate_signals(case.prompt, files), weights) for files in case.steps()), default=-np.inf
    )


def _from_prompt(case: Case) -> list[str]:
    return [note for note, score in case.prompt.signals["prompt score"].items() if score >= 0.5][:_TOP]


def _offers(case: Case, fitted: Mapping[str, Any]) -> list[dict[str, float]]:
    """For the prompt and each file that passes the gate, the notes with their chances, best first."""
    return [dict.fromkeys(_from_prompt(case), 1.0)] + [
        chances(note_signals(case.prompt, files), fitted["notes"])
        for files in case.steps()
        if weighed(gate_signals(case.prompt, files), fitted["gate"]) >= 0
    ]


def _named(offers: Sequence[Mapping[str, float]], least: float) -> list[str]:
    """As the hooks would name them, but with no limit on bytes."""
    named: list[str] = []
    for notes in offers:
        named += [note for note, chance in notes.items() if chance >= least and note not in named][:_TOP]
    return named


def main() -> None:
    parser = clones_parser(__doc__)
    parser.add_argument("evidence", type=Path, help="a file that keeps the evidence; made if it is missing")
    arguments = parser.parse_args()
    if not arguments.evidence.exists():
        arguments.evidence.write_bytes(pickle.dumps([tuple(case) for case in gather(arguments.clones)]))
    cases = [Case(*fields) for fields in pickle.loads(arguments.evidence.read_bytes())]
    for project in dict.fromkeys(case.project for case in cases):
        fitted = fit([case for case in cases if case.project != project])
        for kind in ("own", "unrelated prompt", "foreign"):
            own = [case for case in cases if (case.project, case.kind) == (project, kind)]
            named = [_named(_offers(case, fitted), fitted["least chance"]) for case in own]
            hits = mean(any(map(case.is_gold, notes)) for case, notes in zip(own, named, strict=True))
            figures = f"right {hits:.2f}, any {mean(map(bool, named)):.2f}, notes {mean(map(len, named)):.1f}"
            print(f"{project:<28} {kind:<17} {figures}")
    WEIGHTS.write_text(json.dumps(fit(cases), indent=2) + "\n", "utf-8")


if __name__ == "__main__":
    main()

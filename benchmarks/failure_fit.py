"""Make `recall/failure_gate.json` from the failures marked `tune` and the errors that notebooks quote."""

import argparse
import json
import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
from failure_notes import NAME, trials
from failures import CASES, MIXED, write_lessons
from measure import sandbox
from recall_fit import regression

from skillmem.config.locate import locate
from skillmem.recall.failure import WEIGHTS, candidates
from skillmem.recall.failure_signals import output_of, signals_of
from skillmem.recall.index import with_index
from skillmem.recall.passage import Passage
from skillmem.recall.request import Failure

FALSE_ALARMS = 0.035
"""The share of other failures that get anything here, from notes or lessons. A margin below the target."""
_IMPORTANCE = {"notes": (1, 9), "en": (1, 3), "zh": (1, 3), "any": (3, 27), "renamed": (9, 0)}
"""Of a wrong and a right candidate in each group. The rarer kinds count for more."""


class Example(NamedTuple):
    group: str
    failure: Failure
    answerable: bool
    passages: list[tuple[Passage, bool]]
    """The candidates, with whether each is right."""


def examples(corpora: Sequence[Path], scratch: Path) -> Iterator[Example]:
    def found(root: Path, failures: Sequence[Failure]) -> list[list[Passage]]:
        location = locate(root)
        return with_index(
            location, lambda index: [list(candidates(index, location, output_of(one))) for one in failures]
        )

    for root, asked in trials(corpora, "tune", scratch, others=100):
        for (failure, error), passages in zip(
            asked, found(root, [one.failure for one in asked]), strict=True
        ):
            judged = [(one, bool(error) and error in one.text) for one in passages]
            yield Example("notes", failure, bool(error), judged)
    (root := scratch / "lessons").mkdir()
    for file, language in ((CASES, "en"), (CASES, "zh"), (MIXED, "any")):
        cases = [
            case for case in map(json.loads, file.read_text("utf-8").splitlines()) if case["set"] == "tune"
        ]
        failures = [Failure(case["command"], case["output"]) for case in cases]
        for half in range(2):
            write_lessons(root, taught := [case for case in cases if case["lesson"]][half::2], language)
            for case, failure, passages in zip(cases, failures, found(root, failures), strict=True):
                title = case["lesson"][language]["title"] if case in taught else None
                yield Example(
                    language, failure, bool(title), [(one, one.heading == title) for one in passages]
                )


def with_other_names(asked: Iterable[Example]) -> Iterator[Example]:
    """Also each failure about another name than the one that its lesson quotes. Nothing answers that."""
    for example in asked:
        yield example
        output = example.failure.output
        for passage in (one for one, right in example.passages if right and one.lesson):
            if names := [name[0] for name in re.finditer(NAME, output) if name[0] in passage.text]:
                other = Failure(*(re.sub(names[0][1:-1], "quokka", text) for text in example.failure))
                yield Example("renamed", other, False, [(passage, False)])


def fit(asked: Sequence[Example]) -> dict[str, object]:
    """Where a failure has a right passage, the others are left out: they may be right too."""
    rows = [
        (at, signals, right)
        for at, example in enumerate(asked)
        for output in [output_of(example.failure)]
        for passage, right in example.passages
        if right == example.answerable and (signals := signals_of(output, passage)[0])
    ]
    values = np.array([list(signals.values()) for _, signals, _ in rows], float)
    importance = np.array([_IMPORTANCE[asked[at].group][right] for at, _, right in rows], float)
    weights = regression(values, np.array([right for *_, right in rows]), importance)
    best = np.full(len(asked), -1000.0)
    np.maximum.at(best, [at for at, *_ in rows], values @ weights)
    answerable, notes = np.array(
        [(one.answerable or one.group == "renamed", one.group == "notes") for one in asked]
    ).T
    threshold = max(np.quantile(best[~answerable & kind], 1 - FALSE_ALARMS) for kind in (notes, ~notes))
    named = dict(zip(rows[0][1], weights.round(3).tolist(), strict=True))
    return {"weights": named, "bias": -round(float(threshold), 3)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpora", nargs="+", type=Path, help="folders of notes to fit on; only read")
    corpora = parser.parse_args().corpora
    with sandbox() as scratch:
        WEIGHTS.write_text(
            json.dumps(fit(list(with_other_names(examples(corpora, scratch)))), indent=2) + "\n"
        )


if __name__ == "__main__":
    main()

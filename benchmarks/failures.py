"""How often a failure brings its lesson, and how often one with no lesson brings anything.

`data/failures.jsonl` holds what real programs printed, and model-written lessons in English and Chinese.
Half of the lessons are in the notebook at a time, so each failure is tried with its lesson and without.
Those lessons quote the error. `data/failures-mixed.jsonl` was written apart from them and from the code. Its
lessons quote the error, quote one token of it, or describe it in other words, and are all in the notebook.
"""

import argparse
import json
import shutil
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from measure import copy_corpus, report, sandbox

from skillmem.config.locate import locate
from skillmem.recall.pipeline import recall
from skillmem.recall.request import Failure, RecallRequest

Case = dict[str, Any]
CASES = Path(__file__).parent / "data/failures.jsonl"
MIXED = CASES.with_stem("failures-mixed")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpora", nargs="*", type=Path, help="notebooks to put the lessons in; only read")
    parser.add_argument("--set", choices=("tune", "test"), default="test", help="tune on `tune` alone")
    parser.add_argument("--show", action="store_true", help="list the wrong answers")
    arguments = parser.parse_args()
    cases, mixed = (list(map(json.loads, file.read_text("utf-8").splitlines())) for file in (CASES, MIXED))
    taught = [case for case in cases if case["lesson"]]
    asked = [case for case in cases if case["set"] == arguments.set]
    with sandbox() as scratch:
        for corpus in (None, *arguments.corpora):
            root = scratch / "notes"
            shutil.rmtree(root, ignore_errors=True)
            root.mkdir()
            if corpus:
                copy_corpus(corpus, root)
            name = corpus.name if corpus else "lessons alone"
            lessons = [case for case in mixed if case["lesson"]]
            trials = _try(root, lessons, "any", [case for case in mixed if case["set"] == arguments.set])
            _report(f"{name}, mixed", trials, arguments.show)
            for language in ("en", "zh"):
                trials = []
                for half in (taught[::2], taught[1::2]):
                    others = [case for case in asked if case["lesson"] or half[0] is taught[0]]
                    trials += _try(root, half, language, others)
                _report(f"{name}, {language}", trials, arguments.show)
        for language in ("en", "zh"):
            trials = []
            for case in (case for case in asked if case["lesson"]):
                program = case["command"].split()[0]
                others = [other for other in asked if other["command"].split()[0] == program]
                (scratch / "one").mkdir(exist_ok=True)
                trials += _try(scratch / "one", [case], language, others)
            _report(f"one lesson, {language}", trials, arguments.show)


def write_lessons(root: Path, taught: Sequence[Case], language: str) -> None:
    form = "## {title}\n\n- Date: 2026-03-14\n- Context: {context}\n- Conclusion: {conclusion}\n"
    form += "- Evidence: `notes/ci.log`; 20 clean runs afterwards.\n\n"
    lessons = "".join(form.format(**case["lesson"][language]) for case in taught)
    (root / "LEARNED.md").write_text(f"# Lessons\n\n{lessons}", "utf-8")


def _try(
    root: Path, taught: Sequence[Case], language: str, asked: Sequence[Case]
) -> list[tuple[Case, str | None, list[str]]]:
    """Each failure, the title of its lesson if that is in the notebook, and the titles that it brings."""
    write_lessons(root, taught, language)
    locations = [locate(root)]

    def titles(case: Case) -> list[str]:
        request = RecallRequest(locations, failure=Failure(case["command"], case["output"]), cwd=root)
        return [one.heading for one in recall(request).passages]

    return [
        (case, case["lesson"][language]["title"] if case in taught else None, titles(case)) for case in asked
    ]


def _report(name: str, trials: list[tuple[Case, str | None, list[str]]], show: bool) -> None:
    arrived = [wanted in found for _, wanted, found in trials if wanted]
    spoke = [bool(found) for _, wanted, found in trials if not wanted]
    for work, values, target in (("the lesson arrives", arrived, 0.85), ("others get anything", spoke, 0.05)):
        detail = f"{sum(values)} of {len(values)}"
        report(
            f"{name}: {work}", sum(values) / len(values), target, at_least=values is arrived, detail=detail
        )
    for case, wanted, found in trials if show else ():
        if wanted not in found if wanted else found:
            print(f"    {case['command']}: wanted {wanted}, got {found}")


if __name__ == "__main__":
    main()

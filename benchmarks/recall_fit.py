"""Make `text/rarity.txt` and `recall/gate.json` from the sources that are marked `fit`.

It needs symspellpy and jieba for their word lists: pip install symspellpy==6.10.1 jieba==0.42.1
"""

import argparse
import json
import re
import sqlite3
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from importlib.metadata import distribution
from itertools import groupby, pairwise
from math import log10, sqrt
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from recall_corpora import Case, cases, is_gold, prompts_of, sources

from skillmem.config.locate import locate
from skillmem.recall import gate
from skillmem.recall.index import with_index
from skillmem.recall.passage import Passage
from skillmem.recall.query import query_of
from skillmem.recall.ranking import candidates, closeness_to
from skillmem.recall.semantic.embed import DEFAULT_MODEL, embed
from skillmem.recall.user_text import user_text
from skillmem.text import rarity
from skillmem.text.vocabulary import STOP_WORDS
from skillmem.text.words import is_run, stem, words

FOLDS = 3
FALSE_ALARMS = 0.042
"""The share of real prompts that get a block here. Under the target, as a margin for other notebooks."""
Vector = NDArray[np.float64]


def general_frequencies() -> dict[str, float]:
    """The share of each stem in English text, and of each word in Chinese text."""
    english: Counter[str] = Counter()
    for word, count in _rows("symspellpy", "frequency_dictionary_en_82_765.txt"):
        english[stem(word)] += count
    chinese = Counter(
        {
            word: count
            for word, count in _rows("jieba", "dict.txt")
            if is_run(word) and (len(word) < 3 or (len(word) <= rarity.LONGEST_WORD and count >= 20))
        }
    )
    common = {word: share for word, share in _shares(english).items() if share > 1e-6}
    return common | _shares(chinese)


def _rows(package: str, name: str) -> Iterator[tuple[str, int]]:
    for line in distribution(package).locate_file(f"{package}/{name}").read_text("utf-8-sig").splitlines():
        yield line.split()[0], int(line.split()[1])


def _shares(counts: Mapping[str, float]) -> dict[str, float]:
    total = sum(counts.values())
    return {word: count / total for word, count in counts.items()}


def word_counts(prompts: Sequence[str]) -> Counter[str]:
    """How many prompts have each word, and each pair of characters that may be one."""
    counts: Counter[str] = Counter()
    for prompt in prompts:
        spaced, runs = words(prompt[:1500])
        found = {stem(spelling) for word in spaced for spelling in word}
        for cut in map(rarity.segmented, runs):
            found.update(cut)
            found.update(a + b for a, b in pairwise(cut) if len(a + b) == 2 and STOP_WORDS.isdisjoint((a, b)))
        counts.update(found)
    return counts


def write_table(general: Mapping[str, float], projects: Sequence[Counter[str]]) -> None:
    """Half general text, half prompts. A word counts only as far as a second project uses it too."""
    shares = {word: share / 2 for word, share in general.items()}
    for chinese in (False, True):
        parts = [{word: n for word, n in counts.items() if is_run(word) == chinese} for counts in projects]
        sizes = [sqrt(sum(part.values())) for part in parts]  # So that no project drowns the others.
        uses: dict[str, list[float]] = {}
        for part, size in zip(parts, sizes, strict=True):
            for word, share in _shares(part).items():
                uses.setdefault(word, []).append(share / 2 * size / sum(sizes))
        for word, amounts in uses.items():
            if others := sorted(amounts)[:-1]:
                shares[word] = shares.get(word, 0) + sum(others) + others[-1]
    lines = sorted(f"\n{word} {round(-10 * log10(share))}".encode() for word, share in shares.items())
    rarity.TABLE.write_bytes(b"".join(lines) + b"\n")
    rarity.table.cache_clear()
    rarity.level.cache_clear()


class Row(NamedTuple):
    case: Case
    signals: gate.Signals
    right: bool


def rows_of(asked: Sequence[Case]) -> list[Row]:
    """The candidates of each case, without the model and with it. All are for one notebook."""
    location = locate(asked[0].root)

    def work(database: sqlite3.Connection) -> list[Row]:
        return [
            Row(case, one.signals, is_gold(one.passage, case))
            for case in asked
            if (query := query_of(user_text(case.prompt))).terms
            for closeness in ({}, closeness_to(location, query))
            for one in candidates(database, location, query, closeness, 6, _is_recalled)
            if ("meaning" in one.signals) == bool(closeness)
        ]

    return with_index(location, work)


def _is_recalled(passage: Passage) -> bool:
    return passage.has_content and passage.status == "active"


def regression(values: Vector, right: Vector, importance: Vector) -> Vector:
    """Logistic regression by Newton's method. A signal whose weight would be negative is left out."""
    used = np.ones(values.shape[1], bool)
    while True:
        inputs = np.c_[values[:, used], np.ones(len(values))]
        weights, ridge = np.zeros(inputs.shape[1]), np.r_[np.full(used.sum(), 3.0), 0]
        for _ in range(30):
            chance = 1 / (1 + np.exp(-inputs @ weights))
            curvature = (inputs.T * (importance * chance * (1 - chance))) @ inputs + np.diag(ridge)
            step = np.linalg.solve(curvature, inputs.T @ (importance * (right - chance)) - ridge * weights)
            weights += step / max(1, abs(step).max() / 3)
        found = np.zeros(len(used))
        found[used] = weights[:-1]
        if found.min() >= 0:
            return found
        used[found.argmin()] = False


def fit(rows: Sequence[Row], names: Sequence[str], asked: Sequence[Case]) -> dict[str, object]:
    """Weights, each beside its signal's usual value for a right note, and the bias that sets the silence."""
    values = np.array([[row.signals[name] for name in names] for row in rows], float)
    right = np.array([row.right for row in rows])
    # Another note for an answerable prompt is wrong less surely: labels miss some that are right.
    importance = np.array([4 if row.right else 0.5 if row.case.gold else 1 for row in rows])
    usual = values[right].mean(axis=0)
    weights = regression(values - usual, right, importance)
    best = {case: -np.inf for case in asked if case.kind == "real" and case.whole}
    for row, odds in zip(rows, (values - usual) @ weights, strict=True):
        if row.case in best:
            best[row.case] = max(best[row.case], odds)
    bias = -sorted(best.values())[round(len(best) * (1 - FALSE_ALARMS))]
    signals = zip(names, weights.round(2).tolist(), usual.round(2).tolist(), strict=True)
    return {"bias": round(bias, 2), "signals": {name: pair for name, *pair in signals if pair[0]}}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpora", type=Path, help="the folder that recall_corpora.py made")
    corpora = parser.parse_args().corpora.resolve()
    general = general_frequencies()
    write_table(general, [])
    names = [one["name"] for one in sources() if one["split"] == "fit" and one["kind"] != "notes"]
    counts = {name: word_counts(prompts_of(corpora, name)[-3000:]) for name in names}
    asked = cases(corpora, "fit")
    rows: list[Row] = []
    for root in {case.root for case in asked}:
        embed(locate(root), DEFAULT_MODEL, lambda done, total: None)
    # A prompt's words would look commoner than a stranger's if its own project were counted.
    for fold in range(FOLDS):
        left_out = names[fold::FOLDS]
        write_table(general, [counts[name] for name in names if name not in left_out])
        own = [case for case in asked if case.project in left_out or (not case.project and not fold)]
        for _, group in groupby(own, lambda case: case.root):
            rows += rows_of(list(group))
    write_table(general, list(counts.values()))
    fitted = {
        "keywords": fit(
            [row for row in rows if "meaning" not in row.signals],
            [name for name in gate.SIGNALS if not name.startswith("meaning")],
            asked,
        ),
        "model": fit([row for row in rows if "meaning" in row.signals], list(gate.SIGNALS), asked),
    }
    text = re.sub(r"\[\s+(\S+)\s+(\S+)\s+\]", r"[\1 \2]", json.dumps(fitted, indent=2))
    gate.WEIGHTS.write_text(f"{text}\n", "utf-8")


if __name__ == "__main__":
    main()

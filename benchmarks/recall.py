"""Quality and time of `search` and `recall`, beside plain BM25 and `python -c "import click"`.

A questions file has one JSON object a line: `query`, `gold` (the notes that answer it; none for a prompt that
should recall nothing) and `kind`. The targets are those for a notebook of about 2,000 English notes.
"""

import json
import os
import re
import shutil
import sqlite3
import time
from collections.abc import Callable, Sequence
from contextlib import closing
from pathlib import Path
from typing import Any

from measure import (
    IMPORT_CLICK,
    Job,
    clear_cache,
    copy_corpus,
    corpus_parser,
    program,
    race,
    report,
    report_ratio,
    run_once,
    sandbox,
)

from skillmem.config.locate import locate
from skillmem.notebook.notebook import Notebook
from skillmem.recall.find import search
from skillmem.recall.index import index_file, vectors_file
from skillmem.recall.pipeline import recall
from skillmem.recall.request import RecallRequest

Question = dict[str, Any]
Finder = Callable[[str], list[str]]
SETTLE_SECONDS = 2
"""A newer file is read again on every call."""


def plain_bm25(root: Path) -> Finder:
    """Whole notes in FTS5 with Porter stemming, and every word of the query."""
    database = sqlite3.connect(":memory:")
    database.execute("CREATE VIRTUAL TABLE notes USING fts5 (path UNINDEXED, text, tokenize = porter)")
    database.executemany("INSERT INTO notes VALUES (?, ?)", Notebook(root).notes())

    def find(query: str) -> list[str]:
        words = " OR ".join(f'"{word}"' for word in dict.fromkeys(re.findall(r"\w+", query.lower()))) or '""'
        rows = database.execute("SELECT path FROM notes WHERE notes MATCH ? ORDER BY rank LIMIT 3", (words,))
        return [path for (path,) in rows]

    return find


def shares(find: Finder, questions: Sequence[Question]) -> tuple[float, float, str]:
    """The share of answerable prompts hit, the share of the others answered, and the counts by kind."""
    kinds: dict[str, list[bool]] = {}
    hits, alarms = [], []
    for question in questions:
        found, gold = set(find(question["query"])), set(question["gold"])
        outcome = bool(found & gold if gold else found)
        (hits if gold else alarms).append(outcome)
        kinds.setdefault(question.get("kind", "all"), []).append(outcome)
    counts = ", ".join(f"{kind} {sum(outcomes)}/{len(outcomes)}" for kind, outcomes in kinds.items())
    return sum(hits) / max(len(hits), 1), sum(alarms) / max(len(alarms), 1), counts


def quality(root: Path, label: str, questions: Sequence[Question], targets: Sequence[float]) -> None:
    location = locate(root)
    hits, _, counts = shares(
        lambda query: [one.path for one in search([location], query, 3).passages], questions
    )
    report(f"{label}: right note in search's top 3", hits, targets[0], at_least=True, detail=counts)
    hits, alarms, counts = shares(
        lambda query: [one.path for one in recall(RecallRequest([location], query)).passages], questions
    )
    report(f"{label}: right note through recall", hits, targets[1], at_least=True, detail=counts)
    report(f"{label}: unrelated prompts answered", alarms, targets[2])


def speed(root: Path, large: Path, label: str, prompt: str, targets: Sequence[float]) -> None:
    pasted = "\n".join(note.text for note in list(Notebook(root).notes())[::37]).encode()[:20_000]
    command = [program("skillmem"), "recall", "-", "--dir"]
    peer, usual, long, tenfold = race(
        Job(IMPORT_CLICK),
        Job([*command, root], stdin=prompt),
        Job([*command, root], stdin=f"{pasted.decode(errors='ignore')}\n\n{prompt}"),
        Job([*command, large], stdin=prompt),
    )
    report_ratio(f"{label}: recall / import click", usual, peer, targets[0])
    report(f"{label}: peak MB", usual.megabytes, targets[1])
    report_ratio(f"{label}: a 20 KB prompt / import click", long, peer, targets[2])
    report_ratio(f"{label}: ten times the notes / import click", tenfold, peer, targets[2])


def lend_vectors(root: Path, large: Path) -> None:
    """Give every passage of the large notebook a vector. Time does not depend on values, so one serves."""
    shutil.copyfile(vectors_file(root), vectors_file(large))
    with closing(sqlite3.connect(vectors_file(large))) as database, database:
        database.execute("ATTACH ? AS search", (str(index_file(large)),))
        database.execute(
            "INSERT OR IGNORE INTO vectors "
            "SELECT embedding, 0, (SELECT vector FROM vectors) FROM passages WHERE embedding NOT NULL"
        )


def main() -> None:
    parser = corpus_parser(__doc__)
    parser.add_argument("questions", type=Path, nargs="+", help="JSON lines")
    parser.add_argument("--model", action="append", default=[], help="measure with this model too")
    parser.add_argument("--quality-only", action="store_true", help="measure no times")
    arguments = parser.parse_args()
    sets = {
        file.stem: list(map(json.loads, file.read_text("utf-8").splitlines())) for file in arguments.questions
    }
    answerable = sorted((one["query"] for one in next(iter(sets.values())) if one["gold"]), key=len)
    prompt = answerable[len(answerable) // 2]
    os.environ.setdefault("HF_HOME", str(Path.home() / ".cache" / "huggingface"))
    skillmem = program("skillmem")
    with sandbox() as scratch:
        root, large = copy_corpus(arguments.corpus, scratch / "notes"), scratch / "large"
        if not arguments.quality_only:
            copy_corpus(arguments.corpus, large, times=10)
            time.sleep(SETTLE_SECONDS)
            build, index = race(
                Job([skillmem, "build", root, "--out", scratch / "site"], lambda: cold(scratch / "site")),
                Job([skillmem, "search", prompt, "--dir", root], clear_cache),
                rounds=3,
            )
            report_ratio("first index / cold build", index, build, 1)
            run_once(Job([skillmem, "search", prompt, "--dir", large]))
        peer = plain_bm25(root)
        for name, questions in sets.items():
            hits, alarms, counts = shares(peer, questions)
            print(f"{name}, plain BM25: top 3 {hits:.2f}, unrelated answered {alarms:.2f}; {counts}")
            quality(root, f"{name}, keywords", questions, (0.68, 0.55, 0.05))
        if not arguments.quality_only:
            speed(root, large, "keywords", prompt, (2.2, 60, 5))
        for model in arguments.model:
            cost = run_once(Job([skillmem, "embed", "--model", model, "--dir", root]))
            print(f"{model}: embed took {cost.seconds:.0f} s and {cost.megabytes:.0f} MB")
            for name, questions in sets.items():
                quality(root, f"{name}, model", questions, (0.78, 0.70, 0.05))
            if not arguments.quality_only:
                lend_vectors(root, large)
                speed(root, large, "model", prompt, (5, 250, 12))


def cold(site: Path) -> None:
    clear_cache()
    shutil.rmtree(site, ignore_errors=True)


if __name__ == "__main__":
    main()

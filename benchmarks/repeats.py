"""Repeats and contradictions: what `learn` makes of labelled pairs, and of the lessons of real files."""

import argparse
import json
from collections import Counter, defaultdict
from pathlib import Path

from skillmem.lessons.compare import CONTRADICTIONS, find_matches, find_opposites, nearest
from skillmem.lessons.model import Lesson
from skillmem.lessons.read import read_lessons
from skillmem.notebook.note import Note

PAIRS = Path(__file__).parent / "data/repeats.jsonl"


def rows(file: Path) -> list[dict]:
    return [json.loads(line) for line in file.read_text(encoding="utf-8").split("\n") if line]


def lesson(conclusion: str, title: str | None = None) -> Lesson:
    title = title or conclusion
    return Lesson("", "", 1, title, None, None, None, conclusion, None, "active", 0, 0, "section", ())


def outcome(new: Lesson, earlier: list[Lesson], show: bool) -> str:
    matches = nearest(new, earlier)
    if not matches:
        return "silent"
    _, other, relation = matches[0]
    if show and relation != "similar":
        print(f"  {relation}: {other.conclusion!r:.200} | {new.conclusion!r:.200}")
    if relation == "repeat":
        return "refused"
    return "warned" if relation in CONTRADICTIONS else "shown"


def tally(name: str, outcomes: list[str]) -> None:
    counts = Counter(outcomes)
    kinds = ("refused", "warned", "shown", "silent")
    print(f"{name}: {len(outcomes)}", *(f"{counts[kind]} {kind}" for kind in kinds), sep=", ")


def lessons_by_file(folder: Path) -> list[list[Lesson]]:
    notes = (Note(file.name, file.read_text("utf-8", "replace")) for file in sorted(folder.rglob("*.md")))
    return [[one for one in read_lessons(note) if one.conclusion] for note in notes]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", nargs="*", type=Path, help="notes, each read as a lesson file")
    parser.add_argument("--show", action="store_true", help="print each real pair that draws an objection")
    parser.add_argument("--part", choices=("tuning", "held-out"), help="leave out the other pairs")
    options = parser.parse_args()
    labelled = defaultdict(list)
    for row in rows(PAIRS):
        first, second = (lesson(row[side], row.get("title")) for side in ("first", "second"))
        labelled[row["part"], row["relation"]].append(outcome(second, [first], show=False))
    for (part, relation), outcomes in labelled.items():
        if options.part in (None, part):
            tally(f"{part} pairs, {relation}", outcomes)
    for folder in options.folders:
        files = lessons_by_file(folder)
        # Each lesson is learned after those above it in its file.
        found = [outcome(new, file[:at], options.show) for file in files for at, new in enumerate(file)]
        tally(f"{folder.name}, {len(files)} files", found)
        across = Counter(match.relation for match in find_matches([one for file in files for one in file]))
        print(f"{folder.name}, reviewed as one notebook:", dict(across))
        opposites = find_opposites([one for file in files for one in file])
        print(f"{folder.name}, findings of lesson-contradiction: {len(opposites)}")
        for new, other, _ in opposites if options.show else ():
            print(f"  {other.conclusion!r:.200} | {new.conclusion!r:.200}")


if __name__ == "__main__":
    main()

"""Repeats and contradictions: what `learn` makes of labelled pairs, and of the lessons of real files."""

import argparse
import json
from collections import Counter, defaultdict
from pathlib import Path

from skillmem.lessons.compare import matches_of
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
    matches = sorted(matches_of(new, earlier), key=lambda match: match.relation != "repeat")
    if not matches:
        return "silent"
    if show:
        print(f"  {matches[0].relation}: {matches[0].earlier.conclusion!r:.200} | {new.conclusion!r:.200}")
    return "refused" if matches[0].relation == "repeat" else "warned"


def tally(name: str, outcomes: list[str]) -> None:
    counts = Counter(outcomes)
    print(
        f"{name}: {len(outcomes)}",
        *(f"{counts[kind]} {kind}" for kind in ("refused", "warned", "silent")),
        sep=", ",
    )


def files_of(path: Path) -> dict[str, list[list[Lesson]]]:
    """For each part of the data, the lessons of each file."""
    if path.is_dir():
        notes = (Note(file.name, file.read_text("utf-8", "replace")) for file in sorted(path.rglob("*.md")))
        return {"": [[one for one in read_lessons(note) if one.conclusion] for note in notes]}
    parts: dict[str, dict[tuple[str, str], list[Lesson]]] = defaultdict(lambda: defaultdict(list))
    for row in rows(path):
        parts[row["part"]][row["repo"], row["file"]].append(lesson(row["text"]))
    return {part: list(files.values()) for part, files in parts.items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "real",
        nargs="*",
        type=Path,
        help="a folder of lesson files, or JSON lines of rules with text, repo, file and part",
    )
    parser.add_argument("--show", action="store_true", help="print each real pair that draws an objection")
    parser.add_argument("--part", choices=("tuning", "held-out"), help="leave out the other part")
    options = parser.parse_args()
    labelled = defaultdict(list)
    for row in rows(PAIRS):
        first, second = (lesson(row[side], row.get("title")) for side in ("first", "second"))
        labelled[row["part"], row["relation"]].append(outcome(second, [first], show=False))
    for (part, relation), outcomes in labelled.items():
        if options.part in (None, part):
            tally(f"{part} pairs, {relation}", outcomes)
    for path in options.real:
        for part, files in files_of(path).items():
            if not part or options.part in (None, part):
                # Each lesson is learned after those above it in its file.
                found = [
                    outcome(new, file[:at], options.show) for file in files for at, new in enumerate(file)
                ]
                tally(f"{path.name} {part}".strip() + f", {len(files)} files", found)


if __name__ == "__main__":
    main()

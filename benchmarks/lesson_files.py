"""How public lesson files are read, against model-labelled start lines.

`data/lesson-files.jsonl` names each file by repository, commit and path. Save it as
`FOLDER/PART/OWNER+NAME.md`. `starts` are the lines where a lesson starts, and `optional` those of
reference material, which a person may or may not call a lesson. The tuning files have no labels.
"""

import argparse
import json
import re
import tempfile
from collections import Counter
from pathlib import Path

from skillmem import api
from skillmem.detect.sanitize import guard
from skillmem.lessons.read import read_lessons
from skillmem.lessons.values import DATE
from skillmem.markdown.parse import parse
from skillmem.notebook.note import Note

SOURCES = Path(__file__).parent / "data/lesson-files.jsonl"


def words(text: str) -> set[str]:
    return set(re.findall(r"[^\W\d_]{2,}", DATE.sub("", guard(text)).lower()))


def measure(source: dict, text: str, notebook: Path) -> dict[str, list[int]]:
    """The lines at which each kind of fault occurs."""
    (notebook / "lessons.md").write_text(text, encoding="utf-8")
    lessons, document, lines = read_lessons(Note("lessons.md", text)), parse(text), text.split("\n")
    spans = {one.line: range(one.line, text.count("\n", 0, one.end - 1) + 2) for one in lessons}
    skipped = {line for span in spans.values() for line in span} | {one.line for one in document.headings}
    for comment in document.comments:
        skipped.update(range(text.count("\n", 0, comment.start) + 1, text.count("\n", 0, comment.end) + 2))
    faults: dict[str, list[int]] = {"lines lost": [], "briefed without a heading": [], "briefed cut": []}
    for number, line in enumerate(lines, 1):
        if number not in skipped and words(line) and not line.lstrip().startswith("```"):
            found = api.search(notebook, line)
            if not any(words(line) <= words(passage.text) for passage in found):
                faults["lines lost"].append(number)
    brief = api.brief(notebook, budget=10**7).text.splitlines()
    below_title = [one for at, one in enumerate(document.headings) if at or one.level > 1]
    for lesson in lessons:
        shown = words(next(line for line in brief if f"({lesson.id}" in line))
        above: dict[int, str] = {}
        for heading in (one for one in below_title if one.line < lesson.line):
            above = {level: one for level, one in above.items() if level < heading.level}
            above[heading.level] = heading.text
        own = next((one.level for one in document.headings if one.line == lesson.line), 7)
        if not words(" ".join(one for level, one in above.items() if level < own)) <= shown:
            faults["briefed without a heading"].append(lesson.line)
        if not words(lesson.conclusion or lesson.context or "") <= shown:
            faults["briefed cut"].append(lesson.line)
    if "starts" in source:
        starts = source["starts"]
        extra = sorted(spans.keys() - {*starts, *source["optional"]})
        faults["starts missed"] = sorted(set(starts) - spans.keys())
        faults["starts added"] = extra
    return faults


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--part", choices=("held-out", "tuning"), default="held-out")
    options = parser.parse_args()
    totals: Counter[str] = Counter()
    for source in map(json.loads, SOURCES.read_text(encoding="utf-8").splitlines()):
        if source["part"] != options.part:
            continue
        file = options.folder / options.part / f"{source['repository'].replace('/', '+')}.md"
        with tempfile.TemporaryDirectory() as notebook:
            faults = measure(source, file.read_text(encoding="utf-8"), Path(notebook))
        totals.update({"files": 1} | {kind: len(lines) for kind, lines in faults.items()})
        if "starts" in source:
            totals["labelled lessons"] += len(source["starts"])
            totals["files read wholly right"] += not (faults["starts missed"] or faults["starts added"])
        for kind, lines in faults.items():
            if lines:
                print(f"  {source['repository']}: {kind}: {' '.join(map(str, lines))}")
    for name, count in totals.items():
        print(f"{name}: {count}")


if __name__ == "__main__":
    main()

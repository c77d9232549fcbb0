"""Whether the Changes page agrees with `git log` on a real project's last commits, notes and authors."""

import argparse
import subprocess
from pathlib import Path

from skillmem.changes.commits import MAX_COMMITS
from skillmem.changes.log import ChangeLog
from skillmem.changes.model import Commit
from skillmem.notebook.notebook import Notebook

Told = dict[str, tuple[str, set[str]]]
"""The author and the notes of each commit."""


def by_git(folder: Path) -> Told:
    options = (f"-{MAX_COMMITS}", "--name-only", "--no-renames", "--relative", "--format=%x00%H%n%aN")
    command = ["git", "-C", folder, "-c", "core.quotePath=false", "log", *options, "--", "."]
    told = {}
    for entry in subprocess.check_output(command, encoding="utf-8").split("\0")[1:]:
        commit, author, *paths = entry.split("\n")
        if notes := {path for path in paths if path.endswith(".md") and "/." not in f"/{path}"}:
            told[commit] = author, notes
    return told


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("notebooks", nargs="+", type=Path, help="folders of notes in clean clones")
    for folder in parser.parse_args().notebooks:
        shown: Told = {}
        others = merges = 0
        for event in ChangeLog(Notebook(folder.resolve())).events():
            if not isinstance(event.source, Commit):
                others += 1
            elif event.source.is_merge:
                merges += 1
            else:
                notes = {path for edit in event.edits for path in (edit.start[0], edit.path)}
                shown[event.source.id] = event.source.authors[0], notes
        expected = by_git(folder)
        agreed = sum(shown.get(commit) == told for commit, told in expected.items())
        print(f"{folder}: {agreed} of {len(expected)} commits agree. Also shown:")
        print(f"  {len(shown.keys() - expected.keys())} commits, {merges} merges, {others} other changes")


if __name__ == "__main__":
    main()

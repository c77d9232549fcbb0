"""Replay the commits of the projects in `data/recall/projects.csv` as tasks.

A commit that changes code and edits an existing note shows that the note bore on the work. Its subject is the
prompt, and the changed files that already existed are the ones opened. Everything is asked at its parent.
"""

import argparse
import csv
import re
import subprocess
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from skillmem.git.history import read_history
from skillmem.notebook import scan

PROJECTS = Path(__file__).parent / "data" / "recall" / "projects.csv"
LEAST_NOTES = 10
_MOST_FILES, _MOST_NOTES = 20, 2
_HOUSEKEEPING = re.compile(r"^(?:docs|chore)|memor|记忆", re.IGNORECASE)
_INDEXES = ("index.md", "memory.md", "readme.md")


class Project(NamedTuple):
    name: str
    clone: str
    commit: str
    folder: str


class Task(NamedTuple):
    parent: str
    prompt: str
    files: list[str]
    gold: list[str]
    """The notes that the commit edited. Others may have helped too."""


def clones_parser(description: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("clones", help="where each clone is, such as 'clones/{owner}/{name}'")
    return parser


def projects(clones: str, split: str) -> list[Project]:
    found = []
    for row in csv.DictReader(PROJECTS.read_text("utf-8").splitlines()):
        owner, name = row["repository"].split("/")
        if row["split"] == split:
            found.append(Project(name, clones.format(owner=owner, name=name), row["commit"], row["folder"]))
    return found


def tasks_of(project: Project) -> Iterator[Task]:
    """Oldest first."""
    options = "--reverse", "--no-merges", "--no-renames", "--name-status", "--format=%x01%P %s"
    for record in _git(project.clone, "log", *options, project.commit).split("\1")[1:]:
        parent, _, prompt = record.partition("\n")[0].partition(" ")
        code, gold = {}, []
        for status, path in re.findall(r"(?m)^(\w)\t(.*)", record):
            note = path.removeprefix(f"{project.folder}/")
            if note == path and not path.endswith(".md"):
                code[path] = status
            elif note != path and path.endswith(".md") and status == "M":
                gold += [] if Path(note).name.lower() in _INDEXES else [note]
        is_focused = 0 < len(code) <= _MOST_FILES and 0 < len(gold) <= _MOST_NOTES
        if parent and is_focused and not _HOUSEKEEPING.search(prompt):
            yield Task(parent, prompt, [path for path in code if code[path] != "A"], gold)


class Checkout:
    """A sparse work tree: only the notes and the opened files are written, and only when they change."""

    def __init__(self, project: Project, scratch: Path) -> None:
        self._project, self.top = project, scratch / project.name
        self.notes = self.top / project.folder
        self._blobs: dict[str, str] = {}
        _git(scratch, "clone", "--quiet", "--shared", "--no-checkout", project.clone, project.name)
        (self.top / ".git/info").mkdir(exist_ok=True)
        (self.top / ".git/info/sparse-checkout").touch()
        (self.top / ".skillmem.yml").write_text(f"dir: {project.folder}\n")

    def replay(self, last: int) -> Iterator[Task]:
        """Of the `last` tasks, those with enough notes to choose from, each with its parent checked out."""
        scan._TICK_NANOSECONDS = 0  # Or each call would read again the notes that were just written.
        for task in list(tasks_of(self._project))[-last:]:
            self.move_to(task.parent, task.files)
            if len(list(self.notes.rglob("*.md"))) >= LEAST_NOTES:
                read_history(self.top)  # A hook would leave a long history to a background process.
                yield task

    def move_to(self, commit: str, files: Sequence[str] = ()) -> None:
        _git(self.top, "update-ref", "--no-deref", "HEAD", commit)
        listing = _git(self.top, "ls-tree", "-r", commit, "--", self._project.folder, *files)
        blobs = {path: blob for blob, path in re.findall(r"(?m)^100\d+ blob (\w+)\t(.*)", listing)}
        for path in self._blobs.keys() - blobs.keys():
            (self.top / path).unlink(missing_ok=True)
        for path, blob in blobs.items() - self._blobs.items():
            (self.top / path).parent.mkdir(parents=True, exist_ok=True)
            # A partial clone lacks its largest files, which are left empty.
            found = subprocess.run(["git", "cat-file", "blob", blob], cwd=self.top, capture_output=True)
            (self.top / path).write_bytes(found.stdout)
        self._blobs = blobs


def foreign_notebooks(listed: Sequence[Project], scratch: Path) -> dict[str, Path]:
    """Each project's last notes, outside any project."""
    (scratch / "foreign").mkdir()
    found = {}
    for project in listed:
        checkout = Checkout(project, scratch / "foreign")
        checkout.move_to(project.commit)
        found[project.name] = checkout.notes.rename(scratch / f"{project.name}-notes")
    return found


def _git(folder: Path | str, *arguments: str) -> str:
    command = ["git", "--literal-pathspecs", "-c", "core.quotePath=false", *arguments]
    return subprocess.check_output(command, cwd=folder, encoding="utf-8", errors="replace")

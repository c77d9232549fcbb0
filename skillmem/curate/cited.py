"""Files that a lesson cites, which existed on its date and have since been deleted or renamed."""

import os
import posixpath
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from skillmem.config.locate import Location
from skillmem.lessons.model import TEXT_FIELDS, Lesson
from skillmem.lessons.query import active_lessons
from skillmem.notebook.notebook import Notebook
from skillmem.notebook.paths import folder_of
from skillmem.notebook.scan import repository_root
from skillmem.store.git import Git, GitError

_TIMEOUT = 60
_MAX_RENAMES = 10
_SPAN = re.compile(r"`([^`\n:#]{1,200})[^`\n]{0,200}`")
_BARE = re.compile(r"(?<![\w./:-])[\w./-]{0,200}[./][\w.-]{0,100}\w", re.ASCII)


class Gone(NamedTuple):
    lesson: Lesson
    cited: str
    """As the lesson spells it."""
    now: str | None
    """Its new name, relative to the same folder; None if it was deleted."""


class _Event(NamedTuple):
    day: str
    added: bool
    commit: str


def gone_from_lessons(notebook: Notebook, location: Location) -> tuple[list[Gone], list[str]]:
    """The files that active lessons cite and that are gone, or a warning if git could not tell."""
    active = active_lessons(notebook, location.settings.lessons.files, location.settings.ignore)
    try:
        return gone_files(active, location.root, location.project), []
    except GitError as error:
        return [], [f"Cited files were not checked. {error}"]


def gone_files(lessons: Sequence[Lesson], root: Path, project: Path | None) -> list[Gone]:
    """Nothing where the project, or the notebook that has none, is not in a git repository."""
    repository = repository_root(project or root)
    if repository is None:
        return []
    missing = [
        found for lesson in lessons if lesson.date for found in _missing(lesson, root, project, repository)
    ]
    git = Git(repository, {"GIT_LITERAL_PATHSPECS": "1"}, timeout=_TIMEOUT)
    if not missing or git.attempt("rev-parse", "--verify", "--quiet", "HEAD").returncode:
        return []
    history = _history(git, {path for *_, path in missing})
    gone = {}
    for lesson, cited, base, path in missing:
        if _existed(history.get(path, []), str(lesson.date)):
            now = _successor(git, path, history[path])
            gone[lesson.id, cited] = Gone(lesson, cited, now and posixpath.relpath(f"/{now}", f"/{base}"))
    return list(gone.values())


def _missing(
    lesson: Lesson, root: Path, project: Path | None, repository: Path
) -> Iterator[tuple[Lesson, str, str, str]]:
    """Each word that may be a path and is none today, with each base and path that it may have meant."""
    text = "\n".join(getattr(lesson, name) or "" for name in TEXT_FIELDS)
    folders = dict.fromkeys((project or repository, repository, root / folder_of(lesson.path)))
    bases = [
        folder.relative_to(repository).as_posix() for folder in folders if folder.is_relative_to(repository)
    ]
    for cited in dict.fromkeys((*_SPAN.findall(text), *_BARE.findall(text))):
        paths = {base: posixpath.normpath(posixpath.join(base, cited.replace("\\", "/"))) for base in bases}
        inside = {base: path for base, path in paths.items() if path.split("/")[0] not in ("", ".", "..")}
        if cited.isprintable() and not any(os.path.lexists(repository / path) for path in inside.values()):
            yield from ((lesson, cited, base, path) for base, path in inside.items())


def _history(git: Git, paths: set[str]) -> dict[str, list[_Event]]:
    """When each path was added and deleted, oldest first."""
    options = (
        "--reverse",
        "--full-history",
        "--no-renames",
        "--diff-filter=AD",
        "--name-status",
        "--root",
        "-z",
    )
    wanted = os.fsencode("\n".join(("HEAD", "--", *sorted(paths), "")))
    history: dict[str, list[_Event]] = {}
    for entry in git.text("log", *options, "--format=%x01%as %H", "--stdin", stdin=wanted).split("\x01")[1:]:
        header, *fields = entry.split("\0")
        day, commit = header.split()
        for status, path in zip(fields[::2], fields[1::2], strict=False):
            history.setdefault(path, []).append(_Event(day, status.strip() == "A", commit))
    return history


def _existed(events: list[_Event], day: str) -> bool:
    earlier = [event for event in events if event.day < day]
    return (bool(earlier) and earlier[-1].added) or any(event.day == day for event in events)


def _successor(git: Git, path: str, events: list[_Event]) -> str | None:
    """The file that the path has become, through any number of renames, committed or staged."""
    for _ in range(_MAX_RENAMES):
        staged = not events or events[-1].added
        source = (
            ("diff-index", "--cached", "HEAD")
            if staged
            else ("diff-tree", "-r", "--no-commit-id", events[-1].commit)
        )
        fields = git.text(source[0], "-M", "--diff-filter=R", "--name-status", "-z", *source[1:]).split("\0")
        path = dict(zip(fields[1::3], fields[2::3], strict=False)).get(path, "")
        if not path or os.path.lexists(git.folder / path):
            return path or None
        events = _history(git, {path}).get(path, [])
    return None

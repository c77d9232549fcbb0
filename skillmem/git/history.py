"""The files that a project's git history has had, and where they went. Cached by commit."""

import os
import sys
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from posixpath import basename, dirname
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

from skillmem.cache import CacheFile, notebook_cache
from skillmem.errors import SkillmemError
from skillmem.git.folders import git_folders, head_stamp, is_shallow

if TYPE_CHECKING:
    from skillmem.git.run import Git

T = TypeVar("T")
FORMAT = 5
_LOG = ("log", "--root", "--reverse", "--date-order", "--diff-filter=ADMR", "--raw", "--no-abbrev", "-z")
_EMPTY_BLOBS = ("e69de29bb2d1", "473a0f4c3be8")
"""How the id of an empty file starts, with SHA-1 and with SHA-256."""
_TIMEOUT = 300
_HURRIED_TIMEOUT = 0.15


class History(NamedTuple):
    """Paths are from the repository's root, and days are ISO dates."""

    commit: str
    files: dict[str, str]
    """The commit's files, with the day on which each was added."""
    removed: dict[str, tuple[str, str, str]]
    """The days on which a file was added and removed, and its next name if it was renamed."""
    ignored: set[str]
    """The removed files that git ignores. Those were untracked on purpose, and exist on some machines."""
    folders: set[str]
    """The folders above the removed files."""
    names: dict[str, tuple[str, str]]
    """By a file's or folder's name: the removed paths and today's that end in it, as lines."""
    edited: dict[str, str]
    """The day on which each Markdown file was last added or changed. A rename keeps it."""
    doubtful: set[str]
    """The removed files whose next name may be that of another file."""


class _Change(NamedTuple):
    day: str
    status: str
    path: str
    new: str
    """The next name, for a rename."""
    blobs: tuple[str, str]


NO_HISTORY = History("", {}, {}, set(), set(), {}, {}, set())


def read_history(repository: Path, *, hurried: bool = False) -> History:
    """See `read_for_head`."""

    def update(known: Any, git: "Git") -> tuple[Any, ...]:
        return tuple(_updated(History(*known or NO_HISTORY), git))

    background = ("skillmem.git.history", str(repository)) if hurried else ()
    return History(*read_for_head(repository, "history", FORMAT, update, background) or NO_HISTORY)


def read_for_head(
    repository: Path, name: str, format: int, update: Callable[[Any, "Git"], T], background: Sequence[str]
) -> T | None:
    """A cached value, or None in a shallow clone. Only when HEAD has moved does `update` get the last one.

    It may raise `GitError`. A caller that names a `background` module and its arguments waits only a moment:
    it then gets the last value, and that process reads on.
    """
    if is_shallow(repository):
        return None
    folder, stamp = notebook_cache(repository), head_stamp(*git_folders(repository))
    cached, started = CacheFile(folder / name, format), folder / f"{name}.started"
    known: T | None
    known_stamp, known = cached.load() or ("", None)
    if known_stamp == stamp or (
        background and started.exists() and time.time() - started.stat().st_mtime < _TIMEOUT
    ):
        return known
    try:
        known = update(known, local_git(repository, hurried=bool(background)))
    except SkillmemError as error:
        if not background or error.code != "git-timeout":
            raise
        from skillmem.workers.detached import start_detached

        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        started.touch()
        start_detached(*background)
        return known
    cached.save((stamp, known))
    with suppress(OSError):
        started.unlink(missing_ok=True)
    return known


def is_reading_history(repository: Path) -> bool:
    """Whether a background process is at it, so that a hurried caller has got an earlier commit's."""
    return (notebook_cache(repository) / "history.started").exists()


def local_git(folder: Path, *, hurried: bool = False) -> "Git":
    from skillmem.git.run import Git

    timeout = _HURRIED_TIMEOUT if hurried else _TIMEOUT
    # A partial clone would download the old files to compare them.
    return Git(folder, {"GIT_ALLOW_PROTOCOL": "none", "GIT_NO_LAZY_FETCH": "1"}, timeout=timeout)


def _updated(known: History, git: "Git") -> History:
    from skillmem.git.ignore import ignore_rules
    from skillmem.git.objects import resolve

    commit = resolve(git, "HEAD") or ""
    if commit in ("", known.commit):
        return known if commit else NO_HISTORY
    if known.commit and git.attempt("merge-base", "--is-ancestor", known.commit, commit).returncode:
        known = NO_HISTORY
    commits = ("--format=%as", f"{known.commit}..{commit}" if known.commit else commit, "--")
    similar = git.attempt(*_LOG, "-M", *commits)
    # Exact renames can be told without the old files' content, which a partial clone lacks.
    output = git.run(*_LOG, "-M100%", *commits) if similar.returncode else similar.stdout
    changes = list(_changes(os.fsdecode(output)))
    lookalikes = _lookalikes(git, [change for change in changes if change.status == "R"])
    removed, edited, doubtful = dict(known.removed), dict(known.edited), set(known.doubtful)
    added = {path: days[0] for path, days in removed.items()} | known.files
    sources: dict[str, list[str]] = {}
    for path, (_, _, new) in removed.items():
        sources.setdefault(new, []).append(path)
    for change in changes:
        day, status, path, new, _ = change
        added.setdefault(name := new or path, day)
        # A new file under a name that was given up is not the one that others were renamed to.
        for old in sources.pop(name, ()) if status in "AR" and name in removed else ():
            if removed[old][2] == name and removed[name][2] != old:
                removed[old] = (*removed[old][:2], removed[name][2])
                sources.setdefault(removed[name][2], []).append(old)
                doubtful.update([old] * (name in doubtful))
        if name[-3:].lower() == ".md":
            edited[name] = edited.get(path, day) if new else day
        if status in "DR":
            removed[path] = (added.get(path, ""), day, new)
            sources.setdefault(new, []).append(path)
            (doubtful.add if change in lookalikes else doubtful.discard)(path)
    files = {
        path: added.get(path, "")
        for path in git.text("ls-tree", "-rz", "--name-only", commit).split("\0")[:-1]
    }
    removed = {path: facts for path, facts in removed.items() if path not in files}
    folders = _folders_above(removed)
    names: dict[str, tuple[list[str], list[str]]] = {}
    for path in (*removed, *folders):
        names.setdefault(basename(path), ([], []))[0].append(f"/{path}\n")
    for path in (*files, *_folders_above(files)):
        names.setdefault(basename(path), ([], []))[1].append(f"/{path}\n")
    lines = {name: ("".join(old), "".join(today)) for name, (old, today) in names.items()}
    ignored = set(ignore_rules(git, removed))
    return History(commit, files, removed, ignored, folders, lines, edited, doubtful & removed.keys())


def _lookalikes(git: "Git", renames: list[_Change]) -> set[_Change]:
    from skillmem.git.changes import blob_contents
    from skillmem.git.moves import MAX_COMPARED, is_same_file

    unsure = [one for one in renames if one.blobs[0] != one.blobs[1] or one.blobs[0].startswith(_EMPTY_BLOBS)]
    texts = blob_contents(git, [(blob, MAX_COMPARED) for one in unsure for blob in one.blobs])
    return {one for one in unsure if not is_same_file(one.path, one.new, next(texts), next(texts))}


def _folders_above(paths: Iterable[str]) -> set[str]:
    folders = set(map(dirname, paths)) - {""}
    return folders | _folders_above(folders) if folders else folders


def _changes(output: str) -> Iterator[_Change]:
    """Parse the output of `--raw -z`, in which a day comes before each commit's changes."""
    fields, day = iter(output.split("\0")), ""
    for field in map(str.strip, fields):
        if field.startswith(":"):
            *_, old, new, status = field.split()
            yield _Change(day, status[0], next(fields), next(fields) if status[0] == "R" else "", (old, new))
        else:
            day = field


if __name__ == "__main__":
    read_history(Path(sys.argv[1]))

"""Commit the notebook's changes, with a message that lists them."""

import os
import stat
from collections.abc import Collection, Sequence
from contextlib import suppress
from pathlib import Path

from skillmem.errors import SkillmemError
from skillmem.notebook.paths import is_markdown, matches, name_of
from skillmem.notebook.scan import SITE_MARKER, scan
from skillmem.store.git import Git
from skillmem.store.paths import is_storable, target
from skillmem.sync.objects import Difference, differences
from skillmem.sync.repository import Repository

MAX_FILE_BYTES = 52_428_800
TRAILER = "Synced-by: skillmem"
_JUNK_FILES = ("*~", "Thumbs.db", "desktop.ini")
_SUBJECT_CHARACTERS = 72


def is_synced(path: str) -> bool:
    """Whether sync takes this path in either direction. Attributes could make git run a program."""
    return is_storable(path) and name_of(path) != ".gitattributes"


def commit_notes(repository: Repository, held: Collection[str], warnings: list[str]) -> str | None:
    """Commit the notebook if it has changed. Returns the newest commit, if there is any."""
    head, changed = stage(repository, held, warnings)
    if not changed:
        return head
    git = repository.git
    tree = git.text("write-tree")
    found = differences(git, head, tree)
    return advance(git, head, new_commit(git, tree, [head], found)) if found else head


def stage(repository: Repository, held: Collection[str], warnings: list[str]) -> tuple[str | None, bool]:
    """Stage the notebook's changes. Returns the newest commit, and whether the index may differ."""
    head, states = _status(repository)
    paths, gone = [], []
    for path, (code, mode) in states.items():
        if code[1] == "." or _touches(path, held) or (code == "??" and matches(path, _JUNK_FILES)):
            continue
        if not is_synced(path):
            warnings += [] if "/." in f"/{path}" else [f"{path} is not synced: its name is not safe."]
        elif code[1] == "D":
            gone += [path] if mode.startswith("100") else []  # A remote's symlink is absent on purpose.
        elif _can_commit(repository.root, path, warnings):
            paths.append(path)
    if sum(map(is_markdown, gone)) > 1 and "note" not in scan(repository.root).values():
        raise SkillmemError(
            f"Every note is gone from {repository.root}, and sync would delete them everywhere. Bring them "
            f"back with `{repository.command} restore .`, or confirm with `{repository.command} commit -a`.",
            code="emptied",
        )
    for flags, names in ((("--force-remove",), gone), (("--add", "--remove", "--replace"), paths)):
        if names:
            repository.git.run("update-index", *flags, "-z", "--stdin", stdin=os.fsencode("\0".join(names)))
    return head, bool(gone or paths) or any(code[0] not in ".?" for code, _ in states.values())


def _status(repository: Repository) -> tuple[str | None, dict[str, tuple[str, str]]]:
    """The newest commit, and for each changed path git's two-letter code and its mode in the index."""
    options = ("--porcelain=v2", "--branch", "--no-ahead-behind", "--no-renames", "--ignore-submodules=all")
    first, *records = repository.git.text("status", "-z", "--untracked-files=all", *options).split("\0")
    states = {}
    for record in records:
        if record.startswith("u"):
            raise repository.unfinished()
        if record.startswith("1"):
            _, code, _, _, mode, _, _, _, path = record.split(" ", 8)
            states[path] = code, mode
        elif record.startswith("?"):
            states[record[2:].rstrip("/")] = "??", ""
    head = first.split()[2]
    return None if head == "(initial)" else head, states


def new_commit(git: Git, tree: str, parents: Sequence[str | None], found: list[Difference]) -> str:
    lines = [_describe(difference) for difference in found]
    subject = ", ".join(lines)
    if len(subject) > _SUBJECT_CHARACTERS and len(lines) > 1:
        subject = f"{lines[0]} and {len(lines) - 1} more"
    subject = f"merge: {subject or 'nothing new'}" if len(parents) > 1 else subject or "sync"
    body = "".join(f"- {line}\n" for line in lines) + "\n" if len(lines) > 1 else ""
    message = f"{subject[0].upper()}{subject[1:]}\n\n{body}{TRAILER}\n"
    options = [word for parent in parents if parent for word in ("-p", parent)]
    return git.text("commit-tree", *options, tree, stdin=message.encode(errors="replace"))


def advance(git: Git, head: str | None, commit: str) -> str:
    git.run("update-ref", "-m", "skillmem sync", "HEAD", commit, head or "")
    return commit


def _describe(difference: Difference) -> str:
    if difference.old_path != difference.path:
        return f"move {difference.old_path} to {difference.path}"
    return f"{'add' if not difference.old else 'update' if difference.new else 'delete'} {difference.path}"


def _touches(path: str, held: Collection[str]) -> bool:
    return any(f"{path}/".startswith(f"{other}/") or other.startswith(f"{path}/") for other in held)


def _can_commit(root: Path, path: str, warnings: list[str]) -> bool:
    with suppress(FileNotFoundError):
        try:
            file = target(root, path)
        except SkillmemError:
            warnings.append(f"{path} is not synced: it is a symlink.")
            return False
        status = file.lstat()
        if any(os.path.exists(f"{root / above}/{SITE_MARKER}") for above in Path(path).parents[:-1]):
            return False
        if not stat.S_ISREG(status.st_mode):
            warnings.append(f"{path} is not synced: it is a repository of its own, or no regular file.")
        elif status.st_size > MAX_FILE_BYTES:
            warnings.append(f"{path} is not synced: it is over the limit of 50 MiB.")
        else:
            return True
    return False

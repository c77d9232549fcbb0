"""Commit the notebook's changes, with a message that lists them."""

import os
import re
import stat
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from skillmem.errors import SkillmemError
from skillmem.git.moves import Moves, listed, with_renames
from skillmem.git.objects import Blob, Difference, differences, with_file
from skillmem.git.run import Git
from skillmem.notebook.paths import folders_above, is_hidden, is_markdown, name_of
from skillmem.notebook.private import private_paths
from skillmem.notebook.scan import SITE_MARKER, in_dependencies, scan
from skillmem.store.paths import is_storable, target
from skillmem.sync.repository import Repository

MAX_FILE_BYTES = 52_428_800
TRAILER = "Synced-by: skillmem"
PRIVATE, _SILENT = "it is private", "it is no part of the notebook"
_JUNK_FILE = re.compile(r"(~|(^|/)(Thumbs\.db|desktop\.ini))(/|$)")
_SUBJECT_CHARACTERS = 72


def is_synced(path: str) -> bool:
    """Whether sync takes this path in either direction. Attributes could make git run a program."""
    return is_storable(path) and name_of(path) != ".gitattributes"


class Status(NamedTuple):
    head: str | None
    changes: dict[str, Blob | None]
    """Each changed file that can be sent, with its blob in `head`."""
    unstaged: dict[str, bool]
    """Those that git's index lacks, and whether they are gone."""
    left_out: dict[str, str]
    """The changed files that cannot be sent, and why."""
    private: set[str]


def read_status(repository: Repository, private: set[str] | None = None) -> Status:
    """`private` is for a caller that knows which files are."""
    options = ("--porcelain=v2", "--branch", "--no-ahead-behind", "--no-renames", "--ignore-submodules=all")
    listing = ("--untracked-files=all", "--ignored=matching")
    first, *records = repository.git.text("status", "-z", *listing, *options).split("\0")
    head, found = first.split()[2], list[tuple[str, str, Blob | None]]()
    for record in records:
        if record.startswith("u"):
            raise repository.unfinished()
        if record.startswith("1"):
            _, code, _, mode, staged_mode, _, blob, _, path = record.split(" ", 8)
            # A remote's symlink is absent on purpose.
            if code[1] != "D" or staged_mode.startswith("100"):
                found.append((path, code[1], Blob(mode, blob) if int(mode) else None))
        elif record.startswith("?"):
            found.append((record[2:].rstrip("/"), "?", None))
    named = (record[2:].rstrip("/") for record in records if record.startswith("! "))
    ignored = tuple(f"{path}/" for path in named if is_synced(path))
    if private is None:
        private = private_paths(repository.root, [path for path, *_ in found if is_synced(path)])
    # Git hides what a rule matches, also if it was shared, or the rule is one for the whole notebook.
    for path, kind in scan(repository.root).items() if ignored else ():
        if kind in ("note", "file") and f"{path}/".startswith(ignored):
            found.append((path, "?", None))
    status = Status(None if head == "(initial)" else head, {}, {}, {}, private)
    for path, code, old in found:
        if (code == "?" and _JUNK_FILE.search(path)) or (code == "." and not is_synced(path)):
            continue
        reason = PRIVATE if path in private else code != "." and _reason_not_sent(repository.root, path)
        if reason:
            status.left_out.update({} if reason == _SILENT else {path: reason})
        else:
            status.changes[path] = old or status.changes.get(path)
            status.unstaged.update({} if code == "." else {path: code == "D"})
    return status


def write_tree(git: Git, source: str | None) -> tuple[str, list[Difference]]:
    """The index as a tree, and how it differs from `source`.

    The index cannot hold a name such as `aux.md` on Windows, and such a file of `source` must stay.
    """
    tree = git.text("write-tree")
    found = differences(git, source, tree)
    for one in list(found):
        is_unsafe = not (is_synced(one.path) or is_hidden(one.path))
        if is_unsafe and one.old and one.old.is_file and not one.new:
            tree = with_file(git, tree, one.path, one.old)
            found.remove(one)
    return tree, found


def new_commit(
    repository: Repository,
    tree: str,
    parents: Sequence[str | None],
    found: list[Difference],
    moves: Moves | None = None,
) -> str:
    """`moves` are those that are known. The message lists them for the merges of other machines."""
    git, moves = repository.git, moves or {}
    come, found = {one.path for one in found if not one.old}, with_renames(git, found, lambda: moves)
    lines = [_describe(difference) for difference in found]
    subject = ", ".join(lines)
    if len(subject) > _SUBJECT_CHARACTERS and len(lines) > 1:
        subject = f"{lines[0]} and {len(lines) - 1} more"
    subject = subject or "merge"
    body = "".join(f"- {line}\n" for line in lines) + "\n" if len(lines) > 1 else ""
    moved = {old: new for old, new in moves.items() if (new in come if new else come)}
    body += listed(moved | {one.old_path: one.path for one in found if one.old_path != one.path})
    # Without the id, two machines that make one edit in one second would make the same commit.
    body += f"Sync-id: {os.urandom(4).hex()}\n{repository.mark}\n{TRAILER}\n"
    message = f"{subject[0].upper()}{subject[1:]}\n\n{body}"
    options = [word for parent in parents if parent for word in ("-p", parent)]
    return git.text("commit-tree", *options, tree, stdin=message.encode(errors="replace"))


def _describe(difference: Difference) -> str:
    if difference.old_path != difference.path:
        return f"move {difference.old_path} to {difference.path}"
    return f"{'add' if not difference.old else 'update' if difference.new else 'delete'} {difference.path}"


def has_conflict_markers(path: str, content: bytes | None) -> bool:
    """As lint judges it: markers in a code block are an example."""
    if not content or not is_markdown(path) or not (b"<<<<<<<" in content or b">>>>>>> " in content):
        return False
    from skillmem.lint.rules.conflict_marker import extract
    from skillmem.markdown.source import Source

    return bool(extract(Source(content.decode(errors="replace"))))


def _reason_not_sent(root: Path, path: str) -> str:
    """Why a file, or its absence, is not sent; or an empty string."""
    if not is_synced(path):
        return _SILENT if is_hidden(path) else "its name is not safe"
    try:
        file = target(root, path)
    except SkillmemError:
        return "it is a symlink, or lies behind one"
    in_site = any(os.path.exists(f"{root}/{above}/{SITE_MARKER}") for above in folders_above(path))
    if in_site or in_dependencies(root, path):
        return _SILENT
    with suppress(FileNotFoundError, NotADirectoryError):
        status = file.lstat()
        if not stat.S_ISREG(status.st_mode) and (not file.is_dir() or (file / ".git").exists()):
            return "it is a repository of its own, or no regular file"
        if status.st_size > MAX_FILE_BYTES:
            return "it is over the limit of 50 MiB"
    return ""

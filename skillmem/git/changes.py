"""How a work tree differs from a commit, with untracked files counted as added."""

import os
from collections.abc import Iterable, Iterator
from contextlib import suppress
from stat import S_ISREG
from typing import NamedTuple

from skillmem.errors import SkillmemError, UsageError
from skillmem.git.folders import DEEPEN, is_shallow
from skillmem.git.objects import raw_differences, read_blobs, resolve
from skillmem.git.run import Git

_BATCH_BYTES = 32_000_000


class Changed(NamedTuple):
    """Paths are from the repository's root. They differ only for a rename."""

    old_path: str
    path: str
    old: str
    """The blob in the commit, or empty for a new file. The new content, if there is any, is on disk."""


def uncommitted(git: Git) -> list[Changed]:
    options = ("--porcelain=v2", "-z", "--untracked-files=all", "--ignore-submodules", "--renames")
    entries, found = iter(git.text("status", *options).split("\0")[:-1]), dict[str, Changed]()
    for entry in entries:
        if entry[0] == "?":
            found.setdefault(entry[2:], Changed(entry[2:], entry[2:], ""))
        elif entry[0] in "12u":
            *fields, path = entry.split(" ", {"1": 8, "2": 9, "u": 10}[entry[0]])
            old = fields[8 if entry[0] == "u" else 6]
            found[path] = Changed(next(entries) if entry[0] == "2" else path, path, old.strip("0") and old)
    return list(found.values())


def merge_base(git: Git, ref: str) -> str:
    base = not ref.startswith("-") and "\0" not in ref and git.output("merge-base", ref, "HEAD")
    if base:
        return base
    if is_shallow(git.folder):
        message = f"This clone is shallow, and lacks the commit at which HEAD left {ref!r}. {DEEPEN}"
        raise SkillmemError(message, code="shallow-clone")
    if ref.startswith("-") or "\0" in ref or not resolve(git, f"{ref}^{{commit}}"):
        raise UsageError(f"Git knows no commit {ref!r}. Check the name, or fetch it first.")
    raise UsageError(f"{ref!r} and HEAD have no commit in common.")


def changed_since(git: Git, commit: str, pending: Iterable[Changed]) -> list[Changed]:
    """What was committed since then, followed by the `pending`, uncommitted changes."""
    compare = ("-r", "-z", commit, "HEAD")
    similar = git.attempt("diff-tree", "-M", *compare)
    output = git.run("diff-tree", "-M100%", *compare) if similar.returncode else similar.stdout
    found = {
        each.path: Changed(each.old_path, each.path, each.old.id if each.old else "")
        for each in raw_differences(os.fsdecode(output))
    }
    for each in pending:
        found[each.path] = found.pop(each.old_path, each)._replace(path=each.path)
    return list(found.values())


def contents(git: Git, changes: list[Changed], limit: int) -> Iterator[tuple[Changed, bytes, bytes]]:
    """Each change with the old and the new content. One that is missing or over the limit is empty."""
    old = blob_contents(git, [(each.old, limit) for each in changes])
    for each, before in zip(changes, old, strict=True):
        after, file = b"", git.folder / each.path
        with suppress(OSError):
            found = file.lstat()
            after = file.read_bytes() if S_ISREG(found.st_mode) and found.st_size <= limit else b""
        yield each, before, after


def blob_sizes(git: Git, ids: Iterable[str]) -> dict[str, int]:
    """The size of each blob that this clone has."""
    asked = "".join(f"{each}\n" for each in dict.fromkeys(ids) if each)
    lines = git.text("cat-file", "--batch-check", "--buffer", stdin=asked.encode()) if asked else ""
    return {each[0]: int(each[2]) for each in map(str.split, lines.splitlines()) if each[1] == "blob"}


def blob_contents(
    git: Git, wanted: list[tuple[str, int]], sizes: dict[str, int] | None = None
) -> Iterator[bytes]:
    """The content for each id and size limit, read in batches that fit in memory."""
    sizes = blob_sizes(git, (blob for blob, _ in wanted)) if sizes is None else sizes
    batch, size = list[str](), 0
    for count, (blob, limit) in enumerate(wanted, 1):
        fits = sizes.get(blob, limit + 1) <= limit
        batch.append(blob if fits else "")
        size += sizes[blob] if fits else 0
        if size > _BATCH_BYTES or count == len(wanted):
            read = read_blobs(git, filter(None, batch))
            yield from (read.get(each, b"") for each in batch)
            batch, size = [], 0

"""Change git's index, branch and commits without touching a file of the work tree."""

import os
import re
from collections.abc import Collection, Mapping
from dataclasses import replace

from skillmem.git.objects import Blob, differences
from skillmem.git.run import Git


def set_index(git: Git, entries: Mapping[str, Blob | None], like: str) -> None:
    """Put these blobs into git's index, or with None take the path out. `like` is any id."""
    absent = Blob("0", "0" * len(like))
    if lines := "".join("{} {}\t{}\0".format(*(blob or absent), path) for path, blob in entries.items()):
        git.run("update-index", "-z", "--index-info", stdin=os.fsencode(lines))


def hide_from_git(git: Git, paths: Collection[str], *, may_restore: bool = False) -> None:
    """Have `git add` and `git commit -a` pass over these files, until their entries are next set.

    So do `git restore` and `git reset`, unless `may_restore`.
    """
    if paths:
        flag = "--assume-unchanged" if may_restore else "--skip-worktree"
        git.attempt("update-index", flag, "-z", "--stdin", stdin=os.fsencode("\0".join(paths)))


def stage(git: Git, files: Mapping[str, bool]) -> None:
    """Add files to git's index, and remove those that are gone."""
    for flags, is_gone in ((("--force-remove",), True), (("--add", "--remove", "--replace"), False)):
        if names := [path for path, gone in files.items() if gone == is_gone]:
            git.run("update-index", *flags, "-z", "--stdin", stdin=os.fsencode("\0".join(names)))


def move_head(git: Git, head: str | None, commit: str) -> str:
    git.run("update-ref", "-m", "skillmem sync", "HEAD", commit, head or "")
    return commit


def with_parents(git: Git, commit: str, old: list[str], parents: list[str]) -> str:
    """The same commit on other parents, with their files where it changed none.

    A signature would no longer hold.
    """
    header, _, message = git.run("cat-file", "commit", commit).partition(b"\n\n")
    tree, *rest = re.sub(rb"\n(parent|gpgsig\S*|mergetag) .*(\n .*)*", b"", header).split(b"\n")
    if len(old) == 1:
        from tempfile import TemporaryDirectory

        with TemporaryDirectory() as scratch:
            aside = replace(git, environment={**git.environment, "GIT_INDEX_FILE": f"{scratch}/index"})
            aside.run("read-tree", *parents[:1] or ["--empty"])
            set_index(aside, {one.path: one.new for one in differences(git, old[0], commit)}, commit)
            tree = b"tree " + aside.run("write-tree").strip()
    lines = (tree, *(b"parent " + name.encode() for name in parents), *rest, b"", message)
    return git.text("hash-object", "-w", "-t", "commit", "--stdin", stdin=b"\n".join(lines))

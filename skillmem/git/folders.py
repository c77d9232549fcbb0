"""Find a work tree's git folders by reading `.git`, since starting git would slow every hook."""

import os
from pathlib import Path

from skillmem.notebook.scan import repository_root


def git_folders(repository: Path) -> tuple[Path, Path]:
    """The work tree's own git folder, and the one that it shares with the repository's other work trees."""
    own = _named_in(repository / ".git") or repository / ".git"
    return own, _named_in(own / "commondir") or own


def same_folder_elsewhere(folder: Path) -> list[Path]:
    """For a folder in a linked worktree, its place in each other work tree, the main one first."""
    repository = repository_root(folder)
    if repository is None:
        return []
    own, shared = git_folders(repository)
    # Without the link back, an unpacked archive could claim any project's notebook.
    if own == shared or own.parent.parent != shared or _named_in(own / "gitdir") != repository / ".git":
        return []
    linked = (_named_in(each / "gitdir") for each in sorted(own.parent.iterdir()) if each != own)
    trees = (each.parent for each in (shared, *linked) if each and each.name == ".git")
    return [tree / folder.relative_to(repository) for tree in trees]


def _named_in(file: Path) -> Path | None:
    if not os.path.isfile(file):
        return None
    try:
        written = os.fsdecode(file.read_bytes()).removeprefix("gitdir: ").rstrip("\r\n")
        return (file.parent / written).resolve()
    except (OSError, ValueError):
        return None

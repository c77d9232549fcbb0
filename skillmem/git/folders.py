"""Read what `.git` says without starting git, which would slow every hook."""

import os
import re
from contextlib import suppress
from pathlib import Path

DEEPEN = "Run `git fetch --unshallow`, or set `fetch-depth: 0` for actions/checkout."
_ORIGIN = r"""(?im)^\s*\[remote "origin"\][^[]*?^\s*url\s*=\s*"?([^"\r\n]+)"""
_ADDRESS = r"(?:\w+://)?(?:[^/]*@)?([^/:\\]{2,})(?::\d+/|[:/])/*(.+)"


def repository_root(folder: Path) -> Path | None:
    """The git work tree that holds a folder."""
    return next((above for above in (folder, *folder.parents) if os.path.exists(above / ".git")), None)


def is_in_work_tree(real: Path, top: Path) -> bool:
    """Whether a resolved path is among a project's own files: below its root, and not in `.git`."""
    return real.is_relative_to(top) and ".git" not in real.relative_to(top).parts


def git_folders(repository: Path) -> tuple[Path, Path]:
    """The work tree's own git folder, and the one that it shares with the repository's other work trees."""
    own = _named_in(repository / ".git") or repository / ".git"
    return own, common_git_folder(own)


def is_shallow(repository: Path) -> bool:
    return os.path.exists(git_folders(repository)[1] / "shallow")


def common_git_folder(git: Path) -> Path:
    """The folder that holds the settings and objects, given a git folder or a `.git` file."""
    own = _named_in(git) or git
    return _named_in(own / "commondir") or own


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


def head_stamp(own: Path, shared: Path) -> str:
    """Text that changes when HEAD's commit does, wherever git keeps the branch."""
    head = _read(own / "HEAD").strip()
    parts: list[object] = [own, head, _read(shared / head.removeprefix("ref: "))]
    for table in (shared / "packed-refs", shared / "reftable/tables.list", own / "reftable/tables.list"):
        with suppress(OSError):
            parts.append(table.stat().st_mtime_ns)
    return repr(parts)


def first_clone(folder: Path) -> tuple[Path, str]:
    """The work tree that a folder's worktree or local clone comes from, and its `origin` if it has one."""
    place, origin = repository_root(folder) or folder, ""
    for _ in range(4):  # A clone of a local clone leads on to the first one.
        git = Path(os.path.realpath(git_folders(place)[1]))
        place = git.parent if git.name == ".git" else place
        found = re.search(_ORIGIN, _read(git / "config"))
        origin = _without_suffix(found[1].strip()) if found else ""
        local = place / origin.removeprefix("file://")
        if not origin or not os.path.exists(local / ".git"):
            break
        place, origin = local.resolve(), ""
    return place, origin


def plain_url(url: str) -> str:
    """The form in which a repository's HTTPS and SSH addresses are equal."""
    url = _without_suffix(url).removeprefix("file://")
    address = re.fullmatch(_ADDRESS, url)
    return f"{address[1]}/{address[2]}".lower() if address else url


def _without_suffix(url: str) -> str:
    return url.rstrip("/").removesuffix(".git").rstrip("/")


def _named_in(file: Path) -> Path | None:
    written = _read(file).removeprefix("gitdir: ").rstrip("\r\n")
    return Path(os.path.realpath(file.parent / written)) if written and "\0" not in written else None


def _read(file: Path) -> str:
    with suppress(OSError, ValueError):
        return os.fsdecode(file.read_bytes()) if os.path.isfile(file) else ""
    return ""

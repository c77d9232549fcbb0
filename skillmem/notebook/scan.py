"""List a folder, and tell which of its files have changed, without reading any."""

import os
import time
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Literal

from skillmem.errors import NotFoundError, SkillmemError
from skillmem.notebook.paths import find_index, is_markdown

MAX_FILES = 100_000
MAX_DEPTH = 64
SITE_MARKER = ".skillmem-site"
"""A folder that holds this file is a built site, and never part of a notebook."""
_DEPENDENCY_FOLDERS = {"node_modules", "bower_components", "jspm_packages", "site-packages", "__pycache__"}
_DEPENDENCY_MARKERS = ("pyvenv.cfg", "conda-meta", "CACHEDIR.TAG")
_MARKERS_BY_FOLDER = {"vendor": ("modules.txt", "autoload.php", "bundle"), "Pods": ("Manifest.lock",)}
"""Notes may have a folder of such a name too, so the package manager's own file must be there."""

Kind = Literal[
    "note", "file", "folder", "dependencies", "symlink", "special", "unreadable-folder", "too-deep"
]


def scan(root: Path) -> dict[str, Kind]:
    """Everything below the root that is not hidden, sorted by path. Symlinks are not followed."""
    found: dict[str, Kind] = {}
    for path, kind, files in walk(root):
        found[path] = kind
        for file in files:
            found[file] = "note" if is_markdown(file) else "file"
    return {path: found[path] for path in sorted(found) if path}


Listing = list[tuple[str, Kind, list[str]]]
"""Paths with their kinds. Files are given with their folder, and not by themselves."""


def walk(root: Path, known: dict[str, tuple[str, Listing]] | None = None) -> Listing:
    """The root and what a scan lists, in no order.

    A folder whose stamp is as in `known` is not listed again, and `known` is kept up to date. That can miss
    a change on FAT, where a folder's times stay as they are.
    """
    require_folder(root)
    found: Listing = []
    pending, folders, others = [""], 0, 0
    while pending:
        folder = pending.pop()
        if known is None:
            listing = _list(root, folder)
        else:
            stamp = stamps_of(root, [folder]).get(folder, UNSETTLED)
            if stamp == UNSETTLED or folder not in known or known[folder][0] != stamp:
                known[folder] = stamp, _list(root, folder)
            listing = known[folder][1]
        for path, kind, files in listing:
            if kind == "folder" and path != folder:
                pending.append(path)
                folders += 1
            else:
                found.append((path, kind, files))
                others += len(files) if path == folder else 1
        if max(others, folders) > MAX_FILES:
            raise SkillmemError(
                f"{root} holds more than {MAX_FILES:,} files, the limit for a notebook. "
                "Name the folder that holds just the notes.",
                code="too-many-files",
            )
    return found


def _list(root: Path, folder: str) -> Listing:
    """A folder, and what lies directly in it."""
    try:
        with os.scandir(f"{root}/{folder}") as listing:
            entries = {entry.name: entry for entry in listing}
    except OSError as error:
        if not folder:
            raise SkillmemError(f"Cannot read {root}: {error.strerror}.", code="unreadable") from error
        return [(folder, "unreadable-folder", [])]
    if folder and SITE_MARKER in entries:
        return []
    if folder and holds_dependencies(folder.rpartition("/")[2], entries.__contains__):
        return [(folder, "dependencies", [])]
    prefix, files = folder and folder + "/", list[str]()
    found: Listing = [(folder, "folder", files)]
    for name, entry in entries.items():
        if name[0] == ".":
            continue
        if entry.is_file(follow_symlinks=False):
            files.append(prefix + name)
        elif entry.is_dir(follow_symlinks=False):
            found.append((prefix + name, "too-deep" if prefix.count("/") >= MAX_DEPTH else "folder", []))
        else:
            found.append((prefix + name, "symlink" if entry.is_symlink() else "special", []))
    files.sort()
    return found


def holds_dependencies(name: str, has: Callable[[str], bool]) -> bool:
    """Whether a package manager or a build tool fills the folder. Its files are no part of a notebook."""
    markers = (*_DEPENDENCY_MARKERS, *_MARKERS_BY_FOLDER.get(name, ()))
    return name in _DEPENDENCY_FOLDERS or any(map(has, markers))


def in_dependencies(root: Path, path: str) -> bool:
    """Whether a path is below such a folder, or would be if it existed."""
    folder = os.path.dirname(path)
    return bool(folder) and (
        holds_dependencies(os.path.basename(folder), lambda name: os.path.exists(root / folder / name))
        or in_dependencies(root, folder)
    )


def refuse_dependencies(root: Path, path: str) -> None:
    """A note that is written there would never be found."""
    if in_dependencies(root, path):
        raise SkillmemError(f"Cannot create {path}: it is in a folder of dependencies.", code="bad-path")


def require_folder(root: Path) -> None:
    if root.is_file():
        raise NotFoundError(f"{root} is a file. A notebook is a folder: try {root.parent}.")
    if not root.is_dir():
        raise NotFoundError(f"There is no notebook at {root}. Check the path, or run `skillmem init`.")


def root_index(root: Path) -> str | None:
    """The notebook's index, found without a full scan."""
    with os.scandir(root) as listing:
        return find_index(entry.name for entry in listing if entry.is_file(follow_symlinks=False))


UNSETTLED = "unsettled"
"""The stamp of a file so new that a further change might leave its size and times as they are."""

_TICK_NANOSECONDS = 2_000_000_000  # The coarsest clock of a common file system, FAT.


def stamps_of(root: Path, paths: Iterable[str]) -> dict[str, str]:
    """The size and times of each path that still exists, as one string. Call it before reading the files."""
    now, stamps, prefix = time.time_ns(), {}, f"{root}/"
    for path in paths:
        try:
            found = os.stat(prefix + path)
        except OSError:
            continue
        # The change time also shows an edit whose modification time was put back, but not on Windows.
        changed, modified = found.st_ctime_ns, found.st_mtime_ns
        recent = abs(now - changed) < _TICK_NANOSECONDS or abs(now - modified) < _TICK_NANOSECONDS
        stamps[path] = UNSETTLED if recent else f"{found.st_size} {modified} {changed}"
    return stamps


def change_times(root: Path, paths: list[str]) -> list[int]:
    """A cheaper stamp, for a pass over every note. It is 0 for one that is gone or unsettled."""
    now, tick, times, prefix = time.time_ns(), _TICK_NANOSECONDS, [], f"{root}/"
    earliest, latest, on_windows = now - tick, now + tick, os.name == "nt"
    for path in paths:
        try:
            changed = os.stat(prefix + path).st_mtime_ns if on_windows else os.stat(prefix + path).st_ctime_ns
        except OSError:
            changed = 0
        times.append(0 if earliest < changed < latest else changed)
    return times

"""Which project collected notes belong to. The prompt hook asks, so no answer here runs git."""

import os
import re
from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple
from zlib import crc32

from skillmem.git.folders import first_clone, plain_url, repository_root
from skillmem.notebook.paths import fold

TOOL_FOLDERS = ("claude-code", "workbuddy", "codex-memory", "gemini-memory")
EVERYWHERE = "_global"
"""In place of a project's name, for what a tool remembers in every project."""
LISTING = "INDEX.md"
LEDGER = "collected.json"
_MARK = rb"<!-- skillmem:project v=1 ([0-9a-f ]+) -->"


class Project(NamedTuple):
    name: str
    keys: tuple[str, ...]
    """Hashes of its remote, if any, and of its place. They tell namesakes apart and reveal neither."""

    @property
    def mark(self) -> str:
        """The line by which a folder's listing claims it for this project."""
        return f"<!-- skillmem:project v=1 {' '.join(self.keys)} -->"

    def folder(self, tool_folder: str, listing_of: Callable[[str], str]) -> str:
        """The folder of its name, unless a namesake has claimed that."""
        plain = f"{tool_folder}/{self.name}"
        # Where two machines have claimed it at once, the first claim holds.
        first = owner_keys(listing_of(plain).encode())
        return plain if not first or self.is_same(first) else f"{plain}-{self.keys[0]}"

    def is_same(self, keys: Sequence[str]) -> bool:
        """Remotes decide if both have one, and otherwise places."""
        at = 0 if len(keys) == len(self.keys) else -1
        return bool(keys) and keys[at] == self.keys[at]


def owner_keys(listing: bytes) -> tuple[str, ...]:
    """The keys of the project that a folder's listing first claims it for, if any."""
    return tuple(found[1].decode().split()) if (found := re.search(_MARK, listing)) else ()


def project_root(folder: Path) -> Path | None:
    """A repository of dotfiles in the home folder does not make one project of all below it."""
    top = repository_root(folder.resolve())
    return None if top == Path.home().resolve() else top


def project_at(folder: Path) -> Project:
    """The project that holds a folder. Clones and worktrees of one repository are one project."""
    folder, home = folder.resolve(), Path.home().resolve()
    place, origin = first_clone(folder) if folder == home or project_root(folder) else (folder, "")
    names = [(place.relative_to(home) if place.is_relative_to(home) else place).as_posix()]
    names[:0] = [plain_url(origin)] if origin else []
    return named_project(re.split(r"[/:\\]", origin)[-1] or ("home" if place == home else place.name), *names)


def named_project(name: str, *identities: str) -> Project:
    safe = re.sub(r"[^\w .+@-]+", "-", name)[:60].strip(" ._-") or "project"
    return Project(safe, tuple(f"{crc32(os.fsencode(identity)):08x}" for identity in identities))


def visible_from(root: Path, cwd: Path) -> Callable[[str], bool]:
    """A test for paths of the notebook at `root`: false for the collected notes of other projects."""

    @cache
    def own(tool_folder: str) -> set[str]:
        # Outside a repository any folder above may be the one where the tool was started.
        places = [cwd] if project_root(cwd) else [cwd, *cwd.parents]
        return {
            fold(project_at(place).folder(tool_folder, lambda folder: _read(root / folder / LISTING)))
            for place in places
        }

    def visible(path: str) -> bool:
        parts = path.split("/", 2)
        if len(parts) < 3 or parts[0] not in TOOL_FOLDERS or parts[1] == EVERYWHERE:
            return True
        return fold(f"{parts[0]}/{parts[1]}") in own(parts[0])

    return visible


def _read(file: Path) -> str:
    try:
        return file.read_text(encoding="utf-8", errors="replace") if file.is_file() else ""
    except OSError:
        return ""

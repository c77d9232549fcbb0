"""The names and commands that a work tree's code once defined and no longer has. Cached by commit."""

import os
import sys
from collections.abc import Container, Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple
from zlib import crc32

from skillmem.cache import CacheFile, notebook_cache
from skillmem.errors import SkillmemError
from skillmem.git.history import local_git, read_for_head
from skillmem.git.removed import RemovedPaths

if TYPE_CHECKING:
    from skillmem.git.name_history import Fields
    from skillmem.git.run import Git

FORMAT = 3


class Removal(NamedTuple):
    commit: str
    day: str
    time: int
    """These three are empty for a change that is not committed."""
    path: str
    now: str
    """The name that the defining line got instead, if any."""


def _records_file(repository: Path, notes: Sequence[str]) -> CacheFile:
    return CacheFile(notebook_cache(repository) / f"{_name(notes)}.counts", (FORMAT, list(notes)))


def _name(notes: Sequence[str]) -> str:
    return f"names-{crc32(os.fsencode(' '.join(notes))):x}"


def read_removed_names(
    repository: Path, notes: Sequence[str], *, hurried: bool = False
) -> dict[str, "Fields"]:
    """As of HEAD. See `read_for_head`."""

    def update(_: Any, git: "Git") -> dict[str, "Fields"]:
        from skillmem.git.name_history import gone_names

        return gone_names(git, _records_file(repository, notes), notes, hurried)

    background = ("skillmem.git.removed_names", str(repository), *notes) if hurried else ()
    return read_for_head(repository, _name(notes), FORMAT, update, background) or {}


class RemovedNames:
    """Knows of none where `paths` knows of none, and sets its `error` when git fails."""

    def __init__(self, paths: RemovedPaths, notes: Sequence[str]) -> None:
        """`notes` are the files and folders that may cite names, from the repository's root."""
        self._paths, self._notes = paths, notes
        self.existed: Container[str] = ()
        """To look back at an earlier commit: the names in those of its files that have changed since."""

    def is_suspect(self, name: str) -> bool:
        """A hurried reader starts git only after a yes, and so misses what is not committed."""
        return name in self._committed or (not self._paths.hurried and name in self._uncommitted[0])

    def look_up(self, name: str) -> Removal | None:
        if not self.is_suspect(name) or name in self.existed or name in self._uncommitted[1]:
            return None
        return Removal(*self._uncommitted[0].get(name) or self._committed[name])

    @cached_property
    def today(self) -> set[str]:
        """Every name that the code has. This is slow to load."""
        if not self._paths.repository or not self._paths.history.commit:
            return set()
        gone, held = self._committed.keys() | self._uncommitted[0].keys(), self._uncommitted[1]
        stored = _records_file(self._paths.repository, self._notes).load()
        return (set(stored[1] if stored else ()) - gone) | held

    @cached_property
    def _committed(self) -> dict[str, "Fields"]:
        paths = self._paths
        try:
            if paths.repository and paths.history.commit:
                return read_removed_names(paths.repository, self._notes, hurried=paths.hurried)
        except (SkillmemError, OSError) as error:
            paths.error = error
        return {}

    @cached_property
    def _uncommitted(self) -> tuple[dict[str, "Fields"], set[str]]:
        paths = self._paths
        pending = paths.uncommitted if paths.history.commit else []
        changes = [each for each in pending if not each.path.endswith(".md")]
        if not changes or not paths.repository:
            return {}, set()
        from skillmem.git.changes import contents
        from skillmem.git.code_names import MAX_SOURCE_BYTES, size_limit
        from skillmem.git.name_history import uncommitted_names

        read = contents(
            local_git(paths.repository), [c for c in changes if size_limit(c.path)], MAX_SOURCE_BYTES
        )
        try:
            texts = ((each.old_path, each.path, old, new) for each, old, new in read)
            return uncommitted_names(_records_file(paths.repository, self._notes), texts)
        except SkillmemError as error:
            paths.error = error
            return {}, set()


if __name__ == "__main__":
    read_removed_names(Path(sys.argv[1]), sys.argv[2:])

"""What became of the paths that a work tree no longer has. Paths are from the repository's root."""

import os
import posixpath
from bisect import bisect_left
from contextlib import suppress
from functools import cache, cached_property
from pathlib import Path
from typing import NamedTuple

from skillmem.errors import SkillmemError
from skillmem.git.folders import git_folders
from skillmem.git.history import NO_HISTORY, History, read_history, staged_renames

_UNCOMMITTED = "9999-12-31"


class Gone(NamedTuple):
    now: str | None
    """The new name, or None if it was deleted."""
    added: str
    removed: str
    """The first and last day on which the project had it, as ISO dates."""

    @property
    def fate(self) -> str:
        if self.now:
            return f"renamed to `{self.now}`"
        return "deleted or moved" if self.removed == _UNCOMMITTED else "deleted"


class RemovedPaths:
    """Knows of none outside a git repository, in a shallow clone, or when git fails, which sets `error`."""

    def __init__(self, repository: Path | None, *, hurried: bool = False) -> None:
        self._repository, self._hurried = repository, hurried
        self.error: Exception | None = None
        self.on_disk = cache(lambda path: os.path.lexists(f"{repository}/{path}"))

    def ends_a_path(self, cited: str, *, today: bool) -> bool:
        """Whether a removed path, or one of today's with a removed one's name, ends in these parts."""
        lines = self.history.names.get(posixpath.basename(cited := cited.rstrip("/")))
        return lines is not None and f"/{cited}\n" in lines[today]

    def look_up(self, path: str, *, is_folder: bool) -> Gone | None:
        history = self.history
        is_file = (path in history.removed or path in history.files) and not is_folder
        if not (is_file or path in history.folders) or self.on_disk(path):
            return None
        if self._is_sparse and (path in history.files or not is_file):
            return None
        folder = f"{path}/"
        members = [path] if is_file else self._removed_below(path)
        removals = [removal for member in members if (removal := self._removal(member))]
        # A folder that git kept with a placeholder is filled at run time.
        if len(removals) < len(members) or f"{folder}.gitkeep" in members:
            return None
        # A folder went where most of its files went.
        moves = ((self.successor(member), member[len(path) :]) for member in members)
        places = sorted(new.removesuffix(below) if new.endswith(below) else "" for new, below in moves)
        place = places[len(places) // 2]
        now = place if place and places.count(place) * 2 > len(places) else None
        return Gone(now, min(each[0] for each in removals), max(each[1] for each in removals))

    def _removed_below(self, folder: str) -> list[str]:
        paths = self._sorted_removed
        return paths[bisect_left(paths, f"{folder}/") : bisect_left(paths, f"{folder}0")]  # `0` follows `/`.

    @cached_property
    def _sorted_removed(self) -> list[str]:
        return sorted(self.history.removed)

    def _removal(self, path: str) -> tuple[str, str, str] | None:
        """As in `History.removed`, for a path that is missing on disk."""
        if path in self.history.files:
            return self.history.files[path], _UNCOMMITTED, self._staged.get(path, "")
        return None if path in self.history.ignored else self.history.removed.get(path)

    def successor(self, path: str) -> str:
        """The file that a missing one has become, through any number of renames."""
        seen = set()
        while path and not self.on_disk(path):
            seen.add(path)
            removal = self._removal(path)
            path = removal[2] if removal and removal[2] not in seen else ""
        return path

    @cached_property
    def history(self) -> History:
        try:
            return read_history(self._repository, hurried=self._hurried) if self._repository else NO_HISTORY
        except (SkillmemError, OSError) as error:
            self.error = error
            return NO_HISTORY

    @cached_property
    def _is_sparse(self) -> bool:
        return (
            self._repository is not None
            and (git_folders(self._repository)[0] / "info/sparse-checkout").exists()
        )

    @cached_property
    def _staged(self) -> dict[str, str]:
        with suppress(SkillmemError):
            return {} if self._hurried or not self._repository else staged_renames(self._repository)
        return {}

"""What became of the paths that a work tree no longer has. Paths are from the repository's root."""

import os
import posixpath
from bisect import bisect_left
from collections.abc import Mapping
from functools import cache, cached_property
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from skillmem.errors import SkillmemError
from skillmem.git.folders import git_folders
from skillmem.git.history import NO_HISTORY, History, local_git, read_history

if TYPE_CHECKING:
    from threading import Thread

    from skillmem.git.changes import Changed

UNCOMMITTED = "9999-12-31"


class Gone(NamedTuple):
    now: str | None
    """The new name, or None if it was deleted."""
    added: str
    removed: str
    """The first and last day on which the project had it, as ISO dates."""
    file: str = ""
    """For a symbol or a command, the file that defined it. The first day of those is not known."""
    is_certain: bool = False
    """Whether git leaves no doubt about the new name."""

    @property
    def fate(self) -> str:
        if self.file:
            return f"renamed to `{self.now}` in `{self.file}`" if self.now else f"removed from `{self.file}`"
        if self.now:
            return f"renamed to `{self.now}`"
        return "deleted or moved" if self.removed == UNCOMMITTED else "deleted"


class RemovedPaths:
    """Knows of none outside a git repository, in a shallow clone, or when git fails, which sets `error`."""

    def __init__(self, repository: Path | None, *, hurried: bool = False) -> None:
        self.repository, self.hurried = repository, hurried
        self.error: Exception | None = None
        self.existed: Mapping[str, bool] = {}
        """To look back at an earlier commit: whether it had each path that has come or gone since."""
        self.ending_in, self.first_day = cache(self._ending_in), cache(self._first_day)
        self._reader: Thread | None = None
        self._failure: Exception | None = None
        self._changes: list[Changed] = []
        self._on_disk = cache(lambda path: os.path.lexists(f"{repository}/{path}"))

    def on_disk(self, path: str) -> bool:
        return self.existed[path] if path in self.existed else self._on_disk(path)

    def _ending_in(self, cited: str) -> tuple[list[str], list[str]]:
        """The removed paths that end in these parts, and HEAD's."""
        cited = cited.rstrip("/")
        if not (lines := self.history.names.get(cited.rpartition("/")[2])):
            return [], []
        return _lines_ending(lines[0], f"/{cited}\n"), _lines_ending(lines[1], f"/{cited}\n")

    def is_added(self, cited: str) -> bool:
        """Whether a file or folder that is not committed yet ends in these parts."""
        return not self.hurried and f"/{cited.rstrip('/')}/" in self._added

    @cached_property
    def _added(self) -> str:
        new = (each.path for each in self.uncommitted if not each.old or each.path != each.old_path)
        return "".join(f"/{path}/\n" for path in new if self.on_disk(path))

    def _first_day(self, path: str) -> str:
        """When a file was first committed, under any name. Empty if it never was."""
        history = self.history
        days = (
            history.files.get(each) or history.removed.get(each, [""])[0] for each in self.earlier_names(path)
        )
        return min(filter(None, days), default="")

    def earlier_names(self, path: str) -> list[str]:
        """A file's path, then those that it had before."""
        names = [path]
        for name in names:
            names += (old for old in self._renamed_from.get(name, ()) if old not in names)
        return names

    @cached_property
    def _renamed_from(self) -> dict[str, list[str]]:
        found: dict[str, list[str]] = {}
        for old, new in (
            *self._staged.items(),
            *((old, new) for old, (*_, new) in self.history.removed.items()),
        ):
            found.setdefault(new, []).append(old)
        return found

    def look_up(self, path: str, *, is_folder: bool) -> Gone | None:
        history = self.history
        is_file = (path in history.removed or path in history.files) and not is_folder
        if not (is_file or path in history.folders or path in self.ending_in(path)[1]) or self.on_disk(path):
            return None
        if self._is_sparse and (path in history.files or not is_file):
            return None
        folder = f"{path}/"
        members = [path] if is_file else self._removed_below(path)
        removals = [removal for member in members if (removal := self._removal(member))]
        # A folder that git kept with a placeholder is filled at run time.
        if not members or len(removals) < len(members) or f"{folder}.gitkeep" in members:
            return None
        # A folder went where most of its files went.
        moves = ((self.successor(member), member[len(path) :]) for member in members)
        places = sorted(new.removesuffix(below) if new.endswith(below) else "" for new, below in moves)
        place = places[len(places) // 2]
        now = place if place and places.count(place) * 2 > len(places) else None
        added, removed = min(each[0] for each in removals), max(each[1] for each in removals)
        if is_file and not now:  # Only its name says that it is the same file.
            return Gone(self._with_its_folder(path, removed), added, removed)
        is_certain = bool(now) and set(places) <= {now, ""}  # Or else the folder was split.
        is_certain = is_certain and sum(map(self._is_surely_moved, members)) * 2 > len(members)
        if now and is_certain and is_file:
            is_certain = not self._has_rival(path, now)
        elif now and is_certain:
            # Files that left one by one, as from an inbox, are no move of the folder.
            days = {day for _, day, new in removals if new}
            is_certain = len(days) == 1 and not self._had_files(now, min(days))
        return Gone(now, added, removed, is_certain=is_certain)

    def _had_files(self, folder: str, before: str) -> bool:
        """Files that move into a folder that was there do not make it the old one."""
        return any(self.history.files[path] < before for path in _below(self._sorted_files, folder))

    def _has_rival(self, old: str, new: str) -> bool:
        """Git pairs files by their content alone, so among copies it may pick one in the wrong folder."""
        parts, files = set(old.lower().split("/")), self.history.files
        namesakes = self.ending_in(posixpath.basename(new))[1]
        shared = {
            path: len(parts.intersection(path.lower().split("/")))
            for path in (new, *namesakes)
            if path == new or files.get(path, "") >= self.history.removed.get(old, ("", UNCOMMITTED))[1]
        }
        return max(shared.values()) > shared[new]

    def _with_its_folder(self, path: str, day: str) -> str | None:
        """Git takes a file that was rewritten as its folder moved for a deleted and an added one."""
        folder = self.look_up(posixpath.dirname(path), is_folder=True)
        new = f"{folder.now}/{posixpath.basename(path)}" if folder and folder.now else ""
        return new if self.history.files.get(new) == day and self.on_disk(new) else None

    def _removed_below(self, folder: str) -> list[str]:
        # Those of HEAD count when the folder's removal is not committed yet.
        return _below(self._sorted_removed, folder) + _below(self._sorted_files, folder)

    @cached_property
    def _sorted_removed(self) -> list[str]:
        return sorted(self.history.removed)

    @cached_property
    def _sorted_files(self) -> list[str]:
        return sorted(self.history.files)

    def _removal(self, path: str) -> tuple[str, str, str] | None:
        """As in `History.removed`, for a path that is missing on disk."""
        if path in self.history.files:
            return self.history.files[path], UNCOMMITTED, self._staged.get(path, "")
        is_local = path in self.history.ignored or ".local." in path
        return None if is_local else self.history.removed.get(path)

    def successor(self, path: str) -> str:
        """The file that a missing one has become, through any number of renames."""
        return self._later_names(path)[-1]

    def _later_names(self, path: str) -> list[str]:
        """A file's path, then each that it had afterwards. The last is empty if it was deleted."""
        names = [path]
        while names[-1] and not self.on_disk(names[-1]):
            removal = self._removal(names[-1])
            names.append(removal[2] if removal and removal[2] not in names else "")
        return names

    def _is_surely_moved(self, path: str) -> bool:
        *former, now = self._later_names(path)
        return bool(now) and not any(old in self.history.doubtful or old in self._doubtful for old in former)

    @cached_property
    def _doubtful(self) -> set[str]:
        """As in `History`, for the renames that are not committed yet."""
        if not (self._staged and self.repository):
            return set()
        from skillmem.git.changes import contents
        from skillmem.git.moves import MAX_COMPARED, is_same_file

        renames = [each for each in self.uncommitted if each.old_path != each.path]
        try:
            texts = contents(local_git(self.repository), renames, MAX_COMPARED)
            return {one.old_path for one, *both in texts if not is_same_file(one.old_path, one.path, *both)}
        except (SkillmemError, OSError) as error:
            self.error = error
            return set(self._staged)

    @cached_property
    def history(self) -> History:
        try:
            return read_history(self.repository, hurried=self.hurried) if self.repository else NO_HISTORY
        except (SkillmemError, OSError) as error:
            self.error = error
            return NO_HISTORY

    @cached_property
    def _is_sparse(self) -> bool:
        return (
            self.repository is not None
            and (git_folders(self.repository)[0] / "info/sparse-checkout").exists()
        )

    def read_ahead(self) -> None:
        """Start on `uncommitted`, for which git looks at every file."""
        from threading import Thread

        from skillmem.git.changes import uncommitted

        def read(repository: Path) -> None:
            try:
                self._changes = uncommitted(local_git(repository, hurried=self.hurried))
            except (SkillmemError, OSError) as error:
                self._failure = error

        if self.repository and not self._reader:
            self._reader = Thread(target=read, args=[self.repository], daemon=True)
            self._reader.start()

    @property
    def uncommitted(self) -> "list[Changed]":
        self.read_ahead()
        if self._reader:
            self._reader.join()
        self.error = self.error or self._failure
        return self._changes

    @cached_property
    def _staged(self) -> dict[str, str]:
        changes = () if self.hurried else self.uncommitted
        return {each.old_path: each.path for each in changes if each.old_path != each.path}


def _below(sorted_paths: list[str], folder: str) -> list[str]:
    first, end = (bisect_left(sorted_paths, folder + after) for after in "/0")  # `0` follows `/`.
    return sorted_paths[first:end]


def _lines_ending(lines: str, end: str) -> list[str]:
    """The paths among `History.names` that have this end, without their first `/`."""
    *starts, _ = lines.split(end)
    return [(start.rpartition("\n")[2] + end)[1:-1] for start in starts]

"""Plan the changes that bring the remote's files into the notebook, across renames on either side."""

import os
from collections.abc import Callable, Iterator, Mapping
from functools import cache
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from skillmem.config.locate import Location
from skillmem.errors import SkillmemError
from skillmem.lessons.files import is_lesson_file, record_of
from skillmem.notebook.paths import fold, is_markdown, relative_to
from skillmem.store.atomic import read_regular
from skillmem.store.paths import target
from skillmem.store.plan import Change, Plan
from skillmem.sync.commit import is_synced
from skillmem.sync.conflicts import Held, write_problem
from skillmem.sync.divergence import Divergence
from skillmem.sync.objects import Blob, Difference, read_blobs
from skillmem.text.merge import Side


class Pair(NamedTuple):
    path: str
    """Where the file belongs afterwards."""
    source: str
    """Where the notebook has it now."""
    base: str | None
    theirs: Blob | None
    change: Difference | None = None
    """The remote's change, whose paths differ from `path` after a move."""

    @property
    def places(self) -> tuple[str, str, str]:
        """The paths that the links of base, mine and theirs are relative to."""
        old, new = (self.change.old_path, self.change.path) if self.change else (self.path, self.path)
        return old, self.source, new

    @property
    def their_id(self) -> str | None:
        """To the notebook, a symlink or a submodule is no file at all."""
        return self.theirs.id if self.theirs and self.theirs.is_file else None


class Files:
    """The notebook's files, each read once so that a plan expects the very bytes that it merged."""

    def __init__(self, root: Path) -> None:
        self.root = root
        self.read = cache(self._read)
        self._names = cache(lambda folder: set(os.listdir(folder)))

    def _read(self, path: str) -> bytes | None:
        try:
            file = target(self.root, path)
        except SkillmemError:
            return None
        # Where the disk ignores letter case, a file of another spelling is not this one.
        return read_regular(file) if os.path.isfile(file) and file.name in self._names(file.parent) else None


def pair_up(sides: Divergence, held: Mapping[str, Held], files: Files) -> list[Pair]:
    """The files to merge: those that the remote changed, and those that an earlier sync had to leave."""
    taken = {difference.path for difference in sides.theirs}
    moved = {one.old_path: one.path for one in sides.mine if one.path not in taken and is_synced(one.path)}
    pairs = {}
    for pair in (pair for difference in sides.theirs for pair in _pairs(difference, moved, files)):
        if is_synced(pair.path):
            pairs[pair.path] = pair._replace(base=held[pair.source].base) if pair.source in held else pair
    covered = {*pairs, *(pair.source for pair in pairs.values())}
    waiting = [Pair(path, path, one.base, one.theirs) for path, one in held.items() if path not in covered]
    return [*pairs.values(), *waiting]


def _pairs(difference: Difference, moved: Mapping[str, str], files: Files) -> Iterator[Pair]:
    old_path, path, old, new = difference
    base = old.id if old and old.is_file else None
    source = moved.get(old_path, old_path) if base else old_path
    if old_path == path:
        yield Pair(source, source, base, new, difference)
    elif source != old_path:  # Moved to two places, so it stays in both.
        yield Pair(path, path, None, new)
    elif files.read(source) is None and files.read(path) is not None:  # Moved here as well.
        yield Pair(path, path, base, new, difference)
    elif is_synced(source) and is_synced(path) and not write_problem(files.root, path, b"", is_new=True):
        yield Pair(path, source, base, new, difference)
    else:
        yield from (Pair(source, source, base, None), Pair(path, path, None, new))


Content = bytes | None
Preference = Callable[[str], Side | None]
"""The side that wins where the file at a path conflicts."""


class Incoming:
    """The remote's changes merged with the notebook as it is now, edits of the last moment included."""

    def __init__(self, location: Location, sides: Divergence, held: Mapping[str, Held], prefer: Preference):
        self._patterns, self._sides, self._prefer = location.settings.lessons.files, sides, prefer
        self._files = Files(location.root)
        self.pairs = pair_up(sides, held, self._files)
        wanted = (name for pair in self.pairs for name in (pair.base, pair.their_id) if name)
        self._blobs = read_blobs(sides.git, wanted)
        self._follow: Callable[[Content, str, str], Content] = lambda content, *_: content
        if sides.moves:
            from skillmem.sync.merge import Moves

            self._follow = Moves(location.root, sides.moves).follow
        self.held: dict[str, Held] = {}
        self._arriving: set[str] = set()
        self.plan = _plan(
            [*(change for pair in self.pairs for change in self._bring(pair)), *self._relinked()]
        )

    def _bring(self, pair: Pair) -> list[Change]:
        mine, merged = self._files.read(pair.source), self._merge(pair)
        moved = pair.source != pair.path and mine is not None
        is_new = moved or mine is None
        reason = write_problem(self._files.root, pair.path, merged, is_new=is_new) if merged != mine else ""
        if is_new and merged is not None:
            if fold(pair.path) in self._arriving and not moved:
                reason = "another file has its name in another letter case"
            self._arriving.add(fold(pair.path))
        if reason:
            self.held[pair.path] = Held(None if moved else pair.base, pair.theirs, reason)
            return []
        if moved:
            return [Change(pair.path, None, merged, pair.source), Change(pair.source, mine, None)]
        return [Change(pair.path, mine, merged)]

    def _merge(self, pair: Pair) -> Content:
        """What the notebook should hold. In a conflict that is its own version."""
        versions = self._versions(pair)
        base, mine, theirs = map(self._follow, versions, pair.places, [pair.path] * 3)
        own = versions[1]
        if mine in (base, theirs):
            return theirs
        if theirs == base:
            return mine
        if own is not None and pair.theirs and self._sides.remote_once_had(pair.path, own):
            return theirs
        from skillmem.lessons.merge import Retired
        from skillmem.sync.merge import MergeConflict, merge_file, retired_lessons

        if is_lesson_file(pair.path, self._patterns):
            retired = retired_lessons(self._archives(pair.path))
        else:
            retired = Retired(*(_deleted(side, pair.path) for side in (self._sides.mine, self._sides.theirs)))
        try:
            return merge_file(
                pair.path, (base, mine, theirs), retired, self._patterns, self._prefer(pair.path)
            )
        except MergeConflict:
            self.held[pair.path] = Held(pair.base, pair.theirs)
            return own

    def _versions(self, pair: Pair) -> tuple[Content, Content, Content]:
        base, theirs = (self._blobs.get(name or "") for name in (pair.base, pair.their_id))
        return base, self._files.read(pair.source), theirs

    def _archives(self, lessons: str) -> tuple[Content, Content, Content]:
        """The three versions of the file that holds a lesson file's retired lessons."""
        path = record_of(lessons, "archive")
        if pair := next((pair for pair in self.pairs if pair.path == path), None):
            return self._versions(pair)
        base = mine = self._files.read(path)
        if changed := next((one for one in self._sides.mine if one.path == path), None):
            base = self._sides.git.run("cat-file", "blob", changed.old.id) if changed.old else None
        return base, mine, base

    def _relinked(self) -> list[Change]:
        """Notes that only I changed may link to one that the remote has moved."""
        paired = {path for pair in self.pairs for path in (pair.path, pair.source)}
        paths = [one.path for one in self._sides.mine if one.path not in paired] if self._sides.moves else []
        notes = ((path, self._files.read(path)) for path in paths if is_markdown(path))
        return [Change(path, content, self._follow(content, path, path)) for path, content in notes]


def _deleted(side: list[Difference], index: str) -> frozenset[str]:
    """The files that a side has deleted, as a link in this index names them."""
    return frozenset(relative_to(index, one.path) for one in side if one.new is None)


def _plan(changes: list[Change]) -> Plan:
    """New files first and deletions last, so that no link is dead at any moment."""
    made = [change for change in changes if change.before != change.after]
    made.sort(key=lambda change: (change.after is None, change.before is not None))
    gone = (PurePosixPath(change.path) for change in made if change.after is None)
    left = sorted({str(above) for path in gone for above in path.parents[:-1]}, reverse=True)
    summary = f"sync {made[0].path}" if len(made) == 1 else f"sync {len(made)} files"
    return Plan("sync", summary, tuple(made), vacated=tuple(left), allows_case_collisions=True)

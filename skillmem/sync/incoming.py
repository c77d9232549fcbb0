"""Plan the changes that bring the remote's files into the notebook, across renames on either side."""

from collections.abc import Callable, Collection, Iterator, Mapping
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from skillmem.config.locate import Location
from skillmem.git.moves import recorded_moves
from skillmem.git.objects import Blob, Blobs, Difference, blob_id, list_files, read_blob, regular_file
from skillmem.lessons.files import is_lesson_file, record_of
from skillmem.notebook.paths import fold, folders_of, is_markdown, relative_to
from skillmem.store.plan import Change, Plan
from skillmem.store.writable import write_problem
from skillmem.sync.commit import PRIVATE, is_synced
from skillmem.sync.divergence import Divergence
from skillmem.sync.edits import Journal
from skillmem.sync.files import Files
from skillmem.sync.repository import DEFAULT_AUTHOR
from skillmem.sync.state import Held
from skillmem.sync.versions import PastVersions
from skillmem.text.compare import Content, lines_of, without_lines
from skillmem.text.merge import Side

if TYPE_CHECKING:
    from skillmem.lessons.merge.by_entry import ChangeAfterRetirement
    from skillmem.lessons.merge.file import Merged

_MAX_AUTHORS = 5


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


def pair_up(sides: Divergence, held: Mapping[str, Held], files: Files) -> list[Pair]:
    """The files to merge: those that the remote changed, and those that an earlier sync had to leave."""
    taken = {difference.path for difference in sides.theirs}
    moved = {one.old_path: one.path for one in sides.mine if one.path not in taken and is_synced(one.path)}
    # If I moved a file to a name that they have given to another, theirs has not been deleted: it arrives.
    clashes = {one.old_path: one.path for one in sides.mine if one.old_path != one.path in taken}
    apart = {new for old, new, *_ in sides.theirs if new not in (old, clashes.get(old, new))}
    theirs = (one._replace(old_path=one.path, old=None) if one.path in apart else one for one in sides.theirs)
    found = (pair for difference in theirs for pair in _pairs(difference, moved, files, held))
    pairs = {pair.path: pair for pair in found if is_synced(pair.path)}
    covered = {*pairs, *(pair.source for pair in pairs.values())}
    rest = {path: Pair(path, path, one.base, one.theirs) for path, one in held.items()}
    if sides.is_joining:  # The remote may have deleted what only I have.
        mine = (one.path for one in sides.mine if is_synced(one.path))
        rest = {path: Pair(path, path, None, None) for path in mine} | rest
    rest = {path: pair for path, pair in rest.items() if path not in covered}
    left = (path for path, one in held.items() if one.base and not (one.theirs or one.needs_decision))
    if gone := [path for path in left if path in rest and files.read(path) is not None]:
        # The remote may have moved a note while it waited here.
        moves, there = recorded_moves(sides.git, None, "HEAD"), list_files(sides.git, "HEAD")
        for path in gone:
            is_free = (new := moves.get(path) or "") in there.keys() - covered - held.keys()
            if is_free and blob_id(files.read(new) or b"", there[new]) == there[new]:
                rest[path] = Pair(new, path, None, regular_file(there[new]))
                covered.add(new)
    return [*pairs.values(), *rest.values()]


def _pairs(
    difference: Difference, moved: Mapping[str, str], files: Files, held: Mapping[str, Held]
) -> Iterator[Pair]:
    old_path, path, old, new = difference
    base = old.id if old and old.is_file else None
    source = moved.get(old_path, old_path) if base else old_path
    is_there = files.read(path) is not None or path in held
    stays = source in held and held[source].needs_decision and (is_there or files.read(source) is not None)
    can_move = is_synced(source) and is_synced(path) and not stays
    if old_path == path:
        yield Pair(source, source, base, new, difference)
    elif source == path or (can_move and files.read(source) is None and is_there):
        yield Pair(path, path, base, new, difference)  # Moved here as well.
    elif can_move and not write_problem(files.root, path, b"", is_new=True):
        yield Pair(path, source, base, new, difference)
    else:
        yield from (Pair(source, source, base, None), Pair(path, path, None, new))


Versions = tuple[Content, Content, Content]
Preference = Callable[[str], Side | None]
"""The side that wins where the file at a path conflicts."""


class Incoming:
    """The remote's changes merged with the notebook as it is now, edits of the last moment included.

    A file that needs a decision stays as it is.
    """

    def __init__(
        self,
        location: Location,
        sides: Divergence,
        held: Mapping[str, Held],
        prefer: Preference,
        private: Collection[str],
    ):
        self._settings, self._sides, self._earlier, self._prefer = location.settings, sides, held, prefer
        self._files, self._private = Files(location.root), private
        self.pairs = pair_up(sides, held, self._files)
        wanted = [name for pair in self.pairs for name in (pair.base, pair.their_id)]
        wanted += [name for one in held.values() for name in one.blobs]
        self._blobs = Blobs(sides.git, wanted)
        self._past = PastVersions(sides.git, [sides.remote or ""], [pair.path for pair in self.pairs])
        self._versions = cache(self._read_versions)
        self._follow: Callable[[Content, str, str], Content] = lambda content, *_: content
        if sides.moves:
            from skillmem.edit.follow_moves import Moves

            self._follow = Moves(location.root, sides.moves).follow
        self.held: dict[str, Held] = {}
        self._arriving: set[str] = set()
        self._late: dict[str, tuple[ChangeAfterRetirement, ...]] = {}
        changes = [*(change for pair in self.pairs for change in self._changes_for(pair)), *self._relinked()]
        by_path = {change.path: change for change in changes}
        for path, late in self._late.items():
            from skillmem.lessons.merge.file import with_late_changes

            change = by_path.get(path) or Change(path, self._files.read(path), self._files.read(path))
            by_path[path] = change._replace(after=change.after and with_late_changes(change.after, late))
        warnings = tuple(
            f"Lesson {one.id} was both retired and changed. The change is kept in {path}."
            for path, late in self._late.items()
            for one in late
        )
        self.plan = _plan(list(by_path.values()), sides)._replace(warnings=warnings)

    def _changes_for(self, pair: Pair) -> list[Change]:
        files, (base, mine, theirs) = self._files, self._versions(pair)
        earlier = self._earlier.get(pair.source)
        if earlier and earlier.needs_decision and mine != theirs:
            if base != self._blobs[earlier.base]:
                earlier = earlier._replace(base=self._blobs.store(base), meant=pair.base)
            self.held[pair.path] = earlier._replace(theirs=self._stored(theirs, pair))
            return []
        reason = files.symlink_problem(pair.source) if theirs != base else ""
        if theirs is None and pair.source == pair.path in self._private:
            return []
        if mine not in (base, theirs) and theirs != base and pair.source in self._private:
            reason = f"{PRIVATE} here, where it has other text"
        merged = mine if reason else self._merge(pair)
        moved, before = pair.source != pair.path and mine is not None, files.read(pair.path)
        is_new = mine is None or (moved and bool(pair.change or before is None))
        if not reason and is_new and merged is not None:
            if blocking := {one for one in files.in_the_way(pair.path) if one not in self._private}:
                return self._blocked(pair, base, sorted(blocking))
            if fold(pair.path) in self._arriving and not moved:
                reason = "another file has its name in another letter case"
            self._arriving.add(fold(pair.path))
        if not reason and merged != mine:
            reason = write_problem(files.root, pair.path, merged, is_new=is_new)
        if reason:
            kept = None if moved else self._blobs.store(base)
            self.held[pair.path] = Held(kept, self._stored(theirs, pair), reason, "unwritable")
            return []
        if moved:
            arrival = Change(pair.path, None if is_new else before, merged, pair.source if is_new else None)
            return [arrival, Change(pair.source, mine, None)]
        return [Change(pair.path, mine, merged)]

    def _blocked(self, pair: Pair, base: Content, blocking: list[str]) -> list[Change]:
        """Their file needs a name that is a folder here, or a folder whose name is a file here."""
        # At first sight, what is in the way may be about to leave.
        side = self._prefer(pair.path) if pair.path in self._earlier else None
        if side == "mine":
            self.held.pop(pair.path, None)
            return []
        detail = f"it cannot be here together with {blocking[0]}"
        self.held[pair.path] = Held(self._blobs.store(base), pair.theirs, detail, "in-the-way")
        return [Change(path, self._files.read(path), None) for path in blocking if side]

    def _merge(self, pair: Pair) -> Content:
        """What the notebook should hold. In a conflict, it keeps its own side."""
        versions = self._versions(pair)
        base, mine, theirs = map(self._follow, versions, pair.places, [pair.path] * 3)
        if mine in (base, theirs):
            return theirs
        if theirs == base:
            return mine
        from skillmem.lessons.merge.file import merge_file

        merged = self._merge_file(pair.path, (base, mine, theirs), True)
        side = self._prefer(pair.source if pair.source in self._earlier else pair.path)
        if merged.conflicts and not base and Journal(self._files, 0).was_appended_to(pair.source):
            merged = merge_file(pair.path, (base, mine, theirs), self._settings, is_log=True)
        if merged.late:
            self._late[record_of(pair.path, "archive")] = merged.late
        if side or not merged.conflicts:
            return merged.theirs if side == "theirs" else merged.mine
        if merged.base != base:  # The rest of the file merges, and goes both ways.
            versions = merged.base, merged.mine, merged.theirs
        detail = "; ".join(merged.conflicts)
        stored = self._blobs.store(versions[0]), self._stored(versions[2], pair)
        self.held[pair.path] = Held(*stored, detail, meant=self._blobs.store(versions[1]))
        return versions[1]

    def _merge_file(self, path: str, versions: Versions, with_removals: bool = False) -> "Merged":
        from skillmem.lessons.merge.by_entry import Retired
        from skillmem.lessons.merge.file import merge_file, retired_lessons

        archive = self._earlier.get(record_of(path, "archive"))
        if not with_removals or (archive and archive.needs_decision):  # It could not take a late change.
            retired = Retired()
        elif is_lesson_file(path, self._settings.lessons.files):
            retired = retired_lessons(self._archives(path), versions)
        else:
            retired = Retired(*(_deleted(side, path) for side in (self._sides.mine, self._sides.theirs)))
        return merge_file(path, versions, self._settings, retired)

    def _read_versions(self, pair: Pair) -> Versions:
        base, mine, theirs = self._blobs[pair.base], self._files.read(pair.source), self._blobs[pair.their_id]
        if not (earlier := self._earlier.get(pair.source)):
            is_copy = self._sides.is_joining and mine != theirs
            return self._past.base_of_copy(pair.path, mine, theirs) if is_copy else base, mine, theirs
        agreed, _, committed, _ = (self._blobs[name] for name in earlier.blobs)
        if committed in (base, theirs) or self._sides.is_joining:
            return agreed, mine, theirs
        # The repository's version has changes of mine that the remote has not got.
        both = self._merge_file(pair.path, (base, committed, theirs))
        if not both.conflicts:
            return agreed, mine, both.mine
        # Without them in the base, those that clash are still changes of mine.
        agreed = self._merge_file(pair.path, (committed, agreed, base)).mine
        unsent = lines_of(committed) - lines_of(base) - lines_of(both.theirs)
        return without_lines(agreed, unsent), mine, both.theirs

    def _stored(self, content: Content, pair: Pair) -> Blob | None:
        """The repository's side of a held file."""
        if content == self._blobs[pair.their_id]:
            return pair.theirs
        name = self._blobs.store(content)
        return Blob(pair.theirs.mode if pair.their_id and pair.theirs else "100644", name) if name else None

    def _archives(self, lessons: str) -> Versions:
        """The three versions of the file that holds a lesson file's retired lessons."""
        path = record_of(lessons, "archive")
        if pair := next((pair for pair in self.pairs if pair.path == path), None):
            return self._versions(pair)
        base = mine = self._files.read(path)
        if changed := next((one for one in self._sides.mine if one.path == path), None):
            base = read_blob(self._sides.git, changed.old.id) if changed.old else None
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


def _plan(changes: list[Change], sides: Divergence) -> Plan:
    """New files first and deletions last, so that no link is dead at any moment."""
    made = [change for change in changes if change.before != change.after]
    made.sort(key=lambda change: (change.after is None, change.before is not None))
    left = sorted(folders_of(change.path for change in made if change.after is None), reverse=True)
    summary = f"sync {made[0].path}" if len(made) == 1 else f"sync {len(made)} files"
    if made and sides.authors:
        names = ["another machine" if one == DEFAULT_AUTHOR else one for one in sides.authors[:_MAX_AUTHORS]]
        summary += f" from {', '.join(names)}{' and others' * (len(sides.authors) > _MAX_AUTHORS)}"
    return Plan("sync", summary, tuple(made), vacated=tuple(left), allows_case_collisions=True)

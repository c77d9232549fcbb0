"""The local half of a sync: commit what is meant, merge into the notebook, and commit the merge."""

import os
import time
from collections.abc import Callable, Collection, Container
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache

from skillmem.config.locate import Location
from skillmem.config.settings import SETTINGS_NAME
from skillmem.errors import SkillmemError
from skillmem.git.index import hide_from_git, move_head, set_index, stage
from skillmem.git.moves import Moves
from skillmem.git.objects import Blob, Blobs, read_blob
from skillmem.notebook.paths import is_markdown, name_of, overlapping
from skillmem.store.apply import Applied, apply_locked
from skillmem.store.atomic import regular_status
from skillmem.store.lock import locked
from skillmem.store.plan import Plan
from skillmem.store.waiting import short_list
from skillmem.sync.commit import (
    PRIVATE,
    Status,
    has_conflict_markers,
    is_synced,
    new_commit,
    read_status,
    write_tree,
)
from skillmem.sync.divergence import EARLIER, PURGED, Divergence
from skillmem.sync.files import Files
from skillmem.sync.incoming import Incoming, Pair
from skillmem.sync.repository import Repository
from skillmem.sync.state import Decisions, Held, Matched, save_held, save_matched
from skillmem.sync.survey import Survey
from skillmem.text.compare import lines_of
from skillmem.text.merge import Side
from skillmem.workers.detached import IN_BACKGROUND

MakeRoom = Callable[[Container[str], Callable[[str], bytes]], list[Applied]]
"""Moves files out of the way, under the lock. It takes the remote's new paths and their reader."""
_ATTEMPTS = 5
_LOST = "Your branch lost commits that were pushed"


class _FolderChangedError(Exception):
    """Another program has changed a file since it was judged."""


@dataclass(eq=False, repr=False)
class Integration:
    """Git never writes into the notebook. The store does, and git's index and branch follow it.

    Stopped between the two, the next sync merges again what is already there, which changes nothing.
    """

    repository: Repository
    location: Location
    decisions: Decisions
    command: str
    """How the user runs this sync, for advice."""
    make_room: MakeRoom
    tracking: str = "@{upstream}"
    warnings: list[str] = field(default_factory=list)
    applied: list[Applied] = field(default_factory=list)
    held: dict[str, Held] = field(default_factory=dict)
    left_out: dict[str, str] = field(default_factory=dict)
    marked: set[str] = field(default_factory=set)
    """The changed notes that have conflict markers."""
    joined: bool = False
    """Whether two unrelated histories were merged."""
    private: set[str] = field(default_factory=set)
    _decided: set[str] = field(default_factory=set)
    _matched_at: int = 0

    @property
    def waiting(self) -> set[str]:
        """The changes that are held, without the conflicts."""
        return {path for path, one in self.held.items() if one.needs_decision and not one.is_conflict}

    def commit_and_merge(self, remote: str | None) -> str | None:
        """Commit the notebook and merge the remote's commit. Returns the newest commit, if there is any."""
        for _ in range(_ATTEMPTS):
            with suppress(_FolderChangedError), locked(self.location.root) as recovered:
                self.warnings += recovered
                return self._integrate(remote)
        message = f"Another program keeps changing the notes in {self.location.root}. Run the sync again."
        raise SkillmemError(message, code="busy")

    def record(self, head: str | None) -> None:
        """Note that the folder matches this commit, apart from what is held."""
        save_matched(self.repository, Matched(head, self._matched_at, self.held, self.repository.branch))

    def _integrate(self, remote: str | None) -> str | None:
        git, survey = self.repository.git, self._survey()
        if survey.dropped and not remote:  # A forced push may be about to follow.
            return None
        if self.held != survey.earlier:
            # Git does not see that a held file has moved away, being told to pass over it.
            set_index(git, dict.fromkeys(survey.earlier.keys() - self.held), survey.status.head or "")
            save_held(self.repository, self.held)
        if survey.dropped and IN_BACKGROUND in os.environ:
            save_matched(self.repository, survey.matched._replace(held=self.held))
            message = f"{_LOST}. Force-push to purge them, or run `{self.command}` to get them back."
            raise SkillmemError(message, code="history")
        if survey.dropped:
            self.warnings.append(f"{_LOST}, and has them again. To purge, force-push {survey.status.head}.")
        head = self._commit(survey, survey.status, survey.moves)
        survey.keep_versions()
        remote = None if remote == survey.status.head else remote  # It has nothing new.
        sides = self.divergence(head, remote)
        if moved := self._make_room(sides):
            head = self._commit(survey, read_status(self.repository), {}, moved)
            sides = self.divergence(head, remote)
        if sides.is_behind or not all(one.needs_decision for one in self.held.values()):
            self.joined |= sides.is_joining
            head = self._merge(survey, sides)
        # What was in a file's way may have just left, as when a folder has become a file.
        for _ in range(2):
            if any(one.kind in ("in-the-way", "unwritable") for one in self.held.values()):
                head = self._merge(survey, Divergence(git, head, None))
        for path, one in survey.earlier.items():
            if one.kind == "conflict" and one.meant and not self.decisions.side(path):
                self._warn_if_displaced(survey, path, one.meant, one.base)
        self._matched_at = time.time_ns()  # Under the lock, so every later command is a new one.
        self.record(head)
        return head

    def _warn_if_displaced(self, survey: Survey, path: str, mine: str, base: str | None) -> None:
        """My side of a conflict is in no commit of the branch, and a reset can take it out of the folder."""
        if path not in self.held or self.held[path].needs_decision:
            blobs = Blobs(self.repository.git, (mine, base))
            own = lines_of(blobs[mine]) - lines_of(blobs[base])
            if own and not own & lines_of(survey.files.read(survey.moves.get(path) or path)):
                self.warnings.append(
                    f"{path} was in conflict, and your side of it has left the folder. "
                    f"`{self.repository.command} show {mine}` prints it."
                )

    def plan_merge(self, remote: str | None) -> Plan:
        """The plan that `commit_and_merge` would apply."""
        survey = self._survey()
        head = self._commit(survey, survey.status, survey.moves)
        sides = self.divergence(head, remote)
        self._hold_purged(sides)
        incoming = Incoming(self.location, sides, self.held, self._prefer, self.private)
        self.held = incoming.held
        return incoming.plan

    def divergence(self, head: str | None, remote: str | None) -> Divergence:
        seen = self.repository.seen(self.tracking)
        return Divergence(self.repository.git, head, remote, self.tracking, seen)

    def _survey(self) -> Survey:
        survey = Survey(self.repository, self.tracking, self.decisions)
        self.held = survey.held
        self._decided |= survey.decided
        return survey

    def _prefer(self, path: str) -> Side | None:
        return None if path in self._decided else self.decisions.side(path)

    def _stage(self, survey: Survey, status: Status, only: Collection[str] | None = None) -> bool:
        """Stage the changes that are not held back. Returns whether the index may differ from the branch."""
        git, files = self.repository.git, Files(self.location.root)
        paths = set(status.changes) - overlapping(status.changes, self.held)
        paths = paths if only is None else overlapping(paths, only)
        marked = {path for path in filter(is_markdown, paths) if has_conflict_markers(path, files.read(path))}
        self.marked = marked if only is None else (self.marked - set(only)) | marked
        self.private = status.private
        for path, reason in status.left_out.items():  # A private note is named once after each change.
            found = regular_status(self.location.root / path) if reason == PRIVATE else None
            if reason != PRIVATE or (found and found.st_ctime_ns >= survey.matched.time):
                self.left_out[path] = reason
        stage(git, {path: status.unstaged[path] for path in (paths - marked) & status.unstaged.keys()})
        set_index(git, {path: one.theirs for path, one in self.held.items()}, status.head or "0" * 40)
        # Or the user's `git commit -a` would put my side in place of theirs.
        listed = {path for path, one in self.held.items() if one.theirs}
        hide_from_git(git, listed - self.waiting)
        hide_from_git(git, listed & self.waiting, may_restore=True)
        staged = Files(files.root)
        if only is None and any(staged.read(path) != survey.files.read(path) for path in paths):
            raise _FolderChangedError
        return bool(paths or self.held)

    def _commit(
        self, survey: Survey, status: Status, moves: Moves, only: Collection[str] | None = None
    ) -> str | None:
        git, head, dropped = self.repository.git, status.head, None if only is not None else survey.dropped
        if not (self._stage(survey, status, only) or dropped):
            return head
        tree, found = write_tree(git, head)
        if not (found or dropped):
            return head
        moves = {old: new for old, new in moves.items() if survey.synced.get(old) is not None}
        return move_head(git, head, new_commit(self.repository, tree, [head, dropped], found, moves))

    def _make_room(self, sides: Divergence) -> set[str]:
        """Move collected copies aside where the remote has added others. Returns the paths that changed."""
        come = (one for one in sides.theirs if not one.old or one.path == SETTINGS_NAME)
        added = {one.path: one.new.id for one in come if one.new and one.new.is_file}
        read = cache(lambda path: read_blob(sides.git, added[path]))
        moves = self.make_room(added, read) if added else []
        self.applied += moves
        return {path for move in moves for path in (*move.changed, *(move.plan.rename or ()))}

    def _hold_purged(self, sides: Divergence) -> None:
        """Ask about what a forced push may have dropped by mistake, or a late copy would bring back."""
        if not (sides.is_rewritten or (sides.is_joining and not sides.seen)):
            return
        from skillmem.sync.rewrite import dropped_files, joined_files

        if sides.is_rewritten:
            for ref, commit in ((EARLIER, sides.head), (PURGED, sides.base)):
                sides.git.run("update-ref", f"{ref}/{commit}", commit or "")
            self.warnings.append("A forced push has rewritten the remote. What it removed is not sent back.")
        for path, one in (joined_files if sides.is_joining else dropped_files)(sides).items():
            self.held.setdefault(path, self.decisions.apply(path, one))

    def _merge(self, survey: Survey, sides: Divergence) -> str | None:
        repository, git, attempts = self.repository, sides.git, list[Incoming]()
        self._hold_purged(sides)
        if sides.is_joining:
            save_held(self.repository, self.held)
            # After a crash from here on, the folder shares notes with the remote without being a copy.
            repository.set_seen(self.tracking, sides.remote or "")

        def planner() -> Plan:
            attempts.append(Incoming(self.location, sides, self.held, self._prefer, self.private))
            sources = {pair.source for pair in attempts[-1].pairs} - self.held.keys() - self.marked
            changed = sources and read_status(repository, self.private).changes.keys() & sources
            if changed - overlapping(changed, self.held):
                raise _FolderChangedError
            return attempts[-1].plan

        self.applied.append(applied := apply_locked(repository.root, planner, []))
        self.warnings += applied.warnings
        earlier, self.held, pairs = self.held, attempts[-1].held, attempts[-1].pairs
        if earlier or self.held:
            # Before the commit, or a later sync would take my side of a conflict for a change to theirs.
            save_held(self.repository, self.held)
        self._index_theirs(sides, pairs)
        # Other changes have come since the survey, and wait for the next one.
        merged = {*applied.changed, *(path for pair in pairs for path in (pair.path, pair.source))}
        # A private note may have moved with its folder, and a rule may have arrived.
        is_settled = not self.private and ".gitignore" not in map(name_of, applied.changed)
        status = read_status(repository, self.private if is_settled else None)
        if not sides.is_behind or sides.remote is None:
            return self._commit(survey, status, {}, merged)
        self._stage(survey, status, merged)
        tree, more = write_tree(git, sides.remote)
        is_merge = sides.head != sides.base and not sides.is_rewritten
        parents = [sides.head, sides.remote] if is_merge else [sides.remote]
        commit = new_commit(repository, tree, parents, [] if is_merge else more) if is_merge or more else None
        return move_head(git, sides.head, commit or sides.remote)

    def _index_theirs(self, sides: Divergence, pairs: list[Pair]) -> None:
        """Give the index the remote's files. Those that the notebook does not take live on there alone."""
        entries: dict[str, Blob | None] = {pair.source: None for pair in pairs}
        entries |= {one.old_path: None for one in sides.theirs if not is_synced(one.old_path)}
        entries |= {one.path: one.new for one in sides.theirs if not is_synced(one.path)}
        entries |= {pair.path: pair.theirs for pair in pairs}
        set_index(sides.git, entries, sides.head or sides.remote or "")
        left = [path for path, blob in entries.items() if blob and not (blob.is_file and is_synced(path))]
        if left:
            restore = f"{self.repository.command} restore --ignore-skip-worktree-bits PATH"
            said = f"Left out, being hidden, unsafe on this system or no regular file: {short_list(left)}."
            self.warnings.append(f"{said} If you want the remote's version of one, run `{restore}`.")
        # Unmarked, a missing file looks deleted, and the user's next `git commit -a` would delete it.
        root = self.location.root
        hide_from_git(sides.git, [one for one in left if not (is_synced(one) or os.path.lexists(root / one))])

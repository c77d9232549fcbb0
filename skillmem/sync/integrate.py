"""The local half of a sync: commit what is meant, merge into the notebook, and commit the merge."""

import os
import time
from collections.abc import Callable, Collection, Container
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from skillmem.config.locate import Location
from skillmem.errors import SkillmemError
from skillmem.git.objects import Blob, differences, read_blob
from skillmem.notebook.paths import is_markdown
from skillmem.store.apply import Applied, apply_locked
from skillmem.store.lock import locked
from skillmem.store.plan import Plan
from skillmem.sync import messages
from skillmem.sync.commit import (
    IGNORED,
    Status,
    has_conflict_markers,
    is_synced,
    move_head,
    new_commit,
    overlapping,
    read_status,
    set_index,
    stage,
    write_tree,
)
from skillmem.sync.conflicts import Held, save_held, show_conflicts
from skillmem.sync.divergence import Divergence
from skillmem.sync.files import Files
from skillmem.sync.ignored import ignored_by_host, ignored_by_notebook
from skillmem.sync.incoming import Incoming, Pair, Preference
from skillmem.sync.matched import Matched, save_matched
from skillmem.sync.renames import Moves
from skillmem.sync.repository import Repository
from skillmem.sync.rewrite import dropped_files
from skillmem.sync.survey import Survey

MakeRoom = Callable[[Path, Container[str], Callable[[str], bytes]], list[Applied]]
"""Moves files out of the way, under the lock. It takes the root, the remote's new paths and their reader."""


@dataclass
class Integration:
    """Git never writes into the notebook. The store does, and git's index and branch follow it.

    Stopped between the two, the next sync merges again what is already there, which changes nothing.
    """

    repository: Repository
    location: Location
    prefer: Preference
    allow_deletes: bool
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

    def commit_and_merge(self, remote: str | None) -> str | None:
        """Commit the notebook and merge the remote's commit. Returns the newest commit, if there is any."""
        git = self.repository.git
        with locked(self.location.root) as recovered:
            self.warnings += recovered
            started, survey = time.time_ns(), self._survey()
            if self.held != survey.earlier:
                self._save_held()
            head = self._commit(survey, survey.status, survey.moves)
            if survey.outdated:
                head = self._merge(survey, Divergence(git, head, None))
                if restored := survey.outdated & set(self.applied[-1].changed):
                    self.warnings.append(messages.restored(restored, self.applied[-1].id, self.command))
                self.warnings += [
                    messages.displaced(path, one.meant, self.repository.command)
                    for path, one in survey.earlier.items()
                    if one.kind == "conflict" and one.meant and path in survey.outdated - self.held.keys()
                ]
            sides = Divergence(git, head, remote, self.tracking)
            if moved := self._make_room(sides):
                head = self._commit(survey, read_status(self.repository), {}, moved)
                sides = Divergence(git, head, remote, self.tracking)
            if sides.is_behind or (self.held and not survey.outdated):
                self.joined |= sides.is_joining
                head = self._merge(survey, sides)
            # What was in a file's way may have just left, as when a folder has become a file.
            for _ in range(2):
                if any(one.kind in ("in-the-way", "unwritable") for one in self.held.values()):
                    head = self._merge(survey, Divergence(git, head, None))
            host = survey.host.state() if survey.host else None
            save_matched(self.repository, Matched(head, started, self.held, host))
            return head

    def plan_merge(self, remote: str | None) -> Plan:
        """The plan that `commit_and_merge` would apply."""
        survey = self._survey()
        head = self._commit(survey, survey.status, survey.moves)
        sides = Divergence(self.repository.git, head, remote, self.tracking)
        self._hold_dropped(sides)
        incoming = self._incoming(survey, sides)
        self.held = incoming.held
        return incoming.plan

    def _survey(self) -> Survey:
        survey = Survey(self.repository, self.tracking, self.allow_deletes, self.prefer)
        self.held = survey.held
        if survey.brought_back:
            prefer = self.prefer
            self.prefer = lambda path: None if path in survey.brought_back else prefer(path)
        return survey

    def _save_held(self) -> None:
        save_held(self.repository, self.held)
        show_conflicts(self.repository, self.held)

    def _stage(self, survey: Survey, status: Status, only: Collection[str] | None = None) -> bool:
        """Stage the changes that are not held back. Returns whether the index may differ from the branch."""
        git, files = self.repository.git, Files(self.location.root)
        paths = set(status.changes) - overlapping(status.changes, self.held)
        paths = paths if only is None else overlapping(paths, only)
        marked = {
            path for path in paths if is_markdown(path) and has_conflict_markers(path, files.read(path))
        }
        self.marked = marked if only is None else (self.marked - set(only)) | marked
        self.left_out |= {
            path: why for path, why in status.left_out.items() if why != IGNORED or survey.is_new(path)
        }
        stage(
            git,
            {path: gone for path, gone in status.unstaged.items() if path in paths and path not in marked},
        )
        # Also undoes a `git commit -a`, which would put my side of a conflict in place of theirs.
        set_index(git, {path: one.theirs for path, one in self.held.items()}, status.head or "0" * 40)
        if survey.host and survey.host.has_moved():
            message = f"Git was at work around {self.location.root} during the sync. Run it again."
            raise SkillmemError(message, code="git-busy")
        return bool(paths or self.held)

    def _commit(
        self, survey: Survey, status: Status, moves: Moves, only: Collection[str] | None = None
    ) -> str | None:
        git, head = self.repository.git, status.head
        if not self._stage(survey, status, only):
            return head
        tree, found = write_tree(git, head)
        return move_head(git, head, new_commit(git, tree, [head], found, moves)) if found else head

    def _make_room(self, sides: Divergence) -> set[str]:
        """Move collected copies aside where the remote has added others. Returns the paths that changed."""
        added = {one.path: one.new.id for one in sides.theirs if one.new and one.new.is_file and not one.old}
        read = cache(lambda path: read_blob(sides.git, added[path]))
        moves = self.make_room(self.location.root, added, read) if added else []
        self.applied += moves
        return {path for move in moves for path in move.changed}

    def _incoming(self, survey: Survey, sides: Divergence) -> Incoming:
        def ignored(paths: Collection[str]) -> set[str]:
            return ignored_by_notebook(self.repository, paths) | ignored_by_host(self.repository, paths)

        waiting = {path for path, one in self.held.items() if one.needs_decision or path in survey.stashed}
        return Incoming(self.location, sides, self.held, waiting, self.prefer, ignored, survey.old_names)

    def _hold_dropped(self, sides: Divergence) -> None:
        """After a forced push, ask about what it may have dropped by mistake."""
        if not sides.is_rewritten:
            return
        sides.git.run("update-ref", f"refs/skillmem/earlier/{sides.head}", sides.head or "")
        self.warnings.append("A forced push has rewritten the remote. What it removed is not sent back.")
        for path, one in dropped_files(sides).items():
            self.held.setdefault(path, one.decided(self.prefer(path), self.allow_deletes))

    def _merge(self, survey: Survey, sides: Divergence) -> str | None:
        repository, git, attempts = self.repository, sides.git, list[Incoming]()
        self._hold_dropped(sides)

        def planner() -> Plan:
            attempts.append(self._incoming(survey, sides))
            return attempts[-1].plan

        self.applied.append(applied := apply_locked(repository.root, planner, []))
        self.warnings += applied.warnings
        earlier, self.held, pairs = self.held, attempts[-1].held, attempts[-1].pairs
        if earlier or self.held:
            # Before the commit, or a later sync would take my side of a conflict for a change to theirs.
            self._save_held()
        self._index_theirs(sides, pairs)
        # Other changes have come since the survey, and wait for the next one.
        merged = {*applied.changed, *(path for pair in pairs for path in (pair.path, pair.source))}
        if not sides.is_behind or sides.remote is None:
            return self._commit(survey, read_status(repository), {}, merged)
        self._stage(survey, read_status(repository), merged)
        tree, more = write_tree(git, sides.remote)
        if sides.head != sides.base and not sides.is_rewritten:
            merge = new_commit(git, tree, [sides.head, sides.remote], differences(git, sides.head, tree))
            return move_head(git, sides.head, merge)
        return move_head(
            git, sides.head, new_commit(git, tree, [sides.remote], more) if more else sides.remote
        )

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
            self.warnings.append(
                "Left out, being hidden, unsafe on this system or no regular file: "
                f"{messages.short_list(left)}. "
                f"If you want the remote's version of one, run `{restore}`."
            )
        # Unmarked, a missing file looks deleted, and the user's next `git commit -a` would delete it.
        missing = [
            path for path in left if not is_synced(path) and not os.path.lexists(sides.git.folder / path)
        ]
        if missing:
            sides.git.attempt(
                "update-index", "--skip-worktree", "-z", "--stdin", stdin=os.fsencode("\0".join(missing))
            )

"""The local half of a sync: commit, merge into the notebook, and commit the merge."""

import os
from dataclasses import dataclass, field

from skillmem.config.locate import Location
from skillmem.store.apply import Applied, apply_locked
from skillmem.store.lock import locked
from skillmem.store.plan import Plan
from skillmem.sync.collect.copies import disown_synced_copies
from skillmem.sync.commit import advance, commit_notes, is_synced, new_commit, stage
from skillmem.sync.conflicts import Held, load_held, save_held, show_conflicts
from skillmem.sync.divergence import Divergence
from skillmem.sync.incoming import Incoming, Pair, Preference
from skillmem.sync.objects import Blob, differences
from skillmem.sync.repository import Repository


@dataclass
class Integration:
    """Git never writes into the notebook. The store does, and git's index and branch follow it.

    Stopped between the two, the next sync merges again what is already there, which changes nothing.
    """

    repository: Repository
    location: Location
    prefer: Preference
    warnings: list[str]
    applied: list[Applied] = field(default_factory=list)
    held: dict[str, Held] = field(default_factory=dict)
    joined: bool = False
    """Whether two unrelated histories were merged."""

    def commit_and_merge(self, remote: str | None) -> str | None:
        """Commit the notebook and merge the remote's commit. Returns the newest commit, if there is any."""
        with locked(self.location.root) as recovered:
            self.warnings += recovered
            self.held = load_held(self.repository)
            sides = Divergence(
                self.repository.git, commit_notes(self.repository, self.held, self.warnings), remote
            )
            if not sides.is_behind and not self.held:
                return sides.head
            self.joined |= bool(sides.head and sides.is_behind and not sides.base)
            head = self._merge(sides)
            if sides.is_behind and any(one.problem for one in self.held.values()):
                # What was in a file's way may have just left, as when a folder has become a file.
                head = self._merge(Divergence(sides.git, head, None))
            return head

    def plan_merge(self, remote: str | None) -> Plan:
        """The plan that `commit_and_merge` would apply."""
        held = load_held(self.repository)
        sides = Divergence(self.repository.git, commit_notes(self.repository, held, self.warnings), remote)
        incoming = Incoming(self.location, sides, held, self.prefer)
        self.held = incoming.held
        return incoming.plan

    def _merge(self, sides: Divergence) -> str | None:
        repository, git, attempts = self.repository, sides.git, list[Incoming]()

        def planner() -> Plan:
            attempts.append(Incoming(self.location, sides, self.held, self.prefer))
            return attempts[-1].plan

        self.applied.append(apply_locked(repository.root, planner, []))
        self.warnings += self.applied[-1].warnings
        disown_synced_copies(repository.root, self.applied[-1].plan.changes)
        earlier, self.held = self.held, attempts[-1].held
        if earlier or self.held:
            # Before the commit, or a later sync would take my side of a conflict for a change to theirs.
            save_held(repository, self.held)
            show_conflicts(repository, self.held)
        self._index_theirs(sides, attempts[-1].pairs)
        if not sides.is_behind or sides.remote is None:
            return commit_notes(repository, self.held, self.warnings)
        stage(repository, self.held, self.warnings)
        tree = git.text("write-tree")
        if sides.head != sides.base:
            merge = new_commit(git, tree, [sides.head, sides.remote], differences(git, sides.head, tree))
            return advance(git, sides.head, merge)
        more = differences(git, sides.remote, tree)
        return advance(git, sides.head, new_commit(git, tree, [sides.remote], more) if more else sides.remote)

    def _index_theirs(self, sides: Divergence, pairs: list[Pair]) -> None:
        """Give the index the remote's files. Those that the notebook does not take live on there alone."""
        entries: dict[str, Blob | None] = {pair.source: None for pair in pairs}
        entries |= {one.old_path: None for one in sides.theirs if not is_synced(one.old_path)}
        entries |= {one.path: one.new for one in sides.theirs if not is_synced(one.path)}
        entries |= {pair.path: pair.theirs for pair in pairs}
        absent = Blob("0", "0" * len(sides.head or sides.remote or ""))
        lines = ("{} {}\t{}\0".format(*(blob or absent), path) for path, blob in entries.items())
        sides.git.run("update-index", "-z", "--index-info", stdin=os.fsencode("".join(lines)))
        left = [path for path, blob in entries.items() if blob and not (blob.is_file and is_synced(path))]
        if left:
            more = f" and {len(left) - 5} more" if len(left) > 5 else ""
            restore = f"{self.repository.command} restore --ignore-skip-worktree-bits PATH"
            self.warnings.append(
                f"Left out, being hidden, unsafe or no regular file: {', '.join(left[:5])}{more}. "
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

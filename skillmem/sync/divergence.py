"""What each side has changed and moved since the last commit that both had."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from skillmem.git.moves import recorded_moves, with_renames
from skillmem.git.objects import Difference, differences, list_files, merge_base, resolve
from skillmem.git.run import Git

EARLIER = "refs/skillmem/earlier"
"""Keeps the commits that have left the branch, so that their text is still known as old. Never pushed."""
PASSED = f"{EARLIER}/passed"
"""The versions that the folder has had and no commit of the branch has."""
PURGED = f"{EARLIER}/purged"
"""Has a ref for each commit that the folder had taken in when a forced push took it off the remote."""
WAITED = "refs/skillmem/waited"
"""The versions of files while they were held. Their new lines may yet be sent, so those are no old text."""


def changes(git: Git, base: str | None, commit: str) -> list[Difference]:
    return with_renames(git, differences(git, base, commit), lambda: recorded_moves(git, base, commit))


class ByHand(NamedTuple):
    """What a person's own git commands have done to the branch. Files are given by their blobs."""

    committed: dict[str, str]
    pulled: dict[str, str | None]
    """The remote's changes that the branch has taken in."""
    changed: dict[str, str | None]
    """The other changes, as the files were before."""
    revisions: list[str]
    dropped: str | None
    """The remote's commit that the folder had taken in, if an amend or a reset took it off the branch."""


def by_hand_since(git: Git, last: str | None, head: str, tracking: str) -> ByHand | None:
    """`last` is the commit that the folder matched on this branch. Without one, the remote's stands in."""
    if not (last := last or merge_base(git, head, tracking)) or last == head:
        return None
    taken = merge_base(git, "--fork-point", tracking, last) or merge_base(git, last, tracking)
    if not taken and merge_base(git, last, head) != last:
        return None
    newest, is_off = merge_base(git, head, tracking), taken and merge_base(git, taken, head) != taken
    shared = taken and newest and merge_base(git, newest, taken)
    if shared == newest and not (is_off and newest == resolve(git, tracking)):
        newest = None  # It has taken in neither a new commit nor a forced push.
    commits = (last, head, newest and (taken if is_off else shared), newest)
    was, committed, before, after = (list_files(git, commit or "") for commit in commits)
    pulled = {path: after.get(path) for path in after.keys() | before if after.get(path) != before.get(path)}
    due = was | {path: blob for path, blob in pulled.items() if was.get(path) == before.get(path)}
    paths = (path for path in due.keys() | committed if committed.get(path) != pulled.get(path, ""))
    changed = {path: due.get(path) for path in paths if committed.get(path) != due.get(path)}
    if is_off and newest:
        git.run("update-ref", f"{PURGED}/{taken}", taken or "")
    dropped = taken if is_off and not newest else None
    return ByHand(committed, pulled, changed, [last, newest or last], dropped)


@dataclass(eq=False, repr=False)
class Divergence:
    git: Git
    head: str | None
    remote: str | None
    tracking: str = ""
    """The ref whose log has the remote branch's earlier commits."""
    seen: str = ""
    """The remote's commit at the last sync, since that log can be emptied."""

    @cached_property
    def base(self) -> str | None:
        """The newest of my commits that the remote has ever had. None when two histories first meet."""
        if not self.head or not self.remote or self.head == self.remote:
            return self.head and self.remote
        for earlier in (["--fork-point", self.tracking], [self.seen]):
            fork = all(earlier) and merge_base(self.git, *earlier, self.head)
            if fork and fork != self.shared and merge_base(self.git, fork, self.remote) != fork:
                return fork
        return self.shared

    @cached_property
    def shared(self) -> str | None:
        """The newest commit that both have."""
        return merge_base(self.git, self.head, self.remote) if self.head and self.remote else None

    @property
    def is_behind(self) -> bool:
        return self.remote not in (None, self.base)

    @property
    def is_rewritten(self) -> bool:
        """Whether a forced push has taken commits off the remote."""
        return self.is_behind and self.base != self.shared

    @property
    def is_joining(self) -> bool:
        return bool(self.head and self.is_behind and not self.base)

    @cached_property
    def theirs(self) -> list[Difference]:
        return changes(self.git, self.base, self.remote) if self.remote and self.is_behind else []

    @cached_property
    def mine(self) -> list[Difference]:
        """Empty too when the remote has nothing new, since there is then nothing to set these against."""
        diverged = self.is_behind and self.head != self.base
        return changes(self.git, self.base, self.head) if self.head and diverged else []

    @cached_property
    def moves(self) -> dict[str, str]:
        """The new path of each file that one side moved while the other was at work too.

        Where both moved a file, the remote's path wins.
        """
        mine, theirs = (
            {one.old_path: one.path for one in side if one.old_path != one.path}
            for side in (self.mine, self.theirs)
        )
        twice = {new: theirs[old] for old, new in mine.items() if theirs.get(old, new) != new}
        return mine | theirs | twice if self.mine else {}

    @cached_property
    def authors(self) -> list[str]:
        """Who made the remote's new commits."""
        if not self.remote or not self.is_behind:
            return []
        span = f"{self.base}..{self.remote}" if self.base else self.remote
        names = self.git.text("log", "--format=%an", span, "--")
        return list(dict.fromkeys(names.splitlines()))

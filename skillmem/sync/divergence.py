"""What each side has changed and moved since the last commit that both had."""

from dataclasses import dataclass
from functools import cached_property

from skillmem.git.objects import Difference, differences
from skillmem.git.run import Git
from skillmem.sync.renames import recorded_moves, with_renames

EARLIER = "refs/skillmem/earlier"
"""Keeps the commits that have left the branch, so that their text is still known as old. Never pushed."""
PASSED = f"{EARLIER}/passed"
"""The versions that the folder has had and no commit of the branch has."""


def changes(git: Git, base: str | None, commit: str) -> list[Difference]:
    return with_renames(git, differences(git, base, commit), lambda: recorded_moves(git, base, commit))


def merge_base(git: Git, *arguments: str) -> str | None:
    return git.output("merge-base", *arguments) or None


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

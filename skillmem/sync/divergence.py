"""What each side has changed and moved since the last commit that both have.

Git wants half of a file unchanged. A move rewrites a note's links, which in a short note is more than half.
"""

import hashlib
import re
from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property

from skillmem.notebook.paths import is_markdown, name_of
from skillmem.store.git import Git
from skillmem.sync.objects import Difference, differences, read_blobs
from skillmem.text.merge import split_lines

_DESTINATION = re.compile(r"(?<=\]\()[^)]*|(?<=\[\[)[^]|]*|(?<=\]: ).*")
_LEAST_KEPT = 0.5


def with_renames(git: Git, found: list[Difference]) -> list[Difference]:
    """Join a deleted note to a new one that has its name or first line, and most of its words."""
    notes = [one for one in found if is_markdown(one.path)]
    gone = {one: one.old.id for one in notes if one.old and one.old.is_file and not one.new}
    come = {one: one.new.id for one in notes if one.new and one.new.is_file and not one.old}
    if not (gone and come):
        return found
    ids = gone | come
    contents = read_blobs(git, ids.values())
    lines = {one: _lines(contents[blob]) for one, blob in ids.items()}
    alike = defaultdict(list)
    for new in come:
        for sign in (name_of(new.path), *lines[new][:1]):
            alike[sign].append(new)
    scored = [
        (_kept(lines[old], lines[new]), old, new)
        for old in gone
        for sign in (name_of(old.path), *lines[old][:1])
        for new in alike[sign]
    ]
    unpaired, moves = dict.fromkeys(found), []
    for kept, old, new in sorted(scored, key=lambda candidate: -candidate[0]):
        if kept > _LEAST_KEPT and old in unpaired and new in unpaired:
            del unpaired[old], unpaired[new]
            moves.append(Difference(old.path, new.path, old.old, new.new))
    return [*unpaired, *moves]


def _lines(content: bytes) -> list[str]:
    """The lines that say something, without the places that their links lead to."""
    return [
        _DESTINATION.sub("", line) for line in split_lines(content.decode(errors="replace")) if line.strip()
    ]


def _kept(old: list[str], new: list[str]) -> float:
    return sum(map(len, set(old) & set(new))) / max(sum(map(len, set(old))), 1)


@dataclass(frozen=True)
class Divergence:
    git: Git
    head: str | None
    remote: str | None

    @cached_property
    def base(self) -> str | None:
        """None when two histories meet for the first time."""
        if not self.head or not self.remote or self.head == self.remote:
            return self.head and self.remote
        return self.git.attempt("merge-base", self.head, self.remote).stdout.decode().strip() or None

    @property
    def is_behind(self) -> bool:
        return self.remote not in (None, self.base)

    @cached_property
    def theirs(self) -> list[Difference]:
        return self._since_base(self.remote) if self.remote and self.is_behind else []

    @cached_property
    def mine(self) -> list[Difference]:
        """Empty too when the remote has nothing new, since there is then nothing to set these against."""
        diverged = self.is_behind and self.head != self.base
        return self._since_base(self.head) if self.head and diverged else []

    def _since_base(self, commit: str) -> list[Difference]:
        return with_renames(self.git, differences(self.git, self.base, commit))

    @cached_property
    def moves(self) -> dict[str, str]:
        """The new path of each file that one side moved while the other was at work too."""
        mine, theirs = ({one.old_path: one.path for one in side} for side in (self.mine, self.theirs))
        moved = [(old, new) for side in (mine, theirs) for old, new in side.items() if old != new]
        agreed = {old: new for old, new in moved if {mine.get(old, old), theirs.get(old, old)} <= {old, new}}
        return agreed if mine else {}

    def remote_once_had(self, path: str, content: bytes) -> bool:
        """Whether one of the remote's new commits has exactly this at the path, and so came after it."""
        blob = b"blob %d\0%b" % (len(content), content)
        return hashlib.sha1(blob, usedforsecurity=False).hexdigest() in self._versions.get(path, ())

    @cached_property
    def _versions(self) -> dict[str, set[str]]:
        versions = defaultdict(set)
        if self.remote and self.is_behind:
            commits = self.git.run("rev-list", self.remote, *([f"^{self.base}"] if self.base else []), "--")
            options = ("--stdin", "--root", "--no-commit-id", "-m", "-r", "-z")
            words = self.git.text("diff-tree", *options, stdin=commits).split("\0")
            for header, path in zip(words[::2], words[1::2], strict=False):
                versions[path].add(header.split()[3])
        return versions

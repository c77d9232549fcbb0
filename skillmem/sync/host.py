"""Tell which version of a note the repository around a notebook has put into its folder.

A stash, a reset or a checkout there changes notes, though nobody means to change the notebook. The traces are
in that repository's index, the log of its HEAD and its stashes, all of which are only read.
"""

import os
import re
from collections.abc import Iterable
from functools import cache, cached_property
from pathlib import Path
from typing import NamedTuple

from skillmem.git.folders import common_git_folder
from skillmem.git.objects import blob_id, list_files, read_blobs, resolve
from skillmem.git.run import Git
from skillmem.store.atomic import read_regular, regular_status
from skillmem.sync.versions import PastVersions, lines_of

_MAX_HEADS = 200
_LOGGED = re.compile(rb"(?m)^(\w+) (\w+) .*> (\d+) [-+]\d+\t?(\w*)")
_ENTRY = re.compile(r"(?s)\d+ (\w+) (\d)\t([^\0]*)\0.*?mtime: (\d+):(\d+).*?flags: \w+\n")


class HostState(NamedTuple):
    """The host repository as a sync found it."""

    moves: int
    """The length of HEAD's log."""
    last_move: str
    heads: list[str]
    """The commits that were checked out during a sync, newest first. Sync has seen their text."""
    stashes: list[str]
    staged: dict[str, str]


class Move(NamedTuple):
    old: str
    new: str
    seconds: int
    command: str


def _log(file: Path) -> list[Move]:
    found = _LOGGED.findall(read_regular(file) or b"")
    return [Move(old.decode(), new.decode(), int(time), name.decode()) for old, new, time, name in found]


def _output(git: Git, *arguments: str) -> str:
    """Empty if git fails. A notebook syncs also inside a repository that git cannot read."""
    return os.fsdecode(git.attempt(*arguments).stdout).removesuffix("\n")


def stashes(git_folder: Path) -> list[str]:
    return [move.new for move in _log(common_git_folder(git_folder) / "logs/refs/stash")]


def stashed_paths(git: Git, commits: Iterable[str]) -> dict[str, str]:
    """The files below git's working folder that these stashes hold, each with the last stash that does."""
    found: dict[str, str] = {}
    for stash in commits:
        changed = _output(git, "diff-tree", "-r", "-z", "--name-only", "--relative", f"{stash}^", stash)
        found |= dict.fromkeys((*changed.split("\0")[:-1], *list_files(git, f"{stash}^3")), stash)
    return found


class Host:
    """The repository at `top`, and what it has done to the notebook at `root` since the last sync."""

    def __init__(self, top: Path, root: Path, earlier: HostState | None, since: int, ended: int) -> None:
        """`since` and `ended` are when the last sync began and ended, in nanoseconds."""
        self._ended = ended
        self.git, self.folder, self._since = Git(root), top / ".git", since
        if self.folder.is_file():
            self.folder = Path(_output(self.git, "rev-parse", "--absolute-git-dir") or self.folder)
        self._log, self.stashes = _log(self.folder / "logs/HEAD"), stashes(self.folder)
        self._moves, self._head = self._moves_since(earlier), resolve(self.git, "HEAD") or ""
        first = self._moves[0].old if self._moves else self._head
        self._earlier = earlier or HostState(0, "", [first], self.stashes, {})
        logged = self._moves[-1].new if self._moves else self._earlier.heads[0]
        if logged != self._head:  # A switch to a new, empty branch is not logged.
            self._moves.append(Move(logged, self._head, 0, "checkout" if logged else "commit"))
        index = regular_status(self.folder / "index")
        self._index_changed = bool(index and (index.st_mtime_ns >= since or not earlier))
        self._files = cache(lambda commit: list_files(self.git, commit))
        self._contents: dict[str, bytes] = {}
        self._seen_ancestor = cache(self._find_seen_ancestor)
        self._stashed = cache(lambda *commits: stashed_paths(self.git, commits))

    def _moves_since(self, earlier: HostState | None) -> list[Move]:
        if earlier and str(self._log[earlier.moves - 1 : earlier.moves]) == earlier.last_move:
            return self._log[earlier.moves :]
        return [move for move in self._log if move.seconds >= self._since // 10**9]  # Git has pruned the log.

    def state(self) -> HostState:
        staged = self._earlier.staged
        if self._index_changed:
            committed = self._files(self._head)
            staged = {path: blob for path, (blob, _) in self._index.items() if blob != committed.get(path)}
        heads = list(dict.fromkeys((self._head, *self._earlier.heads)))[:_MAX_HEADS]
        return HostState(len(self._log), str(self._log[-1:]), heads, self.stashes, staged)

    def has_moved(self) -> bool:
        """Whether a checkout, reset or stash has come since this object was made."""
        later = _log(self.folder / "logs/HEAD")[len(self._log) :]
        return any(move.command != "commit" for move in later) or stashes(self.folder) != self.stashes

    @property
    def is_active(self) -> bool:
        return self._index_changed or bool(self._moves) or self.stashes != self._earlier.stashes

    @cached_property
    def _index(self) -> dict[str, tuple[str, int]]:
        """Each tracked file's blob, and its time when git last saw it match that. Zero if git never did."""
        found = _ENTRY.findall(_output(self.git, "ls-files", "--stage", "--debug", "-z") + "\n")
        return {path: (blob, int(whole) * 10**9 + int(part)) for blob, _, path, whole, part in found}

    def base(self, path: str, synced: bytes | None, found: bytes | None, past: PastVersions) -> bytes | None:
        """The version that `found` comes from: `synced`, unless git has since put another there.

        Text that sync has never seen, such as a colleague's from a pull, is left out, and so counts as new.
        """
        nearest, distance = synced, None
        if found is not None:  # Mostly it is the very blob that is wanted, which saves running git.
            self._contents[blob_id(found, self._head or self._earlier.heads[0])] = found
        for commit, blob in reversed(self._origins(path, synced, found)):
            content = synced if commit is None else self._content(blob)
            apart = len(lines_of(content) ^ lines_of(found)) + (content != found)
            if distance is None or apart < distance:
                seen = self.content_at(self._seen_ancestor(commit), path) if commit else content
                nearest, distance = past.with_known_lines(path, seen, content), apart
        return nearest

    def _origins(
        self, path: str, synced: bytes | None, found: bytes | None
    ) -> list[tuple[str | None, str | None]]:
        """Each commit and blob that the file may come from, oldest first. No commit means the synced file."""
        blob, seen_at = self._index.get(path, (None, 0))
        origins: list[tuple[str | None, str | None]] = [(None, None)]
        like = self._head or self._earlier.heads[0]
        if not like or 0 < seen_at < self._since or self._was_edited_in_place(path):
            return origins
        edited = {None if synced is None else blob_id(synced, like)}
        was_committed, resets = False, 0
        for move in self._moves:
            old, new = (self._files(commit).get(path) for commit in (move.old, move.new))
            origin = (None, None) if new in edited else (move.new, new)
            if move.command == "commit":
                was_committed |= old != new
                if old != new and origins == [(None, None)] and new != self._earlier.staged.get(path, ""):
                    edited.add(new)
            elif move.command != "reset":
                origins = origins if old == new else [origin]
            elif old or new or (found is None and self._may_have_removed(path, edited)):
                # The log does not say whether a reset, which is also part of a stash, changed the files.
                origins.append(origin)
                resets += 1 if old == new else 2
        was_popped = resets == 1 and any(not at for _, at in self._index.values())
        if was_popped and not seen_at and len(origins) == 2:
            del origins[1]  # Popping a stash leaves the times of its files at zero.
        new_stashes = (one for one in self.stashes if one not in self._earlier.stashes)
        if stash := self._stashed(*new_stashes).get(path):
            origins.append((f"{stash}^", self._files(f"{stash}^").get(path)))
        if was_committed and blob == self._files(self._head).get(path):
            before = self._files(self._earlier.heads[0]).get(path)
            if found is not None and blob_id(found, like) == before != blob:
                origins = [(self._earlier.heads[0], before)]
        elif seen_at and blob not in edited:
            if blob == self._files(self._head).get(path):
                origins = [(self._head, blob)]
            elif blob == self._earlier.staged.get(path) or self._was_committed(blob):
                origins = [("", blob)]
        return origins

    def popped_onto(self, path: str, synced: bytes | None, found: bytes | None) -> str | None:
        """If a file has come back from a stash older than the last sync, the commit that it was added to."""
        blob, seen_at = self._index.get(path, (None, 0))
        # A stash that is gone may only have been dropped. Git pops no untracked file over one that exists.
        can_be_popped = found is not None and (blob or synced is None)
        for stash in (one for one in self._earlier.stashes if path in self._stashed(one)):
            is_same = found == (self.content_at(stash, path) or self.content_at(f"{stash}^3", path))
            if not seen_at and (is_same or (can_be_popped and stash not in self.stashes)):
                return self._head
            if is_same and found and seen_at >= self._since and blob == blob_id(found, stash):
                return f"{stash}^"  # It has since been staged or committed.
        return None

    def _may_have_removed(self, path: str, blobs: set[str | None]) -> bool:
        """Whether an uncommitted file can have gone with a reset: it was staged, or `git clean` followed."""
        if read_blobs(self.git, filter(None, blobs)):
            return True
        return not self._has_untracked and not _output(self.git, "check-ignore", f"./{path}")

    @cached_property
    def _has_untracked(self) -> bool:
        """Whether any untracked file is left from the last sync."""
        paths = _output(self.git, "ls-files", "-z", "--others", "--exclude-standard").split("\0")[:-1]
        found = (regular_status(self.git.folder / path) for path in paths)
        return any(status and status.st_mtime_ns <= self._ended for status in found)

    def _was_edited_in_place(self, path: str) -> bool:
        """Git deletes a file and creates it anew, which changes the time of its folder."""
        file = self.git.folder / path
        return file.exists() and file.parent.stat().st_mtime_ns < self._ended

    def _was_committed(self, blob: str | None) -> bool:
        return bool(
            _output(self.git, "log", "--all", "-1", "--format=%H", f"--find-object={blob}", "--", ".")
        )

    def _find_seen_ancestor(self, commit: str) -> str:
        """The newest ancestor of a commit whose text sync has seen."""
        if commit in self._earlier.heads:
            return commit
        existing = read_blobs(self.git, filter(None, self._earlier.heads), (b"commit",))
        return _output(self.git, "merge-base", commit, *existing)

    def content_at(self, commit: str, path: str) -> bytes | None:
        return self._content(self._files(commit).get(path))

    def _content(self, blob: str | None) -> bytes | None:
        if blob and blob not in self._contents:
            self._contents |= read_blobs(self.git, [blob])
        return self._contents.get(blob or "")

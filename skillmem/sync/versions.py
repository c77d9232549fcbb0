"""Find the base of a file whose origin is unknown, from the versions that git's history has had."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cached_property

from skillmem.git.objects import blob_id, raw_differences, read_blobs
from skillmem.git.run import Git

_MAX_VERSIONS = 1000
_WORD = re.compile(rb"[\w\x80-\xff]")
Line = tuple[bytes, bytes]


def lines_of(content: bytes | None) -> set[Line]:
    """The lines that say something, each with its heading, since many lessons have the same `Date:` line."""
    return {key for key in _keys((content or b"").splitlines()) if key}


def _keys(lines: Iterable[bytes]) -> list[Line | None]:
    keys, heading = list[Line | None](), b""
    for line in map(bytes.strip, lines):
        heading = line if line.startswith(b"##") else heading
        keys.append((heading, line) if _WORD.search(line) and not line.startswith(b"```") else None)
    return keys


class PastVersions:
    """What the given revisions and their ancestors have had at each path."""

    def __init__(self, git: Git, revisions: Sequence[str]) -> None:
        self._git, self._revisions = git, revisions

    @cached_property
    def _ids(self) -> dict[str, dict[str, None]]:
        """Newest first."""
        commits = self._git.run("rev-list", *self._revisions, "--")
        options = ("--stdin", "--root", "--no-commit-id", "-m", "-r", "-z")
        ids = defaultdict[str, dict[str, None]](dict)
        for one in raw_differences(self._git.text("diff-tree", *options, stdin=commits)):
            if one.new:
                ids[one.path][one.new.id] = None
        return ids

    def find(self, path: str, content: bytes) -> str | None:
        """The blob's id, if history has had exactly this content at the path."""
        ids = self._ids.get(path)
        return name if ids and (name := blob_id(content, next(iter(ids)))) in ids else None

    def base_of_copy(self, path: str, content: bytes | None, newest: bytes | None) -> bytes | None:
        """The base of what may be an old copy of `newest`; None if it has nothing that was since removed."""
        if content is None or self.find(path, content):
            return content
        base = self.with_known_lines(path, None, content)
        return base if lines_of(base) - lines_of(newest) else None

    def with_known_lines(self, path: str, start: bytes | None, content: bytes | None) -> bytes | None:
        """`start` with those of `content`'s additions to it that history has had. The rest is really new."""
        if content is None or content == start or not (ids := list(self._ids.get(path, ()))):
            return start
        if self.find(path, content):
            return content
        from difflib import SequenceMatcher

        known = set[Line]().union(*map(lines_of, read_blobs(self._git, ids[:_MAX_VERSIONS]).values()))
        old, new = (start or b"").splitlines(), content.splitlines()
        keys, base = _keys(new), list[bytes]()
        for tag, old_start, old_end, new_start, new_end in SequenceMatcher(None, old, new).get_opcodes():
            kept, is_known = list[bytes](), False
            for at in reversed(range(new_start, new_end)):  # A blank line goes with the line below it.
                is_known = keys[at] in known if keys[at] else is_known
                kept += [new[at]] if is_known else []
            was_replaced = tag == "replace" and len(kept) == new_end - new_start
            base += [] if was_replaced else old[old_start:old_end]
            base += [] if tag == "equal" else reversed(kept)
        return b"".join(line + b"\n" for line in base) if base or start is not None else None

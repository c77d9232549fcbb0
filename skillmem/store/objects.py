"""The file contents that history keeps, named by their hash.

The newest version of a note is a plain file. An older one that shares most of its lines with the next is
kept as a delta against it, in one log. A delta is only ever made against a plain file, and a version's last
delta is the one that counts, so a chain of deltas always leads to a plain file.
"""

import json
import os
from collections.abc import Collection, Iterable
from contextlib import suppress
from itertools import accumulate
from pathlib import Path
from typing import NamedTuple

from skillmem.notebook.note import MAX_BYTES, version_of
from skillmem.store.atomic import flush_file, flush_folder, read_regular, regular_status, replace_file
from skillmem.store.paths import DELTAS, OBJECTS, state_path
from skillmem.store.records import VERSION, append_lines, require_known_format

_FORMAT = 1
_BLOCK = 4096
"""A file this small takes one block of the disk, and stays plain."""
_ALWAYS_PLAIN = "00"
"""One version in 256 starts so. That keeps chains short, and bounds what a damaged delta takes with it."""


class Delta(NamedTuple):
    version: str
    base: str
    parts: list[str | list[int]]
    """Text, or the start and the end of bytes in the base."""


class Objects:
    def __init__(self, root: Path) -> None:
        self.folder = state_path(root, OBJECTS)
        self._root = root
        self._deltas: dict[str, Delta] = {}

    def put(self, content: bytes) -> str:
        """Store content. Before the only other copy goes, call `flush`."""
        version = version_of(content)
        if read_regular(self.folder / version) != content:
            replace_file(self.folder / version, content, durable=False)
        return version

    def flush(self, versions: Collection[str]) -> None:
        for version in versions:
            flush_file(self.folder / version)
        if versions:
            flush_folder(self.folder)

    def get(self, version: str) -> bytes | None:
        """None if the content is missing or damaged."""
        content = self._follow(version)
        if content is None:
            self._deltas = self._read_deltas()
            content = self._follow(version)
        if content is None and self._deltas:  # A reader holds no lock: a plain base may just have gone.
            self._deltas = self._read_deltas()
            content = self._follow(version)
        return content

    def compact(self, successions: Iterable[tuple[str, str]]) -> None:
        """Store the first of each pair as a delta against the second. Oldest first; needs the lock."""
        made: dict[str, Delta] = {}
        for version, base in successions:
            status = regular_status(self.folder / version)
            if not status or not _BLOCK < status.st_size <= MAX_BYTES or version.startswith(_ALWAYS_PLAIN):
                continue
            if version != base and version not in made and base not in made:
                old, new = self._plain(version), self._plain(base)
                if old and new and len(new) <= MAX_BYTES and (parts := _difference(old, new)):
                    made[version] = Delta(version, base, parts)
        if made:
            self.flush({delta.base for delta in made.values()} - made.keys())
            append_lines(state_path(self._root, DELTAS), map(_encode, made.values()))
            flush_folder(self.folder.parent)
            for version in made:
                os.unlink(self.folder / version)

    def remove(self, versions: Collection[str]) -> None:
        """Forget these versions. One that was built on any of them becomes plain first. Needs the lock."""
        deltas = {
            version: delta
            for version, delta in self._read_deltas().items()
            if version not in versions and not regular_status(self.folder / version)
        }
        orphans = (self.get(version) for version, delta in deltas.items() if delta.base in versions)
        self.flush([self.put(content) for content in orphans if content is not None])
        if (log := state_path(self._root, DELTAS)).exists():
            staying = (delta for delta in deltas.values() if delta.base not in versions)
            replace_file(log, b"\n".join(map(_encode, staying)))
        for version in versions:
            with suppress(OSError):
                os.unlink(self.folder / version)

    def names(self) -> set[str]:
        """Every version that is stored, and whatever else lies among the plain files."""
        return {*os.listdir(self.folder), *self._read_deltas()}

    def _plain(self, version: str) -> bytes | None:
        content = read_regular(self.folder / version) if VERSION.fullmatch(version) else None
        return content if content is not None and version_of(content) == version else None

    def _follow(self, version: str) -> bytes | None:
        chain: dict[str, Delta] = {}
        at = version
        while (content := self._plain(at)) is None:
            if at in chain or at not in self._deltas:
                return None
            chain[at] = self._deltas[at]
            at = chain[at].base
        try:
            for delta in reversed(chain.values()):
                content = _rebuild(delta, content)
        except (TypeError, ValueError):
            return None
        return content if not chain or version_of(content) == version else None

    def _read_deltas(self) -> dict[str, Delta]:
        found = {}
        for line in (read_regular(state_path(self._root, DELTAS)) or b"").splitlines():
            with suppress(ValueError, TypeError, KeyError, RecursionError):  # A crash may cut a line short.
                fields = json.loads(line)
                require_known_format(fields, _FORMAT)
                if VERSION.fullmatch(fields["version"]) and VERSION.fullmatch(fields["base"]):
                    found[fields["version"]] = Delta(fields["version"], fields["base"], fields["parts"])
        return found


def _encode(delta: Delta) -> bytes:
    return json.dumps({"format": _FORMAT, **delta._asdict()}, separators=(",", ":")).encode()


def _difference(old: bytes, base: bytes) -> list[str | list[int]] | None:
    """`old` as runs of the base's lines and lines of its own. None if that saves less than half."""
    lines = base.splitlines(keepends=True)
    starts = dict(reversed(list(zip(lines, accumulate(map(len, lines), initial=0), strict=False))))
    parts: list[str | list[int]] = []
    for line in old.splitlines(keepends=True):
        if parts and isinstance(run := parts[-1], list) and base.startswith(line, run[1]):
            run[1] += len(line)
        elif line in starts:
            parts.append([starts[line], starts[line] + len(line)])
        else:
            parts.append(line.decode(errors="surrogateescape"))
    return parts if len(json.dumps(parts)) * 2 < len(old) else None


def _rebuild(delta: Delta, base: bytes) -> bytes:
    view = memoryview(base)
    pieces = [
        part.encode(errors="surrogateescape") if isinstance(part, str) else view[slice(*part)]
        for part in delta.parts
    ]
    if sum(map(len, pieces)) > MAX_BYTES:  # History can arrive by clone.
        raise ValueError(delta.version)
    return b"".join(pieces)

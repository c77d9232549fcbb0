"""The file contents that history keeps, named by their hash.

A version that shares most of its lines with the next is kept as a delta against it. A delta is only ever made
against a plain file, so a chain of deltas always leads to one. Every older version would depend on each
delta, and on that file. So each delta has a checksum and is in two logs, a second one leads past the next
version, and a plain file goes only once it has both. That keeps a note's two newest versions plain.
"""

import json
import os
import zlib
from collections import defaultdict, deque
from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from functools import cache
from itertools import accumulate, chain
from pathlib import Path
from typing import NamedTuple

from skillmem.notebook.note import MAX_BYTES, version_of
from skillmem.store.atomic import flush_file, flush_folder, read_regular, regular_status, replace_file
from skillmem.store.paths import DELTAS, DELTAS_COPY, OBJECTS, state_path
from skillmem.store.records import VERSION, append_line, require_known_format

_FORMAT = 1
_BLOCK = 4096
"""A file this small takes one block of the disk, and stays plain."""
_ALWAYS_PLAIN = "00"
"""One version in 256 starts so. That keeps chains short. It gets a delta too, in case its file is damaged."""
_CHECKSUM = b',"crc32":'


class Delta(NamedTuple):
    version: str
    base: str
    parts: list[str | list[int]]
    """Text, or the start and the end of bytes in the base."""


class Objects:
    def __init__(self, root: Path, current: bytes | None = None) -> None:
        """`current` is a note's text on disk, which stands in for a damaged copy of it."""
        self.folder = state_path(root, OBJECTS)
        self._root = root
        self._current = {} if current is None else {version_of(current): current}
        self._deltas: dict[str, list[Delta]] = {}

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

    def lost(self, versions: Iterable[str]) -> set[str]:
        """Those that no chain of deltas leads to from an intact plain file."""
        deltas, built_on = self._read_deltas(), defaultdict(list)
        needed = list(wanted := set(versions))
        for version in needed:
            for delta in deltas.pop(version, ()):
                built_on[delta.base].append(version)
                needed.append(delta.base)
        reached = [version for version in set(needed) if self._plain(version) is not None]
        for version in reached:
            reached += built_on.pop(version, ())
        return wanted.difference(reached)

    def compact(self, successions: Iterable[tuple[str, str]]) -> None:
        """Store the first of each pair as a delta against the second. Oldest first; needs the lock."""
        log, copy = self._logs()
        if log.exists() and not copy.exists():
            self._write_deltas(chain.from_iterable(self._read_deltas().values()))
        made: dict[str, Delta] = {}
        lines, spare = b"", set[str]()
        logged = cache(lambda: read_regular(log) or b"")
        for version, base in successions:
            status = regular_status(self.folder / version)
            if not status or not _BLOCK < status.st_size <= MAX_BYTES:
                continue
            if version == base or version in made or base in made:
                continue
            if f'"version":"{version}","base":"{base}"'.encode() in logged():
                continue
            old, new = self._plain(version), self._plain(base)
            if old and new and len(new) <= MAX_BYTES and (parts := _difference(old, new)):
                made[version] = Delta(version, base, parts)
                earlier = _last_against(version, lines) or _last_against(version, logged())
                bypasses = list(_bypass(earlier, old, new))
                spare.update(delta.version for delta in bypasses)
                lines += b"".join(b"\n" + _encode(delta) for delta in (*bypasses, made[version]))
        if made:
            newest = {delta.base for delta in made.values()} - made.keys()
            self.flush(newest)
            for file in (log, copy):
                append_line(file, lines[1:])
            flush_folder(self.folder.parent)
            for version in spare - newest:
                if not version.startswith(_ALWAYS_PLAIN):
                    (self.folder / version).unlink(missing_ok=True)

    def remove(self, versions: Collection[str]) -> None:
        """Forget these versions. One that was built on any of them becomes plain first. Needs the lock."""
        deltas = [
            delta
            for version, own in self._read_deltas().items()
            if version not in versions and (version.startswith(_ALWAYS_PLAIN) or self._plain(version) is None)
            for delta in own
        ]
        orphans = (self.get(delta.version) for delta in deltas if delta.base in versions)
        self.flush([self.put(content) for content in orphans if content is not None])
        if any(file.exists() for file in self._logs()):
            self._write_deltas(delta for delta in deltas if delta.base not in versions)
        for version in versions:
            with suppress(OSError):
                os.unlink(self.folder / version)

    def names(self) -> set[str]:
        """Every version that is stored, and whatever else lies among the plain files."""
        return {*os.listdir(self.folder), *self._read_deltas()}

    def _plain(self, version: str) -> bytes | None:
        content = read_regular(self.folder / version) if VERSION.fullmatch(version) else None
        return (
            content if content is not None and version_of(content) == version else self._current.get(version)
        )

    def _follow(self, version: str) -> bytes | None:
        """Rebuild a version from the nearest plain file. One that came back has several deltas."""
        towards: dict[str, Delta | None] = {version: None}
        waiting, content = deque([version]), None
        while waiting and (content := self._plain(at := waiting.popleft())) is None:
            for delta in self._deltas.get(at, ()):
                if towards.setdefault(delta.base, delta) is delta:
                    waiting.append(delta.base)
        if content is None or at == version:
            return content
        try:
            while step := towards[at]:
                content, at = _rebuild(step, content), step.version
        except (TypeError, ValueError):
            return None
        return content if version_of(content) == version else None

    def _logs(self) -> tuple[Path, Path]:
        return state_path(self._root, DELTAS), state_path(self._root, DELTAS_COPY)

    def _read_deltas(self) -> dict[str, list[Delta]]:
        found = defaultdict(list)
        lines = (line for file in self._logs() for line in (read_regular(file) or b"").splitlines())
        for delta in filter(None, map(_decode, dict.fromkeys(lines))):
            found[delta.version].append(delta)
        return found

    def _write_deltas(self, deltas: Iterable[Delta]) -> None:
        content = b"\n".join(dict.fromkeys(map(_encode, deltas)))
        for file in self._logs():
            replace_file(file, content)


def _encode(delta: Delta) -> bytes:
    fields = json.dumps({"format": _FORMAT, **delta._asdict()}, separators=(",", ":")).encode()[:-1]
    return b"%s%s%d}" % (fields, _CHECKSUM, zlib.crc32(fields))


def _decode(line: bytes) -> Delta | None:
    """None for a damaged line. Those of release 0.2 have no checksum."""
    with suppress(ValueError, TypeError, KeyError, RecursionError):
        fields = json.loads(line)
        if "crc32" in fields and fields["crc32"] != zlib.crc32(line.rpartition(_CHECKSUM)[0]):
            return None
        require_known_format(fields, _FORMAT)
        if VERSION.fullmatch(fields["version"]) and VERSION.fullmatch(fields["base"]):
            return Delta(fields["version"], fields["base"], fields["parts"])
    return None


def _last_against(base: str, log: bytes) -> Delta | None:
    at = log.rfind(b'"base":"%s"' % base.encode())
    return _decode(log[log.rfind(b"\n", 0, at) + 1 :].partition(b"\n")[0]) if at >= 0 else None


def _bypass(earlier: Delta | None, old: bytes, new: bytes) -> Iterator[Delta]:
    """The version that `earlier` builds from `old`, as a delta against `new`."""
    with suppress(TypeError, ValueError):
        older = earlier and _rebuild(earlier, old)
        if older and older != new and (parts := _difference(older, new)):
            yield Delta(version_of(older), version_of(new), parts)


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

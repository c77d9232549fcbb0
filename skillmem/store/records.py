"""The stored form of history: a log with one operation per line, and a copy of it in case of damage."""

import json
import os
import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import UTC, datetime
from itertools import takewhile
from pathlib import Path
from typing import Any, NamedTuple

from skillmem.errors import SkillmemError
from skillmem.store.atomic import read_regular, regular_status, replace_file, write_all
from skillmem.store.paths import LOG, LOG_COPY, state_path
from skillmem.store.plan import Rename

VERSION = re.compile(r"[0-9a-f]{64}")
FORMAT = 1
_ID = re.compile(r"[0-9a-f]{10}")
_OTHER_FORMAT = re.compile(rb'\{"format":(?!%d,)\d+,(.+)' % FORMAT)
_APPEND = os.O_WRONLY | os.O_CREAT | os.O_APPEND | getattr(os, "O_BINARY", 0)


class Step(NamedTuple):
    """A `Change` with versions in place of bytes."""

    path: str
    before: str | None
    after: str | None
    mode: int | None = None
    moved_from: str | None = None


class Operation(NamedTuple):
    id: str
    time: datetime
    reason: str
    summary: str
    steps: tuple[Step, ...]
    rename: Rename | None = None
    created: tuple[str, ...] = ()
    """The folders that it made, outermost first."""
    vacated: tuple[str, ...] = ()
    undoes: str | None = None
    undoable: bool = True
    """False when it only keeps versions, as a snapshot does."""
    tool: str | None = None
    """The agent tool that ran the command, or `mcp`."""


def new_id() -> str:
    return os.urandom(5).hex()


def now() -> datetime:
    return datetime.now(UTC)


def encode(operation: Operation) -> bytes:
    fields = {"format": FORMAT, **operation._asdict(), "time": operation.time.isoformat()}
    return json.dumps(fields, separators=(",", ":")).encode()


def decode(line: bytes) -> Operation | None:
    """None for a truncated or invalid line. Paths are checked where they are written, not here."""
    try:
        fields = json.loads(line)
        require_known_format(fields, FORMAT)
        return Operation(
            _matching(_ID, fields["id"]),
            datetime.fromisoformat(fields["time"]).astimezone(UTC),
            str(fields["reason"]),
            str(fields["summary"]),
            tuple(_step(*step) for step in fields["steps"]),
            Rename(*map(str, fields["rename"])) if fields["rename"] else None,
            tuple(map(str, fields["created"])),
            tuple(map(str, fields["vacated"])),
            _matching(_ID, fields["undoes"]) if fields["undoes"] else None,
            bool(fields["undoable"]),
            str(fields["tool"]) if fields.get("tool") else None,
        )
    except (ValueError, TypeError, KeyError, OverflowError, RecursionError):
        return None


def require_known_format(fields: Any, known: int) -> None:
    if fields["format"] > known:
        raise SkillmemError(
            "This notebook's history was written by a newer skillmem. Upgrade to change or read it.",
            code="newer-format",
        )


def append_to_log(root: Path, operation: Operation) -> None:
    log, copy, line = state_path(root, LOG), state_path(root, LOG_COPY), encode(operation)
    sizes = {status.st_size if status else 0 for status in map(regular_status, (log, copy))}
    append_line(log, line)
    with suppress(OSError):  # The next operation mends the copy.
        if len(sizes) == 1:
            append_line(copy, line, durable=False)
        else:
            keeps_all = unreadable_records(root) > 0
            write_log(root, [line for line in log_lines(root) if keeps_all or decode(line)])


def append_line(file: Path, line: bytes, *, durable: bool = True) -> None:
    descriptor = os.open(file, _APPEND, 0o666)
    try:
        # The line break comes first, to end whatever a crash left unfinished.
        write_all(descriptor, b"\n" + line)
        if durable:
            os.fsync(descriptor)
    finally:
        os.close(descriptor)


def write_log(root: Path, lines: Iterable[bytes]) -> None:
    content = b"\n".join(lines)
    for name in (LOG_COPY, LOG):
        replace_file(state_path(root, name), content)


def read_log(root: Path) -> list[Operation]:
    """Oldest first. Recovery may log an operation twice, and it counts once."""
    return list({operation.id: operation for operation in map(decode, log_lines(root)) if operation}.values())


def read_log_since(root: Path, time: datetime) -> list[Operation]:
    """Oldest first. Only the log's end is parsed."""
    found = filter(None, map(decode, reversed(log_lines(root))))
    return list(takewhile(lambda operation: operation.time >= time, found))[::-1]


def unreadable_records(root: Path) -> int:
    """How many lines are damaged in the log and its copy alike."""
    logs = filter(None, _both_logs(root))
    return min((sum(decode(line) is None for line in log.splitlines() if line) for log in logs), default=0)


def _both_logs(root: Path) -> list[bytes]:
    """A line is not of a newer format if the other log has it with today's: its digit is damaged."""
    log, copy = (read_regular(state_path(root, name)) or b"" for name in (LOG, LOG_COPY))

    def mended(own: bytes, other: bytes) -> bytes:
        for found in _OTHER_FORMAT.finditer(own):
            if (line := b'{"format":%d,%s' % (FORMAT, found[1])) in other:
                own = own.replace(found[0], line)
        return own

    return [log, copy] if log == copy else [mended(log, copy), mended(copy, log)]


def log_lines(root: Path) -> list[bytes]:
    """The log's lines, and each that only the copy has after the line that it follows there."""
    log, copy = _both_logs(root)
    if log.endswith(copy):
        return log.splitlines()
    following: dict[bytes, list[bytes]] = {line: [] for line in (b"", *log.splitlines())}
    last = b""
    for line in copy.splitlines():
        if line in following:
            last = line or last
        else:
            following[last].append(line)
    return [line for own, more in following.items() for line in (own, *more)]


def _step(path: Any, before: Any, after: Any, mode: Any, moved_from: Any) -> Step:
    return Step(
        str(path),
        None if before is None else _matching(VERSION, before),
        None if after is None else _matching(VERSION, after),
        None if mode is None else int(mode) & 0o777,
        None if moved_from is None else str(moved_from),
    )


def _matching(pattern: re.Pattern[str], value: str) -> str:
    if not pattern.fullmatch(value):
        raise ValueError(value)
    return value

"""The stored form of history: a log with one operation per line."""

import json
import os
import re
from collections.abc import Iterable
from datetime import UTC, datetime
from itertools import takewhile
from pathlib import Path
from typing import Any, NamedTuple

from skillmem.errors import SkillmemError
from skillmem.store.atomic import read_regular, write_all
from skillmem.store.paths import LOG, state_path
from skillmem.store.plan import Rename

VERSION = re.compile(r"[0-9a-f]{64}")
FORMAT = 1
_ID = re.compile(r"[0-9a-f]{10}")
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
    append_lines(state_path(root, LOG), [encode(operation)])


def append_lines(file: Path, lines: Iterable[bytes]) -> None:
    descriptor = os.open(file, _APPEND, 0o666)
    try:
        # The line break comes first, to end whatever a crash left unfinished.
        write_all(descriptor, b"".join(b"\n" + line for line in lines))
        os.fsync(descriptor)
    finally:
        os.close(descriptor)


def read_log(root: Path) -> list[Operation]:
    """Oldest first. Recovery may log an operation twice, and it counts once."""
    found = map(decode, (read_regular(state_path(root, LOG)) or b"").splitlines())
    return list({operation.id: operation for operation in found if operation}.values())


def read_log_since(root: Path, time: datetime) -> list[Operation]:
    """Oldest first. Only the log's end is parsed."""
    found = filter(None, map(decode, reversed((read_regular(state_path(root, LOG)) or b"").splitlines())))
    return list(takewhile(lambda operation: operation.time >= time, found))[::-1]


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

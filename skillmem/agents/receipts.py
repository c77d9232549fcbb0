"""Small local logs of deliveries to agents and of hook failures. They hold no prompt, command or output."""

import json
import os
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, Literal, NamedTuple

from skillmem.agents.tools import Event
from skillmem.config.folders import private_folder, state_folder
from skillmem.detect.secrets import mask_secrets

FORMAT = 1
MAX_RECEIPT_BYTES = 262_144
MAX_FAILURE_BYTES = 32_768
"""A full log is rotated once, so each takes up to twice its limit."""
_MAX_NAMES = 50
_MAX_MESSAGE = 500
_WAIT_SECONDS = 5

Load = Literal["whole", "cut", "empty", "missing"]


class Receipt(NamedTuple):
    tool: str
    time: datetime
    event: Event
    """`read` is the agent opening a note. The others are deliveries by a hook."""
    notebook: Path
    notes: tuple[str, ...]
    lessons: tuple[str, ...]
    """The ids of the lessons among what was delivered."""
    load: Load | None = None
    """At `start`, how much of the index was delivered."""


class Failure(NamedTuple):
    tool: str
    time: datetime
    event: str
    message: str


def record_receipt(
    tool: str,
    event: Event,
    notebook: Path,
    notes: Iterable[str],
    lessons: Iterable[str] = (),
    load: Load | None = None,
) -> None:
    """`tool` names a file, so it must be a known tool's name."""
    fields = {
        "notebook": str(notebook),
        "notes": list(dict.fromkeys(notes))[:_MAX_NAMES],
        "lessons": list(lessons)[:_MAX_NAMES],
        "load": load,
    }
    # A log for each tool, so that a busy one does not push out another's last delivery.
    _append(private_folder("receipts") / f"{tool}.jsonl", MAX_RECEIPT_BYTES, tool, event, fields)


def record_failure(tool: str, event: str, message: str) -> None:
    private_folder()
    fields = {"message": " ".join(mask_secrets(message).split())[:_MAX_MESSAGE]}
    _append(failure_log(), MAX_FAILURE_BYTES, tool, event, fields)


def failure_log() -> Path:
    return state_folder() / "hook-failures.jsonl"


def read_receipts(tool: str | None = None, notebook: Path | None = None) -> list[Receipt]:
    """The receipts that are still kept, oldest first."""
    receipts = []
    for log in (state_folder() / "receipts").glob(f"{tool or '*'}.jsonl"):
        for row in _rows(log):
            with suppress(KeyError, TypeError):
                names = tuple(row["notes"]), tuple(row["lessons"])
                source = row["tool"], row["time"], row["event"], Path(row["notebook"])
                receipts.append(Receipt(*source, *names, row.get("load")))
    wanted = (receipt for receipt in receipts if notebook in (None, receipt.notebook))
    return sorted(wanted, key=lambda receipt: receipt.time)


def last_delivery(tool: str, notebook: Path | None = None) -> Receipt | None:
    deliveries = [receipt for receipt in read_receipts(tool, notebook) if receipt.event != "read"]
    return deliveries[-1] if deliveries else None


def read_failures(tool: str | None = None) -> list[Failure]:
    """The failures that are still kept, oldest first."""
    return [
        Failure(row["tool"], row["time"], row["event"], row["message"])
        for row in _rows(failure_log())
        if row.keys() >= set(Failure._fields) and tool in (None, row["tool"])
    ]


def _append(log: Path, limit: int, tool: str, event: str, fields: dict[str, Any]) -> None:
    time = datetime.now(UTC).isoformat(timespec="milliseconds")
    line = json.dumps({"version": FORMAT, "tool": tool, "time": time, "event": event, **fields})
    with suppress(FileNotFoundError):
        if log.stat().st_size > limit:
            log.replace(log.with_suffix(".previous"))
    # One unbuffered write in append mode keeps the lines of concurrent hooks whole without a lock.
    with ExitStack() as stack:
        if os.name == "nt":  # There, appending is a seek and then a write.
            from skillmem.workers.lock import file_lock

            stack.enter_context(file_lock(log.with_suffix(".lock"), _WAIT_SECONDS))
        with open(log, "ab", buffering=0, opener=lambda path, flags: os.open(path, flags, 0o600)) as stream:
            stream.write(f"{line}\n".encode())


def _rows(log: Path) -> Iterator[dict[str, Any]]:
    """Each line that is whole and of this format, with its time parsed."""
    for file in (log.with_suffix(".previous"), log):
        lines = []
        with suppress(OSError):
            lines = file.read_bytes().splitlines()
        for line in lines:
            with suppress(ValueError, KeyError, TypeError):
                row = json.loads(line)
                if row["version"] == FORMAT:
                    yield row | {"time": datetime.fromisoformat(row["time"]).astimezone(UTC)}

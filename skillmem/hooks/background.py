"""Run a skillmem command in the background."""

import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from skillmem.workers.detached import IN_BACKGROUND, RUN_MODULE, start_detached

MAX_SECONDS = 900
_unfinished: list[tuple[str, Sequence[str]]] = []


def launch(tool: str, command: Sequence[str]) -> None:
    start_detached(__name__, tool, *command)


@contextmanager
def finish_in_background(tool: str, command: Sequence[str], roots: Sequence[Path]) -> Iterator[None]:
    """Name the command that does this block's work, for each notebook, should the deadline cut it short.

    Otherwise a first index or snapshot that takes longer than a hook may would never be finished.
    """
    _unfinished[:] = [(tool, [*command, "--dir", str(root)]) for root in roots]
    try:
        yield
    finally:
        _unfinished.clear()


def finish_later() -> None:
    for tool, command in tuple(_unfinished):
        launch(tool, command)


def _supervise(tool: str, *command: str) -> None:
    import subprocess

    from skillmem.agents.receipts import record_failure

    try:
        done = subprocess.run(
            [*RUN_MODULE, "skillmem", *command],
            env={**os.environ, IN_BACKGROUND: "1"},
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            timeout=MAX_SECONDS,
        )
    except subprocess.TimeoutExpired:
        record_failure(tool, command[0], f"Stopped after {MAX_SECONDS} seconds.")
    else:
        if done.returncode:
            _, _, message = done.stderr.rpartition("error: ")
            record_failure(tool, command[0], message.strip() or f"Exit code {done.returncode}.")


if __name__ == "__main__":
    _supervise(*sys.argv[1:])

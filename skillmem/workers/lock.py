"""A lock between processes. The filelock package takes longer to import than a write takes to run."""

import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from skillmem.errors import SkillmemError

if sys.platform == "win32":
    import msvcrt

    def _set_lock(descriptor: int, on: bool) -> None:
        msvcrt.locking(descriptor, msvcrt.LK_NBLCK if on else msvcrt.LK_UNLCK, 1)

else:
    import fcntl

    def _set_lock(descriptor: int, on: bool) -> None:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB if on else fcntl.LOCK_UN)


@contextmanager
def file_lock(file: Path, wait: float) -> Iterator[None]:
    """Wait for a lock that the system releases when its holder dies, or refuse as `busy`."""
    file.parent.mkdir(parents=True, exist_ok=True)
    descriptor = os.open(file, os.O_RDWR | os.O_CREAT | getattr(os, "O_NOFOLLOW", 0), 0o666)
    try:
        if not _acquire(descriptor, time.monotonic() + wait):
            message = f"Another skillmem has held {file} for over {wait:g} seconds. Try again when it ends."
            raise SkillmemError(message, code="busy")
        try:
            yield
        finally:
            _set_lock(descriptor, False)  # A forked child may still have the descriptor.
    finally:
        os.close(descriptor)


def _acquire(descriptor: int, deadline: float) -> bool:
    while True:
        with suppress(BlockingIOError, PermissionError):
            _set_lock(descriptor, True)
            return True
        if time.monotonic() >= deadline:
            return False
        time.sleep(0.01)

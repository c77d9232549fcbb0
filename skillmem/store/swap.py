"""Change one file while other programs, which do not take our lock, may be writing to it.

The replaced file is never destroyed here. It is moved aside, so that a write through a descriptor that was
already open can still be found. The caller flushes the folder.
"""

import os
import sys
import time
from contextlib import suppress
from pathlib import Path

from skillmem.errors import ConflictError
from skillmem.store.atomic import read_regular, replace_file, try_exchange, try_link, with_retries

_WAIT_FOR_WRITERS = 0.25
_WAIT_WITHOUT_LEASES = 0.01


class RaceError(ConflictError):
    """A file is no longer what a plan expects. Planning again may succeed."""

    def __init__(self, path: str) -> None:
        super().__init__(f"{path} was changed by someone else meanwhile. Try again.", path=path)


def create(file: Path, incoming: Path) -> bool:
    """Put `incoming` in place, unless something is there."""
    try:
        if try_link(incoming, file):
            with_retries(os.unlink, incoming)
        elif os.path.lexists(file):
            return False
        else:
            with_retries(os.rename, incoming, file)
    except FileExistsError:
        return False
    return True


def remove(file: Path, expected: bytes, aside: Path) -> bool:
    return with_retries(_remove, file, expected, aside)


def _remove(file: Path, expected: bytes, aside: Path) -> bool:
    if read_regular(file) != expected:
        return False
    os.replace(file, aside)
    return True


def replace(file: Path, expected: bytes, incoming: Path, aside: Path) -> bool:
    """Put `incoming` in place of a file that is as expected, or has only grown at its end.

    Waiting for a busy appender to pause could take for ever, so the caller repeats the append.
    """
    # The check is repeated too: the program that held the file may have changed it.
    return with_retries(_replace, file, expected, incoming, aside)


def _replace(file: Path, expected: bytes, incoming: Path, aside: Path) -> bool:
    with suppress(FileNotFoundError):
        os.unlink(aside)
    if (current := read_regular(file)) is None or not current.startswith(expected):
        return False
    if not try_exchange(incoming, file):
        return _replace_by_rename(file, expected, incoming, aside)
    with suppress(OSError):  # The journal also knows the displaced file under the other name.
        os.replace(incoming, aside)
    return True


def _replace_by_rename(file: Path, expected: bytes, incoming: Path, aside: Path) -> bool:
    """Where files cannot be exchanged. One that is renamed over the note after the check is not seen."""
    try:
        old = open(file, "rb", buffering=0)  # noqa: SIM115
    except FileNotFoundError:
        return False
    with old:
        status, linked = os.fstat(old.fileno()), try_link(file, aside)
        if not linked:
            replace_file(aside, old.readall(), mode=status.st_mode & 0o777)
            old.seek(0)
        if not old.readall().startswith(expected) or not os.path.samestat(status, os.lstat(file)):
            old.close()
            os.unlink(aside)
            return False
        if sys.platform == "win32":  # It replaces no open file, so nobody can write to the old one later.
            old.close()
        os.replace(incoming, file)
        if not linked and not old.closed:
            _await_writers(old.fileno(), _WAIT_FOR_WRITERS)
            old.seek(0)
            if (latest := old.readall()) != read_regular(aside):
                replace_file(aside, latest)
    return True


def has_no_writer(aside: Path, *, wait: bool) -> bool:
    """Whether nobody has a displaced file open for writing any more, as far as the system tells."""
    with open(aside, "rb", buffering=0) as file:
        return _await_writers(file.fileno(), _WAIT_FOR_WRITERS if wait else 0)


def _await_writers(descriptor: int, seconds: float) -> bool:
    deadline = time.monotonic() + seconds
    while (writing := _has_writer(descriptor)) and time.monotonic() < deadline:
        time.sleep(0.002)
    if writing is None:  # Give an append that has opened the file the time to finish.
        left = os.fstat(descriptor).st_ctime + _WAIT_WITHOUT_LEASES - time.time()
        time.sleep(max(0, min(_WAIT_WITHOUT_LEASES, left)))
    return not writing


def _has_writer(descriptor: int) -> bool | None:
    """Linux grants a read lease only on a file that nobody has open for writing. None is "cannot tell"."""
    if sys.platform != "linux":
        return None
    import fcntl
    import signal

    try:
        # A broken lease would otherwise send SIGIO, which kills.
        fcntl.fcntl(descriptor, fcntl.F_SETSIG, signal.SIGURG)
        fcntl.fcntl(descriptor, fcntl.F_SETLEASE, fcntl.F_RDLCK)
        fcntl.fcntl(descriptor, fcntl.F_SETLEASE, fcntl.F_UNLCK)
    except OSError as error:
        return True if isinstance(error, BlockingIOError) else None
    return False

"""A lock between processes."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from skillmem.errors import SkillmemError


@contextmanager
def file_lock(file: Path, wait: float) -> Iterator[None]:
    """Wait for a lock that the system releases when its holder dies, or refuse as `busy`."""
    from filelock import FileLock, Timeout

    try:
        held = FileLock(file).acquire(timeout=wait, poll_interval=0.01)
    except Timeout as error:
        message = f"Another skillmem has held {file} for over {wait:g} seconds. Try again when it ends."
        raise SkillmemError(message, code="busy") from error
    with held:
        yield

"""Clear the lock files that a killed git has left, and never those of one that is at work."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from skillmem.errors import SkillmemError
from skillmem.git.folders import common_git_folder

_WAIT_SECONDS = 2.0


@contextmanager
def marked_as_running(git_folder: Path, *, is_ours: bool) -> Iterator[None]:
    """Mark the repository as in use. A leftover mark means that git's lock files are a killed run's."""
    mark = git_folder / "skillmem-running"
    deadline = time.monotonic() + _WAIT_SECONDS
    # The git of a killed run may still be at work, and then removes its own.
    while (locks := _locks(git_folder)) and time.monotonic() < deadline:
        time.sleep(0.05)
    for lock in locks:
        if not (is_ours or mark.exists()):
            message = f"Another git is at work in {git_folder}. If none is, remove {lock}."
            raise SkillmemError(message, code="git-busy")
        lock.unlink(missing_ok=True)
    mark.touch()
    try:
        yield
    finally:
        if not _locks(git_folder):
            mark.unlink(missing_ok=True)


def _locks(git_folder: Path) -> list[Path]:
    common = common_git_folder(git_folder)
    named = [git_folder / "index.lock", git_folder / "HEAD.lock", common / "config.lock"]
    named.append(common / "packed-refs.lock")
    return [*filter(Path.exists, named), *(common / "refs").rglob("*.lock")]

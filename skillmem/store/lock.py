"""The notebook's write lock. Taking it first recovers any interrupted operation."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from skillmem.errors import SkillmemError
from skillmem.store.journal import (
    CLOSED,
    FORWARD,
    Journal,
    discard,
    finish,
    progress,
    read_journal,
    roll_back,
    roll_forward,
    work_folders,
)
from skillmem.store.late_writes import keep_late_writes
from skillmem.store.paths import LOCK, create_state, is_storable, state_path, with_extra_line, write_error
from skillmem.workers.lock import file_lock

WAIT_SECONDS = 120.0


@contextmanager
def locked(root: Path, wait: float = WAIT_SECONDS) -> Iterator[list[str]]:
    """Hold the notebook's lock, which is not re-entrant. Yields the warnings from crash recovery."""
    with ExitStack() as held:
        try:
            create_state(root)
            held.enter_context(file_lock(state_path(root, LOCK), wait))
            warnings = _recover(root)
        except OSError as error:
            raise write_error(error, str(root)) from error
        try:
            yield warnings
        except SkillmemError as error:
            # Repeating an interrupted command is refused once recovery has finished it, and must say why.
            for warning in warnings:
                with_extra_line(error, warning)
            raise


def _recover(root: Path) -> list[str]:
    warnings = []
    for folder in work_folders(root):
        journal = read_journal(root, folder)
        if journal is None or not _has_safe_paths(journal):
            discard(folder)
            continue
        if journal.state != CLOSED:
            warnings.append(_resume(journal))
        warnings += keep_late_writes(journal, own=False)
    return warnings


def _has_safe_paths(journal: Journal) -> bool:
    """False for a journal that skillmem would never have written."""
    operation = journal.operation
    return all(map(is_storable, (*(step.path for step in operation.steps), *(operation.rename or ()))))


def _resume(journal: Journal) -> str:
    name = f"an interrupted operation ({journal.operation.summary})"
    try:
        if begun := journal.state == FORWARD and any(progress(journal)):
            roll_forward(journal)
    except (SkillmemError, OSError):
        begun = False
    if begun:
        finish(journal)
        return f"Finished {name}."
    left = roll_back(journal)
    return f"Rolled back {name}" + (
        f", except for what has changed since: {', '.join(left)}." if left else "."
    )

"""Back up changed notes when a conversation starts, so that the agent's own edits can be restored."""

import os
import sys
import time
from hashlib import sha256
from pathlib import Path

from skillmem.agents.receipts import record_failure
from skillmem.cache import CacheFile, notebook_cache
from skillmem.errors import SkillmemError
from skillmem.notebook.scan import UNSETTLED, scan, stamps_of
from skillmem.workers.detached import start_detached

MOST_NOTES = 500
"""A notebook with more is backed up beside the conversation, and the hook does not wait for it."""
_LOCK_SECONDS, _BACKGROUND_LOCK_SECONDS = 1, 60


def back_up(tool: str, root: Path, notes: int) -> None:
    if notes > MOST_NOTES or not _snapshot(root, _LOCK_SECONDS):
        start_detached(__name__, tool, str(root))


def _snapshot(root: Path, wait: float) -> bool:
    """False if the notebook stays locked. No note is read while the notes and history keep their stamps."""
    from skillmem.store.paths import LOG, OBJECTS, WORK, state_path

    state = [str(state_path(root, name).relative_to(root)) for name in (LOG, OBJECTS, WORK)]
    stamps = stamps_of(root, [*(path for path, kind in scan(root).items() if kind == "note"), *state])
    # With the day, so that a damaged copy is still found.
    summary = sha256(os.fsencode("\0".join([time.strftime("%F"), *stamps, *stamps.values()]))).digest()
    done = CacheFile(notebook_cache(root) / "backed-up", summary)
    if done.load():
        return True
    from skillmem.connect.verify import NOTE as CHECK_NOTE
    from skillmem.store.snapshot import snapshot

    try:
        snapshot(root, wait=wait, leave_out=[CHECK_NOTE])
    except SkillmemError as error:
        # Nobody can edit a read-only notebook, so there is nothing to restore.
        if error.code not in ("busy", "read-only"):
            raise
        return error.code != "busy"
    if UNSETTLED not in stamps.values():
        done.save(True)
    return True


def _in_background(tool: str, root: str) -> None:
    try:
        if not _snapshot(Path(root), _BACKGROUND_LOCK_SECONDS):
            record_failure(tool, "backup", f"{root} stayed locked, so its notes were not backed up.")
    except (SkillmemError, OSError) as error:
        record_failure(tool, "backup", str(error))


if __name__ == "__main__":
    _in_background(*sys.argv[1:])

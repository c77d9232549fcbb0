"""Back up changed notes before a conversation starts, so that the agent's own edits can be restored."""

import sys
import time
from pathlib import Path

from skillmem.agents.receipts import record_failure
from skillmem.cache import CacheFile, notebook_cache
from skillmem.config.locate import Location, locate
from skillmem.errors import SkillmemError
from skillmem.hooks.start_cache import listing_of
from skillmem.notebook.scan import change_times
from skillmem.store.atomic import regular_status
from skillmem.store.paths import LOG, OBJECTS, state_path
from skillmem.workers.detached import start_detached

_LOCK_SECONDS, _BACKGROUND_LOCK_SECONDS = 3, 60


def back_up(tool: str, location: Location) -> None:
    if not _snapshot(location, _LOCK_SECONDS):
        start_detached(__name__, tool, str(location.root))


def _snapshot(location: Location, wait: float) -> bool:
    """False if the notebook stays locked. Only notes whose times changed since the last one are read."""
    root, names = location.root, listing_of(location).notes
    paths = names.split("\0") if names else []
    times = change_times(root, paths)
    known_names, known_times = _record(root).load() or ("", [])
    if (names, times) == (known_names, known_times) and all(times):
        return True
    from skillmem.connect.verify import NOTE as CHECK_NOTE
    from skillmem.notebook.private import private_paths
    from skillmem.store.snapshot import snapshot

    private_paths(root)  # Noted down, in case their rules go.
    known = dict(zip(known_names.split("\0"), known_times, strict=False))
    changed = [path for path, at in zip(paths, times, strict=True) if not at or known.get(path) != at]
    try:
        snapshot(root, [path for path in changed if path != CHECK_NOTE], wait=wait)
    except SkillmemError as error:
        # Nobody can edit a read-only notebook, so there is nothing to restore.
        if error.code not in ("busy", "read-only"):
            raise
        return error.code != "busy"
    _record(root).save((names, times))
    return True


def _record(root: Path) -> CacheFile:
    """Void once history has been removed, and after a day, so that a damaged copy is still found."""
    first = regular_status(state_path(root, ".gitignore"))
    parts = [state_path(root, name).exists() for name in (LOG, OBJECTS)]
    key = (time.strftime("%F"), first and first.st_ctime_ns, parts)
    return CacheFile(notebook_cache(root) / "backed-up", key)


def _in_background(tool: str, root: str) -> None:
    try:
        if not _snapshot(locate(root), _BACKGROUND_LOCK_SECONDS):
            record_failure(tool, "backup", f"{root} stayed locked, so its notes were not backed up.")
    except (SkillmemError, OSError) as error:
        record_failure(tool, "backup", str(error))


if __name__ == "__main__":
    _in_background(*sys.argv[1:])

"""Say what the last sync left waiting for a person. It runs no git, so the start hook can call it."""

import json
import os
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Literal

from skillmem.errors import SkillmemError
from skillmem.store.atomic import read_regular
from skillmem.store.paths import MATCHED, is_storable, state_path

Kind = Literal["conflict", "dropped", "in-the-way", "unwritable", "deleted", "older", "undone", "joined"]
CONFLICTS = ("conflict", "dropped", "in-the-way")
"""Both changed the text; a forced push has dropped mine; a file is where a folder belongs, or the reverse."""
REASONS = {
    "deleted": "removed or emptied by hand",
    "older": "taken back to an earlier version",
    "undone": "changed by the undo of a sync",
    "joined": "only in this copy, which joined late, and perhaps purged from the remote",
}
"""Why a change is held."""
_NAMED = 5


def short_list(paths: Iterable[str]) -> str:
    names = sorted(paths)
    return ", ".join(names[:_NAMED]) + (f" and {len(names) - _NAMED:,} more" if len(names) > _NAMED else "")


def waiting_paths(root: Path) -> list[str]:
    """The held changes and the conflicts. The record may have come by clone, so its paths are checked."""
    try:
        held = json.loads(read_regular(state_path(root, MATCHED)) or b"")["held"]
        waiting = (path for path, fields in held.items() if fields[3] in (*CONFLICTS, *REASONS))
        paths = [path for path in waiting if is_storable(path) and not _has_blob(root / path, held[path][1])]
    except (SkillmemError, OSError, ValueError, TypeError, LookupError, AttributeError):
        return []
    return sorted(path for path in paths if path.isprintable())


def _has_blob(file: Path, blob: Sequence[str] | None) -> bool:
    """Whether a file has the remote's text again."""
    from skillmem.git.objects import blob_id

    content = read_regular(file) if os.path.isfile(file) and not file.is_symlink() else None
    return blob is not None and content is not None and blob_id(content, blob[1]) == blob[1]


def waiting_line(paths: Sequence[str]) -> str:
    return f"Not synced until the user decides: {short_list(paths)}. `skillmem sync` on a terminal says how."

"""Copies of the notes that `serve` has shown, for a notebook that is not in git.

Nothing else would have the text of a note that is deleted in an editor. The copies are in the state folder,
since serving leaves the notebook untouched.
"""

import json
import time
from contextlib import suppress
from pathlib import Path

from skillmem.cache import notebook_key, state_folder
from skillmem.config.folders import private_folder
from skillmem.notebook.note import version_of
from skillmem.notebook.notebook import Notebook
from skillmem.store.atomic import replace_file

FORMAT = 1
_LIST = "notes.json"
_KEPT_VERSIONS = 10
_DAY = 86_400
Sightings = dict[str, list[tuple[float, str | None]]]
"""For each path, oldest first: when it was found to differ, and its version then."""


def sightings(root: Path) -> Sightings:
    with suppress(OSError, ValueError, KeyError, TypeError):
        stored = json.loads((_folder(root) / _LIST).read_bytes())
        if stored["format"] == FORMAT:
            return {path: [(at, version) for at, version in seen] for path, seen in stored["notes"].items()}
    return {}


def seen_text(root: Path, version: str) -> bytes | None:
    with suppress(OSError):
        content = (_folder(root) / version).read_bytes()
        return content if version_of(content) == version else None
    return None


def record(notebook: Notebook, keep_days: int) -> None:
    """Copy each note that differs from when it was last seen. A text is kept `keep_days` after it went."""
    known, now = sightings(notebook.root), time.time()
    notes = {note.path: note for note in notebook.notes()}
    current = dict.fromkeys(known) | {path: note.version for path, note in notes.items()}
    news = {path: new for path, new in current.items() if path not in known or known[path][-1][1] != new}
    if not news:
        return
    with suppress(OSError):
        folder = private_folder("seen", notebook_key(notebook.root))
        for path, version in news.items():
            known.setdefault(path, []).append((now, version))
            if version:
                replace_file(folder / version, notes[path].text.encode(), durable=False)
        for seen in known.values():
            while seen[_KEPT_VERSIONS:] or (seen[1:] and seen[1][0] < now - keep_days * _DAY):
                del seen[0]
        known = {path: seen for path, seen in known.items() if any(version for _, version in seen)}
        replace_file(folder / _LIST, json.dumps({"format": FORMAT, "notes": known}).encode(), durable=False)
        kept = {_LIST, *(version for seen in known.values() for _, version in seen)}
        for file in folder.iterdir():
            if file.name not in kept:
                file.unlink()


def _folder(root: Path) -> Path:
    return state_folder() / "seen" / notebook_key(root)

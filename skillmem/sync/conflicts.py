"""Files that wait for the user: the notebook keeps its version, and the repository the remote's."""

import json
import shutil
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from skillmem.errors import SkillmemError
from skillmem.store.atomic import read_regular, replace_file
from skillmem.store.layout import state_path
from skillmem.sync.objects import Blob, read_blobs
from skillmem.sync.repository import Repository

FORMAT = 1
_FILE = "skillmem-held.json"


class Held(NamedTuple):
    base: str | None
    """The id of the content that both last agreed on."""
    theirs: Blob | None
    obstacle: str = ""
    """Why their version cannot be written. Without one, this is a conflict."""


def load_held(repository: Repository) -> dict[str, Held]:
    content = read_regular(repository.folder / _FILE)
    if content is None:
        return {}
    stored = json.loads(content)
    if stored["version"] != FORMAT:
        raise SkillmemError(f"A newer skillmem has synced {repository.root}. Update it.", code="newer-format")
    return {
        path: Held(base, theirs and Blob(*theirs), obstacle)
        for path, (base, theirs, obstacle) in stored["files"].items()
    }


def save_held(repository: Repository, held: Mapping[str, Held]) -> None:
    replace_file(repository.folder / _FILE, json.dumps({"version": FORMAT, "files": held}).encode())


def their_copy(root: Path, path: str) -> Path:
    return state_path(root, "conflicts") / path


def show_conflicts(repository: Repository, held: Mapping[str, Held]) -> None:
    """Put the remote's version of each conflict, and nothing else, where a person can read it."""
    shutil.rmtree(state_path(repository.root, "conflicts"), ignore_errors=True)
    ids = {path: one.theirs.id for path, one in held.items() if one.theirs and not one.obstacle}
    contents = read_blobs(repository.git, ids.values())
    for path, blob in ids.items():
        copy = their_copy(repository.root, path)
        copy.parent.mkdir(parents=True, exist_ok=True)
        replace_file(copy, contents.get(blob, b""), durable=False)

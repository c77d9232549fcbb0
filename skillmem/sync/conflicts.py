"""Files that sync holds back: conflicts, changes that may not be meant, and what cannot be written here.

The notebook keeps its own version of each, and the repository keeps the remote's.
"""

import json
import shutil
from collections.abc import Mapping
from pathlib import Path
from typing import Any, Literal, NamedTuple

from skillmem.errors import SkillmemError
from skillmem.git.objects import Blob, read_blobs
from skillmem.store.atomic import read_regular, replace_file
from skillmem.store.paths import state_path
from skillmem.sync.repository import Repository
from skillmem.text.merge import Side

FORMAT = 2
_FILE = "skillmem-held.json"
_BASES = "refs/skillmem/held"


class Held(NamedTuple):
    base: str | None
    """The id of the content that both last agreed on."""
    theirs: Blob | None
    detail: str = ""
    """Why their version cannot be written, or what is in conflict."""
    kind: Literal["conflict", "dropped", "in-the-way", "unwritable", "deleted", "undone"] = "conflict"
    """Besides a conflict of text: a forced push has dropped mine; a file is where a folder belongs or the
    reverse; theirs cannot be written here; it is one of many that are gone; an undo has taken theirs out."""
    meant: str | None = None
    """For a file that waits, the base if my side is confirmed. With `base`, theirs is.
    For a conflict, my side, which no commit may have."""

    @property
    def needs_decision(self) -> bool:
        """Whether the file is left as it is until a person decides."""
        return self.kind in ("dropped", "deleted", "undone")

    @property
    def is_conflict(self) -> bool:
        return self.kind in ("conflict", "dropped", "in-the-way")

    def decided(self, keep: Side | None, allow_deletes: bool) -> "Held":
        """The file as one to merge, if it waits and these options of a sync decide it."""
        if self.kind == "dropped" and allow_deletes:
            keep = keep or "theirs"
        if self.needs_decision and (keep == "mine" if self.kind == "dropped" else allow_deletes):
            return Held(self.meant, self.theirs)
        return Held(self.base, self.theirs) if self.needs_decision and keep == "theirs" else self


def load_held(repository: Repository) -> dict[str, Held]:
    content = read_regular(repository.folder / _FILE)
    if content is None:
        return {}
    stored = json.loads(content)
    if stored["version"] > FORMAT:
        raise SkillmemError(f"A newer skillmem has synced {repository.root}. Update it.", code="newer-format")
    held = decode_held(stored["files"])
    if stored["version"] == 1:
        return {path: one._replace(kind="unwritable") if one.detail else one for path, one in held.items()}
    return held


def decode_held(stored: Mapping[str, Any]) -> dict[str, Held]:
    return {
        path: Held(base, theirs and Blob(*theirs), *rest) for path, (base, theirs, *rest) in stored.items()
    }


def save_held(repository: Repository, held: Mapping[str, Held]) -> None:
    # A base may be in no commit, and git would delete it after two weeks.
    ids = {
        name for one in held.values() for name in (one.base, one.meant, one.theirs and one.theirs.id) if name
    }
    tree = repository.git.text(
        "mktree", "--missing", stdin="".join(f"100644 blob {name}\t{name}\n" for name in ids).encode()
    )
    repository.git.run("update-ref", *((_BASES, tree) if ids else ("-d", _BASES)))
    replace_file(repository.folder / _FILE, json.dumps({"version": FORMAT, "files": held}).encode())


def their_copy(root: Path, path: str) -> Path:
    return state_path(root, "conflicts") / path


def show_conflicts(repository: Repository, held: Mapping[str, Held]) -> None:
    """Put the remote's version of each conflict, and nothing else, where a person can read it."""
    shutil.rmtree(state_path(repository.root, "conflicts"), ignore_errors=True)
    ids = {path: one.theirs.id for path, one in held.items() if one.theirs and one.is_conflict}
    contents = read_blobs(repository.git, ids.values())
    for path, blob in ids.items():
        copy = their_copy(repository.root, path)
        copy.parent.mkdir(parents=True, exist_ok=True)
        replace_file(copy, contents.get(blob, b""), durable=False)

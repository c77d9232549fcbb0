"""The record of what the notebook's folder last matched, from which sync tells what has changed since.

One copy is in the git directory and one in the folder. They differ when the folder was swapped for another:
an old copy, an empty mount point, or the same one back from being unmounted.
"""

import json
import re
from pathlib import Path
from typing import NamedTuple

from skillmem.git.objects import resolve
from skillmem.store.atomic import read_regular, regular_status, replace_file
from skillmem.store.paths import MATCHED, state_path
from skillmem.sync.conflicts import Held, decode_held, save_held
from skillmem.sync.host import HostState
from skillmem.sync.repository import Repository

FORMAT = 1


class Matched(NamedTuple):
    commit: str | None
    time: int
    """When the folder was compared with it, in nanoseconds."""
    held: dict[str, Held]
    """The files in which the folder differed from it."""
    host: HostState | None = None
    saved: int = 0
    """When this record was saved, by the clock of the file system."""


def load_matched(repository: Repository) -> tuple[Matched, Matched | None]:
    """The repository's record and the folder's, which is None for a folder that sync does not know."""
    own, carried = map(_read, _files(repository))
    is_inside = repository.folder.is_relative_to(repository.root) or not repository.is_ours
    if own is None:
        git, head = repository.git, resolve(repository.git, "HEAD")
        if not head and carried and carried.commit and resolve(git, f"{carried.commit}^{{commit}}"):
            # The folder was moved or copied, and a new repository goes on from where it was.
            git.run("read-tree", carried.commit)
            save_held(repository, carried.held)
            git.run("update-ref", "HEAD", carried.commit)
            return carried, carried
        # Earlier releases kept only a mark in the folder.
        log = regular_status(repository.folder / "logs/HEAD")
        own = Matched(head, log.st_mtime_ns if log else 0, {})
        if is_inside or (not carried and state_path(repository.root, "joined").exists()):
            return own, own
    return own, carried or (own if is_inside else None)


def save_matched(repository: Repository, matched: Matched) -> None:
    """The folder's copy comes first: if it is the newer one, it names the repository's newest commit."""
    fields = {name: getattr(matched, name) for name in ("commit", "time", "held", "host")}
    content = json.dumps({"version": FORMAT, **fields}).encode()
    for file in reversed(_files(repository)):
        replace_file(file, content, durable=False)


def _files(repository: Repository) -> tuple[Path, Path]:
    return repository.folder / "skillmem-matched.json", state_path(repository.root, MATCHED)


def _read(file: Path) -> Matched | None:
    """None too for a damaged record. Without one, sync deletes nothing."""
    try:
        stored = json.loads(read_regular(file) or b"")
        if stored["version"] != FORMAT or not re.fullmatch("[0-9a-f]*", stored["commit"] or ""):
            return None
        host = stored["host"] and HostState(*stored["host"])
        return Matched(
            stored["commit"], int(stored["time"]), decode_held(stored["held"]), host, file.stat().st_mtime_ns
        )
    except (ValueError, TypeError, KeyError, AttributeError):
        return None

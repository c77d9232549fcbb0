"""What a sync leaves for the next: the commit that the folder matched, and the files that are held.

The notebook keeps its own version of a held file, and the repository keeps the remote's.
"""

import json
import os
import re
from collections.abc import Mapping
from pathlib import Path
from types import MappingProxyType
from typing import Any, Literal, NamedTuple

from skillmem.errors import SkillmemError
from skillmem.git.ignore import exclude_changes
from skillmem.git.objects import Blob, read_blobs, resolve
from skillmem.notebook import private_record
from skillmem.notebook.paths import folders_above
from skillmem.store.atomic import read_regular, regular_status, replace_file
from skillmem.store.paths import MATCHED, state_path
from skillmem.store.waiting import CONFLICTS, REASONS, Kind
from skillmem.sync.repository import Repository
from skillmem.text.merge import Side

FORMAT, _MATCHED_FORMAT = 4, 1
_FILE = "skillmem-held.json"
_BASES = "refs/skillmem/held"
_WAITING = " (not these, which only wait for a decision)"


class Held(NamedTuple):
    base: str | None
    """The id of the content that both last agreed on."""
    theirs: Blob | None
    detail: str = ""
    """Why their version cannot be written, or what is in conflict."""
    kind: Kind = "conflict"
    meant: str | None = None
    """For a file that waits, the base if my side is confirmed. With `base`, theirs is.
    For a conflict, my side, which no commit may have."""
    left: str | None = None
    """For a file that waits, what the last sync found. What that has over `base` is work still to be sent."""

    @property
    def blobs(self) -> tuple[str | None, ...]:
        return self.base, self.meant, self.theirs and self.theirs.id, self.left

    @property
    def needs_decision(self) -> bool:
        """Whether the file is left as it is until a person decides."""
        return self.kind in REASONS or self.kind == "dropped"

    @property
    def is_conflict(self) -> bool:
        return self.kind in CONFLICTS


class Decisions(NamedTuple):
    """What the user has decided for this sync. It holds for `notes`, or for every file if there are none."""

    keep: Side | None = None
    notes: tuple[str, ...] = ()
    allow_deletes: bool = False
    shared: tuple[str, ...] = ()
    """The files that were private until now."""
    answers: Mapping[str, Side] = MappingProxyType({})
    """The side that was chosen for each of `notes`, in place of `keep`."""

    def side(self, path: str) -> Side | None:
        return self.answers.get(path, self.keep) if self._names(path) else None

    def _names(self, path: str) -> bool:
        return not self.notes or any(one in self.notes for one in (path, *folders_above(path)))

    def apply(self, path: str, held: Held) -> Held:
        """The file as one to merge, if it waits and this decides it."""
        side, deletes = self.side(path), self.allow_deletes and self._names(path)
        if held.kind == "dropped":
            side = side or ("theirs" if deletes else None)
        elif held.kind != "joined" and (deletes or (side == "mine" and not self.notes)):
            # A bare `--keep mine` is meant for conflicts, and must not delete what it does not name.
            side = "mine" if deletes else None
        return Held(held.meant if side == "mine" else held.base, held.theirs) if side else held


def _decode(stored: Mapping[str, Any]) -> dict[str, Held]:
    return {path: Held(one[0], one[1] and Blob(*one[1]), *one[2:]) for path, one in stored.items()}


def load_held(repository: Repository) -> dict[str, Held]:
    content = read_regular(repository.folder / _FILE)
    if content is None:
        return {}
    stored = json.loads(content)
    if stored["version"] > FORMAT:
        raise SkillmemError(f"A newer skillmem has synced {repository.root}. Update it.", code="newer-format")
    held = _decode(stored["files"])
    if stored["version"] == 1:
        return {path: one._replace(kind="unwritable") if one.detail else one for path, one in held.items()}
    return held


def save_held(repository: Repository, held: Mapping[str, Held]) -> None:
    """Also puts the remote's version of each conflict, and nothing else, where a person can read it."""
    from shutil import rmtree

    # A base may be in no commit, and git would delete it after two weeks.
    ids = {name for one in held.values() for name in one.blobs if name}
    listing = "".join(f"100644 blob {name}\t{name}\n" for name in ids)
    tree = repository.git.text("mktree", "--missing", stdin=listing.encode())
    repository.git.run("update-ref", *((_BASES, tree) if ids else ("-d", _BASES)))
    replace_file(repository.folder / _FILE, json.dumps({"version": FORMAT, "files": held}).encode())
    if os.path.lexists(repository.root / ".git"):  # Or `git add -A` would bring back what the remote lacks.
        absent = [path for path, one in held.items() if one.needs_decision and not one.theirs]
        private_record.save(exclude_changes(repository.root, absent, _WAITING), required=False)
    rmtree(their_copy(repository.root, ""), ignore_errors=True)
    shown = {path: one.theirs.id for path, one in held.items() if one.theirs and one.is_conflict}
    contents = read_blobs(repository.git, shown.values())
    for path, blob in shown.items():
        (copy := their_copy(repository.root, path)).parent.mkdir(parents=True, exist_ok=True)
        replace_file(copy, contents.get(blob, b""), durable=False)


def their_copy(root: Path, path: str) -> Path:
    return state_path(root, "conflicts") / path


class Matched(NamedTuple):
    """What the folder last matched. One copy is in the git directory and one in the folder.

    They differ when the folder was swapped for another, such as an old copy or an empty mount point.
    """

    commit: str | None
    time: int
    """When the folder was compared with it, in nanoseconds."""
    held: dict[str, Held]
    """The files in which the folder differed from it."""
    branch: str = ""


def load_matched(repository: Repository) -> tuple[Matched, Literal["same", "other", "unknown"]]:
    """The repository's record, and whether the folder is the one that it describes.

    An `unknown` folder last matched a commit that the repository lacks, as one from before a purge does.
    """
    git, (own, carried) = repository.git, map(_read_matched, _matched_files(repository))
    if own and carried and (carried.commit, carried.held) == (own.commit, own.held):
        return own, "same"
    is_inside = repository.folder.is_relative_to(repository.root) or not repository.is_ours
    head, last = resolve(git, "HEAD"), carried and carried.commit
    is_unknown = last and not resolve(git, f"{last}^{{commit}}")
    if carried and last and not (own or head or is_unknown):
        # The folder was moved or copied, and a new repository goes on from where it was.
        git.run("read-tree", last)
        save_held(repository, carried.held)
        git.run("update-ref", "HEAD", last)
        return carried, "same"
    # The first release kept no record, and a clone has none yet.
    log = regular_status(repository.folder / "logs/HEAD")
    matched = own or Matched(head if repository.is_ours else None, log.st_mtime_ns if log else 0, {})
    return matched, "unknown" if is_unknown else "same" if is_inside and not (own and carried) else "other"


def save_matched(repository: Repository, matched: Matched) -> None:
    """The folder's copy comes first: if it is the newer one, it names the repository's newest commit."""
    content = json.dumps({"version": _MATCHED_FORMAT, **matched._asdict()}).encode()
    for file in reversed(_matched_files(repository)):
        replace_file(file, content, durable=False)


def _matched_files(repository: Repository) -> tuple[Path, Path]:
    return repository.folder / "skillmem-matched.json", state_path(repository.root, MATCHED)


def _read_matched(file: Path) -> Matched | None:
    """None too for a damaged record."""
    try:
        stored = json.loads(read_regular(file) or b"")
        if stored["version"] != _MATCHED_FORMAT or not re.fullmatch("[0-9a-f]*", stored["commit"] or ""):
            return None
        return Matched(
            stored["commit"], int(stored["time"]), _decode(stored["held"]), stored.get("branch", "")
        )
    except (ValueError, TypeError, LookupError, AttributeError):
        return None

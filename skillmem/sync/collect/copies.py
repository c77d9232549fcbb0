"""Decide where each source is copied, list the copies of each folder, and keep a ledger of them.

The ledger records what this machine has collected, so only changes are copied and edited copies stay.
"""

import json
from collections.abc import Iterable, Mapping
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import NamedTuple

from skillmem.edit.versions import current_note
from skillmem.errors import SkillmemError
from skillmem.notebook.collected import EVERYWHERE, LISTING, TOOL_FOLDERS
from skillmem.notebook.note import Note, version_of
from skillmem.notebook.paths import NotePath, encode_path, fold, folder_of
from skillmem.notebook.scan import scan
from skillmem.store.atomic import read_regular, replace_file
from skillmem.store.paths import is_storable, state_path
from skillmem.store.plan import Change
from skillmem.sync.collect.sources import Source
from skillmem.sync.conflicts import write_problem
from skillmem.text.lines import appended

FORMAT = 1
_FILE = "collected.json"


class Copy(NamedTuple):
    path: str
    source_version: str
    version: str
    """Of the copy as it was written, which for the index includes the links added to it.

    Empty once another machine has changed it.
    """


def load_ledger(root: Path) -> dict[str, Copy]:
    """Copies by source file. Without a ledger nothing is overwritten, so a bad one counts as none."""
    with suppress(ValueError, KeyError, TypeError, AttributeError, SkillmemError):
        stored = json.loads(read_regular(state_path(root, _FILE)) or b"")
        if stored["version"] == FORMAT:
            return {source: Copy(NotePath(path), *rest) for source, (path, *rest) in stored["copies"].items()}
    return {}


def save_ledger(root: Path, copies: Mapping[str, Copy]) -> None:
    replace_file(state_path(root, _FILE), json.dumps({"version": FORMAT, "copies": copies}).encode())


def disown_synced_copies(root: Path, changes: Iterable[Change]) -> None:
    """Give up the unedited copies that a sync has changed, so that their sources get copies of their own."""
    if ledger := load_ledger(root):
        replaced = {(one.path, version_of(one.before)) for one in changes if one.before and one.after}
        shared = {
            key: one._replace(version="")
            for key, one in ledger.items()
            if (one.path, one.version) in replaced
        }
        if shared:
            save_ledger(root, ledger | shared)


_TOOLS = dict(zip(TOOL_FOLDERS, ("Claude Code", "WorkBuddy and CodeBuddy"), strict=True))


class Listings:
    def __init__(self, root: Path) -> None:
        self._root = root
        self._texts: dict[str, str] = {}

    @property
    def notes(self) -> list[Note]:
        """The listings of the folders that `add` was given."""
        return [Note(f"{folder}/{LISTING}", text) for folder, text in self._texts.items()]

    def folder_for(self, source: Source) -> str:
        if source.project:
            return source.project.folder(source.tool_folder, self._text)
        return source.tool_folder and f"{source.tool_folder}/{EVERYWHERE}"

    def add(self, source: Source, path: str) -> None:
        """List a copy that is in a folder, and claim that folder for its project."""
        folder = folder_of(index_target(path))
        name = path[len(folder) + 1 :]
        text = self._text(folder) or f"# {_title(source)}\n"
        if source.project and not any(key in text for key in source.project.keys):
            text = appended(text, f"\n{source.project.mark}\n")
        if f"]({encode_path(name)})" not in text:
            gap = "" if text.rstrip().endswith(")") else "\n"
            text = appended(text, f"{gap}- [`{name.replace('`', '')}`]({encode_path(name)})\n")
        self._texts[folder] = text

    def _text(self, folder: str) -> str:
        if folder in self._texts:
            return self._texts[folder]
        note = current_note(self._root, f"{folder}/{LISTING}")
        return note.text if note else ""


def index_target(path: str) -> str:
    """The note through which the index reaches a copy: its folder's listing, or the copy itself."""
    above = path.split("/", 2 if path.startswith(TOOL_FOLDERS) else 1)[:-1]
    return "/".join((*above, LISTING)) if above else path


def is_listing(path: str) -> bool:
    return "/" in path and path.lower() == index_target(path).lower()


def _title(source: Source) -> str:
    if not source.tool_folder:
        return "OpenClaw memory"
    return f"{_TOOLS[source.tool_folder]} memory: {source.project.name if source.project else 'all projects'}"


class Copies:
    """The changes that copy these texts, and the ledger as it will be afterwards."""

    def __init__(
        self, root: Path, texts: Mapping[Source, str], ledger: Mapping[str, Copy], force: bool
    ) -> None:
        self._root, self._force = root, force
        self._versions = {str(source.file): version_of(text.encode()) for source, text in texts.items()}
        self._spellings = {fold(path): path for path in scan(root)}
        self._listings = Listings(root)
        self.ledger = dict(ledger)
        self.changes: dict[str, Change] = {}
        self.warnings: list[str] = []
        self.unlisted: list[Note] = []
        """The new notes that the notebook's own index should link."""
        for source, text in texts.items():
            self._copy(source, text)
        for listing in self._listings.notes:
            self._write(listing.path, listing.text.encode())
            self.unlisted.append(listing)

    def _copy(self, source: Source, text: str) -> None:
        key, content = str(source.file), text.encode()
        known, version = self.ledger.get(key), self._versions[key]
        folder = self._spelled(self._listings.folder_for(source))
        if known and not known.path.startswith(folder and f"{folder}/"):
            known = None  # The project has another name now.
        if known and known.source_version == version and not self._force:
            return
        if known and (known.version or self._force) and not self._is_shared(key, known.path):
            path = known.path
        else:
            path = self._free(folder, source, content)
        there = self._read(path)
        ours = {copy.version for copy in self.ledger.values() if copy.path == path}
        if there is not None and there != content and version_of(there) not in ours and not self._force:
            self.warnings.append(
                f"{path} was edited in the notebook, so it is kept, though {source.file} has changed. "
                "`skillmem collect --force` replaces it."
            )
            return
        reason = (
            write_problem(self._root, path, content, is_new=there is None)
            if is_storable(path)
            else "bad name"
        )
        if reason:
            self.warnings.append(f"{source.file} was not collected: {reason}.")
            return
        self._write(path, content)
        self.ledger[key] = Copy(path, version, version)
        if known and known.path == path and there is not None:
            return
        if folder_of(path):
            self._listings.add(source, path)
        else:
            self.unlisted.append(Note(path, text))

    def _is_shared(self, key: str, path: str) -> bool:
        """Whether the copy also stands for another checkout's file, which now differs from this one."""
        others = (other for other, copy in self.ledger.items() if copy.path == path and other != key)
        return any(
            self._versions[key] != self._versions.get(one) == self.ledger[one].version for one in others
        )

    def _free(self, folder: str, source: Source, content: bytes) -> str:
        """The source's own name, with a number if another checkout's or machine's memory has that."""
        wanted = f"{folder}/{source.name}".lstrip("/")
        names = (self._spelled(f"{wanted[:-3]}-{n}{wanted[-3:]}" if n > 1 else wanted) for n in count(1))
        return next(path for path in names if not is_listing(path) and self._read(path) in (None, content))

    def _spelled(self, path: str) -> str:
        """The path in the letter case that the notebook already has for it and its folders."""
        spelled = ""
        for part in path.split("/"):
            spelled = f"{spelled}/{part}".lstrip("/")
            spelled = self._spellings.setdefault(fold(spelled), spelled)
        return spelled

    def _read(self, path: str) -> bytes | None:
        if path in self.changes:
            return self.changes[path].after
        return None if write_problem(self._root, path, b"", is_new=False) else read_regular(self._root / path)

    def _write(self, path: str, content: bytes) -> None:
        before = self.changes[path].before if path in self.changes else self._read(path)
        if before != content:
            self.changes[path] = Change(path, before, content)

"""Count the conversations in which each failure came up. Only salted hashes are kept, as names of files.

A failure is a folder with an empty file for each conversation, so hooks that run at once need no lock.
"""

import os
import time
from contextlib import suppress
from datetime import UTC, datetime
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from skillmem.cache import notebook_key
from skillmem.config.folders import private_folder, state_folder

KEEP_DAYS = 90
RECURS = 2
"""In so many conversations."""
MAX_REQUESTS = 2
_FOLDER = "recurring", "v1"
_SEEN, _ASKED = "seen-", "asked-"


class Recurring(NamedTuple):
    conversations: int
    last_seen: datetime
    asked: float | None
    """When an agent was asked for a lesson, if that was after the failure was last seen."""


class FailureCounts:
    """Those of one notebook on this machine."""

    def __init__(self, root: Path) -> None:
        self._folder = state_folder().joinpath(*_FOLDER, notebook_key(root))

    def add(self, cause: str, conversation: str) -> str:
        """Returns the failure's hash."""
        signature = _salted(cause)
        folder = private_folder(*_FOLDER, self._folder.name, signature)
        (folder / f"{_SEEN}{_salted(conversation)}").touch(0o600)
        return signature

    def forget(self, cause: str) -> None:
        """A note covers it now."""
        if self._folder.is_dir():
            _remove(self._folder / _salted(cause))

    def conversations(self, signature: str) -> int:
        return len(self._times(signature, _SEEN))

    def may_request(self, signature: str) -> bool:
        """False once agents have been asked often enough, and have not thought it worth a lesson."""
        return len(self._times(signature, _ASKED)) < MAX_REQUESTS

    def add_request(self, signature: str, conversation: str) -> None:
        folder = private_folder(*_FOLDER, self._folder.name, signature)
        (folder / f"{_ASKED}{_salted(conversation)}").touch(0o600)

    def recurring(self) -> list[Recurring]:
        """The most frequent first."""
        found = []
        for folder in self._folder.glob("*"):
            if len(seen := self._times(folder.name, _SEEN)) >= RECURS:
                asked = [at for at in self._times(folder.name, _ASKED) if at >= max(seen)]
                last_seen = datetime.fromtimestamp(max(seen), UTC)
                found.append(Recurring(len(seen), last_seen, max(asked, default=None)))
        return sorted(found, key=lambda one: (one.conversations, one.last_seen), reverse=True)

    def _times(self, signature: str, prefix: str) -> list[float]:
        with suppress(OSError), os.scandir(self._folder / signature) as listing:
            times = [one.stat().st_mtime for one in listing if one.name.startswith(prefix)]
            return [at for at in times if at >= _oldest()]
        return []


def forget_old_failures() -> None:
    for folder in state_folder().joinpath(*_FOLDER).glob("*/*"):
        with suppress(FileNotFoundError):
            if folder.stat().st_mtime < _oldest():
                _remove(folder)


def _oldest() -> float:
    return time.time() - KEEP_DAYS * 86_400


def _remove(folder: Path) -> None:
    if folder.is_dir():
        from shutil import rmtree

        rmtree(folder, ignore_errors=True)


def _salted(text: str) -> str:
    """The salt is this machine's own, so a hash says nothing elsewhere."""
    file = private_folder(*_FOLDER) / "salt"
    if not file.exists():
        # Of two hooks that make it at once, the one that appends first decides.
        with open(file, "ab", opener=lambda path, flags: os.open(path, flags, 0o600)) as stream:
            stream.write(os.urandom(16))
    return sha256(file.read_bytes()[:16] + text.encode(errors="replace")).hexdigest()[:24]

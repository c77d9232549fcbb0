"""What the hooks remember about one conversation, mostly as the names of empty files.

A tool that is connected both globally and in a project runs each hook twice at once. Creating a
file succeeds for only one of them, so nothing here needs a lock that a prompt could wait for.
"""

import time
from collections.abc import Sequence
from contextlib import suppress
from hashlib import sha256

from skillmem.cache import CacheFile
from skillmem.config.folders import private_folder, state_folder

FORMAT = "v1"
KEEP_DAYS = 30
MAX_REMINDERS = 2
_DUPLICATE_HOOK_SECONDS = 5
_PASSAGE, _LOADED = "passage-", "loaded-"
_START_TEXT = "start.text"


def _digest(text: str) -> str:
    return sha256(text.encode(errors="replace")).hexdigest()[:24]


class Conversation:
    def __init__(self, tool: str, session: str) -> None:
        self._session = session
        self.folder = private_folder("conversations", FORMAT, _digest(f"{tool} {session}"))
        self.claim("began")

    @property
    def began(self) -> float:
        """When a hook first saw it, by the clock that stamps files."""
        return (self.folder / "began").stat().st_mtime

    @property
    def lesson_requested(self) -> bool:
        """Whether a lesson has been asked for or recorded."""
        return (self.folder / "settled").exists()

    def claim_lesson_request(self) -> bool:
        """False if one was asked for or recorded already."""
        return self.claim("settled")

    def __contains__(self, key: object) -> bool:
        """Whether the agent has this passage."""
        return (self.folder / f"{_PASSAGE}{key}").exists()

    def claim_start(self, text: str) -> bool:
        """False if the same was delivered a moment ago."""
        marker = self.folder / f"start-{_digest(text)}"
        with suppress(FileNotFoundError):
            if abs(time.time() - marker.stat().st_mtime) > _DUPLICATE_HOOK_SECONDS:
                marker.unlink()
        return self.claim(marker.name)

    def claim_passages(self, keys: Sequence[str]) -> bool:
        """False if the other hook is delivering them: the best passage decides for all."""
        if keys and not self.claim(_PASSAGE + keys[0]):
            return False
        for key in keys[1:]:
            self.claim(_PASSAGE + key)
        return True

    def add_loaded_text(self, source: str, phrases: set[int]) -> None:
        CacheFile(self.folder / f"{_LOADED}{_digest(source)}", FORMAT).save({source: phrases})

    def loaded_texts(self) -> dict[str, set[int]]:
        stored = (CacheFile(file, FORMAT).load() or {} for file in self.folder.glob(f"{_LOADED}*"))
        return {source: phrases for one in stored for source, phrases in one.items()}

    def keep_start_text(self, text: str) -> None:
        """Until recall has something to compare with it, which is not worth the start hook's time."""
        CacheFile(self.folder / _START_TEXT, FORMAT).save(text)

    def take_start_text(self) -> str:
        text: str = CacheFile(self.folder / _START_TEXT, FORMAT).load() or ""
        self._take(_START_TEXT)
        return text

    def forget_passages(self) -> None:
        """The agent has lost its context, so the task has its whole budget again."""
        patterns = f"{_PASSAGE}*", f"{_LOADED}*", _START_TEXT, "task-block-*"
        for marker in [file for pattern in patterns for file in self.folder.glob(pattern)]:
            marker.unlink(missing_ok=True)

    def defer_start(self) -> None:
        """The start text could not be given, and is to go with the next prompt."""
        self.claim("owed")

    def take_deferred_start(self) -> bool:
        return self._take("owed")

    def claim_reminder(self, subject: str) -> bool:
        """False if there was one on this subject, or there were enough."""
        slots = (f"reminder-{slot}" for slot in range(MAX_REMINDERS))
        return self.claim(f"reminded-{self.salted(subject)}") and any(map(self.claim, slots))

    def salted(self, text: str) -> str:
        """With the session's id, which is not stored, so that a guess at the text cannot be checked."""
        return _digest(f"{self._session} {text}")

    def _take(self, name: str) -> bool:
        try:
            (self.folder / name).unlink()
        except FileNotFoundError:
            return False
        return True

    def claim(self, name: str) -> bool:
        try:
            (self.folder / name).touch(0o600, exist_ok=False)
        except FileExistsError:
            return False
        return True


def forget_old_conversations() -> None:
    import shutil

    oldest = time.time() - KEEP_DAYS * 86_400
    for folder in state_folder().joinpath("conversations", FORMAT).glob("*"):
        with suppress(FileNotFoundError):
            if folder.stat().st_mtime < oldest:
                shutil.rmtree(folder)

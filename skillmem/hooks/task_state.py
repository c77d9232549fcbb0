"""A conversation's current task: what its prompt and files say about the notes, and what it has been given.

Each fact is a file of its own, since the hooks of parallel tool calls run at once.
"""

import os
from contextlib import suppress
from pathlib import Path

from skillmem.cache import CacheFile
from skillmem.hooks.conversation import Conversation
from skillmem.recall.evidence import Evidence
from skillmem.recall.request import MAX_FILES, PROMPT, TaskEvidence

FORMAT = 1


class TaskState:
    def __init__(self, conversation: Conversation) -> None:
        self._conversation, self._folder = conversation, conversation.folder

    def begin(self, prompt: str) -> None:
        """Forget the last task, unless a second copy of the hook has just begun this one."""
        marker = f"task-prompt-{self._conversation.salted(prompt)}"
        if self._conversation.claim(marker) or self._files("task-file-"):
            for file in self._files("task-"):
                if file.name != marker:
                    file.unlink(missing_ok=True)

    def evidence(self) -> TaskEvidence:
        """Of the prompt, and of the files that were opened last."""
        files = sorted(self._files("task-file-"), key=_modified)[-MAX_FILES:]
        stored = (CacheFile(file, FORMAT).load() or {} for file in (self._folder / "task-scores", *files))
        return {key: Evidence(*fields) for one in stored for key, fields in one.items()}

    def add_evidence(self, evidence: TaskEvidence) -> None:
        for source in {source for _, source in evidence}:
            name = "task-scores" if source == PROMPT else f"task-file-{self._conversation.salted(source)}"
            own = {key: tuple(one) for key, one in evidence.items() if key[1] == source}
            CacheFile(self._folder / name, FORMAT).save(own)

    def spent(self) -> tuple[int, int]:
        """How many blocks and bytes it has been given."""
        sizes = [CacheFile(file, FORMAT).load() or 0 for file in self._files("task-block-")]
        return len(sizes), sum(sizes)

    def spend(self, blocks: int, size: int) -> bool:
        """False if another hook has given a block since `spent` counted that many."""
        if claimed := self._conversation.claim(f"task-block-{blocks}"):
            CacheFile(self._folder / f"task-block-{blocks}", FORMAT).save(size)
        return claimed

    def _files(self, prefix: str) -> list[Path]:
        return [self._folder / name for name in os.listdir(self._folder) if name.startswith(prefix)]


def _modified(file: Path) -> int:
    with suppress(FileNotFoundError):
        return file.stat().st_mtime_ns
    return 0

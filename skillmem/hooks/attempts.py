"""The commands of one conversation that have failed or still run, by salted hashes of their jobs."""

import os
from contextlib import suppress
from typing import NamedTuple

from skillmem.cache import CacheFile
from skillmem.hooks.conversation import FORMAT, Conversation
from skillmem.hooks.job import Job

_FAILED = "attempt-"


class Attempt(NamedTuple):
    time: float
    answer: str
    """What memory had: a lesson's id, another word for a note, or nothing."""
    signature: str
    """The hash of the cause. Empty for an ordinary red test."""


class Attempts:
    def __init__(self, conversation: Conversation) -> None:
        self._conversation = conversation

    def hashed(self, job: Job) -> Job:
        """The other methods take a job in this form."""
        return job._replace(keys=tuple(map(self._conversation.salted, job.keys)))

    def keep_running(self, task: str, job: Job) -> None:
        self._running(task).save(tuple(job))

    def running(self, task: str) -> Job | None:
        stored = self._running(task).load()
        return Job(*stored) if stored else None

    def add_failure(self, job: Job, attempt: Attempt) -> None:
        """One that was added after `attempt.time` is this same failure, from a second copy of the hook."""
        earlier = self._failures(job)
        if all(time < attempt.time for time, _ in earlier):
            parts = "+".join(job.keys), str(len(earlier)), attempt.answer, attempt.signature
            self._conversation.claim(_FAILED + "-".join(parts))

    def take_failures(self, job: Job) -> list[Attempt]:
        """Each since the job last passed, oldest first."""
        taken = []
        for time, name in self._failures(job):
            with suppress(FileNotFoundError):
                (self._conversation.folder / name).unlink()
                taken.append(Attempt(time, *name.split("-")[-2:]))
        return taken

    def _failures(self, job: Job) -> list[tuple[float, str]]:
        with suppress(FileNotFoundError), os.scandir(self._conversation.folder) as listing:
            own = (one for one in listing if one.name.startswith(_FAILED))
            return sorted(
                (one.stat().st_mtime, one.name) for one in own if any(map(one.name.count, job.keys))
            )
        return []

    def _running(self, task: str) -> CacheFile:
        return CacheFile(self._conversation.folder / f"running-{self._conversation.salted(task)}", FORMAT)

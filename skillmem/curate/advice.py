"""What `review` says, and what it knows of the hooks."""

import datetime
from collections.abc import Sequence
from typing import TYPE_CHECKING, Literal, NamedTuple

from skillmem.text import shell

if TYPE_CHECKING:
    from skillmem.lessons.model import Lesson

Kind = Literal[
    "conflict",
    "index",
    "fix",
    "recurring",
    "gone",
    "merge",
    "orphan",
    "stale",
    "promote",
    "rewrite",
    "retire",
    "unused",
    "prune",
    "runs",
]
"""The most pressing first."""
Steps = tuple[tuple[str, ...], ...]
"""The arguments of each skillmem command."""

BLANK = "..."
"""An argument that the user has to supply."""
FIRST_SCREEN = 10


class Advice(NamedTuple):
    kind: Kind
    message: str
    lessons: tuple["Lesson", ...]
    steps: Steps
    notes: tuple[str, ...] = ()
    alternative: Steps = ()
    """What to run instead, for a reader who judges otherwise."""

    @property
    def paths(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys((*self.notes, *(lesson.path for lesson in self.lessons))))


def command_line(steps: Steps, options: Sequence[str]) -> str:
    """The steps as one line for a shell, with options such as `--dir` added to each."""
    return " && ".join(shell.join(("skillmem", *step, *options)) for step in steps)


class Delivery(NamedTuple):
    """What a hook gave an agent at one moment, or what the agent opened."""

    time: datetime.datetime
    lesson_ids: tuple[str, ...]
    event: str = "prompt"
    notes: tuple[str, ...] = ()

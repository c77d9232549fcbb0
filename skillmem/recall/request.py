"""What recall is asked, and what a scorer gives the pipeline."""

import sqlite3
from collections.abc import Callable, Container, Iterable, Mapping, Sequence
from math import inf
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from skillmem.config.locate import Location
from skillmem.recall.passage import Passage

if TYPE_CHECKING:
    from skillmem.recall.evidence import Evidence

MAX_FILES = 20
PROMPT_SHARE = 0.75
"""Of a task's budget, for the prompt hook. The rest is kept for its files."""
PROMPT = ""
TaskEvidence = dict[tuple[str, str], "Evidence"]
"""By a notebook's root, and a file's path or `PROMPT`."""
Wanted = Callable[[Passage], bool]


class Failure(NamedTuple):
    command: str
    output: str


class RecallRequest(NamedTuple):
    """For a task or a failure. The first notebook's settings fill in the limits that are None."""

    locations: Sequence[Location]
    prompt: str = ""
    files: Sequence[Path] = ()
    failure: Failure | None = None
    cwd: Path | None = None
    """Where the agent works. With it, the notes that were collected from other projects are left out."""
    top: int | None = None
    threshold: float | None = None
    budget: int | None = None
    skip: Container[str] = ()
    """The keys of the passages and notes that the agent has."""
    loaded: Callable[[], dict[str, set[int]]] = dict
    """Gives the phrases of each text that the agent has."""
    earlier: Mapping[tuple[str, str], "Evidence"] = {}
    """What the task's prompt and earlier files said."""
    spare: int = 0
    """Bytes beyond the budget, for one line on each note whose `paths` match."""
    tool: str = ""
    """The agent's tool, if a hook asks."""
    deadline: float = inf
    """By `time.monotonic`. A notebook that is not indexed by then answers from its likeliest notes."""
    quick: bool = False
    """Whether to check only the notes that are likely to have changed."""


class Scorer(NamedTuple):
    subject: str
    """As the block names it: "this prompt"."""
    score: Callable[[sqlite3.Connection, Location, Wanted], Iterable[Passage]] | None
    """One notebook's passages, scored so that 0.5 is just relevant. None if there is nothing to look for."""
    top: int
    threshold: float = 0.5
    """Failures do not follow the setting `recall.threshold`, so that tuning it leaves them alone."""
    accepts: Wanted = lambda passage: not passage.links_only
    remote_query: str = ""
    """What CNB's knowledge base may be asked. Commands, their output and paths stay on this machine."""
    evidence: Mapping[tuple[str, str], "Evidence"] = {}
    """Filled by `score`."""

"""What recall is asked, and what a scorer gives the pipeline."""

import sqlite3
from collections.abc import Callable, Container, Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from skillmem.config.locate import Location
from skillmem.recall.passage import Passage

Wanted = Callable[[Passage], bool]


class Failure(NamedTuple):
    command: str
    output: str


class RecallRequest(NamedTuple):
    """For a prompt, files or a failure. The first notebook's settings fill in the limits that are None."""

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
    """The keys of the passages that the agent has."""
    quick: bool = False
    """Whether to check only the notes that are likely to have changed."""


class Scorer(NamedTuple):
    subject: str
    """As the block names it: "this prompt"."""
    score: Callable[[sqlite3.Connection, Location, Wanted], Iterable[Passage]] | None
    """One notebook's passages, scored so that 0.5 is just relevant. None if there is nothing to look for."""
    top: int
    threshold: float = 0.5
    """Only prompts follow the setting `recall.threshold`, so that tuning it leaves the others alone."""
    accepts: Wanted = lambda passage: not passage.links_only
    refill: bool = False
    """Whether the next best passage takes the place of one that the agent has."""
    remote_query: str = ""
    """What CNB's knowledge base may be asked. Commands, their output and paths stay on this machine."""

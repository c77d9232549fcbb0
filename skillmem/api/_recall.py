"""Searching and recalling."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from skillmem.api._notebooks import Folder, Notebooks, locations_of
from skillmem.api._results import Listing, copy_as
from skillmem.config.notebooks import existing
from skillmem.errors import UsageError
from skillmem.recall import passage


@dataclass(frozen=True, kw_only=True)
class Passage:
    """A part of a note, or one lesson, that `search` or `recall` found."""

    root: Path | None
    """Its notebook. None for a passage from a CNB knowledge base."""
    path: str
    line: int
    heading: str
    text: str
    score: float
    """From 0 to 1."""
    lesson: str | None
    """A lesson's id."""
    date: str | None
    confidence: str | None
    status: str
    stale: str | None = None
    """From `recall`: why it may be out of date."""
    pointer: bool = False
    """From `recall`: whether it only may be relevant, so that the block names it in one line."""


class Candidate(Passage):
    """A passage that `recall` weighed. Making it a dataclass of its own would slow every search."""

    recalled: bool
    words: tuple[str, ...]
    """What it shares with the prompt and the files: words, identifiers, a cited path or a glob."""
    held_back: str | None


class Passages(Listing[Passage]):
    _items_name = "results"
    block: str = ""
    """From `recall`: the text that an agent gets."""
    candidates: Sequence[Candidate] = ()


def search(notebook: Notebooks, query: str, *, top: int | None = None, cwd: Folder | None = None) -> Passages:
    """The passages and lessons that match a query, best first. At most `top`, by default 10.

    With `cwd`, the notes that were collected from other projects than that folder's are left out.
    """
    from skillmem.recall import find

    _check_limits(top)
    locations = existing(locations_of(notebook))
    found = find.search(locations, query, top or 10, cwd=None if cwd is None else Path(cwd))
    skipped = [] if found.passages else [one for each in locations for one in each.scan().unsupported()]
    warnings = (*found.log, *(f"{one.path} was not searched: it is {one.reason}." for one in skipped))
    return Passages(map(_passage, found.passages), warnings=warnings or None)


def recall(
    notebook: Notebooks,
    prompt: str = "",
    *,
    output: str | None = None,
    files: Sequence[Folder] = (),
    top: int | None = None,
    threshold: float | None = None,
    budget: int | None = None,
    explain: bool = False,
) -> Passages:
    """What a hook would give an agent in the working folder, best first. Often nothing.

    With `output`, the prompt is a command that failed with that output. `files` count together with a prompt.
    """
    from skillmem.recall import pipeline
    from skillmem.recall.request import Failure, RecallRequest

    _check_limits(top, threshold)
    if files and output is not None:
        raise UsageError("Give either files or a failure.")
    request = RecallRequest(
        locations_of(notebook),
        prompt=prompt if output is None else "",
        files=[Path(file) for file in files],
        failure=None if output is None else Failure(prompt, output),
        cwd=Path.cwd(),
        top=top,
        threshold=threshold,
        budget=budget,
    )
    found = pipeline.recall(request)
    return Passages(
        map(_passage, found.passages),
        block=found.block,
        candidates=[_candidate(*each) for each in found.candidates] if explain else None,
        warnings=tuple(found.log) or None,
    )


def _check_limits(top: int | None, threshold: float | None = None) -> None:
    if (top is not None and top < 1) or not 0 <= (threshold or 0) <= 1:
        raise UsageError("`top` must be 1 or more, and `threshold` from 0 to 1.")


def _passage(found: passage.Passage) -> Passage:
    return copy_as(Passage, found, score=round(found.score, 4))


def _candidate(found: passage.Passage, held_back: str | None) -> Candidate:
    candidate = copy_as(Candidate, _passage(found))
    vars(candidate).update(recalled=not held_back, words=found.words, held_back=held_back)
    return candidate

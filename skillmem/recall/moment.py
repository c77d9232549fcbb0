"""What recall for a failure and for a file share: the choice of passages, and their block."""

import sqlite3
from collections.abc import Callable, Container, Iterable, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from skillmem.config.locate import Location
from skillmem.recall.index import with_index
from skillmem.recall.passage import Passage
from skillmem.recall.recent import with_recent_index

THRESHOLD = 0.5
"""Apart from `recall.threshold`, so that tuning recall for prompts leaves these moments alone."""


class Request(NamedTuple):
    locations: Sequence[Location]
    cwd: Path
    top: int | None = None
    threshold: float | None = None
    budget: int | None = None
    skip: Container[str] = ()
    """The keys of passages that the agent has."""
    quick: bool = False
    """Whether a recent index will do."""


class Recalled(NamedTuple):
    passages: list[Passage]
    """Those in the block, best first."""
    block: str
    candidates: list[tuple[Passage, str | None]]
    """The best passages, each with the reason why it is not in the block, or None."""
    relevant: list[Passage]
    """Those that reach the threshold, in the block or not."""


def recall_with(
    find: Callable[[Location, sqlite3.Connection], Iterable[Passage]],
    request: Request,
    about: str,
    top: int,
    *,
    refill: bool = False,
) -> Recalled:
    """With `refill`, the next best passage takes the place of one that the agent has."""
    threshold = THRESHOLD if request.threshold is None else request.threshold
    candidates = _candidates(find, request)
    relevant = [passage for passage in candidates if passage.score >= threshold]
    new = [passage for passage in relevant[: None if refill else top] if passage.key not in request.skip]
    block, shown = "", new[:top]
    if shown:
        from skillmem.recall.block import render
        from skillmem.recall.out_of_date import marked

        budget = request.budget or request.locations[0].settings.recall.budget
        block, shown = render(marked(shown, request.locations), budget, about)

    def held_back(passage: Passage) -> str | None:
        if passage not in relevant:
            return f"below the threshold of {threshold:g}" + (passage.weakness and f": {passage.weakness}")
        if passage in new[: len(shown)]:
            return None
        return "no room in the budget" if passage in new[:top] else f"not among the best {top}"

    return Recalled(shown, block, [(one, held_back(one)) for one in candidates[: top + 5]], relevant)


def _candidates(
    find: Callable[[Location, sqlite3.Connection], Iterable[Passage]], request: Request
) -> list[Passage]:
    """Best first. A passage that is in both notebooks comes once."""
    distinct: dict[str, Passage] = {}
    for location in request.locations:
        read = with_recent_index if request.quick else with_index
        found = read(location, partial(find, location)) if location.root.is_dir() else ()
        if found:
            from skillmem.notebook.collected import visible_from

            visible = visible_from(location.root, request.cwd)
            for passage in found:
                if passage.status == "active" and not passage.links_only and visible(passage.path):
                    distinct.setdefault(passage.key, passage)
    return sorted(distinct.values(), key=lambda passage: (passage.score, passage.date or ""), reverse=True)

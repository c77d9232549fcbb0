"""Search: rank everything that matches a query."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from skillmem.config.locate import Location
from skillmem.notebook.collected import visible_from
from skillmem.recall.index import with_index
from skillmem.recall.passage import Passage, best_first
from skillmem.recall.pipeline import from_cnb
from skillmem.recall.query import query_of
from skillmem.recall.ranking import ranked
from skillmem.recall.request import Wanted


class Found(NamedTuple):
    passages: list[Passage]
    """Best first."""
    log: list[str]
    """Remarks for the user, such as why CNB did not answer."""


def search(locations: Sequence[Location], query: str, top: int = 10, *, cwd: Path | None = None) -> Found:
    """A whole note whose front matter retires it is found too, far down.

    With a `cwd`, the notes that were collected from other projects are left out.
    """

    def wanted_in(location: Location) -> Wanted:
        visible = visible_from(location.root, cwd) if cwd else lambda _: True
        return lambda passage: visible(passage.path)

    rank = partial(ranked, query=query_of(query, literal=True), top=top, gated=False)
    distinct: dict[str, Passage] = {}
    for location in locations:
        if len(locations) == 1 or location.root.is_dir():
            for passage in with_index(location, partial(rank, location=location, wanted=wanted_in(location))):
                distinct.setdefault(passage.key, passage)
    local = best_first(distinct.values())[:top]
    remote, log = from_cnb(query, locations, local, wanted_in(locations[-1]))
    return Found(best_first(local + remote)[:top], log)

"""`search` ranks what matches a query; `recall` keeps what is relevant to a prompt, often nothing."""

from collections.abc import Callable, Container, Sequence
from pathlib import Path
from typing import NamedTuple

from skillmem.config.locate import Location
from skillmem.notebook.collected import visible_from
from skillmem.recall.passage import Passage
from skillmem.recall.query import query_of
from skillmem.recall.ranking import best_first, ranked
from skillmem.recall.typed import typed_text

_CANDIDATES = 8


class Candidate(NamedTuple):
    passage: Passage
    held_back: str | None
    """Why it is not in the block; None if it is."""

    def as_json(self) -> dict[str, object]:
        return self.passage.as_json() | {
            "recalled": self.held_back is None,
            "words": list(self.passage.words),
            "held_back": self.held_back,
        }


class Found(NamedTuple):
    passages: list[Passage]
    """Best first."""
    log: list[str]
    """Remarks for the user, such as why an optional source did not answer."""
    block: str = ""
    """From `recall`: the passages as a `<memory_context>` block, or nothing."""


def search(locations: Sequence[Location], query: str, top: int = 10, *, cwd: Path | None = None) -> Found:
    """A whole note whose front matter retires it is found too, far down. `cwd` is as for `recall`."""
    asked = query_of(query, literal=True)
    distinct: dict[str, Passage] = {}
    for location in locations:
        if len(locations) == 1 or location.root.is_dir():
            for passage in ranked(
                location, asked, top, _filter(location.root, cwd, searching=True), gated=False
            ):
                distinct.setdefault(passage.key, passage)
    local = best_first(list(distinct.values()))[:top]
    remote, log = _remote(query, locations, local, _filter(locations[-1].root, cwd, searching=True))
    return Found(best_first(local + remote)[:top], log)


def recall(
    locations: Sequence[Location],
    prompt: str,
    *,
    top: int | None = None,
    threshold: float | None = None,
    budget: int | None = None,
    skip: Container[str] = (),
    cwd: Path | None = None,
) -> Found:
    """The passages in the block, and the block. The first notebook's settings fill in what is not given.

    Passages whose `key` is in `skip` are left out, and weaker ones do not take their place. With a `cwd`,
    the notes that were collected from other projects are left out.
    """
    return explain(locations, prompt, top, threshold, budget, skip, cwd)[0]


def explain(
    locations: Sequence[Location],
    prompt: str,
    top: int | None = None,
    threshold: float | None = None,
    budget: int | None = None,
    skip: Container[str] = (),
    cwd: Path | None = None,
) -> tuple[Found, list[Candidate]]:
    """What `recall` gives, and the best passages, recalled or not."""
    settings = locations[0].settings.recall
    top, threshold = top or settings.top, settings.threshold if threshold is None else threshold
    prompt = typed_text(prompt)
    query = query_of(prompt)
    local = best_first(
        [
            passage
            for location in locations
            if query.terms and location.root.is_dir()
            for passage in ranked(location, query, top, _filter(location.root, cwd), gated=True)
        ]
    )
    held = {
        passage: f"below the threshold of {threshold:g}: {passage.weakness}"
        for passage in local
        if passage.score < threshold
    }
    if not all(passage.links_only for passage in local if passage not in held):
        held = {passage: "it only links to other notes" for passage in local if passage.links_only} | held
    passed = [passage for passage in local if passage not in held]
    remote, log = _remote(prompt, locations, passed[:top], _filter(locations[-1].root, cwd))
    distinct: dict[str, Passage] = {}
    for passage in best_first(passed + remote):
        if distinct.setdefault(passage.key, passage) is not passage:
            held[passage] = "the same passage comes from elsewhere"
        elif len(distinct) > top:
            held[passage] = f"not among the best {top}"
        elif passage.key in skip:
            held[passage] = "the agent already has it"
    found = Found([], log)
    if chosen := [passage for passage in distinct.values() if passage not in held]:
        from skillmem.recall.block import render
        from skillmem.recall.out_of_date import marked

        block, shown = render(marked(chosen, locations), settings.budget if budget is None else budget)
        found = Found(shown, log, block)
    # The block has the first of those chosen, perhaps marked as out of date.
    recalled = {passage: Candidate(mark, None) for passage, mark in zip(chosen, found.passages, strict=False)}
    return found, [
        recalled.get(passage, Candidate(passage, held.get(passage, "no room in the budget")))
        for at, passage in enumerate(best_first(local + remote))
        if at < _CANDIDATES or passage in recalled
    ]


def _filter(root: Path, cwd: Path | None, *, searching: bool = False) -> Callable[[Passage], bool]:
    """A test for the passages that someone who works in `cwd` is shown."""
    visible = visible_from(root, cwd) if cwd else lambda _: True
    return lambda passage: (
        visible(passage.path) and (searching or (passage.status == "active" and passage.has_content))
    )


def _remote(
    query: str, locations: Sequence[Location], local: list[Passage], wanted: Callable[[Passage], bool]
) -> tuple[list[Passage], list[str]]:
    if not query or not locations[0].settings.cnb.recall:
        return [], []
    from skillmem.recall.cnb import remote_passages

    passages, log = remote_passages(query, locations, local)
    return list(filter(wanted, passages)), log

"""Recall: a scorer rates the passages of each notebook, and the relevant ones go into a block, often none."""

import sqlite3
from collections.abc import Sequence
from typing import NamedTuple

from skillmem.config.locate import Location
from skillmem.notebook.collected import visible_from
from skillmem.recall.excerpt import with_context
from skillmem.recall.index import refresh, with_index
from skillmem.recall.out_of_date import dated, marked, newest_first
from skillmem.recall.passage import Passage, best_first
from skillmem.recall.recent import refresh_watched
from skillmem.recall.request import RecallRequest, Scorer, Wanted

_CANDIDATES = 8


class Candidate(NamedTuple):
    passage: Passage
    held_back: str | None
    """Why it is not in the block; None if it is."""


class Recalled(NamedTuple):
    passages: list[Passage]
    """Those in the block, best first."""
    block: str
    """A `<memory_context>` block, or nothing."""
    candidates: list[Candidate]
    """The best passages, recalled or not."""
    relevant: list[Passage]
    """Those that reach the threshold, in the block or not."""
    log: list[str]
    """Remarks for the user, such as why CNB did not answer."""


def recall(request: RecallRequest) -> Recalled:
    scorer, locations = _scorer_for(request), request.locations
    local = best_first(passage for location in locations for passage in _scored(request, scorer, location))
    held = _irrelevant(local, scorer.threshold if request.threshold is None else request.threshold)
    passed = [passage for passage in local if passage not in held]
    wanted = _wanted(request, scorer, locations[-1])
    remote, log = from_cnb(scorer.remote_query, locations, passed[: scorer.top], wanted)
    relevant = newest_first(best_first(passed + remote))
    chosen, surplus = _choose(relevant, scorer, request)
    block, shown = _block(chosen, scorer, request)
    # The block has the first of those chosen, perhaps marked as out of date.
    recalled = {passage: Candidate(mark, None) for passage, mark in zip(chosen, shown, strict=False)}
    held = surplus | held
    candidates = [
        recalled.get(passage, Candidate(passage, held.get(passage, "no room in the budget")))
        for at, passage in enumerate(best_first(local + remote))
        if at < _CANDIDATES or passage in recalled
    ]
    return Recalled(shown, block, candidates, relevant, log)


def _scorer_for(request: RecallRequest) -> Scorer:
    """Only the one that is needed is imported, since start-up is most of a hook's time."""
    if request.failure:
        from skillmem.recall.failure import failure_scorer

        return failure_scorer(request.failure, request.top)
    if request.files:
        from skillmem.recall.files import file_scorer

        return file_scorer(request)
    from skillmem.recall.prompt import prompt_scorer

    return prompt_scorer(request)


def _scored(request: RecallRequest, scorer: Scorer, location: Location) -> list[Passage]:
    if not (score := scorer.score) or not location.root.is_dir():
        return []
    wanted = _wanted(request, scorer, location)
    least = scorer.threshold if request.threshold is None else request.threshold

    def passages(database: sqlite3.Connection) -> list[Passage]:
        found = list(filter(wanted, score(database, location, wanted)))
        is_symptom = request.failure is not None
        relevant = [with_context(database, one, is_symptom=is_symptom) for one in found if one.score >= least]
        return dated(relevant) + [one for one in found if one.score < least]

    return with_index(location, passages, refresh_watched if request.quick else refresh)


def _wanted(request: RecallRequest, scorer: Scorer, location: Location) -> Wanted:
    visible = visible_from(location.root, request.cwd) if request.cwd else lambda _: True
    return lambda passage: passage.status == "active" and visible(passage.path) and scorer.accepts(passage)


def _irrelevant(passages: list[Passage], threshold: float) -> dict[Passage, str]:
    """Each with the reason. An index's line about a note is relevant only while no note is."""
    held = {
        passage: f"below the threshold of {threshold:g}" + (passage.weakness and f": {passage.weakness}")
        for passage in passages
        if passage.score < threshold
    }
    if all(passage.links_only for passage in passages if passage not in held):
        return held
    return {passage: "it only links to other notes" for passage in passages if passage.links_only} | held


def _choose(
    relevant: list[Passage], scorer: Scorer, request: RecallRequest
) -> tuple[list[Passage], dict[Passage, str]]:
    """Those that get one of the `top` places, and why each of the others does not."""
    chosen, held, seen, places = [], {}, set(), scorer.top
    for passage in relevant:
        if passage.key in seen:
            held[passage] = "the same passage comes from elsewhere"
        elif not places:
            held[passage] = f"not among the best {scorer.top}"
        elif passage.key in request.skip:
            held[passage] = "the agent already has it"
            places -= not scorer.refill
        else:
            chosen.append(passage)
            places -= 1
        seen.add(passage.key)
    return chosen, held


def _block(chosen: list[Passage], scorer: Scorer, request: RecallRequest) -> tuple[str, list[Passage]]:
    if not chosen:
        return "", []
    from skillmem.recall.block import render

    budget = request.locations[0].settings.recall.budget if request.budget is None else request.budget
    return render(marked(chosen, request.locations), budget, scorer.subject)


def from_cnb(
    query: str, locations: Sequence[Location], local: list[Passage], wanted: Wanted
) -> tuple[list[Passage], list[str]]:
    """What the knowledge base adds to `local`, if the user has turned it on, and lines for the log."""
    if not query or not locations[0].settings.cnb.recall:
        return [], []
    from skillmem.recall.cnb import remote_passages

    passages, log = remote_passages(query, locations, local)
    return list(filter(wanted, passages)), log

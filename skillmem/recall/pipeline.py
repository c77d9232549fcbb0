"""Recall: a scorer rates the passages of each notebook, and the relevant ones go into a block, often none."""

import sqlite3
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from skillmem.agents.loaded_copies import loaded_by
from skillmem.config.locate import Location
from skillmem.notebook.collected import visible_from
from skillmem.recall.database import OutOfTime
from skillmem.recall.index import refresh, with_index
from skillmem.recall.passage import Passage, best_first
from skillmem.recall.recent import refresh_watched
from skillmem.recall.request import RecallRequest, Scorer, TaskEvidence, Wanted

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
    evidence: TaskEvidence
    """What the prompt and the files say about the notes, for the rest of the task."""
    unindexed: list[Path]
    """The notebooks that were not indexed by the deadline."""


def recall(request: RecallRequest) -> Recalled:
    scorer, locations = _scorer_for(request), request.locations
    unindexed: list[Path] = []
    local = best_first(one for location in locations for one in _scored(request, scorer, location, unindexed))
    held = _irrelevant(local, scorer.threshold if request.threshold is None else request.threshold)
    listing = (one for one in local if one.links_only and one not in held)
    held |= {one: "it lists a retired note" for one in listing if _lists_retired_note(one, locations)}
    passed = [passage for passage in local if passage not in held]
    wanted = _wanted(request, scorer, locations[-1])
    remote, log = from_cnb(scorer.remote_query, locations, passed[: scorer.top], wanted)
    relevant = best_first(passed + remote)
    chosen, surplus = list[Passage](), dict[Passage, str]()
    if relevant:
        from skillmem.recall.choose import choose

        relevant = _in_order(relevant)
        chosen, surplus = choose(relevant, scorer.top, request)
    block, shown = _block(chosen, scorer, request)
    recalled = {passage: Candidate(as_shown, None) for passage, as_shown in shown.items()}
    held = surplus | held
    candidates = [
        recalled.get(passage, Candidate(passage, held.get(passage, "no room in the budget")))
        for at, passage in enumerate(best_first(relevant + [one for one in local if one not in passed]))
        if at < _CANDIDATES or passage in recalled
    ]
    return Recalled([*shown.values()], block, candidates, relevant, log, dict(scorer.evidence), unindexed)


def _scorer_for(request: RecallRequest) -> Scorer:
    """Only the one that is needed is imported, since start-up is most of a hook's time."""
    if request.failure:
        from skillmem.recall.failure import failure_scorer

        return failure_scorer(request.failure, request.top)
    from skillmem.recall.task import task_scorer

    return task_scorer(request)


def _scored(
    request: RecallRequest, scorer: Scorer, location: Location, unindexed: list[Path]
) -> list[Passage]:
    if not (score := scorer.score) or not location.root.is_dir():
        return []
    wanted = _wanted(request, scorer, location)
    least = scorer.threshold if request.threshold is None else request.threshold

    def passages(database: sqlite3.Connection) -> list[Passage]:
        found = list(filter(wanted, score(database, location, wanted)))
        is_symptom = request.failure is not None
        relevant = [one for one in found if one.score >= least or one.declared]
        # A tool call cannot afford to load the project's history for a mere line.
        if all(one.pointer and request.files for one in relevant):
            return found
        from skillmem.recall.excerpt import with_context
        from skillmem.recall.out_of_date import dated

        whole = [with_context(database, one, is_symptom=is_symptom) for one in relevant]
        return dated(whole) + [one for one in found if one not in relevant]

    update = partial(refresh_watched if request.quick else refresh, deadline=request.deadline)
    try:
        return with_index(location, passages, update)
    except OutOfTime:
        from skillmem.recall.cold import with_likely_notes

        unindexed.append(location.root)
        asked = (request.prompt, *(file.stem for file in request.files), *(request.failure or ()))
        return with_likely_notes(location, "\n".join(asked), passages)


def _wanted(request: RecallRequest, scorer: Scorer, location: Location) -> Wanted:
    visible = visible_from(location.root, request.cwd) if request.cwd else lambda _: True
    loaded = loaded_by(request.tool, location.root, request.cwd) if request.cwd else lambda _: False

    def wanted(passage: Passage) -> bool:
        is_offered = passage.status == "active" and visible(passage.path) and scorer.accepts(passage)
        return is_offered and not loaded(passage.path)

    return wanted


def _irrelevant(passages: list[Passage], threshold: float) -> dict[Passage, str]:
    """Each with the reason. An index's line about a note is relevant only while no note is."""
    held = {
        passage: f"below the threshold of {threshold:g}" + (passage.weakness and f": {passage.weakness}")
        for passage in passages
        if passage.score < threshold and not passage.declared
    }
    if all(passage.links_only for passage in passages if passage not in held):
        return held
    links = (passage for passage in passages if passage.links_only and not passage.declared)
    return dict.fromkeys(links, "it only links to other notes") | held


def _lists_retired_note(passage: Passage, locations: Sequence[Location]) -> bool:
    from skillmem.notebook.index_entries import entries_of, is_withdrawn
    from skillmem.notebook.note import Note

    notebooks = (location.scan() for location in locations if location.root == passage.root)
    lines = Note(passage.path, passage.text)
    return any(is_withdrawn(one, entry.path) for one in notebooks for entry in entries_of(one, lines))


def _in_order(relevant: list[Passage]) -> list[Passage]:
    """Matching globs first. A newer note goes before an older one on its subject, and is text if that is."""
    from skillmem.recall.out_of_date import newest_first

    ordered = newest_first(relevant)
    for at, passage in enumerate(ordered):
        if any(later.score > passage.score and not later.pointer for later in ordered[at + 1 :]):
            ordered[at] = passage._replace(pointer=False)
    return sorted(ordered, key=lambda passage: not passage.declared)


def _block(
    chosen: list[Passage], scorer: Scorer, request: RecallRequest
) -> tuple[str, dict[Passage, Passage]]:
    """The block, and each passage in it as it is shown: perhaps as one line, or marked as out of date."""
    if not chosen:
        return "", {}
    from skillmem.recall.block import render
    from skillmem.recall.out_of_date import marked

    budget = request.locations[0].settings.recall.budget if request.budget is None else request.budget
    texts = iter(marked([one for one in chosen if not one.pointer], request.locations))
    block, shown = render([one if one.pointer else next(texts) for one in chosen], budget, scorer.subject)
    if request.spare and any(one.declared for one in chosen[len(shown) :]):
        from skillmem.recall.choose import named_key

        chosen = [one for one in chosen if one.declared and named_key(one) not in request.skip]
        lines = [one._replace(pointer=True) for one in chosen]
        block, shown = render(lines, budget + request.spare, scorer.subject)
    return block, dict(zip(chosen, shown, strict=False))


def from_cnb(
    query: str, locations: Sequence[Location], local: list[Passage], wanted: Wanted
) -> tuple[list[Passage], list[str]]:
    """What the knowledge base adds to `local`, if the user has turned it on, and lines for the log."""
    if not query or not locations[0].settings.cnb.recall:
        return [], []
    from skillmem.recall.cnb import remote_passages

    passages, log = remote_passages(query, locations, local)
    return list(filter(wanted, passages)), log

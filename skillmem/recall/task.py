"""The scorer for a task: a prompt, and the files that the agent has opened since."""

import sqlite3
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from math import exp
from typing import TYPE_CHECKING

from skillmem.config.locate import Location
from skillmem.recall.evidence import Evidence, Scores, entry_named, evidence_of, word_scores
from skillmem.recall.keywords import match_keywords
from skillmem.recall.passage import Passage, best_first
from skillmem.recall.query import Query, query_of
from skillmem.recall.request import PROMPT, RecallRequest, Scorer, TaskEvidence, Wanted
from skillmem.recall.tables import ENTRY_SHIFT, passage_at
from skillmem.recall.user_text import user_text

if TYPE_CHECKING:
    from skillmem.recall.files import OpenedFile

_SURE_SCORE, _AS_GOOD = 0.7, 0.05
"""A prompt's best passage comes as text. Another does if it has this score, or is this close to the best."""
_SURE_CHANCE = 0.5
_CITED_SCORE = 0.55
"""The least for a note that cites the file and no other, or that cites it when there is no prompt."""
_SPARE_CANDIDATES = 7
_SHOWN_IDENTIFIERS = 5


def task_scorer(request: RecallRequest) -> Scorer:
    settings, text = request.locations[0].settings.recall, user_text(request.prompt)
    query, top = query_of(text), request.top or settings.top
    files = []
    if request.files:
        from skillmem.recall.files import opened_files

        files = opened_files(request)
    evidence: TaskEvidence = {}

    def score(database: sqlite3.Connection, location: Location, wanted: Wanted) -> list[Passage]:
        root, asked = str(location.root), list[Passage]()
        if text:
            asked, evidence[root, PROMPT] = prompt_evidence(database, location, query, top, wanted)
        if not files:
            return asked
        from skillmem.recall.files import file_evidence, former_paths

        for file in files:
            former = former_paths(database, location, file, hurried=request.quick)
            evidence[root, file.path] = file_evidence(database, location, file, former)
        known = {source: one for (own, source), one in {**request.earlier, **evidence}.items() if own == root}
        ranked = [_with_words(one, files) for one in _ranked(database, location, known, top)]
        return _merged([*_declared(database, location, files), *filter(wanted, ranked), *asked])

    if not files:
        subject = "this prompt"
    elif text or request.earlier:
        subject = "this task"
    else:
        subject = "this file" if len(files) == 1 else "these files"
    return Scorer(
        subject,
        score if query.terms or files else None,
        top,
        settings.threshold,
        accepts=lambda passage: passage.declared or passage.has_content,
        remote_query=text,
        evidence=evidence,
    )


def prompt_evidence(
    database: sqlite3.Connection, location: Location, query: Query, top: int, wanted: Wanted
) -> tuple[list[Passage], Evidence]:
    """The passages as the prompt alone scores them, and what it adds to the task."""
    from skillmem.recall.ranking import ranked

    match = match_keywords(database, query)
    found = ranked(database, location, query, top, wanted, gated=True, match=match) if query.terms else []
    notes = [one for one in found if not one.links_only]
    judged = Scores({one.id >> ENTRY_SHIFT: one.score for one in notes}, {one.id: one.score for one in notes})
    scores = {"prompt words": word_scores(database, query, match), "prompt score": judged}
    sure = min(_SURE_SCORE, (notes or found)[0].score - _AS_GOOD) if found else 0
    return [one._replace(pointer=one.score < sure) for one in found], evidence_of(database, scores)


def _ranked(
    database: sqlite3.Connection, location: Location, known: Mapping[str, Evidence], top: int
) -> Iterator[Passage]:
    """A score is the lower of two: the note's chance among the others, and the gate's for the notebook."""
    from skillmem.recall.task_gate import chances, fitted, gate_signals, note_signals, weighed

    prompt, files = known.get(PROMPT), {path: one for path, one in known.items() if path != PROMPT}
    gate = 1 / (1 + exp(-weighed(gate_signals(prompt, [*files.values()]), fitted()["gate"])))
    notes = chances(note_signals(prompt, [*files.values()]), fitted()["notes"])
    # Many projects have a `package.json`, so beside a prompt only a path with a folder speaks for itself.
    cited = {note: path for path, one in files.items() if "/" in path or not prompt for note in one.cited}
    for rank, (note, chance) in enumerate(notes.items()):
        is_contender = rank < top + _SPARE_CANDIDATES or note in cited
        if not is_contender or (entry := entry_named(database, note)) is None:
            continue
        score, weakness = chance / (chance + fitted()["least chance"]), "other notes fit the task better"
        is_sure = chance >= _SURE_CHANCE or (note in cited and not (prompt and rank))
        if note in cited and (not prompt or files[cited[note]].cited[note]):
            score = max(score, _CITED_SCORE)
        elif gate < score and (note not in cited or score < 0.5):
            score, weakness = gate * score if gate < 0.5 else gate, "the notebook has little of this task"
        places = Counter[int]()
        for evidence in known.values():
            places.update(evidence.places.get(note, {}))
        passage = _passage_of(database, location, entry, [place for place, _ in places.most_common()], score)
        words = (cited[note],) if note in cited else ()
        yield passage._replace(pointer=not is_sure, weakness=weakness, words=words)


def _declared(
    database: sqlite3.Connection, location: Location, files: Sequence["OpenedFile"]
) -> Iterator[Passage]:
    from skillmem.recall.files import declaring

    for file in files:
        for entry, glob, score in declaring(database, file.path):
            yield _passage_of(database, location, entry, (), score)._replace(words=(glob,), declared=True)


def _passage_of(
    database: sqlite3.Connection, location: Location, entry: int, places: Sequence[int], score: float
) -> Passage:
    """The first of these passages that has text of its own, or else the first such one of the note."""
    first = entry << ENTRY_SHIFT
    (count,) = database.execute("SELECT passages FROM entries WHERE id = ?", (entry,)).fetchone()
    # The note may have become shorter since the places were noted.
    ids = (first + place for place in (*places, *range(count)) if place < count)
    passages = (passage_at(database, location, id_, score) for id_ in ids)
    found = next((one for one in passages if one.has_content and not one.links_only), None)
    return found or passage_at(database, location, first, score)


def _with_words(passage: Passage, files: Sequence["OpenedFile"]) -> Passage:
    from skillmem.recall.identifiers import identifiers_in

    own = identifiers_in(f"{passage.heading} {passage.text}".encode(errors="replace"))
    shared = {name for file in files for name in own & file.identifiers}
    longest = sorted(shared, key=lambda name: (-len(name), name))[:_SHOWN_IDENTIFIERS]
    return passage._replace(words=(*passage.words, *longest))


def _merged(passages: Sequence[Passage]) -> list[Passage]:
    """The best for each note, with all the words that matched. It is text if anything is sure of the note."""
    best: dict[int, Passage] = {}
    for one in best_first(passages):
        kept = best.get(one.id >> ENTRY_SHIFT, one)
        best[one.id >> ENTRY_SHIFT] = kept._replace(
            words=tuple(dict.fromkeys((*kept.words, *one.words))),
            pointer=kept.pointer and (one.pointer or one.score < 0.5),
            declared=kept.declared or one.declared,
        )
    return list(best.values())

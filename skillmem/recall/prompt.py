"""The scorer for a prompt: the gate judges the passages that match what the person wrote."""

import sqlite3

from skillmem.config.locate import Location
from skillmem.recall.passage import Passage
from skillmem.recall.query import query_of
from skillmem.recall.ranking import ranked
from skillmem.recall.request import RecallRequest, Scorer, Wanted
from skillmem.recall.user_text import user_text


def prompt_scorer(request: RecallRequest) -> Scorer:
    settings, text = request.locations[0].settings.recall, user_text(request.prompt)
    query, top = query_of(text), request.top or settings.top

    def score(database: sqlite3.Connection, location: Location, wanted: Wanted) -> list[Passage]:
        return ranked(database, location, query, top, wanted, gated=True)

    return Scorer(
        "this prompt",
        score if query.terms else None,
        top,
        settings.threshold,
        accepts=lambda passage: passage.has_content,
        remote_query=text,
    )

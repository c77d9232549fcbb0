"""The lessons and notes that are about a command's failure."""

import re
import sqlite3

from skillmem.config.locate import Location
from skillmem.recall.index import passage_at
from skillmem.recall.moment import Recalled, Request, recall_with
from skillmem.recall.passage import Passage
from skillmem.text.words import index_terms

TOP = 2


def looks_failed(output: str) -> bool:
    return bool(re.search(r"(?im)^\S*\s?(error|fatal)\b.{0,12}:", output[-4000:]))


def recall_error(command: str, output: str, request: Request) -> Recalled:
    terms = list(dict.fromkeys(term for term in index_terms(output[-2000:]) if len(term) > 3))[:60]

    def find(location: Location, database: sqlite3.Connection) -> list[Passage]:
        counts: dict[int, int] = {}
        for term in terms:
            for (id_,) in database.execute(
                "SELECT rowid FROM terms WHERE terms MATCH ? LIMIT 50", (f'"{term}"',)
            ):
                counts[id_] = counts.get(id_, 0) + 1
        best = sorted(counts, key=counts.__getitem__)[-5:]
        return [passage_at(database, location, id_, counts[id_] / (counts[id_] + 2.5)) for id_ in best]

    return recall_with(find, request, "this failure", request.top or TOP)

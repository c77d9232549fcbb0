"""Guess which note serves as a notebook's index, from the links between its notes."""

import re
from collections.abc import Collection, Mapping
from heapq import nlargest

from skillmem.notebook.paths import is_markdown, name_of

_INDEX_LIKE = re.compile(
    r"index|readme|\b(?:memory|home|contents|toc|moc|summary)\.md|目录|索引", re.IGNORECASE
)
_TRIED = 5
_MIN_LINKS = 3

Graph = Mapping[str, Collection[str]]
"""The paths that each note links to, and that each folder holds."""


def reachable(leads_to: Graph, start: str) -> set[str]:
    reached, pending = {start}, [start]
    while pending:
        fresh = set(leads_to.get(pending.pop(), ())) - reached
        reached |= fresh
        pending += fresh
    return reached


def likely_index(leads_to: Graph, notes: Collection[str], current: str | None) -> str | None:
    """The note that leads to far more notes than `current` does, if that leaves most of them orphans."""

    def reach(path: str) -> int:
        return sum(map(is_markdown, reachable(leads_to, path)))

    now = reach(current) if current else 0
    if now * 2 >= len(notes):
        return None
    links = {path: len(set(leads_to[path])) for path in notes if len(leads_to.get(path, ())) >= _MIN_LINKS}
    # Notes that link to each other all reach as far, so the name and the place decide between them.
    named = {path for path in links if _INDEX_LIKE.search(name_of(path))}
    tried = nlargest(_TRIED, links, key=links.__getitem__)
    tried += nlargest(_TRIED, sorted(named), key=lambda path: ("/" not in path, links[path]))
    reaches = {path: reach(path) for path in tried}
    far = [
        path
        for path, count in reaches.items()
        if count * 2 > max(*reaches.values(), now * 4, 0 if path in named and "/" not in path else len(notes))
    ]
    return max(
        far, key=lambda path: (path in named, "/" not in path, reaches[path], links[path]), default=None
    )

"""The link map: its page, and the graph that it and each note's Map tab draw."""

from collections.abc import Iterator

from skillmem.lint.rules import orphan_note
from skillmem.site.outputs import Asset, Output, Page, data_script
from skillmem.site.site_data import SiteData

MOST_LINKED = 10


def map_outputs(site: SiteData) -> Iterator[Output]:
    entries, outgoing = site.entries, site.links.outgoing
    numbers = {path: number for number, path in enumerate(entries)}
    orphans = _orphans(site)
    nodes = [
        (entry, path in orphans, [numbers[other] for other in outgoing.get(path, ())])
        for path, entry in entries.items()
    ]

    def make() -> bytes:
        return data_script("graph", [(*entry.shown(), orphan, links) for entry, orphan, links in nodes])

    yield Asset("data/graph.js", nodes, make)
    backlinks = site.links.backlinks
    most = sorted((path for path in entries if backlinks.get(path)), key=lambda path: -len(backlinks[path]))
    inputs = {
        "notes": len(entries),
        "links": sum(map(len, outgoing.values())),
        "most_linked": [(entries[path], len(backlinks[path])) for path in most[:MOST_LINKED]],
        "orphans": [entries[path] for path in sorted(orphans)],
        "dead_ends": [entry for entry, _, links in nodes if not links],
    }
    yield Page("map.html", "map.html", "Link map", inputs)


def _orphans(site: SiteData) -> set[str]:
    """The notes that lint calls orphans, even where that rule is off; with no index, the unlinked ones."""
    if site.notebook.index is None:
        return site.entries.keys() - site.links.backlinks.keys()
    return set(orphan_note.orphans(site.lint_context))

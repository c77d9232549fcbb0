"""The Tags page: every type, category and tag, and the notes that have each."""

from collections import defaultdict

from skillmem.site.outputs import Page
from skillmem.site.site_data import Entry, SiteData
from skillmem.site.tags import FIELDS, group_of


def tags_page(site: SiteData) -> Page:
    names: dict[str, str] = {}
    notes: dict[str, dict[str, Entry]] = defaultdict(dict)
    groups: dict[str | None, set[str]] = {heading: set() for heading in FIELDS.values()}
    for path, tags in site.tags.items():
        for tag in tags:
            anchor = tag.anchor
            names.setdefault(anchor, tag.name)
            notes[anchor][path] = site.entries[path]
            groups[group_of(tag.field)].add(anchor)

    def commonest_first(anchors: set[str]) -> list[str]:
        return sorted(anchors, key=lambda anchor: (-len(notes[anchor]), anchor))

    inputs = {
        "groups": {heading: commonest_first(anchors) for heading, anchors in groups.items() if anchors},
        "names": names,
        "notes": {anchor: list(notes[anchor].values()) for anchor in sorted(notes)},
    }
    return Page("tags.html", "tags.html", "Tags", inputs)

"""The data that every page's script reads: the folder tree, and the text that search looks through."""

from collections import Counter
from functools import partial
from pathlib import Path
from zlib import crc32

from skillmem.detect.secrets import mask_secrets
from skillmem.lessons.files import is_pending
from skillmem.markdown.html_text import visible_text
from skillmem.notebook.paths import folder_of, name_of
from skillmem.site.outputs import Asset, data_script
from skillmem.site.routes import folder_route, url_of
from skillmem.site.site_data import Entry, SiteData

NOTES_PER_SHARD = 64


def search_shards(site: SiteData, out: Path) -> list[Asset]:
    """The text of the pages in `out`, to be made after them.

    A note's path picks its shard, so an edit, a new note or a deletion rewrites only one.
    """
    count = 1 << (len(site.entries) // NOTES_PER_SHARD).bit_length()
    shards: list[list[str]] = [[] for _ in range(count)]
    for path, entry in site.entries.items():
        shards[crc32(entry.url.encode()) % count].append(path)
    # A link's address counts because an image that is not there is shown as its description.
    versions, addresses = site.versions, site.links.addresses
    return [
        Asset(
            f"data/search-{number}.js",
            [(site.entries[path], versions.get(path), addresses.get(path)) for path in paths],
            partial(_shard, site, out, f"search-{number}", paths),
        )
        for number, paths in enumerate(shards)
    ]


def tree_script(site: SiteData, shards: int) -> Asset:
    # A team adds a file to LEARNED.d/ for each lesson. The tree has one line for them: their folder's page.
    pending = Counter(folder_of(path) for path in site.entries if is_pending(path))
    notes = [entry for path, entry in site.entries.items() if folder_of(path) not in pending]
    for folder, count in pending.items():
        notes.append(Entry(folder, f"{name_of(folder)} ({count})", url_of(folder_route(folder))))
    problems = sum(found.severity != "hint" for found in site.reported)

    def make() -> bytes:
        shown = [entry.shown() for entry in notes]
        return data_script("tree", {"notes": shown, "shards": shards, "problems": problems})

    return Asset("data/tree.js", (notes, shards, problems), make)


def _shard(site: SiteData, out: Path, name: str, paths: list[str]) -> bytes:
    return data_script(
        name, [(*site.entries[path].shown(), _preview(out / site.routes[path])) for path in paths]
    )


def _preview(page: Path) -> str:
    """Read back, since an edit would otherwise render every other note of its shard again."""
    html = page.read_bytes().partition(b'<div data-panel="source"')[0]
    start = html.find(b'<div data-panel="preview"')
    # Dropping the tags can join the pieces of a secret.
    return mask_secrets(visible_text(html[start:].decode())) if start >= 0 else ""

"""The data that every page's script reads: the folder tree, and the text that search looks through."""

from functools import partial
from zlib import crc32

from skillmem.detect.secrets import mask_secrets
from skillmem.notebook.note import Note
from skillmem.site.outputs import Asset, data_script
from skillmem.site.site_data import SiteData
from skillmem.text.lines import BOM, NEWLINE

NOTES_PER_SHARD = 64


def search_shards(site: SiteData) -> list[Asset]:
    """A note's path picks its shard, so an edit, a new note or a deletion rewrites only one."""
    count = 1 << (len(site.entries) // NOTES_PER_SHARD).bit_length()
    shards: list[list[str]] = [[] for _ in range(count)]
    for path, entry in site.entries.items():
        shards[crc32(entry.url.encode()) % count].append(path)
    return [
        Asset(
            f"data/search-{number}.js",
            [(site.entries[path].url, site.versions.get(path)) for path in paths],
            partial(_shard, site, f"search-{number}", paths),
        )
        for number, paths in enumerate(shards)
    ]


def tree_script(site: SiteData, shards: int) -> Asset:
    notes = list(site.entries.values())
    problems = sum(found.severity != "hint" for found in site.diagnostics)

    def make() -> bytes:
        shown = [entry.shown() for entry in notes]
        return data_script("tree", {"notes": shown, "shards": shards, "problems": problems})

    return Asset("data/tree.js", (notes, shards, problems), make)


def _shard(site: SiteData, name: str, paths: list[str]) -> bytes:
    rows = []
    for path in paths:
        note = site.notebook.read(path)
        text = mask_secrets(note.text).removeprefix(BOM) if isinstance(note, Note) else ""
        rows.append((*site.entries[path].shown(), NEWLINE.sub("\n", text)))
    return data_script(name, rows)

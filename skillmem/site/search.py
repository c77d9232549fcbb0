"""The data that every page's script reads: the folder tree, and the text that search looks through."""

from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from urllib.parse import unquote
from zlib import crc32

from skillmem.detect.secrets import mask_secrets
from skillmem.lessons.files import is_pending
from skillmem.markdown.html_text import visible_text
from skillmem.markdown.model import Link
from skillmem.markdown.source import local_links
from skillmem.notebook.citations import declared_globs
from skillmem.notebook.globs import javascript_regexes
from skillmem.notebook.paths import folder_of, is_markdown, name_of
from skillmem.site.masking import masked
from skillmem.site.outputs import Asset, data_script
from skillmem.site.routes import folder_route, url_of
from skillmem.site.site_data import Entry, SiteData

NOTES_PER_SHARD = 64
_Globs = Sequence[Sequence[str]]
"""Lists of globs. A `!` counts only within its own list."""


def search_shards(site: SiteData, text_at: Callable[[str], str]) -> list[Asset]:
    """To be made after the pages, whose `searched_text` `text_at` gives by route.

    A note's path picks its shard, so an edit, a new note or a deletion rewrites only one.
    """
    count = 1 << (len(site.entries) // NOTES_PER_SHARD).bit_length()
    shards: list[list[str]] = [[] for _ in range(count)]
    for path, entry in site.entries.items():
        shards[crc32(entry.url.encode()) % count].append(path)
    # A link's address counts because an image that is not there is shown as its description.
    versions, addresses = site.versions, site.links.addresses
    lesson_globs = defaultdict(list)
    for lesson in site.lessons:
        if lesson.paths and lesson.status == "active":
            lesson_globs[lesson.path].append(lesson.paths)
    return [
        Asset(
            f"data/search-{number}.js",
            [
                (site.entries[path], versions.get(path), addresses.get(path), lesson_globs.get(path))
                for path in paths
            ],
            partial(_shard, site, text_at, f"search-{number}", paths, lesson_globs),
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


def _shard(
    site: SiteData,
    text_at: Callable[[str], str],
    name: str,
    paths: list[str],
    lesson_globs: Mapping[str, _Globs],
) -> bytes:
    notes = [
        (
            *site.entries[path].shown(),
            text_at(site.routes[path]),
            _subjects(site, path, lesson_globs.get(path, ())),
        )
        for path in paths
    ]
    return data_script(name, notes)


def _subjects(site: SiteData, path: str, lesson_globs: _Globs) -> dict[str, object]:
    """What a note is about, beyond its visible text: its tags, the files that it links to, and its globs."""
    if not (note := site.notebook.usable(path)):
        return {}
    targets = (Link._make(each) for each in site.notebook.extracted(path, local_links) or ())
    links = [
        link.target
        for link in targets
        if link.kind != "wikilink"
        and not link.image
        and not is_markdown(link.target.partition("#")[0] or path)
    ]
    globs = declared_globs(note.text)
    # A secret is not always recognised once it is cut from its line.
    if (links or globs) and (safe := mask_secrets(note.text)) != note.text:
        links, globs = [link for link in links if link in safe], declared_globs(safe)
    subjects = {
        "tags": [masked(tag.name) for tag in site.tags.get(path, ())],
        "links": [masked(unquote(link)) for link in dict.fromkeys(links)],
        "globs": [
            [(glob, javascript_regexes(glob)) for glob in each] for each in (globs, *lesson_globs) if each
        ],
    }
    return {name: values for name, values in subjects.items() if values}


def searched_text(page: bytes) -> str:
    """The words of a note's preview, from the HTML of its page."""
    html = page.partition(b'<div data-panel="source"')[0]
    start = html.find(b'<div data-panel="preview"')
    # Dropping the tags can join the pieces of a secret.
    return mask_secrets(visible_text(html[start:].decode())) if start >= 0 else ""

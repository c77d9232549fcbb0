"""A page for each note and each folder."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import lru_cache

from skillmem.notebook.note import Note
from skillmem.notebook.paths import folder_of, name_of
from skillmem.site.bodies import PageSource
from skillmem.site.outputs import Page
from skillmem.site.routes import HOME, file_route, folder_route, history_route, url_of
from skillmem.site.site_data import Entry, SiteData
from skillmem.site.stale_marks import marks_of


@lru_cache(maxsize=4096)
def breadcrumbs(folder: str) -> tuple[Entry, ...]:
    """The folder and those above it, from the top, without the root."""
    if not folder:
        return ()
    return *breadcrumbs(folder_of(folder)), Entry(folder, name_of(folder), url_of(folder_route(folder)))


def folder_pages(site: SiteData) -> Iterator[Page]:
    notes, files, folders = defaultdict(list), defaultdict(list), defaultdict(list)
    for path, entry in site.entries.items():
        notes[folder_of(path)].append(entry)
    for path, refusal in sorted(site.links.attachments.items()):
        if refusal is None:
            files[folder_of(path)].append(Entry(path, name_of(path), url_of(file_route(path))))
    sizes: Counter[Entry] = Counter()
    for folder in {*notes, *files, *site.links.folders}:
        for crumb in breadcrumbs(folder):
            sizes[crumb] += len(notes.get(folder, ()))
    for crumb, size in sorted(sizes.items()):
        folders[folder_of(crumb.path)].append((crumb, size))
    for folder in ("", *(crumb.path for crumb in sizes)):
        inputs = {
            "crumbs": breadcrumbs(folder)[:-1],
            "folder": folder,
            "folders": folders[folder],
            "notes": notes[folder],
            "files": files[folder],
        }
        page = Page(folder_route(folder), "folder.html", name_of(folder) or "All notes", inputs)
        yield page
        if not folder and site.notebook.index is None:
            yield page._replace(route=HOME)


def note_pages(site: SiteData) -> Iterator[Page]:
    entries, links = site.entries, site.links
    changed = {lesson.path for lesson in site.lessons if lesson.changed_by}
    for path, entry in entries.items():
        note = site.notebook.read(path)
        inputs = {
            "entry": entry,
            "crumbs": breadcrumbs(folder_of(path)),
            "source": PageSource(note.text, site.versions[path]) if isinstance(note, Note) else None,
            "reason": None if isinstance(note, Note) else note.reason,
            "addresses": links.addresses.get(path, {}),
            "backlinks": [entries[source] for source in links.backlinks.get(path, ())],
            "tags": site.tags.get(path, ()),
            "has_changes": path in changed,
            "is_private": path in site.notebook.private,
            "is_altered": not site.options.local and site.scanned.usable(path) != note,
            "findings": site.findings.get(path, ()),
            "marks": marks_of(site.lint_context, site.findings.get(path, ())),
            "history": site.options.local and url_of(history_route(path)),
        }
        yield Page(site.routes[path], "note.html", entry.title, inputs)

"""Pages about this machine: history, deleted notes, tools and receipts. They are never written to disk."""

from collections.abc import Iterator

from skillmem.connect.receipts import read_failures, read_receipts
from skillmem.connect.status import tool_status
from skillmem.connect.tools import TOOLS
from skillmem.detect.secrets import mask_secrets
from skillmem.notebook.note import Note, load
from skillmem.site.outputs import Page
from skillmem.site.routes import history_route, url_of
from skillmem.site.site_data import SiteData
from skillmem.store.history import Backup, backups, deleted_notes, read_version
from skillmem.store.plan import file_diff
from skillmem.text.lines import NEWLINE

MAX_ROWS = 100


def local_page(site: SiteData, route: str) -> Page | None:
    root = site.location.root
    if route == "local/tools.html":
        return Page(route, "tools.html", "Tools and receipts", _tools(site))
    if route == "local/deleted.html":
        deleted = [(backup, url_of(history_route(backup.path))) for backup in deleted_notes(root)]
        return Page(route, "deleted.html", "Deleted notes", {"deleted": deleted})
    path = next((path for path in _paths(site) if history_route(path) == route), None)
    return None if path is None else Page(route, "history.html", f"History of {path}", _history(site, path))


def _paths(site: SiteData) -> Iterator[str]:
    yield from site.entries
    yield from (backup.path for backup in deleted_notes(site.location.root))


def _history(site: SiteData, path: str) -> dict[str, object]:
    """Each kept version, with the change from it to the next newer one."""
    root, entry = site.location.root, site.entries.get(path)
    note = load(root, path) if entry else None
    kept = backups(root, path)
    newer = _masked(note.text.encode()) if isinstance(note, Note) else None
    versions: list[tuple[Backup, list[str] | None]] = []
    for backup in kept[:MAX_ROWS]:
        content = read_version(root, backup.version)
        if content is None:
            versions.append((backup, None))
            continue
        # Masked before comparing: a hunk may hold only the middle of a key, which looks like no secret.
        content = _masked(content)
        versions.append((backup, NEWLINE.split(file_diff(content, newer, "old", "new"))[2:-1]))
        newer = content
    return {"path": path, "entry": entry, "versions": versions, "more": len(kept) - len(versions)}


def _masked(content: bytes) -> bytes:
    return mask_secrets(content.decode(errors="replace")).encode()


def _tools(site: SiteData) -> dict[str, object]:
    location = site.location
    return {
        "tools": [(tool.title, tool_status(tool, location, location.host)) for tool in TOOLS.values()],
        "receipts": read_receipts(notebook=location.root)[::-1][:MAX_ROWS],
        "failures": read_failures()[::-1][:MAX_ROWS],
        "urls": {path: entry.url for path, entry in site.entries.items()},
    }

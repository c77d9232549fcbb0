"""Pages about this machine: its history, tools and recall. They are made when asked for, never written."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from skillmem.agents.receipts import read_failures, read_receipts
from skillmem.agents.tools import TOOLS
from skillmem.connect.status import ToolStatus, tool_status
from skillmem.notebook.note import Note, load
from skillmem.site.masking import masked_diff
from skillmem.site.outputs import Page
from skillmem.site.pages.agents import agents_page
from skillmem.site.pages.changes import recent_changes
from skillmem.site.pages.lessons import lessons_page, review_of
from skillmem.site.pages.local_changes import local_changes_page
from skillmem.site.pages.overview import overview_page
from skillmem.site.pages.problems import problems_page
from skillmem.site.pages.try_prompt import try_page
from skillmem.site.routes import history_route, url_of
from skillmem.site.site_data import SiteData
from skillmem.store.history import Backup, backups, deleted_notes, read_version

MAX_ROWS = 100


def local_page(site: SiteData, route: str, query: Mapping[str, str]) -> Page | None:
    """Where a built site has a page at the same route, this one takes its place."""
    root = site.location.root
    if route == "changes.html":
        number = query.get("page", "")[:6]
        page_number = max(int(number), 1) if number.isdecimal() else 1
        return local_changes_page(site, page_number, query.get("change", ""))
    if route == "lessons.html":
        return lessons_page(site, review_of(site))
    if route == "problems.html":
        return problems_page(site)
    if route in ("overview.html", "agents.html"):
        page = (
            agents_page(site)
            if route == "agents.html"
            else overview_page(site, recent_changes(site.notebook), len(review_of(site)))
        )
        return page._replace(inputs={**page.inputs, "tools": _statuses(site)})
    if not route.startswith("local/"):
        return None
    if route == "local/try.html":
        return try_page(site, query)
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
    newer = note.text.encode() if isinstance(note, Note) else None
    versions: list[tuple[Backup, list[str] | None]] = []
    for backup in kept[:MAX_ROWS]:
        content = read_version(root, backup.version)
        if content is None:
            versions.append((backup, None))
            continue
        versions.append((backup, masked_diff(content, newer)))
        newer = content
    return {"path": path, "entry": entry, "versions": versions, "more": len(kept) - len(versions)}


def _statuses(site: SiteData) -> list[tuple[str, ToolStatus]]:
    found = ((tool.title, tool_status(tool, site.location, site.location.host)) for tool in TOOLS.values())
    return [
        (title, replace(status, reason=site.with_notebook_options(status.reason))) for title, status in found
    ]


def _tools(site: SiteData) -> dict[str, object]:
    location = site.location
    return {
        "tools": _statuses(site),
        "receipts": read_receipts(notebook=location.root)[::-1][:MAX_ROWS],
        "failures": read_failures()[::-1][:MAX_ROWS],
        "urls": {path: entry.url for path, entry in site.entries.items()},
    }

"""Try a prompt: what the hooks would give an agent, and what they would hold back."""

from collections.abc import Mapping
from pathlib import Path

from skillmem.agents.tools import USUAL_CAP
from skillmem.config.locate import Location
from skillmem.config.notebooks import describe, enabled_for
from skillmem.recall.pipeline import recall
from skillmem.recall.request import PROMPT_SHARE, Failure, RecallRequest
from skillmem.site.outputs import Page
from skillmem.site.site_data import SiteData

ROUTE = "local/try.html"
_EVENTS = ("prompt", "failure", "file")


def try_page(site: SiteData, query: Mapping[str, str]) -> Page:
    event = query["event"] if query.get("event") in _EVENTS else "prompt"
    text, command, files = (query.get(name, "") for name in ("text", "command", "files"))
    locations = [_without_cnb(location) for location in site.notebooks]
    on = enabled_for(locations, event)
    found = recall(_request(on or locations, site.cwd, event, text, command, files)) if text.strip() else None
    urls = {(site.location.root, path): entry.url for path, entry in site.entries.items()}
    inputs = {
        "event": event,
        "text": text,
        "command": command,
        "files": files,
        "where": describe(on or locations),
        "is_on": bool(on),
        "has_cnb": site.location.settings.cnb.recall,
        "block": found.block if found else "",
        "candidates": [
            (*one, urls.get((one.passage.root or Path(), one.passage.path)))
            for one in (found.candidates if found else ())
        ],
    }
    return Page(ROUTE, "try.html", "Try a prompt", inputs)


def _request(
    locations: list[Location], cwd: Path, event: str, text: str, command: str, files: str
) -> RecallRequest:
    budget = locations[0].settings.recall.budget
    request = RecallRequest(locations, cwd=cwd, budget=min(budget, USUAL_CAP.size))
    if event == "file":
        return request._replace(files=_paths(text))
    if event == "failure":
        return request._replace(failure=Failure(command, text))
    if opened := _paths(files):
        return request._replace(prompt=text, files=opened)
    # The prompt hook keeps some room for files, and for a reminder.
    return request._replace(prompt=text, budget=min(int(PROMPT_SHARE * budget), USUAL_CAP.size - 1000))


def _paths(lines: str) -> list[Path]:
    return [Path(line.strip()) for line in lines.replace("\0", "").splitlines() if line.strip()]


def _without_cnb(location: Location) -> Location:
    settings = location.settings
    return location._replace(settings=settings._replace(cnb=settings.cnb._replace(recall=False)))

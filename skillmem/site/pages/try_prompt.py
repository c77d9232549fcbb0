"""Try a prompt: what the hooks would give an agent, and what they would hold back."""

from collections.abc import Mapping
from pathlib import Path

from skillmem.agents.tools import USUAL_CAP
from skillmem.config.locate import Location
from skillmem.config.notebooks import describe, enabled_for
from skillmem.recall.pipeline import recall
from skillmem.recall.request import Failure, RecallRequest
from skillmem.site.outputs import Page
from skillmem.site.site_data import SiteData

ROUTE = "local/try.html"
_EVENTS = ("prompt", "failure", "file")


def try_page(site: SiteData, query: Mapping[str, str]) -> Page:
    event = query["event"] if query.get("event") in _EVENTS else "prompt"
    text, command = query.get("text", ""), query.get("command", "")
    locations = [_without_cnb(location) for location in site.notebooks]
    on = enabled_for(locations, event)
    found = recall(_request(on or locations, site.cwd, event, text, command)) if text.strip() else None
    urls = {(site.location.root, path): entry.url for path, entry in site.entries.items()}
    inputs = {
        "event": event,
        "text": text,
        "command": command,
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


def _request(locations: list[Location], cwd: Path, event: str, text: str, command: str) -> RecallRequest:
    # The prompt hook keeps some room for a reminder.
    budget = min(locations[0].settings.recall.budget, USUAL_CAP.size - 1000 * (event == "prompt"))
    request = RecallRequest(locations, cwd=cwd, budget=budget)
    if event == "file":
        return request._replace(files=[Path(text.strip().replace("\0", ""))])
    if event == "failure":
        return request._replace(failure=Failure(command, text))
    return request._replace(prompt=text)


def _without_cnb(location: Location) -> Location:
    settings = location.settings
    return location._replace(settings=settings._replace(cnb=settings.cnb._replace(recall=False)))

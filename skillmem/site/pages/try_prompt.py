"""Try a prompt: what the hooks would give an agent, and what they would hold back."""

from collections.abc import Mapping
from pathlib import Path

from skillmem.agents.tools import USUAL_CAP
from skillmem.config.locate import Location
from skillmem.config.moments import speaking
from skillmem.config.notebooks import describe
from skillmem.recall.failure import recall_error
from skillmem.recall.files import recall_files
from skillmem.recall.find import Candidate, explain
from skillmem.recall.moment import Request
from skillmem.site.outputs import Page
from skillmem.site.site_data import SiteData

ROUTE = "local/try.html"
_MOMENTS = ("prompt", "failure", "file")


def try_page(site: SiteData, query: Mapping[str, str]) -> Page:
    moment = query["moment"] if query.get("moment") in _MOMENTS else "prompt"
    text, command = query.get("text", ""), query.get("command", "")
    locations = [_without_cnb(location) for location in site.notebooks]
    on = speaking(locations, moment)
    block, candidates = (
        _recalled(on or locations, site.cwd, moment, text, command) if text.strip() else ("", [])
    )
    urls = {(site.location.root, path): entry.url for path, entry in site.entries.items()}
    inputs = {
        "moment": moment,
        "text": text,
        "command": command,
        "where": describe(on or locations),
        "is_on": bool(on),
        "has_cnb": site.location.settings.cnb.recall,
        "block": block,
        "candidates": [
            (*one, urls.get((one.passage.root or Path(), one.passage.path))) for one in candidates
        ],
    }
    return Page(ROUTE, "try.html", "Try a prompt", inputs)


def _recalled(
    locations: list[Location], cwd: Path, moment: str, text: str, command: str
) -> tuple[str, list[Candidate]]:
    # The prompt hook keeps some room for a reminder.
    budget = min(locations[0].settings.recall.budget, USUAL_CAP.size - 1000 * (moment == "prompt"))
    if moment == "prompt":
        found, candidates = explain(locations, text, budget=budget, cwd=cwd)
        return found.block, candidates
    request = Request(locations, cwd, budget=budget)
    file = Path(text.strip().replace("\0", ""))
    recalled = recall_files([file], request) if moment == "file" else recall_error(command, text, request)
    return recalled.block, [Candidate(*candidate) for candidate in recalled.candidates]


def _without_cnb(location: Location) -> Location:
    settings = location.settings
    return location._replace(settings=settings._replace(cnb=settings.cnb._replace(recall=False)))

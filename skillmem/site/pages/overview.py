"""The Overview page."""

from collections import Counter
from datetime import date
from functools import partial
from typing import NamedTuple

from skillmem.agents.tools import TOOLS, USUAL_CAP, Cap
from skillmem.config.notebooks import enabled_for, scope_of
from skillmem.connect.guidance import MODES
from skillmem.curate.start_context import MARGIN, anonymous, scanned, start_context
from skillmem.lessons.model import CONFIDENCES
from skillmem.lint.diagnostic import severity_counts
from skillmem.site.outputs import Page
from skillmem.site.pages.agents import guidance
from skillmem.site.pages.lessons import outside_count
from skillmem.site.pages.problems import by_rule
from skillmem.site.site_data import PLACEHOLDER, SiteData

RECENT = 8


class Start(NamedTuple):
    """What the start hook gives the tools that share a cap."""

    tools: list[str]
    cap: Cap
    size: int
    text: str | None
    """None where it may not be published."""
    indexes: list[tuple[str, str]]
    """Each index's name, and whether it is whole, cut or missing."""


def overview_page(site: SiteData, recent: list[tuple[str, date]], advice: int) -> Page:
    active = Counter(lesson.confidence for lesson in site.lessons if lesson.status == "active")
    block = max((guidance(site, mode) for mode in MODES), key=len)
    caps = {
        tool.title: [one.cap for one in (tool.user, tool.project) if one and one.cap]
        for tool in TOOLS.values()
    }
    inputs = {
        "notes": len(site.entries),
        "recent": [(site.entries[path], day) for path, day in recent[:RECENT]],
        "lessons": {level or "unrated": active[level] for level in (*reversed(CONFIDENCES), None)},
        "outside": outside_count(site),
        "advice": advice,
        "counts": severity_counts(site.reported),
        "rules": [(severity, rule, len(found)) for severity, rule, found in by_rule(site.reported)],
        "held": len(site.diagnostics) - len(site.reported),
        "starts": _starts(site),
        "in_project": bool(site.location.host),
        "guidance": len(block),
        "files": [(title, min(found).measure(block), min(found)) for title, found in caps.items() if found],
    }
    return Page("overview.html", "overview.html", "Overview", inputs)


def _starts(site: SiteData) -> list[Start]:
    tools: dict[Cap, list[str]] = {}
    for tool in TOOLS.values():
        if any(tool.hooks):
            tools.setdefault(tool.context_cap or USUAL_CAP, []).append(tool.title)
    locations = [
        scanned(one) if site.options.local else anonymous(one, PLACEHOLDER)
        for one in enabled_for(site.notebooks, "start")
    ]
    names = {
        one.root: f"the {scope_of(one)} index" if len(locations) > 1 else "the index" for one in locations
    }
    starts = []
    for cap, titles in tools.items() if locations else ():
        measure = partial(_size, site, cap)
        context = start_context(locations, cap.size - MARGIN, measure, site.cwd)
        indexes = [(names[part.root], str(part.load)) for part in context.parts if part.load]
        # A secret that is cut from its line, as a brief cuts a lesson's, is not always recognised.
        # And the hook reads the folder itself, private notes included.
        is_safe = site.options.local or not (site.masked_lessons or site.notebook.left_out)
        text = site.published(context.text) if is_safe else None
        starts.append(Start(titles, cap, measure(context.text), text, indexes))
    return starts


def _size(site: SiteData, cap: Cap, text: str) -> int:
    """Of the text as it is shown, so that a built site is the same wherever its notebook lies."""
    return cap.measure(site.published(text))

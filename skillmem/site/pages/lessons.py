"""The Lessons page: cards, a chart of lessons and runs, and what `review` advises."""

from collections import Counter
from collections.abc import Callable, Sequence
from datetime import date
from typing import NamedTuple

from skillmem.lessons.confirmations import rank
from skillmem.lessons.files import skill_of
from skillmem.lessons.model import Lesson
from skillmem.site.links import Addresses
from skillmem.site.outputs import Page
from skillmem.site.site_data import SiteData

MAX_BARS = 40


class Timeline(NamedTuple):
    unit: str
    bars: list[tuple[str, dict[str, int]]]
    """Every period from the first event to the last: its name, and its count of each kind of event."""

    @property
    def ceiling(self) -> int:
        """The top of the axis. It is even, so that the line halfway up is a whole number too."""
        tallest = max(sum(counts.values()) for _, counts in self.bars)
        return tallest + tallest % 2

    @property
    def kinds(self) -> list[str]:
        """Those that occur."""
        return [kind for kind in self.bars[0][1] if any(counts[kind] for _, counts in self.bars)]


_Unit = tuple[str, Callable[[date], int], Callable[[int], str]]
_UNITS: tuple[_Unit, ...] = (
    ("day", date.toordinal, lambda day: str(date.fromordinal(day))),
    ("week", lambda day: (day.toordinal() - 1) // 7, lambda week: str(date.fromordinal(week * 7 + 1))),
    ("month", lambda day: day.year * 12 + day.month - 1, lambda month: f"{month // 12}-{month % 12 + 1:02}"),
    ("year", lambda day: day.year, str),
)


def timeline(events: Sequence[tuple[date, str]], kinds: Sequence[str]) -> Timeline | None:
    """In the finest unit that fits."""
    if not events:
        return None
    first, last = min(events)[0], max(events)[0]
    unit, number, name = next((u for u in _UNITS if u[1](last) - u[1](first) < MAX_BARS), _UNITS[-1])
    counts = Counter((number(day), kind) for day, kind in events)
    periods: Sequence[int] = range(number(first), number(last) + 1)
    if len(periods) > MAX_BARS:  # A mistyped year must not flatten the chart.
        periods = sorted({period for period, _ in counts})
    return Timeline(unit, [(name(each), {kind: counts[each, kind] for kind in kinds}) for each in periods])


MAX_ADVICE = 200
_KINDS = ("high", "medium", "low", "unrated", "runs")


def lessons_page(site: SiteData) -> Page:
    lessons = sorted(site.lessons, key=_order)
    events = [(lesson.date, lesson.confidence or "unrated") for lesson in lessons if lesson.date]
    paths = sorted({lesson.path for lesson in lessons})
    advice = _advice(site) if site.has_lesson_files else []
    inputs = {
        "lessons": [lesson._replace(fields=()) for lesson in lessons],
        "files": {path: (site.entries[path].url, skill_of(path), _addresses(site, path)) for path in paths},
        "skills": sorted({skill for path in paths if (skill := skill_of(path))}),
        "timeline": timeline([*events, *(_runs(site) if site.has_lesson_files else ())], _KINDS),
        "advice": advice[:MAX_ADVICE],
        "more_advice": len(advice[MAX_ADVICE:]),
    }
    return Page("lessons.html", "lessons.html", "Lessons", inputs)


def _order(lesson: Lesson) -> tuple[bool, int, int]:
    """Active ones first, then by confidence, then the newest."""
    return lesson.status != "active", -rank(lesson.confidence), -(lesson.date or date.min).toordinal()


def _addresses(site: SiteData, path: str) -> Addresses:
    """The links of a lesson file, as they must read on another page than its own."""
    url = site.entries[path].url
    return {
        written: address._replace(url=url + address.url) if address.url.startswith("#") else address
        for written, address in site.links.addresses.get(path, {}).items()
    }


def _runs(site: SiteData) -> list[tuple[date, str]]:
    from skillmem.lessons.runs import read_runs

    return [
        (run.time.date(), "runs") for run in read_runs(site.notebook, site.location.settings.lessons.files)
    ]


def _advice(site: SiteData) -> list[tuple[str, str, list[tuple[str, str]], str]]:
    """What `skillmem review` says, but for what it learns from this machine's receipts."""
    from skillmem.curate.cited import gone_from_lessons
    from skillmem.curate.review import review

    notebook, location = site.masked_notebook, site.location
    gone, _ = gone_from_lessons(notebook, location)
    return [
        (
            each.kind,
            each.message,
            [(one.id, one.title) for one in each.lessons],
            each.command_with(site.naming),
        )
        for each in review(notebook, location.settings, gone)
    ]

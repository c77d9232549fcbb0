"""The Lessons page: cards, a chart of lessons and runs, and what `review` advises."""

import re
from collections import Counter
from datetime import date
from itertools import pairwise
from typing import NamedTuple

from skillmem.curate.advice import BLANK, FIRST_SCREEN, Advice, command_line
from skillmem.curate.review import review
from skillmem.lessons.confirmations import rank
from skillmem.lessons.files import skill_of
from skillmem.lessons.model import REPLACED_BY, TEXT_FIELDS, Lesson
from skillmem.site.links import Addresses
from skillmem.site.masking import masked
from skillmem.site.outputs import Page
from skillmem.site.site_data import SiteData

MAX_ADVICE = 200
_MAX_NOTES = 5
_TEXT_OPTIONS = tuple(f"--{name}" for name in TEXT_FIELDS)
_RETIREMENT = re.compile(r"\W*\w+(?: on (\d[\d-]+))?(?: by [0-9a-f]{7}\b)?[\s:：*_,，—–-]*(.*)", re.DOTALL)


class Retirement(NamedTuple):
    day: str
    reasons: list[str]
    successors: list[tuple[str, str | None]]
    """Each one's id, and its title if the page has it."""


def review_of(site: SiteData) -> list[Advice]:
    """What `skillmem review` says. A built site lacks what that learns from this machine."""
    found, _ = review(site.location, site.lint_context, site.diagnostics, local=site.options.local)
    changes = {path for lesson in site.outside_lessons for path in lesson.changed_by}
    return [each for each in found if not changes.intersection(each.notes)]


def outside_count(site: SiteData) -> int:
    """How many active lessons `lesson list` has beyond those of the site."""
    return sum(lesson.status == "active" for lesson in site.outside_lessons)


def lessons_page(site: SiteData, found: list[Advice]) -> Page:
    lessons = sorted(site.lessons, key=_order)
    paths = sorted({lesson.path for lesson in lessons})
    titles = {lesson.id: lesson.title for lesson in lessons}
    urls = {path: site.entries[path].url for path in paths if path in site.entries}
    advice = _advice(site, found, titles)
    inputs = {
        "lessons": [lesson._replace(fields=(), changes=(), folded=frozenset()) for lesson in lessons],
        "retirements": {one.id: _retirement(one, titles) for one in lessons if one.status != "active"},
        "outside": outside_count(site),
        "files": {path: (urls.get(path), skill_of(path), _addresses(site, path, urls)) for path in paths},
        "skills": sorted({skill for path in paths if (skill := skill_of(path))}),
        "runs": _runs(site) if site.lesson_files else [],
        "advice": advice[:MAX_ADVICE],
        "first_screen": FIRST_SCREEN,
        "more_advice": len(advice[MAX_ADVICE:]),
    }
    return Page("lessons.html", "lessons.html", "Lessons", inputs)


def _order(lesson: Lesson) -> tuple[bool, int, int]:
    """Active ones first, then by confidence, then the newest."""
    return lesson.status != "active", -rank(lesson.confidence), -(lesson.date or date.min).toordinal()


def _retirement(lesson: Lesson, titles: dict[str, str]) -> Retirement:
    """From statuses such as `retired on 2026-03-14: REASON` and `superseded on 2026-03-14 by ID`."""
    said = [field.value for field in lesson.written("status")]
    said += [change.values["status"] for change in lesson.changes if change.verb == "retire"]
    parts = list(filter(None, map(_RETIREMENT.match, said)))
    successors = dict.fromkeys(REPLACED_BY.findall("\n".join(said)))
    return Retirement(
        max((part[1] or "" for part in parts), default=""),
        list(dict.fromkeys(part[2] for part in parts if part[2])),
        [(each, titles.get(each)) for each in successors],
    )


def _addresses(site: SiteData, path: str, urls: dict[str, str]) -> Addresses:
    """The links of a lesson file, as they must read on another page than its own."""
    url = urls.get(path, "")
    return {
        written: address._replace(url=url + address.url) if address.url.startswith("#") else address
        for written, address in site.links.addresses.get(path, {}).items()
    }


def _runs(site: SiteData) -> list[tuple[str, str, int]]:
    """How many runs found nothing new, for each day and skill."""
    from skillmem.lessons.runs import read_runs

    runs = read_runs(site.notebook, site.location.settings.lessons.files)
    counts = Counter((str(run.time.date()), skill_of(run.path) or "/") for run in runs)
    return [(day, masked(skill), count) for (day, skill), count in sorted(counts.items())]


def _advice(
    site: SiteData, found: list[Advice], titles: dict[str, str]
) -> list[tuple[str, str, list[tuple[str, str]], list[str]]]:
    rows = []
    for each in found:
        if any(site.masked_lessons & {one.path, *one.changed_by} for one in each.lessons):
            # A command that quotes such a lesson would publish the secret, or store its mask.
            steps = (
                tuple(BLANK if option in _TEXT_OPTIONS else word for option, word in pairwise(("", *step)))
                for step in each.steps
            )
            each = each._replace(steps=tuple(steps))
        about = [(f"#lesson-{one.id}", titles[one.id]) for one in each.lessons]
        about += [
            (site.entries[path].url, masked(path)) for path in each.notes[:_MAX_NOTES] if path in site.entries
        ]
        commands = [
            command_line(steps, site.notebook_options) for steps in (each.steps, each.alternative) if steps
        ]
        if any(map(site.would_fail, commands)):
            commands = [command_line((("review",),), site.notebook_options)]
        rows.append((str(each.kind), site.published(each.message), about, list(map(masked, commands))))
    return rows

"""The Lessons page: cards, a chart of lessons and runs, and what `review` advises."""

from collections import Counter
from datetime import date
from itertools import pairwise

from skillmem.curate.advice import BLANK, FIRST_SCREEN, command_line
from skillmem.curate.review import review
from skillmem.lessons.confirmations import rank
from skillmem.lessons.files import skill_of
from skillmem.lessons.model import TEXT_FIELDS, Lesson
from skillmem.site.links import Addresses
from skillmem.site.masking import masked
from skillmem.site.outputs import Page
from skillmem.site.site_data import SiteData

MAX_ADVICE = 200
_MAX_NOTES = 5
_TEXT_OPTIONS = tuple(f"--{name}" for name in TEXT_FIELDS)


def lessons_page(site: SiteData) -> Page:
    lessons = sorted(site.lessons, key=_order)
    paths = sorted({lesson.path for lesson in lessons})
    advice = _advice(site)
    inputs = {
        "lessons": [lesson._replace(fields=()) for lesson in lessons],
        "files": {path: (site.entries[path].url, skill_of(path), _addresses(site, path)) for path in paths},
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


def _addresses(site: SiteData, path: str) -> Addresses:
    """The links of a lesson file, as they must read on another page than its own."""
    url = site.entries[path].url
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


def _advice(site: SiteData) -> list[tuple[str, str, list[tuple[str, str]], list[str]]]:
    """What `skillmem review` says, but for what it learns from this machine's receipts."""
    found, _ = review(site.location, site.lint_context, site.diagnostics)
    titles = {lesson.id: lesson.title for lesson in site.lessons}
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
        rows.append((str(each.kind), site.published(each.message), about, list(map(masked, commands))))
    return rows

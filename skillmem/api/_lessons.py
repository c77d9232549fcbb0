"""Listing, learning, changing and reviewing lessons."""

import datetime
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from skillmem.api._convert import Folder, copy_as, location_of, result_of
from skillmem.api._results import Brief, Finding, Lesson, LessonResult, NearLesson, Result

if TYPE_CHECKING:
    from skillmem.config.locate import Location
    from skillmem.curate.lookup import Recorded
    from skillmem.curate.review import Advice


def list_lessons(notebook: Folder, *, skill: str | None = None, status: str | None = None) -> list[Lesson]:
    """The lessons by path and line, retired and superseded ones included."""
    return lessons_and_warnings(location_of(notebook), skill, status)[0]


def lessons_and_warnings(
    location: "Location", skill: str | None, status: str | None
) -> tuple[list[Lesson], list[str]]:
    from skillmem.lessons.files import skill_of
    from skillmem.lessons.read import lessons_and_misfits, unreadable_files

    notebook, patterns = location.scan(), location.settings.lessons.files
    found, misfits = lessons_and_misfits(notebook, patterns)
    lessons = [
        copy_as(Lesson, lesson)
        for lesson in found
        if status in (None, lesson.status)
        and (not skill or skill.lower() == (skill_of(lesson.path) or "").lower())
    ]
    warnings = [f"{path} is not applied. {reason}." for path, reason in misfits]
    return lessons, [*(str(file.error()) for file in unreadable_files(notebook, patterns)), *warnings]


def learn(
    notebook: Folder,
    title: str,
    *,
    context: str | None = None,
    conclusion: str | None = None,
    evidence: str | None = None,
    confidence: str | None = None,
    date: str | datetime.date | None = None,
    skill: str | None = None,
    supersedes: str | None = None,
    paths: Sequence[str] = (),
    force: bool = False,
    dry_run: bool = False,
) -> LessonResult:
    """Record a lesson, with the fields that the settings require. `force` allows a vague or repeated one."""
    from skillmem.curate.learn import Draft, learn

    draft = Draft(
        title, context, conclusion, evidence, confidence, None if date is None else str(date), paths
    )
    location = location_of(notebook)
    return _result(learn(location, draft, skill=skill, supersedes=supersedes, force=force, dry_run=dry_run))


def confirm_lesson(notebook: Folder, id: str, *, evidence: str, dry_run: bool = False) -> LessonResult:
    """Add dated evidence, and raise the confidence by one step."""
    from skillmem.curate.change import confirm

    return _result(confirm(location_of(notebook), id, evidence, dry_run=dry_run))


def set_lesson(
    notebook: Folder,
    id: str,
    *,
    title: str | None = None,
    context: str | None = None,
    conclusion: str | None = None,
    evidence: str | None = None,
    confidence: str | None = None,
    date: str | datetime.date | None = None,
    paths: Sequence[str] | None = None,
    force: bool = False,
    dry_run: bool = False,
) -> LessonResult:
    """Replace the fields that are given. The id stays. `force` allows a vague conclusion."""
    from skillmem.curate.change import set_fields

    texts = {"title": title, "context": context, "conclusion": conclusion, "evidence": evidence}
    fields = texts | {"confidence": confidence, "date": date}
    given = {name: str(value) for name, value in fields.items() if value is not None}
    return _result(set_fields(location_of(notebook), id, given, paths=paths, force=force, dry_run=dry_run))


def retire_lesson(
    notebook: Folder, id: str, *, reason: str | None = None, dry_run: bool = False
) -> LessonResult:
    """Move a lesson to the archive, out of briefs and recall."""
    from skillmem.curate.change import retire

    return _result(retire(location_of(notebook), id, reason, dry_run=dry_run))


def fold_lessons(notebook: Folder, *, dry_run: bool = False) -> Result:
    """Move the lessons, changes and runs of each `LEARNED.d/` into `LEARNED.md` and its records."""
    from skillmem.curate.fold import fold

    return result_of(fold(location_of(notebook), dry_run=dry_run))


def _result(done: "Recorded") -> LessonResult:
    lesson, applied = done.lesson, done.applied
    assert lesson
    facts = {name: getattr(lesson, name) for name in ("id", "confidence", "status")}
    facts["nearest"] = tuple(copy_as(NearLesson, near) for near in done.nearest)
    diff = applied.diff if applied.dry_run else ""
    return copy_as(
        LessonResult, applied, path=done.path, version=done.version, operation=applied.id, diff=diff, **facts
    )


def brief(notebook: Folder, *, skill: str | None = None, budget: int | None = None) -> Brief:
    """The general lessons and those of `skill`, best first, in at most `budget` characters."""
    from skillmem.curate.brief import brief

    made = brief(location_of(notebook), skill, budget, Path.cwd())
    return copy_as(Brief, made, ids=tuple(lesson.id for lesson in made.lessons))


def review(notebook: Folder) -> list[Finding]:
    """Which lessons to promote, merge, rewrite or retire, the most pressing first."""
    location = location_of(notebook)
    return [finding_of(advice, location.options) for advice in advice_and_warnings(location)[0]]


def advice_and_warnings(location: "Location") -> tuple[list["Advice"], list[str]]:
    from skillmem.agents.receipts import read_receipts
    from skillmem.curate.cited import gone_from_lessons
    from skillmem.curate.review import Delivery, review

    notebook = location.scan()
    gone, warnings = gone_from_lessons(notebook, location)
    receipts = read_receipts(notebook=location.root)
    deliveries = [Delivery(each.time.astimezone().date(), each.lessons, each.event) for each in receipts]
    return review(notebook, location.settings, gone, deliveries), warnings


def finding_of(advice: "Advice", options: list[str]) -> Finding:
    ids = tuple(lesson.id for lesson in advice.lessons)
    return copy_as(Finding, advice, ids=ids, command=advice.command_with(options))

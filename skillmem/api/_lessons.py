"""Listing, learning and changing lessons."""

import datetime
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from skillmem.api._changes import Change, Result, change_as, result_of
from skillmem.api._notebooks import Notebooks, is_folder, location_of, locations_of
from skillmem.api._results import Listing, copy_as
from skillmem.config.locate import Location
from skillmem.config.notebooks import describe, existing
from skillmem.errors import NotFoundError, SkillmemError

if TYPE_CHECKING:
    from skillmem.curate.lookup import NearLesson, Recorded
    from skillmem.lessons import model


@dataclass(frozen=True, kw_only=True)
class Lesson:
    """A lesson. A field that it does not state is None."""

    id: str
    path: str
    line: int
    title: str
    date: datetime.date | None
    confidence: Literal["low", "medium", "high"] | None
    context: str | None
    conclusion: str | None
    evidence: str | None
    status: Literal["active", "superseded", "retired"]
    paths: tuple[str, ...] = ()
    """Globs of the project's files that it is about."""
    headings: tuple[str, ...] = ()
    """The headings above it, outermost first, which can reverse its meaning: "Mistakes to avoid"."""


@dataclass(frozen=True, kw_only=True)
class FoundLesson(Lesson):
    root: Path
    """Its notebook."""


class Lessons(Listing[Lesson]):
    _items_name = "lessons"
    root: Path
    elsewhere: int = 0
    """How many more the other notebooks have."""


@dataclass(frozen=True, kw_only=True)
class LessonResult(Change):
    """A lesson after a change, and the version of the file that it was changed in."""

    id: str
    path: str
    version: str
    confidence: str | None
    status: str
    nearest: tuple["NearLesson", ...] = ()
    """From `learn` only."""


@dataclass(frozen=True, kw_only=True)
class RunResult(Change):
    """A run that taught nothing new, and the file that logs it."""

    id: None
    path: str
    version: str


@dataclass(frozen=True, kw_only=True)
class Brief:
    """The text that an agent should read before it starts, and the lessons in it."""

    text: str
    ids: tuple[str, ...]
    left_out: int
    warnings: tuple[str, ...]


def list_lessons(notebook: Notebooks, *, skill: str | None = None, status: str | None = None) -> Lessons:
    """The lessons by path and line, retired and superseded ones included."""
    from skillmem.lessons.files import skill_of
    from skillmem.lessons.read import lessons_and_unapplied, unreadable_files

    location, *others = locations_of(notebook)
    scanned, patterns = location.scan(), location.settings.lessons.files
    found, unapplied = lessons_and_unapplied(scanned, patterns)
    lessons = [
        copy_as(Lesson, lesson)
        for lesson in found
        if status in (None, lesson.status)
        and (not skill or skill.lower() == (skill_of(lesson.path) or "").lower())
    ]
    warnings = [str(file.error()) for file in unreadable_files(scanned, patterns)]
    warnings += (f"{path} is not applied. {reason}." for path, reason in unapplied)
    more = sum(
        len(list_lessons(other, skill=skill, status=status)) for other in others if other.root.is_dir()
    )
    return Lessons(lessons, root=location.root, elsewhere=more or None, warnings=tuple(warnings) or None)


def read_lesson(notebook: Notebooks, id: str) -> FoundLesson:
    """The lesson with this id, or the only one whose id starts so."""
    location, lesson = _find_lesson(notebook, id)
    return copy_as(FoundLesson, lesson, root=location.root)


def learn(
    notebook: Notebooks,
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
    location = _notebook_with(notebook, supersedes)
    return _result(learn(location, draft, skill=skill, supersedes=supersedes, force=force, dry_run=dry_run))


def log_nothing_new(
    notebook: Notebooks,
    title: str | None = None,
    *,
    skill: str | None = None,
    date: str | datetime.date | None = None,
    dry_run: bool = False,
) -> RunResult:
    """Log a run that taught nothing. `title` may name the task."""
    from skillmem.curate.learn import nothing_new

    day = None if date is None else str(date)
    run = nothing_new(location_of(notebook), title, skill=skill, date=day, dry_run=dry_run)
    return change_as(RunResult, run.applied, id=None, path=run.path, version=run.version)


def confirm_lesson(notebook: Notebooks, id: str, *, evidence: str, dry_run: bool = False) -> LessonResult:
    """Add dated evidence, and raise the confidence by one step."""
    from skillmem.curate.change import confirm

    return _result(confirm(_notebook_with(notebook, id), id, evidence, dry_run=dry_run))


def set_lesson(
    notebook: Notebooks,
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
    return _result(
        set_fields(_notebook_with(notebook, id), id, given, paths=paths, force=force, dry_run=dry_run)
    )


def retire_lesson(
    notebook: Notebooks, id: str, *, reason: str | None = None, dry_run: bool = False
) -> LessonResult:
    """Move a lesson to the archive, out of briefs and recall."""
    from skillmem.curate.change import retire

    return _result(retire(_notebook_with(notebook, id), id, reason, dry_run=dry_run))


def fold_lessons(notebook: Notebooks, *, dry_run: bool = False) -> Result:
    """Move the lessons, changes and runs of each `LEARNED.d/` into `LEARNED.md` and its records."""
    from skillmem.curate.fold import fold

    return result_of(fold(location_of(notebook), dry_run=dry_run))


def brief(notebook: Notebooks, *, skill: str | None = None, budget: int | None = None) -> Brief:
    """The general lessons and those of `skill`, best first, in at most `budget` characters."""
    from skillmem.curate.brief import brief

    first, *others = existing(locations_of(notebook))
    made = brief(first, skill, budget, Path.cwd(), others)
    return copy_as(Brief, made, ids=tuple(lesson.id for lesson in made.lessons))


def _result(done: "Recorded") -> LessonResult:
    facts = {name: getattr(done.lesson, name) for name in ("id", "confidence", "status")}
    return change_as(
        LessonResult, done.applied, path=done.path, version=done.version, nearest=done.nearest, **facts
    )


def _notebook_with(notebook: Notebooks, id: str | None) -> Location:
    """Where a lesson is changed, or superseded: its successor belongs in the same notebook."""
    return location_of(notebook) if id is None or is_folder(notebook) else _find_lesson(notebook, id)[0]


def _find_lesson(notebook: Notebooks, written: str) -> tuple[Location, "model.Lesson"]:
    """The lesson with this id, and its notebook. Where both have it, an active one wins."""
    from skillmem.curate.lookup import LessonLookup

    locations = existing(locations_of(notebook))
    found: list[tuple[Location, model.Lesson]] = []
    ids: list[str] = []
    for location in locations:
        lookup = LessonLookup(location)
        try:
            found.append((location, lookup.find(written)))
        except NotFoundError:
            ids += (lesson.id for lesson in lookup.lessons)
    if not found:
        from skillmem.notebook.suggest import did_you_mean

        alone = len(locations) == 1 and locations[0].host
        raise NotFoundError(
            f"There is no lesson {written[:40]!r} in {describe(locations)}.{did_you_mean(written, ids)} "
            f"`skillmem lesson list` shows the ids.{' For a global lesson, use --global.' if alone else ''}"
        )
    if len(matching := {lesson.id for _, lesson in found}) > 1:
        message = f"{written} starts several ids: {', '.join(sorted(matching))}. Give the whole id."
        raise SkillmemError(message, code="ambiguous-id")
    return min(found, key=lambda each: each[1].status != "active")

"""Record a lesson, or that a run taught nothing new."""

import datetime
import re
from collections.abc import Sequence
from operator import attrgetter
from typing import NamedTuple
from unicodedata import normalize

from skillmem.config.locate import Location
from skillmem.curate.change import retirement_changes
from skillmem.curate.lookup import LessonLookup, NearLesson, Recorded, record
from skillmem.detect.sanitize import sanitize
from skillmem.edit.versions import current_note
from skillmem.errors import SkillmemError, UsageError
from skillmem.lessons.compare import CONTRADICTIONS, WORDING, nearest
from skillmem.lessons.files import LEARNED, lesson_path, record_of, skill_of
from skillmem.lessons.links import to_pending
from skillmem.lessons.model import TEXT_FIELDS, Lesson, free_id, pin
from skillmem.lessons.read import read_lessons
from skillmem.lessons.read.blocks import escape
from skillmem.lessons.runs import HEADER, run_text
from skillmem.lessons.validate import (
    UNCHANGED,
    checked_confidence,
    checked_date,
    checked_paths,
    checked_text,
    refuse_vague,
)
from skillmem.lessons.write import file_header, lesson_text, with_lesson
from skillmem.notebook.note import Note
from skillmem.resources import is_starter
from skillmem.store.plan import Change, Plan, note_change
from skillmem.text.lines import appended

_SHOWN_CHARACTERS = 500


class Draft(NamedTuple):
    """A lesson as it was typed. The date defaults to today, and the confidence to low."""

    title: str
    context: str | None = None
    conclusion: str | None = None
    evidence: str | None = None
    confidence: str | None = None
    date: str | None = None
    paths: Sequence[str] = ()


def learn(
    location: Location,
    draft: Draft,
    *,
    skill: str | None = None,
    supersedes: str | None = None,
    force: bool = False,
    dry_run: bool = False,
) -> Recorded:
    """Append a lesson. `force` lets a repeat or a vague conclusion through, and never a secret."""
    entry, new = _written(draft, lesson_path(skill), location.settings.lessons.required)
    if not force:
        refuse_vague(new.conclusion or "")
    near: list[NearLesson] = []

    def plan(lookup: LessonLookup) -> tuple[Plan, Lesson]:
        old = lookup.find_active(supersedes) if supersedes is not None else None
        rest = [lesson for lesson in lookup.lessons if lesson is not old]
        if old and (twin := _already_learned(new, rest)):
            changes = _superseding(lookup, old, twin)
            return Plan("learn", f"supersede {old.id} by {twin.id}", changes), twin
        near[:] = _nearest(new, rest, force)
        warnings = tuple(_warning(one) for one in near if one.relation in CONTRADICTIONS)
        folder = skill or (old and skill_of(old.path)) or None
        path = lookup.spelled(lesson_path(folder))
        if old and not skill and lookup.is_private(old.path) and not lookup.is_private(path):
            path = old.path  # What replaces a private lesson is private.
        lesson = new._replace(path=path, id=free_id(new.id, {other.id for other in lookup.lessons}))
        others: list[Change] = []
        if old:
            others += reversed(_superseding(lookup, old, lesson))
        pinned = f"{entry}{pin(lesson.id)}\n"
        if lookup.team and not lookup.is_private(path):
            # Pinned, so that change files still find it after an edit by hand.
            change = lookup.new_file(path, f"{lesson.date}-{_slug(lesson.title)}", to_pending(pinned))
            lesson = lesson._replace(path=change.path)
        else:
            current = current_note(location.root, path)
            start = current.text if current else file_header(path)
            if others and others[-1].path == path:
                start = (others.pop().after or b"").decode()
            text = with_lesson(Note(path, start), entry if lesson.id == new.id else pinned)
            if current is None or is_starter(LEARNED, current.text):
                from skillmem.edit.index import index_change

                others += filter(None, [index_change(location.root, [Note(path, text)])])
            change = note_change(path, current.text if current else None, text)
        return Plan(
            "learn", f"learn {lesson.id} in {change.path}", (change, *others), warnings=warnings
        ), lesson

    return record(location, plan, dry_run)._replace(nearest=tuple(near))


def _superseding(lookup: LessonLookup, old: Lesson, new: Lesson) -> tuple[Change, ...]:
    if lookup.is_private(new.path) and not lookup.is_private(old.path):
        raise SkillmemError(
            f"{new.path} is private, so others would lose {old.id} and never get what replaces it. "
            f"Leave out --supersedes, or run `skillmem lesson retire {old.id}`.",
            code="private",
        )
    return retirement_changes(lookup, old, "superseded", f" by {new.id}")


def _slug(title: str) -> str:
    """The title's first words, in characters that every file system takes."""
    return "-".join(re.findall(r"[^\W_]+", normalize("NFKC", title).lower()))[:40].rstrip("-") or "lesson"


def _written(draft: Draft, path: str, required: tuple[str, ...]) -> tuple[str, Lesson]:
    """The draft's text, and the lesson that it reads as."""
    given = {name: getattr(draft, name) for name in TEXT_FIELDS}
    if missing := [
        f"--{name}" for name in given if given[name] is None and name in (*required, "conclusion")
    ]:
        raise UsageError(f"A lesson needs {' and '.join(missing)}. With none to record, use --nothing-new.")
    texts = {name: checked_text(name, text) for name, text in given.items() if text is not None}
    date = datetime.date.today() if draft.date is None else checked_date(draft.date)
    confidence = "low" if draft.confidence is None else checked_confidence(draft.confidence)
    values = {"date": date, **texts, "confidence": confidence, "paths": checked_paths(draft.paths)}
    entry = lesson_text(checked_text("title", draft.title), values)
    read = read_lessons(Note(path, entry))
    if len(read) != 1 or any(getattr(read[0], name) != text for name, text in texts.items()):
        message = "This would be read as a template or a placeholder, and not as a lesson."
        raise SkillmemError(f"{message} With none to record, use --nothing-new.", code="unreadable-lesson")
    return entry, read[0]


def _already_learned(new: Lesson, lessons: list[Lesson]) -> Lesson | None:
    """The lesson that this command added before. `learn` offers to run it again with `--supersedes`."""
    texts = attrgetter("status", "title", "confidence", *TEXT_FIELDS)
    return next((lesson for lesson in lessons if texts(lesson) == texts(new)), None)


def _nearest(new: Lesson, lessons: list[Lesson], force: bool) -> list[NearLesson]:
    """The lessons that a new one may replace. A repeat is refused."""
    found = []
    for _, other, relation in nearest(new, lessons):
        title = sanitize(other.full_title)
        if relation == "repeat" and not force:
            raise SkillmemError(
                f"This repeats lesson {other.id} ({other.path}:{other.line}), {title!r}. "
                f'Add your evidence to that one: `skillmem lesson confirm {other.id} --evidence "..."`. '
                f"{UNCHANGED} To add it anyway, use --force.",
                code="duplicate",
                id=other.id,
            )
        conclusion = " ".join(sanitize(other.conclusion or "").split())
        if len(conclusion) > _SHOWN_CHARACTERS:
            conclusion = f"{conclusion[:_SHOWN_CHARACTERS]}…"
        command = f"skillmem learn ... --supersedes {other.id}"
        found.append(NearLesson(other.id, other.path, other.line, title, conclusion, relation, command))
    return found


def _warning(near: NearLesson) -> str:
    return (
        f"This {WORDING[near.relation]} lesson {near.id} ({near.path}:{near.line}), {near.title!r}. "
        f"Both are kept. To replace that one, run the same command again as `{near.command}`."
    )


def nothing_new(
    location: Location,
    task: str | None = None,
    *,
    skill: str | None = None,
    date: str | None = None,
    dry_run: bool = False,
) -> Recorded:
    """Add a dated line to the run log. `task` is a few words on what the run was."""
    words = escape(checked_text("title", task)) if task else ""
    day = None if date is None else checked_date(date)

    def plan(lookup: LessonLookup) -> tuple[Plan, None]:
        now = datetime.datetime.now().astimezone()
        line = run_text(datetime.datetime.combine(day or now.date(), now.timetz()), words)
        path = record_of(lookup.spelled(lesson_path(skill)), "runs")
        if lookup.team and not lookup.is_private(path):
            change = lookup.new_file(path, str(day or now.date()), HEADER + line, ".runs.md")
        else:
            log = current_note(location.root, path)
            change = note_change(path, log.text if log else None, appended(log.text if log else HEADER, line))
        return Plan("learn", f"log nothing new in {change.path}", (change,)), None

    return record(location, plan, dry_run)

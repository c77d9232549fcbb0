"""The brief: active lessons, best first, within a size budget."""

import datetime
import re
from collections.abc import Sequence
from pathlib import Path
from textwrap import shorten
from typing import NamedTuple

from skillmem.config.locate import Location
from skillmem.detect.sanitize import guard
from skillmem.errors import UsageError
from skillmem.lessons.confirmations import last_seen, rank
from skillmem.lessons.files import lesson_path, skill_of
from skillmem.lessons.model import Confidence, Lesson
from skillmem.lessons.query import active_lessons
from skillmem.lessons.read import unreadable_files
from skillmem.notebook.collected import visible_from
from skillmem.notebook.paths import fold

MIN_BUDGET = 100
_MAX_LINE = 500
_FIRST_WORD, _LAST_WORD = re.compile(r"\A\S{0,30}\s"), re.compile(r"\s\S{0,30}\Z")
_HEADINGS: dict[Confidence | None, str] = {
    "high": "Rules (high confidence):",
    "medium": "Likely (medium confidence):",
    None: "Unrated (no confidence given):",
    "low": "Guesses (low confidence; check before you rely on them):",
}
_REQUEST = "Before you start, summarise these lessons in 3 to 5 points.\n"


class Brief(NamedTuple):
    text: str
    lessons: tuple[Lesson, ...]
    """Those in the text."""
    left_out: int
    warnings: tuple[str, ...] = ()


def brief(
    location: Location,
    skill: str | None = None,
    budget: int | None = None,
    cwd: Path | None = None,
    others: Sequence[Location] = (),
) -> Brief:
    """The general lessons and those of `skill`, in at most `budget` characters.

    With `cwd`, lessons that were collected from other projects than the one there are left aside.
    `others` is the global notebook beside a project's, and its lessons are marked as global.
    """
    budget = location.settings.lessons.brief_budget if budget is None else budget
    if budget < MIN_BUDGET:
        raise UsageError(f"A brief needs a budget of at least {MIN_BUDGET} characters.")
    wanted = {"", fold(skill_of(lesson_path(skill)) or "")}
    lessons, skills, warnings = _lessons(location, wanted, cwd)
    own = {lesson.id for lesson in lessons}
    for other in others:
        theirs, their_skills, problems = _lessons(other, wanted, cwd)
        lessons += (lesson for lesson in theirs if lesson.id not in own)
        skills |= their_skills
        warnings += problems
    lessons.sort(key=lambda lesson: _priority(lesson, lesson.id in own))
    if not lessons:
        return Brief(_no_lessons(skills, budget), (), 0, warnings)
    body, count = "", 0
    for lesson in lessons:
        opens = not count or lesson.confidence != lessons[count - 1].confidence
        more = (f"\n{_HEADINGS[lesson.confidence]}\n" if opens else "") + _line(lesson, lesson.id in own)
        if len(_framed(body + more, len(lessons) - count - 1)) > budget:
            break
        body, count = body + more, count + 1
    return Brief(_framed(body, len(lessons) - count), tuple(lessons[:count]), len(lessons) - count, warnings)


def _lessons(
    location: Location, wanted: set[str], cwd: Path | None
) -> tuple[list[Lesson], set[str], tuple[str, ...]]:
    """The lessons of the wanted skills ("" for none), every skill that has lessons, and warnings."""
    notebook, patterns = location.scan(), location.settings.lessons.files
    lessons = list(active_lessons(notebook, patterns))
    if cwd is not None:
        visible = visible_from(location.root, cwd)
        lessons = [lesson for lesson in lessons if visible(lesson.path)]
    return (
        [lesson for lesson in lessons if fold(skill_of(lesson.path) or "") in wanted],
        {skill for lesson in lessons if (skill := skill_of(lesson.path))},
        tuple(str(file.error()) for file in unreadable_files(notebook, patterns)),
    )


def _no_lessons(skills: set[str], budget: int) -> str:
    if not skills:
        return "No lessons yet.\n"
    text = f"No general lessons yet. Add `--skill NAME` for a skill's: {guard(', '.join(sorted(skills)))}."
    return shorten(text, budget - 1, placeholder=" …", break_on_hyphens=False) + "\n"


def _priority(lesson: Lesson, is_own: bool) -> tuple[int, bool, bool, int, int]:
    """By confidence; then a skill's own, the project's own, the most recent, and the later in its file."""
    seen = last_seen(lesson) or datetime.date.min
    return -rank(lesson.confidence), not skill_of(lesson.path), not is_own, -seen.toordinal(), -lesson.line


def _line(lesson: Lesson, is_own: bool) -> str:
    title, said = (
        " ".join(guard(text or "").split()) for text in (lesson.title, lesson.conclusion or lesson.context)
    )
    text = said if title in said else f"{title.rstrip('.。:：')}: {said}".removesuffix(": ")
    if len(text) > _MAX_LINE:  # Advice that follows a story comes last, so the middle goes.
        head, tail = text[: _MAX_LINE // 2], text[-_MAX_LINE // 2 :]
        text = f"{_LAST_WORD.sub('', head)} […] {_FIRST_WORD.sub('', tail)}"
    facts = (lesson.id, last_seen(lesson), None if is_own else "global")
    return f"- {text} ({', '.join(str(fact) for fact in facts if fact)})\n"


def _framed(body: str, left_out: int) -> str:
    count = f"{left_out} lesson{'s' * (left_out != 1)} left out.\n" if left_out else ""
    return f"{body}\n{count}{_REQUEST}".lstrip()

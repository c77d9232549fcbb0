"""The brief: active lessons, best first, within a size budget."""

import datetime
from collections.abc import Sequence
from itertools import groupby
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
from skillmem.markdown.frontmatter import find_front_matter
from skillmem.notebook.collected import visible_from
from skillmem.notebook.paths import fold
from skillmem.notebook.retracted import is_retraction, is_under_retraction, may_retract, retracted_lines
from skillmem.text.lines import NEWLINE

MIN_BUDGET = 100
_HEADINGS: dict[Confidence | None, str] = {
    "high": "Rules (high confidence):",
    "medium": "Likely (medium confidence):",
    None: "Unrated (no confidence given):",
    "low": "Guesses (low confidence; check before you rely on them):",
}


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
    body, shown = "", list[Lesson]()
    for lesson in lessons:
        opens = not shown or lesson.confidence != shown[-1].confidence
        heading = f"\n{_HEADINGS[lesson.confidence]}\n" if opens else ""
        room = budget - len(_framed(body + heading + "-", len(lessons) - len(shown) - 1)) + 1
        line = _line(lesson, lesson.id in own)
        if len(line) > room and len(line) > budget // 2:  # A long lesson must not shut out all that follow.
            line = _pointer(lesson)
        if len(line) > room:
            break
        body += heading + line
        shown.append(lesson)
    left_out = len(lessons) - len(shown)
    return Brief(_framed(body, left_out), tuple(shown), left_out, warnings)


def _lessons(
    location: Location, wanted: set[str], cwd: Path | None
) -> tuple[list[Lesson], set[str], tuple[str, ...]]:
    """The lessons of the wanted skills ("" for none), every skill that has lessons, and warnings."""
    notebook, patterns = location.scan(), location.settings.lessons.files
    by_file = groupby(active_lessons(notebook, patterns), lambda lesson: lesson.path)
    lessons = [one for path, own in by_file for one in _not_retracted(notebook.note(path).text, list(own))]
    if cwd is not None:
        visible = visible_from(location.root, cwd)
        lessons = [lesson for lesson in lessons if visible(lesson.path)]
    return (
        [lesson for lesson in lessons if fold(skill_of(lesson.path) or "") in wanted],
        {skill for lesson in lessons if (skill := skill_of(lesson.path))},
        tuple(str(file.error()) for file in unreadable_files(notebook, patterns)),
    )


def _not_retracted(text: str, lessons: list[Lesson]) -> list[Lesson]:
    if not may_retract(text):
        return lessons
    from skillmem.markdown.parse import parse

    document = parse(text)
    start = front.end if (front := find_front_matter(text)) else 0
    lines = [""] * len(NEWLINE.findall(text, 0, start)) + NEWLINE.split(text[start:])
    retracted = retracted_lines(lines, document)
    return [
        one
        for one in lessons
        if not (any(map(is_retraction, one.headings)) or is_under_retraction(one.line, document, retracted))
    ]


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
    title, said = _plain(lesson.title), _plain(_advice(lesson))
    is_repeated = title in said and (lesson.shape != "section" or _is_untitled(lesson))
    text = (
        said
        if is_repeated or said.startswith(title)
        else f"{title.rstrip('.。:：')}: {said}".removesuffix(": ")
    )
    facts = (lesson.id, last_seen(lesson), None if is_own else "global")
    headings = _plain("".join(f"{heading} > " for heading in lesson.headings))
    return f"- {headings}{headings and ' '}{text} ({', '.join(str(fact) for fact in facts if fact)})\n"


def _advice(lesson: Lesson) -> str:
    """The conclusion, with the context where no title says what it is about.

    Parts keep their labels, so that a `Mistake` or a `Pattern` is not taken for the thing to do.
    """
    is_bare = lesson.shape == "row" or (lesson.shape != "section" and _is_untitled(lesson))
    names = ("context", "conclusion") if is_bare or not lesson.conclusion else ("conclusion",)
    parts = [field for field in lesson.fields if field.name in names]
    if len(stated := lesson.written("context")) > 1 and not stated[0].label and stated[0] not in parts:
        parts.insert(0, stated[0])  # Above a `Why`, the opening is the rule and not the story.
    if lesson.changed_by or (len(parts) == 1 and lesson.conclusion and not parts[0].inferred):
        return lesson.conclusion or lesson.context or ""
    return " ".join(part.with_label for part in parts if part.value or part.inferred)


def _is_untitled(lesson: Lesson) -> bool:
    """Whether the title is only the first line of a field."""
    return any(
        lesson.title == (text or "").partition("\n")[0] for text in (lesson.conclusion, lesson.context)
    )


def _pointer(lesson: Lesson) -> str:
    """In place of a lesson that does not fit. A part of it could say the opposite of the whole."""
    title = _plain(lesson.full_title) if lesson.shape == "section" else f"A lesson in {guard(lesson.path)}"
    return f"- {title} (too long to show here: `skillmem lesson show {lesson.id}`)\n"


def _plain(text: str) -> str:
    return " ".join(guard(text).split())


def _framed(body: str, left_out: int) -> str:
    count = f"{left_out} lesson{'s' * (left_out != 1)} left out.\n" if left_out else ""
    return (f"{body}\n{count}" if count else body).lstrip()

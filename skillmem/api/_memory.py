"""Operations over several notebooks, the project's first. The commands and the MCP tools share these."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from skillmem.api._convert import copy_as
from skillmem.api._reading import read_note
from skillmem.api._results import Brief, Lesson, Note, Result
from skillmem.config.locate import Location
from skillmem.config.notebooks import describe, existing, namesake, note_to_change, note_to_read, scope_of
from skillmem.errors import NotFoundError, SkillmemError

if TYPE_CHECKING:
    from skillmem.lessons import model


def show(locations: Sequence[Location], written: str) -> Note:
    locations = existing(locations)
    try:
        return read_note(*note_to_read(locations, written))
    except NotFoundError as error:
        also = f" It is not in {describe(locations[1:])} either." if locations[1:] else ""
        raise NotFoundError(f"{error}{also}") from None


def change_note(
    locations: Sequence[Location], written: str, change: Callable[[Location, str], Result]
) -> Result:
    """Change a note where it was named, and say so if only another notebook has one of that name."""
    location, path = note_to_change(locations, written)
    other = namesake(locations, location, path)
    if other is None:
        return change(location, path)
    remark = f"{path} exists in {describe([other])}. To change that note, use --{scope_of(other)}."
    try:
        result = change(location, path)
    except SkillmemError as error:
        error.args = (f"{remark}\n{error}",)
        raise
    return replace(result, warnings=(*result.warnings, f"This is a new note in the project. {remark}"))


def find_lesson(locations: Sequence[Location], written: str) -> tuple[Location, Lesson]:
    """The lesson with this id, and its notebook. Where both have it, an active one wins."""
    from skillmem.curate.lookup import LessonLookup

    locations = existing(locations)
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
    location, lesson = min(found, key=lambda each: each[1].status != "active")
    return location, copy_as(Lesson, lesson)


def notebook_for(locations: Sequence[Location], lesson_id: str | None) -> Location:
    """Where a lesson is changed, or superseded: its successor belongs in the same notebook."""
    return locations[0] if lesson_id is None else find_lesson(locations, lesson_id)[0]


def brief(locations: Sequence[Location], skill: str | None, budget: int | None) -> Brief:
    from skillmem.curate.brief import brief

    first, *others = existing(locations)
    made = brief(first, skill, budget, Path.cwd(), others)
    return copy_as(Brief, made, ids=tuple(lesson.id for lesson in made.lessons))

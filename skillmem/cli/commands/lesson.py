"""`skillmem lesson`."""

from itertools import groupby
from typing import Any

import click

from skillmem import api
from skillmem.cli.changes import place_of
from skillmem.cli.group import Commands
from skillmem.cli.options import (
    complete_lesson,
    complete_skill,
    dry_run_option,
    json_option,
    memory_options,
    notebook_options,
)
from skillmem.cli.output import remark, report, say
from skillmem.config.locate import Location
from skillmem.config.notebooks import describe
from skillmem.lessons.files import LEARNED, home_of, is_pending
from skillmem.notebook.paths import is_markdown

_id_argument = click.argument("id", metavar="ID", shell_complete=complete_lesson)


@click.group("lesson", cls=Commands)
def command() -> None:
    """List, show, confirm, reword, retire and fold lessons."""


@command.command("list")
@click.option("--skill", metavar="NAME", shell_complete=complete_skill, help="Only this skill's lessons.")
@click.option(
    "--status",
    type=click.Choice(["active", "superseded", "retired"], case_sensitive=False),
    help="Only lessons with this status.",
)
@json_option
@memory_options
def list_(locations: list[Location], skill: str | None, status: str | None) -> None:
    """List the lessons, retired and superseded ones included."""
    lessons = api.list_lessons(locations, skill=skill, status=status)
    if more := lessons.elsewhere:
        remark(f"The global notebook has {more} more, for --global. `skillmem brief` covers both.")
    report(lessons, lambda: _print_list(lessons))
    if not lessons:
        place = describe(locations[:1])
        yet = f"No lessons yet in {place}. `skillmem learn` records one."
        remark(f"No lessons match in {place}." if skill or status else yet)


def _print_list(lessons: api.Lessons) -> None:
    for path, group in groupby(lessons, lambda lesson: home_of(lesson.path)):
        say(path)
        for lesson in group:
            state = (lesson.confidence or "-") if lesson.status == "active" else lesson.status
            say(f"  {lesson.id}  {lesson.date or '-'!s:<10}  {state:<10}  {_full_title(lesson)}")


@command.command("show")
@_id_argument
@json_option
@memory_options
def show(locations: list[Location], id: str) -> None:
    """Print one lesson with all its fields."""
    lesson = api.read_lesson(locations, id)
    names = ("id", "status", "date", "confidence", "context", "conclusion", "evidence")
    fields = {name.capitalize(): value for name in names if (value := getattr(lesson, name))}
    fields |= {"Paths": ", ".join(lesson.paths)} if lesson.paths else {}
    fields["Source"] = f"{lesson.root / lesson.path}:{lesson.line}"
    lines = (f"- {name}: {value}".replace("\n", "\n  ") for name, value in fields.items())
    report(lesson, "\n".join((f"## {_full_title(lesson)}\n", *lines)))


@command.command("confirm")
@_id_argument
@click.option("--evidence", required=True, help="Where it held again.")
@dry_run_option
@json_option
@memory_options
def confirm(locations: list[Location], **options: Any) -> None:
    """Add dated evidence, and raise the confidence one step: low, medium, high."""
    _report(api.confirm_lesson(locations, **options), "Confirmed")


@command.command("set")
@_id_argument
@click.option("--title", help="A new title.")
@click.option("--context", help="What happened.")
@click.option("--conclusion", help="What to do next time.")
@click.option("--evidence", help="Replaces all the evidence, confirmations included.")
@click.option("--confidence", metavar="LEVEL", help="low, medium or high.")
@click.option("--date", metavar="DATE", help="The day it was learned.")
@click.option(
    "--paths", multiple=True, metavar="GLOB", help='Replaces the files that it is about; "" for none.'
)
@click.option("--force", is_flag=True, help="Accept a vague conclusion.")
@dry_run_option
@json_option
@memory_options
def set_(locations: list[Location], paths: tuple[str, ...], **options: Any) -> None:
    """Reword a field or set the confidence. The id stays."""
    done = api.set_lesson(locations, paths=paths or None, **options)
    _report(done, "Changed" if done.changed else "Nothing to change in")


@command.command("retire")
@_id_argument
@click.option("--reason", help="Why, for whoever finds it later.")
@dry_run_option
@json_option
@memory_options
def retire(locations: list[Location], **options: Any) -> None:
    """Move a lesson out of briefs, recall and the file that agents read."""
    _report(api.retire_lesson(locations, **options), "Retired")


@command.command("fold")
@dry_run_option
@json_option
@notebook_options
def fold(location: Location, dry_run: bool) -> None:
    """Move the lessons and changes in LEARNED.d/ into LEARNED.md. Run it on the main branch."""
    done = api.fold_lessons(location, dry_run=dry_run)
    count = sum(map(is_pending, done.changed))
    written = ", ".join(path for path in done.changed if is_markdown(path) and not is_pending(path))
    message = f"Folded {count} file{'s' * (count != 1)} into {written or LEARNED}."
    report(done, message if count else "Nothing to fold.")


def _report(done: api.LessonResult, verb: str) -> None:
    state = (
        f"confidence {done.confidence or 'not given'}"
        if done.status == "active"
        else f"now in {done.changed[-1]}"
    )
    report(done, f"{verb} {done.id}{place_of(done.root)} ({state}).")


def _full_title(lesson: api.Lesson) -> str:
    return " > ".join((*lesson.headings, lesson.title))

"""`skillmem lesson`."""

from itertools import groupby

import click

from skillmem import api
from skillmem.api._lessons import fold_lessons, lessons_and_warnings
from skillmem.api._memory import find_lesson, notebook_for
from skillmem.cli.changes import place_of, report_change
from skillmem.cli.group import Commands
from skillmem.cli.options import (
    complete_lesson,
    complete_skill,
    dry_run_option,
    json_option,
    memory_options,
    notebook_options,
)
from skillmem.cli.output import print_json, remark, say
from skillmem.config.locate import Location
from skillmem.config.notebooks import describe
from skillmem.lessons.files import LEARNED, home_of, is_pending
from skillmem.notebook.paths import is_markdown

_id_argument = click.argument("lesson_id", metavar="ID", shell_complete=complete_lesson)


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
def list_(locations: list[Location], skill: str | None, status: str | None, as_json: bool) -> None:
    """List the lessons, retired and superseded ones included."""
    location, *others = locations
    lessons, warnings = lessons_and_warnings(location, skill, status)
    for warning in warnings:
        remark(f"warning: {warning}")
    for other in others:
        if other.root.is_dir() and (more := lessons_and_warnings(other, skill, status)[0]):
            remark(f"The global notebook has {len(more)} more, for --global. `skillmem brief` covers both.")
    if as_json:
        print_json({"root": location.root, "lessons": list(map(vars, lessons))})
        return
    if not lessons:
        place = describe([location])
        yet = f"No lessons yet in {place}. `skillmem learn` records one."
        remark(f"No lessons match in {place}." if skill or status else yet)
    for path, group in groupby(lessons, lambda lesson: home_of(lesson.path)):
        say(path)
        for lesson in group:
            state = (lesson.confidence or "-") if lesson.status == "active" else lesson.status
            say(f"  {lesson.id}  {lesson.date or '-'!s:<10}  {state:<10}  {lesson.title}")


@command.command("show")
@_id_argument
@json_option
@memory_options
def show(locations: list[Location], lesson_id: str, as_json: bool) -> None:
    """Print one lesson with all its fields."""
    location, lesson = find_lesson(locations, lesson_id)
    if as_json:
        print_json(vars(lesson) | {"root": location.root})
        return
    names = ("id", "status", "date", "confidence", "context", "conclusion", "evidence")
    fields = {name.capitalize(): value for name in names if (value := getattr(lesson, name))}
    fields |= {"Paths": ", ".join(lesson.paths)} if lesson.paths else {}
    fields["Source"] = f"{location.root / lesson.path}:{lesson.line}"
    say(f"## {lesson.title}\n")
    for name, value in fields.items():
        say(f"- {name}: {value}".replace("\n", "\n  "))


@command.command("confirm")
@_id_argument
@click.option("--evidence", required=True, help="Where it held again.")
@dry_run_option
@json_option
@memory_options
def confirm(locations: list[Location], lesson_id: str, evidence: str, dry_run: bool, as_json: bool) -> None:
    """Add dated evidence, and raise the confidence one step: low, medium, high."""
    location = notebook_for(locations, lesson_id)
    _report(api.confirm_lesson(location, lesson_id, evidence=evidence, dry_run=dry_run), as_json, "Confirmed")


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
def set_(
    locations: list[Location],
    lesson_id: str,
    paths: tuple[str, ...],
    force: bool,
    dry_run: bool,
    as_json: bool,
    **fields: str | None,
) -> None:
    """Reword a field or set the confidence. The id stays."""
    location = notebook_for(locations, lesson_id)
    done = api.set_lesson(location, lesson_id, **fields, paths=paths or None, force=force, dry_run=dry_run)
    _report(done, as_json, "Changed" if done.changed else "Nothing to change in")


@command.command("retire")
@_id_argument
@click.option("--reason", help="Why, for whoever finds it later.")
@dry_run_option
@json_option
@memory_options
def retire(
    locations: list[Location], lesson_id: str, reason: str | None, dry_run: bool, as_json: bool
) -> None:
    """Move a lesson out of briefs, recall and the file that agents read."""
    location = notebook_for(locations, lesson_id)
    _report(api.retire_lesson(location, lesson_id, reason=reason, dry_run=dry_run), as_json, "Retired")


@command.command("fold")
@dry_run_option
@json_option
@notebook_options
def fold(location: Location, dry_run: bool, as_json: bool) -> None:
    """Move the lessons and changes in LEARNED.d/ into LEARNED.md. Run it on the main branch."""
    done = fold_lessons(location, dry_run=dry_run)
    count = sum(map(is_pending, done.changed))
    written = ", ".join(path for path in done.changed if is_markdown(path) and not is_pending(path))
    message = f"Folded {count} file{'s' * (count != 1)} into {written or LEARNED}."
    report_change(done, as_json, message if count else "Nothing to fold.")


def _report(done: api.LessonResult, as_json: bool, verb: str) -> None:
    state = (
        f"confidence {done.confidence or 'not given'}"
        if done.status == "active"
        else f"now in {done.changed[-1]}"
    )
    fields = {name: getattr(done, name) for name in ("id", "path", "version", "confidence", "status")}
    report_change(done, as_json, f"{verb} {done.id}{place_of(done.root)} ({state}).", **fields)

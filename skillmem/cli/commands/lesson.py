"""`skillmem lesson`."""

from itertools import groupby
from typing import TYPE_CHECKING

import click

from skillmem.cli.changes import report_change
from skillmem.cli.lessons import complete_lesson, complete_skill, lesson_json
from skillmem.cli.options import dry_run_option, json_option, notebook_options
from skillmem.cli.output import print_json, remark, say
from skillmem.config.locate import Location
from skillmem.lessons.files import skill_of
from skillmem.notebook.notebook import Notebook

if TYPE_CHECKING:
    from skillmem.curate.lookup import Recorded

_id_argument = click.argument("lesson_id", metavar="ID", shell_complete=complete_lesson)


@click.group("lesson")
def command() -> None:
    """List, confirm, reword and retire lessons."""


@command.command("list")
@click.option("--skill", metavar="NAME", shell_complete=complete_skill, help="Only this skill's lessons.")
@click.option(
    "--status",
    type=click.Choice(["active", "superseded", "retired"], case_sensitive=False),
    help="Only lessons with this status.",
)
@json_option
@notebook_options
def list_(location: Location, skill: str | None, status: str | None, as_json: bool) -> None:
    """List the lessons, retired and superseded ones included."""
    from skillmem.lessons.read import all_lessons, unreadable_files

    notebook, patterns = Notebook(location.root), location.settings.lessons.files
    lessons = [
        lesson
        for lesson in all_lessons(notebook, patterns)
        if status in (None, lesson.status)
        and (not skill or skill.lower() == (skill_of(lesson.path) or "").lower())
    ]
    for file in unreadable_files(notebook, patterns):
        remark(f"warning: {file.error()}")
    if as_json:
        print_json({"lessons": list(map(lesson_json, lessons))})
        return
    if not lessons:
        remark("No lessons match." if skill or status else "No lessons yet. `skillmem learn` records one.")
    for path, group in groupby(lessons, lambda lesson: lesson.path):
        say(path)
        for lesson in group:
            standing = (lesson.confidence or "-") if lesson.status == "active" else lesson.status
            say(f"  {lesson.id}  {lesson.date or '-'!s:<10}  {standing:<10}  {lesson.title}")


@command.command("confirm")
@_id_argument
@click.option("--evidence", required=True, help="Where it held again.")
@dry_run_option
@json_option
@notebook_options
def confirm(location: Location, lesson_id: str, evidence: str, dry_run: bool, as_json: bool) -> None:
    """Add dated evidence, and raise the confidence one step: low, medium, high."""
    from skillmem.curate import change

    _report(change.confirm(location, lesson_id, evidence, dry_run=dry_run), as_json, "Confirmed")


@command.command("set")
@_id_argument
@click.option("--title", help="A new title.")
@click.option("--context", help="What happened.")
@click.option("--conclusion", help="What to do next time.")
@click.option("--evidence", help="Replaces all the evidence, confirmations included.")
@click.option("--confidence", metavar="LEVEL", help="low, medium or high.")
@click.option("--date", metavar="DATE", help="The day it was learned.")
@click.option("--force", is_flag=True, help="Accept a vague conclusion.")
@dry_run_option
@json_option
@notebook_options
def set_(
    location: Location, lesson_id: str, force: bool, dry_run: bool, as_json: bool, **fields: str | None
) -> None:
    """Reword a field or set the confidence. The id stays."""
    from skillmem.curate.change import set_fields

    given = {name: value for name, value in fields.items() if value is not None}
    done = set_fields(location, lesson_id, given, force=force, dry_run=dry_run)
    _report(done, as_json, "Changed" if done.applied.changed else "Nothing to change in")


@command.command("retire")
@_id_argument
@click.option("--reason", help="Why, for whoever finds it later.")
@dry_run_option
@json_option
@notebook_options
def retire(location: Location, lesson_id: str, reason: str | None, dry_run: bool, as_json: bool) -> None:
    """Move a lesson out of briefs, recall and the file that agents read."""
    from skillmem.curate import change

    _report(change.retire(location, lesson_id, reason, dry_run=dry_run), as_json, "Retired")


def _report(done: "Recorded", as_json: bool, verb: str) -> None:
    lesson = done.lesson
    assert lesson
    state = (
        f"confidence {lesson.confidence or 'not given'}"
        if lesson.status == "active"
        else f"now in {lesson.path}"
    )
    fields = {"id": lesson.id, "path": done.path, "version": done.version}
    standing = {"confidence": lesson.confidence, "status": lesson.status}
    report_change(done.applied, as_json, f"{verb} {lesson.id} ({state}).", **fields, **standing)

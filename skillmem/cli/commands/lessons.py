"""Commands that keep lessons."""

from __future__ import annotations

from itertools import groupby
from typing import Any

import click

from skillmem import api
from skillmem.cli.group import Commands
from skillmem.cli.options import (
    complete_lesson,
    complete_skill,
    dry_run_option,
    memory_options,
    notebook_options,
    place_of,
)
from skillmem.cli.output import print_text, remark, report, say
from skillmem.config.locate import Location
from skillmem.config.notebooks import describe
from skillmem.lessons.files import LEARNED, home_of, is_pending
from skillmem.notebook.paths import is_markdown

_id_argument = click.argument("id", metavar="ID", shell_complete=complete_lesson)


@click.command("learn")
@click.argument("title", required=False)
@click.option("--title", "named_title", metavar="TITLE", help="The same as TITLE.")
@click.option("--context", help="What happened.")
@click.option("--conclusion", help="What to do next time.")
@click.option("--evidence", help="A file, a test or a measurement that shows it.")
@click.option("--confidence", metavar="LEVEL", help="low (default), medium or high.")
@click.option("--date", metavar="DATE", help="The day it was learned. Default: today.")
@click.option("--skill", metavar="NAME", shell_complete=complete_skill, help="Keep it with this skill.")
@click.option("--supersedes", metavar="ID", shell_complete=complete_lesson, help="The lesson it replaces.")
@click.option(
    "--paths",
    multiple=True,
    metavar="GLOB",
    help="Files that it is about, from the project's root. Repeatable.",
)
@click.option("--nothing-new", is_flag=True, help="Log a run that taught nothing; TITLE may name the task.")
@click.option("--force", is_flag=True, help="Add it even if it is vague or a repeat.")
@dry_run_option
@memory_options
def learn_command(
    locations: list[Location], title: str | None, named_title: str | None, nothing_new: bool, **options: Any
) -> None:
    """Record a lesson, or that a run taught nothing new."""
    if named_title is not None and title not in (None, named_title):
        raise click.UsageError("The title is given twice: as TITLE and with --title.")
    title = named_title if title is None else title
    if nothing_new:
        kept = {name: options.pop(name) for name in ("skill", "date", "dry_run")}
        if any(value for name, value in options.items() if name != "force"):
            raise click.UsageError("--nothing-new records no lesson, so it takes none of a lesson's fields.")
        run = api.log_nothing_new(locations, title, **kept)
        return report(run, f"Logged nothing new in {run.path}.")
    if title is None:
        raise click.UsageError("Give the lesson a TITLE, or use --nothing-new.")
    done = api.learn(locations, title, **options)
    message = f"Learned {done.id} in {done.path}{place_of(done.root)}"
    message += f"; it supersedes {options['supersedes']}." if options["supersedes"] else "."
    return report(done, message + "".join(map(_describe_near, done.nearest)))


def _describe_near(near: api.NearLesson) -> str:
    return (
        f"\nClose to {near.id} ({near.path}:{near.line}): {near.conclusion}"
        f"\n  If the new lesson replaces it, run the same command again as `{near.command}`."
    )


@click.group("lesson", cls=Commands)
def lesson_command() -> None:
    """List, show, confirm, reword, retire and fold lessons."""


@lesson_command.command("list")
@click.option("--skill", metavar="NAME", shell_complete=complete_skill, help="Only this skill's lessons.")
@click.option(
    "--status",
    type=click.Choice(["active", "superseded", "retired"], case_sensitive=False),
    help="Only lessons with this status.",
)
@memory_options
def lesson_list(locations: list[Location], skill: str | None, status: str | None) -> None:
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


@lesson_command.command("show")
@_id_argument
@memory_options
def lesson_show(locations: list[Location], id: str) -> None:
    """Print one lesson with all its fields."""
    lesson = api.read_lesson(locations, id)
    names = ("id", "status", "date", "confidence", "context", "conclusion", "evidence")
    fields = {name.capitalize(): value for name in names if (value := getattr(lesson, name))}
    fields |= {"Paths": ", ".join(lesson.paths)} if lesson.paths else {}
    fields["Source"] = f"{lesson.root / lesson.path}:{lesson.line}"
    lines = (f"- {name}: {value}".replace("\n", "\n  ") for name, value in fields.items())
    report(lesson, "\n".join((f"## {_full_title(lesson)}\n", *lines)))


@lesson_command.command("confirm")
@_id_argument
@click.option("--evidence", required=True, help="Where it held again.")
@dry_run_option
@memory_options
def lesson_confirm(locations: list[Location], **options: Any) -> None:
    """Add dated evidence, and raise the confidence one step: low, medium, high."""
    _report(api.confirm_lesson(locations, **options), "Confirmed")


@lesson_command.command("set")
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
@memory_options
def lesson_set(locations: list[Location], paths: tuple[str, ...], **options: Any) -> None:
    """Reword a field or set the confidence. The id stays."""
    done = api.set_lesson(locations, paths=paths or None, **options)
    _report(done, "Changed" if done.changed else "Nothing to change in")


@lesson_command.command("retire")
@_id_argument
@click.option("--reason", help="Why, for whoever finds it later.")
@dry_run_option
@memory_options
def lesson_retire(locations: list[Location], **options: Any) -> None:
    """Move a lesson out of briefs, recall and the file that agents read."""
    _report(api.retire_lesson(locations, **options), "Retired")


@lesson_command.command("fold")
@dry_run_option
@notebook_options
def lesson_fold(location: Location, dry_run: bool) -> None:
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


@click.command("brief")
@click.option("--skill", metavar="NAME", shell_complete=complete_skill, help="Add this skill's lessons.")
@click.option("--budget", type=int, metavar="CHARS", help="The most characters to print. Default: 4000.")
@memory_options
def brief_command(locations: list[Location], **options: Any) -> None:
    """Print the lessons that an agent should know before it starts."""
    made = api.brief(locations, **options)
    report(made, lambda: print_text(made.text))
    if not made.ids and not made.left_out:
        remark(f"Looked in {describe(locations)}.")

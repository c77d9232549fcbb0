"""`skillmem learn`."""

import click

from skillmem.cli.changes import report_change
from skillmem.cli.lessons import complete_lesson, complete_skill
from skillmem.cli.options import dry_run_option, json_option, notebook_options
from skillmem.config.locate import Location


@click.command("learn")
@click.argument("title", required=False)
@click.option("--context", help="What happened.")
@click.option("--conclusion", help="What to do next time.")
@click.option("--evidence", help="A file, a test or a measurement that shows it.")
@click.option("--confidence", metavar="LEVEL", help="low (default), medium or high.")
@click.option("--date", metavar="DATE", help="The day it was learned. Default: today.")
@click.option("--skill", metavar="NAME", shell_complete=complete_skill, help="Keep it with this skill.")
@click.option("--supersedes", metavar="ID", shell_complete=complete_lesson, help="The lesson it replaces.")
@click.option("--nothing-new", is_flag=True, help="Log a run that taught nothing; TITLE may name the task.")
@click.option("--force", is_flag=True, help="Add it even if it is vague or a repeat.")
@dry_run_option
@json_option
@notebook_options
def command(
    location: Location,
    title: str | None,
    date: str | None,
    skill: str | None,
    supersedes: str | None,
    nothing_new: bool,
    force: bool,
    dry_run: bool,
    as_json: bool,
    **fields: str | None,
) -> None:
    """Record a lesson, or that a run taught nothing new."""
    if nothing_new:
        from skillmem.curate import learn as learning

        if supersedes or any(fields.values()):
            raise click.UsageError("--nothing-new records no lesson, so it takes none of a lesson's fields.")
        done = learning.nothing_new(location, title, skill=skill, date=date, dry_run=dry_run)
    elif title is None:
        raise click.UsageError("Give the lesson a TITLE, or use --nothing-new.")
    else:
        from skillmem.curate.learn import Draft, learn

        draft = Draft(title, date=date, **fields)
        done = learn(location, draft, skill=skill, supersedes=supersedes, force=force, dry_run=dry_run)
    lesson_id = done.lesson.id if done.lesson else None
    message = f"Learned {lesson_id} in {done.path}" if lesson_id else f"Logged nothing new in {done.path}"
    message += f"; it supersedes {supersedes}." if supersedes else "."
    report_change(done.applied, as_json, message, id=lesson_id, path=done.path, version=done.version)

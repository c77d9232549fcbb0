"""`skillmem learn`."""

from typing import Any

import click

from skillmem import api
from skillmem.cli.changes import place_of
from skillmem.cli.options import (
    complete_lesson,
    complete_skill,
    dry_run_option,
    json_option,
    memory_options,
)
from skillmem.cli.output import report
from skillmem.config.locate import Location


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
@json_option
@memory_options
def command(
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
    return report(done, message + "".join(map(_offer, done.nearest)))


def _offer(near: api.NearLesson) -> str:
    return (
        f"\nClose to {near.id} ({near.path}:{near.line}): {near.conclusion}"
        f"\n  If the new lesson replaces it, run the same command again as `{near.command}`."
    )

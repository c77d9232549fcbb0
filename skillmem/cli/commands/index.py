"""`skillmem index`."""

import click

from skillmem import api
from skillmem.cli.options import complete_note, dry_run_option, json_option, notebook_options
from skillmem.cli.output import report
from skillmem.config.locate import Location


@click.group("index")
def command() -> None:
    """Link notes from the index."""


@command.command("add")
@click.argument("paths", metavar="NOTE...", nargs=-1, required=True, shell_complete=complete_note)
@dry_run_option
@json_option
@notebook_options
def add(location: Location, paths: tuple[str, ...], dry_run: bool) -> None:
    """Add a link to each note that the index does not link yet."""
    result = api.add_to_index(location, *paths, dry_run=dry_run)
    report(result, f"Updated {result.changed[0]}." if result.changed else "Already in the index.")


@command.command("build")
@dry_run_option
@json_option
@notebook_options
def build(location: Location, dry_run: bool) -> None:
    """Link every orphan, grouped by folder and with its description.

    Lines are only added. Where the index would get too long for agents, folders get indexes of their own.
    """
    result = api.build_index(location, dry_run=dry_run)
    done = f"Done: {result.summary}. `skillmem undo {result.operation}` reverts it."
    report(result, done if result.changed else "The index leads to every note.")

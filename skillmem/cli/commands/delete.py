"""`skillmem delete`."""

from functools import partial

import click

from skillmem import api
from skillmem.api._memory import change_note
from skillmem.cli.changes import place_of, report_removal, version_option
from skillmem.cli.options import (
    complete_note,
    dry_run_option,
    json_option,
    memory_options,
    notebook_arguments,
)
from skillmem.config.locate import Location
from skillmem.text.shell import join


@click.command("delete")
@click.argument("path", metavar="NOTE", shell_complete=complete_note)
@version_option
@dry_run_option
@json_option
@memory_options
def command(locations: list[Location], path: str, version: str | None, dry_run: bool, as_json: bool) -> None:
    """Back up and remove a note, and list the links that are now dead."""
    result = change_note(locations, path, partial(api.delete, version=version, dry_run=dry_run))
    place = place_of(result.root)
    undo = join(["skillmem", "undo", str(result.id), *(["--global"] if place else notebook_arguments())])
    lines = [f"Deleted {result.path}{place}. `{undo}` brings it back."]
    report_removal(result, as_json, lines, path=result.path)

"""`skillmem delete`."""

from typing import Any

import click

from skillmem import api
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
def command(locations: list[Location], **options: Any) -> None:
    """Back up and remove a note, and list the links that are now dead."""
    result = api.delete(locations, **options)
    place = place_of(result.root)
    undo = join(["skillmem", "undo", str(result.id), *(["--global"] if place else notebook_arguments())])
    report_removal(result, [f"Deleted {result.path}{place}. `{undo}` brings it back."])

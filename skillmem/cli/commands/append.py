"""`skillmem append`."""

from typing import Any

import click

from skillmem import api
from skillmem.cli.changes import force_option, index_option, report_note, text_options
from skillmem.cli.options import complete_note, dry_run_option, json_option, memory_options
from skillmem.config.locate import Location


@click.command("append")
@click.argument("path", metavar="NOTE", shell_complete=complete_note)
@text_options
@index_option
@force_option
@dry_run_option
@json_option
@memory_options
def command(locations: list[Location], **options: Any) -> None:
    """Add lines to the end of a note, creating it if need be."""
    report_note(api.append(locations, **options), "Appended to")

"""`skillmem write`."""

from typing import Any

import click

from skillmem import api
from skillmem.cli.changes import force_option, index_option, report_note, text_options, version_option
from skillmem.cli.options import complete_note, dry_run_option, json_option, memory_options
from skillmem.config.locate import Location


@click.command("write")
@click.argument("path", metavar="NOTE", shell_complete=complete_note)
@text_options
@version_option
@click.option(
    "--merge", is_flag=True, help="If the version is stale, merge both changes where they do not clash."
)
@index_option
@force_option
@dry_run_option
@json_option
@memory_options
def command(locations: list[Location], **options: Any) -> None:
    """Create a note, or replace one given its version."""
    report_note(api.write(locations, **options), "Wrote")

"""`skillmem disconnect`."""

from functools import partial
from typing import Any

import click

from skillmem import api
from skillmem.cli.agents import (
    preview,
    report_edits,
    tools_argument,
    yes_option,
)
from skillmem.cli.options import dry_run_option, json_option, named_notebook, notebook_options
from skillmem.config.locate import Location


def _complete_backup(_: click.Context, __: click.Parameter, typed: str) -> list[str]:
    return [backup.id for backup in api.list_agent_backups() if backup.id.startswith(typed)]


@click.command("disconnect")
@tools_argument
@click.option(
    "--restore",
    metavar="ID",
    shell_complete=_complete_backup,
    help="Put back the files of a backup that `status --backups` lists.",
)
@yes_option
@dry_run_option
@json_option
@notebook_options
def command(location: Location, yes: bool, **options: Any) -> int:
    """Take skillmem's guidance, hooks and server out of agent tools."""
    scope = named_notebook()[1]
    return report_edits(api.disconnect(location, scope=scope, preview=partial(preview, yes=yes), **options))

"""`skillmem disconnect`."""

import click

from skillmem.agents.tools import TOOLS, Tool
from skillmem.cli.agents import apply_proposal, chosen_project, tools_argument, yes_option
from skillmem.cli.options import dry_run_option, json_option, notebook_options
from skillmem.config.locate import Location
from skillmem.connect.backups import list_backups, restoring_edits
from skillmem.connect.plan import plan_disconnect
from skillmem.connect.staging import Proposal


def _complete_backup(_: click.Context, __: click.Parameter, typed: str) -> list[str]:
    return [backup.id for backup in list_backups() if backup.id.startswith(typed)]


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
def command(
    location: Location, tools: tuple[Tool, ...], restore: str | None, yes: bool, dry_run: bool, as_json: bool
) -> int:
    """Take skillmem's guidance, hooks and server out of agent tools."""
    if bool(tools) == bool(restore):
        raise click.UsageError(f"Give either tools ({', '.join(TOOLS)}) or --restore ID.")
    if restore:
        proposal = Proposal(f"restore {restore}", restoring_edits(restore))
    else:
        proposal = plan_disconnect(tools, chosen_project(location))
    return apply_proposal(proposal, yes=yes, dry_run=dry_run, as_json=as_json)

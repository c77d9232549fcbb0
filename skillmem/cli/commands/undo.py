"""`skillmem undo`."""

import click

from skillmem import api
from skillmem.cli.changes import local_time, report_removal
from skillmem.cli.options import dry_run_option, json_option, notebook_options
from skillmem.cli.output import remark, report, say
from skillmem.config.locate import Location

_MAX_PATHS = 20


@click.command("undo")
@click.argument("name", metavar="[ID]", required=False)
@click.option("--list", "listing", is_flag=True, help="List the operations with their ids, and undo nothing.")
@dry_run_option
@json_option
@notebook_options
def command(location: Location, name: str | None, listing: bool, dry_run: bool) -> None:
    """Revert the last operation, or the one with this id."""
    if listing:
        operations = api.list_operations(location)
        report(operations, lambda: _print(operations))
        return
    result = api.undo(location, name, dry_run=dry_run)
    if dry_run:
        remark(f"Would revert {result.reverted}.")
    lines = [f"Reverted {result.reverted}:", *(f"  {path}" for path in sorted(result.changed)[:_MAX_PATHS])]
    if len(result.changed) > _MAX_PATHS:
        lines.append(f"  and {len(result.changed) - _MAX_PATHS:,} more")
    report_removal(result, lines)


def _print(operations: api.Operations) -> None:
    for each in operations:
        say(f"{each.id}  {local_time(each.time)}  {each.summary}{' [undone]' * each.undone}")
    if not operations:
        remark("No operations yet.")

"""`skillmem brief`."""

from typing import Any

import click

from skillmem import api
from skillmem.cli.options import complete_skill, json_option, memory_options
from skillmem.cli.output import print_exact, remark, report
from skillmem.config.locate import Location
from skillmem.config.notebooks import describe


@click.command("brief")
@click.option("--skill", metavar="NAME", shell_complete=complete_skill, help="Add this skill's lessons.")
@click.option("--budget", type=int, metavar="CHARS", help="The most characters to print. Default: 4000.")
@json_option
@memory_options
def command(locations: list[Location], **options: Any) -> None:
    """Print the lessons that an agent should know before it starts."""
    made = api.brief(locations, **options)
    report(made, lambda: print_exact(made.text))
    if not made.ids and not made.left_out:
        remark(f"Looked in {describe(locations)}.")

"""`skillmem brief`."""

import click

from skillmem.api._memory import brief
from skillmem.cli.options import complete_skill, json_option, memory_options
from skillmem.cli.output import print_exact, print_json, remark
from skillmem.config.locate import Location
from skillmem.config.notebooks import describe


@click.command("brief")
@click.option("--skill", metavar="NAME", shell_complete=complete_skill, help="Add this skill's lessons.")
@click.option("--budget", type=int, metavar="CHARS", help="The most characters to print. Default: 4000.")
@json_option
@memory_options
def command(locations: list[Location], skill: str | None, budget: int | None, as_json: bool) -> None:
    """Print the lessons that an agent should know before it starts."""
    made = brief(locations, skill, budget)
    for warning in made.warnings:
        remark(f"warning: {warning}")
    if as_json:
        print_json(vars(made))
    else:
        print_exact(made.text)
    if not made.ids and not made.left_out:
        remark(f"Looked in {describe(locations)}.")

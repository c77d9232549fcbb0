"""`skillmem instructions`."""

import click

from skillmem import api
from skillmem.cli.options import json_option, named_notebook, notebook_flags
from skillmem.cli.output import print_exact, report
from skillmem.config.locate import locate
from skillmem.connect.guidance import MODES


@click.command("instructions")
@click.option(
    "--update-mode",
    type=click.Choice(MODES, case_sensitive=False),
    default=MODES[0],
    show_default=True,
    help="When the agent writes to the notebook.",
)
@click.option("--skill", metavar="NAME", help="Print the block for this skill's own SKILL.md.")
@click.option("--agent-skill", is_flag=True, help="Print a SKILL.md that teaches an agent this command line.")
@json_option
@notebook_flags
def command(update_mode: str, skill: str | None, agent_skill: bool, **_: object) -> None:
    """Print the guidance block for an agent's instruction file."""
    if agent_skill and skill is not None:
        raise click.UsageError("Give either --skill or --agent-skill.")
    folder, scope = named_notebook()
    location = None if agent_skill else locate(folder, scope)
    shared = scope == "project" and location is not None and location.project == location.root
    made = api.instructions(location, update_mode=update_mode, skill=skill, shared=shared)
    report(made, lambda: print_exact(made.block))

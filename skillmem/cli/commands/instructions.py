"""`skillmem instructions`."""

import click

from skillmem.cli.agents import check_notebook
from skillmem.cli.options import json_option, named_notebook, notebook_flags
from skillmem.cli.output import print_exact, print_json
from skillmem.config.locate import locate
from skillmem.connect.guidance import MODES, render_block
from skillmem.resources import template


@click.command("instructions")
@click.option(
    "--update-mode",
    "mode",
    type=click.Choice(MODES, case_sensitive=False),
    default=MODES[0],
    show_default=True,
    help="When the agent writes to the notebook.",
)
@click.option("--skill", metavar="NAME", help="Print the block for this skill's own SKILL.md.")
@click.option("--agent-skill", is_flag=True, help="Print a SKILL.md that teaches an agent this command line.")
@json_option
@notebook_flags
def command(mode: str, skill: str | None, agent_skill: bool, as_json: bool, **_: object) -> None:
    """Print the guidance block for an agent's instruction file."""
    if agent_skill and skill is not None:
        raise click.UsageError("Give either --skill or --agent-skill.")
    block = template("skill/SKILL.md") if agent_skill else _block(mode, skill)
    if as_json:
        print_json({"block": block})
    else:
        print_exact(block)


def _block(mode: str, skill: str | None) -> str:
    folder, scope = named_notebook()
    location = locate(folder, scope)
    check_notebook(location)
    return render_block(
        location, mode, skill=skill, shared=scope == "project" and location.project == location.root
    )

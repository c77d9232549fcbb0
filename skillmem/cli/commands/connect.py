"""`skillmem connect`."""

from typing import Any

import click

from skillmem import api
from skillmem.cli.agents import preview, report_edits, tools_argument, yes_option
from skillmem.cli.options import dry_run_option, json_option, named_notebook, notebook_options
from skillmem.cli.output import remark
from skillmem.config.locate import Location
from skillmem.connect.guidance import MODES


@click.command("connect")
@tools_argument
@click.option(
    "--update-mode",
    type=click.Choice(MODES, case_sensitive=False),
    help="When the agent writes to the notebook.  [default: the block's own, else passive]",
)
@click.option("--hooks", is_flag=True, help="Install hooks that deliver memory as the agent works.")
@click.option("--mcp", is_flag=True, help="Register the MCP server.")
@click.option(
    "--sync/--no-sync",
    default=None,
    help="With --hooks: run `sync --collect` in the background at an agent's start and stop.",
)
@yes_option
@dry_run_option
@json_option
@notebook_options
def command(location: Location, tools: tuple[str, ...], yes: bool, **options: Any) -> int:
    """Point agent tools at the notebook.

    TOOL is claude, codex, gemini, opencode, copilot, cursor, windsurf (or devin), openclaw, codebuddy or
    workbuddy. With none, the tools found on this machine are offered.
    """

    def show(edits: api.ConnectResult) -> None:
        if not tools:
            remark(f"Found: {', '.join(edits.tools)}. Name tools to connect only those.")
        preview(edits, yes)

    return report_edits(api.connect(location, tools, scope=named_notebook()[1], preview=show, **options))

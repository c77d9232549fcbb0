"""`skillmem connect`."""

import click

from skillmem.agents.tools import TOOLS, Tool, is_installed
from skillmem.cli.agents import apply_proposal, check_notebook, chosen_project, tools_argument, yes_option
from skillmem.cli.options import dry_run_option, json_option, notebook_options
from skillmem.cli.output import remark
from skillmem.config.locate import Location
from skillmem.connect.guidance import MODES
from skillmem.connect.plan import plan_connect
from skillmem.connect.staging import ConnectOptions
from skillmem.errors import NotFoundError


@click.command("connect")
@tools_argument
@click.option(
    "--update-mode",
    "mode",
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
def command(
    location: Location,
    tools: tuple[Tool, ...],
    mode: str | None,
    hooks: bool,
    mcp: bool,
    sync: bool | None,
    yes: bool,
    dry_run: bool,
    as_json: bool,
) -> int:
    """Point agent tools at the notebook.

    TOOL is claude, codex, gemini, opencode, copilot, cursor, windsurf (or devin), openclaw, codebuddy or
    workbuddy. With none, the tools found on this machine are offered.
    """
    project = chosen_project(location)
    if sync is not None and not hooks:
        raise click.UsageError("--sync and --no-sync go with --hooks.")
    if sync and project:
        raise click.UsageError(
            "A project's hooks are shared, and must not make everybody sync. Use --sync with --global."
        )
    check_notebook(location)
    if not tools:
        tools = tuple(filter(is_installed, TOOLS.values()))
        if not tools:
            raise NotFoundError(f"No agent tool was found here. Name one of: {', '.join(TOOLS)}.")
        remark(f"Found: {', '.join(tool.name for tool in tools)}. Name tools to connect only those.")
    proposal = plan_connect(ConnectOptions(location, tools, mode, hooks, mcp, sync), project)
    return apply_proposal(proposal, yes=yes, dry_run=dry_run, as_json=as_json)

"""`skillmem status`."""

from datetime import datetime

import click

from skillmem import api
from skillmem.agents.receipts import failure_log
from skillmem.cli.agents import tools_argument
from skillmem.cli.options import json_option, named_notebook, notebook_options
from skillmem.cli.output import report, say
from skillmem.config.locate import Location

_LOADS = {
    "whole": "The last start delivered the whole index.",
    "cut": "The last start delivered a cut index. Shorten it, so that the agent sees all of it.",
    "missing": "The last start found no index. Run `skillmem index build`.",
}


@click.command("status")
@tools_argument
@click.option("--backups", is_flag=True, help="List the backups of agents' files instead.")
@json_option
@notebook_options
def command(location: Location, tools: tuple[str, ...], backups: bool) -> None:
    """Show which tools are connected, and when memory last reached them."""
    if backups:
        saved = api.list_agent_backups()
        entries = ("\n  ".join([f"{each.id}  before {each.reason}", *each.files]) for each in saved)
        report(saved, "\n".join(entries) or "There are no backups of agents' files.")
    else:
        found = api.status(location, tools, scope=named_notebook()[1])
        report(found, lambda: _print(found))


def _print(found: api.Status) -> None:
    owner = f"the project {found.project}" if found.project else "this user"
    say(f"Notebook: {found.root}\nFiles of: {owner}\n")
    for status in found.tools:
        _print_status(status)
    if found.failures:
        say(f"\nLatest hook failures, from {failure_log()}:")
    for failure in found.failures:
        say(f"  {_local(failure.time)}  {failure.tool} {failure.event}: {failure.message}")


def _print_status(status: api.ToolStatus) -> None:
    say(f"{status.name:<11}{status.state:<17}{status.file or ''}".rstrip())
    lines, last = [status.reason], status.last_delivery
    if status.state != "not-configured" or status.hooks.installed or status.mcp.installed or last:
        delivered = _local(last) if last else "never"
        lines.append(
            f"hooks: {_health(status.hooks)}; MCP: {_health(status.mcp)}; last delivery: {delivered}"
        )
    if status.load:
        lines.append(_LOADS[status.load])
    if status.hooks.step:
        lines.append(f"Your step: {status.hooks.step}")
    for line in lines:
        say(f"{'':<11}{line}")


def _health(health: api.Health) -> str:
    if not health.installed:
        return "unknown" if health.problem else "not installed"
    return "installed, runnable" if health.runnable else "installed, not runnable"


def _local(time: datetime) -> str:
    return f"{time.astimezone():%Y-%m-%d %H:%M}"

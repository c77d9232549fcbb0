"""`skillmem status`."""

from datetime import datetime

import click

from skillmem.agents.receipts import failure_log, read_failures
from skillmem.agents.tools import TOOLS, Tool
from skillmem.cli.agents import chosen_project, tools_argument
from skillmem.cli.options import json_option, notebook_options
from skillmem.cli.output import print_json, say
from skillmem.config.locate import Location
from skillmem.connect.backups import list_backups
from skillmem.connect.status import Health, Status, tool_status

_FAILURES_SHOWN = 5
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
def command(location: Location, tools: tuple[Tool, ...], backups: bool, as_json: bool) -> None:
    """Show which tools are connected, and when memory last reached them."""
    if backups:
        return _print_backups(as_json)
    project = chosen_project(location)
    statuses = [tool_status(tool, location, project) for tool in tools or TOOLS.values()]
    names = {tool.name for tool in tools}
    failures = [failure for failure in read_failures() if not names or failure.tool in names]
    failures = failures[::-1][:_FAILURES_SHOWN]
    if as_json:
        failed = [failure._asdict() | {"time": failure.time.isoformat()} for failure in failures]
        where = {"root": location.root, "project": project}
        return print_json({**where, "tools": list(map(_fields, statuses)), "failures": failed})
    say(f"Notebook: {location.root}\nFiles of: {f'the project {project}' if project else 'this user'}\n")
    for status in statuses:
        _print_status(status)
    if failures:
        say(f"\nLatest hook failures, from {failure_log()}:")
    for failure in failures:
        say(f"  {_local(failure.time)}  {failure.tool} {failure.event}: {failure.message}")
    return None


def _fields(status: Status) -> dict[str, object]:
    fields = status._asdict() | {"hooks": status.hooks._asdict(), "mcp": status.mcp._asdict()}
    del fields["delivery"]
    return fields | {"last_delivery": status.delivery and status.delivery.time.isoformat()}


def _print_status(status: Status) -> None:
    say(f"{status.name:<11}{status.state:<17}{status.file or ''}".rstrip())
    lines = [status.reason]
    if status.state != "not-configured" or status.hooks.installed or status.mcp.installed or status.delivery:
        delivered = _local(status.delivery.time) if status.delivery else "never"
        lines.append(
            f"hooks: {_health(status.hooks)}; MCP: {_health(status.mcp)}; last delivery: {delivered}"
        )
    if status.load:
        lines.append(_LOADS[status.load])
    if status.hooks.step:
        lines.append(f"Your step: {status.hooks.step}")
    for line in lines:
        say(f"{'':<11}{line}")


def _health(health: Health) -> str:
    if not health.installed:
        return "unknown" if health.problem else "not installed"
    return "installed, runnable" if health.runnable else "installed, not runnable"


def _local(time: datetime) -> str:
    return f"{time.astimezone():%Y-%m-%d %H:%M}"


def _print_backups(as_json: bool) -> None:
    backups = list_backups()
    if as_json:
        listed = [backup._asdict() | {"files": [saved.file for saved in backup.files]} for backup in backups]
        print_json({"backups": listed})
    else:
        entries = (
            "\n  ".join([f"{backup.id}  before {backup.reason}", *(saved.file for saved in backup.files)])
            for backup in backups
        )
        say("\n".join(entries) or "There are no backups of agents' files.")

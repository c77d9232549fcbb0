"""`skillmem mcp`."""

from importlib.util import find_spec

import click

from skillmem.cli.options import memory_options
from skillmem.cli.output import warn
from skillmem.config.locate import Location
from skillmem.config.notebooks import check_exists
from skillmem.errors import SkillmemError


@click.command("mcp")
@click.option("--read-only", is_flag=True, help="Offer only the tools that change nothing.")
@memory_options
def command(locations: list[Location], read_only: bool) -> None:
    """Serve the memory to an agent over MCP, on stdin and stdout."""
    if find_spec("mcp") is None or find_spec("mcp.server.mcpserver") is None:
        raise SkillmemError(
            "This needs version 2 of the MCP SDK. Install it beside skillmem: pip install 'mcp>=2,<3'",
            code="missing-extra",
        )
    warn(check_exists(locations[0]))
    from skillmem.mcp.server import create_server

    create_server(*(location.root for location in locations), read_only=read_only).run("stdio")

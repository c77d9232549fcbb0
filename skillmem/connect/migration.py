"""What earlier releases wrote into tools' settings, so that it is still recognised, updated and removed.

When an entry that `connect` writes changes its form or its place, the old one is added here.
"""

from skillmem.agents.tools import Syntax, Tool
from skillmem.connect.launch import Launch, read_hook_command


def read_installed_hook(command: object, tool: Tool, event: str, syntax: Syntax) -> Launch | None:
    """The launch behind a hook line of any release. The first wrote a POSIX line for every tool."""
    current = read_hook_command(command, tool.name, event, syntax)
    return current or read_hook_command(command, tool.name, event, "posix")


def is_earlier_server(tool: Tool, entry: object, launch: Launch) -> bool:
    """The first release passed no variables to the server, which these two start in a bare environment."""
    return tool.name in ("codex", "openclaw") and entry == launch.server_command()

"""What earlier releases wrote into tools' settings, so that it is still recognised, updated and removed.

When an entry that `connect` writes changes its form or its place, the old one is added here.
"""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from skillmem.agents.tools import Syntax, Tool
from skillmem.connect.launch import Launch, read_hook_command
from skillmem.connect.staging import SkippedError, read_exact


def read_installed_hook(command: object, tool: Tool, event: str, syntax: Syntax) -> Launch | None:
    """The launch behind a hook line of any release. The first wrote a POSIX line for every tool."""
    current = read_hook_command(command, tool.name, event, syntax)
    return current or read_hook_command(command, tool.name, event, "posix")


def is_earlier_server(tool: Tool, entry: object, launch: Launch) -> bool:
    """The first release passed no variables to the server, which these two start in a bare environment."""
    return tool.name in ("codex", "openclaw") and entry == launch.server_command()


def earlier_settings_file(tool: Tool, names: Sequence[str]) -> Path | None:
    """A file with skillmem's entries in the tool's former folder. A second copy would run twice."""
    for file in (tool.former_folder() / name for name in names) if tool.former_folder else ():
        with suppress(SkippedError):
            if "skillmem" in (read_exact(file) or ""):
                return file
    return None

"""Which agent tool is running skillmem, for history to record."""

import os
from contextvars import ContextVar

_VARIABLES = {
    "CLAUDECODE": "claude",
    "CODEX_THREAD_ID": "codex",
    "GEMINI_CLI": "gemini",
    "OPENCODE": "opencode",
    "COPILOT_CLI": "copilot",
    "CURSOR_AGENT": "cursor",
    "OPENCLAW_SHELL": "openclaw",
    "CODEBUDDY": "codebuddy",
}
"""What each tool sets for the commands that its agent runs."""
channel: ContextVar[str | None] = ContextVar("channel", default=None)
"""Set by the MCP server, to which most tools pass on none of these."""


def calling_tool() -> str | None:
    """When one tool runs inside another, the environment does not say which is the inner one."""
    tools = {tool for variable, tool in _VARIABLES.items() if os.environ.get(variable)}
    return tools.pop() if len(tools) == 1 else channel.get()

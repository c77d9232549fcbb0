"""How each tool's model reads a file, runs a command, edits a file and starts a subagent."""

from collections.abc import Callable
from typing import NamedTuple

from integration.replies import Call


class Calls(NamedTuple):
    read: Callable[[str], Call]
    run: Callable[[str], Call]
    edit: Callable[[str, str, str], Call]
    """From a file, its old line and its new line."""
    delegate: Callable[[str], Call] | None = None
    """None where no hook can tell a subagent anything."""
    consent: tuple[str, ...] = ()
    """The options with which the user allows these calls."""


def _call(name, /, *keys, **fixed):
    return lambda *values: Call(name, dict(zip(keys, values, strict=True)) | fixed)


def _patch(file, old, new):
    patch = f"*** Begin Patch\n*** Update File: {file}\n@@\n-{old}\n+{new}\n*** End Patch"
    return Call("exec_command", {"cmd": f"apply_patch <<'EOF'\n{patch}\nEOF"})


_CLAUDE = Calls(
    _call("Read", "file_path"),
    _call("Bash", "command"),
    _call("Edit", "file_path", "old_string", "new_string"),
    lambda task: Call("Agent", {"prompt": task, "description": task, "subagent_type": "general-purpose"}),
    ("--allowedTools", "Bash", "Edit", "Read", "Agent"),
)
CALLS = {
    "claude": _CLAUDE,
    "codebuddy": _CLAUDE._replace(delegate=None),
    "codex": Calls(
        lambda file: Call("exec_command", {"cmd": f"cat {file}"}),
        _call("exec_command", "cmd"),
        _patch,
        _call("multi_agent_v1.spawn_agent", "message"),
        ("--sandbox", "workspace-write"),
    ),
    "gemini": Calls(
        _call("read_file", "file_path"),
        _call("run_shell_command", "command"),
        _call("replace", "file_path", "old_string", "new_string", instruction="Change it."),
        consent=("--yolo",),
    ),
    "opencode": Calls(
        _call("read", "filePath"),
        _call("bash", "command", description="Run it"),
        _call("edit", "filePath", "oldString", "newString"),
        _call("task", "prompt", description="Help", subagent_type="general"),
    ),
    "openclaw": Calls(
        _call("read", "path"),
        _call("exec", "command"),
        lambda file, old, new: Call("edit", {"path": file, "edits": [{"oldText": old, "newText": new}]}),
    ),
    "copilot": Calls(
        _call("view", "path"),
        _call("bash", "command", description="Run it"),
        _call("edit", "path", "old_str", "new_str"),
        _call("task", "prompt", description="Help", name="helper", agent_type="general-purpose"),
        ("--allow-all-tools",),
    ),
}

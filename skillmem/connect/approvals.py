"""What keeps a tool from running installed hooks or the server: a setting, or a missing approval."""

import json
import os
import re
from collections.abc import Sequence
from hashlib import sha256
from pathlib import Path
from typing import Any

from skillmem.agents.files import real_path
from skillmem.agents.settings import (
    openclaw_settings,
    setting,
    setting_values,
    settings_file,
)
from skillmem.agents.tools import Tool
from skillmem.connect.jsonfile import JsonFile, Keys
from skillmem.connect.staging import StagedFiles

OPENCLAW_ENTRY = ("plugins", "entries", "skillmem")
_ALL_HOOKS = {"disableAllHooks": True}
_OFF = {
    "claude": _ALL_HOOKS,
    "copilot": _ALL_HOOKS,
    "codex": {"features.hooks": False},
    "gemini": {"hooksConfig.enabled": False},
    "openclaw": {"plugins.enabled": False, "plugins.entries.skillmem.enabled": False},
}
"""Each setting with the value that turns hooks off. CodeBuddy runs them whatever `disableAllHooks` says."""


def switched_off(staged: StagedFiles, tool: Tool) -> str | None:
    """Why the tool would skip our hooks, if it would."""
    for key, off in _OFF.get(tool.name, {}).items():
        file, value = next(setting_values(staged, tool, key), (None, None))
        if value is off:
            return f"{file} sets {key} to {str(off).lower()}"
    if tool.name == "openclaw":
        allowed, denied = setting(staged, tool, "plugins.allow"), setting(staged, tool, "plugins.deny")
        if isinstance(denied, list) and "skillmem" in denied:
            return f"{openclaw_settings()} has skillmem in plugins.deny"
        if isinstance(allowed, list) and allowed and "skillmem" not in allowed:
            return f"{openclaw_settings()} has a plugins.allow list without skillmem"
    return None


def server_switched_off(staged: StagedFiles, tool: Tool, entry: object) -> str | None:
    """Why the tool would not start our MCP server, if it would not."""
    if isinstance(entry, dict) and (entry.get("enabled") is False or entry.get("disabled") is True):
        return "its entry is disabled"
    denied = {"claude": "disabledMcpjsonServers", "gemini": "mcp.excluded"}.get(tool.name)
    if denied and (staged.project or tool.name != "claude"):
        for file, names in setting_values(staged, tool, denied):
            if isinstance(names, list) and "skillmem" in names:
                return f"{file} has skillmem in {denied}"
    return None


def approved(staged: StagedFiles, tool: Tool, entries: Sequence[Keys]) -> bool:
    """Whether the user has approved the hooks at these places of the tool's settings, as they are now."""
    if tool.name == "openclaw":
        settings = JsonFile(staged, openclaw_settings(), tool.comments)
        return settings.get([*OPENCLAW_ENTRY, "hooks", "allowConversationAccess"]) is True
    file = settings_file(tool, tool.hooks, staged.project)
    if tool.name != "codex" or not file:
        return True
    states = setting(StagedFiles(None), tool, "hooks.state")
    trusted = {
        (*place, state.get("trusted_hash"))
        for key, state in (states.items() if isinstance(states, dict) else ())
        for path, *place in [key.rsplit(":", 3)]
        if isinstance(state, dict) and state.get("enabled") is not False
        if real_path(Path(path)) == real_path(file)
    }
    hooks = JsonFile(staged, file, tool.comments)
    return all(_codex_approval(hooks, keys) in trusted for keys in entries)


def _codex_approval(hooks: JsonFile, keys: Keys) -> tuple[str, ...]:
    """An entry's event, position and hash, as Codex records them when the user approves it."""
    _, name, group, _, position = keys
    event, entry = re.sub(r"\B[A-Z]", r"_\g<0>", str(name)).lower(), hooks.get(keys)
    handler = {"async": False, "timeout": 600, **entry}
    windows = handler.pop("commandWindows", None)
    handler["command"] = windows if windows and os.name == "nt" else entry["command"]
    identity: dict[str, Any] = {**hooks.get(keys[:3]), "event_name": event, "hooks": [handler]}
    text = json.dumps(identity, ensure_ascii=False, separators=(",", ":"), sort_keys=True)
    return event, str(group), str(position), f"sha256:{sha256(text.encode(errors='replace')).hexdigest()}"

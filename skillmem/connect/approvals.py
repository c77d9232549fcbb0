"""What keeps a tool from running installed hooks: a setting that turns them off, or a missing approval."""

import json
import os
import re
from collections.abc import Sequence
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import Any

from skillmem.agents.tools import Tool
from skillmem.connect.jsonfile import JsonFile, Keys
from skillmem.connect.staging import SkippedError, StagedFiles, real_path
from skillmem.connect.tool_files import open_settings, openclaw_settings, settings_file

OPENCLAW_ENTRY = ("plugins", "entries", "skillmem")
_ALL_HOOKS = {"disableAllHooks": True}
_OFF = {
    "claude": _ALL_HOOKS,
    "codebuddy": _ALL_HOOKS,
    "copilot": _ALL_HOOKS,
    "codex": {"features.hooks": False},
    "gemini": {"hooksConfig.enabled": False},
    "openclaw": {"plugins.enabled": False, "plugins.entries.skillmem.enabled": False},
}
"""Each setting with the value that turns hooks off."""


def switched_off(staged: StagedFiles, tool: Tool) -> str | None:
    """Why the tool would skip our hooks, if it would."""
    with suppress(SkippedError):  # Settings that cannot be read say nothing either way.
        for key, off in _OFF.get(tool.name, {}).items():
            file, value = _setting(staged, tool, key)
            if value is off:
                return f"{file} sets {key} to {str(off).lower()}"
        if tool.name == "openclaw":
            return _openclaw_exclusion(staged, tool)
    return None


def _setting(staged: StagedFiles, tool: Tool, key: str) -> tuple[Path | None, object]:
    """The project's value, else the user's. Codex and OpenClaw keep them apart from their hooks."""
    files = tool.mcp if tool.name in ("codex", "openclaw") else tool.hooks
    for base in (staged.project, None):
        file = settings_file(tool, files, base)
        if file and (value := open_settings(staged, tool, file).get(key.split("."))) is not None:
            return file, value
    return None, None


def _openclaw_exclusion(staged: StagedFiles, tool: Tool) -> str | None:
    allowed, denied = (_setting(staged, tool, f"plugins.{name}")[1] for name in ("allow", "deny"))
    if isinstance(denied, list) and "skillmem" in denied:
        return f"{openclaw_settings()} has skillmem in plugins.deny"
    if isinstance(allowed, list) and allowed and "skillmem" not in allowed:
        return f"{openclaw_settings()} has a plugins.allow list without skillmem"
    return None


def approved(staged: StagedFiles, tool: Tool, entries: Sequence[Keys]) -> bool:
    """Whether the user has approved the hooks at these places of the tool's settings, as they are now."""
    if tool.name == "openclaw":
        settings = JsonFile(staged, openclaw_settings(), tool.comments)
        return settings.get([*OPENCLAW_ENTRY, "hooks", "allowConversationAccess"]) is True
    config, file = settings_file(tool, tool.mcp, None), settings_file(tool, tool.hooks, staged.project)
    if tool.name != "codex" or not (config and file):
        return True
    try:
        states = open_settings(staged, tool, config).get(["hooks", "state"])
    except SkippedError:
        return False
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

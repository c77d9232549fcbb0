"""Add skillmem's MCP server to a tool's settings, and remove it."""

import json
import os
from collections.abc import Iterator
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from skillmem.agents.settings import settings_file
from skillmem.agents.tools import Tool
from skillmem.config.settings import TOKEN_VARIABLE
from skillmem.connect.jsonfile import JsonFile
from skillmem.connect.launch import Launch, launch_for, read_launch
from skillmem.connect.migration import is_earlier_server
from skillmem.connect.staging import ConnectOptions, Notice, StagedFiles
from skillmem.connect.tomlfile import TomlFile

_NAME = "skillmem"
_FOLDER_VARIABLES = ("XDG_CONFIG_HOME", "XDG_CACHE_HOME", "XDG_STATE_HOME")
_CNB_VARIABLES = (TOKEN_VARIABLE, "CNB_MEMORY_REPO", "CNB_API_ENDPOINT", "KB_TOP_K", "KB_SCORE_THRESHOLD")


def _open_settings(staged: StagedFiles, tool: Tool, file: Path) -> JsonFile | TomlFile:
    return TomlFile(staged, file) if file.suffix == ".toml" else JsonFile(staged, file, tool.comments)


def add_server(staged: StagedFiles, tool: Tool, options: ConnectOptions) -> Iterator[Notice]:
    file, keys = settings_file(tool, tool.mcp, staged.project), (*tool.mcp_key, _NAME)
    entry = _entry(tool, launch_for(options.location, staged.project))
    if file is None:
        message = (
            f"{tool.title} has no known MCP file for a project. Connect it with --global, "
            f"or paste this under {'.'.join(tool.mcp_key)} in {settings_file(tool, tool.mcp, None)}:"
        )
        yield Notice(tool.name, "step", message, f'"{_NAME}": {json.dumps(entry)}\n')
        return
    settings = _open_settings(staged, tool, file)
    present = settings.get(keys)
    if present is None or _is_ours(tool, present):
        settings.set(keys, entry)
    else:
        yield Notice(tool.name, "warning", f"{file} has a server {_NAME!r} of your own, which is kept.")
    if problem := missing_extra():
        yield Notice("", "step", f"The MCP server cannot run yet: {problem}.")


def remove_server(staged: StagedFiles, tool: Tool) -> Iterator[Notice]:
    file, present = settings_file(tool, tool.mcp, staged.project), installed_server(staged, tool)
    if file and _is_ours(tool, present):
        _open_settings(staged, tool, file).remove((*tool.mcp_key, _NAME))
    elif present is not None:
        yield Notice(tool.name, "warning", f"{file} has a server {_NAME!r} of your own, which is kept.")


def missing_extra() -> str | None:
    return None if find_spec("mcp") else "install the package `mcp>=2,<3` beside skillmem"


def installed_server(staged: StagedFiles, tool: Tool) -> object:
    file = settings_file(tool, tool.mcp, staged.project)
    if file is None or _NAME not in (staged.read(file) or ""):
        return None
    return _open_settings(staged, tool, file).get((*tool.mcp_key, _NAME))


def server_launch(entry: object) -> Launch | None:
    """How an entry starts the server, if it does so as `connect` would."""
    match entry:
        case {"command": str(program), "args": list(arguments)}:
            words = [program, *arguments]
        case {"command": list(words)}:
            pass
        case _:
            return None
    return read_launch(list(map(str, words)), ["mcp"])


def is_outdated(tool: Tool, entry: object) -> bool:
    launch = server_launch(entry)
    return launch is not None and entry != _entry(tool, launch) and is_earlier_server(tool, entry, launch)


def _is_ours(tool: Tool, entry: object) -> bool:
    match entry:
        case {"env": dict(env), **rest} if tool.name == "openclaw" and set(env) <= set(_FOLDER_VARIABLES):
            entry = rest
    launch = server_launch(entry)
    return launch is not None and (entry == _entry(tool, launch) or is_earlier_server(tool, entry, launch))


def _entry(tool: Tool, launch: Launch) -> dict[str, Any]:
    standard = launch.server_command()
    if tool.name == "opencode":
        return {"type": "local", "command": [standard["command"], *standard["args"]]}
    if tool.name == "codex":  # It passes on only the variables that are named.
        return {**standard, "env_vars": [*_FOLDER_VARIABLES, "SKILLMEM_DIR", *_CNB_VARIABLES]}
    folders = {name: os.environ[name] for name in _FOLDER_VARIABLES if os.environ.get(name)}
    if tool.name == "openclaw" and folders:  # It passes on none.
        return {**standard, "env": folders}
    return {"type": "local", **standard, "tools": ["*"]} if tool.name == "copilot" else standard

"""Find and read a tool's own settings."""

import json
import os
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from skillmem.agents.files import AgentFiles, SkippedError
from skillmem.agents.tools import TOOLS, Files, Tool, named_folder, openclaw_path
from skillmem.text.lines import BOM


def settings_file(tool: Tool, files: Files, project: Path | None) -> Path | None:
    """Which file one of `tool.hooks` and `tool.mcp` means here, if any."""
    names = (files.project if project else files.user).split()
    if names == [".claude.json"]:
        return named_folder("CLAUDE_CONFIG_DIR", "~") / names[0]
    if names == ["openclaw.json"]:
        return openclaw_settings()
    if not project and tool.former_folder:
        for file in (tool.former_folder() / name for name in names):
            if "skillmem" in AgentFiles(None).text(file):  # A second copy of its entries would run twice.
                return file
    paths = [(project or tool.folder()) / name for name in names]
    return next(filter(os.path.lexists, paths), paths[0]) if paths else None


def setting_values(files: AgentFiles, tool: Tool, key: str) -> Iterator[tuple[Path, Any]]:
    """Each file that has a dotted setting, with its value. The one that prevails comes first."""
    keys = key.split(".")
    for file in _settings_files(tool, files.project):
        with suppress(SkippedError):  # Unreadable settings must not cost the tool its guidance.
            if keys[-1] in (text := files.text(file)):  # Spares the stop hook a parser.
                value = parse_settings(file, text, tool.comments)
                for name in keys:
                    value = value.get(name) if isinstance(value, dict) else None
                if value is not None:
                    yield file, value


def setting(files: AgentFiles, tool: Tool, key: str) -> Any:
    return next((value for _, value in setting_values(files, tool, key)), None)


def _settings_files(tool: Tool, project: Path | None) -> list[Path]:
    found = [project / name for name in tool.settings.project.split()] if project else []
    if tool.name == "openclaw":
        return [openclaw_settings()]
    return [*found, *(tool.folder() / name for name in tool.settings.user.split())]


def parse_settings(file: Path, text: str, comments: bool) -> Any:
    text, is_toml = text.removeprefix(BOM), file.suffix == ".toml"
    try:
        if is_toml:
            import tomllib

            return tomllib.loads(text)
        return _parse_json5(text) if comments else json.loads(text)
    except (ValueError, RecursionError) as error:
        raise SkippedError(file, f"cannot be parsed as {'TOML' if is_toml else 'JSON'}: {error}") from error


def _parse_json5(text: str) -> Any:
    with suppress(ValueError):  # Most of these files are plain JSON, which parses far faster.
        return json.loads(text)
    import json5

    try:
        return json5.loads(text)
    except ValueError as error:
        if not (near := re.search(r":(\d+) .* column (\d+)", str(error), re.DOTALL)):
            raise
        raise ValueError(f"the mistake is near line {near[1]} column {near[2]}") from error


def openclaw_settings() -> Path:
    return _openclaw_override("OPENCLAW_CONFIG_PATH", "openclaw.json")


def _openclaw_override(variable: str, default: str) -> Path:
    named = os.environ.get(variable, "").strip()
    return openclaw_path(named).absolute() if named else TOOLS["openclaw"].folder() / default


def openclaw_workspace() -> Path:
    """The workspace of OpenClaw's default agent."""
    files, tool = AgentFiles(None), TOOLS["openclaw"]
    if "workspace" in (text := files.read(openclaw_settings()) or ""):
        parse_settings(openclaw_settings(), text, comments=True)  # A guess could be another agent's folder.
    entries = setting(files, tool, "agents.entries")
    listed = entries.items() if isinstance(entries, dict) else ()
    agents = {name: agent for name, agent in listed if isinstance(agent, dict)}
    marked = [agent for agent in agents.values() if agent.get("default")]
    agent = marked[0] if marked else agents.get("main", next(iter(agents.values()), {}))
    named = agent.get("workspace") or setting(files, tool, "agents.defaults.workspace")
    if isinstance(named, str) and named.strip():
        return tool.folder() / openclaw_path(os.path.expandvars(named.strip()))
    return _openclaw_override("OPENCLAW_WORKSPACE_DIR", "workspace")

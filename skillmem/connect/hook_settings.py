"""Install and remove a tool's hooks, and report the user's settings that turn them off."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from skillmem.connect.jsonfile import JsonFile
from skillmem.connect.launch import Launch, calls_hook, launch_for, read_hook_command, read_launch
from skillmem.connect.staging import Notice, Request, SkippedError, StagedFiles
from skillmem.connect.tool_files import open_settings, openclaw_settings, settings_file
from skillmem.connect.tools import Tool, Trigger
from skillmem.resources import template
from skillmem.text.lines import BOM, newline_of


def add_hooks(staged: StagedFiles, tool: Tool, request: Request) -> Iterator[Notice]:
    place = settings_file(tool, tool.hooks, staged.project)
    if place is None and tool.hooks.user:
        yield Notice(tool.name, "step", f"{tool.title} has no hooks for a project. Connect it with --global.")
    elif place is None:
        message = f"{tool.title} has no hooks that skillmem can use. Paste this into its rules instead:"
        rule = 'Before each task, run `skillmem recall "<the task>"` and use what it prints.\n'
        yield Notice(tool.name, "step", message, rule)
    else:
        launches = installed_hooks(staged, tool)
        syncing = any(launch and launch.sync for launch in launches.values())
        launch = launch_for(request.location, staged.project)
        before = staged.edits()
        _add(staged, tool, place, launch._replace(sync=syncing if request.sync is None else request.sync))
        if None in installed_hooks(staged, tool).values():
            yield Notice(tool.name, "note", f"{place} has skillmem hooks of your own, which are kept.")
        if tool.hook_step and staged.edits() != before:
            yield Notice(tool.name, "step", tool.hook_step)
        if cause := switched_off(staged, tool):
            yield Notice(tool.name, "step", f"{cause}. Until you change that, the hooks never run.")


def remove_hooks(staged: StagedFiles, tool: Tool) -> Iterator[Notice]:
    if place := settings_file(tool, tool.hooks, staged.project):
        (_remove_commands if tool.triggers else _remove_plugin)(staged, tool, place)
        if installed_hooks(staged, tool):
            yield Notice(tool.name, "warning", f"{place} has skillmem hooks of your own, which are kept.")


def installed_hooks(staged: StagedFiles, tool: Tool) -> dict[str, Launch | None]:
    place = settings_file(tool, tool.hooks, staged.project)
    installed = _installed_commands if tool.triggers else _installed_plugin
    return installed(staged, tool, place) if place else {}


def hooks_are_current(staged: StagedFiles, tool: Tool, launch: Launch) -> bool:
    """Whether installing this launch again would change nothing."""
    place, trial = settings_file(tool, tool.hooks, staged.project), staged.copy()
    if place:
        _add(trial, tool, place, launch)
    return trial.edits() == staged.edits()


def _add(staged: StagedFiles, tool: Tool, place: Path, launch: Launch) -> None:
    (_add_commands if tool.triggers else _add_plugin)(staged, tool, place, launch)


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


# Hooks that are shell commands in a tool's JSON settings.

TIMEOUT_SECONDS = 15


def _add_commands(staged: StagedFiles, tool: Tool, file: Path, launch: Launch) -> None:
    """Entries are appended or changed in place, never reordered: Codex approves a hook by its position."""
    settings = JsonFile(staged, file, tool.comments)
    if tool.hook_style == "flat" and settings.get(["version"]) is None:
        settings.set(["version"], 1)
    for trigger in tool.triggers:
        command = launch.hook_command(tool.name, trigger.event)
        found = list(_entries(settings, tool, trigger))
        if not found:
            settings.append(["hooks", trigger.name], _entry(tool, trigger, command))
        for keys, written in found:
            if read_hook_command(written, tool.name, trigger.event):
                settings.set([*keys, _command_key(tool)], command)


def _remove_commands(staged: StagedFiles, tool: Tool, file: Path) -> None:
    if "skillmem" not in (staged.read(file) or ""):
        return
    settings = JsonFile(staged, file, tool.comments)
    for trigger in reversed(tool.triggers):
        for keys, written in reversed(list(_entries(settings, tool, trigger))):
            if read_hook_command(written, tool.name, trigger.event):
                alone_in_group = tool.hook_style == "groups" and len(settings.get(keys[:-1])) == 1
                settings.remove(keys[:-2] if alone_in_group else keys)
    if tool.hook_style == "flat" and settings.get([]) == {"version": 1}:
        settings.remove(["version"])


def _installed_commands(staged: StagedFiles, tool: Tool, file: Path) -> dict[str, Launch | None]:
    """The launch for each of the tool's events that calls us; None where the user wrote the command."""
    if "skillmem" not in (staged.read(file) or ""):
        return {}
    settings = JsonFile(staged, file, tool.comments)
    return {
        f"{trigger.name} {trigger.event}": read_hook_command(written, tool.name, trigger.event)
        for trigger in tool.triggers
        for _, written in _entries(settings, tool, trigger)
    }


def _entry(tool: Tool, trigger: Trigger, command: str) -> dict[str, Any]:
    if tool.hook_style == "flat":
        return {"type": "command", "bash": command, "timeoutSec": TIMEOUT_SECONDS}
    hook = {"type": "command", "command": command, "timeout": TIMEOUT_SECONDS * tool.timeout_units}
    return {**({"matcher": trigger.matcher} if trigger.matcher else {}), "hooks": [hook]}


def _command_key(tool: Tool) -> str:
    return "bash" if tool.hook_style == "flat" else "command"


def _entries(settings: JsonFile, tool: Tool, trigger: Trigger) -> Iterator[tuple[list[str | int], object]]:
    """The keys and the command of each hook that calls us for an event."""
    for index, entry in enumerate(settings.get(["hooks", trigger.name], list) or ()):
        keys: list[str | int] = ["hooks", trigger.name, index]
        hooks = [(keys, entry)]
        if tool.hook_style == "groups":
            group = entry.get("hooks") if isinstance(entry, dict) else None
            hooks = [([*keys, "hooks", n], h) for n, h in enumerate(group if isinstance(group, list) else ())]
        for at, hook in hooks:
            command = hook.get(_command_key(tool)) if isinstance(hook, dict) else None
            if calls_hook(command, tool.name, trigger.event):
                yield at, command


# Hooks that are plugins: a script for OpenCode, and for OpenClaw a folder that its settings name.

OPENCLAW_ENTRY = ("plugins", "entries", "skillmem")
_PATHS = ("plugins", "load", "paths")
_OURS = "// skillmem plugin"
_LAUNCH_LINE = re.compile(r"^const HOOK = (.*);", re.MULTILINE)
_MANIFESTS = ("package.json", "openclaw.plugin.json")


def _add_plugin(staged: StagedFiles, tool: Tool, place: Path, launch: Launch) -> None:
    script = _script(tool, place)
    present = staged.read(script)
    if present is not None and not _is_ours(present):
        raise SkippedError(script, "is not skillmem's plugin. Rename it")
    line = f"const HOOK = {json.dumps({'program': launch.program, 'options': launch.options})};"
    text = _LAUNCH_LINE.sub(lambda _: line, template(f"plugins/{tool.name}/{script.name}"))
    staged.write(script, text.replace("\n", newline_of(present or "")))
    if tool.hook_style == "package":
        for name in _MANIFESTS:
            staged.write(place / name, template(f"plugins/{tool.name}/{name}"))
        settings = JsonFile(staged, openclaw_settings(), tool.comments)
        if str(place) not in (settings.get(_PATHS, list) or ()):
            settings.append(_PATHS, str(place))
        if settings.get(OPENCLAW_ENTRY) is None:
            settings.set(OPENCLAW_ENTRY, {"enabled": True})


def _remove_plugin(staged: StagedFiles, tool: Tool, place: Path) -> None:
    if tool.hook_style == "package" and place.name in (staged.read(openclaw_settings()) or ""):
        settings = JsonFile(staged, openclaw_settings(), tool.comments)
        if settings.get(OPENCLAW_ENTRY) is not None:
            settings.remove(OPENCLAW_ENTRY)
        if str(place) in (paths := settings.get(_PATHS, list) or []):
            settings.remove([*_PATHS, paths.index(str(place))])
    if _installed_plugin(staged, tool, place):
        staged.write(_script(tool, place), None)
        for name in _MANIFESTS if tool.hook_style == "package" else ():
            staged.write(place / name, None)


def _installed_plugin(staged: StagedFiles, tool: Tool, place: Path) -> dict[str, Launch | None]:
    text = staged.read(_script(tool, place)) or ""
    if not _is_ours(text):
        return {}
    launch = None
    if line := _LAUNCH_LINE.search(text):
        with suppress(ValueError, KeyError, TypeError):
            fields = json.loads(line[1])
            launch = read_launch([*fields["program"], *fields["options"]], [])
    return {"plugin": launch}


def _script(tool: Tool, place: Path) -> Path:
    return place / "index.js" if tool.hook_style == "package" else place


def _is_ours(text: str) -> bool:
    return text.removeprefix(BOM).startswith(_OURS)

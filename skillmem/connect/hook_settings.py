"""Install and remove a tool's hooks."""

import json
import os
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from skillmem.agents.files import SkippedError
from skillmem.agents.settings import openclaw_settings, settings_file
from skillmem.agents.tools import Tool, Trigger
from skillmem.connect.approvals import OPENCLAW_ENTRY, switched_off
from skillmem.connect.jsonfile import JsonFile
from skillmem.connect.launch import Launch, calls_hook, launch_for, read_launch
from skillmem.connect.migration import read_installed_hook
from skillmem.connect.staging import ConnectOptions, Notice, StagedFiles
from skillmem.resources import template
from skillmem.text.lines import BOM, newline_of

WINDOWS = os.name == "nt"


class Hook(NamedTuple):
    """A hook of skillmem's in a tool's files."""

    launch: Launch | None
    """None where the user wrote the command."""
    trigger: Trigger | None = None
    """None for a plugin."""
    keys: tuple[str | int, ...] = ()
    """Where its entry is in the tool's settings."""


def add_hooks(staged: StagedFiles, tool: Tool, options: ConnectOptions) -> Iterator[Notice]:
    place = settings_file(tool, tool.hooks, staged.project)
    if place is None and tool.hooks.user:
        yield Notice(tool.name, "step", f"{tool.title} has no hooks for a project. Connect it with --global.")
    elif place is None:
        message = f"{tool.title} has no hooks that skillmem can use. Paste this into its rules instead:"
        rule = 'Before each task, run `skillmem recall "<the task>"` and use what it prints.\n'
        yield Notice(tool.name, "step", message, rule)
    else:
        syncing = any(hook.launch and hook.launch.sync for hook in installed_hooks(staged, tool))
        launch = launch_for(options.location, staged.project)
        before = staged.edits()
        _add(staged, tool, place, launch._replace(sync=syncing if options.sync is None else options.sync))
        if not all(hook.launch for hook in installed_hooks(staged, tool)):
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


def installed_hooks(staged: StagedFiles, tool: Tool) -> list[Hook]:
    place = settings_file(tool, tool.hooks, staged.project)
    installed = _installed_commands if tool.triggers else _installed_plugin
    return installed(staged, tool, place) if place else []


def hooks_are_current(staged: StagedFiles, tool: Tool, launch: Launch) -> bool:
    """Whether installing this launch again would change nothing."""
    place, trial = settings_file(tool, tool.hooks, staged.project), staged.copy()
    if place:
        _add(trial, tool, place, launch)
    return trial.edits() == staged.edits()


def _add(staged: StagedFiles, tool: Tool, place: Path, launch: Launch) -> None:
    (_add_commands if tool.triggers else _add_plugin)(staged, tool, place, launch)


# Hooks that are shell commands in a tool's JSON settings.

TIMEOUT_SECONDS = 15


def _add_commands(staged: StagedFiles, tool: Tool, file: Path, launch: Launch) -> None:
    """Entries are appended or changed in place, never reordered: Codex approves a hook by its position."""
    settings = JsonFile(staged, file, tool.comments)
    if tool.hook_style == "flat" and settings.get(["version"]) is None:
        settings.set(["version"], 1)
    for trigger in tool.triggers:
        commands = {key: launch.hook_command(tool.name, trigger.event, how) for key, how in tool.command_keys}
        found = list(_entries(settings, tool, trigger))
        if not found:
            settings.append(["hooks", trigger.name], _entry(tool, trigger, commands))
        for hook in (hook for hook in found if hook.launch):
            entry = settings.get(hook.keys)
            # An entry that Codex has approved is left as it is wherever it works.
            approved = tool.name == "codex" and not WINDOWS and entry["command"] == commands["command"]
            for key, syntax in tool.command_keys:
                ours = read_installed_hook(entry.get(key), tool, trigger.event, syntax)
                if ours or not (key in entry or approved):
                    settings.set([*hook.keys, key], commands[key])


def _remove_commands(staged: StagedFiles, tool: Tool, file: Path) -> None:
    if "skillmem" not in (staged.read(file) or ""):
        return
    settings = JsonFile(staged, file, tool.comments)
    for trigger in reversed(tool.triggers):
        for launch, _, keys in reversed(list(_entries(settings, tool, trigger))):
            if launch:
                alone_in_group = tool.hook_style == "groups" and len(settings.get(keys[:-1])) == 1
                settings.remove(keys[:-2] if alone_in_group else keys)
    if tool.hook_style == "flat" and settings.get([]) == {"version": 1}:
        settings.remove(["version"])


def _installed_commands(staged: StagedFiles, tool: Tool, file: Path) -> list[Hook]:
    if "skillmem" not in (staged.read(file) or ""):
        return []
    settings = JsonFile(staged, file, tool.comments)
    return [hook for trigger in tool.triggers for hook in _entries(settings, tool, trigger)]


def _entry(tool: Tool, trigger: Trigger, commands: dict[str, str]) -> dict[str, Any]:
    hook = {"type": "command", **commands, tool.timeout_key: TIMEOUT_SECONDS * tool.timeout_units}
    matcher = {"matcher": trigger.matcher} if trigger.matcher else {}
    return {**matcher, **hook} if tool.hook_style == "flat" else {**matcher, "hooks": [hook]}


def _entries(settings: JsonFile, tool: Tool, trigger: Trigger) -> Iterator[Hook]:
    key, syntax = tool.command_keys[0]
    for index, entry in enumerate(settings.get(["hooks", trigger.name], list) or ()):
        keys: tuple[str | int, ...] = ("hooks", trigger.name, index)
        hooks = [(keys, entry)]
        if tool.hook_style == "groups":
            group = entry.get("hooks") if isinstance(entry, dict) else None
            hooks = [((*keys, "hooks", n), h) for n, h in enumerate(group if isinstance(group, list) else ())]
        for at, hook in hooks:
            command = hook.get(key) if isinstance(hook, dict) else None
            if calls_hook(command, tool.name, trigger.event):
                yield Hook(read_installed_hook(command, tool, trigger.event, syntax), trigger, at)


# Hooks that are plugins: a script for OpenCode, and for OpenClaw a folder that its settings name.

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


def _installed_plugin(staged: StagedFiles, tool: Tool, place: Path) -> list[Hook]:
    text = staged.read(_script(tool, place)) or ""
    if not _is_ours(text):
        return []
    launch = None
    if line := _LAUNCH_LINE.search(text):
        with suppress(ValueError, KeyError, TypeError):
            fields = json.loads(line[1])
            launch = read_launch([*fields["program"], *fields["options"]], [])
    return [Hook(launch)]


def _script(tool: Tool, place: Path) -> Path:
    return place / "index.js" if tool.hook_style == "package" else place


def _is_ours(text: str) -> bool:
    return text.removeprefix(BOM).startswith(_OURS)

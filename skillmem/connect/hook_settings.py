"""Install and remove a tool's hooks, and report the user's settings that turn them off."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Protocol

from skillmem.connect import command_hooks, plugin_hooks
from skillmem.connect.draft import Draft, Notice, Request, SkippedError
from skillmem.connect.launch import Launch, launch_for
from skillmem.connect.places import open_settings, openclaw_settings, settings_file
from skillmem.connect.tools import Tool


class _Kind(Protocol):
    def add(self, draft: Draft, tool: Tool, place: Path, launch: Launch, /) -> None: ...
    def remove(self, draft: Draft, tool: Tool, place: Path, /) -> None: ...
    def installed(self, draft: Draft, tool: Tool, place: Path, /) -> dict[str, Launch | None]: ...


def add_hooks(draft: Draft, tool: Tool, request: Request) -> Iterator[Notice]:
    place = settings_file(tool, tool.hooks, draft.project)
    if place is None and tool.hooks.user:
        yield Notice(tool.name, "step", f"{tool.title} has no hooks for a project. Connect it with --global.")
    elif place is None:
        message = f"{tool.title} has no hooks that skillmem can use. Paste this into its rules instead:"
        rule = 'Before each task, run `skillmem recall "<the task>"` and use what it prints.\n'
        yield Notice(tool.name, "step", message, rule)
    else:
        launches = installed_hooks(draft, tool)
        syncing = any(launch and launch.sync for launch in launches.values())
        launch = launch_for(request.location, draft.project)
        before = draft.edits()
        _kind(tool).add(
            draft, tool, place, launch._replace(sync=syncing if request.sync is None else request.sync)
        )
        if None in installed_hooks(draft, tool).values():
            yield Notice(tool.name, "note", f"{place} has skillmem hooks of your own, which are kept.")
        if tool.hook_step and draft.edits() != before:
            yield Notice(tool.name, "step", tool.hook_step)
        if cause := switched_off(draft, tool):
            yield Notice(tool.name, "step", f"{cause}. Until you change that, the hooks never run.")


def remove_hooks(draft: Draft, tool: Tool) -> Iterator[Notice]:
    if place := settings_file(tool, tool.hooks, draft.project):
        _kind(tool).remove(draft, tool, place)
        if installed_hooks(draft, tool):
            yield Notice(tool.name, "warning", f"{place} has skillmem hooks of your own, which are kept.")


def installed_hooks(draft: Draft, tool: Tool) -> dict[str, Launch | None]:
    place = settings_file(tool, tool.hooks, draft.project)
    return _kind(tool).installed(draft, tool, place) if place else {}


def hooks_are_current(draft: Draft, tool: Tool, launch: Launch) -> bool:
    """Whether installing this launch again would change nothing."""
    place, trial = settings_file(tool, tool.hooks, draft.project), draft.copy()
    if place:
        _kind(tool).add(trial, tool, place, launch)
    return trial.edits() == draft.edits()


def _kind(tool: Tool) -> _Kind:
    return command_hooks if tool.triggers else plugin_hooks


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


def switched_off(draft: Draft, tool: Tool) -> str | None:
    """Why the tool would pass over our hooks, if it would."""
    with suppress(SkippedError):  # Settings that cannot be read say nothing either way.
        for key, off in _OFF.get(tool.name, {}).items():
            file, value = _setting(draft, tool, key)
            if value is off:
                return f"{file} sets {key} to {str(off).lower()}"
        if tool.name == "openclaw":
            return _unlisted(draft, tool)
    return None


def _setting(draft: Draft, tool: Tool, key: str) -> tuple[Path | None, object]:
    """The project's value, else the user's. Codex and OpenClaw keep them apart from their hooks."""
    files = tool.mcp if tool.name in ("codex", "openclaw") else tool.hooks
    for base in (draft.project, None):
        file = settings_file(tool, files, base)
        if file and (value := open_settings(draft, tool, file).get(key.split("."))) is not None:
            return file, value
    return None, None


def _unlisted(draft: Draft, tool: Tool) -> str | None:
    allowed, denied = (_setting(draft, tool, f"plugins.{name}")[1] for name in ("allow", "deny"))
    if isinstance(denied, list) and "skillmem" in denied:
        return f"{openclaw_settings()} has skillmem in plugins.deny"
    if isinstance(allowed, list) and allowed and "skillmem" not in allowed:
        return f"{openclaw_settings()} has a plugins.allow list without skillmem"
    return None

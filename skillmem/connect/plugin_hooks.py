"""Hooks that are plugins: a script for OpenCode, and for OpenClaw a folder that its settings name."""

import json
import re
from contextlib import suppress
from pathlib import Path

from skillmem.connect.draft import Draft, SkippedError
from skillmem.connect.jsonfile import JsonFile
from skillmem.connect.launch import Launch, read_launch
from skillmem.connect.places import openclaw_settings
from skillmem.connect.tools import Tool
from skillmem.resources import template
from skillmem.text.lines import BOM, newline_of

OPENCLAW_ENTRY = ("plugins", "entries", "skillmem")
_PATHS = ("plugins", "load", "paths")
_OURS = "// skillmem plugin"
_LAUNCH_LINE = re.compile(r"^const HOOK = (.*);", re.MULTILINE)
_MANIFESTS = ("package.json", "openclaw.plugin.json")


def add(draft: Draft, tool: Tool, place: Path, launch: Launch) -> None:
    script = _script(tool, place)
    present = draft.read(script)
    if present is not None and not _is_ours(present):
        raise SkippedError(script, "is not skillmem's plugin. Rename it")
    line = f"const HOOK = {json.dumps({'program': launch.program, 'options': launch.options})};"
    text = _LAUNCH_LINE.sub(lambda _: line, template(f"plugins/{tool.name}/{script.name}"))
    draft.write(script, text.replace("\n", newline_of(present or "")))
    if tool.hook_style == "package":
        for name in _MANIFESTS:
            draft.write(place / name, template(f"plugins/{tool.name}/{name}"))
        settings = JsonFile(draft, openclaw_settings(), tool.comments)
        if str(place) not in (settings.get(_PATHS, list) or ()):
            settings.append(_PATHS, str(place))
        if settings.get(OPENCLAW_ENTRY) is None:
            settings.set(OPENCLAW_ENTRY, {"enabled": True})


def remove(draft: Draft, tool: Tool, place: Path) -> None:
    if tool.hook_style == "package" and place.name in (draft.read(openclaw_settings()) or ""):
        settings = JsonFile(draft, openclaw_settings(), tool.comments)
        if settings.get(OPENCLAW_ENTRY) is not None:
            settings.remove(OPENCLAW_ENTRY)
        if str(place) in (paths := settings.get(_PATHS, list) or []):
            settings.remove([*_PATHS, paths.index(str(place))])
    if installed(draft, tool, place):
        draft.write(_script(tool, place), None)
        for name in _MANIFESTS if tool.hook_style == "package" else ():
            draft.write(place / name, None)


def installed(draft: Draft, tool: Tool, place: Path) -> dict[str, Launch | None]:
    text = draft.read(_script(tool, place)) or ""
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

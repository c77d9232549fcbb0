"""The allowlist: which files of which tool are memory. Nothing that is not named here is ever copied."""

import json
import os
import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from skillmem.notebook.collected import TOOL_FOLDERS, Project, named_project, project_at
from skillmem.notebook.paths import is_markdown

Slugger = Callable[[Path], str]


def claude_slug(folder: Path) -> str:
    # JavaScript counts a character outside the basic plane as two.
    return re.sub(r"[^A-Za-z0-9]", lambda match: "-" * (1 + (match[0] > "\uffff")), str(folder))


def buddy_slug(folder: Path) -> str:
    return re.sub(r"[/\\:]+", "-", str(folder)).strip("-")


def folder_of_slug(slug: str, slugger: Slugger, likely: Path) -> Path | None:
    """A slug cannot be read backwards, so walk down the folders whose own slugs start it."""
    if slugger(likely) == slug:
        return likely
    found = list(_walk(Path(likely.anchor), slug, slugger))
    # Names of one length in another script share a slug. Better no project than the wrong one.
    repositories = [folder for folder in found if os.path.exists(folder / ".git")] or found
    return repositories[0] if len(repositories) == 1 else None


def _walk(folder: Path, slug: str, slugger: Slugger) -> Iterator[Path]:
    try:
        below = [folder / name for name in os.listdir(folder)]
    except OSError:
        return
    for child in below:
        start = slugger(child)
        if start == slug and os.path.isdir(child):
            yield child
        elif len(start) > len(slugger(folder)) and slug.startswith(start + "-"):
            yield from _walk(child, slug, slugger)


_CLAUDE, _BUDDY = TOOL_FOLDERS
# A slug from another machine starts with the user's name there, which a note's path must not publish.
_SOME_HOME = re.compile(r"^(?:-?|[A-Za-z]-+|-mnt-[a-z]-)(?:Users|home)-[^-]+(?:-|$)")
# OpenClaw keeps chat excerpts and copies of other tools' memory among its own.
_NOT_OPENCLAW_MEMORY = re.compile(r"memory/(?:imports/|(?:.*/)?\d{4}-\d\d-\d\d-\d{4})", re.IGNORECASE)


class Source(NamedTuple):
    file: Path
    name: str
    """Its path below its folder in the notebook."""
    tool_folder: str = ""
    """Empty for the notebook's root."""
    project: Project | None = None


class _Layout(NamedTuple):
    """Each mapping leads from a file or folder of the tool to its name in the notebook."""

    tool: str
    tool_folder: str
    user: Mapping[str, str]
    project: Mapping[str, str]
    slugger: Slugger
    by_slug: tuple[str, ...] = ("projects/*/memory",)


_LAYOUTS = (
    _Layout(
        "claude",
        _CLAUDE,
        {"CLAUDE.md": "CLAUDE.md", "rules": "rules"},
        {
            "CLAUDE.md": "CLAUDE.md",
            ".claude/CLAUDE.md": "CLAUDE.md",
            "CLAUDE.local.md": "CLAUDE.local.md",
            ".claude/rules": "rules",
        },
        claude_slug,
    ),
    _Layout(
        "workbuddy",
        _BUDDY,
        {"MEMORY.md": "MEMORY.md", "memory": "memory"},
        {".workbuddy/memory": "memory"},
        buddy_slug,
    ),
    _Layout(
        "codebuddy",
        _BUDDY,
        {"CODEBUDDY.md": "CODEBUDDY.md", "rules": "rules", "memories/global": "memories"},
        {
            "CODEBUDDY.md": "CODEBUDDY.md",
            ".codebuddy/CODEBUDDY.md": "CODEBUDDY.md",
            "CODEBUDDY.local.md": "CODEBUDDY.local.md",
            ".codebuddy/rules": "rules",
            ".codebuddy/memory": "memory",
            ".codebuddy/memories": "memories",
        },
        buddy_slug,
        ("projects/*/memory", "memories/*"),
    ),
)


def find_sources(folders: Mapping[str, Path], current: Path) -> list[Source]:
    """Every tool's memory, given its folder (for OpenClaw the workspace) and the project in hand."""
    sources: list[Source] = []
    places = {current}
    for layout in _LAYOUTS:
        for part, name in layout.user.items():
            sources += _sources(folders[layout.tool] / part, name, layout.tool_folder)
        for memory, name, slug in _memories(folders[layout.tool], layout):
            place = folder_of_slug(slug, layout.slugger, current)
            short = slug.removeprefix(layout.slugger(Path.home()) + "-")
            project = (
                project_at(place)
                if place
                else named_project(_SOME_HOME.sub("", short)[-60:] or "home", short)
            )
            sources += _sources(memory, name, layout.tool_folder, project)
            places.add(place or current)
    if moved := _moved_claude_memory(folders["claude"]):
        sources += _sources(moved, "memory", _CLAUDE)
    for place in sorted(places):
        sources += _project_sources(place, {source.file for source in sources})
    if workspace := folders.get("openclaw"):
        found = (
            source for name in ("MEMORY.md", "memory") for source in _sources(workspace / name, name, "")
        )
        sources += [source for source in found if not _NOT_OPENCLAW_MEMORY.match(source.name)]
    return sources


def _memories(folder: Path, layout: _Layout) -> Iterator[tuple[Path, str, str]]:
    """Each folder that the tool keeps for a project, its name in the notebook, and the project's slug."""
    for pattern in layout.by_slug:
        for memory in sorted(folder.glob(pattern)):
            first, slug, *last = memory.relative_to(folder).parts
            if f"{first}/{slug}" not in layout.user and os.path.isdir(memory):
                yield memory, (last or [first])[0], slug


def _project_sources(place: Path, known: set[Path]) -> Iterator[Source]:
    project = project_at(place)
    for layout in _LAYOUTS:
        for part, name in layout.project.items():
            for source in _sources(place / part, name, layout.tool_folder, project):
                # A cloned project's symlink must not draw in the user's other files.
                if source.file not in known and source.file.resolve().is_relative_to(place.resolve()):
                    yield source


def _sources(start: Path, name: str, tool_folder: str, project: Project | None = None) -> Iterator[Source]:
    """A Markdown file, or those below a folder that are not hidden."""
    files = [] if os.path.isdir(start) else [start]
    for folder, below, names in os.walk(start):
        below[:] = sorted(one for one in below if not one.startswith("."))
        files += [Path(folder, one) for one in sorted(names) if not one.startswith(".")]
    for file in files:
        if is_markdown(file.name) and is_markdown(os.path.realpath(file)) and os.path.isfile(file):
            yield Source(file, Path(name, file.relative_to(start)).as_posix(), tool_folder, project)


def _moved_claude_memory(folder: Path) -> Path | None:
    with suppress(OSError, ValueError, KeyError, TypeError, RuntimeError):
        settings = json.loads((folder / "settings.json").read_text(encoding="utf-8-sig"))
        if (moved := Path(settings["autoMemoryDirectory"]).expanduser()).is_absolute():
            return moved
    return None

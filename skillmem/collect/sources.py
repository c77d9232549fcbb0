"""The allowlist: which files of which tool are memory. Nothing that is not named here is ever copied."""

import json
import os
import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple, TypeVar

from skillmem.git.run import Git
from skillmem.notebook.collected import TOOL_FOLDERS, Project, named_project, project_at
from skillmem.notebook.paths import is_markdown

Slugger = Callable[[Path], str]
T = TypeVar("T")
_LOCAL = "settings.local.json"


def claude_slug(folder: Path) -> str:
    # JavaScript counts a character outside the basic plane as two.
    return re.sub(r"[^A-Za-z0-9]", lambda match: "-" * (1 + (match[0] > "\uffff")), str(folder))


def buddy_slug(folder: Path) -> str:
    return re.sub(r"[/\\:]+", "-", str(folder)).strip("-")


def project_folder(kept: Path, slugger: Slugger, likely: Path) -> Path | None:
    """The project for which a tool keeps this folder, whose name is a slug that cannot be read backwards.

    Names of one length in another script share a slug, and so do `a-b` and `a/b`. The conversations say
    where they were held; without any, the slug must fit one folder. Better no project than the wrong one.
    """
    held = {folder for file in kept.glob("*.jsonl") for folder in _started_in(file)}
    found = {folder for folder in held if slugger(folder) == kept.name}
    if not found:
        found = {*_walk(Path(likely.anchor), kept.name, slugger), *[likely] * (slugger(likely) == kept.name)}
        found = {folder for folder in found if os.path.exists(folder / ".git")} or found
    return place if len(found) == 1 and os.path.isdir(place := found.pop()) else None


def _started_in(conversation: Path) -> list[Path]:
    """The first working folder that a conversation names, and those above it."""
    with suppress(OSError, ValueError), conversation.open("rb") as file:
        if found := re.search(rb'"cwd":\s*("(?:[^"\\]|\\.)*")', file.read(65_536)):
            folder = Path(json.loads(found[1]))
            return [folder, *folder.parents]
    return []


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


_CLAUDE, _BUDDY, _CODEX, _GEMINI = TOOL_FOLDERS
# A slug from another machine starts with the user's name there, which a note's path must not publish.
_SOME_HOME = re.compile(r"^(?:-?|[A-Za-z]-+|-mnt-[a-z]-)(?:Users|home)-[^-]+(?:-|$)")
# OpenClaw keeps chat excerpts and copies of other tools' memory among its own.
_NOT_OPENCLAW_MEMORY = re.compile(r"memory/(?:imports/|(?:.*/)?\d{4}-\d\d-\d\d-\d{4})", re.IGNORECASE)
# Codex keeps recaps of conversations beside the memory that it makes from them.
_NOT_CODEX_MEMORY = re.compile(r"memories/(?:rollout_summaries/|raw_memories\.md|phase2_)")


class Source(NamedTuple):
    file: Path
    name: str
    """Its path below its folder in the notebook."""
    top: Path
    """The folder that its images must lie in."""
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
        {"CLAUDE.md": "CLAUDE.md", "rules": "rules", "agent-memory": "agent-memory"},
        {
            "CLAUDE.md": "CLAUDE.md",
            ".claude/CLAUDE.md": "CLAUDE.md",
            "CLAUDE.local.md": "CLAUDE.local.md",
            ".claude/rules": "rules",
            ".claude/agent-memory": "agent-memory",
            ".claude/agent-memory-local": "agent-memory-local",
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
    _Layout("codex", _CODEX, {"AGENTS.md": "AGENTS.md", "memories": "memories"}, {}, str, ()),
    _Layout("gemini", _GEMINI, {"GEMINI.md": "GEMINI.md"}, {}, str, ()),
)


def find_sources(folders: Mapping[str, Path], current: Path) -> list[Source]:
    """Every tool's memory, given its folder (for OpenClaw the workspace) and the project in hand."""
    sources: list[Source] = []
    places = {current}
    for layout in _LAYOUTS:
        for part, name in layout.user.items():
            sources += _sources(folders[layout.tool] / part, name, layout.tool_folder)
        for memory, name, kept in _memories(folders[layout.tool], layout):
            place = project_folder(kept, layout.slugger, current)
            short = kept.name.removeprefix(layout.slugger(Path.home()) + "-")
            project = (
                project_at(place)
                if place
                else named_project(_SOME_HOME.sub("", short)[-60:] or "home", short)
            )
            sources += _sources(memory, name, layout.tool_folder, project)
            places.add(place or current)
    sources = [one for one in sources if one.tool_folder != _CODEX or not _NOT_CODEX_MEMORY.match(one.name)]
    for place, name in _setting(folders["gemini"] / "projects.json", "projects", dict).items():
        sources += _sources(
            folders["gemini"] / f"tmp/{name}/memory", "memory", _GEMINI, project_at(Path(place))
        )
    known = {source.file for source in sources}
    sources += (one for one in _moved_claude_memory(folders["claude"], current) if one.file not in known)
    for place in sorted(places):
        sources += _project_sources(place, {source.file for source in sources})
    if workspace := folders.get("openclaw"):
        found = (
            source for name in ("MEMORY.md", "memory") for source in _sources(workspace / name, name, "")
        )
        sources += [source for source in found if not _NOT_OPENCLAW_MEMORY.match(source.name)]
    return sources


def _memories(folder: Path, layout: _Layout) -> Iterator[tuple[Path, str, Path]]:
    """Each folder of memory for a project, its name in the notebook, and the folder named by the slug."""
    for pattern in layout.by_slug:
        for memory in sorted(folder.glob(pattern)):
            first, slug, *last = memory.relative_to(folder).parts
            if f"{first}/{slug}" not in layout.user and os.path.isdir(memory):
                yield memory, (last or [first])[0], folder / first / slug


def _project_sources(place: Path, known: set[Path]) -> Iterator[Source]:
    project = project_at(place)
    for layout in _LAYOUTS:
        for part, name in layout.project.items():
            for source in _sources(place / part, name, layout.tool_folder, project):
                # A cloned project's symlink must not draw in the user's other files.
                if source.file not in known and source.file.resolve().is_relative_to(place.resolve()):
                    yield source._replace(top=place)


def _sources(start: Path, name: str, tool_folder: str, project: Project | None = None) -> Iterator[Source]:
    """A Markdown file, or those below a folder that are not hidden."""
    files, top = ([], start) if os.path.isdir(start) else ([start], start.parent)
    for folder, below, names in os.walk(start):
        below[:] = sorted(one for one in below if not one.startswith("."))
        files += [Path(folder, one) for one in sorted(names) if not one.startswith(".")]
    for file in files:
        if is_markdown(file.name) and is_markdown(os.path.realpath(file)) and os.path.isfile(file):
            yield Source(file, Path(name, file.relative_to(start)).as_posix(), top, tool_folder, project)


def _moved_claude_memory(folder: Path, current: Path) -> Iterator[Source]:
    """The folders that `autoMemoryDirectory` names. One that several projects use belongs to none of them."""
    opened = (project_folder(kept, claude_slug, current) for kept in folder.glob("projects/*"))
    files: dict[Path, Path | None] = {at / ".claude" / _LOCAL: at for at in (current, *opened) if at}
    users: dict[Path, set[Project | None]] = {}
    for file, place in (files | {folder / "settings.json": None, folder / _LOCAL: None}).items():
        moved = Path(os.path.expanduser(_setting(file, "autoMemoryDirectory", str)))
        if moved.is_absolute() and not (place and _came_by_clone(file)):
            users.setdefault(moved, set()).add(project_at(place) if place else None)
    for moved, projects in users.items():
        yield from _sources(moved, "memory", _CLAUDE, projects.pop() if len(projects) == 1 else None)


def _came_by_clone(file: Path) -> bool:
    """Such settings must not draw in the user's other files."""
    is_linked = file.is_symlink() or file.parent.is_symlink()
    return is_linked or bool(Git(file.parent).output("ls-files", f":(icase){file.name}"))


def _setting(file: Path, key: str, kind: type[T]) -> T:
    """A value of a JSON file, or an empty one."""
    with suppress(OSError, ValueError, KeyError, TypeError):
        if os.path.isfile(file) and isinstance(value := json.loads(file.read_bytes())[key], kind):
            return value
    return kind()

"""The allowlist: which files of which tool are memory. Nothing that is not named here is ever copied."""

import json
import os
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple, TypeVar

from skillmem.git.run import Git
from skillmem.notebook.collected import TOOL_FOLDERS, Project, named_project, project_at
from skillmem.notebook.paths import is_markdown

Slugger = Callable[[Path], str]
T = TypeVar("T")
_LOCAL, _PROJECTS = "settings.local.json", ".claude.json"


def claude_slug(folder: Path) -> str:
    # JavaScript counts a character outside the basic plane as two.
    return re.sub(r"[^A-Za-z0-9]", lambda match: "-" * (1 + (match[0] > "\uffff")), str(folder))


def buddy_slug(folder: Path) -> str:
    return re.sub(r"[/\\:]+", "-", str(folder)).strip("-")


def project_folder(kept: Path, slugger: Slugger, likely: Path, opened: Iterable[Path]) -> Path | None:
    """The project for which a tool keeps this folder, whose name is a slug that cannot be read backwards.

    Names of one length in another script share a slug, and so do `a-b` and `a/b`. The conversations and
    `opened` say where the tool has run; else the slug must fit one folder. No project beats a wrong one.
    """
    held = {folder for file in kept.glob("*.jsonl") for folder in _started_in(file)}
    found = {folder for folder in held.union(opened) if slugger(folder) == kept.name}
    if not found:
        found = {*_walk(likely.anchor, kept.name, slugger), *[likely] * (slugger(likely) == kept.name)}
        found = {folder for folder in found if os.path.exists(folder / ".git")} or found
    return place if len(found) == 1 and os.path.isdir(place := found.pop()) else None


def _started_in(conversation: Path) -> list[Path]:
    """The first working folder that a conversation names, and those above it."""
    with suppress(OSError, ValueError), conversation.open("rb") as file:
        if found := re.search(rb'"cwd":\s*("(?:[^"\\]|\\.)*")', file.read(65_536)):
            folder = Path(json.loads(found[1]))
            return [folder, *folder.parents]
    return []


def _walk(top: str, slug: str, slugger: Slugger) -> Iterator[Path]:
    """The folders that have this slug. Only those whose own slug starts it are entered."""
    for folder, below, _ in os.walk(top, followlinks=True):
        if (start := slugger(Path(folder))) == slug:
            yield Path(folder)
        slugs = {name: slugger(Path(folder, name)) for name in below}
        below[:] = [name for name, one in slugs.items() if one != start and f"{slug}-".startswith(f"{one}-")]


_CLAUDE, _BUDDY, _CODEX, _GEMINI = TOOL_FOLDERS
# A slug from another machine starts with the user's name there, which a note's path must not publish.
_SOME_HOME = re.compile(r"^(?:-?|[A-Za-z]-+|-mnt-[a-z]-)(?:Users|home)-[^-]+(?:-|$)")
# These two keep chat excerpts, recaps of conversations and copies of other tools' memory among their own.
_NOT_MEMORY = re.compile(
    r"(?i)openclaw/memory/(?:imports/|(?:.*/)?\d{4}-\d\d-\d\d-\d{4})"
    r"|codex/memories/(?:rollout_summaries/|raw_memories\.md|phase2_)"
)


class Source(NamedTuple):
    file: Path
    name: str
    """Its path below its folder in the notebook."""
    top: Path
    """The folder that its images must lie in."""
    tool_folder: str = ""
    """Empty for the notebook's root."""
    project: Project | None = None


# Each tool with its folder in the notebook, and the memory in its own folder.
_FOR_USER = (
    ("claude", _CLAUDE, ("CLAUDE.md", "rules", "agent-memory")),
    ("workbuddy", _BUDDY, ("MEMORY.md", "memory")),
    ("codebuddy", _BUDDY, ("CODEBUDDY.md", "rules")),
    ("codex", _CODEX, ("AGENTS.md", "memories")),
    ("gemini", _GEMINI, ("GEMINI.md",)),
    ("openclaw", "", ("MEMORY.md", "memory")),
)
# A folder of a project, the one in the notebook, and the memory there.
_IN_PROJECT = (
    (".", _CLAUDE, ("CLAUDE.md", "CLAUDE.local.md")),
    (".claude", _CLAUDE, ("CLAUDE.md", "rules", "agent-memory", "agent-memory-local")),
    (".workbuddy", _BUDDY, ("memory",)),
    (".", _BUDDY, ("CODEBUDDY.md", "CODEBUDDY.local.md")),
    (".codebuddy", _BUDDY, ("CODEBUDDY.md", "rules", "memory", "memories")),
)
# Where a tool keeps memory under a project's slug, and the name of that in the notebook.
_BY_SLUG = (
    ("claude", _CLAUDE, claude_slug, "projects/*/memory/", "memory"),
    ("workbuddy", _BUDDY, buddy_slug, "projects/*/memory/", "memory"),
    ("codebuddy", _BUDDY, buddy_slug, "projects/*/memory/", "memory"),
    ("codebuddy", _BUDDY, buddy_slug, "memories/*/", "memories"),
)


def find_sources(folders: Mapping[str, Path], current: Path, *, alone: bool) -> list[Source]:
    """Every tool's memory, given its folder (for OpenClaw the workspace) and the project in hand.

    `alone` leaves out other projects' memory, that of all projects, and the files of other checkouts.
    """
    sources = [*_sources(folders["codebuddy"] / "memories/global", "memories", _BUDDY)]
    places, lists = {current}, (folders["claude"] / _PROJECTS, folders["claude"].with_name(_PROJECTS))
    opened = [
        Path(place) for file in lists for place in _setting(file, "projects", dict) if os.path.isdir(place)
    ]
    for tool, tool_folder, names in (row for row in _FOR_USER if row[0] in folders):
        found = (source for name in names for source in _sources(folders[tool] / name, name, tool_folder))
        sources += (source for source in found if not _NOT_MEMORY.match(f"{tool}/{source.name}"))
    for tool, tool_folder, slugger, pattern, name in _BY_SLUG:
        for memory in sorted(folders[tool].glob(pattern)):
            kept = memory if pattern.endswith("*/") else memory.parent
            place = project_folder(kept, slugger, current, opened if tool == "claude" else ())
            short = kept.name.removeprefix(slugger(Path.home()) + "-")
            unknown = named_project(_SOME_HOME.sub("", short)[-60:] or "home", short)
            sources += _sources(memory, name, tool_folder, project_at(place) if place else unknown)
            places.add(place if place and not alone else current)
    for place, name in _setting(folders["gemini"] / "projects.json", "projects", dict).items():
        memory = folders["gemini"] / f"tmp/{name}/memory"
        sources += _sources(memory, "memory", _GEMINI, project_at(Path(place)))
    sources += _moved_claude_memory(folders["claude"], current)
    sources += (source for place in sorted(places) for source in _project_sources(place))
    first, own = dict[Path, Source](), project_at(current)
    unique = (source for source in sources if first.setdefault(source.file, source) is source)
    return [one for one in unique if not alone or (one.project and own.is_same(one.project.keys))]


def _project_sources(place: Path) -> Iterator[Source]:
    project = project_at(place)
    for folder, tool_folder, names in _IN_PROJECT:
        for name in names:
            for source in _sources(place / folder / name, name, tool_folder, project):
                # A cloned project's symlink must not draw in the user's other files.
                if source.file.resolve().is_relative_to(place.resolve()):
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
    opened = (project_folder(kept, claude_slug, current, ()) for kept in folder.glob("projects/*"))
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

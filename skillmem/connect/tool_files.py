"""Find a tool's settings and the instruction files that it loads, honouring its settings and variables."""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from skillmem.agents.tools import TOOLS, Cap, Files, Instructions, Tool, named_folder, openclaw_path
from skillmem.config.locate import locate
from skillmem.connect.guidance import find_block, outside_code, strip_blocks
from skillmem.connect.jsonfile import JsonFile
from skillmem.connect.migration import earlier_settings_file
from skillmem.connect.staging import SkippedError, StagedFiles
from skillmem.errors import SkillmemError
from skillmem.git.folders import repository_root
from skillmem.text.lines import BOM

if TYPE_CHECKING:
    from skillmem.connect.tomlfile import TomlFile


def settings_file(tool: Tool, files: Files, project: Path | None) -> Path | None:
    """Which file one of `tool.hooks` and `tool.mcp` means here, if any."""
    names = (files.project if project else files.user).split()
    if names == [".claude.json"]:
        return named_folder("CLAUDE_CONFIG_DIR", "~") / names[0]
    if names == ["openclaw.json"]:
        return openclaw_settings()
    if not project and (earlier := earlier_settings_file(tool, names)):
        return earlier
    paths = [(project or tool.folder()) / name for name in names]
    return next(filter(os.path.lexists, paths), paths[0]) if paths else None


def open_settings(staged: StagedFiles, tool: Tool, file: Path) -> "JsonFile | TomlFile":
    if file.suffix != ".toml":
        return JsonFile(staged, file, tool.comments)
    from skillmem.connect.tomlfile import TomlFile  # Slow to import, and the stop hook loads this module.

    return TomlFile(staged, file)


def setting_values(staged: StagedFiles, tool: Tool, key: str) -> Iterator[tuple[Path, Any]]:
    """Each file that has a dotted setting, with its value: the project's first, then the user's."""
    # Codex and OpenClaw keep their settings apart from their hooks.
    files, keys = tool.mcp if tool.name in ("codex", "openclaw") else tool.hooks, key.split(".")
    for base in dict.fromkeys((staged.project, None)):
        with suppress(SkippedError):  # Unreadable settings must not cost the tool its guidance.
            file = settings_file(tool, files, base)
            mentioned = file and keys[-1] in (staged.read(file) or "")  # Spares the stop hook a parser.
            if file and mentioned and (value := open_settings(staged, tool, file).get(keys)) is not None:
                yield file, value


def setting(staged: StagedFiles, tool: Tool, key: str) -> Any:
    return next((value for _, value in setting_values(staged, tool, key)), None)


def instructions_of(tool: Tool, project: Path | None) -> Instructions | None:
    """The table's entry, with the names and the cap that the user has set in the tool."""
    instructions = tool.project if project else tool.user
    if instructions is None:
        return None
    if tool.name == "openclaw":
        return _named(instructions, [str(openclaw_workspace() / "AGENTS.md")])
    if tool.name == "gemini":
        named = setting_values(StagedFiles(project), tool, "context.fileName")
        return _named(instructions, next(filter(None, (_markdown_names(value) for _, value in named)), []))
    if tool.name == "codex" and project:
        return _codex_project(StagedFiles(project), tool, instructions)
    former = tool.former_folder and tool.former_folder()
    if tool.name == "windsurf" and not project and former and former != tool.folder():
        rules = former / instructions.new[0]
        cap = instructions.cap if rules.exists() else None
        return Instructions(((str(rules), "AGENTS.md"),), new=("AGENTS.md",), cap=cap)
    switches = ("OPENCODE_DISABLE_CLAUDE_CODE", "OPENCODE_DISABLE_CLAUDE_CODE_PROMPT")
    if tool.name == "opencode" and any(os.environ.get(name) in ("1", "true") for name in switches):
        return instructions if project else instructions._replace(tiers=instructions.tiers[:1])
    return instructions


def openclaw_settings() -> Path:
    return _openclaw_override("OPENCLAW_CONFIG_PATH", "openclaw.json")


def _openclaw_override(variable: str, default: str) -> Path:
    named = os.environ.get(variable, "").strip()
    return openclaw_path(named).absolute() if named else TOOLS["openclaw"].folder() / default


def openclaw_workspace() -> Path:
    """The workspace of OpenClaw's default agent."""
    settings = JsonFile(StagedFiles(None), openclaw_settings(), comments=True)
    entries = settings.get(["agents", "entries"], dict) or {}
    agents = {name: agent for name, agent in entries.items() if isinstance(agent, dict)}
    marked = [agent for agent in agents.values() if agent.get("default")]
    agent = marked[0] if marked else agents.get("main", next(iter(agents.values()), {}))
    named = agent.get("workspace") or settings.get(["agents", "defaults", "workspace"])
    if isinstance(named, str) and named.strip():
        return TOOLS["openclaw"].folder() / openclaw_path(os.path.expandvars(named.strip()))
    return _openclaw_override("OPENCLAW_WORKSPACE_DIR", "workspace")


def _named(instructions: Instructions, names: list[str]) -> Instructions:
    return instructions._replace(tiers=(tuple(names),), new=(names[0],)) if names else instructions


def _codex_project(staged: StagedFiles, tool: Tool, instructions: Instructions) -> Instructions:
    if isinstance(size := setting(staged, tool, "project_doc_max_bytes"), int):
        instructions = instructions._replace(cap=Cap(size, "bytes"))
    fallbacks = _markdown_names(setting(staged, tool, "project_doc_fallback_filenames"))
    return instructions._replace(tiers=(*instructions.tiers, *((name,) for name in fallbacks)))


def _markdown_names(value: object) -> list[str]:
    """Settings may come from a clone, so they can name only Markdown files."""
    names = value if isinstance(value, list) else [value]
    return [
        name
        for name in names
        if isinstance(name, str) and name.lower().endswith(".md") and name.isprintable()
    ]


_IMPORT = re.compile(r"(?<![^\s\ufeff])@([^\s`\0]+\.md)\b", re.IGNORECASE)
_NOT_TEXT = re.compile(r"<!--.*?(?:-->|\Z)|`[^`\r\n]+`", re.DOTALL)
_IMPORT_DEPTH = 5


class InstructionPaths(NamedTuple):
    """`Instructions` with paths for names. All are empty for a tool that has no known file."""

    tiers: list[list[Path]]
    also: list[Path]
    new: list[Path]


def instruction_paths(staged: StagedFiles, tool: Tool) -> InstructionPaths:
    found = instructions_of(tool, staged.project) or Instructions(())
    folder = staged.project or tool.folder()
    also, new, *tiers = (
        [folder / os.path.expanduser(name) for name in names]
        for names in (found.also, found.new, *found.tiers)
    )
    return InstructionPaths(tiers, also, new)


def own_files(staged: StagedFiles, tool: Tool) -> list[Path]:
    """The files that the tool opens by name."""
    paths = instruction_paths(staged, tool)
    tiers = [present for tier in paths.tiers if (present := list(filter(staged.exists, tier)))]
    if tool.name == "codex":  # It skips a blank file, which would hide the next once it had a block.
        filled = [
            tier for tier in tiers if text_of(staged, tier[0]).strip() or _is_unreadable(staged, tier[0])
        ]
        tiers = filled or tiers[-1:]
    return [*(tiers[0] if tiers else ()), *filter(staged.exists, paths.also)]


def loaded_files(staged: StagedFiles, tool: Tool) -> list[Path]:
    """The tool's own files and those that they import, each listed once."""
    level = own_files(staged, tool)
    found: dict[Path, Path] = {}
    for _ in range(_IMPORT_DEPTH if tool.imports else 1):
        level = [file for file in level if found.setdefault(staged.identity(file), file) is file]
        level = [imported for file in level for imported in _imports(staged, tool, file)]
    return list(found.values())


def readers_of(staged: StagedFiles, file: Path) -> list[Tool]:
    readers = []
    for tool in TOOLS.values():
        with suppress(SkippedError):
            if staged.identity(file) in map(staged.identity, loaded_files(staged, tool)):
                readers.append(tool)
    return readers


def hidden_by(staged: StagedFiles, tool: Tool, file: Path) -> Path | None:
    """A file with the user's own instructions that the tool does not load once `file` exists."""
    tiers = instruction_paths(staged, tool).tiers
    rank = next((rank for rank, tier in enumerate(tiers) if file in tier), None)
    if rank is None:
        return None
    for lower, tier in enumerate(tiers):
        for other in (copy for path in tier for copy in _up_to_repository(staged, path)):
            if other != file and has_own_text(staged, other):
                return other if lower > rank and staged.identity(other) != staged.identity(file) else None
    return None


def has_own_text(staged: StagedFiles, file: Path) -> bool:
    return _is_unreadable(staged, file) or bool(strip_blocks(text_of(staged, file)).removeprefix(BOM).strip())


def text_of(staged: StagedFiles, file: Path) -> str:
    """A file's text; nothing for one that is missing or unreadable."""
    try:
        return staged.read(file) or ""
    except SkippedError:
        return ""


def _is_unreadable(staged: StagedFiles, file: Path) -> bool:
    """Whether a file cannot be read here. Its tool may well manage."""
    try:
        staged.read(file)
    except SkippedError:
        return True
    return False


def _up_to_repository(staged: StagedFiles, file: Path) -> list[Path]:
    """A file, and its counterparts from a nested project up to the repository root, which tools also load."""
    top = staged.project and repository_root(staged.project)
    if staged.project is None or top is None or not file.is_relative_to(staged.project):
        return [file]
    name = file.relative_to(staged.project)
    return [file, *(above / name for above in staged.project.parents if above.is_relative_to(top))]


def _imports(staged: StagedFiles, tool: Tool, file: Path) -> list[Path]:
    if not tool.imports or (tool.name == "copilot" and file.name == "GEMINI.md"):
        return []
    text = text_of(staged, file)
    skipped = [match.span() for match in _NOT_TEXT.finditer(text)] if "@" in text else []
    names = [
        match[1]
        for match in outside_code(text, list(_IMPORT.finditer(text)))
        if not any(start <= match.start() < end for start, end in skipped)
    ]
    files = [Path(os.path.normpath(file.parent / os.path.expanduser(name))) for name in names]
    limit = staged.project or (tool.folder() if tool.name == "gemini" else None)
    return [path for path in files if staged.exists(path) and (limit is None or path.is_relative_to(limit))]


def installed_mode(tool_name: str, cwd: Path) -> str | None:
    """The mode of the block that the tool reads in a folder: the project's, else the global one."""
    project = None
    with suppress(SkillmemError):
        project = locate(scope="project", cwd=cwd).project
    for staged in map(StagedFiles, dict.fromkeys((project, None))):
        with suppress(SkillmemError):
            for file in loaded_files(staged, TOOLS[tool_name]):
                if block := find_block(text_of(staged, file), staged.scope):
                    return block.mode
    return None

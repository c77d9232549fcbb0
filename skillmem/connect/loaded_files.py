"""Which instruction files a tool loads, and the update mode that they give it."""

import os
import re
from contextlib import suppress
from pathlib import Path

from skillmem.config.locate import locate
from skillmem.connect.blocks import find_block, outside_code, strip_blocks
from skillmem.connect.draft import Draft, SkippedError
from skillmem.connect.places import instructions_of
from skillmem.connect.tools import TOOLS, Tool
from skillmem.errors import SkillmemError
from skillmem.notebook.scan import repository_root
from skillmem.text.lines import BOM

_IMPORT = re.compile(r"(?<![^\s\ufeff])@([^\s`\0]+\.md)\b", re.IGNORECASE)
_NOT_TEXT = re.compile(r"<!--.*?(?:-->|\Z)|`[^`\r\n]+`", re.DOTALL)
_IMPORT_DEPTH = 5


def file_named(draft: Draft, tool: Tool, name: str) -> Path:
    return (draft.project or tool.folder()) / os.path.expanduser(name)


def own_files(draft: Draft, tool: Tool) -> list[Path]:
    """The files that the tool opens by name."""
    facts = instructions_of(tool, draft.project)
    if facts is None:
        return []

    def present(names: tuple[str, ...]) -> list[Path]:
        return list(filter(draft.exists, (file_named(draft, tool, name) for name in names)))

    tiers = [files for files in map(present, facts.tiers) if files]
    if tool.name == "codex":  # It passes over a blank file, which would hide the next once it had a block.
        filled = [tier for tier in tiers if text_of(draft, tier[0]).strip() or _is_odd(draft, tier[0])]
        tiers = filled or tiers[-1:]
    return [*(tiers[0] if tiers else ()), *present(facts.also)]


def loaded_files(draft: Draft, tool: Tool) -> list[Path]:
    """Those, and what they import, with one name for each file."""
    level = own_files(draft, tool)
    found: dict[Path, Path] = {}
    for _ in range(_IMPORT_DEPTH if tool.imports else 1):
        level = [file for file in level if found.setdefault(draft.identity(file), file) is file]
        level = [imported for file in level for imported in _imports(draft, tool, file)]
    return list(found.values())


def readers_of(draft: Draft, file: Path) -> list[Tool]:
    readers = []
    for tool in TOOLS.values():
        with suppress(SkippedError):
            if draft.identity(file) in map(draft.identity, loaded_files(draft, tool)):
                readers.append(tool)
    return readers


def hidden_by(draft: Draft, tool: Tool, file: Path) -> Path | None:
    """A file with the user's own instructions that the tool does not load once `file` exists."""
    facts = instructions_of(tool, draft.project)
    tiers = [[file_named(draft, tool, name) for name in tier] for tier in (facts.tiers if facts else ())]
    rank = next((rank for rank, tier in enumerate(tiers) if file in tier), None)
    if rank is None:
        return None
    for lower, tier in enumerate(tiers):
        for other in (copy for path in tier for copy in _up_to_repository(draft, path)):
            if other != file and has_own_text(draft, other):
                return other if lower > rank and draft.identity(other) != draft.identity(file) else None
    return None


def has_own_text(draft: Draft, file: Path) -> bool:
    return _is_odd(draft, file) or bool(strip_blocks(text_of(draft, file)).removeprefix(BOM).strip())


def text_of(draft: Draft, file: Path) -> str:
    """A file's text; nothing for one that is missing or unreadable."""
    try:
        return draft.read(file) or ""
    except SkippedError:
        return ""


def _is_odd(draft: Draft, file: Path) -> bool:
    """Whether a file cannot be read here. Its tool may well manage."""
    try:
        draft.read(file)
    except SkippedError:
        return True
    return False


def _up_to_repository(draft: Draft, file: Path) -> list[Path]:
    """A file, and its namesakes between a nested project and its repository's root, which tools also load."""
    top = draft.project and repository_root(draft.project)
    if draft.project is None or top is None or not file.is_relative_to(draft.project):
        return [file]
    name = file.relative_to(draft.project)
    return [file, *(above / name for above in draft.project.parents if above.is_relative_to(top))]


def _imports(draft: Draft, tool: Tool, file: Path) -> list[Path]:
    if not tool.imports or (tool.name == "copilot" and file.name == "GEMINI.md"):
        return []
    text = text_of(draft, file)
    skipped = [match.span() for match in _NOT_TEXT.finditer(text)] if "@" in text else []
    names = [
        match[1]
        for match in outside_code(text, list(_IMPORT.finditer(text)))
        if not any(start <= match.start() < end for start, end in skipped)
    ]
    files = [Path(os.path.normpath(file.parent / os.path.expanduser(name))) for name in names]
    limit = draft.project or (tool.folder() if tool.name == "gemini" else None)
    return [path for path in files if draft.exists(path) and (limit is None or path.is_relative_to(limit))]


def installed_mode(tool_name: str, cwd: Path) -> str | None:
    """The mode of the block that the tool reads in a folder: the project's, else the global one."""
    project = None
    with suppress(SkillmemError):
        project = locate(scope="project", cwd=cwd).project
    for draft in (Draft(project), Draft(None)) if project else (Draft(None),):
        with suppress(SkillmemError):
            for file in loaded_files(draft, TOOLS[tool_name]):
                if block := find_block(text_of(draft, file), draft.scope):
                    return block.mode
    return None

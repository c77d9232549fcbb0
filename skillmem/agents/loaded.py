"""Which collected notes are copies of files that a tool loads by itself, and need not be given again."""

import json
import os
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path

from skillmem.agents.tools import TOOLS, Instructions
from skillmem.git.folders import repository_root
from skillmem.notebook.collected import LEDGER, TOOL_FOLDERS
from skillmem.notebook.note import Note, load

_RULES = {"claude": ".claude/rules", "codebuddy": ".codebuddy/rules"}
_MEMORY = {"codex": "memory_summary.md"} | dict.fromkeys(
    ("claude", "codebuddy", "gemini", "openclaw"), "MEMORY.md"
)
_MEMORY_LINES = 200
"""Tools load only this much of their own memory's first file."""


def loaded_by(name: str, root: Path, cwd: Path) -> Callable[[str], bool]:
    """A test for paths of the notebook at `root`. Texts decide, since a copy may be another machine's."""

    @cache
    def loaded() -> set[str]:
        return set().union(*map(_lines, _loaded_files(name, root, cwd)))

    @cache
    def is_loaded(path: str) -> bool:
        if name not in TOOLS or not (path.partition("/")[0] in TOOL_FOLDERS or path == _MEMORY.get(name)):
            return False
        lines = _lines(root / path) if loaded() else set()
        return 2 * len(lines & loaded()) > len(lines)  # The source may have changed since it was copied.

    return is_loaded


def _loaded_files(name: str, root: Path, cwd: Path) -> Iterator[Path]:
    tool, top = TOOLS[name], repository_root(cwd.resolve()) or cwd
    home = tool.folder()
    yield from _instruction_files(tool.user, home)
    for folder in {cwd, top}:
        yield from _instruction_files(tool.project, folder)
    if name in _RULES:
        yield from (file for rules in (home / "rules", top / _RULES[name]) for file in rules.rglob("*.md"))
    for file in _collected_sources(root):
        if file.name == _MEMORY.get(name) and file.is_relative_to(home) and "agent-memory" not in file.parts:
            yield from [file] * (len(_lines(file)) <= _MEMORY_LINES)


def _instruction_files(instructions: Instructions | None, folder: Path) -> list[Path]:
    if instructions is None:
        return []
    tiers = ([folder / os.path.expanduser(name) for name in tier] for tier in instructions.tiers)
    first = next((tier for tier in tiers if any(map(os.path.isfile, tier))), [])
    return [*first, *(folder / name for name in instructions.also)]


def _collected_sources(root: Path) -> list[Path]:
    """The files that this machine has collected."""
    with suppress(OSError, ValueError, KeyError, TypeError):
        if os.path.isfile(ledger := root / ".skillmem" / LEDGER):
            return [Path(source) for source in json.loads(ledger.read_bytes())["copies"]]
    return []


def _lines(file: Path) -> set[str]:
    note = load(file.parent, file.name) if os.path.isfile(file) else None
    return set(re.findall(r"\S.*\S", note.text.removeprefix("\ufeff"))) if isinstance(note, Note) else set()

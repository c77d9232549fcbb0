"""Which collected notes are copies of files that a tool loads by itself, and need not be given again."""

import json
import os
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path

from skillmem.agents.tools import TOOLS
from skillmem.git.folders import repository_root
from skillmem.notebook.collected import LEDGER, TOOL_FOLDERS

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
    from skillmem.agents.files import AgentFiles, SkippedError
    from skillmem.agents.loading import Loading
    from skillmem.agents.settings import setting

    tool, top = TOOLS[name], repository_root(cwd.resolve()) or cwd
    home = tool.folder()
    for project in (None, cwd):
        with suppress(SkippedError):
            loading = Loading(AgentFiles(project), tool)
            yield from (*loading.files, *loading.inherited)
    if name in _RULES:
        yield from (file for rules in (home / "rules", top / _RULES[name]) for file in rules.rglob("*.md"))
    moved = Path(os.path.expanduser(str(setting(AgentFiles(top), tool, "autoMemoryDirectory") or home)))
    for file in _collected_sources(root):
        is_own = file.parent == moved or (file.is_relative_to(home) and "agent-memory" not in file.parts)
        if is_own and file.name == _MEMORY.get(name) and len(_lines(file)) <= _MEMORY_LINES:
            yield file


def _collected_sources(root: Path) -> list[Path]:
    """The files that this machine has collected."""
    with suppress(OSError, ValueError, KeyError, TypeError):
        if os.path.isfile(ledger := root / ".skillmem" / LEDGER):
            return [Path(source) for source in json.loads(ledger.read_bytes())["copies"]]
    return []


def _lines(file: Path) -> set[str]:
    from skillmem.notebook.note import Note, load

    note = load(file.parent, file.name) if os.path.isfile(file) else None
    return set(re.findall(r"\S.*\S", note.text.removeprefix("\ufeff"))) if isinstance(note, Note) else set()

"""Which instruction files a tool loads, skips or cuts. `connect`, `status` and `lint` all ask here."""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from skillmem.agents.files import AgentFiles, SkippedError, real_path
from skillmem.agents.imports import Import, imports_of
from skillmem.agents.settings import openclaw_workspace, setting, setting_values
from skillmem.agents.tools import TOOLS, Cap, Instructions, Tool
from skillmem.git.folders import repository_root
from skillmem.text.lines import BOM

_COMMENT = re.compile(r"<!--.*?-->", re.DOTALL)


def instructions_of(files: AgentFiles, tool: Tool) -> Instructions | None:
    """The table's entry, with the names and the cap that the user has set in the tool."""
    project = files.project
    instructions = tool.project if project else tool.user
    if instructions is None:
        return None
    if tool.name == "openclaw":
        return _named(instructions, [str(openclaw_workspace() / "AGENTS.md")])
    if tool.name == "gemini":
        named = setting_values(files, tool, "context.fileName")
        return _named(instructions, next(filter(None, (_markdown_names(value) for _, value in named)), []))
    if tool.name == "codex" and project:
        if isinstance(size := setting(files, tool, "project_doc_max_bytes"), int):
            instructions = instructions._replace(cap=Cap(size, "bytes"))
        fallbacks = _markdown_names(setting(files, tool, "project_doc_fallback_filenames"))
        return instructions._replace(tiers=(*instructions.tiers, *((name,) for name in fallbacks)))
    former = tool.former_folder and tool.former_folder()
    if tool.name == "windsurf" and not project and former and former != tool.folder():
        rules = former / instructions.new[0]
        cap = instructions.cap if rules.exists() else None
        return Instructions(((str(rules), "AGENTS.md"),), new=("AGENTS.md",), cap=cap)
    switches = ("OPENCODE_DISABLE_CLAUDE_CODE", "OPENCODE_DISABLE_CLAUDE_CODE_PROMPT")
    if tool.name == "opencode" and any(os.environ.get(name) in ("1", "true") for name in switches):
        return instructions if project else instructions._replace(tiers=instructions.tiers[:1])
    return instructions


def _named(instructions: Instructions, names: list[str]) -> Instructions:
    return instructions._replace(tiers=(tuple(names),), new=(names[0],)) if names else instructions


def _markdown_names(value: object) -> list[str]:
    """Settings may come from a clone, so they can name only Markdown files."""
    names = value if isinstance(value, list) else [value]
    return [
        name
        for name in names
        if isinstance(name, str) and name.lower().endswith(".md") and name.isprintable()
    ]


class SkippedImport(NamedTuple):
    source: Path
    mention: Import
    target: Path
    reason: str


class Loading:
    """What one tool loads when it starts in the project or, with no project, from the user's own folder."""

    def __init__(self, files: AgentFiles, tool: Tool) -> None:
        self._files, self._tool = files, tool
        self.instructions = instructions_of(files, tool) or Instructions(())
        self.folder = files.project or tool.folder()
        self.hidden: dict[Path, Path] = {}
        """Each file that the tool would open, with the one that it opens in its place."""
        self.excluded: dict[Path, Path] = {}
        """Each file that a setting excludes, with the settings file."""
        self.skipped_imports: list[SkippedImport] = []
        self._exclusions = list(self._read_exclusions())
        above = self._folders_above()
        groups = (
            [[*above, self.folder]] if self.instructions.one_tier else [[f] for f in (*above, self.folder)]
        )
        opened = [pair for folders in groups for pair in self._open(folders)]
        self.inherited = [file for folder, file in opened if folder != self.folder]
        """The files that it opens in the folders above, outermost first."""
        self.own = [file for folder, file in opened if folder == self.folder]
        """The files that it opens by name in this folder."""
        self.files = self._with_imports(self.own)
        """Its own files and those that they import, each listed once."""

    def paths(self, names: tuple[str, ...], folder: Path | None = None) -> list[Path]:
        return [(folder or self.folder) / os.path.expanduser(name) for name in names]

    def loads(self, file: Path) -> bool:
        return self._files.identity(file) in map(self._files.identity, self.files)

    def room(self, file: Path) -> int | None:
        """How much of a file fits the tool's cap, or None without one. Codex has one cap for all folders."""
        cap = self.instructions.cap
        if cap is None:
            return None
        shared = self.inherited if self._tool.name == "codex" and file not in self.inherited else []
        return cap.size - sum(cap.measure(self._files.text(each)) for each in shared)

    def is_over(self, file: Path) -> bool:
        cap, room = self.instructions.cap, self.room(file)
        return cap is not None and room is not None and cap.measure(self._files.text(file)) > max(room, 0)

    def _folders_above(self) -> list[Path]:
        project = self._files.project
        if project is None:
            return []
        top = Path(project.anchor) if self._tool.name == "claude" else repository_root(project) or project
        return [above for above in reversed(project.parents) if above.is_relative_to(top)]

    def _open(self, folders: list[Path]) -> Iterator[tuple[Path, Path]]:
        """Of the files in these folders, those of the first tier that has any, and those beside the tiers."""
        tiers = [found for tier in self.instructions.tiers if (found := self._present(tier, folders))]
        filled = [tier for tier in tiers if not all(self._is_passed_over(file) for _, file in tier)]
        first, *rest = filled or tiers[-1:] or [[]]
        for _, file in (pair for tier in rest for pair in tier):
            self.hidden[file] = next(each for _, each in reversed(first) if not self._is_passed_over(each))
        yield from first
        yield from self._present(self.instructions.also, folders)

    def _present(self, names: tuple[str, ...], folders: list[Path]) -> list[tuple[Path, Path]]:
        named = ((folder, file) for folder in folders for file in self.paths(names, folder))
        return [
            (folder, file)
            for folder, file in named
            if self._files.exists(file) and not self._is_excluded(file)
            # Above a project in the home folder, `.claude/CLAUDE.md` is the user's own file.
            if not (self._files.project and file.parent == self._tool.folder() != self.folder)
        ]

    def _is_passed_over(self, file: Path) -> bool:
        """Codex and Claude Code go on to the next tier after a blank file. The latter drops comments."""
        if self._tool.name not in ("claude", "codex") or self._files.is_unreadable(file):
            return False
        text = self._files.text(file).removeprefix(BOM)
        return not (_COMMENT.sub("", text) if self._tool.name == "claude" else text).strip()

    def _read_exclusions(self) -> Iterator[tuple[Path, str]]:
        """The lists of all settings files add up. Their globs match a whole absolute path."""
        if self._tool.name == "claude":
            for file, globs in setting_values(self._files, self._tool, "claudeMdExcludes"):
                texts = (glob for glob in globs if isinstance(glob, str)) if isinstance(globs, list) else ()
                yield from ((file, glob) for glob in texts if glob.startswith("**") or os.path.isabs(glob))

    def _is_excluded(self, file: Path) -> bool:
        for settings, glob in self._exclusions:
            from skillmem.notebook.globs import matches

            if any(matches(path.as_posix().lstrip("/"), [glob]) for path in (file, real_path(file))):
                self.excluded[file] = settings
                return True
        return False

    def _with_imports(self, level: list[Path]) -> list[Path]:
        identity, syntax = self._files.identity, self._tool.imports
        found: dict[Path, Path] = {}
        hops = 0
        while level := [file for file in level if found.setdefault(identity(file), file) is file]:
            hops, sources, level = hops + 1, level, []
            for source in sources:
                for mention, target, reason in imports_of(self._files, self._tool, source):
                    if syntax and hops > syntax.hops:
                        reason = f"it follows imports for {syntax.hops} hops only"
                    if reason:
                        self.skipped_imports.append(SkippedImport(source, mention, target, reason))
                    elif not self._is_excluded(target):
                        level.append(target)
        self.skipped_imports = [each for each in self.skipped_imports if identity(each.target) not in found]
        return list(found.values())


def readers_of(files: AgentFiles, file: Path) -> list[Tool]:
    readers = []
    for tool in TOOLS.values():
        with suppress(SkippedError):
            if Loading(files, tool).loads(file):
                readers.append(tool)
    return readers


def is_used_in(project: Path, tool: Tool) -> bool:
    """Whether the project has a folder or a settings file that is this tool's alone."""
    return any(os.path.lexists(project / name) for name in tool.signs.split())

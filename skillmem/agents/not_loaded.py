"""Find the instruction files, rules and skills of a project that their tool skips or cuts."""

import posixpath
import re
from bisect import bisect_right
from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import cached_property, partial
from pathlib import Path

from skillmem.agents.faults import Fault
from skillmem.agents.files import AgentFiles, SkippedError
from skillmem.agents.listing import RULE_FILE, SKILL_FILE, instruction_folders
from skillmem.agents.loading import Loading, is_used_in, readers_of
from skillmem.agents.rules import capped_by, loadable_name, rule_fault
from skillmem.agents.skills import skill_fault, skill_readers
from skillmem.agents.tools import TOOLS, Cap, Tool
from skillmem.markdown.frontmatter import find_front_matter
from skillmem.notebook.globs import Tree

_ALWAYS_CHECKED = ("codex",)
"""`AGENTS.md` is this tool's own file, so it needs no other sign."""
_ABOUT_THE_FOLDER = ("readme", "index")
_ONLY_A_BLOCK = r"(?s)<!-- skillmem:memory .*<!-- /skillmem:memory -->"
_PUT_ASIDE = re.compile(r"/(?:_|\.?(?:archived?|disabled|deprecated)/)", re.IGNORECASE)
_MISPLACED = (
    "rule-file-name",
    "rule-no-front-matter",
    "skill-no-folder",
    "skill-too-deep",
    "skill-file-name",
)


class ProjectCheck:
    def __init__(self, project: Path, paths: list[str]) -> None:
        """`paths` are the project's agent files, under each of their names."""
        self._project, self._paths, self._files = project, paths, AgentFiles(project)

    def supposing(self, texts: Mapping[Path, str | None]) -> "ProjectCheck":
        """The check as it would be if these files had these texts or, with None, were gone."""
        paths = [path for path in self._paths if texts.get(self._project / path, "") is not None]
        other = ProjectCheck(self._project, paths)
        for file, text in texts.items():
            other._files = other._files.supposing(file, text)
        return other

    def faults(self) -> Iterator[tuple[Path, Fault]]:
        for folder, tool, loading in self.loadings:
            yield from self._instruction_faults(self._files.seen_from(folder), tool, loading)
        found = {path: fault for path in self._paths if (fault := self._rule_or_skill_fault(path))}
        for path, fault in found.items():
            if fault.kind not in _MISPLACED or not self._is_left_on_purpose(path, found):
                yield self._project / path, fault

    @cached_property
    def loadings(self) -> list[tuple[Path, Tool, Loading]]:
        """What each tool that the project uses loads, in each folder that has instructions."""
        found = []
        for folder in instruction_folders(self._project, self._paths):
            for tool in TOOLS.values():
                if (
                    tool.name in _ALWAYS_CHECKED
                    or is_used_in(self._project, tool)
                    or is_used_in(folder, tool)
                ):
                    with suppress(SkippedError):
                        found.append((folder, tool, Loading(self._files.seen_from(folder), tool)))
        return found

    def _instruction_faults(
        self, files: AgentFiles, tool: Tool, loading: Loading
    ) -> Iterator[tuple[Path, Fault]]:
        cap = loading.instructions.cap
        # Windsurf's limit is documented for rules only. A limit of 0 turns the files off on purpose.
        for file in loading.own if cap and cap.size and tool.name != "windsurf" else ():
            if cap and loading.is_over(file):
                yield file, _size_fault(tool, cap, files.text(file), loading.room(file) or 0)
        for file, winner in loading.hidden.items():
            # A file for each tool is a choice. A personal file, or one that `connect` made, is none.
            personal = [each.name for each in loading.own] == ["CLAUDE.local.md"] and winner in loading.own
            generated = re.fullmatch(_ONLY_A_BLOCK, files.text(winner).strip())
            is_here = file.is_relative_to(loading.folder) and winner.is_relative_to(self._project)
            if not is_here or loading.loads(file) or not files.text(file).strip():
                continue
            if personal or generated or not readers_of(files, file):
                name = winner.relative_to(self._project).as_posix()
                message = f"{tool.title} skips this file: it reads `{name}` in its place"
                yield (
                    file,
                    Fault("hidden", message, f"Import it in `{name}` with `@`, or move its text there."),
                )
        for source, mention, target, reason in loading.skipped_imports:
            # Claude Code asks its user about a file outside. Copilot reads other tools' files.
            if target.is_relative_to(self._project) and "outside" not in reason and tool.name != "copilot":
                help = "Import it from a nearer file." if "hops" in reason else _import_advice(mention.name)
                message = f"{tool.title} does not import `{mention.name}`: {reason}"
                yield source, Fault("import", message, help, mention.start, len(mention.written))

    def _rule_or_skill_fault(self, path: str) -> Fault | None:
        rule, skill = RULE_FILE.fullmatch(path), SKILL_FILE.fullmatch(path)
        if not (rule or skill) or not (text := self._files.text(self._project / path)).strip():
            return None
        if skill:
            if skill["home"]:
                readers = skill_readers(skill["home"], partial(is_used_in, self._project))
            else:  # Any other `skills` folder may be for a program of the project's own.
                is_plugin = (self._project / skill["above"] / ".claude-plugin").is_dir()
                readers = [TOOLS["claude"]] if is_plugin else []
            return (
                None
                if self._is_beside_a_skill(path, skill["inside"])
                else skill_fault(skill["inside"], text, readers)
            )
        assert rule
        if (wanted := loadable_name(rule["home"], path)) != path and wanted in self._paths:
            return None  # The source of a generated rule.
        tool = TOOLS.get(capped_by(rule["home"]) or "")
        if tool and tool.project and (cap := tool.project.cap) and cap.measure(text) > cap.size:
            return _size_fault(tool, cap, text, cap.size)
        return rule_fault(rule["home"], path, text)

    def _is_beside_a_skill(self, path: str, inside: str) -> bool:
        """Whether a file is a part or a copy of a skill that is in the right place."""
        first = inside.partition("/")[0].removesuffix(".md")
        proper = f"{path.removesuffix(inside)}{first}/SKILL.md"
        return proper != path and proper in self._paths

    def _is_left_on_purpose(self, path: str, faulty: dict[str, Fault]) -> bool:
        """Whether a file is about its folder or put aside, or a file that loads points or links to it."""
        file, name = self._project / path, posixpath.basename(path)
        stem, text = posixpath.splitext(name)[0].lower(), self._files.text(file)
        if stem in _ABOUT_THE_FOLDER or _PUT_ASIDE.search(path):
            return True
        if stem != "skill" and posixpath.splitext(name)[0].isupper() and not find_front_matter(text):
            return True  # Named as documents are, like ARCHITECTURE.md.
        if faulty[path].kind == "skill-no-folder":
            if find_front_matter(text):
                return False  # It was written to be found by its description.
            if "skill" not in text.lstrip().partition("\n")[0].lower():
                return True
        mention = "/".join(path.split("/")[-2:]) if stem == "skill" else name
        identity = self._files.identity
        for other in (self._project / each for each in (*self._paths, *self._prompts) if each not in faulty):
            if mention in self._files.text(other) or identity(other) == identity(file):
                return True
        return False

    @cached_property
    def _prompts(self) -> list[str]:
        """Commands, subagents and Cursor's old rules file, which can send an agent to a file."""
        found = Tree(self._project).matching(["/.{claude,cursor}/{commands,agents}/**/*.md", "/.cursorrules"])
        return [path for path in found if not path.endswith("README.md")]


def _import_advice(name: str) -> str:
    return (
        f"Write `@{name if name.startswith('.') else './' + name}` with a space or the line's end after it."
    )


def _size_fault(tool: Tool, cap: Cap, text: str, room: int) -> Fault:
    size, limit = f"{cap.measure(text):,} {cap.unit}", f"{cap.size:,}"
    help = "Move details into notes, and link to them."
    if cap.beyond == "drops the file":
        return Fault("size", f"{tool.title} skips this file: it has {size}, and the limit is {limit}", help)
    start = bisect_right(range(1, len(text) + 1), room, key=lambda end: cap.measure(text[:end]))
    if room != cap.size:
        limit += f", of which the files above it take {cap.size - room:,}"
    message = f"{tool.title} cuts this file here: it has {size}, and the limit is {limit}"
    return Fault("size", message, help, start)

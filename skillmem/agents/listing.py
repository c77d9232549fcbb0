"""List a project's instruction files, rules and skills."""

import os
import re
from contextlib import suppress
from pathlib import Path

from skillmem.agents.files import AgentFiles, SkippedError
from skillmem.agents.settings import parse_settings
from skillmem.git.folders import repository_root
from skillmem.git.run import Git, GitError
from skillmem.notebook.globs import Tree

_INSTRUCTIONS = r"(?:AGENTS(?:\.override)?|(?:CLAUDE|CODEBUDDY)(?:\.local)?|GEMINI|copilot-instructions)\.md"
_TOOL_FOLDERS = "agents|claude|codebuddy|codex|cursor|devin|gemini|github|opencode|windsurf"
INSTRUCTION_FILE = re.compile(rf"(?P<folder>(?:.*?/)??)(?:\.(?:claude|codebuddy|github)/)?{_INSTRUCTIONS}")
RULE_FILE = re.compile(
    r"(?:.*/)?(?P<home>\.(?:claude|codebuddy|cursor|devin|windsurf)/rules|\.github/instructions)/.+\.mdc?"
)
SKILL_FILE = re.compile(
    rf"(?P<above>(?:.*/)??)(?:(?P<home>\.(?:{_TOOL_FOLDERS})/skills)|skills(?=/[^/]+/(?i:skill\.md)$))"
    r"/(?P<inside>[^/]+\.md|.+/(?i:skill\.md))"
)
_AT_THE_ROOT = [
    "/*.md",
    "/.{claude,codebuddy,github}/*.md",
    "/.*/{rules,instructions}/**",
    "/.*/skills/*.md",
    "/{.*/,}skills/*/{SKILL,skill,Skill}.md",
]
_NOT_THE_PROJECTS_OWN = re.compile(
    r"(?:^|/)(?:node_modules|vendor|third_party|_*fixtures?_*|testdata|templates)/"
)


def project_files(project: Path) -> list[str]:
    """The files that git tracks or would add. Without git, none."""
    if repository_root(project) is None:
        return []
    try:
        listed = Git(project).output("ls-files", "-z", "--cached", "--others", "--exclude-standard")
    except GitError:
        return []
    return listed.split("\0")[:-1]


def agent_files(project: Path, listed: list[str]) -> list[str]:
    """Those among the listed files, and those at the root that git ignores, which tools load as well."""
    candidates = {path for path in listed if path.lower().endswith((".md", ".mdc"))}
    return sorted(
        path
        for path in candidates.union(Tree(project).matching(_AT_THE_ROOT))
        if any(kind.fullmatch(path) for kind in (INSTRUCTION_FILE, RULE_FILE, SKILL_FILE))
        if not _NOT_THE_PROJECTS_OWN.search(path) and os.path.lexists(project / path)
    )


def installed_skills(project: Path) -> list[str]:
    """The names of the skills that were copied from elsewhere, as `skills-lock.json` records them."""
    file = project / "skills-lock.json"
    with suppress(SkippedError):
        match parse_settings(file, AgentFiles(project).text(file) or "{}", comments=False):
            case {"skills": dict(skills)}:
                return list(skills)
    return []


def instruction_folders(project: Path, paths: list[str]) -> list[Path]:
    """The project's root, and each folder below it that has instructions of its own and is no skill."""
    skills = tuple(f"{os.path.dirname(path)}/" for path in paths if path.endswith("/SKILL.md"))
    paths = [path for path in paths if not path.startswith(skills)]
    found = (match["folder"] for match in map(INSTRUCTION_FILE.fullmatch, paths) if match)
    return [project / folder for folder in sorted({"", *found})]

"""The `INDEX.md` of each collected folder: a link to each copy, and the claims on it.

A copy that another machine also claims is never overwritten. So a change that arrives by sync to a copy
which this machine claims is always somebody's edit.
"""

import re

from skillmem.collect.sources import Source
from skillmem.notebook.collected import LISTING, TOOL_FOLDERS
from skillmem.notebook.paths import encode_path, folder_of
from skillmem.text.lines import NEWLINE, appended, newline_of

_TOOLS = ("Claude Code", "WorkBuddy and CodeBuddy", "Codex", "Gemini CLI")
_CLAIM = "<!-- skillmem:copy v=1 {} {} -->"


def index_target(path: str) -> str:
    """The note through which the index reaches a copy: its folder's listing, or the copy itself."""
    above = path.split("/", 2 if path.startswith(TOOL_FOLDERS) else 1)[:-1]
    return "/".join((*above, LISTING)) if above else path


def started(text: str, source: Source) -> str:
    """The listing with a title, and with the line that claims its folder for the source's project."""
    tool, project = source.tool_folder and _TOOLS[TOOL_FOLDERS.index(source.tool_folder)], source.project
    title = f"{tool} memory: {project.name if project else 'all projects'}" if tool else "OpenClaw memory"
    text = text or f"# {title}\n"
    if project and not any(key in text for key in project.keys):
        return appended(text, f"\n{project.mark}\n")
    return text


def with_entry(text: str, path: str) -> str:
    if f"]({encode_path(name := _name(path))})" in text:
        return text
    gap = "" if text.rstrip().endswith(")") else "\n"
    return appended(text, f"{gap}- [`{name.replace('`', '')}`]({encode_path(name)})\n")


def without_entry(text: str, path: str) -> str:
    return _without_lines(text, rf"- \[`[^`]*`\]\({re.escape(encode_path(_name(path)))}\)")


def claims_on(text: str, path: str) -> set[str]:
    return set(re.findall(_CLAIM.format(r"(\w+)", re.escape(encode_path(_name(path)))), text))


def with_claim(text: str, path: str, claim: str) -> str:
    if claim in claims_on(text, path):
        return text
    at = first.end() if (first := NEWLINE.search(text)) else 0
    return text[:at] + _CLAIM.format(claim, encode_path(_name(path))) + newline_of(text) + text[at:]


def without_claim(text: str, claim: str) -> str:
    return _without_lines(text, _CLAIM.format(re.escape(claim), r"\S+"))


def _without_lines(text: str, pattern: str) -> str:
    return re.sub(rf"(?m)^{pattern}[ \t]*(?:\r?\n|\Z)", "", text)


def _name(path: str) -> str:
    """A copy's path from its listing."""
    return path[len(folder_of(index_target(path))) :].lstrip("/")

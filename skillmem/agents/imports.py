"""Find the `@file` imports of an instruction file, and tell which of them a tool follows."""

import os
import re
import string
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from skillmem.agents.files import AgentFiles, real_path
from skillmem.agents.tools import Tool
from skillmem.git.folders import repository_root
from skillmem.text.lines import Lines

_MENTION = re.compile(r"<!--.*?(?:-->|\Z)|`[^`\r\n]+`|(?<![^\s\ufeff])@((?:\\ |[^\s`\0])+)", re.DOTALL)
_FULL_WIDTH_MARK = re.compile(r"[。，、；：！？（）].*")


class Import(NamedTuple):
    written: str
    """All that follows the `@`, up to a space."""
    start: int

    @property
    def name(self) -> str:
        """The file that the author meant: without an anchor, or the punctuation of the sentence."""
        name = _FULL_WIDTH_MARK.sub("", self.written.partition("#")[0])
        return name.rstrip(string.punctuation).replace("\\ ", " ")

    def target(self, source: Path) -> Path:
        return Path(os.path.normpath(source.parent / os.path.expanduser(self.name)))


@lru_cache(256)  # Several tools read one file.
def find_imports(text: str) -> tuple[Import, ...]:
    """Each `@word` outside code and comments. Only a file of that name makes it an import."""
    matches = [match for match in _MENTION.finditer(text) if match[1]] if "@" in text else []
    found = (Import(match[1], match.start(1)) for match in outside_code(text, matches))
    return tuple(each for each in found if each.name)


def outside_code(text: str, matches: list[re.Match[str]]) -> list[re.Match[str]]:
    """The matches that are not in a code block."""
    if not matches or not any(mark in text for mark in ("```", "~~~", "\n    ", "\n\t")):
        return matches
    from skillmem.markdown.parse import parse

    document, lines = parse(text), Lines(text)
    return [match for match in matches if not document.in_code(lines.position(match.end())[0])]


def imports_of(files: AgentFiles, tool: Tool, file: Path) -> Iterator[tuple[Import, Path, str]]:
    """Each import of a file that exists, with that file, and why the tool skips it or an empty text."""
    if not tool.imports or (tool.name == "copilot" and file.name == "GEMINI.md"):
        return
    for each in find_imports(files.text(file)):
        target = each.target(file)
        if files.exists(target) and not os.path.isdir(target):
            yield each, target, _refusal(files, tool, each, target)


def _refusal(files: AgentFiles, tool: Tool, each: Import, target: Path) -> str:
    syntax = tool.imports
    assert syntax
    if not re.match(syntax.start, each.written):
        return f"it takes no import that starts with `{each.written[0]}`"
    read = each.written.partition("#")[0].replace("\\ ", " ") if syntax.escapes else each.written
    if (read.rstrip(string.punctuation) if syntax.trims else read) != each.name:
        return f"it looks for a file named `{read}`"
    limit = files.project or (tool.folder() if tool.name == "gemini" else None)
    if limit and tool.name == "gemini":
        limit = repository_root(limit) or limit
    if limit and not real_path(target).is_relative_to(real_path(limit)):
        return f"the file is outside {'the project' if files.project else limit}"
    return ""

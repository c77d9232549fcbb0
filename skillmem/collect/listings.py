"""The `INDEX.md` of each collected folder: a link to each copy, and the claims on it.

A copy that another machine also claims is never overwritten. So a change that arrives by sync to a copy
which this machine claims is always somebody's edit.
"""

import re
from pathlib import Path

from skillmem.collect.sources import Source
from skillmem.edit.versions import current_note
from skillmem.notebook.collected import EVERYWHERE, LISTING, TOOL_FOLDERS
from skillmem.notebook.note import Note
from skillmem.notebook.paths import encode_path, folder_of
from skillmem.text.lines import NEWLINE, appended, newline_of

_TOOLS = dict(
    zip(TOOL_FOLDERS, ("Claude Code", "WorkBuddy and CodeBuddy", "Codex", "Gemini CLI"), strict=True)
)
_CLAIM = "<!-- skillmem:copy v=1 {} {} -->"


class Listings:
    def __init__(self, root: Path, texts: dict[str, str] | None = None) -> None:
        self._root = root
        self._texts = texts or {}

    @property
    def notes(self) -> list[Note]:
        """The listings that were added to or taken from."""
        return [Note(f"{folder}/{LISTING}", text) for folder, text in self._texts.items()]

    def folder_for(self, source: Source) -> str:
        if source.project:
            return source.project.folder(source.tool_folder, self._text)
        return source.tool_folder and f"{source.tool_folder}/{EVERYWHERE}"

    def add(self, source: Source, path: str, *, is_private: bool) -> None:
        """List a copy that is in a folder, unless it is private, and claim that folder for its project."""
        folder, name = _split(path)
        text = self._text(folder) or f"# {_title(source)}\n"
        if source.project and not any(key in text for key in source.project.keys):
            text = appended(text, f"\n{source.project.mark}\n")
        if not is_private and f"]({encode_path(name)})" not in text:
            gap = "" if text.rstrip().endswith(")") else "\n"
            text = appended(text, f"{gap}- [`{name.replace('`', '')}`]({encode_path(name)})\n")
        self._texts[folder] = text

    def remove(self, path: str) -> None:
        self._drop_lines(path, rf"- \[`[^`]*`\]\({re.escape(encode_path(_split(path)[1]))}\)")

    def claims_on(self, path: str) -> list[str]:
        folder, name = _split(path)
        return re.findall(_CLAIM.format(r"(\w+)", re.escape(encode_path(name))), self._text(folder))

    def claim(self, path: str, claim: str) -> None:
        folder, name = _split(path)
        if (text := self._text(folder)) and claim not in self.claims_on(path):
            at = first.end() if (first := NEWLINE.search(text)) else 0
            line = _CLAIM.format(claim, encode_path(name)) + newline_of(text)
            self._texts[folder] = text[:at] + line + text[at:]

    def release(self, path: str, claim: str) -> None:
        self._drop_lines(path, _CLAIM.format(re.escape(claim), r"\S+"))

    def _drop_lines(self, path: str, pattern: str) -> None:
        folder = _split(path)[0]
        text, count = re.subn(rf"(?m)^{pattern}[ \t]*(?:\r?\n|\Z)", "", self._text(folder))
        if count:
            self._texts[folder] = text

    def _text(self, folder: str) -> str:
        if folder in self._texts:
            return self._texts[folder]
        note = current_note(self._root, f"{folder}/{LISTING}") if folder else None
        return note.text if note else ""


def index_target(path: str) -> str:
    """The note through which the index reaches a copy: its folder's listing, or the copy itself."""
    above = path.split("/", 2 if path.startswith(TOOL_FOLDERS) else 1)[:-1]
    return "/".join((*above, LISTING)) if above else path


def is_listing(path: str) -> bool:
    return "/" in path and path.lower() == index_target(path).lower()


def _split(path: str) -> tuple[str, str]:
    """The folder whose listing has a copy, and the copy's path from there."""
    folder = folder_of(index_target(path))
    return folder, path[len(folder) :].lstrip("/")


def _title(source: Source) -> str:
    if not source.tool_folder:
        return "OpenClaw memory"
    return f"{_TOOLS[source.tool_folder]} memory: {source.project.name if source.project else 'all projects'}"

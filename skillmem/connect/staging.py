"""The options of `connect`, and the edits to agents' files that are staged until they are applied."""

import os
from collections.abc import Mapping, Sequence
from pathlib import Path
from types import MappingProxyType
from typing import Literal, NamedTuple

from skillmem.agents.files import AgentFiles, SkippedError, real_path
from skillmem.agents.tools import Tool
from skillmem.config.locate import Location
from skillmem.git.folders import is_in_work_tree, repository_root


class FileEdit(NamedTuple):
    """`None` stands for a file that does not exist. The path has its symlinks resolved."""

    file: Path
    before: bytes | None
    after: bytes | None
    mode: int | None = None
    """Permission bits for a new file."""


class StagedFiles(AgentFiles):
    """Agent files with the edits that are planned for them."""

    def write(self, file: Path, text: str | None) -> None:
        """Plan a file's new text, or with None its removal."""
        if text == self.read(file):
            return
        real = self.identity(file)
        # A cloned symlink must not steer a write elsewhere.
        if self.project and not is_in_work_tree(
            real_path(file), repository_root(self.project) or self.project
        ):
            raise SkippedError(file, f"leads to {real}, outside the project's own files")
        if os.path.islink(file) and not os.path.exists(file) and real not in self._planned:
            raise SkippedError(file, f"is a symlink to {real}, which does not exist")
        folder = next(filter(os.path.exists, real.parents))
        if not _is_writable(folder) or (real.exists() and not _is_writable(real)):
            raise SkippedError(file, "is read-only, or its folder is")
        self._planned[real] = text

    def clear(self, file: Path, blank: str = "") -> None:
        """Remove a file that has nothing left in it, unless it has another name."""
        linked = os.path.islink(file) or (os.path.exists(file) and file.stat().st_nlink > 1)
        self.write(file, blank if linked else None)

    def edits(self) -> list[FileEdit]:
        return [
            FileEdit(file, _encoded(self._found[file]), _encoded(text), self._mode_for(file))
            for file, text in self._planned.items()
            if text != self._found[file]
        ]

    def update_from(self, other: "StagedFiles") -> None:
        """Take over what was planned in a copy."""
        self._planned = other._planned

    def _mode_for(self, file: Path) -> int | None:
        """Owner-only for a user's settings, where tools later store keys and logins."""
        return 0o600 if not self.project and file.suffix in (".json", ".toml") else None


def _is_writable(path: Path) -> bool:
    # The mode as well, which says what the owner wants even where root may write anyway.
    return os.access(path, os.W_OK) and bool(path.stat().st_mode & 0o222)


def _encoded(text: str | None) -> bytes | None:
    return None if text is None else text.encode()


class ConnectOptions(NamedTuple):
    location: Location
    tools: tuple[Tool, ...] = ()
    mode: str | None = None
    """None keeps the mode of a block that is there."""
    hooks: bool = False
    mcp: bool = False
    sync: bool | None = None
    """None keeps what the installed hooks do."""
    new_mode: str = "passive"
    """Without `mode`, that of a new block."""


class Notice(NamedTuple):
    tool: str
    kind: Literal["note", "warning", "step", "skipped"]
    """A `step` is left to the user; `skipped` is a part of the request that was refused."""
    message: str
    paste: str = ""


class Proposal(NamedTuple):
    reason: str
    edits: Sequence[FileEdit]
    notices: Sequence[Notice] = ()
    bare: Mapping[Path, tuple[str | None, str]] = MappingProxyType({})
    """`SavedFile.bare_before` and `bare_after` for each file."""

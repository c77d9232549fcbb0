"""The options of `connect`, and the edits to agents' files that are staged until they are applied."""

import os
import stat
from collections.abc import Mapping, Sequence
from pathlib import Path
from types import MappingProxyType
from typing import Literal, NamedTuple

from skillmem.agents.tools import Tool
from skillmem.config.locate import Location
from skillmem.errors import SkillmemError
from skillmem.git.folders import is_in_work_tree, repository_root

MAX_BYTES = 32 * 1_048_576


class SkippedError(SkillmemError):
    """A file that is left as it is. The message names it and says why."""

    code = "skipped"

    def __init__(self, file: Path, reason: str) -> None:
        super().__init__(f"{file} {reason}.")
        self.file = file


class FileEdit(NamedTuple):
    """`None` stands for a file that does not exist. The path has its symlinks resolved."""

    file: Path
    before: bytes | None
    after: bytes | None
    mode: int | None = None
    """Permission bits for a new file."""


class StagedFiles:
    """Staged edits to a project's files or, with no project, the user's. Links to one file share its text."""

    def __init__(self, project: Path | None) -> None:
        self.project = project
        self.scope = "project" if project else "global"
        self._names: dict[tuple[int, int], Path] = {}
        self._found: dict[Path, str | None] = {}
        self._planned: dict[Path, str | None] = {}

    def identity(self, file: Path) -> Path:
        """One path for all the names of a file: symlinks, hard links and other letter cases."""
        try:
            found = file.stat()
        except OSError:
            return real_path(file)
        if not found.st_ino:  # Some network drives have no inode numbers.
            return real_path(file)
        return self._names.setdefault((found.st_dev, found.st_ino), real_path(file))

    def exists(self, file: Path) -> bool:
        real = self.identity(file)
        return self._planned[real] is not None if real in self._planned else os.path.lexists(file)

    def read(self, file: Path) -> str | None:
        real = self.identity(file)
        if real not in self._found:
            self._found[real] = read_exact(file)
        return self._planned.get(real, self._found[real])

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

    def copy(self) -> "StagedFiles":
        other = StagedFiles(self.project)
        other._found, other._planned = dict(self._found), dict(self._planned)
        other._names = self._names
        return other

    def update_from(self, other: "StagedFiles") -> None:
        """Take over what was planned in a copy."""
        self._found, self._planned = other._found, other._planned

    def _mode_for(self, file: Path) -> int | None:
        """Owner-only for a user's settings, where tools later store keys and logins."""
        return 0o600 if not self.project and file.suffix in (".json", ".toml") else None


def real_path(file: Path) -> Path:
    return Path(os.path.realpath(file))


def read_exact(file: Path) -> str | None:
    """A file's text with its BOM and line endings, or None if there is no such file."""
    try:
        found = file.stat()
        if not stat.S_ISREG(found.st_mode):
            raise SkippedError(file, "is not a regular file")
        if found.st_size > MAX_BYTES:
            raise SkippedError(file, "is over the limit of 32 MiB")
        text = file.read_bytes().decode()
    except FileNotFoundError:
        return None
    except OSError as error:
        raise SkippedError(file, f"cannot be read: {error.strerror}") from error
    except UnicodeDecodeError as error:
        raise SkippedError(file, "is not UTF-8. Save it as UTF-8") from error
    if "\0" in text:
        raise SkippedError(file, "holds NUL bytes, so it is not UTF-8 text. Save it as UTF-8")
    return text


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

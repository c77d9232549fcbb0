"""Read a project's or a user's agent files, as they are or as they would be after some edits."""

import os
import stat
from copy import copy
from pathlib import Path
from typing import Self

from skillmem.errors import SkillmemError

MAX_BYTES = 32 * 1_048_576


class SkippedError(SkillmemError):
    """A file that is left as it is. The message names it and says why."""

    code = "skipped"

    def __init__(self, file: Path, reason: str) -> None:
        super().__init__(f"{file} {reason}.")
        self.file = file


class AgentFiles:
    """A project's files or, with no project, the user's. Links to one file share its text."""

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
        if (key := (found.st_dev, found.st_ino)) not in self._names:
            self._names[key] = real_path(file)
        return self._names[key]

    def exists(self, file: Path) -> bool:
        if self._planned and (real := self.identity(file)) in self._planned:
            return self._planned[real] is not None
        return os.path.lexists(file)

    def read(self, file: Path) -> str | None:
        real = self.identity(file)
        if real not in self._found:
            self._found[real] = read_exact(file)
        return self._planned.get(real, self._found[real])

    def text(self, file: Path) -> str:
        """A file's text; nothing for one that is missing or unreadable."""
        try:
            return self.read(file) or ""
        except SkippedError:
            return ""

    def is_unreadable(self, file: Path) -> bool:
        """Whether a file cannot be read here. Its tool may well manage."""
        try:
            self.read(file)
        except SkippedError:
            return True
        return False

    def copy(self) -> Self:
        other = copy(self)
        other._planned = dict(self._planned)
        return other

    def supposing(self, file: Path, text: str | None) -> Self:
        """The files as they would be if one had this text or, with None, were gone."""
        other = self.copy()
        other._planned[self.identity(file)] = text
        return other

    def seen_from(self, folder: Path) -> Self:
        """The same files, for a tool that works in another folder."""
        other = self.copy()
        other.project = folder
        return other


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

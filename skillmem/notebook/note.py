"""Read one note, keeping its exact text."""

import os
from pathlib import Path
from typing import Literal, NamedTuple

from skillmem.errors import NotFoundError, SkillmemError
from skillmem.notebook.paths import NotebookPath, NotePath, fold, name_of

MAX_BYTES = 1_048_576
_READ = os.O_RDONLY | getattr(os, "O_BINARY", 0)


def version_of(content: bytes) -> str:
    from hashlib import sha256

    return sha256(content).hexdigest()


def version_or_none(content: bytes | None) -> str | None:
    """None for a file that does not exist."""
    return None if content is None else version_of(content)


class Note(NamedTuple):
    path: str
    text: str
    """The exact text, BOM and line endings included: encoding it as UTF-8 gives the file's bytes."""

    @property
    def version(self) -> str:
        return version_of(self.text.encode(errors="surrogatepass"))

    @property
    def title(self) -> str:
        from skillmem.markdown.quick_checks import title_of

        return title_of(self.text) or name_of(self.path)[:-3]


class Unsupported(NamedTuple):
    """A Markdown file that cannot be used as a note."""

    path: str
    cause: Literal["not-utf8", "too-large", "unreadable"]
    reason: str
    line: int = 1
    column: int = 1

    def error(self) -> SkillmemError:
        return SkillmemError(f"{self.path} is {self.reason}.", code=self.cause)


def decode(path: str, content: bytes) -> Note | Unsupported:
    if len(content) > MAX_BYTES:
        return Unsupported(path, "too-large", f"over the limit of 1 MiB ({MAX_BYTES:,} bytes)")
    try:
        return Note(path, content.decode())
    except UnicodeDecodeError as error:
        from skillmem.text.lines import Lines

        good = content[: error.start].decode()
        reason = f"not UTF-8 (byte 0x{content[error.start]:02X} at offset {error.start})"
        return Unsupported(path, "not-utf8", reason, *Lines(good).position(len(good)))


def load(root: Path, path: str) -> Note | Unsupported:
    """Read a path that a scan listed as a note."""
    try:
        # Plain descriptors: for small notes a file object costs more than the read.
        descriptor = os.open(f"{root}/{path}", _READ)
        try:
            content = b""
            while len(content) <= MAX_BYTES and (chunk := os.read(descriptor, 65_536)):
                content += chunk
        finally:
            os.close(descriptor)
    except OSError as error:
        return Unsupported(path, "unreadable", f"unreadable ({error.strerror})")
    return decode(path, content)


def file_in(root: Path, path: NotebookPath) -> Path:
    """Where a path is on disk, refusing one that passes through a symlink below the root."""
    file = root
    for part in path.split("/"):
        file /= part
        if os.path.islink(file):
            link = file.relative_to(root).as_posix()
            raise SkillmemError(f"{link} is a symlink, and skillmem does not follow those.", code="symlink")
    return file


def as_spelled(root: Path, path: str) -> str:
    """An existing path as its folders spell it. On macOS and Windows, other spellings open it too."""
    if not os.path.lexists(root / path.swapcase()):
        return path
    parts: list[str] = []
    for part in path.split("/"):
        names = os.listdir(root.joinpath(*parts))
        twins = (name for name in names if fold(name) == fold(part))
        parts.append(part if part in names else next(twins, part))
    return "/".join(parts)


def read_note(root: Path, written: str) -> Note:
    """Read the note that a user named, without scanning the notebook."""
    path = NotebookPath(written)
    if not os.path.isfile(file_in(root, path)):
        raise missing_note(root, path)
    note = load(root, NotePath(as_spelled(root, path)))
    if isinstance(note, Unsupported):
        raise note.error()
    return note


def missing_note(root: Path, path: str) -> NotFoundError:
    """The error for a note that is not there, naming the likely one."""
    from skillmem.notebook.scan import scan
    from skillmem.notebook.suggest import PathGuesser

    likely = PathGuesser(other for other, kind in scan(root).items() if kind == "note").guess(path)
    advice = f"Did you mean {likely}?" if likely else "`skillmem list` shows the notes."
    return NotFoundError(f"There is no note {path} in {root}. {advice}")

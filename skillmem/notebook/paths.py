"""Paths inside a notebook: relative, with `/`."""

import re
import unicodedata
from collections.abc import Collection, Iterable, Iterator
from typing import Self
from urllib.parse import quote

from skillmem.errors import SkillmemError
from skillmem.text import shell

INDEX_NAMES = ("INDEX.md", "MEMORY.md", "README.md")
_IMAGES = (".png", ".jpg", ".jpeg", ".gif", ".svg", ".webp", ".avif", ".bmp", ".ico")
_ABSOLUTE = re.compile(r"/|[A-Za-z]:/")
# What would end a destination, or be read as a fragment, query, scheme, entity or table cell.
_RESERVED = re.compile(r"""[\s%#?:<>"'()\[\]\\|`&]""")


class NotebookPath(str):
    """A validated path, which cannot leave the notebook or name something hidden."""

    __slots__ = ()

    def __new__(cls, written: str) -> Self:
        path = written.replace("\\", "/")
        parts = [part for part in path.split("/") if part not in ("", ".")]
        if _ABSOLUTE.match(path):
            problem = "is absolute. Give the path relative to the notebook"
        elif ".." in parts:
            problem = "holds '..'. Give a path inside the notebook"
        elif any(part.startswith(".") for part in parts):
            problem = "is hidden, and hidden files are not notes. Drop the leading dot"
        elif not parts:
            problem = "names nothing. Give a path inside the notebook"
        elif any(unicodedata.category(character) == "Cc" for character in path):
            problem = "holds a control character. Choose another name"
        else:
            return super().__new__(cls, "/".join(parts))
        raise SkillmemError(f"The path {written!r} {problem}.", code="bad-path")


class NotePath(NotebookPath):
    """A `NotebookPath` that names a Markdown file."""

    __slots__ = ()

    def __new__(cls, written: str) -> Self:
        path = super().__new__(cls, written)
        if not is_markdown(path):
            raise SkillmemError(f"{path} is not a note: a note's name ends in .md.", code="bad-path")
        return path


def is_markdown(path: str) -> bool:
    return path[-3:].lower() == ".md"


def is_hidden(path: str) -> bool:
    """Whether it, or a folder above it, starts with a dot."""
    return "/." in f"/{path}"


def is_outside(path: str) -> bool:
    """Whether a note is above the root or in a hidden folder, as those of `lessons.outside` are."""
    return is_hidden(path) and is_markdown(path)


def is_image(path: str) -> bool:
    return path.lower().endswith(_IMAGES)


def folder_of(path: str) -> str:
    """The folder that holds a path; the root is the empty string."""
    return path.rpartition("/")[0]


def folders_above(path: str) -> Iterator[str]:
    """The folders that hold a path, innermost first, without the root."""
    while path := folder_of(path):
        yield path


def folders_of(paths: Iterable[str]) -> set[str]:
    """The folders that hold any of the paths, without the root."""
    nearest = {path.rpartition("/")[0] for path in paths} - {""}
    return nearest.union(*map(folders_above, nearest))


def overlapping(paths: Collection[str], others: Collection[str]) -> set[str]:
    """The paths that are one of the others, lie below one, or are a folder above one."""
    taken = folders_of(others).union(others)
    return {path for path in paths if path in taken or any(one in others for one in folders_above(path))}


def name_of(path: str) -> str:
    return path.rpartition("/")[2]


def fold(text: str) -> str:
    """The form in which two names are equal on a case-insensitive, normalising file system."""
    return text.lower() if text.isascii() else unicodedata.normalize("NFC", text.casefold())


def find_index(names: Iterable[str]) -> str | None:
    """Which of a folder's file names is its index. The usual spelling wins over another letter case."""
    present = sorted(names)
    for wanted in INDEX_NAMES:
        found = [name for name in present if name.lower() == wanted.lower()]
        if found:
            return wanted if wanted in found else found[0]
    return None


def relative_to(source: str, target: str) -> str:
    """The path that leads from the note at `source` to `target`."""
    here, there = source.split("/")[:-1], target.split("/") if target else []
    while here and there and here[0] == there[0]:
        here, there = here[1:], there[1:]
    return "/".join([".."] * len(here) + there) or "."


def encode_path(path: str, keep: str = "") -> str:
    """A path as a destination that is safe in every kind of link. Letters of any script stay readable."""
    return _RESERVED.sub(lambda match: match[0] if match[0] in keep else quote(match[0], safe=""), path)


def destination_for(source: str, target: str) -> str:
    """What to write in a link from the note at `source` to `target`."""
    return encode_path(relative_to(source, target))


def as_argument(path: str) -> str:
    """A path as one word of a shell command, which no program takes for an option."""
    return shell.quote(f"./{path}" if path.startswith("-") else path)

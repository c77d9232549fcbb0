"""Declare a setting and parse its value. YAML gives every scalar as a string."""

from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple, TypeVar

from skillmem.errors import SkillmemError
from skillmem.notebook.paths import NotePath

T = TypeVar("T")
Reader = Callable[[object], T]
"""Raises `ValueError` with the end of a sentence that starts "<key> must be"."""


class Setting(NamedTuple):
    """Annotates a field of a section. Sections are named tuples, which load faster than dataclasses."""

    read: Reader[object]
    user_only: bool = False
    """Whether it is refused in a file that a clone could bring."""


def text(value: object) -> str:
    if not isinstance(value, str):
        raise ValueError("one line of text")
    return value.strip()


def note_path(value: object) -> str:
    try:
        return str(NotePath(text(value)))
    except SkillmemError as error:
        raise ValueError("the path of a Markdown file in the notebook") from error


def project_glob(value: object) -> str:
    pattern = text(value).replace("\\", "/").removeprefix("./")
    if not pattern.strip("./") or pattern[0] in "/~" or ":" in pattern or ".." in pattern.split("/"):
        raise ValueError("globs below the project's root, such as tasks/lessons.md")
    return pattern


def flag(value: object) -> bool:
    word = value.strip().lower() if isinstance(value, str) else None
    if word not in ("true", "yes", "on", "false", "no", "off"):
        raise ValueError("true or false")
    return word in ("true", "yes", "on")


def integer(least: int, most: int) -> Reader[int]:
    return _within(int, least, most, "a whole number")


def number(least: float, most: float) -> Reader[float]:
    return _within(float, least, most, "a number")


_N = TypeVar("_N", int, float)


def _within(convert: Callable[[str], _N], least: _N, most: _N, kind: str) -> Reader[_N]:
    def read(value: object) -> _N:
        with suppress(ValueError):
            if least <= (result := convert(text(value))) <= most:
                return result
        raise ValueError(f"{kind} from {least} to {most}")

    return read


def choice(*words: str) -> Reader[str]:
    def read(value: object) -> str:
        word = value.strip().lower() if isinstance(value, str) else ""
        if word not in words:
            raise ValueError(f"one of {', '.join(words)}" + (f", not {word[:40]!r}" if word else ""))
        return word

    return read


def list_of(item: Reader[T]) -> Reader[tuple[T, ...]]:
    """A list; a single value stands for a list of one."""
    return lambda value: tuple(map(item, value if isinstance(value, list) else [value]))


def mapping_of(item: Reader[T]) -> Reader[dict[str, T]]:
    def read(value: object) -> dict[str, T]:
        if not isinstance(value, dict):
            raise ValueError("`name: value` lines")
        result = {}
        for name, entry in value.items():
            try:
                result[name] = item(entry)
            except ValueError as error:
                raise ValueError(f"{error}, at {name!r}") from error
        return result

    return read

"""A place in a note."""

from dataclasses import dataclass


@dataclass(frozen=True, kw_only=True)
class Position:
    """A place in a note. Lines and columns count from 1, columns in characters."""

    path: str
    line: int
    column: int

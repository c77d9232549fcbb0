"""What `not-loaded` reports about a file that a tool skips or cuts."""

from typing import NamedTuple


class Fault(NamedTuple):
    kind: str
    """A short name for the cause."""
    message: str
    help: str
    start: int = 0
    """The offset in the file's text."""
    width: int = 1

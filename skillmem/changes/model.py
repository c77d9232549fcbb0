"""A change to some notes, and where it is known from."""

from datetime import UTC, datetime
from hashlib import sha256
from typing import NamedTuple

from skillmem.notebook.paths import is_hidden, is_markdown
from skillmem.store.records import Operation

UNKNOWN = ""
"""In place of the version before a change, when nothing has seen the note earlier."""
_LAST_DAY = 253_402_128_000  # A file's time can be anything; a date ends with the year 9999.
State = tuple[str, str | None]
"""A path and its version, which is None where there is no note."""


def is_note(path: str) -> bool:
    return is_markdown(path) and not is_hidden(path)


class Edit(NamedTuple):
    path: str
    before: str | None
    after: str | None
    moved_from: str | None = None

    @property
    def start(self) -> State:
        return self.moved_from or self.path, self.before

    @property
    def end(self) -> State:
        return self.path, self.after

    @property
    def verb(self) -> str:
        if self.moved_from or not self.after:
            return "moved" if self.moved_from else "deleted"
        return {None: "added", UNKNOWN: "changed"}.get(self.before, "edited")

    @property
    def is_of_note(self) -> bool:
        return is_note(self.path) and self.start != self.end


class Commit(NamedTuple):
    id: str
    authors: tuple[str, ...]
    subject: str
    is_merge: bool
    moved_files: tuple[tuple[str, str], ...] = ()
    """The old and new path of each attachment that it moved."""


class Event(NamedTuple):
    time: datetime
    edits: tuple[Edit, ...]
    source: Operation | Commit | None = None
    """None for another program."""
    is_rough: bool = False
    """Whether the change may have been made earlier than `time`."""

    @property
    def id(self) -> str:
        if isinstance(self.source, Commit):
            return self.source.id[:10]
        return self.source.id if self.source else _digest(sorted(map(repr, self.edits)))

    def id_of(self, edit: Edit) -> str:
        """Names the change to one of its notes."""
        return _digest((self.source and self.source.id, *edit))


def _digest(value: object) -> str:
    return sha256(ascii(value).encode()).hexdigest()[:10]


def datetime_of(seconds: float) -> datetime:
    return datetime.fromtimestamp(min(max(seconds, 0), _LAST_DAY), UTC)

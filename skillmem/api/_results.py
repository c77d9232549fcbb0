"""What the API returns. These are not tuples, so that a later release can add fields."""

import datetime
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal


@dataclass(frozen=True, kw_only=True)
class Note:
    """A note with its exact text."""

    path: str
    title: str
    version: str
    """The SHA-256 of the note's bytes, in hex."""
    content: str
    """BOM and line endings included."""
    root: Path | None = field(default=None, compare=False)
    """The notebook."""


@dataclass(frozen=True, kw_only=True)
class ListedNote:
    """A Markdown file of the notebook."""

    path: str
    title: str
    version: str | None
    """None only for a file that cannot be read."""
    unsupported: str | None
    """Why the file cannot be used as a note."""


@dataclass(frozen=True, kw_only=True)
class Position:
    """A place in a note. Lines and columns count from 1, columns in characters."""

    path: str
    line: int
    column: int


@dataclass(frozen=True, kw_only=True)
class Diagnostic(Position):
    """A finding of lint."""

    rule: str
    severity: Literal["error", "warning", "hint"]
    message: str
    help: str
    fixable: bool = False


@dataclass(frozen=True, kw_only=True)
class Result:
    """What a changing function did, or in a dry run would do."""

    id: str | None
    """The operation's id, for `undo`. None after a dry run, and when nothing had to change."""
    summary: str
    changed: tuple[str, ...]
    """Every path that was created, rewritten or removed."""
    path: str | None = None
    """Where the note or folder is now, or where it was deleted from."""
    version: str | None = None
    """The note's new version."""
    warnings: tuple[str, ...] = ()
    dead_links: tuple[Position, ...] = ()
    """The links that a delete or an undo leaves dead."""
    dry_run: bool = False
    diff: str = ""
    """The unified diff of a dry run."""
    root: Path | None = None
    """The notebook."""

    @property
    def operation(self) -> str | None:
        """`id`, by the name that it has in a command's JSON."""
        return self.id


@dataclass(frozen=True, kw_only=True)
class Backup:
    """A kept version of a note."""

    id: str
    path: str
    time: datetime.datetime
    reason: str
    """The command that displaced this version, or `snapshot`, `written`, `rescued` or `interrupted`."""
    version: str


@dataclass(frozen=True, kw_only=True)
class Operation:
    """A change that `undo` can revert."""

    id: str
    time: datetime.datetime
    summary: str
    undone: bool


@dataclass(frozen=True, kw_only=True)
class Passage:
    """A part of a note, or one lesson, that `search` or `recall` found."""

    root: Path | None
    """Its notebook. None for a passage from a CNB knowledge base."""
    path: str
    line: int
    heading: str
    text: str
    score: float
    """From 0 to 1."""
    lesson: str | None
    """A lesson's id."""
    date: str | None
    confidence: str | None
    status: str
    stale: str | None = None
    """From `recall`: why it may be out of date."""


@dataclass(frozen=True, kw_only=True)
class Lesson:
    """A lesson. A field that it does not state is None."""

    id: str
    path: str
    line: int
    title: str
    date: datetime.date | None
    confidence: Literal["low", "medium", "high"] | None
    context: str | None
    conclusion: str | None
    evidence: str | None
    status: Literal["active", "superseded", "retired"]
    paths: tuple[str, ...] = ()
    """Globs of the project's files that it is about."""


@dataclass(frozen=True, kw_only=True)
class _Change:
    changed: tuple[str, ...]
    operation: str | None
    """The id that `undo` takes. None after a dry run, and when nothing had to change."""
    warnings: tuple[str, ...]
    dry_run: bool
    diff: str


@dataclass(frozen=True, kw_only=True)
class NearLesson:
    """An active lesson that a new one may replace, and the command that would supersede it."""

    id: str
    path: str
    line: int
    title: str
    conclusion: str
    relation: str
    command: str


@dataclass(frozen=True, kw_only=True)
class LessonResult(_Change):
    """A lesson after a change, and the version of the file that it was changed in."""

    id: str
    path: str
    version: str
    confidence: str | None
    status: str
    root: Path
    nearest: tuple[NearLesson, ...] = ()
    """From `learn` only."""


@dataclass(frozen=True, kw_only=True)
class SyncResult(_Change):
    """What a sync received (`changed`) and sent."""

    root: Path
    remote: str
    branch: str
    sent: tuple[str, ...]
    conflicts: tuple[str, ...]
    left_out: tuple[str, ...] = ()
    """Paths that were not sent or not brought in; `warnings` says why."""


@dataclass(frozen=True, kw_only=True)
class Brief:
    """The text that an agent should read before it starts, and the lessons in it."""

    text: str
    ids: tuple[str, ...]
    left_out: int
    warnings: tuple[str, ...]


@dataclass(frozen=True, kw_only=True)
class Finding:
    """Advice from `review`, with the shell command that carries it out."""

    kind: str
    message: str
    ids: tuple[str, ...]
    command: str


@dataclass(frozen=True, kw_only=True)
class BuildResult:
    """A built site, and lint's findings in its notes."""

    out: Path
    pages: int
    diagnostics: tuple[Diagnostic, ...]

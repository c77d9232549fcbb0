"""Every change to a notebook's notes, each told once.

Git is the record of what is committed. History is the record of what led from the last commit to today's
notes. What neither explains was done by another program.
"""

import heapq
import os
import posixpath
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from functools import cached_property
from itertools import groupby
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from skillmem.changes.commits import Commits
from skillmem.changes.model import UNKNOWN, Edit, Event, datetime_of
from skillmem.changes.seen import seen_text, sightings
from skillmem.notebook.notebook import Notebook
from skillmem.notebook.paths import name_of
from skillmem.store.history import operations, read_version
from skillmem.store.records import Operation

_NEVER = datetime_of(0)
_GIT_TICK = timedelta(seconds=1)
"""Git counts in seconds, so a commit may have been made up to this long after its time."""
_MAX_COMPARED = 20


class _Record(NamedTuple):
    """An operation, or a look at the notes: the version that it found and left at each path."""

    time: datetime
    steps: dict[str, tuple[str | None, str | None]]
    operation: Operation | None = None


class ChangeLog:
    def __init__(self, notebook: Notebook) -> None:
        self.notebook = notebook
        self.history = operations(notebook.root)
        self.commits = Commits(notebook)
        self.current = {note.path: note.version for note in notebook.notes()}
        self._committed_at = {
            path: event.time
            for event in reversed(self.commits.events)
            for edit in event.edits
            for path in (edit.start[0], edit.path)
        }

    def content(self, path: str, version: str | None) -> bytes | None:
        if not version:
            return None
        if self.current.get(path) == version:
            return self.notebook.note(path).text.encode()
        if version in self.commits.texts:
            return self.commits.texts[version]
        kept = read_version(self.notebook.root, version)
        return seen_text(self.notebook.root, version) if kept is None else kept

    def events(self) -> list[Event]:
        """Newest first. Commits keep git's order, whatever their clocks said."""
        merged = heapq.merge(self.uncommitted, self.commits.events, key=_time, reverse=True)
        return [event for event in merged if event.edits]

    @cached_property
    def uncommitted(self) -> list[Event]:
        """Newest first."""
        known, known_at = dict(self.commits.head), dict(self._committed_at)
        knows_all = bool(known)
        events: list[Event] = []

        def compare(found: dict[str, str | None], time: datetime) -> None:
            unseen = None if knows_all else UNKNOWN
            edits = [Edit(path, known.get(path, unseen), version) for path, version in found.items()]
            # A note that was never seen before is news only while it is still as it was found.
            news = (e for e in edits if e.before != UNKNOWN or e.after == self.current.get(e.path, UNKNOWN))
            events.extend(self._dated(self._with_moves([e for e in news if e.is_of_note]), known_at, time))

        for time, steps, operation in self._records():
            compare({path: before for path, (before, _) in steps.items()}, time)
            known |= {path: after for path, (_, after) in steps.items()}
            known_at |= dict.fromkeys(steps, time)
            knows_all |= not operation or operation.reason == "snapshot"
            if operation:
                edits = tuple(edit for edit in edits_of(operation) if edit.path in steps)
                events.append(Event(time, edits, operation))
        gone = dict.fromkeys(path for path in known if not os.path.lexists(self.notebook.root / path))
        compare({**gone, **self.current}, datetime.now(UTC))
        return sorted((event for event in events if event.edits), key=_time)[::-1]

    def _records(self) -> list[_Record]:
        """Oldest first, without the steps that are committed."""
        looks: dict[float, _Record] = {}
        for path, seen in () if self.commits.head else sightings(self.notebook.root).items():
            for at, version in seen:
                looks.setdefault(at, _Record(datetime_of(at), {})).steps[path] = version, version
        done = (each for each in self.history if each.reason not in ("interrupted", "rescued"))
        own = (_Record(each.time, _steps(each), each) for each in done)
        records = list(heapq.merge(own, sorted(looks.values(), key=_time), key=_time))
        by_path = defaultdict(list)
        for record in records:
            for path in record.steps:
                by_path[path].append(record)
        for path, touching in by_path.items():
            for record in touching[: self._first_uncommitted(path, touching)]:
                del record.steps[path]
        return records

    def _first_uncommitted(self, path: str, records: list[_Record]) -> int:
        """Go back from today's text to the committed one, and on through steps that left it and came back."""
        head, state = self.commits.head.get(path), self.current.get(path)
        committed_at = self._committed_at.get(path)
        if not committed_at and not head:  # As far as is known, git has never had the note.
            cut_at = self.commits.cut_at
            return sum(record.time < cut_at for record in records) if cut_at and not state else 0
        committed_at = committed_at or _NEVER
        at, first = len(records), None
        while at and (record := records[at - 1]).time >= committed_at:
            before, after = record.steps[path]
            if head in (state, after):
                first = at
                if after != head or record.time < committed_at + _GIT_TICK:
                    break
            at, state = at - 1, before
        return at if first is None or state == head else first

    def _with_moves(self, edits: list[Edit]) -> list[Edit]:
        """A note that went and one that came are a move if they share their text, or most of its lines."""
        gone = [edit for edit in edits if edit.after is None]
        by_text = {edit.before: edit for edit in gone}
        new = [edit for edit in edits if not edit.before and edit.after]
        moves = {edit: by_text.pop(edit.after) for edit in new if edit.after in by_text}
        left = set(gone).difference(moves.values())
        for edit in (edit for edit in new if edit not in moves):
            few = len(left) <= _MAX_COMPARED
            candidates = sorted(old for old in left if few or name_of(old.path) == name_of(edit.path))
            if source := next((old for old in candidates if self._is_alike(old, edit)), None):
                moves[edit] = source
                left.remove(source)
        return [
            Edit(edit.path, moves[edit].before, edit.after, moves[edit].path) if edit in moves else edit
            for edit in edits
            if edit.after or edit in left
        ]

    def _is_alike(self, gone: Edit, new: Edit) -> bool:
        was, now = (set((self.content(*one) or b"").split(b"\n")) - {b""} for one in (gone.start, new.end))
        return 2 * len(was & now) > max(len(was), len(now))

    def _dated(self, edits: list[Edit], known_at: dict[str, datetime], noticed: datetime) -> Iterator[Event]:
        """One event for each minute in which notes were written."""
        dated = [(*self._time_of(edit, known_at.get(edit.start[0], _NEVER), noticed), edit) for edit in edits]
        dated.sort(key=lambda each: each[:2])
        for (_, is_rough), same in groupby(dated, lambda each: (each[0].timestamp() // 60, each[1])):
            times, _, found = zip(*same, strict=True)
            yield Event(times[-1], found[::-1], is_rough=is_rough)

    def _time_of(self, edit: Edit, known_at: datetime, noticed: datetime) -> tuple[datetime, bool]:
        """The disk dates only what is still so: a text by its file, a move or deletion by its folders."""
        root, is_rough = self.notebook.root, bool(edit.moved_from or not edit.after)
        if edit.after == self.current.get(edit.path):
            with suppress(OSError):
                if edit.moved_from:
                    seconds = moved_at(root, edit.moved_from, edit.path)
                elif edit.after:
                    seconds = os.lstat(root / edit.path).st_mtime
                else:
                    seconds = os.lstat(next(filter(os.path.isdir, (root / edit.path).parents))).st_mtime
                if known_at - _GIT_TICK <= (time := datetime_of(seconds)) <= noticed:
                    return max(time, known_at), is_rough
        return noticed, True


def moved_at(root: Path, old: str, new: str) -> float:
    """A rename keeps the times of what it moves, and changes that of the folder which takes the new name."""
    above_both = PurePosixPath(posixpath.commonpath((old, new)))
    folders = (folder for folder in PurePosixPath(new).parents if folder.is_relative_to(above_both))
    return max((os.lstat(root / folder).st_mtime for folder in folders), default=0)


def _time(event: Event | _Record) -> datetime:
    return event.time


def _steps(operation: Operation) -> dict[str, tuple[str | None, str | None]]:
    steps: dict[str, tuple[str | None, str | None]] = {}
    for step in operation.steps:
        new = operation.rename.follow(step.path) if operation.rename else step.path
        steps[new] = None, step.after
        steps[step.path] = step.before, step.after if new == step.path else None
    return steps


def edits_of(operation: Operation) -> Iterator[Edit]:
    sources = {step.moved_from for step in operation.steps}
    before = {step.path: step.before for step in operation.steps}
    for step in operation.steps:
        old = step.moved_from or step.path
        new = operation.rename.follow(step.path) if operation.rename else step.path
        edit = Edit(new, before.get(old), step.after, old if old != new else None)
        if step.path not in sources and edit.is_of_note:
            yield edit

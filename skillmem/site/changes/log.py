"""Every change to a notebook's notes, each told once.

An operation in history knows most, so it comes first. A commit tells what no operation does. What is left
was done by another program, and shows as a note that differs from when it was last seen.
"""

import os
from collections.abc import Iterator
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from itertools import groupby

from skillmem.notebook.notebook import Notebook
from skillmem.site.changes.commits import Commits
from skillmem.site.changes.model import UNKNOWN, Edit, Event, State, datetime_of
from skillmem.store.history import operations, read_version
from skillmem.store.records import Operation

_GIT_TICK = timedelta(seconds=1)
"""Git counts in seconds, so a commit may have been made up to this long after its time."""


class ChangeLog:
    def __init__(self, notebook: Notebook) -> None:
        self.notebook = notebook
        self.history = operations(notebook.root)
        self.commits = Commits(notebook)
        self.current = {note.path: note.version for note in notebook.notes()}

    def content(self, path: str, version: str | None) -> bytes | None:
        if not version:
            return None
        if self.current.get(path) == version:
            return self.notebook.note(path).text.encode()
        blob = self.commits.blobs.get(version)
        return blob[1] if blob else read_version(self.notebook.root, version)

    def events(self) -> list[Event]:
        """Newest first."""
        done = (each for each in self.history if each.reason not in ("interrupted", "rescued"))
        own = [Event(each.time, tuple(_edits(each)), each) for each in done]
        local = sorted((*self._external_edits(own), *own), key=_time)
        events = sorted((*self._unlogged_commits(local), *local), key=_time)
        return [event for event in reversed(events) if event.edits]

    def _unlogged_commits(self, local: list[Event]) -> Iterator[Event]:
        """Each commit, less the changes that were seen being made."""
        synced = (
            each for each in local if isinstance(each.source, Operation) and each.source.reason == "sync"
        )
        origins = {edit.end: edit.start for event in synced for edit in event.edits}
        pending = local[::-1]
        for event in self.commits.events:
            while pending and pending[-1].time < event.time + _GIT_TICK:
                origins |= {edit.end: edit.start for edit in pending.pop().edits}
            yield event._replace(
                edits=tuple(filter(None, (self._unlogged_part(one, origins) for one in event.edits)))
            )

    def _unlogged_part(self, edit: Edit, origins: dict[State, State]) -> Edit | None:
        end, passed = edit.end, set()
        while end != edit.start and end in origins and end not in passed:
            passed.add(end)
            end = origins[end]
        path, version = end
        if end == edit.end:
            return edit
        if not version or version in self.commits.blobs:
            return None
        return Edit(path, edit.before, version, edit.moved_from if edit.moved_from != path else None)

    def _external_edits(self, own: list[Event]) -> Iterator[Event]:
        known, head = dict(self.commits.head), self.commits.head
        committed = set(known.items())
        for event in reversed(self.commits.events):
            for edit in event.edits:
                earlier = dict([(edit.path, None), edit.start])
                committed |= earlier.items()
                known |= earlier
        knows_all = bool(known)
        in_doubt_until: dict[str, datetime] = {}

        def differences(seen: dict[str, str | None], time: datetime) -> Iterator[Event]:
            edits = []
            for path, version in seen.items():
                edit = Edit(path, known.get(path, None if knows_all else UNKNOWN), version)
                is_current = version == self.current.get(path)
                if not is_current and time < in_doubt_until.get(path, time):
                    continue  # What was seen in a commit's second may be older than the commit.
                known[path] = version
                if edit.before == UNKNOWN:
                    is_news = is_current and version is not None
                else:  # Where git holds both versions, its commits tell how one became the other.
                    is_told = {edit.start, edit.end} <= committed
                    is_news = not is_told or (is_current and version != head.get(path))
                edits += [edit] if is_news and edit.is_of_note else []
            return self._dated(_with_moves(edits), time)

        for event in sorted((*self.commits.events, *own), key=_time):
            if isinstance(event.source, Operation):
                yield from differences({step.path: step.before for step in event.source.steps}, event.time)
                knows_all |= event.source.reason == "snapshot"
            for edit in event.edits:
                states = dict([(edit.start[0], None), edit.end])
                known |= states
                if not isinstance(event.source, Operation):
                    in_doubt_until |= dict.fromkeys(states, event.time + _GIT_TICK)
        gone = dict.fromkeys(path for path in known if not os.path.lexists(self.notebook.root / path))
        yield from differences({**gone, **self.current}, datetime.now(UTC))

    def _dated(self, edits: list[Edit], noticed: datetime) -> Iterator[Event]:
        """One event for each minute in which notes were written."""
        dated = sorted(((*self._time_of(edit, noticed), edit) for edit in edits), key=lambda each: each[:2])
        for (_, is_rough), same in groupby(dated, lambda each: (each[0].timestamp() // 60, each[1])):
            times, _, found = zip(*same, strict=True)
            yield Event(times[-1], found[::-1], is_rough=is_rough)

    def _time_of(self, edit: Edit, noticed: datetime) -> tuple[datetime, bool]:
        """The disk dates only what is still so: a text by its file, a move or deletion by its folder."""
        file, is_rough = self.notebook.root / edit.path, bool(edit.moved_from or not edit.after)
        if edit.after == self.current.get(edit.path):
            with suppress(OSError):
                dated = next(filter(os.path.isdir, file.parents)) if is_rough else file
                if (time := datetime_of(os.lstat(dated).st_mtime)) <= noticed:
                    return time, is_rough
        return noticed, True


def _time(event: Event) -> datetime:
    return event.time


def _edits(operation: Operation) -> Iterator[Edit]:
    sources = {step.moved_from for step in operation.steps}
    before = {step.path: step.before for step in operation.steps}
    for step in operation.steps:
        old = step.moved_from or step.path
        new = operation.rename.follow(step.path) if operation.rename else step.path
        edit = Edit(new, before.get(old), step.after, old if old != new else None)
        if step.path not in sources and edit.is_of_note:
            yield edit


def _with_moves(edits: list[Edit]) -> list[Edit]:
    """A note that went and one that came with the same text are a move."""
    gone = {edit.before: edit for edit in edits if edit.after is None}
    moves = {edit: gone.pop(edit.after) for edit in edits if not edit.before and edit.after in gone}
    sources = set(moves.values())
    return [
        Edit(edit.path, edit.after, edit.after, moves[edit].path) if edit in moves else edit
        for edit in edits
        if edit not in sources
    ]

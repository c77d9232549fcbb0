"""Split the changes since the last sync into what skillmem's commands did and what was done by hand."""

from collections.abc import Container, Iterable, Mapping
from datetime import UTC, datetime
from functools import cache
from typing import NamedTuple

from skillmem.notebook.note import version_or_none
from skillmem.store.history import operations
from skillmem.store.objects import Objects
from skillmem.store.plan import Rename
from skillmem.store.records import Operation, read_log_since
from skillmem.sync.commit import is_synced
from skillmem.sync.files import Files
from skillmem.sync.versions import body, starter_lines
from skillmem.text.compare import Content, Line, lines_of, texts, with_known_lines

_MAX_PASSED = 20


class Write(NamedTuple):
    """What one command did to a file, by versions."""

    operation: Operation
    before: str | None
    after: str | None


class Edit(NamedTuple):
    """One file's change since it was synced."""

    old_path: str
    path: str
    synced: Content
    content: Content
    expected: set[Line]
    """The lines that it would have if only commands had changed it."""
    by_hand: bool
    refilled: tuple[Content, str] | None = None
    """If a command found it missing or empty, what it found, and which command."""
    stranded: bool = False
    """Whether a command moved lines from it to another file, which has lost them since."""
    undone: bool = False
    ends_by_hand: bool = False
    newer: frozenset[Line] = frozenset()
    """The lines that the remote has gained while the file waited."""
    met: tuple["Edit", ...] = ()
    """How it stood each time that a command found it changed by hand."""


def is_blank(content: Content) -> bool:
    """Whether a file is missing, or has no text but what `init` writes."""
    return not content or (
        b"\0" not in content and len(content) < 4096 and lines_of(content) <= starter_lines()
    )


class Journal:
    """The operations of skillmem's commands, and the files as they are now."""

    def __init__(self, files: Files, since: int) -> None:
        """`since` is when the folder last matched a commit, in nanoseconds."""
        self._root, self._read = files.root, files.read
        self._recent = [
            (one, {step.path: step for step in one.steps}, {step.moved_from: step for step in one.steps})
            for one in read_log_since(self._root, datetime.fromtimestamp(since / 1e9, UTC))
        ]
        self._history = cache(lambda: {one.id: one for one in operations(self._root)})
        objects = Objects(self._root)
        self._content = cache(lambda version: objects.get(version) if version else None)

    def sources(self, paths: Iterable[str]) -> set[str]:
        """The paths that commands have moved files from. Of a renamed folder, those of `paths`."""
        found = set(paths)
        for operation, _, moved in reversed(self._recent):
            if operation.rename:
                found |= set(map(Rename(*reversed(operation.rename)).follow, found))
            found |= {path for path in moved if path and operation.reason != "sync"}
        return found

    def trace(self, path: str, *, follow: bool = True, start: int = 0) -> tuple[str, list[Write]]:
        """Where commands have moved a file, and what they have done to it on the way."""
        writes = []
        for operation, steps, moved in self._recent[start:]:
            if step := steps.get(path):
                last = moved.get(path, step) if follow else step
                writes += [Write(operation, step.before, last.after)] * (step.before != last.after)
                path = last.path
            path = operation.rename.follow(path) if operation.rename and follow else path
        # Reading each version after thousands of appends is slow, so the earlier ones of a run count as one.
        for at in reversed(range(1, len(writes) - _MAX_PASSED)):
            first, second = writes[at - 1 : at + 1]
            if first.after == second.before and first.operation.reason == second.operation.reason == "append":
                writes[at - 1 : at + 1] = [first._replace(after=second.after)]
        return path, writes

    def edit(self, old_path: str, path: str, synced: Content, writes: list[Write]) -> Edit:
        content, version = self._read(path), version_or_none(synced)
        edit = Edit(old_path, path, synced, content, lines_of(synced), False)
        for operation, before, after in writes:
            if operation.reason == "sync" and after == version:
                continue
            if operation.undoes and self._undoes_sync(operation):
                edit = edit._replace(undone=True)
                continue
            was, now = map(self._content, (before, after))
            if before != version:
                edit = edit._replace(by_hand=True, expected=edit.expected if version else lines_of(synced))
                edit = edit._replace(met=(*edit.met, edit._replace(content=was, met=())))
                if is_blank(was) and not is_blank(synced) and version and operation.reason != "sync":
                    edit = edit._replace(refilled=edit.refilled or (was, operation.reason))
            removed, added = lines_of(was) - lines_of(now), lines_of(now) - lines_of(was)
            if removed and len(operation.steps) > 1 and texts(removed) & self._stranded(operation, path):
                edit, removed = edit._replace(by_hand=True, stranded=True), set()
            edit, version = edit._replace(expected=(edit.expected - removed) | added), after
        if version == version_or_none(content):
            return edit
        expected = edit.expected if version else lines_of(synced)
        return edit._replace(by_hand=True, ends_by_hand=True, expected=expected)

    def _stranded(self, operation: Operation, source: str) -> set[bytes]:
        """The lines that an operation put into other files, from which a hand has taken them all."""
        found, start = set[bytes](), 1 + [one for one, *_ in self._recent].index(operation)
        for step in operation.steps:
            if step.path != source and step.after and not step.moved_from and operation.reason != "sync":
                path, later = self.trace(step.path, start=start)
                added = lines_of(self._content(step.after)) - lines_of(self._content(step.before))
                ends = [step.after, *(one.after for one in later)]
                for end, next_one in zip(ends, [*later, None], strict=True):
                    if end != (next_one.before if next_one else version_or_none(self._read(path))):
                        left = lines_of(self._content(next_one.before) if next_one else self._read(path))
                        due = added & lines_of(self._content(end))
                        found |= set() if due & left - starter_lines() else texts(due)
        return found

    def _undoes_sync(self, operation: Operation) -> bool:
        from skillmem.edit.undo import undone_sync

        return bool(undone_sync(operation, self._history()))

    def was_appended_to(self, path: str) -> bool:
        return any(one.operation.reason == "append" for one in self.trace(path, follow=False)[1])

    def versions_of(self, path: str) -> list[bytes]:
        """What commands have found in a file, and what it has now."""
        found = [self._content(one.before) for one in self.trace(path, follow=False)[1][-_MAX_PASSED:]]
        return [*filter(None, (*found, self._read(path)))]

    def passing_versions(
        self, synced: Mapping[str, Content], unsent: Container[str], private: Container[str]
    ) -> dict[str, list[Content]]:
        """The versions that came and went since the last sync, so that no commit has them. None is a removal.

        They are without the lines that may yet be sent: those of an `unsent` file, and what a command added
        and is missing altogether, as after a stash. `synced` has the files that have changed.
        """
        found: dict[str, list[Content]] = {}
        for first in dict.fromkeys(path for _, steps, _ in self._recent for path in steps):
            last, writes = self.trace(first)
            # Git may have put a moved file back, and commands have then gone on at its old name.
            stayed = self.trace(first, follow=False)[1] if last != first else []
            writes += [one for one in stayed if one.after and one not in writes]
            start = synced.get(first, self._read(first))
            versions = dict.fromkeys(version for one in writes for version in (one.before, one.after))
            committed = None, version_or_none(start), version_or_none(self._read(first))
            passed = [one for one in versions if one not in committed]
            if not passed or first in private or last in private or not is_synced(first):
                continue
            present, gone = lines_of(self._read(last)) | lines_of(self._read(first)), set[Line]()
            sent = (lines_of(self._read(path)) for path in {first, last} if path not in unsent)
            kept = lines_of(start).union(*sent)
            for _, before, after in writes:
                was, now = lines_of(self._content(before)), lines_of(self._content(after))
                added = body(now - was)
                is_edited = 0 < len(added) <= 2 * len(added & kept)
                gone = (gone - (now - was)) | (was - now) | (now - was if is_edited else set())
            known = kept | (gone - present)
            contents = (with_known_lines(None, self._content(one), known) for one in passed[-_MAX_PASSED:])
            found[first] = [*filter(None, contents), *[None] * (self._read(first) is None)]
        return found

"""Decide which differences on disk someone meant. The others are held back, each with its true base."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from datetime import UTC, datetime
from functools import cached_property

from skillmem.git.objects import Blob, blob_id, list_files, read_blobs, store_blob
from skillmem.lessons.files import record_of, role_of
from skillmem.notebook.note import version_or_none
from skillmem.notebook.paths import INDEX_NAMES, is_markdown, name_of
from skillmem.store.history import operations, read_version
from skillmem.store.records import Operation, Step, read_log_since
from skillmem.sync.conflicts import Held
from skillmem.sync.files import Files
from skillmem.sync.host import Host
from skillmem.sync.matched import Matched
from skillmem.sync.renames import Moves
from skillmem.sync.repository import Repository
from skillmem.sync.versions import PastVersions, lines_of

_MANY = 6


def is_mass_deletion(deleted: int, total: int) -> bool:
    """Whether deleting so many of a notebook's files looks like an accident."""
    return deleted >= _MANY or (deleted > 2 and 2 * deleted > total) or (deleted == 2 and total <= 2)


class Intent:
    """Judges `changes`, which gives for each changed file the blob that the repository has."""

    def __init__(self, repository: Repository, head: str, changes: Mapping[str, Blob | None], since: int):
        self._root, self._git, self._head = repository.root, repository.git, head
        self._since = datetime.fromtimestamp(since / 1e9, UTC)
        self.read = Files(self._root).read
        # A file that the repository lacks shows no change at the path that it was moved from.
        sources = (step.moved_from for operation in self._recent for step in operation.steps)
        self._changes = {path: None for path in sources if path and self.read(path) is None} | dict(changes)
        self._past = PastVersions(self._git, ["HEAD", "--remotes", "--glob=refs/skillmem/earlier"])

    @cached_property
    def _history(self) -> dict[str, Operation]:
        return {one.id: one for one in operations(self._root)}

    @cached_property
    def _recent(self) -> list[Operation]:
        return read_log_since(self._root, self._since)

    @cached_property
    def _steps(self) -> dict[str, list[tuple[Operation, Step]]]:
        found = defaultdict[str, list[tuple[Operation, Step]]](list)
        for operation in self._recent:
            for step in operation.steps:
                found[step.path] += [(operation, step)] if step.before != step.after else []
        return found

    @cached_property
    def _synced(self) -> dict[str, bytes | None]:
        contents = read_blobs(self._git, (blob.id for blob in self._changes.values() if blob))
        return {path: contents.get(blob.id) if blob else None for path, blob in self._changes.items()}

    def _found(self, path: str) -> bytes | None:
        """The file as it was before the skillmem commands that have made it what it is."""
        if (renamed := self._moved(path)) != path and self.read(path) is None:
            path = renamed
        content = self.read(path)
        current = version = version_or_none(content)
        for operation, step in reversed(self._steps[path]):
            if step.after != version or operation.reason == "sync":
                break
            version = step.before
        return content if version == current else read_version(self._root, version) if version else None

    def _hold(self, path: str, base: bytes | None) -> Held:
        name = None if base is None else self._past.find(path, base) or store_blob(self._git, base)
        return Held(name, self._changes[path])

    def in_other_folder(self, matched: Matched | None) -> dict[str, Held]:
        """The changes that come from the folder's having last matched another commit, or an unknown one."""
        if not (matched and (files := list_files(self._git, matched.commit or ""))):
            return {path: self.of_unknown_origin(path) for path in self._changes}
        return {
            path: matched.held.get(path, Held(files.get(path), None))._replace(theirs=blob)
            for path, blob in self._changes.items()
            if path in matched.held or files.get(path) != (blob and blob.id)
        }

    def of_unknown_origin(self, path: str) -> Held:
        return self._hold(path, self._past.base_of_copy(path, self.read(path), self._synced[path]))

    def changed_by_host(self, host: Host, held: Mapping[str, Held]) -> Iterator[tuple[str, Held]]:
        """The files that the repository around the notebook has changed."""
        for path in self._changes:
            synced, found = self._synced[path], self._found(path)
            new = self._moved(path, files=True)
            if synced is not None and new != path and self._was_taken(host, new, synced, path):
                yield path, self._hold(path, None)
            elif found != synced:
                if path not in held and (start := host.popped_onto(path, synced, found)) is not None:
                    base = self._past.with_known_lines(path, host.content_at(start, path), found)
                else:
                    base = host.base(path, synced, found, self._past)
                yield from [(path, self._hold(path, base))] if base != synced else []

    def _was_taken(self, host: Host, new: str, content: bytes, old: str) -> bool:
        """Whether git has removed a moved file from its new place. Half a move is no deletion."""
        if self.read(old) is not None or self.read(new) is not None or self._was_removed(new):
            return False
        written = next((step.after for _, step in reversed(self._steps[new]) if step.after), None)
        content = (written and read_version(self._root, written)) or content
        return host.base(new, content, None, self._past) is None

    def half_reverted_moves(self) -> Iterator[tuple[str, Held]]:
        """The files at one end of a move, of a note or of a lesson, whose other end git has changed since."""
        for operation in self._recent:
            for step in operation.steps:
                archive, source = record_of(step.path, "archive"), step.moved_from
                if operation.undoes and archive in self._changes and self._was_overwritten(step.path):
                    yield archive, Held(None, self._changes[archive])
                is_new = step.path in self._changes and not self._changes[step.path]
                if source and is_new and step.after and (back := self.read(source)) is not None:
                    synced = self._synced.get(source, back)
                    base = self._past.base_of_copy(source, read_version(self._root, step.after), synced)
                    if lines_of(base) - lines_of(synced):  # An old version was moved.
                        yield step.path, self._hold(step.path, base)

    def _was_overwritten(self, path: str) -> bool:
        """Whether something else has changed a file since a skillmem command did."""
        steps = [step for _, step in self._steps[path]]
        found = [*(step.before for step in steps[1:]), version_or_none(self.read(path))]
        return [step.after for step in steps] != found

    def recreated(self) -> Iterator[tuple[str, Held]]:
        """The files that were missing when a command added to them. It meant to add, not to replace."""
        for path, blob in self._changes.items():
            steps = self._steps[path] if blob else []
            first = next((pair for pair in steps if None in (pair[1].before, pair[1].after)), None)
            if first and first[1].before is None and self.read(path) is not None:
                reason, grows = first[0].reason, role_of(path) or name_of(path) in INDEX_NAMES
                if reason == "append" or (grows and reason not in ("write", "restore", "sync")):
                    yield path, Held(None, blob)

    def undone_syncs(self) -> Iterator[tuple[str, Held]]:
        """The files from which an undo has taken what a sync brought."""
        from skillmem.edit.undo import undone_ids, undone_sync

        undone = undone_ids(self._recent)
        for path, blob in self._changes.items():
            for operation, step in reversed(self._steps[path]):
                if operation.undoes and operation.id not in undone and undone_sync(operation, self._history):
                    after = read_version(self._root, step.after) if step.after else None
                    yield path, self._hold(path, after)._replace(kind="undone", meant=blob and blob.id)
                    break

    def mass_deletion(self, skipped: Iterable[str], already: int) -> dict[str, Held]:
        """The files that are gone or empty, if they are many and no skillmem command removed them."""
        paths = self._changes.keys() - set(skipped)
        gone = {path: blob for path in paths if (blob := self._changes[path]) and not self.read(path)}
        if len(gone) + already < 2:
            return {}
        new = {path: self.read(path) or b"" for path, blob in self._changes.items() if not blob}
        moved = {blob_id(content, self._head) for content in new.values()} | set(map(name_of, new))
        unexplained = {
            path: self._hold(path, self.read(path))._replace(kind="deleted", meant=blob.id)
            for path, blob in gone.items()
            if not {blob.id, name_of(path)} & moved and not self._was_removed(path)
        }
        total = sum(map(is_markdown, list_files(self._git, self._head)))
        notes = sum(map(is_markdown, unexplained)) + already
        return unexplained if len(unexplained) >= _MANY or is_mass_deletion(notes, total) else {}

    def _was_removed(self, path: str) -> bool:
        version, steps = version_or_none(self.read(path)), self._steps[path]
        return bool(steps and steps[-1][1].after == version) or self._moved(path) != path

    def _moved(self, path: str, *, files: bool = False) -> str:
        """Where skillmem has moved a file with its folder, or with `files` also by itself."""
        for operation in self._recent:
            if operation.rename:
                path = operation.rename.follow(path)
            elif files and operation.reason != "sync":
                path = next((step.path for step in operation.steps if step.moved_from == path), path)
        return path

    def moves(self) -> Moves:
        """Where skillmem commands have moved files, and which they have deleted."""
        gone = [path for path in self._changes if self.read(path) is None]
        deleted = {path: None for path in gone if self._changes[path] and self._was_removed(path)}
        return deleted | {path: new for path in gone if (new := self._moved(path, files=True)) != path}

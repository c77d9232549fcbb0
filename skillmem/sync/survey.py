"""The first step of a sync: find what has changed in the folder, and what of that must be held."""

from collections.abc import Iterator, Mapping
from functools import cached_property
from posixpath import join, normpath

from skillmem.git.moves import Moves, recorded_moves, with_renames
from skillmem.git.objects import Blob, Blobs, Difference, blob_id, commit_versions, list_files, regular_file
from skillmem.lessons.files import record_of, role_of
from skillmem.notebook.paths import folder_of, is_markdown, overlapping
from skillmem.notebook.private import keep_private
from skillmem.sync.commit import is_synced, read_status
from skillmem.sync.divergence import EARLIER, PASSED, WAITED, by_hand_since
from skillmem.sync.edits import Edit, Journal
from skillmem.sync.files import Files
from skillmem.sync.holds import Hold, Judge, is_mass_deletion, lacks_lessons, shortened
from skillmem.sync.repository import Repository
from skillmem.sync.state import Decisions, Held, Matched, load_held, load_matched
from skillmem.sync.versions import PastVersions, body, earlier_paths
from skillmem.text.compare import Line, entry_link, lines_of, with_known_lines

_JUDGED = ("deleted", "older", "undone")


class Survey:
    def __init__(self, repository: Repository, tracking: str, decisions: Decisions) -> None:
        self._repository, self._git, self._decisions = repository, repository.git, decisions
        (self.matched, self._folder), self.files = load_matched(repository), Files(repository.root)
        self.journal = Journal(self.files, self.matched.time)
        self.status, self.earlier = read_status(repository), load_held(repository)
        self.held = dict(self.earlier)
        self.decided: set[str] = set()
        """The files that waited until now. That does not decide a conflict which only now shows."""
        self.moves: dict[str, str | None] = {}
        self.dropped: str | None = None
        """The remote's commit that the folder has taken in, if an amend or a reset took it off the branch."""
        self._blobs = Blobs(self._git)
        self._origins: dict[str, tuple[str, set[Line]]] = {}
        """For a new note that is a version of an earlier one, its old path and the lines that live on."""
        changes = dict(self.status.changes)
        for path in (*changes, *self.held):
            self.files.read(path)
        self.synced: dict[str, bytes | None] = dict.fromkeys(changes)
        if self.status.head:
            self._compare(changes, self.matched, self.status.head, tracking)

    def keep_versions(self) -> None:
        """Copy history into git, since `git clean` can remove it. The changes must have been committed."""
        unsent = self.held.keys() | self.status.left_out.keys()
        passing = self.journal.passing_versions(self.synced, unsent, self.status.private)
        commit_versions(self._git, PASSED, passing, self._repository.mark)
        waited = {path: self.journal.versions_of(path) for path in self.held.keys() - self.status.private}
        commit_versions(self._git, WAITED, waited, self._repository.mark)

    def _compare(self, changes: dict[str, Blob | None], matched: Matched, head: str, tracking: str) -> None:
        revisions, last = [head], matched.commit if matched.branch in ("", self._repository.branch) else None
        if since := by_hand_since(self._git, last, head, tracking):
            for path, one in self.held.items():  # The remote's side has moved on if someone pulled.
                if path in since.pulled and since.committed.get(path) != one.blobs[2]:
                    self.held[path] = one._replace(theirs=regular_file(since.pulled[path]))
            changes |= {path: regular_file(blob) for path, blob in since.changed.items() if is_synced(path)}
            revisions, self.dropped = since.revisions, since.dropped
        if self._folder == "unknown":
            from skillmem.sync.rewrite import late_copy

            mine = {path: name for path in changes if (name := self._blobs.store(self.files.read(path)))}
            self.held = late_copy(self._git, head, mine, is_copy=True) | self.held
        if changes or self.held:
            self._judge(changes, head, [*revisions, f"--glob={EARLIER}"])
            self._release(head)
        changes |= self.status.changes
        gone = {path: blob.id for path, blob in changes.items() if blob and self.files.read(path) is None}
        if gone and self.status.private:  # A note that was never sent may have been moved to a private place.
            hidden = {blob_id(one, head) for one in map(self.files.read, self.status.private) if one}
            moved = {path for path in gone if gone[path] in hidden} - list_files(self._git, tracking).keys()
            keep_private(self._repository.root, moved)
            self.status.private.update(moved)

    def _judge(self, changes: Mapping[str, Blob | None], head: str, revisions: list[str]) -> None:
        # A file that the repository lacks shows no change at the path that it was moved from.
        unlisted = self.journal.sources(changes) - {*changes, *self.status.left_out, *self.status.private}
        files = list_files(self._git, head) if unlisted else {}
        blobs = {path: regular_file(files.get(path)) for path in unlisted}
        blobs |= {**changes, **{path: one.theirs for path, one in self.held.items()}}
        synced = {path: blob and blob.id for path, blob in blobs.items()}
        synced |= {path: one.meant if one.needs_decision else one.base for path, one in self.held.items()}
        sides = (name for one in self.held.values() for name in one.blobs)
        self._blobs = Blobs(self._git, (*synced.values(), *sides))
        self.synced = {path: self._blobs[name] for path, name in synced.items()}
        edits = list(self._edits(self.synced, blobs, revisions))
        by_hand = {one.old_path for one in edits if one.by_hand} | {old for old, _ in self._origins.values()}
        past = PastVersions(self._git, revisions, by_hand, self._repository.mark)
        judge = Judge(past, PastVersions(self._git, [f"--glob={WAITED}*"], by_hand), head)
        holds = {edit.path: (edit, hold) for edit in edits if (hold := self._hold(judge, edit))}
        sent = self._few_own_removals(judge, holds, head)
        waiting = (holds.keys() | self.held.keys()) - sent
        sent |= {path for path, (edit, _) in holds.items() if self._drops_dead_entries(edit, waiting)}
        # Together with a return to older text, a removal is the work of a checkout or the like.
        if any(self._has_gone_back(*holds[path]) for path in holds.keys() - sent):
            shorter = ((one, shortened(one)) for one in edits if one.old_path not in self.held)
            holds = {edit.path: (edit, hold) for edit, hold in shorter if hold} | holds
        else:
            holds = {path: one for path, one in holds.items() if path not in sent}
        # A lesson that has returned to a held file is not sent, so it must not leave the archive either.
        archives = {record_of(path, "archive") for path in (*holds, *self.held) if role_of(path)}
        for one in (one for one in edits if one.path in archives and one.path not in self.held):
            if lacks_lessons("archive", lines_of(one.synced), lines_of(one.content)):
                holds.setdefault(one.path, (one, Hold("deleted", None)))
        for edit in edits:
            old, path = edit.old_path, edit.path
            is_same_note = old == path or self.moves.get(old) == path
            if is_same_note and (earlier := self.held.pop(old, None)):  # What is held moves with its note.
                self.held[path] = earlier if path in holds else self._unless_back(edit, earlier)
            if path in holds:
                kind, base = holds[path][1]
                theirs, meant = (blobs[old], synced[old]) if is_same_note else (None, None)
                if path not in self.held or base != self._blobs[self.held[path].base]:
                    self.held[path] = Held(self._blobs.store(base), theirs, "", kind, meant)
            if path in self.held and self.held[path].needs_decision:
                self.held[path] = self.held[path]._replace(left=self._blobs.store(edit.content))

    def _hold(self, judge: Judge, edit: Edit) -> Hold | None:
        earlier = self.held.get(edit.old_path)
        blocked = [path for path, one in self.held.items() if one.kind == "in-the-way"]
        if edit.path in self._decisions.shared or overlapping([edit.path], blocked):
            return None  # It was never sent, though a commit that was replaced may have had it.
        old_path, allowed = self._origins.get(edit.path, (edit.old_path, set()))
        if earlier is None:
            return judge.hold(edit._replace(old_path=old_path), allowed)
        is_conflict = earlier.kind == "conflict" and earlier.detail
        base, mine, theirs, left = (self._blobs[name] for name in earlier.blobs)
        left = mine if is_conflict else left
        met = tuple(one for one in edit.met if one.content != left)
        is_changed = edit.content != left and (met or edit.ends_by_hand or edit.stranded or edit.undone)
        # A lesson file is judged again without a change, since its archive may have gone.
        is_due = (is_changed or role_of(edit.path)) if earlier.kind in _JUDGED else is_conflict and is_changed
        if not is_due or (is_conflict and edit.content == theirs):
            return None
        expected = edit.expected | (lines_of(left) - lines_of(base))
        if is_conflict:  # What either side has done is no return to an earlier version.
            expected -= lines_of(base) - lines_of(mine)
            allowed = lines_of(theirs)
        newer = frozenset(lines_of(theirs) - lines_of(edit.synced))
        return judge.hold(edit._replace(old_path=old_path, expected=expected, newer=newer, met=met), allowed)

    def _has_gone_back(self, edit: Edit, hold: Hold) -> bool:
        earlier = self.held.get(edit.old_path)
        return hold.kind == "older" and not (earlier and edit.content == self._blobs[earlier.left])

    def _unless_back(self, edit: Edit, held: Held) -> Held:
        """A hold ends when the file has the text again that it lacked, and none that was removed."""
        base, meant, theirs, left = (self._blobs[name] for name in held.blobs)
        had, due, found = map(lines_of, (base, meant, edit.content))
        has_text = bool(found) and due - had <= found and not (had - due) & found and edit.content != left
        if held.kind not in _JUDGED or not (edit.content == meant or has_text):
            # What has come back of that text is no new work, should the remote remove it.
            if held.kind in _JUDGED and (back := (due - had) & found):
                return held._replace(base=self._blobs.store(with_known_lines(base, edit.content, back)))
            return held
        # Git restores the remote's side, which commands may have changed since.
        is_restored = edit.met and not edit.ends_by_hand and edit.met[-1].content == theirs
        return Held(held.blobs[2] if is_restored else held.meant, held.theirs)

    def _edits(
        self, synced: dict[str, bytes | None], blobs: Mapping[str, Blob | None], revisions: list[str]
    ) -> Iterator[Edit]:
        """Each change, followed to where a command or a hand has moved the file."""
        journal, read = self.journal, self.files.read
        traces = {path: journal.trace(path) for path in synced}
        moved = [(new, old) for old, (new, _) in traces.items() if new != old and not blobs.get(new)]
        arrived = dict(reversed(moved)) | {new: old for new, old in moved if blobs[old]}
        rest = {}
        for new, old in arrived.items():
            edit = journal.edit(old, new, synced[old], traces[old][1])
            if read(old) is None:
                self.moves[old], rest[old] = new, edit
            elif edit.content is not None:  # It is in both places, so nothing is lost.
                yield edit._replace(expected=edit.expected & lines_of(edit.content), refilled=None)
        rest |= {
            path: journal.edit(path, path, content, journal.trace(path, follow=False)[1])
            for path, content in synced.items()
            if path not in arrived and path not in self.moves
        }
        # A note that waits is known by what it last was here.
        last = {path: regular_file(one.base) for path, one in self.held.items()}
        last |= {path: blob for path, blob in blobs.items() if blob}
        last |= {path: regular_file(one.left) for path, one in self.held.items() if one.left}
        gone = [path for path, one in rest.items() if last.get(path) and one.content is None]
        deleted = {path: None for path in gone if blobs[path] and not rest[path].by_hand}
        self.moves = deleted | self.moves
        come = [path for path in rest if not blobs[path] and read(path) is not None]
        missing = {path: blob for path in gone if path not in deleted and (blob := last[path])}
        moves = dict(self._moved_by_hand(missing, come)) if missing and come else {}
        unknown = [rest[path] for path in come if rest[path].by_hand and path not in moves.values()]
        moves |= self._find_origins(unknown, {one: missing[one] for one in missing.keys() - moves}, revisions)
        for old, new in moves.items():
            self.moves[old] = new
            rest[new] = rest.pop(old)._replace(path=new, content=read(new), by_hand=True)
        yield from rest.values()

    @cached_property
    def _recorded(self) -> Moves:
        return recorded_moves(self._git, None, "HEAD")

    def _find_origins(
        self, edits: list[Edit], missing: Mapping[str, Blob], revisions: list[str]
    ) -> dict[str, str]:
        """Note which new notes are old ones under another name. Returns the moves of those now `missing`."""
        notes = {one.path: one.content or b"" for one in edits if is_markdown(one.path)}
        notes = {path: content for path, content in notes.items() if body(lines_of(content))}
        if not notes:
            return {}
        origins = earlier_paths(self._git, revisions, notes, {path: one.id for path, one in missing.items()})
        files, moves = list_files(self._git, "HEAD") if origins else {}, dict[str, str]()
        for path, old in origins.items():
            now = old if old in files else self._recorded.get(old) or old
            if path in self._recorded or path == old:
                continue  # It is back at a name of its own, and has its history there.
            if now in missing and now not in moves and path not in self.held:
                moves[now] = path
            else:
                self._origins[path] = old, lines_of(Blobs(self._git, [files.get(now)])[files.get(now)])
        return moves

    def _moved_by_hand(self, gone: Mapping[str, Blob | None], come: list[str]) -> list[tuple[str, str]]:
        """A file that is back at a name which it once left was not moved: it is an earlier version."""
        left = self._recorded.keys() | self.held.keys()
        found, contents = [Difference(path, path, blob, None) for path, blob in gone.items()], {}
        for path in (path for path in come if path not in left):
            content = self.files.read(path) or b""
            contents[name := blob_id(content, self.status.head or "")] = content
            found.append(Difference(path, path, None, Blob("100644", name)))
        return [(old, new) for old, new, *_ in with_renames(self._git, found, dict, contents) if old != new]

    def _few_own_removals(self, judge: Judge, holds: Mapping[str, tuple[Edit, Hold]], head: str) -> set[str]:
        fresh = {one.old_path: one for one, hold in holds.values() if hold.kind == "deleted"}
        fresh = {path: one for path, one in fresh.items() if path not in self.held}
        files = list_files(self._git, head) if fresh else {}
        is_many = is_mass_deletion(sum(map(is_markdown, fresh)), sum(map(is_markdown, files)))
        if is_many or is_mass_deletion(len(fresh), len(files)) or self._folder != "same":
            return set()
        return {one.path for one in fresh.values() if judge.is_own_removal(one)}

    def _drops_dead_entries(self, edit: Edit, waiting: set[str]) -> bool:
        """Whether all that was done by hand is to remove entries of notes whose removal is, or was, sent."""
        found = lines_of(edit.content)
        links = [entry_link(line) for line in edit.expected - found]
        if not (links and all(links) and found and found <= edit.expected) or edit.undone:
            return False
        paths = {normpath(join(folder_of(edit.path), link or "")) for link in links}
        return not any(path in waiting or ":" in path or self.files.read(path) is not None for path in paths)

    def _release(self, head: str) -> None:
        """Let a waiting file be merged if it now agrees with the remote, or this sync's options decide it."""
        for path, one in self.held.items():
            if one.needs_decision:
                content = self.files.read(path)
                blob = None if content is None else blob_id(content, head)
                agrees = blob == (one.theirs and one.theirs.id)
                self.held[path] = Held(blob, one.theirs) if agrees else self._decisions.apply(path, one)
                self.decided |= set() if one.is_conflict or self.held[path].needs_decision else {path}

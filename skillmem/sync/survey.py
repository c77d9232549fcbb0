"""The first step of a sync: find what has changed in the folder, and what of that must be held back."""

from skillmem.errors import SkillmemError
from skillmem.git.folders import repository_root
from skillmem.git.objects import Blob, Difference, blob_id, differences, list_files
from skillmem.store.atomic import regular_status
from skillmem.sync.commit import is_synced, read_status
from skillmem.sync.conflicts import Held, load_held
from skillmem.sync.divergence import merge_base
from skillmem.sync.host import Host, stashed_paths, stashes
from skillmem.sync.incoming import Preference
from skillmem.sync.intent import Intent
from skillmem.sync.matched import Matched, load_matched
from skillmem.sync.renames import Moves, recorded_moves, with_renames
from skillmem.sync.repository import Repository, is_unfinished


class Survey:
    def __init__(
        self, repository: Repository, tracking: str, allow_deletes: bool, prefer: Preference
    ) -> None:
        self._repository, self._git = repository, repository.git
        self._allow_deletes, self._prefer = allow_deletes, prefer
        own, carried = load_matched(repository)
        self._since = (carried or own).time
        self.host = self._open_host(own)
        self.status = read_status(repository)
        self.earlier = load_held(repository)
        self.held = dict(self.earlier)
        self.outdated: set[str] = set()
        """The files that come from another version than the repository's, and must be merged with it."""
        self.stashed: set[str] = set()
        """The held files whose own side is in a stash, and will come back."""
        self.brought_back: set[str] = set()
        """The files that `--keep theirs` restores. It does not decide a conflict that only then shows."""
        self.moves: Moves = {}
        self.old_names: dict[str, str] = {}
        """The outdated files that the repository has moved since, each with its path there."""
        if head := self.status.head:
            changes = self.status.changes
            is_same = carried is not None and (carried.commit, carried.held) == (own.commit, own.held)
            if is_same and own.commit and own.commit != head:
                changes = changes | self._committed_by_hand(own.commit, head, tracking)
            intent = Intent(repository, head, changes, self._since)
            if not is_same:
                self.held = {}  # Those were another folder's.
            self._hold(intent, {} if is_same else intent.in_other_folder(carried))
            self._release(intent, head)
            self.moves, self.old_names = intent.moves(), self._old_names(intent, head)
            for old, new in self.moves.items():  # What is held back moves with its note.
                if old in self.held and new in changes and not (changes[new] or new in self.held):
                    self.held[new] = self.held.pop(old)
                    self.outdated |= {new} if old in self.outdated else set()
                    self.old_names |= {new: self.old_names.pop(old)} if old in self.old_names else {}

    def _old_names(self, intent: Intent, head: str) -> dict[str, str]:
        found = [
            Difference(path, path, Blob("100644", one.base) if one.base else None, one.theirs)
            for path in self.outdated
            if not (one := self.held[path]).needs_decision
            and not (one.theirs and intent.read(path) is not None)
        ]
        joined = with_renames(self._git, found, lambda: recorded_moves(self._git, None, head))
        return {one.old_path: one.path for one in joined if one.old_path != one.path}

    def _hold(self, intent: Intent, outdated: dict[str, Held]) -> None:
        if self.held and not self._allow_deletes:
            found = stashed_paths(self._git, stashes(self._repository.folder))
            found |= stashed_paths(self.host.git, self.host.stashes) if self.host else {}
            self.stashed = {path for path in self.held.keys() & found if not self._prefer(path)}
        if self.host and self.host.is_active:
            outdated = (
                dict(intent.half_reverted_moves())
                | outdated
                | dict(intent.changed_by_host(self.host, self.held))
            )
        anew = {path: one for path, one in intent.recreated() if path not in outdated}
        if not self._allow_deletes:
            self.held |= intent.mass_deletion((*self.held, *outdated), len(anew.keys() - self.held.keys()))
            anew |= dict(intent.undone_syncs())
        self.held |= anew | outdated
        self.outdated = {*anew, *outdated} - self.stashed

    def _release(self, intent: Intent, head: str) -> None:
        """Let a waiting file be merged if it is back as it was, or the options of this sync decide it."""
        for path, one in self.held.items():
            if one.needs_decision and path not in self.stashed:
                content = intent.read(path)
                blob = None if content is None else blob_id(content, head)
                if blob == (one.theirs and one.theirs.id) or (blob == one.meant and one.kind != "dropped"):
                    self.held[path] = Held(blob, one.theirs)
                elif content and one.kind == "deleted" and path in self.status.changes:
                    self.held[path] = intent.of_unknown_origin(path)
                else:
                    self.held[path] = one.decided(self._prefer(path), self._allow_deletes)
                    self.brought_back |= (
                        set() if one.is_conflict or self.held[path].needs_decision else {path}
                    )

    def is_new(self, path: str) -> bool:
        """Whether a file was written after the last sync."""
        status = regular_status(self._repository.root / path)
        return bool(status and status.st_ctime_ns >= self._since)

    def _open_host(self, matched: Matched) -> Host | None:
        root = self._repository.root
        if (root / ".git").exists() or not (top := repository_root(root.parent)):
            return None
        host = Host(top, root, matched.host, matched.time, matched.saved)
        if is_unfinished(host.folder):
            raise SkillmemError(
                f"The repository at {top} is in the middle of a merge or rebase, so the notes in {root} may "
                "be old ones. Finish or abort that first: `git status` says how.",
                code="git-busy",
            )
        return host

    def _committed_by_hand(self, matched: str, head: str, tracking: str) -> dict[str, Blob | None]:
        """What commits that are not the remote's have changed, with the blobs before."""
        git, forks = self._git, [merge_base(self._git, commit, tracking) for commit in (matched, head)]
        if merge_base(git, matched, head) != matched:
            return {}
        committed, before, pulled = (list_files(git, commit or "") for commit in (head, *forks))
        for path, one in self.held.items():  # The remote's side has moved on if someone pulled.
            if pulled.get(path) != before.get(path) and committed.get(path) != (one.theirs and one.theirs.id):
                self.held[path] = one._replace(
                    theirs=Blob("100644", pulled[path]) if path in pulled else None
                )
        found = (one for one in differences(git, matched, head) if is_synced(one.path))
        return {one.path: one.old for one in found if committed.get(one.path) != pulled.get(one.path)}

"""Choose the commits to push: today's notes, and no secret, private note or history that was not meant."""

import re
from collections.abc import Collection, Iterable, Sequence
from functools import cache
from urllib.parse import unquote

from skillmem.detect.secrets import Secret, find_secrets, mask_secrets
from skillmem.errors import SkillmemError
from skillmem.git.index import move_head, set_index, with_parents
from skillmem.git.moves import recorded_moves, with_renames
from skillmem.git.objects import Blobs, Difference, differences, list_files, read_blobs, resolve
from skillmem.git.run import Git
from skillmem.notebook.paths import find_index, is_image, name_of
from skillmem.store.waiting import short_list
from skillmem.sync.commit import TRAILER, has_conflict_markers, new_commit, write_tree
from skillmem.sync.divergence import EARLIER, PURGED, changes
from skillmem.sync.repository import Repository
from skillmem.text.compare import Line, lines_of
from skillmem.text.lines import Lines

_SHOWN = 20
Paths = Collection[str]
Leaks = dict[tuple[str, int], str]
"""The kind of secret at each path and line."""


class Outgoing:
    """The commit to push, which takes the place of sync's own unsent ones. Those made by hand are kept."""

    def __init__(
        self, repository: Repository, head: str, theirs: str | None, remote: str, private: Paths, held: Paths
    ) -> None:
        """`remote` is the remote's name. What was committed offline of a `held` file waits with it."""
        git = self._git = repository.git
        self._repository, self._head, self._private = repository, head, private
        self._sent = ["--not", *filter(None, [theirs]), f"--remotes={remote}", "--"]
        self._is_new_branch = not theirs and bool(git.text("rev-list", "-1", f"--remotes={remote}", "--"))
        log = git.text("log", "-z", "--reverse", "--topo-order", "--format=%H %P%n%B", head, *self._sent)
        entries = [(entry.partition("\n")[0].split(), entry) for entry in log.split("\0") if entry]
        self._commits = {names[0]: names[1:] for names, _ in entries}
        self.by_hand = {names[0] for names, entry in entries if f"\n{TRAILER}\n" not in entry}
        parents = [one for names in self._commits.values() for one in names if one not in self._commits]
        self._base = theirs or (parents[-1] if parents else None if entries else head)
        self._tree, self._found = f"{head}^{{tree}}", differences(git, self._base, head)
        self._moves = cache(lambda: recorded_moves(git, self._base, head))
        self.changes: list[Difference] = with_renames(git, self._found, self._moves)
        kept = {one.path: one.old for one in self.changes if one.path in held and one.new != one.old}
        kept |= {one.path: one.old for one in self._found if one.path in private}
        if kept:
            set_index(git, kept, head)
            self._tree, self._found = write_tree(git, self._base)
            self.changes = with_renames(git, self._found, self._moves)
        self._is_current = not kept

    def commit(self, tokens: Sequence[str] | None, squash: bool, again: str) -> str | None:
        """Move the branch to that commit. Without `tokens`, secrets pass. `again` is this sync's command."""
        if self._is_new_branch and self._commits.keys() & self._objects(f"--glob={PURGED}"):
            message = "Nothing was pushed. This branch has commits that a forced push took off the remote."
            raise SkillmemError(f"{message} Rebase it onto one of the remote's branches.", code="history")
        commit = self._without_sync_commits()
        if commit and (problem := self._problem(commit, tokens, again)):
            # In a repository that sync made, the history of another remote is nobody's work to keep.
            if not (squash or (problem.code == "history" and self._repository.is_ours)):
                raise problem
            commit = self._on_top_of([self._base] if self._base else [])
        if commit != self._head:
            earlier = resolve(self._git, ref := f"{EARLIER}/unsent")
            both = earlier and new_commit(self._repository, self._tree, [self._head, earlier], [])
            self._git.run("update-ref", ref, both or self._head)
            move_head(self._git, self._head, commit or new_commit(self._repository, self._tree, [], []))
        return commit

    def marked(self) -> list[str]:
        """The notes with conflict markers. Sync commits none, but a person may have."""
        changed = (one for one in self.changes if self.by_hand and one.new != one.old)
        ids = {one.path: one.new.id for one in changed if one.new}
        contents = Blobs(self._git, ids.values())
        return [path for path, name in ids.items() if has_conflict_markers(path, contents[name])]

    def _on_top_of(self, parents: list[str]) -> str | None:
        if not (parents or self._found):
            return None
        if len(parents) == 1 and not differences(self._git, parents[0], self._tree):
            return parents[0]
        gone = {one.path for one in self._found if not one.new}
        moves = {old: new for old, new in self._moves().items() if old in gone}
        return new_commit(self._repository, self._tree, parents, self._found, moves)

    def _without_sync_commits(self) -> str | None:
        git, standing = self._git, dict[str, list[str]]()
        is_single = len(self._commits.get(self._head, ())) < 2 and bool(self._found)
        if self._is_current and self._commits.keys() - self.by_hand <= ({self._head} if is_single else set()):
            return self._head
        for commit, old in self._commits.items():
            parents = list(dict.fromkeys(name for one in old for name in standing.get(one, [one])))
            if len(parents) > 1 and commit not in self.by_hand:
                parents = git.text("merge-base", "--independent", *parents).split()
            if commit not in self.by_hand:
                standing[commit] = parents
            elif parents != old:
                standing[commit] = [with_parents(git, commit, old, parents)]
        return self._on_top_of(standing.get(self._head, [self._head]))

    def _objects(self, revision: str) -> dict[str, str]:
        """The path of each object that a revision has and the remote lacks."""
        listed = self._git.text("rev-list", "--objects", revision, *self._sent).splitlines()
        return {name: path for name, _, path in (line.partition(" ") for line in listed)}

    def _has_purged(self, old: Iterable[bytes], files: dict[str, str]) -> bool:
        purged = self._objects(f"--glob={PURGED}")
        today = [files[path] for path in purged.values() if path in files]
        sides = (read_blobs(self._git, ids).values() for ids in (purged, today))
        had, has = (set[Line]().union(*map(lines_of, side)) for side in sides)
        return any((lines_of(text) & had) - has for text in old)

    def _problem(self, commit: str, tokens: Sequence[str] | None, again: str) -> SkillmemError | None:
        """What only commits made by hand hold, and must not go. A secret in today's notes is raised."""
        git, remedy = self._git, f"`{again} --squash` replaces those with one commit of today's notes."
        newest = {one.new.id: one.path for one in self.changes if one.new and one.new != one.old}
        paths = self._objects(commit) if self.by_hand else {commit: "", **newest}
        leaks = {} if tokens is None else _leaks(git, paths, commit, self._base, tokens)
        present = {(newest[name], line): kind for (name, line), kind in leaks.items() if name in newest}
        # A commit's message names its files, so a secret in a name would outlive the replacement.
        for path in (one.path for one in self.changes if one.new and leaks):
            for secret in find_secrets(path):
                present[path, 1] = f"{secret.kind} in its name"
        if present:
            advice = f"Take it out and run `{again}`. If it is no secret, run `{again} --allow-secrets`."
            raise _refusal(present, advice)
        if not self.by_hand:
            return None
        old = read_blobs(git, paths.keys() - (files := list_files(git, commit)).values())
        is_foreign = self._base is None or git.text("rev-list", "--max-parents=0", commit, *self._sent)
        if old and (is_foreign or self._has_purged(old.values(), files)):
            names = short_list({paths[name] for name in old})
            message = f"Commits that this remote lacks hold earlier text of {names}. {remedy}"
            advice = " To give it that history, push it with git." if is_foreign else ""
            return SkillmemError(f"Nothing was pushed. {message}{advice}", code="history")
        indexes = unquote(b"".join(text for name, text in old.items() if find_index([name_of(paths[name])])))
        named = {path for path in self._private if re.search(rf"[(</ ]{re.escape(name_of(path))}", indexes)}
        if private := named | set(paths.values()).intersection(self._private):
            message = f"Nothing was pushed. Your unpushed commits hold private notes: {short_list(private)}."
            return SkillmemError(f"{message} {remedy}", code="private")
        advice = f"It is gone from the notes, but still in commits that were never pushed. {remedy}"
        places = {name: path or f"the message of commit {name[:7]}" for name, path in paths.items()}
        earlier = {(places[name], line): kind for (name, line), kind in leaks.items()}
        return _refusal(earlier, advice) if earlier else None


def _leaks(git: Git, paths: dict[str, str], commit: str, theirs: str | None, tokens: Sequence[str]) -> Leaks:
    """`paths` names the objects to look at, and the result has these objects in place of paths."""
    origins = cache(lambda: {one.path: one.old_path for one in changes(git, theirs, commit)})
    leaks: Leaks = {}
    for name, content in read_blobs(git, paths, (b"blob", b"commit")).items():
        text = "" if is_image(paths[name]) and b"\0" in content else _text(content)
        matches = (match for token in tokens for match in re.finditer(re.escape(token), text))
        if secrets := [*find_secrets(text), *(Secret("the sync token", *match.span()) for match in matches)]:
            # What the remote's version of the file already holds cannot leak again.
            earlier = theirs and resolve(git, f"{theirs}:{origins().get(paths[name], paths[name])}")
            known, lines = _text(Blobs(git, [earlier])[earlier] or b""), Lines(text)
            fresh = (secret for secret in secrets if text[secret.start : secret.end] not in known)
            leaks |= {(name, lines.position(secret.start)[0]): secret.kind for secret in fresh}
    return leaks


def _text(content: bytes) -> str:
    """Without its zero bytes, UTF-16 shows its secrets too."""
    return content.replace(b"\0", b"").decode(errors="replace")


def _refusal(leaks: Leaks, advice: str) -> SkillmemError:
    places = sorted(((mask_secrets(path), line), kind) for (path, line), kind in leaks.items())
    lines = [f"  {path}:{line}: {kind}" for (path, line), kind in places[:_SHOWN]]
    lines += [f"  and {len(places) - _SHOWN} more"] if len(places) > _SHOWN else []
    return SkillmemError(
        "\n".join(("Nothing was pushed, because a secret would go with it:", *lines, advice)),
        code="secret",
        secrets=[{"path": path, "line": line, "kind": kind} for (path, line), kind in places],
    )

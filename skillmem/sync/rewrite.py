"""Keep purged text away: after a forced push, and when a copy joins that may be older than the purge."""

from collections.abc import Mapping
from itertools import pairwise

from skillmem.git.moves import recorded_moves
from skillmem.git.objects import Blobs, differences, list_files, read_blobs, regular_file
from skillmem.git.run import Git
from skillmem.notebook.collected import TOOL_FOLDERS
from skillmem.notebook.paths import find_index, is_markdown
from skillmem.sync.commit import is_synced
from skillmem.sync.divergence import Divergence
from skillmem.sync.holds import is_mass_deletion
from skillmem.sync.state import Held
from skillmem.sync.versions import PastVersions, body, prose, starter_lines
from skillmem.text.compare import entry_link, lines_of, with_known_lines

_DETAIL = "a forced push has undone a change to it on the remote"


def joined_files(sides: Divergence) -> dict[str, Held]:
    """What either side may bring back when two histories first meet. The remote's may be the older one."""
    mine, there = (list_files(sides.git, commit or "") for commit in (sides.head, sides.remote))
    moves = recorded_moves(sides.git, None, sides.head or "")
    past = PastVersions(sides.git, [sides.head or ""], lacking := there.keys() - mine)
    deleted = (path for path in lacking if there[path] in past.ids(path) and not moves.get(path))
    held = {path: Held(None, regular_file(there[path]), "", "deleted", there[path]) for path in deleted}
    return held | late_copy(sides.git, sides.remote or "", mine)


def late_copy(git: Git, remote: str, files: Mapping[str, str], is_copy: bool = False) -> dict[str, Held]:
    """If a folder that joins shares a note with the remote, its files with text that the remote never had."""
    mine = {path: blob for path, blob in files.items() if is_synced(path)}
    there, past = list_files(git, remote), PastVersions(git, [remote], mine)
    both, blobs = mine.keys() & there, set(there.values())
    contents = read_blobs(git, (*mine.values(), *(there[path] for path in both)))
    # Two machines may collect the same memory by themselves, and list it in their indexes.
    collected = {path for path in mine if path.partition("/")[0] in TOOL_FOLDERS}
    no_sign = collected | {find_index(mine)} if collected else collected
    held = {}
    for path, blob in mine.items():
        lines, is_old = lines_of(contents.get(blob)) - starter_lines(), blob in past.ids(path)
        known = lines if is_old else past.known_lines(path)
        remaining = prose(contents.get(there.get(path, "")))
        text = body(lines) or lines
        # Anyone may write a table's heading, or a few words.
        has_sentence = any(len(one) > 15 and not one.startswith(b"|") for _, one in remaining & lines)
        is_shared = 2 * len(text & known) > len(text) or has_sentence or set() < remaining <= lines
        # The entry of a note that both have is no sign apart from that note.
        signs = {line for line in text & known if entry_link(line) not in both}
        is_twin = not is_old and blob in blobs and bool(prose(contents.get(blob)))
        is_copy |= (is_twin or (is_shared and bool(signs))) and is_markdown(path) and path not in no_sign
        if not is_old and (lines - known or b"\0" in contents.get(blob, b"")):
            base = with_known_lines(None, contents[blob], known | starter_lines()) if is_shared else None
            held[path] = Held(blob, regular_file(there.get(path)), "", "joined", Blobs(git).store(base))
    return held if is_copy else {}


def dropped_files(sides: Divergence) -> dict[str, Held]:
    """What a forced push may have dropped by mistake: text that this machine pushed, or many files."""
    had, has = (list_files(sides.git, commit or "") for commit in (sides.base, sides.remote))
    dropped = _own_pushes(sides, has) if sides.shared else {}
    if is_mass_deletion(sum(one.new is None for one in sides.theirs), len(had)):
        shared = list_files(sides.git, sides.shared or "")
        dropped |= {path: shared.get(path) for path in had}
    return {
        path: Held(had.get(path), regular_file(had.get(path)), _DETAIL, "dropped", before)
        for path, before in dropped.items()
        if had.get(path) != has.get(path) and is_synced(path)
    }


def _own_pushes(sides: Divergence, remote_files: dict[str, str]) -> dict[str, str | None]:
    """The files whose change from this machine is undone, with their blobs before it.

    Whoever forced the push may never have seen that text. They did see a commit that they rewrote.
    """
    git, found = sides.git, dict[str, str | None]()
    dropped, rewritten = (_commit_identities(sides, commit) for commit in (sides.base, sides.remote))
    log = [line.split(" ", 1) for line in git.text("reflog", "--format=%H %gs", sides.tracking).splitlines()]
    for (commit, message), (before, _) in pairwise([*log, *([f"{name}^", ""] for name, _ in log[-1:])]):
        if message == "update by push" and commit in dropped and dropped[commit] not in rewritten.values():
            for one in differences(git, before, commit):
                new, old, left = one.new and one.new.id, one.old and one.old.id, remote_files.get(one.path)
                contents = Blobs(git, (new, old, left))
                pushed, had, has = (lines_of(contents[name]) for name in (new, old, left))
                if pushed - had - has or (had - pushed) & has or bool(new) != bool(left):
                    found[one.path] = old
    return found


def _commit_identities(sides: Divergence, commit: str | None) -> dict[str, str]:
    """What a rewrite leaves as it was of each commit after the shared one."""
    lines = sides.git.text("log", "--format=%H %at %an %s", f"{sides.shared}..{commit}", "--").splitlines()
    return {name: rest for name, _, rest in (line.partition(" ") for line in lines)}

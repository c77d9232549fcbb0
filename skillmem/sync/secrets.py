"""Keep secrets out of every commit that is pushed."""

import re
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from skillmem.detect.secrets import Secret, find_secrets, mask_secrets
from skillmem.errors import SkillmemError
from skillmem.git.objects import read_blobs, resolve
from skillmem.git.run import Git
from skillmem.notebook.paths import is_image
from skillmem.sync.commit import TRAILER, move_head, new_commit
from skillmem.sync.divergence import changes
from skillmem.text.lines import Lines

_SHOWN = 20


class Leak(NamedTuple):
    path: str
    line: int
    kind: str
    object: str


def without_secrets(
    git: Git, head: str, theirs: str | None, tokens: Sequence[str], squash: bool, again: str
) -> str:
    """The commit to push. If only earlier commits hold a secret, one commit without it takes their place.

    Commits that the user made are replaced only with `squash`. `again` is the command that runs this sync.
    """
    outgoing = [head, *(("--not", theirs) if theirs else ()), "--"]
    leaks = _leaks(git, outgoing, theirs, tokens)
    if not leaks:
        return head
    found = changes(git, theirs, head)
    newest = {difference.new.id: difference.path for difference in found if difference.new}
    present = [leak._replace(path=newest[leak.object]) for leak in leaks if leak.object in newest]
    # A commit's message names its files, so a secret in a name would outlive the replacement.
    for name, path in newest.items():
        present += [Leak(path, 1, f"{secret.kind} in its name", name) for secret in find_secrets(path)]
    if present:
        raise _refusal(
            present,
            f"Take it out and run `{again}`: the commits that hold it are then replaced. "
            f"If it is no secret, run `{again} --allow-secrets`.",
        )
    if not squash and git.text("rev-list", "--invert-grep", f"--grep=^{TRAILER}$", *outgoing):
        raise _refusal(
            leaks,
            "It is gone from the notes, but still in commits that were never pushed. "
            f"`{again} --squash` replaces those with one commit that does not hold it.",
        )
    single = new_commit(git, f"{head}^{{tree}}", [theirs], found) if found or not theirs else theirs
    return move_head(git, head, single)


def _leaks(git: Git, outgoing: list[str], theirs: str | None, tokens: Sequence[str]) -> list[Leak]:
    listed = (line.partition(" ") for line in git.text("rev-list", "--objects", *outgoing).split("\n"))
    paths = {name: path for name, _, path in listed if name}
    origins = cache(lambda: {one.path: one.old_path for one in changes(git, theirs, outgoing[0])})
    leaks = []
    for name, content in read_blobs(git, paths, (b"blob", b"commit")).items():
        text = "" if is_image(paths[name]) and b"\0" in content else _text(content)
        if secrets := _secrets(text, tokens):
            # What the remote's version of the file already holds cannot leak again.
            earlier = theirs and resolve(git, f"{theirs}:{origins().get(paths[name], paths[name])}")
            known = _text(read_blobs(git, [earlier]).get(earlier, b"")) if earlier else ""
            lines, path = Lines(text), paths[name] or f"the message of commit {name[:7]}"
            fresh = (secret for secret in secrets if text[secret.start : secret.end] not in known)
            leaks += [Leak(path, lines.position(secret.start)[0], secret.kind, name) for secret in fresh]
    return leaks


def _secrets(text: str, tokens: Sequence[str]) -> list[Secret]:
    matches = (match for token in tokens for match in re.finditer(re.escape(token), text))
    return [*find_secrets(text), *(Secret("the sync token", *match.span()) for match in matches)]


def _text(content: bytes) -> str:
    """Without its zero bytes, UTF-16 shows its secrets too."""
    return content.replace(b"\0", b"").decode(errors="replace")


def _refusal(leaks: list[Leak], advice: str) -> SkillmemError:
    places = sorted({(mask_secrets(leak.path), leak.line): leak.kind for leak in leaks}.items())
    lines = [f"  {path}:{line}: {kind}" for (path, line), kind in places[:_SHOWN]]
    lines += [f"  and {len(places) - _SHOWN} more"] if len(places) > _SHOWN else []
    return SkillmemError(
        "\n".join(("Nothing was pushed, because a secret would go with it:", *lines, advice)),
        code="secret",
        secrets=[{"path": path, "line": line, "kind": kind} for (path, line), kind in places],
    )

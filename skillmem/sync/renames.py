"""Tell a moved note from a deleted one and a new one that merely look alike, as two from one template do."""

import json
import re
from collections import defaultdict
from collections.abc import Callable, Mapping
from contextlib import suppress

from skillmem.lessons.files import role_of
from skillmem.notebook.paths import is_markdown, name_of
from skillmem.store.git import Git
from skillmem.sync.objects import Difference, read_blobs
from skillmem.text.merge import split_lines

MOVED = "Moved: "
"""Starts the line of a commit's message that holds a file's old and new path, as JSON."""
_DESTINATION = re.compile(r"(?<=\]\()[^)]*|(?<=\[\[)[^]|]*|(?<=\]: ).*")
_LEAST_KEPT = 0.5


def recorded_moves(git: Git, base: str | None, commit: str) -> dict[str, str]:
    """Where the commits after `base` say that each file went."""
    moves: dict[str, str] = {}
    log = git.text(
        "log", "--reverse", "--topo-order", "--format=%b", f"{base}..{commit}" if base else commit, "--"
    )
    for line in log.split("\n"):
        with suppress(ValueError, TypeError):
            old, new = map(str, json.loads(line.removeprefix(MOVED)) if line.startswith(MOVED) else ())
            moves = {old: new} | {first: new if last == old else last for first, last in moves.items()}
    return moves


def with_renames(
    git: Git, found: list[Difference], known: Callable[[], Mapping[str, str]] = dict
) -> list[Difference]:
    """Join each deleted note to the new one that it is `known` to have become, or clearly is."""
    gone = {one.path: one for one in found if one.old and one.old.is_file and not one.new}
    come = {one.path: one for one in found if one.new and one.new.is_file and not one.old}
    if not (gone and come):
        return found
    moves = []
    for old, new in (*known().items(), *_alike(git, gone, come)):
        if old in gone and new in come:
            moves.append(Difference(old, new, gone.pop(old).old, come.pop(new).new))
    paired = {path for move in moves for path in (move.old_path, move.path)}
    return [*(one for one in found if one.path not in paired), *moves]


def _alike(git: Git, gone: Mapping[str, Difference], come: Mapping[str, Difference]) -> list[tuple[str, str]]:
    """Pairs with one title and most of their words, likeliest first. A move may rewrite links.

    A line may differ only where the names agree too: it could be the one that fills in a template.
    """
    blobs = {path: one.old or one.new for path, one in {**gone, **come}.items()}
    ids = {path: blob.id for path, blob in blobs.items() if blob and is_markdown(path)}
    contents = read_blobs(git, ids.values())
    lines = {path: found for path, blob in ids.items() if (found := _lines(contents[blob]))}
    titled = defaultdict(list)
    for path in come.keys() & lines.keys():
        titled[_title(lines[path])].append(path)
    scored = []
    for old in gone.keys() & lines.keys():
        for new in titled[title := _title(lines[old])]:
            kept = sum(map(len, set(lines[old]) & set(lines[new]))) / sum(map(len, set(lines[old])))
            same_name = name_of(old) == name_of(new)
            if role_of(old) and not same_name:
                continue
            if kept == 1 or (
                kept > _LEAST_KEPT and (same_name or name_of(old)[:-3].lower() in title.lower())
            ):
                scored.append((-kept, not same_name, old, new))
    return [(old, new) for *_, old, new in sorted(scored)]


def _title(lines: list[str]) -> str:
    return next((line for line in lines if line.startswith("#")), lines[0])


def _lines(content: bytes) -> list[str]:
    """The lines that say something, without the places that their links lead to."""
    lines = split_lines(content.decode(errors="replace"))
    return [_DESTINATION.sub("", line) for line in lines if line.strip()]

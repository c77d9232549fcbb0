"""Tell a moved note from a deleted one and a new one that merely look alike, as two from one template do."""

import json
import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress

from skillmem.git.objects import Difference, read_blobs
from skillmem.git.run import Git
from skillmem.notebook.paths import is_markdown, name_of
from skillmem.text.merge import split_lines

MOVED = "Moved: "
"""Starts the line of a commit's message that holds a file's old and new path, as JSON."""
Moves = Mapping[str, str | None]
"""The new path of each file, or None for one that is known to be deleted and not moved."""
_DESTINATION = re.compile(r"(?<=\]\()[^)]*|(?<=\[\[)[^]|]*|(?<=\]: ).*")
_LEAST_KEPT = 0.5
_MAX_TWINS = 50


def recorded_moves(git: Git, base: str | None, commit: str) -> Moves:
    """Where the commits after `base` say that each file went."""
    moves, span = dict[str, str | None](), f"{base}..{commit}" if base else commit
    for old, new in moves_in(git.text("log", "--reverse", "--topo-order", "--format=%b", span, "--")):
        moves = {old: new} | {first: new if last == old else last for first, last in moves.items()}
    return moves


def moves_in(message: str) -> Iterator[tuple[str, str | None]]:
    for line in re.findall(f"(?m)^{MOVED}(.*)", message):
        with suppress(ValueError, TypeError):
            old, new = json.loads(line)
            yield str(old), None if new is None else str(new)


def with_renames(
    git: Git,
    found: list[Difference],
    known: Callable[[], Moves] = dict,
    contents: Mapping[str, bytes] | None = None,
) -> list[Difference]:
    """Join each deleted note to the new one that it is `known` to have become, or clearly is.

    `contents` has the blobs that git does not have yet.
    """
    gone = {one.path: one for one in found if one.old and one.old.is_file and not one.new}
    come = {one.path: one for one in found if one.new and one.new.is_file and not one.old}
    if not (gone and come):
        return found
    moves, recorded = [], known()
    unknown = {path: one for path, one in gone.items() if path not in recorded}
    similar = _similar_pairs(git, unknown, come, contents or {})
    for old, new in (*recorded.items(), *_identical(unknown, come), *similar):
        if old in gone and new and new in come:
            moves.append(Difference(old, new, gone.pop(old).old, come.pop(new).new))
    paired = {path for move in moves for path in (move.old_path, move.path)}
    return sorted((*(one for one in found if one.path not in paired), *moves), key=lambda one: one.path)


def _identical(gone: Mapping[str, Difference], come: Mapping[str, Difference]) -> list[tuple[str, str]]:
    """Pairs with the same bytes, those of one name first."""
    having = defaultdict(list)
    for path, one in come.items():
        having[one.new].append(path)
    pairs = ((old, new) for old, one in gone.items() for new in having[one.old][:_MAX_TWINS])
    return sorted(pairs, key=lambda pair: name_of(pair[0]) != name_of(pair[1]))


def _similar_pairs(
    git: Git, gone: Mapping[str, Difference], come: Mapping[str, Difference], unstored: Mapping[str, bytes]
) -> list[tuple[str, str]]:
    """Pairs with one title and most of their words, likeliest first. A move may rewrite links.

    A line may differ only if the name stays or is the title: else it could be what fills in a template.
    """
    blobs = {path: one.old or one.new for path, one in {**gone, **come}.items()}
    ids = {path: blob.id for path, blob in blobs.items() if blob and is_markdown(path)}
    contents = {**read_blobs(git, ids.values()), **unstored}
    lines = {path: found for path, blob in ids.items() if (found := _lines(contents[blob]))}
    titled = defaultdict(list)
    for path in come.keys() & lines.keys():
        titled[title_of(contents[ids[path]])].append(path)
    scored = []
    for old in gone.keys() & lines.keys():
        for new in titled[title := title_of(contents[ids[old]])]:
            kept = sum(map(len, set(lines[old]) & set(lines[new]))) / sum(map(len, set(lines[old])))
            names = {name_of(path)[:-3].lower() for path in (old, new)}
            is_named = len(names) == 1 or any(_words(name) <= _words(title.lower()) for name in names)
            if lines[old] == lines[new] or (kept > _LEAST_KEPT and is_named):
                scored.append((-kept, len(names), old, new))
    return [(old, new) for *_, old, new in sorted(scored)]


def _words(text: str) -> set[str]:
    return set(re.findall(r"[\u3040-\u9fff]|[^\W_\u3040-\u9fff]+", text))


def title_of(content: bytes) -> str:
    return min(_lines(content), key=lambda line: not line.startswith("#"), default="")


def _lines(content: bytes) -> list[str]:
    """The lines that say something, without the places that their links lead to."""
    lines = split_lines(content.decode(errors="replace"))
    return [_DESTINATION.sub("", line) for line in lines if line.strip()]

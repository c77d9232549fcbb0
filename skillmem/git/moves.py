"""Tell a file that moved from another that merely looks alike, as two from one template do."""

import json
import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from posixpath import basename

from skillmem.git.objects import Difference, read_blobs
from skillmem.git.run import Git

Moves = Mapping[str, str | None]
"""The new path of each file, or None for one that is known to be deleted and not moved."""
MAX_COMPARED = 1_048_576
"""Bytes. A larger file counts as having no text."""
_MOVED = "Moved: "
"""Starts the line of a commit's message that holds a file's old and new path, as JSON."""
_WORD = r"[A-Za-z0-9]+|[^\W_]"
_DESTINATION = r"(?<=\]\()[^)\n]*|(?<=\[\[)[^]|\n]*|(?<=\]: ).*"
_CODE_KEPT, _NOTE_KEPT = 0.9, 0.5
_MAX_TWINS = 50


def is_same_file(old_path: str, path: str, before: bytes, after: bytes) -> bool:
    """Whether a pair is certain. A template's copies differ in both path and text, so one must be kept.

    The text is kept if it only gained words, and the path if it only gained or only lost folders.
    A note must keep its text: `prod/reset.md` may say the opposite of `reset.md`.
    A move forces changes on the folders in relative links, and on a few of the words of source code.
    """
    from skillmem.git.code_names import is_own_source

    old, new = before.decode(errors="replace"), after.decode(errors="replace")
    is_code = is_own_source(path)
    if not is_code and _heading(old) != _heading(new):
        return False
    short, long = sorted((old_path.split("/"), path.split("/")), key=len)
    if short[-1] == long[-1] and _is_within(short, long) and not path.lower().endswith(".md"):
        return True
    for folder in path.split("/")[:-1]:
        old = re.sub(rf"(?<![\w-]){re.escape(folder)}/", "", old)
    had, has = re.findall(_WORD, old), re.findall(_WORD, new)
    if had and is_code:
        return (Counter(had) & Counter(has)).total() >= _CODE_KEPT * len(had)
    return bool(had) and _is_within(had, has)


def with_renames(
    git: Git,
    found: list[Difference],
    known: Callable[[], Moves] = dict,
    contents: Mapping[str, bytes] | None = None,
) -> list[Difference]:
    """Join each deleted file to the new one that it is `known` to have become, or most likely is.

    `contents` has the blobs that git does not have yet.
    """
    gone = {one.path: one for one in found if one.old and one.old.is_file and not one.new}
    come = {one.path: one for one in found if one.new and one.new.is_file and not one.old}
    if not (gone and come):
        return found
    moves, recorded = [], known()
    unknown = {path: one for path, one in gone.items() if path not in recorded}
    similar = _similar_notes(git, unknown, come, contents or {})
    for old, new in (*recorded.items(), *_identical(unknown, come), *similar):
        if old in gone and new and new in come:
            moves.append(Difference(old, new, gone.pop(old).old, come.pop(new).new))
    paired = {path for move in moves for path in (move.old_path, move.path)}
    return sorted((*(one for one in found if one.path not in paired), *moves), key=lambda one: one.path)


def listed(moves: Moves) -> str:
    """The lines of a commit's message that record these moves."""
    return "".join(f"{_MOVED}{json.dumps(pair, ensure_ascii=False)}\n" for pair in moves.items())


def recorded_moves(git: Git, base: str | None, commit: str) -> Moves:
    """Where the commits after `base` say that each file went."""
    moves, span = dict[str, str | None](), f"{base}..{commit}" if base else commit
    for old, new in moves_in(git.text("log", "--reverse", "--topo-order", "--format=%b", span, "--")):
        moves = {old: new} | {first: new if last == old else last for first, last in moves.items()}
    return moves


def moves_in(message: str) -> Iterator[tuple[str, str | None]]:
    for line in re.findall(f"(?m)^{_MOVED}(.*)", message):
        with suppress(ValueError, TypeError):
            old, new = json.loads(line)
            yield str(old), None if new is None else str(new)


def _identical(gone: Mapping[str, Difference], come: Mapping[str, Difference]) -> list[tuple[str, str]]:
    """Pairs with the same bytes, those of one name first."""
    having = defaultdict(list)
    for path, one in come.items():
        having[one.new].append(path)
    pairs = ((old, new) for old, one in gone.items() for new in having[one.old][:_MAX_TWINS])
    return sorted(pairs, key=lambda pair: basename(pair[0]) != basename(pair[1]))


def _similar_notes(
    git: Git, gone: Mapping[str, Difference], come: Mapping[str, Difference], unstored: Mapping[str, bytes]
) -> list[tuple[str, str]]:
    """Pairs with one title and most of their words, likeliest first. A move may rewrite links.

    A line may differ only if the name stays or is the title: else it could be what fills in a template.
    """
    blobs = {path: one.old or one.new for path, one in {**gone, **come}.items()}
    ids = {path: blob.id for path, blob in blobs.items() if blob and path.lower().endswith(".md")}
    contents = {**read_blobs(git, ids.values()), **unstored}
    lines = {path: found for path, blob in ids.items() if (found := _lines(contents[blob]))}
    titled = defaultdict(list)
    for path in come.keys() & lines.keys():
        titled[title_of(contents[ids[path]])].append(path)
    scored = []
    for old in gone.keys() & lines.keys():
        for new in titled[title := title_of(contents[ids[old]])]:
            kept = sum(map(len, set(lines[old]) & set(lines[new]))) / sum(map(len, set(lines[old])))
            names = {basename(path)[:-3].lower() for path in (old, new)}
            is_named = len(names) == 1 or any({*re.findall(_WORD, name)} <= {*title} for name in names)
            if lines[old] == lines[new] or (kept > _NOTE_KEPT and is_named):
                scored.append((-kept, len(names), old, new))
    return [(old, new) for *_, old, new in sorted(scored)]


def title_of(content: bytes) -> tuple[str, ...]:
    """The words of a note's first heading, or else of its first line."""
    lines = _lines(content)
    return _heading("\n".join(lines)) or _heading(f"# {''.join(lines[:1])}")


def _heading(text: str) -> tuple[str, ...]:
    found = re.search(r"(?m)^\ufeff?#+ .*", text)
    return tuple(re.findall(_WORD, found[0].lower())) if found else ()


def _lines(content: bytes) -> list[str]:
    """The lines that say something, without the places that their links lead to."""
    text = re.sub(_DESTINATION, "", content.decode("utf-8-sig", errors="replace"))
    return [line for line in text.splitlines() if line.strip()]


def _is_within(parts: Iterable[str], whole: Iterable[str]) -> bool:
    rest = iter(whole)
    return all(part in rest for part in parts)

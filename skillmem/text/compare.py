"""Compare versions of a text by their lines, whatever their order, spacing and line endings."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable
from itertools import product

_LETTER = re.compile(rb"[\w\x80-\xff]")
_WORD = r"[\u3040-\u9fff]|\w(?:[^\s\u3000-\u9fff\uff00-\uffef]*\w)?"  # Slow to compile, and seldom needed.
_ENTRY = re.compile(rb"[-*+] +\[.*?\]\(([^)]+)\)")
Content = bytes | None
Line = tuple[bytes, bytes]


def lines_of(content: Content) -> set[Line]:
    """The lines that say something, each with its heading, since many lessons have the same `Date:` line."""
    return set() if not content or b"\0" in content else set(filter(None, _keys(content.splitlines())))


def _keys(lines: Iterable[bytes]) -> list[Line | None]:
    keys, heading = list[Line | None](), b""
    for line in (line.removeprefix(b"\xef\xbb\xbf").strip() for line in lines):
        heading = line if line.startswith(b"##") else heading
        keys.append((heading, line) if _LETTER.search(line) and not line.startswith(b"```") else None)
    return keys


def texts(lines: Iterable[Line]) -> set[bytes]:
    return {text for _, text in lines}


def reworded(lost: Collection[Line], new: Iterable[Line], own: Collection[Line]) -> set[Line]:
    """The lost lines that one of the new lines has most words of, or that list the same link as one.

    Two people's short lines can be alike by chance, so it takes five words unless the line is one's `own`
    and stays under its heading.
    """
    having, found, listed = defaultdict(list), set(), set()
    for line in new if lost else ():
        listed.update(_ENTRY.findall(line[1])[:1])
        for word in _words(line):
            having[word].append(line)
    for line in lost:
        words = _words(line)
        shared = Counter(other for word in words for other in having[word])
        is_alike = any(
            2 * count > len(words) and count >= (2 if line in own and other[0] == line[0] else 5)
            for other, count in shared.items()
        )
        if is_alike or listed.intersection(_ENTRY.findall(line[1])[:1]):
            found.add(line)
    return found


def is_reworded_from(old: Collection[Line], later: Collection[Line], new: Collection[Line]) -> bool:
    """Whether a new line rewords an old one, and not the later ones that took its place.

    It then has most of the words that they dropped, and few that they added. If they dropped none, any
    rewrite of their addition looks the same, so the rest of the text must have gained no line.
    """
    since, written = set[str]().union(*map(_words, later)), list(map(_words, new))
    before = list(map(_words, old))
    added = since.difference(*before)
    for was, words in product(before, written):
        dropped = was - since
        is_back = _has_most(words, dropped) if dropped else len(new) <= len(later) and not was <= words
        if is_back and _has_most(words, was) and 4 * len(words & added) < max(len(added), 1):
            return True
    return False


def _has_most(words: set[str], of: set[str]) -> bool:
    return 2 * len(words & of) > len(of)


def _words(line: Line) -> set[str]:
    return set(re.findall(_WORD, line[1].decode(errors="replace").lower()))


def with_known_lines(start: Content, content: Content, known: Collection[Line]) -> Content:
    """`start` with those of `content`'s additions to it that are `known`. The rest is really new."""
    if content is None or content == start:
        return start
    from difflib import SequenceMatcher

    old, new = (start or b"").splitlines(), content.splitlines()
    keys, base = _keys(new), list[bytes]()
    for tag, old_start, old_end, new_start, new_end in SequenceMatcher(None, old, new).get_opcodes():
        kept, is_known = list[bytes](), False
        for at in reversed(range(new_start, new_end)):  # A blank line goes with the line below it.
            is_known = keys[at] in known if keys[at] else is_known
            kept += [new[at]] if is_known else []
        was_replaced = tag == "replace" and len(kept) == new_end - new_start
        base += [] if was_replaced else old[old_start:old_end]
        base += [] if tag == "equal" else reversed(kept)
    if base == new:
        return content
    return b"".join(line + b"\n" for line in base) if base or start is not None else None

"""Tell a line or a heading that was reworded from one that is gone."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable
from itertools import product, takewhile
from operator import eq

from skillmem.text.compare import Line, entry_link, lines_of

_WORD = r"[\u3040-\u9fff]|\w(?:[^\s\u3000-\u9fff\uff00-\uffef]*\w)?"  # Slow to compile, and seldom needed.
_MANY_WORDS, _MANY_LETTERS = 12, 30


def with_old_headings(content: bytes, old: Iterable[Line], is_known: Callable[[bytes], bool]) -> bytes:
    """The content with each renamed heading as it was. Its section may lack one of its own lines."""
    before, after = defaultdict[bytes, set[bytes]](set), defaultdict[bytes, set[bytes]](set)
    for sections, lines in ((before, old), (after, lines_of(content))):
        for heading, text in lines:
            sections[heading].add(text)
    counts = Counter(text for section in before.values() for text in section)
    new = sorted(heading for heading in after.keys() - before if heading and not is_known(heading))
    for was, now in product(sorted(before.keys() - after - {b""}), new):
        own = {text for text in before[was] if counts[text] == 1} - {was}
        kept = before[was] & after[now]
        if own and len(kept) >= 2 and len(own - kept) <= (len(own) > 2):
            line = re.search(rb"(?m)^%b(?=\s*$)" % re.escape(now), content)
            content = content[: line.start()] + was + content[line.end() :] if line else content
    return content


def reworded(
    lost: Collection[Line], new: Collection[Line], kept: Iterable[Line], own: Collection[Line]
) -> set[Line]:
    """The lost lines that one of the new lines has most words of, or that list the same link as one.

    A new line that is as close to a `kept` one only follows a pattern. Two people's short lines can be alike
    by chance, so unless the line is one's `own`, it may only be touched up.
    """
    if not (lost and new):
        return set()
    links, having = set(map(entry_link, new)) - {None, ""}, defaultdict[str, list[Line]](list)
    for line in new:
        for word in _words(line):
            having[word].append(line)

    def shared_with(line: Line) -> Counter[Line]:
        return Counter(other for word in _words(line) for other in having[word])

    pattern = Counter[Line]()
    for line in kept:
        pattern.update(+Counter({one: count - pattern[one] for one, count in shared_with(line).items()}))
    found, pairs = {line for line in lost if entry_link(line) in links}, []
    for line in lost:
        size = len(_words(line))
        for other, count in shared_with(line).items():
            is_in_place = other[0] == line[0]
            if 2 * count > size and (count > pattern[other] or (is_in_place and count == size)):
                is_close = count >= min(size, _MANY_WORDS) or _is_touched_up(line, other)
                pairs += [(-count / size, line, other)] * (is_close or (is_in_place and line in own))
    # A new line may join whole lines of its section. Otherwise it stands for one, however many are like it.
    free = set(new)
    for share, line, other in sorted(pairs):
        if line not in found and (other in free or (share == -1 and other[0] == line[0])):
            found.add(line)
            free.discard(other)
    return found


def _is_touched_up(one: Line, other: Line) -> bool:
    """Whether they differ in one place, and are long or differ there by a typo or a number."""
    first, second = _word_list(one), _word_list(other)
    ends = (takewhile(bool, map(eq, first[::step], second[::step])) for step in (1, -1))
    shared = {*first} & {*second}
    was, now = ("".join(word for word in words if word not in shared) for words in (first, second))
    is_typo = (was + now).isalpha() and len(was) > 2 and len({*was} ^ {*now}) <= 1
    is_small = is_typo or (was + now).replace(".", "").isdigit() or sum(map(len, shared)) >= _MANY_LETTERS
    return is_small and sum(map(sum, ends)) >= len(shared)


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
    return set(_word_list(line))


def _word_list(line: Line) -> list[str]:
    return re.findall(_WORD, line[1].decode(errors="replace").lower())

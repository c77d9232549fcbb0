"""Suggest the intended name for a mistyped one."""

import re
from bisect import bisect_left
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property, lru_cache
from operator import itemgetter

from skillmem.notebook.paths import fold, is_markdown, name_of

_COMPARE_ALL = 500
_NEIGHBOURS = 20
_CONSIDERED = 5
_LONG_NAME = 8
_reversed = itemgetter(slice(None, None, -1))


def nearest(word: str, choices: Sequence[str], cutoff: int = 75) -> str | None:
    """The choice most like the word, if any reaches the cutoff, out of 100, and could be meant by it."""
    from rapidfuzz import fuzz, process

    found = process.extract(word, choices, scorer=fuzz.ratio, score_cutoff=cutoff, limit=_CONSIDERED)
    return next((choice for choice, _, _ in found if _could_be_meant(word, choice)), None)


def _could_be_meant(word: str, choice: str) -> bool:
    """Whether the two differ by a slip or two, or one only leaves something out.

    Names that share a long word and differ in another, or in a number, are about different things.
    """
    from rapidfuzz.distance import OSA, LCSseq

    words = [re.findall(r"[^\W_]+", name.lower()) for name in (word, choice)]
    numbers, others = ({each for each in name if each.isdigit()} for name in words)
    if numbers - others and others - numbers:
        return False
    short, long = sorted(map("".join, words), key=len)
    if LCSseq.similarity(short, long) == len(short) and (short[:1] == long[:1] or short in long):
        return True
    differing = ("".join(each for each in one if each not in other) for one, other in (words, words[::-1]))
    allowed = 1 + (min(map(len, differing)) >= _LONG_NAME)
    return OSA.distance(short, long) <= allowed


def did_you_mean(word: str, choices: Iterable[str]) -> str:
    """A sentence to add to an error, with its leading space, or nothing."""
    # Of equally near choices the first wins, and a typo seldom hits the first letter.
    likely = nearest(word.lower(), sorted(choices, key=lambda choice: choice[:1] != word[:1]))
    return f" Did you mean {likely!r}?" if likely else ""


class PathGuesser:
    """Guesses by file name first, since a note that moved usually keeps it."""

    def __init__(self, paths: Iterable[str], nearest: Callable[..., str | None] = nearest) -> None:
        self._find_nearest = nearest
        self._by_stem: dict[str, list[str]] = {}
        self._nearest: dict[str, str | None] = {}
        for path in paths:
            self._by_stem.setdefault(_stem(path), []).append(path)

    def same_name(self, path: str) -> list[str]:
        """The paths with the same file name, letter case and `.md` aside."""
        return self._by_stem.get(_stem(path), [])

    def guess(self, path: str) -> str | None:
        stem = _stem(path)
        if stem not in self._by_stem and stem not in self._nearest:
            # One wrong character can be half of a Chinese name.
            self._nearest[stem] = self._find_nearest(
                stem, self._similar_names(stem), 75 if stem.isascii() else 50
            )
        candidates = self._by_stem.get(self._nearest.get(stem) or stem)
        if not candidates:
            return None
        return max(candidates, key=lambda other: _closeness(path, other))

    def _similar_names(self, stem: str) -> list[str]:
        """In a large notebook, only names that start or end like this one: a typo leaves one end right."""
        forwards, backwards = self._sorted
        if len(forwards) <= _COMPARE_ALL:
            return forwards
        first, last = bisect_left(forwards, stem), bisect_left(backwards, stem[::-1], key=_reversed)
        around = ((forwards, first), (backwards, last))
        return [name for names, at in around for name in names[max(at - _NEIGHBOURS, 0) : at + _NEIGHBOURS]]

    @cached_property
    def _sorted(self) -> tuple[list[str], list[str]]:
        return sorted(self._by_stem), sorted(self._by_stem, key=_reversed)


def _closeness(path: str, other: str) -> tuple[bool, int]:
    return f"/{path}".endswith(f"/{other}"), len(set(path.split("/")) & set(other.split("/")))


@lru_cache(maxsize=4096)
def _stem(path: str) -> str:
    name = fold(name_of(path))
    return name[:-3] if is_markdown(name) else name

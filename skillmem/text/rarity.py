"""How rare a word is in everyday prompts, and the words of Chinese text, which has no spaces to show them."""

from functools import cache, lru_cache
from pathlib import Path

TABLE = Path(__file__).with_name("rarity.txt")
"""Sorted lines of a term and its level, made by `benchmarks/recall_fit.py`. `rarity.LICENSE` has credits."""
LONGEST_WORD = 3
_EVERYDAY, _RARE = 20, 55
_UNKNOWN_CHARACTER = 70


def rarity(term: str) -> float:
    """For a stem or a Chinese word: near 0 if every other prompt has it, and 1 if hardly any does."""
    return min(max(((level(term) or _RARE) - _EVERYDAY) / (_RARE - _EVERYDAY), 0.02), 1)


@lru_cache(maxsize=65_536)
def level(term: str) -> int | None:
    """30 for one word in a thousand, 40 for one in ten thousand, and so on. None if it is not listed."""
    # Bisecting the bytes takes microseconds, where reading them into a dict would take a hook's whole budget.
    lines, key = table(), f"\n{term} ".encode(errors="replace")
    low, high = 0, len(lines)
    while high - low > 256:
        start = lines.find(b"\n", (low + high) // 2)
        low, high = (start, high) if lines[start : start + len(key)] <= key else (low, start)
    at = lines.find(key, low, high + len(key))
    return int(lines[at + len(key) : at + len(key) + 2]) if at >= 0 else None


def segmented(run: str) -> list[str]:
    """The likeliest way to cut a run of characters into listed words and single characters."""
    best = [(0, 0)]
    for end in range(1, len(run) + 1):
        options = [(best[end - 1][0] + (level(run[end - 1]) or _UNKNOWN_CHARACTER), end - 1)]
        for start in range(max(end - LONGEST_WORD, 0), end - 1):
            if cost := level(run[start:end]):
                options.append((best[start][0] + cost, start))
        best.append(min(options))
    found, end = [], len(run)
    while end:
        found.append(run[best[end][1] : end])
        end = best[end][1]
    return found[::-1]


@cache
def table() -> bytes:
    return TABLE.read_bytes()

"""A note that says nearly the same as another.

An agent reads both, and sooner or later only one of them is corrected. Two notes are compared by their
pairs of neighbouring words, so layout, letter case and front matter do not matter. Very short notes,
lists of links and lesson files are left out, and so are notes made from one template, whose titles have
different numbers or subjects. Notes that are mostly the same boilerplate can still be reported.
"""

import re
import string
from collections import Counter
from collections.abc import Collection, Iterator
from itertools import chain
from zlib import crc32

from skillmem.lessons.files import role_of
from skillmem.lint.context import Context
from skillmem.lint.diagnostic import Finding
from skillmem.markdown.frontmatter import find_front_matter
from skillmem.markdown.source import Source
from skillmem.text.lines import BOM

SEVERITY = "hint"
_STEPS = (
    "Run the migrations on staging first, and wait for the smoke tests. Then promote the same image\n"
    "to production, and watch the error rate for ten minutes before you close the ticket.\n"
)
BAD = {"deploy.md": f"# Deploying\n\n{_STEPS}", "release.md": f"# Releasing\n\n{_STEPS}"}
GOOD = {"deploy.md": f"# Deploying\n\n{_STEPS}", "release.md": "# Releasing\n\nSee [Deploying](deploy.md).\n"}

_SAMPLE = 12
_MIN_SHARED = 7
_NEIGHBOURS = 6
_MIN_PAIRS = 15
_MIN_COPY = 300
_SIMILAR = 0.75
_SAME = 0.95
_TITLE_WORDS = 30
_WORDS_ONLY = bytes.maketrans(
    (string.ascii_uppercase + string.punctuation).encode(), string.ascii_lowercase.encode().ljust(58)
)
# Chinese has no spaces, so for the sample a quarter of UTF-8's continuation bytes stand in for them.
_SHORT_WORDS = bytes(ord(" ") if byte in range(0x80, 0xC0, 4) else byte for byte in _WORDS_ONLY)
_CHINESE_LETTER = "([\u3040-\u9fff])"  # Slow to compile, and seldom needed.
_LINK_LINE = re.compile(r"[ \t]*(?:[-*+|]|\d+\.) *\[.*\][(\]]")


def extract(source: Source) -> tuple[int, ...]:
    """A sample of the note: hashes of its longest words, which are also rare. Near copies share most."""
    content = _body(source.text).encode().translate(_SHORT_WORDS)
    words = {word: None for word in content.split() if len(word) > 3}
    return tuple(map(crc32, sorted(words, key=len)[-_SAMPLE:]))


def check(context: Context) -> Iterator[Finding]:
    notebook, samples = context.notebook, context.extracted(extract)

    def is_duplicate(*paths: str) -> bool:
        # Most candidates fail on their cached pairs, unread. A plain copy is found faster by its lines.
        pairs = (notebook.extracted(path, _pairs) or () for path in paths)
        if samples[paths[0]] != samples[paths[1]] and _similarity(*pairs) < _SIMILAR:
            return False
        if any(role_of(path, context.settings.lessons.files) for path in paths):
            return False
        return _say_the_same(*(_lines(notebook.note(path).text) for path in paths))

    for path, others in _candidates(samples):
        if other := next((other for other in others if is_duplicate(path, other)), None):
            yield Finding(path, 1, 1, f"Says nearly the same as `{other}`", "Keep one, and link to it.")


def _candidates(samples: dict[str, tuple[int, ...]]) -> Iterator[tuple[str, list[str]]]:
    """The two earlier notes that share most of each sample.

    Samples that share enough must share one of their rarest words, so only those are looked up.
    """
    counts = Counter(chain.from_iterable(samples.values()))
    rank = {word: (count, word) for word, count in counts.items() if count > 1}
    repeated, holders = set(rank), dict[int, list[str]]()
    for path, sample in samples.items():
        if len(words := repeated.intersection(sample)) < _MIN_SHARED:
            continue
        met: list[str] = []
        for word in sorted(words, key=rank.__getitem__)[: len(words) - _MIN_SHARED + 1]:
            met += holders.setdefault(word, [])[-_NEIGHBOURS:]
            holders[word].append(path)
        shared = sorted((-len(words.intersection(samples[other])), other) for other in set(met))
        yield path, [other for count, other in shared[:2] if -count >= _MIN_SHARED]


def _pairs(source: Source) -> list[int]:
    return _hashed_pairs(_words(_lines(source.text)))


def _hashed_pairs(words: list[bytes]) -> list[int]:
    return list(set(map(crc32, words[1:], map(crc32, words))))


def _similarity(one: Collection[int], other: Collection[int]) -> float:
    shared = len(set(one).intersection(other))
    return 2 * shared / (len(one) + len(other)) if shared >= _MIN_PAIRS else 0


def _say_the_same(one: list[str], other: list[str]) -> bool:
    size = max(sum(map(len, lines)) for lines in (one, other))
    if size > _MIN_COPY and sum(map(len, set(one) & set(other))) >= size * _SAME:
        return True
    words, others = _words(one), _words(other)
    is_series = _has_own_subject(one, words, other, others) and _has_own_subject(other, others, one, words)
    return _similarity(_hashed_pairs(words), _hashed_pairs(others)) >= (_SAME if is_series else _SIMILAR)


def _has_own_subject(lines: list[str], words: list[bytes], other: list[str], others: list[bytes]) -> bool:
    """Whether the title has a number of its own, or a word that comes back and that the other note lacks."""
    own = set(_words(lines[:1])[:_TITLE_WORDS]) - set(_words(other[:1]))
    return any(word.isdigit() or (words.count(word) >= 3 and word not in others) for word in own)


def _words(lines: list[str]) -> list[bytes]:
    return " ".join(re.split(_CHINESE_LETTER, " ".join(lines))).encode().translate(_WORDS_ONLY).split()


def _lines(text: str) -> list[str]:
    return [line for line in _body(text).splitlines() if line and not _LINK_LINE.match(line)]


def _body(text: str) -> str:
    front = find_front_matter(text)
    return text[front.end :] if front else text.removeprefix(BOM)

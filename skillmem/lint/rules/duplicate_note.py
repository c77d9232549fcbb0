"""A note that says nearly the same as another.

An agent reads both, and sooner or later only one of them is corrected. Two notes are compared by their
pairs of neighbouring words, so layout, letter case and front matter do not matter. Very short notes,
lists of links, retired notes and lesson files are left out. So are notes that look like one template filled
in twice, because each has names or numbers that the other lacks. Files whose names differ only in numbers,
as a log's do, must be all but equal.
"""

import re
import string
from collections import Counter
from collections.abc import Collection, Iterator
from itertools import chain, pairwise
from zlib import crc32

from skillmem.lessons.files import role_of
from skillmem.lint.context import Context
from skillmem.lint.diagnostic import Finding
from skillmem.markdown.frontmatter import body_of
from skillmem.markdown.source import Source
from skillmem.notebook.paths import name_of
from skillmem.notebook.status import is_retired

SEVERITY = "hint"
_STEPS = (
    "Run the migrations on staging first, and wait for the smoke tests. Then promote the same image\n"
    "to production, and watch the error rate for ten minutes before you close the ticket.\n"
)
BAD = {"deploy.md": f"# Deploying\n\n{_STEPS}", "release.md": f"# Releasing\n\n{_STEPS}"}
GOOD = {"deploy.md": f"# Deploying\n\n{_STEPS}", "release.md": "# Releasing\n\nSee [Deploying](deploy.md).\n"}

_SAMPLE = 12
_MIN_LETTERS = 4
_MIN_SHARED = 7
_NEIGHBOURS = 6
_MIN_PAIRS = 15
_MIN_COPY = 300
_SIMILAR = 0.75
_SAME = 0.95
_MIN_MENTIONS = 3
_NUMBER = re.compile(r"\d+")
_WORDS_ONLY = bytes.maketrans(
    (string.ascii_uppercase + string.punctuation + string.whitespace).encode(),
    string.ascii_lowercase.encode().ljust(64),
)
# Chinese has no spaces, so for the sample a quarter of UTF-8's continuation bytes stand in for them.
_SHORT_WORDS = bytes(ord(" ") if byte in range(0x80, 0xC0, 4) else byte for byte in _WORDS_ONLY)
_CHINESE_LETTER = "([\u3040-\u9fff])"  # Slow to compile, and seldom needed.
_LINK_LINE = re.compile(r"[ \t]*(?:[-*+|]|\d+\.) *\[.*\][(\]]")


def extract(source: Source) -> tuple[int, ...]:
    """A sample of the note: hashes of its longest words, which are also rare. Near copies share most."""
    content = b" " + body_of(source.text).encode().translate(_SHORT_WORDS)
    # Skipping short words halves the time, and the longer a note is, the more long ones it has.
    for letters in (max(min(len(content).bit_length() - 4, 10), _MIN_LETTERS), _MIN_LETTERS):
        if len(words := dict.fromkeys(re.findall(rb" ([^ ]{%d,}+)" % letters, content))) >= _SAMPLE:
            break
    return tuple(map(crc32, sorted(words, key=len)[-_SAMPLE:]))


def check(context: Context) -> Iterator[Finding]:
    notebook, samples = context.notebook, context.extracted(extract)

    def is_duplicate(*paths: str) -> bool:
        # Most candidates fail on their cached pairs, unread. A plain copy is found faster by its lines.
        pairs = (notebook.extracted(path, _pairs) or () for path in paths)
        if samples[paths[0]] != samples[paths[1]] and _similarity(*pairs) < _SIMILAR:
            return False
        files = context.settings.lessons.files
        if any(role_of(path, files) or notebook.extracted(path, is_retired) for path in paths):
            return False
        one, other = map(name_of, paths)
        is_series = one != other and _NUMBER.split(one) == _NUMBER.split(other)
        texts = (notebook.note(path).text for path in paths)
        return context.remembered(_have_same_content, _SAME if is_series else _SIMILAR, *texts)

    for path, others in context.remembered(_candidates, samples).items():
        if other := next((other for other in others if is_duplicate(path, other)), None):
            message = f"Says nearly the same as `{other}`"
            yield Finding(path, 1, 1, message, "Keep one: `skillmem review` has the command.", twin=other)


def _candidates(samples: dict[str, tuple[int, ...]]) -> dict[str, list[str]]:
    """The two earlier notes that share most of each sample.

    Samples that share enough must share two of their rarest words, so only those are looked up.
    """
    counts = Counter(chain.from_iterable(samples.values()))
    repeated = sorted((word for word, count in counts.items() if count > 1), key=counts.__getitem__)
    rank = {word: place for place, word in enumerate(repeated, 1)}
    holders: list[tuple[str, ...]] = [()] * (len(rank) + 1)
    found = {}
    for path, sample in samples.items():
        ranks, met = sorted(filter(None, map(rank.get, sample))), list[str]()
        for word in ranks[: len(ranks) - _MIN_SHARED + 2] if len(ranks) >= _MIN_SHARED else ():
            met += holders[word]
            holders[word] = (path, *holders[word][: _NEIGHBOURS - 1])
        if len(set(met)) < len(met):
            words, twice = set(sample), {one for one, other in pairwise(sorted(met)) if one == other}
            shared = sorted((-len(words.intersection(samples[other])), other) for other in twice)
            found[path] = [other for count, other in shared[:2] if -count >= _MIN_SHARED]
    return found


def _pairs(source: Source) -> list[int]:
    return _hashed_pairs(_words(_lines(source.text)))


def _hashed_pairs(words: list[bytes]) -> list[int]:
    return list(set(map(crc32, words[1:], map(crc32, words))))


def _similarity(one: Collection[int], other: Collection[int]) -> float:
    shared = len(set(one).intersection(other))
    return 2 * shared / (len(one) + len(other)) if shared >= _MIN_PAIRS else 0


def _have_same_content(needed: float, *texts: str) -> bool:
    one, other = map(_lines, texts)
    size, shared = max(sum(map(len, lines)) for lines in (one, other)), set(one) & set(other)
    if size > _MIN_COPY and one[:1] == other[:1] and sum(map(len, shared)) >= size * _SAME:
        differing = (_words([*set(lines) - shared]) for lines in (one, other))
        if min(map(len, differing)) < _MIN_MENTIONS:
            return True
    words, others = _words(one), _words(other)
    if _similarity(_hashed_pairs(words), _hashed_pairs(others)) < needed:
        return False
    return not _own_subject(one[0], words, others) & _own_subject(other[0], others, words)


def _own_subject(title: str, words: list[bytes], others: list[bytes]) -> set[str]:
    """The signs that a note is about something else, among the words that the other lacks."""
    named, known = _words([title]), set(others)
    names, own = set(named) - known, Counter(word for word in words[len(named) :] if word not in known)
    numbers = sum(word.translate(None, string.digits.encode()) != word for word in own)
    signs = {
        "numbers": numbers > 1,
        "a name and a number": names and numbers,
        "a name that comes back": names & own.keys() or max(own.values(), default=0) >= _MIN_MENTIONS,
    }
    return {sign for sign, is_there in signs.items() if is_there}


def _words(lines: list[str]) -> list[bytes]:
    return " ".join(re.split(_CHINESE_LETTER, " ".join(lines))).encode().translate(_WORDS_ONLY).split()


def _lines(text: str) -> list[str]:
    return [line for line in body_of(text).splitlines() if line and not _LINK_LINE.match(line)]

"""Split text into words, and reduce each to the form in which it is indexed, searched and compared."""

import re
import unicodedata
from collections.abc import Callable
from functools import cache, lru_cache
from pathlib import Path

# Kana, Han and Hangul.
_UNSPACED = r"\u3040-\u30fa\u30fc\u3400-\u9fff\uac00-\ud7a3\U00020000-\U000323af"
_TOKEN = re.compile(
    r"(?:(?<![\w-])--?(?=[A-Za-z])|(?<![\w.])\.(?=[A-Za-z]))?\w+(?:[-.']\w+)*(?:(?:\+\+|#)(?!\w))?"
    r"|[<>=!~]=+|[-=]>|&&|\|\||[\S\n]"
)
_JOINT = re.compile(r"[-._']+")
_HUMP = re.compile(r"(?<=[a-z0-9])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})")
_CLITIC = re.compile(r"(?:n't|'(?:s|d|m|ll|re|ve))\Z", re.IGNORECASE)
_INFLECTION = r".?(?:e?s|ed|ing|ly)"
"""What follows a word without its final e or y: director-ies, skip-ping."""
_LONGEST = 64


def simplified(text: str) -> str:
    """Traditional Chinese as simplified, character for character. For comparing only: it knows no context."""
    return text if text.isascii() else text.translate(traditional_table())


def normalized(text: str) -> str:
    """With plain forms for full-width characters and curly apostrophes, and with Chinese simplified."""
    return text if text.isascii() else simplified(unicodedata.normalize("NFKC", text)).replace("’", "'")


def folded(text: str) -> str:
    """The form in which two texts are equal whatever their case, width or Chinese script."""
    return normalized(text).casefold()


@lru_cache(maxsize=65_536)
def stem(word: str) -> str:
    """The English stem of a lower-case word: `cache`, `cached` and `caching` have the same one."""
    return _stemmer()(word) if word[-1:].isalpha() else word


@cache
def _stemmer() -> Callable[[str], str]:
    """Snowball's English stemmer: compiled, or on a Python that has no wheel of it, the same in Python."""
    try:
        from Stemmer import Stemmer
    except ImportError:
        from snowballstemmer.english_stemmer import EnglishStemmer

        # It keeps the word in its own state, so threads cannot share one.
        return lambda word: str(EnglishStemmer().stemWord(word))
    stem_word: Callable[[str], str] = Stemmer("english", 0).stemWord
    return stem_word


def base_words(word: str, listed: frozenset[str]) -> list[str]:
    """The listed words of which this is a form. Unlike "generated", "generator" is no form of "generate"."""
    return [
        base
        for base in _by_stem(listed).get(stem(word), ())
        if word == base
        or re.fullmatch(_INFLECTION, word.removeprefix(base.removesuffix("e").removesuffix("y")))
    ]


def tokens(text: str) -> list[str]:
    """Everything in the normalized text but its spaces, in order and in its own case.

    A token is a word (`don't`, `api.yaml`, `.env`, `3.11`, `--force`, `C++`), a run of an unspaced script,
    an operator (`>=`), or any other single character, a line break included.
    """
    if not text.isascii():
        text = " ".join(_runs().split(normalized(text)))
    return _TOKEN.findall(text)


def is_run(token: str) -> bool:
    """Whether a token is in a script that is written without spaces."""
    return not token.isascii() and _runs().match(token) is not None


def words(text: str) -> tuple[list[list[str]], list[str]]:
    """Each spaced word as its lower-case spellings, and each run of a script that is written without spaces.

    A word's first spelling is the whole of it. An identifier's or a flag's parts follow, so that
    `worker_id`, `workerId` and "worker id" find each other.
    """
    spaced, runs = [], []
    for token in tokens(text):
        if is_run(token):
            runs.append(token)
        elif len(token) > _LONGEST:
            spaced += [[part.casefold()] for part in _JOINT.split(token) if 0 < len(part) <= _LONGEST]
        elif token.isalnum() and (token.islower() or token.istitle()):
            spaced.append([token.casefold()])
        elif any(map(str.isalnum, token)):
            spaced.append(_spellings(token))
    return spaced, runs


def _spellings(token: str) -> list[str]:
    word = token.lstrip("-").rstrip("+#")
    dashes, _, suffix = token.partition(word)
    joined = [part for part in _JOINT.split(_CLITIC.sub("", word)) if part] or [word.replace("'", "")]
    whole = "".join(joined) + suffix
    parts = [*joined, *(hump for part in joined for hump in _HUMP.split(part))]
    return list(dict.fromkeys(spelling.casefold() for spelling in (dashes + whole, whole, *parts)))


def pairs(run: str) -> list[str]:
    return [run[at : at + 2] for at in range(len(run) - 1)]


def index_terms(text: str) -> list[str]:
    """Stems, and for unspaced scripts the characters and overlapping pairs that find a word of any length."""
    spaced, runs = words(text)
    terms = [stem(spelling) for word in spaced for spelling in word]
    for run in runs:
        terms += (*run, *pairs(run))
    return terms


def is_unspaced(text: str) -> bool:
    """Whether the text is mostly in a script such as Chinese."""
    spaced, runs = words(text)
    return sum(map(len, runs)) > len(spaced)


@cache
def _by_stem(listed: frozenset[str]) -> dict[str, list[str]]:
    grouped: dict[str, list[str]] = {}
    for word in sorted(listed):
        grouped.setdefault(stem(word), []).append(word)
    return grouped


@cache
def traditional_table() -> dict[int, int]:
    *_credit, old, new = Path(__file__).with_name("traditional.txt").read_text("utf-8").splitlines()
    return str.maketrans(old, new)


@cache
def _runs() -> re.Pattern[str]:
    """Compiled on demand: ranges this wide take milliseconds, which an English prompt need not pay."""
    return re.compile(f"([{_UNSPACED}]+)")

"""The scorer for a command's failure.

Failures of one program share most of their words, and a small notebook cannot show which those are. So a
passage counts by how well it quotes one sentence of the output: its codes, its names, and its words in their
order. A lesson may also describe the failure in one line, with words from all over the output. The weights
are chosen, not fitted; `benchmarks/failures.py` scores them.
"""

import re
import sqlite3
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import pairwise
from math import sqrt
from typing import NamedTuple

from skillmem.config.locate import Location
from skillmem.recall.error_text import error_sentences
from skillmem.recall.passage import Passage
from skillmem.recall.request import Failure, Scorer, Wanted
from skillmem.recall.tables import ENTRY_SHIFT, passage_at
from skillmem.text.vocabulary import EVERYDAY, GENERIC, STOP_WORDS
from skillmem.text.words import is_run, pairs, stem, tokens, words

TOP = 2
_MOST_LESSONS, _MOST_NOTES, _MOST_ROWS = 7, 3, 50
_FILLER, _COMMON, _PLAIN, _FILE_NAME, _NAME, _CODE = 0.1, 0.7, 1.0, 1.4, 2.2, 4.0
"""What a word weighs. A code is like E0502 or ERESOLVE, or is made of three words."""
_ALONE = 0.45
"""What is left of a plain word's weight when neither of its neighbours is beside it in the passage."""
_PAIR, _PAIR_WITH_FILLER = 0.7, 0.2
_ADVICE = 0.6
"""For a sentence that does not itself state a failure."""
_WHOLE_QUOTE = 2.0
_OTHER_NAME = 0.35
"""For the same words about something else: no module named `yaml`, where the output says `numpy`."""
_COVERAGE_POWER = 0.4
_SAME_PROGRAM = 1.3
_OWN_WORDS = 10.0
"""The gain if all of a passage's words are in the failure, as a Chinese lesson's English ones may be."""
_NOTE, _NOTE_IN_PASSING = 0.36, 0.2
"""A lesson is about a failure, but a note may only show one. It counts more if its heading fits too."""
_ENOUGH = 6.8
_ENOUGH_DESCRIBED, _NO_PROGRAM, _HALF_QUOTED = 1.5, 0.5, 0.5
_RUNNER_UP = 0.8
"""The share of the best passage's evidence that a second needs."""

_ANY_FAILURE = """
abort assertionerror bash caused code command directory err errno error exception exit fail failure fatal
file found help hint info line main note panic run sh status stderr stdout traceback warn warning
"""
_PROGRAM = r"(?:^|[;&|(\n]| -m )\s*(?:(?:\w+=\S*|sudo|env|npx|uv run)\s+)*(?:\S*/)?([\w+-]+)"
_QUOTES = frozenset("'\"`‘“”「」")
_OPENINGS = _QUOTES | {":", "("}


class _Word(NamedTuple):
    text: str
    term: str
    """As the index has it. Empty for a break between phrases."""
    weight: float
    quoted: bool = False
    opens: bool = False
    """Whether a quotation may start with it: it follows a quotation mark, a colon or Chinese text."""


class _Sentence(NamedTuple):
    words: list[_Word]
    states_failure: bool


_BREAK = _Word("", "", 0)


def failure_scorer(failure: Failure, top: int | None) -> Scorer:
    command, output = failure
    programs = {word.term for name in re.findall(_PROGRAM, command[:1000]) for word in _words(name)} - {""}
    programs |= {name.rstrip("0123456789") or name for name in programs}  # python3 is Python.
    command_terms = {word.term for word in _words(command[:300])}
    sentences = [
        # A program's name is in all of its errors.
        _Sentence(
            [w._replace(weight=_FILLER) if w.term in programs else w for w in _words(text) if w.term], states
        )
        for text, states in error_sentences(output).items()
    ]

    def score(database: sqlite3.Connection, location: Location, _: Wanted) -> list[Passage]:
        passages = {id_: passage_at(database, location, id_, 1) for id_ in _candidates(database, sentences)}
        judged = [
            (*_judge(passage, sentences, programs, command_terms), id_ >> ENTRY_SHIFT)
            for id_, passage in passages.items()
        ]
        judged.sort(key=lambda one: one[0], reverse=True)
        best: dict[int, Passage] = {}
        for evidence, passage, entry in judged:
            weakness = "it quotes too little of the error"
            if 1 <= evidence < _RUNNER_UP * judged[0][0]:
                evidence, weakness = 0.95, "another passage fits far better"
            # Evidence of 1 is just enough, and becomes a score of one half.
            best.setdefault(entry, passage._replace(score=evidence**2 / (1 + evidence**2), weakness=weakness))
        return list(best.values())

    return Scorer("this failure", score, top or TOP)


def _words(text: str) -> Iterator[_Word]:
    found = ["", *tokens(text), ""]
    for before, token, after in zip(found, found[1:], found[2:], strict=False):
        if is_run(token):
            yield from (_BREAK, *(_Word(pair, pair, _COMMON) for pair in pairs(token)))
        elif token in ".,\n。":
            yield _BREAK
        elif weighed := _weighed(token):
            yield _Word(
                *weighed, before in _QUOTES and after in _QUOTES, before in _OPENINGS or is_run(before)
            )


@lru_cache(maxsize=4096)
def _weighed(token: str) -> tuple[str, str, float] | None:
    if token[-1].islower() and token.rpartition(".")[2][:1].isupper():
        token = token.rpartition(".")[2]  # A class, without its package.
    is_plain = token.isalpha() and token[1:].islower()
    whole, *parts = [token.casefold()] if is_plain else next(iter(words(token)[0]), [""])
    if not whole:
        return None
    term = stem(whole)
    if whole in STOP_WORDS or len(whole) < 2 or whole.isdigit():
        weight = _FILLER
    elif term in _common_weights():
        weight = _common_weights()[term]
    elif "." in token:
        weight = _FILE_NAME
    elif token.isupper() and re.fullmatch(r"E[A-Z]{6,}|ERR_\w+|[A-Z]{1,4}\d{3,5}", token):
        weight = _CODE
    elif any(part not in STOP_WORDS and stem(part) not in _common_weights() for part in parts):
        weight = _CODE if len(parts) > 2 else _NAME
    else:
        weight = _COMMON if parts[-1:] == ["error"] else _PLAIN
    return token, term, weight


@cache
def _common_weights() -> dict[str, float]:
    common = dict.fromkeys(map(stem, EVERYDAY | GENERIC), _COMMON)
    return common | dict.fromkeys(map(stem, _ANY_FAILURE.split()), _FILLER)


def _candidates(database: sqlite3.Connection, sentences: Sequence[_Sentence]) -> list[int]:
    """The lessons with most of the words, and the notes with most of the names and phrases."""
    weights = {
        word.term: word.weight for sentence in sentences for word in sentence.words if word.weight > _FILLER
    }
    distinctive = {term: weight for term, weight in weights.items() if weight > _FILE_NAME}
    for first, second in (pair for sentence in sentences for pair in pairwise(sentence.words)):
        if min(first.weight, second.weight) > _FILLER:
            weights[phrase := f"{first.term} {second.term}"] = _NAME
            distinctive |= {phrase: _PLAIN} if max(first.weight, second.weight) >= _PLAIN else {}
    rows = database.execute(f"SELECT id << {ENTRY_SHIFT} FROM entries WHERE lesson IS NOT NULL")
    lessons = {id_ for (id_,) in rows}

    def ranked(terms: dict[str, float], condition: str) -> list[int]:
        # Not by bm25(), which would count each term's passages in the whole notebook.
        votes = defaultdict[int, float](float)
        for term, weight in terms.items():
            query = f"SELECT rowid FROM terms WHERE terms MATCH ? {condition}"
            rows = database.execute(query, (f'"{term}"',)).fetchall()
            for (id_,) in rows:
                votes[id_] += weight / sqrt(len(rows))
        return sorted(votes, key=votes.__getitem__, reverse=True)

    among_lessons = ranked(weights, f"AND rowid BETWEEN {min(lessons)} AND {max(lessons)}") if lessons else []
    notes = [id_ for id_ in ranked(distinctive, f"LIMIT {_MOST_ROWS}") if id_ not in lessons]
    return [id_ for id_ in among_lessons if id_ in lessons][:_MOST_LESSONS] + notes[:_MOST_NOTES]


def _judge(
    passage: Passage, sentences: Sequence[_Sentence], programs: set[str], command_terms: set[str]
) -> tuple[float, Passage]:
    """The evidence for the passage, and the passage with the words that gave it."""
    heading = list(_words(passage.heading))
    lines = [heading, *(list(_words(line)) for line in passage.text.splitlines())]
    passage_words = [word for line in lines for word in (*line, _BREAK)]
    weights = {word.term: word.weight for word in passage_words}
    places = {(first.term, second.term): at for at, (first, second) in enumerate(pairwise(passage_words))}
    quotes = [(_quoted(words, passage_words, weights, places), words, states) for words, states in sentences]
    evidence, best = max((value * (1 if states else _ADVICE), words) for (value, _), words, states in quotes)
    matched = {word.term: word.text for word in best if word.term in weights and word.weight > _FILLER}
    failure_terms = {*command_terms, *(word.term for sentence in sentences for word in sentence.words)}
    # Also of the quoting line alone, so that a long story elsewhere in the lesson costs less.
    quoting = max(lines, key=lambda line: len(matched.keys() & {word.term for word in line}))
    shares = _share(passage_words, failure_terms) + _share([*heading, *quoting], failure_terms)
    evidence *= 1 + _OWN_WORDS * shares / 2
    if not programs.isdisjoint(weights):
        evidence *= _SAME_PROGRAM
    if not passage.lesson:
        fits = any(word.term in matched for word in heading if word.weight >= _PLAIN)
        evidence *= _NOTE if fits else _NOTE_IN_PASSING
    evidence /= _ENOUGH
    if passage.lesson and evidence < 1 and not any(other_name for (_, other_name), *_ in quotes):
        printed = {w.term: w for one in sentences for w in one.words if w.weight > _FILLER}
        shared = {term: word for term, word in printed.items() if term in weights}
        described = _described(lines[1:] or lines, shared, failure_terms, programs)
        described *= _NO_PROGRAM if programs.isdisjoint(weights) else 1
        if described and (both := described + _HALF_QUOTED * evidence) >= 1:
            # Kept just above 1, so that a lesson that quotes the error comes first.
            evidence, matched = both**0.25, {term: word.text for term, word in shared.items()}
    return evidence, passage._replace(words=tuple(matched.values()))


def _described(
    lines: list[list[_Word]], shared: dict[str, _Word], failure_terms: set[str], programs: set[str]
) -> float:
    """Much if the lesson shares several words with the output, and one of its lines has few others."""
    if len(shared) < 2:
        return 0
    line = max(lines, key=lambda line: len(shared.keys() & {word.term for word in line}))
    own = [word for word in line if word.weight > _FILLER and word.term not in (*programs, "context")]
    return sum(word.weight for word in shared.values()) * _share(own, failure_terms) / _ENOUGH_DESCRIBED


def _share(words: Sequence[_Word], failure_terms: set[str]) -> float:
    own = {word.term: word.weight for word in words if word.term.isascii()}
    return sum(own[term] for term in failure_terms & own.keys()) / (sum(own.values()) + 1)


def _quoted(
    sentence: list[_Word], passage: list[_Word], has: dict[str, float], places: dict[tuple[str, str], int]
) -> tuple[float, bool]:
    """How well a passage quotes the sentence, and whether with another name in it.

    `places` says where in `passage` each two neighbours stand.
    """

    def is_replaced(word: _Word, by: _Word) -> bool:
        is_name = word.opens or word.weight > _PLAIN
        stands_for_one = by.quoted or by.weight >= _PLAIN or (by.opens and by.weight > _FILLER)
        return is_name and word.term not in has and stands_for_one

    # A lesson may leave out a name: "tag already exists".
    sentence = [
        word
        for before, word, after in zip([_BREAK, *sentence], sentence, [*sentence[1:], _BREAK], strict=False)
        if not (word.quoted and before.term and after.term and (before.term, after.term) in places)
    ]
    joins = [None, *(places.get((one.term, other.term)) for one, other in pairwise(sentence)), None]
    values: dict[str, float] = {}
    start, whole, other_name = 0, False, False
    for at, (word, following) in enumerate(pairwise([*sentence, _BREAK])):
        if word.term not in has:
            continue
        value, before, after = word.weight, joins[at], joins[at + 1]
        if before is None and after is None:
            value *= 1 if word.weight > _PLAIN or word.quoted else _ALONE
        elif before is None:
            start = after or 0
            other_name |= (
                at > 0 and passage[start - 1].opens and is_replaced(sentence[at - 1], passage[start - 1])
            )
        else:
            value += _PAIR if min(word.weight, sentence[at - 1].weight) > _FILLER else _PAIR_WITH_FILLER
            if after is None:
                other_name |= is_replaced(following, passage[before + 2])
                whole |= passage[start].opens and passage[before + 2] is _BREAK
        values[word.term] = max(value, values.get(word.term, 0))
    if not values:
        return 0, False
    weights = {word.term: word.weight for word in sentence}
    coverage: float = (sum(weights[term] for term in values) / sum(weights.values())) ** _COVERAGE_POWER
    factor = _OTHER_NAME if other_name else _WHOLE_QUOTE if whole else 1
    return sum(values.values()) * coverage * factor, other_name

"""Turn a prompt into weighted terms, and find the line of a passage that matches them."""

import re
from typing import NamedTuple

from skillmem.text.synonyms import synonyms_of
from skillmem.text.vocabulary import (
    CHAT,
    CHAT_CHINESE,
    EVERYDAY_CHINESE,
    PARTICLES,
    STOP_CHINESE,
    STOP_WORDS,
    is_everyday,
)
from skillmem.text.words import pairs, simplified, stem, words

MAX_TERMS = 48
MAX_CHARACTERS = 64_000
"""Of a longer prompt, the start and the end are read."""

_PART_CHARACTERS = 400
_NAME = re.compile(r"(?<=[a-z0-9,] )[A-Z][A-Za-z0-9]+")


class Term(NamedTuple):
    everyday: bool
    share: float = 1.0
    """How much of one word it stands for."""
    guessed: bool = False
    """Whether it may be no word at all, so that a notebook without it says little against a match."""
    name: bool = False
    """Whether it is written as a name, as Kafka is."""


class Query(NamedTuple):
    text: str
    terms: dict[str, Term]
    reply: bool = False
    """Whether it sounds like a turn in a conversation, and not like something to look up."""

    @property
    def has_subject(self) -> bool:
        return not all(term.everyday for term in self.terms.values())


def queries_of(prompt: str) -> list[Query]:
    """The prompt. A long one is mostly pasted matter, so its first and last lines and its questions too."""
    if len(prompt) > MAX_CHARACTERS:
        prompt = f"{prompt[: MAX_CHARACTERS // 2]}\n{prompt[-MAX_CHARACTERS // 2 :]}"
    found = [query_of(prompt)]
    if len(found[0].terms) > MAX_TERMS or (found[0].terms and len(prompt) > 2 * _PART_CHARACTERS):
        lines = [part for line in prompt.splitlines() for part in _sentences(line) if part.strip()]
        questions = [line for line in lines if line.rstrip().endswith(("?", "？"))]
        parts = (
            lines[0][:_PART_CHARACTERS],
            *(line[-_PART_CHARACTERS:] for line in (lines[-1], *questions[-1:])),
        )
        found += map(query_of, dict.fromkeys(parts))
    return [query for query in found if query.terms]


def query_of(text: str) -> Query:
    """Its terms are those that carry meaning: none for mere grammar and manners."""
    spaced, runs = words(text)
    names = {name.lower() for name in _NAME.findall(text)}
    found: dict[str, Term] = {}
    for spellings in spaced:
        content = [spelling for spelling in spellings if spelling not in STOP_WORDS]
        if not content and spellings[0] in names:  # May, Will or US.
            found[spellings[0]] = Term(everyday=True)
        for spelling in content:
            if spelling not in found or (len(content) == 1 and found[spelling].share < 1):
                guessed = spelling != content[-1]
                found[spelling] = Term(
                    is_everyday(spelling), len(content) ** -0.5, guessed, spelling in names
                )
    found = _distinct(found)
    fillers = "|".join(sorted(STOP_CHINESE, key=len, reverse=True))
    for part in re.split(f" |{fillers}", " ".join(runs)) if runs else ():
        # One character that is left between fillers, as 做 in 怎么做, is seldom the subject.
        found |= {part: Term(everyday=True)} if len(part) == 1 and part not in runs else _unspaced_terms(part)
    signs = (sign in run for run in runs for sign in CHAT_CHINESE)
    return Query(text, found, reply=any(spellings[0] in CHAT for spellings in spaced) or any(signs))


def literal_query(text: str) -> Query:
    """For a search that asks for nothing but common words, such as "with"."""
    spaced, runs = words(text[:_PART_CHARACTERS])
    terms = [*(word[0] for word in spaced), *(term for run in runs for term in pairs(run) or run)]
    return Query(text, dict.fromkeys(terms, Term(everyday=True)))


def _distinct(terms: dict[str, Term]) -> dict[str, Term]:
    """A word counts once, in whichever forms the prompt has it."""
    kept: dict[str, str] = {}
    for word in terms:
        if kept.keys().isdisjoint(map(stem, synonyms_of(word))):
            kept.setdefault(stem(word), word)
    return {word: terms[word] for word in kept.values()}


def _sentences(line: str) -> list[str]:
    return re.split(r"(?<=[.?!]) |(?<=[。？！])", line) if len(line) > _PART_CHARACTERS else [line]


def _unspaced_terms(run: str) -> dict[str, Term]:
    if PARTICLES.issuperset(run):
        return {}
    if len(run) <= 2:
        return {run: Term(run in EVERYDAY_CHINESE or not PARTICLES.isdisjoint(run))}
    found = {}
    common = {at + step for at, pair in enumerate(pairs(run)) if pair in EVERYDAY_CHINESE for step in (0, 1)}
    for at, pair in enumerate(pairs(run)):
        if not PARTICLES.issuperset(pair):
            found[pair] = Term({at, at + 1} <= common or not PARTICLES.isdisjoint(pair), 0.8, guessed=True)
    return found


_WIDTH = 150
_LEAD = 30


def excerpt(text: str, query: str) -> str:
    """The stretch of the text that shows most of the query's terms."""
    line = " ".join(text.split())
    terms = list((queries_of(query) or [literal_query(query)])[-1].terms)[:50]
    # A stem may end in a letter that the word lacks, as "directori" does.
    starts = (re.escape(stem(term).rstrip("ie") or term) for term in terms)
    plain = simplified(line)
    places = [found.start() for start in starts if (found := re.search(start, plain, re.IGNORECASE))]
    best = max(
        sorted(places), key=lambda at: sum(0 <= one - at < _WIDTH - _LEAD for one in places), default=0
    )
    start = max(min(best - _LEAD, len(line) - _WIDTH), 0)
    start = line.find(" ", start, best) + 1 or start if start else 0
    return ("…" if start else "") + line[start : start + _WIDTH] + ("…" if start + _WIDTH < len(line) else "")

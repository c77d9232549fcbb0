"""Turn a prompt into weighted terms, and find the line of a passage that matches them."""

import re
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from skillmem.text.rarity import rarity, segmented
from skillmem.text.vocabulary import STOP_WORDS
from skillmem.text.words import pairs, simplified, stem, words

MAX_TERMS = 200
MAX_CHARACTERS = 64_000
"""Of a longer prompt, the start and the end are read."""

_SENTENCE_END = r"\n|(?<=[.?!]) |(?<=[。？！；])"
_NAME = r"(?<=[a-z0-9,] )[A-Z][A-Za-z0-9]+"
_PART_CHARACTERS = 400
_FRAGMENT = 0.5
"""What counts of the rarity of a number, a lone character, or a pair of characters that may be no word."""


class Term(NamedTuple):
    word: str
    """As the prompt has it."""
    weight: float
    """From 0 to 1: how much it says about the prompt's subject."""


class Query(NamedTuple):
    terms: dict[str, Term]
    """By the form that the index has."""
    sentences: list[list[str]]
    """The terms of each, in order."""
    texts: list[str]
    """What a model reads: the prompt and, of a long one, the sentences most likely to be the request."""


def query_of(prompt: str, *, literal: bool = False) -> Query:
    """Stop words are no terms, unless the query is `literal` and has nothing else."""
    if len(prompt) > MAX_CHARACTERS:
        prompt = f"{prompt[: MAX_CHARACTERS // 2]}\n{prompt[-MAX_CHARACTERS // 2 :]}"
    parts = [part for part in re.split(_SENTENCE_END, prompt) if any(map(str.isalnum, part))]
    # A long prompt is mostly pasted matter, around which a person asks.
    asked = [*parts[:1], *parts[-1:], *[part for part in parts if part.rstrip().endswith(("?", "？"))][-1:]]
    terms: dict[str, Term] = {}
    sentences = []
    for part in dict.fromkeys((*asked, *parts)):
        if len(terms) >= MAX_TERMS:
            break
        found = list(terms_in(part))
        found = found if len(found) <= MAX_TERMS else found[: MAX_TERMS // 2] + found[-MAX_TERMS // 2 :]
        for key, term in found:
            terms[key] = max(terms.get(key, term), term, key=lambda one: one.weight)
        sentences += [[key for key, _ in found]] if found else []
    if literal and not terms:
        terms = dict(terms_in(prompt[:_PART_CHARACTERS], frozenset()))
        sentences = [list(terms)]
    texts = [prompt, *(asked if len(prompt) > _PART_CHARACTERS else ())]
    return Query(terms, sentences, list(dict.fromkeys(text[: 2 * _PART_CHARACTERS] for text in texts)))


def terms_in(text: str, ignored: frozenset[str] = STOP_WORDS) -> Iterator[tuple[str, Term]]:
    spaced, runs = words(text)
    names = {name.lower() for name in re.findall(_NAME, text)}  # May, Will or US.
    for spellings in spaced:
        kept = [one for one in spellings if one not in ignored or spellings[0] in names]
        for one in kept:
            share = len(kept) ** -0.5 * (_FRAGMENT if one[0].isdigit() or len(one) == 1 else 1)
            yield stem(one), Term(one, share * rarity(stem(one)))
    for run in runs:
        cut = segmented(run)
        for single, group in groupby(cut, lambda word: len(word) == 1 and word not in ignored):
            found = [word for word in group if word not in ignored]
            if single and len(found) > 1:
                # Characters that form no listed word often form a technical one, as 回滚 does.
                share = 1 if len(cut) == 2 else _FRAGMENT
                yield from ((pair, Term(pair, share * rarity(pair))) for pair in pairs("".join(found)))
                continue
            for word in found:
                share = _FRAGMENT if single else (len(word) - 1) ** -0.5
                yield from ((key, Term(word, share * rarity(word))) for key in pairs(word) or word)


_WIDTH = 150
_LEAD = 30


def excerpt(text: str, query: str) -> str:
    """The stretch of the text that shows most of the query's terms."""
    line = " ".join(text.split())
    terms = list(query_of(query, literal=True).terms)[:50]
    # A stem may end in a letter that the word lacks, as "directori" does.
    starts = (re.escape(term.rstrip("ie") or term) for term in terms)
    plain = simplified(line)
    places = [found.start() for start in starts if (found := re.search(start, plain, re.IGNORECASE))]
    best = max(
        sorted(places), key=lambda at: sum(0 <= one - at < _WIDTH - _LEAD for one in places), default=0
    )
    start = max(min(best - _LEAD, len(line) - _WIDTH), 0)
    start = line.find(" ", start, best) + 1 or start if start else 0
    return ("…" if start else "") + line[start : start + _WIDTH] + ("…" if start + _WIDTH < len(line) else "")

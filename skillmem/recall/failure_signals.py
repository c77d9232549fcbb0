"""Signals of whether a passage is about a failure. `benchmarks/failure_fit.py` fits their weights.

Failures of one program share most of their words, and a small notebook cannot show which those are. So what
counts is how well one quotation or clause of the passage repeats one sentence of the output.
"""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import pairwise
from math import log1p
from typing import NamedTuple

from skillmem.recall.error_text import error_sentences, without_variable_parts
from skillmem.recall.passage import Passage
from skillmem.recall.request import Failure
from skillmem.text.rarity import rarity
from skillmem.text.vocabulary import STOP_WORDS
from skillmem.text.words import is_run, pairs, stem, tokens, words

_PROGRAM = r"(?:^|[;&|(\n]| -m )\s*(?:(?:\w+=\S*|sudo|env|npx|uv run)\s+)*(?:\S*/)?([\w+-]+)"
_QUOTATION = r'`([^`]+)`|"([^"]+)"|“([^”]+)”|「([^」]+)」'
_BARE_QUOTATION = (
    r"(?:rror|xception|atal): ([^,;，。]+?)(?:[,;，。]|\.?$|\. )|[^\x00-\u2e7f] ?([!-~]+(?: [!-~]+){2,})"
)
"""With no marks: what follows `Error:`, and three or more English words in Chinese text."""
_QUOTED_NAME = r"""[^\s'"`‘]+['"`’](?!\w)"""
_CLAUSE_END = r"[.;,:](?:\s|$)|[。；，：]|(?<=[!-~]) ?(?=[^\x00-\u2e7f])|(?<=[^\x00-\u2e7f]) ?(?=[!-~])"
_PLACEHOLDER = r"<[\w -]+>|\$?\{\w*\}"
_CODE = r"E[A-Z]{4,}|[A-Z]+_[A-Z_]+|[A-Z]{1,4}\d{3,5}"
_PROSE, _PASTED, _QUOTED = range(3)
_FILLER = 0.02
LEAST_WEIGHT = 0.1
"""A word that weighs no more is in too many texts to name anything."""
Terms = tuple[str, ...]


class Output(NamedTuple):
    """What is compared of a failure."""

    sentences: dict[Terms, bool]
    """With whether each states the failure, as advice and context do not."""
    spellings: dict[str, str]
    """Of each term of the sentences."""
    programs: set[str]
    terms: set[str]
    """Those of the sentences and of the command."""
    quoted: set[str]


def output_of(failure: Failure) -> Output:
    names = re.findall(_PROGRAM, failure.command[:1000])
    programs = {term for name in names for term, _ in _words(f"{name} {name.rstrip('0123456789')}")}
    texts = error_sentences(failure.output)
    spellings = dict(word for text in texts for word in _words(text))
    sentences = {terms: states for text, states in texts.items() if (terms := _terms(text))}
    quoted = {term for text in texts for name in re.findall(_QUOTED_NAME, text) for term in _terms(name)}
    return Output(sentences, spellings, programs, {*spellings, *_terms(failure.command[:300])}, quoted)


def weight(term: str) -> float:
    return _FILLER if term in STOP_WORDS or len(term) < 2 else rarity(term)


def signals_of(output: Output, passage: Passage) -> tuple[dict[str, float], tuple[str, ...]]:
    """The signals, each of which speaks for the passage, and the words that gave them."""

    def total(terms: Iterable[str]) -> float:
        # A program's name is in all of its errors.
        return sum(_FILLER if term in output.programs else weight(term) for term in set(terms))

    def share(terms: Terms) -> float:
        return total(output.terms.intersection(terms)) / (total(terms) + _FILLER)

    found = sorted(_parts(f"{passage.heading}\n{passage.text}"), key=lambda part: part[1])
    parts = dict(found) | {_terms(passage.heading): _QUOTED}
    own = {term for part in parts for term in part}
    shared = own & output.spellings.keys()
    if not shared:
        return {}, ()
    part, sentence = max(
        ((part, sentence) for part in parts if shared.intersection(part) for sentence in output.sentences),
        key=lambda two: (total(_in_order(*two)) + total({*two[0]} & {*two[1]})) * (1 + share(two[0])),
    )
    both = {*part} & {*sentence}
    names = [output.spellings[term] for term in shared - output.programs]
    # A sentence may be one token, such as externally-managed-environment.
    hyphens = max(output.spellings[term].strip("-").count("-") for term in both) if both else 0
    in_order = len(_in_order(part, sentence)) or (hyphens + 1 if hyphens > 1 and len(sentence) <= 2 else 0)
    # Pasted output also has lines that are no error, and that other failures share.
    in_passing = parts[part] == _PASTED and not output.sentences[sentence]
    is_quotation = parts[part] != _PROSE and not in_passing
    is_whole = not in_passing and set(pairwise(part)) <= set(pairwise(sentence))
    is_other = _has_other_name(part, sentence, own, output, is_quotation)
    # A lesson is about a failure, so it may describe one with words from all over the output.
    about = passage.text if passage.lesson and not is_other else ""
    lines = [_terms(line.removeprefix("- Context:")) for line in about.splitlines()]
    line = max(lines, key=lambda line: total(shared.intersection(line)), default=())
    described = log1p(total(shared)) if about else 0
    content = {term for term in line if term.isascii() and weight(term) > _FILLER}
    said = len(content & output.terms)
    signals = {
        "words_in_order": log1p(in_order),
        "whole_clause": is_whole * log1p(in_order),
        "shared_words": log1p(total(own.intersection(sentence))),
        "share_of_error": total(both) / (total(sentence) + _FILLER),
        "share_of_quotation": is_quotation * share(part) ** 2,
        "error_code": any(re.fullmatch(_CODE, name) for name in names),
        "long_identifier": any(len(spellings) > 3 for name in names for spellings in words(name)[0]),
        "states_failure": output.sentences[sentence],
        "no_other_name": -is_other * len(both) / len(set(sentence)),
        "described": described,
        "described_in_a_line": described * share(tuple(content)),
        "described_for_program": (not output.programs.isdisjoint(own)) * said * said / (len(content) + 1),
    }
    weightiest = sorted(both, key=lambda term: (-weight(term), term))
    return signals, tuple(output.spellings[term] for term in weightiest if weight(term) > _FILLER)


def _parts(text: str) -> Iterator[tuple[Terms, int]]:
    """Each line, clause and quotation, with how it is set off."""
    in_code = False
    for line in text.splitlines():
        if line.lstrip().startswith("```"):
            in_code = not in_code
            continue
        for clause in (line, *re.split(_CLAUSE_END, line)):
            yield _terms(clause), _PASTED if in_code and clause is line else _PROSE
        for found in (*re.findall(_QUOTATION, line), *re.findall(_BARE_QUOTATION, line)):
            yield (
                _terms(without_variable_parts(re.sub(_PLACEHOLDER, "", "".join(found)))),
                _PASTED if in_code else _QUOTED,
            )


def _in_order(part: Terms, sentence: Terms) -> set[str]:
    return {term for pair in set(pairwise(part)).intersection(pairwise(sentence)) for term in pair}


def _has_other_name(part: Terms, sentence: Terms, own: set[str], output: Output, is_quotation: bool) -> bool:
    """For the same words about something else: no module named `yaml`, where the output says `numpy`."""
    for one, other in ((part, sentence), (part[::-1], sentence[::-1])):
        after = {(first, second): third for first, second, third in zip(one, one[1:], one[2:], strict=False)}
        for first, second, name in zip(other, other[1:], other[2:], strict=False):
            theirs = after.get((first, second), name)
            differs = theirs not in output.terms and name not in own and weight(theirs) > LEAST_WEIGHT
            if differs and (name in output.quoted or (is_quotation and weight(name) > LEAST_WEIGHT)):
                return True
    return False


def _terms(text: str) -> Terms:
    return tuple(term for term, _ in _words(text))


def _words(text: str) -> Iterator[tuple[str, str]]:
    """Each term as the index has it, and its spelling."""
    for token in tokens(text):
        if is_run(token):
            yield from ((pair, pair) for pair in pairs(token))
        elif word := _word(token):
            yield word


@lru_cache(maxsize=4096)
def _word(token: str) -> tuple[str, str] | None:
    if token[-1].islower() and token.rpartition(".")[2][:1].isupper():
        token = token.rpartition(".")[2]  # A class, without its package.
    spaced, _ = words(token)
    return (stem(spaced[0][0]), token) if spaced and not token[0].isdigit() else None

"""Find conclusions that cannot be acted on.

A conclusion is cut into clauses. One clause that says something specific clears it. Otherwise it is vague
if it only urges care, asks for things to be done well or passes judgement, or if it is all abstractions.
A file name does not clear it, and unknown words do, so that another language is never called vague.
"""

import re
from typing import NamedTuple

from skillmem.lessons import chinese, english
from skillmem.lessons.english import stem
from skillmem.lessons.model import Lesson
from skillmem.text.words import simplified

_MARKERS = {
    word.replace("_", " "): kind
    for language in (english, chinese)
    for kind, words in zip(
        ("opinion", "manner", "caution"), (language.OPINION, language.MANNER, language.CAUTION), strict=True
    )
    for word in words.split()
}
_VIRTUES = frozenset(english.VIRTUES.split())
_JUDGEMENTS = frozenset((*english.JUDGEMENTS.split(), *chinese.JUDGEMENTS.split()))
_ACTIONS = frozenset((*map(stem, english.ACTIONS.split()), *chinese.ACTIONS.split()))
_ABSTRACT = frozenset((*map(stem, english.ABSTRACT.split()), *chinese.ABSTRACT.split(), *chinese.GRAMMAR))
_KNOWN = _MARKERS.keys() | _JUDGEMENTS | _ACTIONS | _ABSTRACT

_NAMED = "ǂ"  # A letter that stands for a file name, a flag or code.
_NAME = re.compile(r"`[^`]+`|(?<![\w-])--?[a-z][\w-]*|[\w~/-]*\w[./_]\w[\w./-]*(?:\(\))?|\w+\(\)", re.ASCII)
_REFERENCE = re.compile(r"#\d+|\d+ ?(?:hours?|days?|个?小时|天)")
_BOUNDARY = re.compile(
    r"[,;:.!?，；：。！？、\n—]| - |(?<=mind|ware|eful|care) (?:that|(?:not )?to)\b|"
    r"(?<=时候)|(?=\b(?!to get wrong)(?:but|so|because|since|and then|when(?! in doubt| necessary)|whenever"
    r"|before|after|while|unless|if(?! necessary)|by \w+ing|for better|to (?:avoid|improve|get|prevent)"
    r"|(?<!try )to keep)\b)|(?<=[时前后])(?=[要请应需务先]|再(?!三)|一定)"
)
_CONDITION = re.compile(
    r"^(?:when|whenever|before|after|if|while|for|to (?:avoid|improve|get|prevent|keep))\b"
    r"|^(?:如果|当(?!心)|遇到|为了)|(?:时|时候|前|后|的话)$"
)
_WORD = re.compile(r"[a-z]+(?:-[a-z]+)*|[^\W\d_a-z]+|\d+")
_ATTITUDE = re.compile(
    r"^(?:(?:always|never|don.t|do not|try to|need to) )?(?:be|stay|remain) (?:\w+ ){0,2}(?:$|about|with|in)"
    r"|\bmore \w+(?:ly|ful|ive|ous|ent|ant) $"
    r"|(?:[很挺太]|比较(?![前后时])|非常|更(?![新换改])加?|[写做理用计]得)[^\W\d]{1,3} $|一[点些] $"
)
_BEFORE_A_VERB = frozenset(
    ("to", "always", "never", "not", "t", "should", "must", "and", "then", "please", "by")
)
_COPULAS = frozenset(("is", "are", "was", "were", "be"))
_LINKS = _COPULAS | {"s", "been", "get", "gets", "got", "acting", "feels", "looks", "keep", "it", "things"}
_ASKS_FOR = frozenset(
    ("write", "use", "ensure", "make", "choose", "pick", "do", "have", "need", "prefer", "for")
)


class Clause(NamedTuple):
    marker: str | None
    """`caution`, `manner` or `opinion`, if it has a word of that kind."""
    specifics: float
    """How many of its words are neither grammar nor abstractions."""
    acts: bool
    """Whether it has the verb of a concrete action, or names the tool for one."""
    is_condition: bool


def read_clauses(conclusion: str) -> list[Clause]:
    text = _REFERENCE.sub("", _NAME.sub(f" {_NAMED} ", simplified(conclusion.lower())))
    return [_clause(part.strip()) for part in _BOUNDARY.split(text)]


def _clause(text: str) -> Clause:
    words = _words(text)
    grammar = english.GRAMMAR if max(text, default="") < "㐀" else ()
    marker, specifics, acts = None, 0.0, False
    for at, word in enumerate(words):
        if kind := _marker(words, at):
            marker = marker or kind
        elif stem(word) in _ACTIONS and _is_verb(words, at):
            acts = True
        elif word not in grammar and stem(word) not in _ABSTRACT:
            specifics += 2 if word.isdecimal() else 0.5 if len(word) == 1 and word >= "㐀" else 1
    if marker is None and _ATTITUDE.search(text + " "):
        marker = "manner" if text.isascii() else "opinion"
    names_tool = marker == "manner" and re.search(rf"\b(?:with|using|via) +{_NAMED}", text)
    acts = acts or bool(names_tool) or (marker is None and text.startswith(("先", "再", "取", "用")))
    return Clause(marker, specifics, acts, bool(_CONDITION.search(text)))


def _marker(words: list[str], at: int) -> str | None:
    """An adjective is empty only where it is the point of the clause."""
    word, before, after = words[at], words[max(at - 4, 0) : at], words[at + 1 :]
    if word in _MARKERS:
        return _MARKERS[word]
    is_last = all(later in ("的", "了", "多", "得", "again", "enough") for later in after)
    if not word.isascii():
        return "opinion" if word in _JUDGEMENTS and is_last else None
    stands_alone = not after or after[0] in english.GRAMMAR or stem(after[0]) in _ABSTRACT
    is_predicate = stands_alone and not _LINKS.isdisjoint(before)
    if word in _JUDGEMENTS:
        return "opinion" if is_predicate and (word not in ("off", "key") or before[-1] in _COPULAS) else None
    if word in _VIRTUES and (
        is_predicate
        or (stands_alone and at == 1)
        or (is_last and before)
        or not _ASKS_FOR.isdisjoint(before[-2:])
    ):
        return "manner"
    return None


def _is_verb(words: list[str], at: int) -> bool:
    """Whether a word that may be a noun, as `cache` may, stands where an instruction has its verb."""
    word, before = words[at], words[at - 1] if at else ""
    if not word.isascii() or (before in _COPULAS and word.endswith("ed")):
        return True
    if before in _BEFORE_A_VERB or before.endswith("ly"):
        return before == "by" or not word.endswith("ing")
    is_subject = any(later in _COPULAS or later in ("can", "needs", "matters") for later in words[1:4])
    return at == 0 and not is_subject and not word.endswith(("ing", "ed"))


def _words(text: str) -> list[str]:
    """The longest known phrases and Chinese words, and single words and characters between them."""
    units = [unit for run in _WORD.findall(text) for unit in (run if run[0] >= "㐀" else (run,))]
    words, at = [], 0
    while at < len(units):
        glue = "" if units[at] >= "㐀" else " "
        size = next((size for size in (4, 3, 2) if glue.join(units[at : at + size]) in _KNOWN), 1)
        words.append(glue.join(units[at : at + size]))
        at += size
    return words


MAX_CHARACTERS = 400
"""A longer conclusion is taken to say something."""

_MISSING = {
    "caution": "it urges care, but does not say what to do or what goes wrong",
    "manner": "it asks for something to be done well, but does not say how",
    "opinion": "it passes judgement, but names no cause and no action",
    "abstract": "it names no specific action, thing or condition",
}
_CONTRAST = re.compile(r"\b(?:instead|rather than|than to)\b|, not (?!sure)|而不是|而非|否则|不然")
_ORDER = re.compile(r"^(?!.*(?:thing|一切|问题|problem)).*(?:\b(?:before|after|first)\b|先|[^以今][前后])")


def vagueness_of(lesson: Lesson) -> str | None:
    """As `find_vagueness`. Above a body with no label, the heading is part of the conclusion."""
    if not lesson.conclusion:
        return None
    labelled = any(field.label_start is not None for field in lesson.written("conclusion"))
    is_whole = labelled or lesson.shape != "section"
    return find_vagueness(lesson.conclusion if is_whole else f"{lesson.title}\n{lesson.conclusion}")


def find_vagueness(conclusion: str) -> str | None:
    """What the conclusion lacks, as a clause that starts with "it"; None if it can be acted on."""
    if len(conclusion) > MAX_CHARACTERS or "```" in conclusion:
        return None
    clauses, text = read_clauses(conclusion), conclusion.lower()
    specifics = sum(clause.specifics for clause in clauses)
    if any(map(_is_specific, clauses)) or specifics >= (2 if _CONTRAST.search(text) else 4):
        return None
    # In `use X for better Y`, the purpose may be loose.
    acted = any(clause.specifics and not clause.marker and not clause.is_condition for clause in clauses)
    marker = next(
        (each.marker for each in clauses if each.marker and not (acted and each.is_condition)), None
    )
    if marker is None and (specifics >= 1 or _ORDER.search(text) or any(clause.acts for clause in clauses)):
        return None
    return _MISSING[marker or "abstract"]


def _is_specific(clause: Clause) -> bool:
    if clause.is_condition:
        return clause.specifics >= 4
    if clause.marker:
        return clause.specifics >= (1 if clause.acts else 4)
    return clause.specifics + clause.acts >= 2

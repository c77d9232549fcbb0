"""Find the lessons that repeat or contradict each other, and those nearest to a new one.

Two conclusions with the same words in the same order are a repeat. They contradict each other if all that
differs is a negation, a value or the order of two things, or if one tells of a switch away from what the
other recommends. Anything subtler is left to a reader.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator, Sequence
from functools import lru_cache
from itertools import combinations, pairwise
from typing import Literal, NamedTuple

from skillmem.lessons.claims import NOT, Claim, claim_of, directive_of, is_value
from skillmem.lessons.confirmations import rank
from skillmem.lessons.files import skill_of
from skillmem.lessons.model import Lesson, id_of
from skillmem.text.vocabulary import STOP_WORDS
from skillmem.text.words import folded, is_run, normalized

Relation = Literal["repeat", "negation", "order", "value", "switch", "similar"]
"""`similar` may be a repeat, a contradiction or neither."""
CONTRADICTIONS = ("negation", "order", "value", "switch")

WORDING: dict[Relation, str] = {
    "repeat": "repeats",
    "negation": "says the opposite of",
    "order": "reverses the order of",
    "value": "gives a different value from",
    "switch": "tells of a switch away from",
    "similar": "is close to",
}
_PAIRS: dict[Relation, tuple[str, ...]] = {
    "negation": ("/not", "/避免", "with/without", "enable/disable", "on/off"),
    "order": ("before/after",),
}
_OPPOSITES = {
    frozenset(map(claim_of, pair.split("/"))): relation
    for relation, pairs in _PAIRS.items()
    for pair in pairs
}
_ENDORSING = frozenset(claim_of("use prefer can"))
"""These say nothing that the bare verb or name does not: "avoid mocks" is the opposite of "use mocks"."""
_ORDERING = frozenset((NOT, "before", "after", "then", "to", "with", "over", "than"))
_GRAMMAR = (
    STOP_WORDS | _ORDERING | _ENDORSING | {word for pair in _OPPOSITES for side in pair for word in side}
)
_SIDED = _ORDERING | {"from"} | {word for pair in _OPPOSITES for side in pair for word in side} - {"on"}
_NEGATING = claim_of("not without disable off")
_SWITCH = re.compile(
    r"\b(?:switched|migrated|moved)(?: \w+){0,3}? from (?P<a>[^,;]{1,40}?) to (?P<b>[^\s,;]+)"
    r"|\b(?:switched|migrated|moved)(?: \w+){0,3}? to (?P<d>[^\s,;]+) from (?P<c>[^\s,;]+)"
    r"|\breplaced (?P<e>[^,;]{1,40}?) (?:with|by) (?P<f>[^\s,;]+)"
    r"|[从把将](?P<g>[^,。;]{1,30}?)(?:切换|迁移|替换|换|改)[到成为用]了?\s*(?P<h>[!-~]+|\w{1,4})",
    re.IGNORECASE,
)
_MAX_COMPARED = 6
_MAX_OPPOSED = 20
_MAX_SWAPPED = 20
_MAX_NEAREST = 3
_MIN_OVERLAP = 0.5


class Match(NamedTuple):
    lesson: Lesson
    earlier: Lesson
    relation: Relation

    def kept_and_retired(self) -> tuple[Lesson, Lesson]:
        """Of a repeat the more confident stays, or else the earlier. Of two that differ, the later."""
        if self.relation == "repeat" and rank(self.lesson.confidence) <= rank(self.earlier.confidence):
            return self.earlier, self.lesson
        return self.lesson, self.earlier


def relate(first: Claim, second: Claim) -> Relation | None:
    if first == second:
        return "repeat"
    if _subject(first) != _subject(second) or not _subject(first):
        return None
    ours, theirs = _difference(first, second)
    if relation := _OPPOSITES.get(frozenset(map(_unendorsed, (ours, theirs)))):
        return relation
    if len(ours) == len(theirs) and all(
        one == other or (is_value(one) and is_value(other)) for one, other in zip(ours, theirs, strict=True)
    ):
        return "value"
    return "order" if _changed_sides(ours, theirs) else "similar"


def _unendorsed(claim: Claim) -> Claim:
    return tuple(word for word in claim if word not in _ENDORSING)


def _changed_sides(ours: Claim, theirs: Claim) -> bool:
    """Whether two short phrases have changed places around a word such as "then", "over" or "not"."""
    return len(ours) <= _MAX_SWAPPED and any(
        theirs == ours[end:] + ours[start:end] + ours[:start] and not _ORDERING.isdisjoint(ours[start:end])
        for start, end in combinations(range(1, len(ours)), 2)
    )


def is_same_advice(old: str | None, new: str | None) -> bool:
    """Whether what confirmed a conclusion still confirms it after words were added, cut or reordered."""
    if id_of(old) == id_of(new) or (old and new and old.endswith((".", "。")) and new.startswith(old)):
        return True
    shorter, longer = sorted((claim_of(old), claim_of(new)), key=len)
    remaining = iter(longer)
    is_reordered = _subject(shorter) == _subject(longer) and _sides(shorter) == _sides(longer)
    return (
        (is_reordered or all(word in remaining for word in shorter))
        and len(longer) <= 2 * len(shorter) + 1
        and all(shorter.count(word) == longer.count(word) for word in _NEGATING)
    )


def _sides(claim: Claim) -> list[Claim]:
    """Each value and each word that takes a side, with the word that it governs."""
    words = [word for word in claim if word in _subject(claim) or word in _SIDED or is_value(word)]
    return sorted(pair for pair in pairwise((*words, "")) if pair[0] not in _subject(claim))


def find_matches(lessons: Sequence[Lesson]) -> list[Match]:
    """For each lesson, at most one earlier lesson: one that it repeats, or else contradicts or resembles."""
    repeats = {id(match.lesson): match for match in find_repeats(lessons)}
    found = (*_matches_among(lessons, _subject), *_switches(lessons), *find_opposites(lessons))
    return list(({id(match.lesson): match for match in found} | repeats).values())


def find_opposites(lessons: Sequence[Lesson]) -> list[Match]:
    """The lessons that plainly say the opposite of an earlier one, where both apply."""
    groups: dict[frozenset[str], dict[tuple[object, ...], Lesson]] = defaultdict(dict)
    found = []
    for lesson in _by_date(lessons):
        directive = directive_of(lesson.conclusion)
        group = groups[_subject(directive)]
        earlier = (one for one in list(group.values())[-_MAX_OPPOSED:] if _apply_together(lesson, one))
        found += [Match(lesson, one, how) for one in earlier if (how := _opposition(lesson, one))][:1]
        group.setdefault((directive, skill_of(lesson.path), lesson.paths, _topic(lesson)), lesson)
    return found


def _opposition(one: Lesson, other: Lesson) -> Relation | None:
    """A negation, or a preference the other way round, whatever reasons the two give."""
    first, second = directive_of(one.conclusion), directive_of(other.conclusion)
    if _is_too_short(first) or _is_too_short(second):
        return None
    relation = relate(first, second)
    is_preference = relation == "order" and not {NOT, "over"}.isdisjoint(_difference(first, second)[0])
    return relation if relation == "negation" or is_preference else None


def _apply_together(one: Lesson, other: Lesson) -> bool:
    """Two skills, two sets of files or two headings may each have a rule of their own."""
    skills = {skill_of(one.path), skill_of(other.path)} - {None}
    has_own_files = one.paths and other.paths and set(one.paths).isdisjoint(other.paths)
    return len(skills) < 2 and not has_own_files and _topic(one) == _topic(other)


def _topic(lesson: Lesson) -> tuple[str, ...]:
    """The headings above it, less those that only give a date."""
    return tuple(folded(heading) for heading in lesson.headings if not re.search(r"20\d\d", heading))


def _switches(lessons: Sequence[Lesson]) -> Iterator[Match]:
    active = _by_date(lessons)
    for lesson in active:
        if _switch_in(lesson.conclusion or ""):
            yield from (Match(lesson, one, "switch") for one in active if _switches_from(lesson, one))


@lru_cache(maxsize=16_384)
def _switch_in(conclusion: str) -> tuple[frozenset[str], frozenset[str]] | None:
    """What was left and what was taken up, as in "we switched from React to Svelte"."""
    if not (found := _SWITCH.search(normalized(conclusion))):
        return None
    old, new = (text for _, text in sorted(found.groupdict().items()) if text)
    return _subject(claim_of(old.strip("`").replace("`", ""))), _subject(claim_of(new.replace("`", "")))


def _switches_from(lesson: Lesson, other: Lesson) -> bool:
    """Whether the other, which is no newer, says to use what the lesson has left."""
    switch = _switch_in(lesson.conclusion or "")
    if not switch or not switch[0] or (lesson.date and other.date and other.date > lesson.date):
        return False
    claim = directive_of((other.conclusion or "").replace("`", ""))
    recommended = (
        claim[at + 1 :][: len(switch[0]) + 1] for at, word in enumerate(claim) if word in _ENDORSING
    )
    return (
        any(switch[0].issubset(words) for words in recommended)
        and NOT not in claim
        and not (switch[1] - switch[0]).issubset(claim)
        and _apply_together(lesson, other)
    )


def find_repeats(lessons: Sequence[Lesson]) -> list[Match]:
    return list(_matches_among(lessons, lambda claim: claim))


def _matches_among(lessons: Sequence[Lesson], key: Callable[[Claim], Hashable]) -> Iterator[Match]:
    """Each lesson is compared only with the first and the latest few whose claims have the same key."""
    groups: dict[Hashable, list[Lesson]] = defaultdict(list)
    for lesson in _by_date(lessons):
        group = groups[key(claim_of(lesson.conclusion))]
        found = [
            Match(lesson, earlier, relation)
            for earlier in (*group[:1], *group[-_MAX_COMPARED:])
            if (relation := _relation(lesson, earlier))
        ]
        if found:
            yield min(found, key=_precedence)
        group.append(lesson)


def nearest(new: Lesson, lessons: Sequence[Lesson]) -> list[Match]:
    """The few active lessons that share most words with a new one, or its title. A repeat comes first."""
    subject, title = _subject(claim_of(new.conclusion)), folded(new.title)
    pieces = [word[:4] for word in subject]
    opening = [word[:4] for word in _subject(directive_of(new.conclusion))]
    scored = []
    for lesson in lessons:
        if lesson.status != "active" or not lesson.conclusion:
            continue
        same_title = folded(lesson.title) == title
        text = folded(lesson.conclusion)
        # Looking for the words in the plain text first spares parsing most lessons.
        is_left = _switches_from(new, lesson)
        if not (same_title or is_left) and not _may_be_near(text, pieces) and not _may_be_near(text, opening):
            continue
        other = _subject(claim_of(lesson.conclusion))
        overlap = 2 * len(subject & other) / (len(subject) + len(other) or 1)
        relation = _relation(new, lesson)
        if relation in (None, "similar"):
            relation = "switch" if is_left else _opposition(new, lesson) or relation
        if relation or same_title or overlap >= _MIN_OVERLAP:
            scored.append((Match(new, lesson, relation or "similar"), overlap))
    scored.sort(key=lambda pair: (_precedence(pair[0]), -pair[1]))
    return [match for match, _ in scored[:_MAX_NEAREST]]


def _may_be_near(text: str, pieces: list[str]) -> bool:
    return sum(piece in text for piece in pieces) * 5 >= len(pieces) * 2


def _precedence(match: Match) -> int:
    return list(WORDING).index(match.relation)


@lru_cache(maxsize=16_384)
def _subject(claim: Claim) -> frozenset[str]:
    """The words that say what a claim is about, whichever side it takes."""
    return frozenset(word for word in claim if word not in _GRAMMAR and not is_value(word))


def _difference(first: Claim, second: Claim) -> tuple[Claim, Claim]:
    """Each claim without the start and the end that they share."""
    start = _shared_start(first, second)
    first, second = first[start:], second[start:]
    end = _shared_start(first[::-1], second[::-1])
    return first[: len(first) - end], second[: len(second) - end]


def _shared_start(first: Claim, second: Claim) -> int:
    differing = (at for at, (one, other) in enumerate(zip(first, second, strict=False)) if one != other)
    return next(differing, min(len(first), len(second)))


def _relation(one: Lesson, other: Lesson) -> Relation | None:
    claim, other_claim = claim_of(one.conclusion), claim_of(other.conclusion)
    if _is_too_short(claim):
        return "repeat" if claim == other_claim and folded(one.title) == folded(other.title) else None
    return relate(claim, other_claim)


def _is_too_short(claim: Claim) -> bool:
    """One word, as in "Restart it" or "Session 12", says nothing without its title."""
    return sum(0.5 if is_run(word) else 1 for word in claim if not is_value(word)) < 2


def _by_date(lessons: Sequence[Lesson]) -> list[Lesson]:
    """The active lessons, oldest first. One without a date counts as no older than the one above it."""
    dated, path, date = [], "", ""
    for lesson in lessons:
        path, date = lesson.path, str(lesson.date or (date if lesson.path == path else ""))
        if lesson.status == "active" and lesson.conclusion:
            dated.append((date, lesson))
    return [lesson for _, lesson in sorted(dated, key=lambda pair: pair[0])]

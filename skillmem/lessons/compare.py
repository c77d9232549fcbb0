"""Find the lessons that repeat or contradict each other, and those nearest to a new one.

Two conclusions with the same words in the same order are a repeat. They contradict each other if all that
differs is a negation, a value or the order of two things. Anything subtler is left to a reader.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator, Sequence
from functools import lru_cache
from itertools import combinations
from typing import Literal, NamedTuple

from skillmem.lessons.claims import NOT, Claim, claim_of, is_value
from skillmem.lessons.confirmations import rank
from skillmem.lessons.model import Lesson, id_of
from skillmem.text.vocabulary import STOP_WORDS
from skillmem.text.words import folded, is_run

Relation = Literal["repeat", "negation", "order", "value", "similar"]
"""`similar` may be a repeat, a contradiction or neither."""
CONTRADICTIONS = ("negation", "order", "value")

WORDING: dict[Relation, str] = {
    "repeat": "repeats",
    "negation": "says the opposite of",
    "order": "reverses the order of",
    "value": "gives a different value from",
    "similar": "is close to",
}
_PAIRS: dict[Relation, tuple[str, ...]] = {
    "negation": ("/not", "can/not", "with/without", "enable/disable", "on/off"),
    "order": ("before/after",),
}
_OPPOSITES = {
    frozenset(map(claim_of, pair.split("/"))): relation
    for relation, pairs in _PAIRS.items()
    for pair in pairs
}
_ORDERING = frozenset((NOT, "before", "after", "then", "to", "with", "over", "than"))
_GRAMMAR = STOP_WORDS | _ORDERING | {word for pair in _OPPOSITES for side in pair for word in side}
_NEGATING = claim_of("not without disable off")
_MAX_COMPARED = 6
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
    if relation := _OPPOSITES.get(frozenset((ours, theirs))):
        return relation
    if len(ours) == len(theirs) and all(
        one == other or (is_value(one) and is_value(other)) for one, other in zip(ours, theirs, strict=True)
    ):
        return "value"
    return "order" if _changed_sides(ours, theirs) else "similar"


def _changed_sides(ours: Claim, theirs: Claim) -> bool:
    """Whether two short phrases have changed places around a word such as "then", "over" or "not"."""
    return len(ours) <= _MAX_SWAPPED and any(
        theirs == ours[end:] + ours[start:end] + ours[:start] and not _ORDERING.isdisjoint(ours[start:end])
        for start, end in combinations(range(1, len(ours)), 2)
    )


def is_same_advice(old: str | None, new: str | None) -> bool:
    """Whether what confirmed a conclusion still confirms it after an edit that only added or cut words."""
    if id_of(old) == id_of(new) or (old and new and old.endswith((".", "。")) and new.startswith(old)):
        return True
    shorter, longer = sorted((claim_of(old), claim_of(new)), key=len)
    remaining = iter(longer)
    return (
        all(word in remaining for word in shorter)
        and len(longer) <= 2 * len(shorter) + 1
        and all(shorter.count(word) == longer.count(word) for word in _NEGATING)
    )


def find_matches(lessons: Sequence[Lesson]) -> list[Match]:
    """For each lesson, at most one earlier lesson: one that it repeats, or else contradicts or resembles."""
    repeats = {id(match.lesson): match for match in find_repeats(lessons)}
    others = {id(match.lesson): match for match in _matches_among(lessons, _subject)}
    return list((others | repeats).values())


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
    scored = []
    for lesson in lessons:
        if lesson.status != "active" or not lesson.conclusion:
            continue
        same_title = folded(lesson.title) == title
        text = folded(lesson.conclusion)
        # Looking for the words in the plain text first spares parsing most lessons.
        if not same_title and sum(piece in text for piece in pieces) * 5 < len(pieces) * 2:
            continue
        other = _subject(claim_of(lesson.conclusion))
        overlap = 2 * len(subject & other) / (len(subject) + len(other) or 1)
        relation = _relation(new, lesson)
        if relation or same_title or overlap >= _MIN_OVERLAP:
            scored.append((Match(new, lesson, relation or "similar"), overlap))
    scored.sort(key=lambda pair: (_precedence(pair[0]), -pair[1]))
    return [match for match, _ in scored[:_MAX_NEAREST]]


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
    # One word, as in "Restart it" or "Session 12", says nothing without its title.
    if sum(0.5 if is_run(word) else 1 for word in claim if not is_value(word)) < 2:
        return "repeat" if claim == other_claim and folded(one.title) == folded(other.title) else None
    return relate(claim, other_claim)


def _by_date(lessons: Sequence[Lesson]) -> list[Lesson]:
    """The active lessons, oldest first. One without a date counts as no older than the one above it."""
    dated, path, date = [], "", ""
    for lesson in lessons:
        path, date = lesson.path, str(lesson.date or (date if lesson.path == path else ""))
        if lesson.status == "active" and lesson.conclusion:
            dated.append((date, lesson))
    return [lesson for _, lesson in sorted(dated, key=lambda pair: pair[0])]

"""Find the lessons that repeat or contradict each other, without comparing every pair.

Wording may differ, but nothing may be exchanged: `restart the worker` is not `restart the gateway`,
however long the rest of the sentence is.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import chain, islice, pairwise
from typing import Literal, NamedTuple

from skillmem.lessons.claims import NOT, Claim, weight
from skillmem.lessons.model import Lesson

Relation = Literal["repeat", "number", "negation"]
"""The last two are conflicts, named after what differs."""

MIN_SHARED = 0.6
"""The least part of either claim's terms that the other has too."""
_WHEN = frozenset(("befor", "after"))
_SPELLING = 85
_OPPOSED = (_WHEN, frozenset(("tru", "fals")))


def relate(
    first: Claim, second: Claim, *, same_title: bool = False, same_context: bool = False
) -> Relation | None:
    """Under one title the wording may differ more. In one context too, an exchanged word is a synonym."""
    shared = frozenset(term for term in first.terms & second.terms if term[0] != "#")
    ours, theirs = (frozenset(t for t in claim.terms - shared if t[0] != "#") for claim in (first, second))
    common = weight(shared)
    if (
        not shared
        or common < max(weight(ours), weight(theirs))
        or first.names & ours
        or second.names & theirs
    ):
        return None
    opposed = bool(ours and theirs) and ours | theirs in _OPPOSED
    if opposed:
        ours = theirs = frozenset()
    elif ours and theirs:
        respelled = _respelled(ours, theirs)
        ours, theirs, common = ours - respelled, theirs - respelled, common + len(respelled) / 2
    if not _is_close(common, ours - _WHEN, theirs - _WHEN, same_title):
        return None
    if ours and theirs and not (same_title and same_context) and _exchanged(first, second, ours, theirs):
        return None
    if opposed or _denies(first, second) or _denies(second, first):
        return "negation"
    if _reversed(first, second, shared):
        return None
    if set(first.numbers) != set(second.numbers):
        return "number" if first.terms - second.terms - ours and second.terms - first.terms - theirs else None
    return "number" if first.terms == second.terms and _renumbered(first, second) else "repeat"


def _is_close(common: float, ours: frozenset[str], theirs: frozenset[str], same_title: bool) -> bool:
    """The shorter two claims are, the more a word that only one of them has changes the meaning."""
    added = max(weight(ours), weight(theirs))
    share = common / (common + added)
    if same_title:
        return share >= MIN_SHARED
    if ours and theirs:
        return common >= 5 and share >= 0.8
    return added < 1 or (common >= 4 and share >= 0.7)


def _respelled(ours: frozenset[str], theirs: frozenset[str]) -> frozenset[str]:
    """The words on both sides that are one word spelled in two ways. A prefix, as `un`, is no spelling."""
    alike = [(one, other) for one in ours for other in theirs if len(one) > 4 and one[:2] == other[:2]]
    if not alike:
        return frozenset()
    from rapidfuzz.fuzz import ratio

    return frozenset(word for pair in alike if ratio(*pair) >= _SPELLING for word in pair)


def _exchanged(first: Claim, second: Claim, ours: frozenset[str], theirs: frozenset[str]) -> bool:
    """Whether each has a term of its own in the same place."""
    from rapidfuzz.distance import Levenshtein

    return any(
        ours.intersection(first.sequence[step.src_start : step.src_end])
        and theirs.intersection(second.sequence[step.dest_start : step.dest_end])
        for step in Levenshtein.opcodes(first.sequence, second.sequence)
    )


def _denies(claim: Claim, other: Claim) -> bool:
    """Whether the claim negates something that the other states with no negation."""
    negated = {term for scope in other.scopes.get(NOT, ()) for term in scope}
    scopes = claim.scopes.get(NOT, ())
    if not all((*scopes, *other.scopes.get(NOT, ()))):  # A negation comes last, after what it is about.
        return bool(scopes) != (NOT in other.scopes)
    stated = other.terms - negated
    return any(scope[0] in stated and len(negated.intersection(scope)) * 2 <= len(scope) for scope in scopes)


def _reversed(first: Claim, second: Claim, shared: frozenset[str]) -> bool:
    """Whether terms have changed sides around a word such as `before` or `to`."""
    for pivot in first.scopes.keys() & second.scopes.keys():
        ours, theirs = (shared.intersection(chain(*claim.scopes[pivot])) for claim in (first, second))
        if ours - theirs and theirs - ours:
            return True
    return False


def _renumbered(first: Claim, second: Claim) -> bool:
    """Whether the same numbers stand in each other's places."""
    wordings = ([term for term in claim.sequence if term[0] != "#"] for claim in (first, second))
    return first.numbers != second.numbers and next(wordings) == next(wordings)


_MAX_COMPARED = 6
_MAX_MISSING = 8
_STANDS_ALONE = 2
"""A conclusion of fewer terms, such as "Restart it", means nothing without its title."""


class Match(NamedTuple):
    lesson: Lesson
    earlier: Lesson
    relation: Relation


def find_matches(lessons: Sequence[Lesson]) -> list[Match]:
    """For each active lesson, at most one earlier lesson that it repeats, or else one that it contradicts."""
    active = [lesson for lesson in lessons if lesson.status == "active" and lesson.conclusion]
    active.sort(key=lambda lesson: str(lesson.date or ""))
    claims = [_claim(lesson.conclusion) for lesson in active]
    holders: dict[str, int] = {}  # For each term, one bit for each lesson that has it.
    for at, claim in enumerate(claims):
        for term in claim.terms:
            holders[term] = holders.get(term, 0) | 1 << at
    everyone = (1 << len(active)) - 1
    pairs = {
        (max(at, other), min(at, other))
        for at, claim in enumerate(claims)
        for other in islice(_nearest(claim, holders, everyone ^ 1 << at), _MAX_COMPARED)
    }
    found: dict[int, Match] = {}
    for later, earlier in sorted(pairs):
        if later in found and found[later].relation == "repeat":
            continue
        relation = _relation(active[later], active[earlier], claims[later], claims[earlier])
        if relation == "repeat" or (relation and later not in found):
            found[later] = Match(active[later], active[earlier], relation)
    return list(found.values())


def matches_of(new: Lesson, lessons: Sequence[Lesson]) -> Iterator[Match]:
    """Each active lesson that a new one repeats or contradicts."""
    claim = _claim(new.conclusion)
    pieces = [term.lstrip("#")[:4] for term in claim.terms]
    for lesson in lessons:
        text = (lesson.conclusion or "").lower() if lesson.status == "active" else ""
        # Looking for the terms in the plain text first spares reading most lessons as claims.
        near = text and sum(piece in text for piece in pieces) * 5 >= len(pieces) * 2
        if near and (relation := _relation(new, lesson, claim, _claim(lesson.conclusion))):
            yield Match(new, lesson, relation)


@lru_cache(maxsize=16_384)
def _claim(text: str | None) -> Claim:
    return Claim(text or "")


def _relation(one: Lesson, other: Lesson, claim: Claim, other_claim: Claim) -> Relation | None:
    if len(claim.terms & other_claim.terms) * 3 < len(claim.terms):
        return None
    title, other_title = _claim(one.title), _claim(other.title)
    same_title = title.terms == other_title.terms
    if min(claim.size, other_claim.size) < _STANDS_ALONE and not same_title:
        return None
    if one.conclusion == other.conclusion:
        return "repeat"
    # A title that is the conclusion's own first line is no second witness.
    apart = same_title and not (one.conclusion or "").strip("*").startswith(one.title)
    return relate(
        claim, other_claim, same_title=apart and title.size >= 3, same_context=one.context == other.context
    )


def _nearest(claim: Claim, holders: dict[str, int], among: int) -> Iterator[int]:
    """The lessons that have all the claim's names and most of its terms, those that lack fewest first."""
    for name in claim.names:
        among &= holders[name]
    allowed = min(int(len(claim.terms) * (1 - MIN_SHARED)) + len(claim.numbers), _MAX_MISSING)
    within = [among] * (allowed + 1)  # `within[n]` are those that lack at most n of the terms so far.
    for term in claim.terms:
        has = holders[term]
        within = [
            within[0] & has,
            *(now & has | fewer for fewer, now in pairwise(within)),
        ]
    seen = 0
    for bits in within:
        fresh, seen = bits ^ seen, bits
        while fresh:
            lowest = fresh & -fresh
            yield lowest.bit_length() - 1
            fresh ^= lowest

"""Find the lessons that repeat or contradict each other, without comparing every pair.

Wording may differ, but no word may be exchanged: `restart the worker` is not `restart the gateway`, however
long the rest of the sentence is. Two lessons with the same words are a repeat only if their negations,
values and order agree too.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import islice, pairwise
from typing import Literal, NamedTuple

from skillmem.lessons.claims import Claim, weight
from skillmem.lessons.confirmations import rank
from skillmem.lessons.model import Lesson, id_of
from skillmem.text.words import folded

Relation = Literal["repeat", "similar", "negation", "order", "value"]
"""`similar` may be a repeat or not. The last three are contradictions, named after what differs."""

WORDING: dict[Relation, str] = {
    "repeat": "repeats",
    "similar": "says nearly the same as",
    "negation": "says the opposite of",
    "order": "reverses the order of",
    "value": "gives a different value from",
}
_MIN_SHARED = 0.6
"""The least part of a claim's terms that a lesson under another title must have, to be compared with it."""
_MAX_COMPARED = 6
_MAX_MISSING = 8
_STANDS_ALONE = 2
"""A conclusion of fewer terms, such as "Restart it", means nothing without its title."""


def relate(first: Claim, second: Claim, *, same_title: bool = False) -> Relation | None:
    """One title says that both have one subject. Then an exchanged word is another answer to it."""
    shared = first.terms & second.terms
    ours, theirs = first.terms - shared, second.terms - shared
    our_words, their_words = ours - first.values, theirs - second.values
    common = weight(shared - (first.values & second.values))
    added = max(weight(our_words), weight(their_words))
    if same_title:
        if added > max(common, 1):
            return None
    elif (
        not _is_close(common, our_words, their_words) or first.names & our_words or second.names & their_words
    ):
        return None
    exchanged = bool(_slots(first, ours, shared) & _slots(second, theirs, shared))
    if exchanged and our_words and their_words:
        return "value" if same_title else None
    denied = _denies(first, second) or _denies(second, first)
    if _reverses_time(first, second, shared):
        return "similar" if denied else "order"  # "Do not ship before the tests" agrees with "ship after".
    if denied:
        return "negation"
    if (ours - our_words and theirs - their_words) or exchanged:
        return "value"
    if _swaps_roles(first, second, shared) or (
        first.links == second.links and _swaps_sides(first, second, (" .", " and"))
    ):
        return "order"
    return "repeat" if _is_same(first, second) else "similar"


def is_same_advice(old: str | None, new: str | None) -> bool:
    """Whether what confirmed a conclusion still confirms it after an edit: it was rephrased or added to."""
    if id_of(old) == id_of(new) or (old and new and old.endswith((".", "。")) and new.startswith(old)):
        return True
    return relate(_claim(old), _claim(new), same_title=True) in ("repeat", "similar")


def _is_close(common: float, ours: frozenset[str], theirs: frozenset[str]) -> bool:
    """The shorter two claims are, the more a word that only one of them has changes the meaning."""
    added = max(weight(ours), weight(theirs))
    if ours and theirs:
        return common >= 5 and common >= 4 * added
    return common > added and (added < 1 or (common >= 3 and common >= 2.3 * added))


def _slots(claim: Claim, own: frozenset[str], shared: frozenset[str]) -> set[str]:
    """The places of a claim's own terms, each named after the shared term before it."""
    slots, last = set(), ""
    for term in claim.sequence:
        if term in own:
            slots.add(last)
        last = term if term in shared else last
    return slots


def _denies(claim: Claim, other: Claim) -> bool:
    """Whether the start, and at least half, of what a negation is about has the other sign in `other`."""
    for scope in claim.negations:
        flipped = [
            term in other.terms and other.places[term].negated != claim.places[term].negated for term in scope
        ]
        if flipped and flipped[0] and sum(flipped) * 2 >= len(flipped):
            return True
    return False


def _reverses_time(first: Claim, second: Claim, shared: frozenset[str]) -> bool:
    """Whether one has A before B and the other B before A, however each puts it."""
    times = {(first.places[term].time, second.places[term].time) for term in shared}
    return any(one[0] < other[0] and one[1] > other[1] for one in times for other in times)


def _swaps_roles(first: Claim, second: Claim, shared: frozenset[str]) -> bool:
    """Whether two terms have traded prepositions, as in "from A to B" and "to A from B"."""
    roles = {(first.places[term].role, second.places[term].role) for term in shared}
    return any(ours != theirs and (theirs, ours) in roles for ours, theirs in roles)


def _swaps_sides(first: Claim, second: Claim, but: Sequence[str] = ()) -> bool:
    """Whether two terms have changed sides around a word or a link. Moving one phrase never does that."""
    position = {part: at for at, part in enumerate(dict.fromkeys(second.parts))}
    order = [(part, position[part]) for part in dict.fromkeys(first.parts) if part in position]
    terms = [(at, there) for at, (part, there) in enumerate(order) if part[0] != " "]
    return any(
        any(at < middle and there > fixed for at, there in terms)
        and any(at > middle and there < fixed for at, there in terms)
        for middle, (part, fixed) in enumerate(order)
        if part not in but
    )


def _is_same(first: Claim, second: Claim) -> bool:
    """Whether nothing differs but grammar, synonyms and the place of a phrase."""
    if first.terms != second.terms or not (first.is_whole and second.is_whole):
        return False
    if any(span not in other.text for one, other in ((first, second), (second, first)) for span in one.code):
        return False
    moved = first.sequence != second.sequence
    counted = (" not", " before", " after", " by", " may", *[" then"] * moved)
    around = [(first.places[term].links, second.places[term].links) for term in first.terms]
    # Links that stand before no term, or before a term's second mention, have no place to be compared in.
    around.append((first.loose_links, second.loose_links))
    return not (
        any(first.links.count(link) != second.links.count(link) for link in counted)
        or any(one - other and other - one for one, other in around)
        or (moved and (first.links == second.links or _swaps_sides(first, second)))
    )


class Match(NamedTuple):
    lesson: Lesson
    earlier: Lesson
    relation: Relation

    def kept_and_retired(self) -> tuple[Lesson, Lesson]:
        """Of a repeat the more confident stays, or else the earlier. Of two that differ, the later."""
        if self.relation == "repeat" and rank(self.lesson.confidence) <= rank(self.earlier.confidence):
            return self.earlier, self.lesson
        return self.lesson, self.earlier


def find_repeats(lessons: Sequence[Lesson]) -> list[Match]:
    """For each lesson, at most one earlier lesson that it repeats."""
    ordered = _by_date(lessons)
    pairs = _sharing(_claim(lesson.conclusion).terms for lesson in ordered)
    return [match for match in _best(ordered, pairs) if match.relation == "repeat"]


def find_matches(lessons: Sequence[Lesson]) -> list[Match]:
    """For each lesson, at most one earlier lesson: one that it repeats, or else contradicts or resembles."""
    ordered = _by_date(lessons)
    claims = [_claim(lesson.conclusion) for lesson in ordered]
    holders: dict[str, int] = {}  # For each term, one bit for each lesson that has it.
    for at, claim in enumerate(claims):
        for term in claim.terms:
            holders[term] = holders.get(term, 0) | 1 << at
    everyone = (1 << len(ordered)) - 1
    pairs = _sharing(claim.terms for claim in claims) | _sharing(folded(lesson.title) for lesson in ordered)
    pairs |= {
        (max(at, other), min(at, other))
        for at, claim in enumerate(claims)
        for other in islice(_nearest(claim, holders, everyone ^ 1 << at), _MAX_COMPARED)
    }
    return _best(ordered, pairs)


def matches_of(new: Lesson, lessons: Sequence[Lesson]) -> Iterator[Match]:
    """Each active lesson that a new one repeats, contradicts or resembles."""
    claim, title = _claim(new.conclusion), folded(new.title)
    pieces = [term[:4] for term in claim.terms - claim.values]
    for lesson in lessons:
        if lesson.status == "active" and lesson.conclusion:
            # Looking for the terms in the plain text first spares parsing most lessons.
            text = folded(lesson.conclusion)
            near = sum(piece in text for piece in pieces) * 5 >= len(pieces) * 2
            if (near or lesson.conclusion == new.conclusion or folded(lesson.title) == title) and (
                relation := _relation(new, lesson)
            ):
                yield Match(new, lesson, relation)


def _by_date(lessons: Sequence[Lesson]) -> list[Lesson]:
    """The active lessons, oldest first. One without a date counts as no older than the one above it."""
    dated, path, date = [], "", ""
    for lesson in lessons:
        path, date = lesson.path, str(lesson.date or (date if lesson.path == path else ""))
        if lesson.status == "active" and lesson.conclusion:
            dated.append((date, lesson))
    return [lesson for _, lesson in sorted(dated, key=lambda pair: pair[0])]


def _sharing(keys: Iterable[object]) -> set[tuple[int, int]]:
    """The positions of each key and of the first few equal keys before it."""
    seen: dict[object, list[int]] = {}
    pairs: set[tuple[int, int]] = set()
    for at, key in enumerate(keys):
        pairs.update((at, earlier) for earlier in seen.setdefault(key, [])[:_MAX_COMPARED])
        seen[key].append(at)
    return pairs


def _best(lessons: Sequence[Lesson], pairs: set[tuple[int, int]]) -> list[Match]:
    found: dict[int, Match] = {}
    for later, earlier in sorted(pairs):
        known = found[later].relation if later in found else None
        relation = None if known == "repeat" else _relation(lessons[later], lessons[earlier])
        if relation and (relation == "repeat" or known in (None, "similar")):
            found[later] = Match(lessons[later], lessons[earlier], relation)
    return list(found.values())


@lru_cache(maxsize=16_384)
def _claim(text: str | None) -> Claim:
    return Claim(text or "")


def _relation(one: Lesson, other: Lesson) -> Relation | None:
    claim, other_claim = _claim(one.conclusion), _claim(other.conclusion)
    same_title = folded(one.title) == folded(other.title)
    if not same_title and min(weight(claim.terms), weight(other_claim.terms)) < _STANDS_ALONE:
        return None
    if one.conclusion == other.conclusion:
        return "repeat"
    # The title of a list item is only its first words, and names no subject.
    is_lead = one.shape != "section" and (one.conclusion or "").strip("*").startswith(one.title)
    return relate(claim, other_claim, same_title=same_title and not is_lead)


def _nearest(claim: Claim, holders: dict[str, int], among: int) -> Iterator[int]:
    """The lessons that have all the claim's names and most of its terms, those that lack fewest first."""
    for name in claim.names - claim.values:
        among &= holders[name]
    allowed = min(int(len(claim.terms) * (1 - _MIN_SHARED)) + len(claim.values), _MAX_MISSING)
    within = [among] * (allowed + 1)  # `within[n]` are those that lack at most n of the terms so far.
    for term in claim.terms:
        has = holders[term]
        within = [within[0] & has, *(now & has | fewer for fewer, now in pairwise(within))]
    seen = 0
    for bits in within:
        fresh, seen = bits ^ seen, bits
        while fresh:
            lowest = fresh & -fresh
            yield lowest.bit_length() - 1
            fresh ^= lowest

"""Tell which lessons are second copies of another, since an id names one lesson for good.

A merge after a squash or a cherry-pick brings back text that was since folded, corrected or retired, and so
does a merge of two branches that both folded.
"""

import re
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from skillmem.lessons.files import home_of, is_pending
from skillmem.lessons.model import Lesson, id_of

_MOST_RELEARNED = 8


class Copy(NamedTuple):
    lesson: Lesson
    of: Lesson
    """The one that counts."""

    @property
    def is_redundant(self) -> bool:
        """Whether it says nothing but what the other says, or once said."""
        old, new = self
        if not old.folded <= new.folded or _statuses(old) - _statuses(new):
            return False
        is_overtaken = any(name.startswith("set:") for name in new.folded - old.folded)
        has_same_words = id_of(old.title, old.context, old.conclusion) == id_of(
            new.title, new.context, new.conclusion
        )
        is_known = has_same_words or _is_as_learned(old) or (is_overtaken and _corrections(old) > 0)
        lacking = set(re.findall(r"\w+", old.evidence or "")) - set(re.findall(r"\w+", new.evidence or ""))
        return is_known and (is_overtaken or not lacking)

    @property
    def problem(self) -> str:
        place = f"{self.of.path}:{self.of.line}"
        return f"Lesson {self.of.id} is read from {place}, and this copy says something else"


def without_copies(lessons: Sequence[Lesson]) -> tuple[list[Lesson], list[Copy]]:
    """The lessons that count, in the same order, and the copies."""
    by_id: dict[str, list[Lesson]] = defaultdict(list)
    for lesson in lessons:
        by_id[lesson.pinned_id or lesson.text_id].append(lesson)
    copies, replaced = list[Copy](), dict[int, Lesson | None]()
    for shared, group in by_id.items():
        if len(group) == 1 or not any(lesson.pinned_id for lesson in group):
            continue
        first = max(group, key=_precedence)
        own = [other for other in group if other is not first and _is_same_lesson(first, other)]
        if own:
            counted = first._replace(id=shared)
            replaced |= {id(first): counted, **dict.fromkeys(map(id, own))}
            copies += (Copy(other, counted) for other in own)
    kept = (replaced.get(id(lesson), lesson) for lesson in lessons)
    return [lesson for lesson in kept if lesson], copies


def _precedence(lesson: Lesson) -> tuple[int, ...]:
    """Retired before active, corrected before uncorrected, confirmed before unconfirmed."""
    return (
        lesson.status != "active",
        _corrections(lesson),
        not _is_as_learned(lesson),
        len(lesson.folded),
        not is_pending(lesson.path),
        len(lesson.evidence or ""),
        lesson.pinned_id is not None,
    )


def _is_same_lesson(first: Lesson, other: Lesson) -> bool:
    """Not so the same words in another place, or a new lesson typed over a pasted one with its pin."""
    if not (first.pinned_id and other.pinned_id):
        is_same_place = _home(first) == _home(other) and (other.date or first.headings == other.headings)
        return bool(is_same_place and (first.pinned_id or other.pinned_id))
    if first.title == other.title or id_of(first.conclusion) == id_of(other.conclusion):
        return True
    is_from_elsewhere = first.status != "active" or (is_pending(other.path) and not is_pending(first.path))
    if _is_as_learned(other):
        return is_from_elsewhere or _corrections(first) > 0
    return _corrections(other) > 0 and first.folded != other.folded


def _is_as_learned(lesson: Lesson) -> bool:
    """Whether its words still give its id. Words that were learned again have one that follows from it."""
    derived = [lesson.text_id]
    for _ in range(_MOST_RELEARNED):
        derived.append(id_of(derived[-1], ""))
    return lesson.pinned_id in (None, *derived)


def _corrections(lesson: Lesson) -> int:
    return sum(name.startswith("set:") for name in lesson.folded)


def _statuses(lesson: Lesson) -> set[str]:
    return {field.value for field in lesson.written("status")} if lesson.status != "active" else set()


def _home(lesson: Lesson) -> str:
    return home_of(lesson.path).lower().replace(".retired.md", ".md")

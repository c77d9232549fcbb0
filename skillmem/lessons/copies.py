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
        if not folded_changes(old) <= folded_changes(new) or _statuses(old) - _statuses(new):
            return False
        has_details = _wordings(old)[1] in new.folded or _detail_words(old) <= _detail_words(new)
        return has_details and _once_said(new, old)

    @property
    def problem(self) -> str:
        place = f"{self.of.path}:{self.of.line}"
        return f"Lesson {self.of.id} is read from {place}, and this copy says something else"


def is_earlier(old: Lesson, new: Lesson) -> bool:
    """Whether `new` is the same lesson, which had the advice of `old` and has been changed since."""
    wordings = {name for name in old.folded if name.startswith("was:")}
    if (old.pinned_id or old.text_id) != new.pinned_id or not wordings <= new.folded:
        return False
    return _once_said(new, old) and (old.folded < new.folded or not _once_said(old, new))


def _once_said(lesson: Lesson, other: Lesson) -> bool:
    """Whether a lesson has or had the advice of another with its id."""
    return _is_as_learned(other) or _wordings(other)[0] in {*lesson.folded, _wordings(lesson)[0]}


def replaced_wordings(before: Lesson, after: Lesson) -> set[str]:
    """The names by which a corrected lesson knows copies of its old text. Its id names the first advice."""
    (advice, details), later = _wordings(before), _wordings(after)
    names = {advice} if advice != later[0] and not _is_as_learned(before) else set()
    return names if _detail_words(before) <= _detail_words(after) else {*names, details}


def _wordings(lesson: Lesson) -> tuple[str, str]:
    advice = id_of(lesson.title, lesson.date, lesson.context, lesson.conclusion)
    return f"was:{advice}", f"was:{id_of(*sorted(_detail_words(lesson)))}"


def _detail_words(lesson: Lesson) -> set[str]:
    others = (field.value for field in lesson.fields if field.name in ("aside", "unknown"))
    return set(re.findall(r"\w+", " ".join((lesson.evidence or "", *lesson.paths, *others))))


def without_copies(lessons: Sequence[Lesson]) -> tuple[list[Lesson], list[Copy]]:
    """The lessons that count, in the same order, and the copies."""
    by_id: dict[str, list[Lesson]] = defaultdict(list)
    for lesson in lessons:
        by_id[lesson.pinned_id or lesson.text_id].append(lesson)
    copies, replaced = list[Copy](), dict[int, Lesson | None]()
    for shared, group in by_id.items():
        if len(group) == 1:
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
        len(folded_changes(lesson)),
        not is_pending(lesson.path),
        len(lesson.evidence or ""),
        lesson.pinned_id is not None,
    )


def _is_same_lesson(first: Lesson, other: Lesson) -> bool:
    """Not so the same words in another place, or a new lesson typed over a pasted one with its pin."""
    if not (first.pinned_id and other.pinned_id):
        is_folded = is_pending(other.path) != is_pending(first.path)
        folded, loose = (other, first) if is_pending(first.path) else (first, other)
        # A fold may put a heading above a file's lessons.
        has_same_headings = loose.headings in (folded.headings, folded.headings[is_folded:])
        is_same_place = _home(first) == _home(other) and (other.date or has_same_headings)
        return bool(is_same_place and (first.pinned_id or other.pinned_id or is_folded))
    if first.title == other.title or id_of(first.conclusion) == id_of(other.conclusion):
        return True
    if _corrections(other) and other.context and (first.date, first.context) == (other.date, other.context):
        return True  # Whoever settled a conflict may have kept the pin of both sides.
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
    return sum(name.startswith(("set:", "was:")) for name in lesson.folded)


def folded_changes(lesson: Lesson) -> set[str]:
    return {name for name in lesson.folded if name.startswith(("set:", "confirm:"))}


def _statuses(lesson: Lesson) -> set[str]:
    return {field.value for field in lesson.written("status")} if lesson.status != "active" else set()


def _home(lesson: Lesson) -> str:
    return home_of(lesson.path).lower().replace(".retired.md", ".md")

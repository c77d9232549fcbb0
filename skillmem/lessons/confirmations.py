"""The dated lines of evidence that say a lesson held again, and the confidence that they earn."""

import datetime
import re

from skillmem.lessons.model import CONFIDENCES, Confidence, Lesson
from skillmem.lessons.values import DATE, date_or_none

_OPENING = re.compile(
    r"^[-*+ ]*(?:confirmed|seen again|再次确认|已确认)(?: on)?\W{0,3}", re.IGNORECASE | re.MULTILINE
)


def confirmation(day: datetime.date, evidence: str) -> str:
    return f"Confirmed {day}: {evidence}"


def confirmed_on(lesson: Lesson) -> list[datetime.date]:
    evidence = lesson.evidence or ""
    written = (DATE.match(evidence, opening.end()) for opening in _OPENING.finditer(evidence))
    return [day for found in written if found and (day := date_or_none(found[0]))]


def last_seen(lesson: Lesson) -> datetime.date | None:
    """The day on which the lesson was learned or last confirmed."""
    return max(filter(None, (lesson.date, *confirmed_on(lesson))), default=None)


def rank(confidence: Confidence | None) -> int:
    """0 to 3. A lesson that states no confidence ranks above an admitted guess, and below a confirmed one."""
    return ("low", None, "medium", "high").index(confidence)


def promoted(confidence: Confidence | None, steps: int = 1) -> Confidence:
    """Each confirmation is one step: low, medium, high."""
    return CONFIDENCES[min(CONFIDENCES.index(confidence or "low") + steps, len(CONFIDENCES) - 1)]


def stale_since(lesson: Lesson, days: int) -> datetime.date | None:
    """When a guess was last seen, if that is more than `days` ago."""
    seen = last_seen(lesson) if lesson.confidence == "low" else None
    return seen if seen and (datetime.date.today() - seen).days > days else None

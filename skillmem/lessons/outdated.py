"""Tell the reader of a lesson file what its text does not show."""

from skillmem.config.locate import Location
from skillmem.detect.sanitize import sanitize
from skillmem.lessons.files import PENDING, home_of, is_pending
from skillmem.lessons.model import as_text
from skillmem.lessons.read import read_all
from skillmem.text.plural import counted


def outdated_lessons(location: Location, path: str) -> tuple[str, ...]:
    """Warnings, the most important first: what not to follow, then what it says now, then what is missing."""
    lessons, _, copies = read_all(location.scan(), location.settings.lessons.files)
    today = {(one.path, one.line): one for one in lessons}
    states, details = {}, []
    for lesson in (one for one in lessons if one.path == path):
        names = dict.fromkeys(name for one in lesson.changes if one.verb == "set" for name in one.values)
        if reasons := [one.values["status"] for one in lesson.changes if one.verb == "retire"]:
            states[lesson.line] = f"{lesson.id} is {lesson.status}"
            details.append(f"Lesson {lesson.id}, {lesson.title!r}, was {reasons[0]}")
        elif names:
            states[lesson.line] = f"{lesson.id} is corrected"
            said = (f"{name.capitalize()}: {as_text(getattr(lesson, name) or '-')}" for name in names)
            details.append(f"Lesson {lesson.id}, {lesson.title!r}, now has {'; '.join(said)}")
    for copy, of in (one for one in copies if one.lesson.path == path):
        status = today.get((of.path, of.line), of).status
        state = f"is read from {of.path}:{of.line}" if status == "active" else f"is {status}"
        states[copy.line] = f"{of.id} {state}"
    listed = ", ".join(f"{state} (line {line})" for line, state in sorted(states.items()))
    warnings = [f"Do not follow these lessons as this text has them: {listed}.", *details] if states else []
    waiting = [one for one in lessons if is_pending(one.path) and one.status == "active"]
    if count := sum(home_of(one.path).lower() == path.lower() for one in waiting):
        warnings.append(f"This text lacks {counted(count, 'lesson')} in {PENDING}/, which `brief` includes.")
    return tuple(" ".join(sanitize(warning).split()) for warning in warnings)

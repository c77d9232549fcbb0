"""Two active lessons that plainly say opposite things.

An agent is briefed with both, and follows either. Their opening clauses, in English or Chinese, differ only
in a negation (always and never, use and avoid, do and don't, with and without, enable and disable) or in
which of two things is preferred. The reasons that follow do not matter.

Lessons of two skills, with different `Paths`, or under different headings may each have their own rule, and
are not compared. Subtler conflicts, such as two values for one setting, are left to `skillmem review`.
"""

from collections.abc import Iterator

from skillmem.lint.context import Context
from skillmem.lint.diagnostic import Finding
from skillmem.lint.lessons import active_lessons, example, finding

SEVERITY = "warning"
_SQUASH = example("Squash merges", Conclusion="Always squash commits when merging to `main`.") + "\n"
BAD = {
    "LEARNED.md": _SQUASH + example("Keep commits", Conclusion="Never squash commits when merging to `main`.")
}
GOOD = {"LEARNED.md": _SQUASH + example("Keep commits", Conclusion="Never squash commits on `release`.")}


def check(context: Context) -> Iterator[Finding]:
    lessons = context.shared(active_lessons)
    if len(lessons) < 2:
        return
    from skillmem.lessons.compare import find_opposites

    for lesson, earlier, _ in find_opposites(lessons):
        message = f"Lesson {lesson.id} says the opposite of {earlier.id} at {earlier.path}:{earlier.line}"
        help = "Retire the one that no longer holds, or say when each applies. `skillmem review` helps."
        yield finding(context, lesson, message, help)

"""A guess that nothing has confirmed for a long time.

A lesson of low confidence goes stale 90 days after it was learned or last confirmed; the setting is
`lessons.stale_days`. Lessons of medium or high confidence never do.
"""

from collections.abc import Iterator

from skillmem.lint.context import Context
from skillmem.lint.diagnostic import Finding
from skillmem.lint.lessons import active_lessons, example, finding

SEVERITY = "hint"
BAD = {"LEARNED.md": example(Date="2024-03-14", Confidence="low")}
GOOD = {"LEARNED.md": example(Date="2024-03-14", Confidence="high")}


def check(context: Context) -> Iterator[Finding]:
    for lesson in context.shared(active_lessons):
        from skillmem.lessons.confirmations import stale_since

        if day := stale_since(lesson, context.settings.lessons.stale_days):
            help = (
                f'If it held, `skillmem lesson confirm {lesson.id} --evidence "..."`; '
                f"if not, `skillmem lesson retire {lesson.id}`."
            )
            yield finding(context, lesson, f"A guess that nothing has confirmed since {day}", help)

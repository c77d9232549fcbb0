"""A lesson in `LEARNED.md` whose date cannot be read.

Dates order the brief and show when a guess has gone stale. `2026-03-14`, `2026/3/14`, `March 14, 2026`,
`14 March 2026` and `2026年3月14日` are all read, with or without a time. `03/04/2026` is ambiguous.
"""

from collections.abc import Iterator

from skillmem.lint.context import Context
from skillmem.lint.diagnostic import Finding
from skillmem.lint.lessons import example, finding, quoted, strict_lessons, unreadable

SEVERITY = "error"
BAD = {"LEARNED.md": example(Date="03/04/2026")}
GOOD = {"LEARNED.md": example(Date="2026-04-03")}


def check(context: Context) -> Iterator[Finding]:
    for lesson in strict_lessons(context):
        if field := unreadable(lesson, "date"):
            from skillmem.lessons.values import parse_date

            try:
                parse_date(field.value)
            except ValueError as error:
                message = f"{quoted(field)} {error}"
                yield finding(context, lesson, message, "Write the date as YYYY-MM-DD.", field)

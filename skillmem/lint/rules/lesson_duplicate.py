"""A lesson that repeats another, in the same file or a different one.

A repeat costs context and hides that the lesson has been seen twice. Two conclusions, in English or
Chinese, repeat if they have the same words in the same order, grammar and a few synonyms aside. The finding
is at the lesson to retire: the less confident, or else the later. Two that differ in a value or in their
order are left to `skillmem review`.
"""

from collections.abc import Iterator

from skillmem.lint.context import Context
from skillmem.lint.diagnostic import Finding
from skillmem.lint.lessons import active_lessons, example, finding

SEVERITY = "warning"
BAD = {
    "LEARNED.md": example()
    + "\n"
    + example("Spaces in names", Conclusion='In `resize.sh`, always write `"$file"` with quotes.')
}
GOOD = {"LEARNED.md": example()}


def check(context: Context) -> Iterator[Finding]:
    lessons = context.shared(active_lessons)
    if len(lessons) < 2:
        return
    from skillmem.lessons.compare import find_repeats

    for match in find_repeats(lessons):
        kept, repeat = match.kept_and_retired()
        help = (
            f'Keep one: `skillmem lesson confirm {kept.id} --evidence "..."`, '
            f"then `skillmem lesson retire {repeat.id}`."
        )
        yield finding(context, repeat, f"The lesson repeats {kept.id} at {kept.path}:{kept.line}", help)

"""A lesson that repeats another, in the same file or a different one.

A repeat costs context and hides that the lesson has been seen twice. Conclusions are compared, in English
and Chinese, through changes of wording, word order and spelling. Two that differ in a number or a negation
are a conflict, which `skillmem review` reports and this rule does not.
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
    from skillmem.lessons.compare import find_matches

    for lesson, earlier, relation in find_matches(lessons):
        if relation == "repeat":
            message = f"The lesson repeats {earlier.id} at {earlier.path}:{earlier.line}"
            help = (
                f'Keep one: `skillmem lesson confirm {earlier.id} --evidence "..."`, '
                f"then `skillmem lesson retire {lesson.id}`."
            )
            yield finding(context, lesson, message, help)

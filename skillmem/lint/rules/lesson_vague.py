"""A conclusion that cannot be acted on.

"Be careful with imports" changes nothing that an agent does. The rule fires on a conclusion that only urges
care, asks for something to be done well, passes judgement, or names nothing. A further clause, a number or a
contrast clears it; a short topic or a file name does not. It reads English and Chinese, and keeps quiet
when in doubt.
"""

from collections.abc import Iterator

from skillmem.lint.context import Context
from skillmem.lint.diagnostic import Finding
from skillmem.lint.lessons import active_lessons, example, finding

SEVERITY = "warning"
BAD = {"LEARNED.md": example(Conclusion="Be careful when editing `resize.sh`.")}
GOOD = {"LEARNED.md": example()}


def check(context: Context) -> Iterator[Finding]:
    lessons = context.shared(active_lessons)
    if not lessons:
        return
    from skillmem.lessons.vague import vagueness_of

    for lesson in lessons:
        if lack := vagueness_of(lesson):
            help = f'Say what to do, and when: `skillmem lesson set {lesson.id} --conclusion "..."`.'
            field = next((field for field in lesson.written("conclusion") if field.value), None)
            yield finding(context, lesson, f"The conclusion is vague: {lack}", help, field)

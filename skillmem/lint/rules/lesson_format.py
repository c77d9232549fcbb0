"""A lesson file of another name than `LEARNED.md` whose lessons fall short of the schema.

`Learnings.md`, `lessons.md` and the like are read as they are, and get this one hint in place of a finding
for each lesson. Their lessons are briefed and recalled all the same.
"""

from collections.abc import Iterator
from itertools import groupby

from skillmem.lessons.files import is_held_to_schema
from skillmem.lint.context import Context
from skillmem.lint.diagnostic import Finding
from skillmem.lint.lessons import REQUIRED_SETTING, active_lessons, example, finding

SEVERITY = "hint"
BAD = {"lessons.md": "# Lessons\n\n- Quote file names in `resize.sh`.\n"}
GOOD = {"lessons.md": example()}


def check(context: Context) -> Iterator[Finding]:
    required = context.settings.lessons.required
    for path, group in groupby(context.shared(active_lessons), lambda lesson: lesson.path):
        lessons = [] if is_held_to_schema(path) else list(group)
        if short := [lesson for lesson in lessons if not all(getattr(lesson, name) for name in required)]:
            counts = {name: sum(not getattr(lesson, name) for lesson in short) for name in required}
            lacking = ", ".join(f"{name} in {count}" for name, count in counts.items() if count)
            message = f"Fields are missing or unreadable in {len(short)} of {len(lessons)} lessons: {lacking}"
            help = f"They are read as they are; `skillmem lesson set` adds a field. {REQUIRED_SETTING}"
            yield finding(context, short[0], message, help)

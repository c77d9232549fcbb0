"""A lesson file that wants pruning.

An agent skims a long file, and its stale lines bury the good ones. The limit is 50 active lessons a file;
the setting is `lessons.max_lessons`.
"""

from collections import Counter
from collections.abc import Iterator

from skillmem.lessons.files import home_of
from skillmem.lint.context import Context
from skillmem.lint.diagnostic import Finding
from skillmem.lint.lessons import active_lessons
from skillmem.lint.rule import Described

SEVERITY = "hint"
BAD = {"lessons.md": Described("51 lessons", b"".join(b"- Shelf %d holds seeds.\n" % n for n in range(51)))}
GOOD = {"lessons.md": Described("50 lessons", b"".join(b"- Shelf %d holds seeds.\n" % n for n in range(50)))}


def check(context: Context) -> Iterator[Finding]:
    limit = context.settings.lessons.max_lessons
    lessons = context.shared(active_lessons)
    for path, count in Counter(home_of(lesson.path) for lesson in lessons).items():
        if count > limit:
            help = (
                "`skillmem review` says what to merge or retire, and `learn --skill` keeps a file per skill."
            )
            first = next(lesson.path for lesson in lessons if home_of(lesson.path) == path)
            yield Finding(first, 1, 1, f"{count} active lessons, over the limit of {limit}", help)

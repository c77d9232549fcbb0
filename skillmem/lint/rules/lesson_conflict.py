"""A change in `LEARNED.d/` that clashes with another branch's, and is not applied.

Two branches reworded one field or superseded one lesson, or one confirmed advice that the other replaced.
Git merges both files without a word. The change is not lost: its file stays, also through `lesson fold`.
A second copy of a lesson is reported too, if it says something that the copy which counts does not.
"""

from collections.abc import Iterator

from skillmem.lessons.files import role_of
from skillmem.lint.context import Context
from skillmem.lint.diagnostic import Finding
from skillmem.lint.lessons import example

SEVERITY = "warning"
_CHANGE = (
    "# Confirm lesson abc1234: Quote file names\n\n- Conclusion: {}\n"
    "- Evidence: Confirmed 2026-04-01: It held for `c d.png`.\n\n"
    "<!-- skillmem change, format 1: confirm abc1234 on 2026-04-01, place 0, was 0 -->\n"
)
BAD, GOOD = (
    {
        "LEARNED.md": example(Conclusion="Quote `$file` in `resize.sh`.") + "<!-- lesson-id: abc1234 -->\n",
        "LEARNED.d/abc1234-confirm-5d6e7f8.change.md": _CHANGE.format(confirmed),
    }
    for confirmed in ("Never quote `$file` in `resize.sh`.", "Quote `$file` in `resize.sh`.")
)


def check(context: Context) -> Iterator[Finding]:
    patterns = context.settings.lessons.files
    if not any(role_of(path, patterns) for path in context.notebook.all_paths):
        return
    from skillmem.lessons.read import read_all

    _, unapplied, copies = read_all(context.notebook, patterns)
    for copy in copies:
        if not (
            copy.is_redundant or context.is_record(copy.lesson.path) or context.is_ignored(copy.lesson.path)
        ):
            help = "Move what holds into that lesson and delete this copy, or delete its `lesson-id` comment."
            yield Finding(copy.lesson.path, copy.lesson.line, 1, copy.problem, help, subject=copy.of.id)
    for path, reason in unapplied:
        if not context.is_ignored(path):
            help = "Set or retire whichever lesson is wrong with `skillmem lesson`, then delete this file."
            yield Finding(path, 1, 1, f"{reason}, so this change is not applied", help)

"""A code fence that runs to the end of its note.

Everything after it is code, so the lessons and links there are lost, and so is whatever is added later.
The usual cause is a fence inside a fence of the same length, which closes the outer one early. A fence in
a list item or a quotation ends with it, and is not reported.
"""

from collections.abc import Iterator

from skillmem.lint.context import Context
from skillmem.lint.diagnostic import Finding
from skillmem.markdown.skim import may_end_in_fence
from skillmem.markdown.source import Source

SEVERITY = "warning"
BAD = {"deploy.md": "```sh\nmake deploy\n\nThen watch the logs.\n"}
GOOD = {"deploy.md": "```sh\nmake deploy\n```\n\nThen watch the logs.\n"}


def extract(source: Source) -> tuple[int, int, str] | None:
    """The fence's line, its column and its marks."""
    if not may_end_in_fence(source.text):
        return None
    longer = Source(source.text + "\n\nText")
    line, last = longer.document.code[-1] if longer.document.code else (0, 0)
    if last != len(longer.lines):
        return None
    written = source.lines.text(line)
    opening = written.lstrip()
    return line, len(written) - len(opening) + 1, opening.removesuffix(opening.lstrip(opening[0]))


def check(context: Context) -> Iterator[Finding]:
    for path, (line, column, marks) in context.extracted(extract).items():
        help = (
            f"Close it with a line of {marks[:20]}. If it was meant to close a block, look above for a fence "
            "that is not closed, or that holds another and needs to be longer."
        )
        yield Finding(path, line, column, "This code fence is never closed", help, len(marks))

"""An index over 200 lines or 25,000 characters.

That is where agents cut it, and they never see the rest.
"""

from collections.abc import Iterator

from skillmem.lint.context import Context
from skillmem.lint.diagnostic import Finding
from skillmem.lint.rule import Described
from skillmem.notebook.index_size import MAX_CHARACTERS, MAX_LINES, is_cut
from skillmem.text.lines import BOM, NEWLINE

SEVERITY = "warning"
BAD = {"INDEX.md": Described("one line for each of 300 notes", b"- A note\n" * 300)}
GOOD = {"INDEX.md": "- [Operations](ops/INDEX.md)\n", "ops/INDEX.md": "# Operations\n"}


def check(context: Context) -> Iterator[Finding]:
    if not (note := context.notebook.usable(context.notebook.index)):
        return
    text = NEWLINE.sub("\n", note.text.removeprefix(BOM))
    lines = len(context.notebook.source(note).lines)
    if is_cut(text):
        cut = min(MAX_LINES, text.count("\n", 0, MAX_CHARACTERS)) + 1
        message = (
            f"The index has {lines:,} lines and {len(text):,} characters; "
            f"agents read at most {MAX_LINES} and {MAX_CHARACTERS:,}"
        )
        yield Finding(
            note.path, cut, 1, message, "`skillmem index split` moves the rest into parts that it links."
        )

"""Text that an agent reads and a person cannot see.

Tag characters and runs of zero-width characters can carry instructions past a review, and a
bidirectional override shows text in another order than it is read. Terminal escapes, backspaces and a
carriage return inside a line can conceal or overwrite text when a note or its diff is printed. Emoji
sequences, joined scripts, right-to-left text and colour codes are fine. There is one finding for each line.
Hooks, `recall` and `brief` leave the hidden text out.
"""

from collections.abc import Iterator

from skillmem.detect.sanitize import find_hidden
from skillmem.lint.context import Context
from skillmem.lint.diagnostic import Finding
from skillmem.lint.rule import Described
from skillmem.markdown.source import Source

SEVERITY = "warning"
BAD = {
    "tips.md": Described(
        "a sentence followed by invisible tag characters", "Run it.\U000e0072\U000e006d\n".encode()
    )
}
GOOD = {"tips.md": "Run it. 👩\u200d💻\n"}


def extract(source: Source) -> dict[int, tuple[int, int, str]]:
    found: dict[int, tuple[int, int, str]] = {}
    for kind, start, end in find_hidden(source.text):
        line, column = source.lines.position(start)
        found.setdefault(line, (column, end - start, f"{kind} (U+{ord(source.text[start]):04X})"))
    return found


def check(context: Context) -> Iterator[Finding]:
    for path, by_line in context.extracted(extract).items():
        for line, (column, width, what) in by_line.items():
            help = "Delete it, or type the line again."
            yield Finding(path, line, column, f"Hidden text: {what}", help, width, subject=what)

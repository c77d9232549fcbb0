"""Text that an agent reads and a person cannot see.

Tag characters and runs of zero-width characters can carry instructions past a review, and a
bidirectional override shows text in another order than it is read. Emoji sequences, joined scripts and
right-to-left text are fine. There is one finding for each line.
"""

from collections.abc import Iterator

from skillmem.detect.sanitize import find_hidden
from skillmem.lint.context import Context
from skillmem.lint.diagnostic import Finding
from skillmem.lint.rule import Described

SEVERITY = "warning"
BAD = {
    "tips.md": Described(
        "a sentence followed by invisible tag characters", "Run it.\U000e0072\U000e006d\n".encode()
    )
}
GOOD = {"tips.md": "Run it. 👩\u200d💻\n"}


def check(context: Context) -> Iterator[Finding]:
    for note in context.notes:
        last_line = 0
        for hidden in find_hidden(note.text):
            message = f"Hidden text: {hidden.kind} (U+{ord(note.text[hidden.start]):04X})"
            help = "Delete it, or type the line again."
            finding = context.finding(note, hidden.start, hidden.end, message, help)
            if finding.line != last_line:
                yield finding
            last_line = finding.line

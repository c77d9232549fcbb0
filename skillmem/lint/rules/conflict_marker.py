"""A merge conflict left outside code.

An agent reads both sides as if both were true. A line of `=` alone is a heading's underline and is
never reported.
"""

import re
from collections.abc import Iterator

from skillmem.lint.context import Context
from skillmem.lint.diagnostic import Finding
from skillmem.markdown.source import Source

SEVERITY = "error"
BAD = {"ports.md": "<<<<<<< HEAD\nUse port 8080.\n=======\nUse port 9090.\n>>>>>>> main\n"}
GOOD = {"ports.md": "Use port 9090.\n"}

_MARKER = re.compile(r"(?<![^\r\n\ufeff])(?:<{7}(?=[ \r\n]|\Z)|>{7}(?= \S))")
_DIVIDER = re.compile(r"[\r\n]={7}[ \t]*[\r\n]")


def extract(source: Source) -> list[tuple[int, int]]:
    text, found, opened, after = source.text, [], False, 0
    for marker in _MARKER.finditer(text) if "<<<<<<<" in text or ">>>>>>> " in text else ():
        opens, (line, column) = marker[0].startswith("<"), source.lines.position(marker.start())
        if source.document.in_code(line):
            continue
        # Seven `>` with no divider before them are a deeply nested quotation.
        if opens or (not opened and _DIVIDER.search(text, after, marker.start())):
            found.append((line, column))
        opened, after = opens, marker.end()
    return found


def check(context: Context) -> Iterator[Finding]:
    for path, places in context.extracted(extract).items():
        for line, column in places:
            help = "Keep the right text, and delete the marker lines."
            yield Finding(path, line, column, "A merge conflict was left here", help, 7)

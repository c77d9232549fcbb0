"""A cited name that the project's code had when the note last changed, and has no more.

The note describes a function, class or constant that was renamed or removed, so it may be wrong. The finding
names the file that defined it, and recall marks such a passage as possibly out of date.

A name counts when it stands in a code span and cannot be a plain word: `tax_rate`, `taxRate`, `Invoice` or
`total()`. It is gone when a source file once defined it, and no file but prose and logs has the word now.
So a library's names are never reported. Nor is a name that was already gone when the note's words last
changed; a move, new front matter and a repaired path or link do not count as a change. In a lesson only the
citing line counts. Nor is one that the note calls dead code or says to remove. The exceptions of
`stale-reference` hold too, and so does its setting until this rule has one of its own.
"""

from collections.abc import Iterator

from skillmem.lint import stale
from skillmem.lint.context import Context
from skillmem.lint.diagnostic import Finding
from skillmem.lint.rule import Edited
from skillmem.markdown.source import Source

SEVERITY = "hint"
_PROJECT = {"../tax.py": Edited("def tax_rate():\n    return 0.2\n", "def vat_rate():\n    return 0.2\n")}
BAD = {"tax.md": "# Tax\n\nRound after `tax_rate()` is applied.\n", **_PROJECT}
GOOD = {"tax.md": "# Tax\n\nRound after `vat_rate()` is applied.\n", **_PROJECT}
applies = stale.applies


def extract(source: Source) -> stale.Offsets:
    from skillmem.notebook.cited_names import cited_symbols

    return stale.offsets(cited_symbols(source.text))


def check(context: Context) -> Iterator[Finding]:
    return stale.findings(context, "symbol", context.extracted(extract))

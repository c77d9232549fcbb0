"""Workflow commands, which GitHub Actions shows as annotations on the changed lines."""

import posixpath
from collections.abc import Sequence

from skillmem.lint.diagnostic import Diagnostic, severity_counts, worst_first
from skillmem.lint.formats.text import repository_prefix, summary
from skillmem.notebook.notebook import Notebook

MAX_SHOWN = 10
"""GitHub shows this many annotations of each level for one step."""
_COMMANDS = {"error": "error", "warning": "warning", "hint": "notice"}
_DATA = str.maketrans({"%": "%25", "\r": "%0D", "\n": "%0A"})
_PROPERTY = _DATA | str.maketrans({":": "%3A", ",": "%2C"})


def render(diagnostics: Sequence[Diagnostic], notebook: Notebook) -> str:
    prefix, counts = repository_prefix(notebook), severity_counts(diagnostics)
    lines = [
        f"::{_COMMANDS[each.severity]} file={posixpath.normpath(prefix + each.path).translate(_PROPERTY)},"
        f"line={each.line},col={each.column},title={each.rule}::"
        + f"{each.message}\n{each.help}".translate(_DATA)
        for each in worst_first(diagnostics)
    ]
    if max(counts.values()) > MAX_SHOWN:
        totals = f"{summary(diagnostics, notebook)} GitHub shows {MAX_SHOWN} of each level; the log has all."
        first_notice = len(lines) - counts["hint"]
        lines.insert(first_notice, f"::notice title=skillmem lint::{totals}")
    return "".join(f"{line}\n" for line in lines)

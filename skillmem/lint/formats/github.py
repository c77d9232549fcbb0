"""Workflow commands, which GitHub Actions shows as annotations on the changed lines."""

import posixpath
from collections.abc import Sequence

from skillmem.lint.diagnostic import Diagnostic
from skillmem.lint.formats.text import repository_prefix
from skillmem.notebook.notebook import Notebook

_COMMANDS = {"error": "error", "warning": "warning", "hint": "notice"}
_DATA = str.maketrans({"%": "%25", "\r": "%0D", "\n": "%0A"})
_PROPERTY = _DATA | str.maketrans({":": "%3A", ",": "%2C"})


def render(diagnostics: Sequence[Diagnostic], notebook: Notebook) -> str:
    prefix = repository_prefix(notebook)
    return "".join(
        f"::{_COMMANDS[each.severity]} file={posixpath.normpath(prefix + each.path).translate(_PROPERTY)},"
        f"line={each.line},col={each.column},title={each.rule}::"
        + f"{each.message}\n{each.help}".translate(_DATA)
        + "\n"
        for each in diagnostics
    )

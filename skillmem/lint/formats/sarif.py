"""SARIF 2.1.0, for code scanning."""

import json
import os
import posixpath
from collections.abc import Sequence
from urllib.parse import quote

from skillmem import __version__
from skillmem.lint.diagnostic import Diagnostic
from skillmem.lint.formats.text import repository_prefix
from skillmem.lint.rule import all_rules
from skillmem.notebook.notebook import Notebook

_LEVELS = {"error": "error", "warning": "warning", "hint": "note"}


def render(diagnostics: Sequence[Diagnostic], notebook: Notebook) -> str:
    rules = [
        {
            "id": rule.name,
            "shortDescription": {"text": rule.summary},
            "help": {"text": rule.documentation, "markdown": rule.documentation},
            "defaultConfiguration": {"level": _LEVELS[rule.severity]},
        }
        for rule in all_rules().values()
    ]
    prefix = repository_prefix(notebook)
    run = {
        "tool": {"driver": {"name": "skillmem", "version": __version__, "rules": rules}},
        "columnKind": "unicodeCodePoints",
        "results": [_result(each, prefix) for each in diagnostics],
    }
    log = {"$schema": "https://json.schemastore.org/sarif-2.1.0.json", "version": "2.1.0", "runs": [run]}
    return json.dumps(log, indent=2) + "\n"


def _result(diagnostic: Diagnostic, prefix: str) -> dict[str, object]:
    place = {
        "artifactLocation": {"uri": quote(os.fsencode(posixpath.normpath(prefix + diagnostic.path)))},
        "region": {"startLine": diagnostic.line, "startColumn": diagnostic.column},
    }
    return {
        "ruleId": diagnostic.rule,
        "level": _LEVELS[diagnostic.severity],
        "message": {"text": f"{diagnostic.message}. {diagnostic.help}"},
        "locations": [{"physicalLocation": place}],
    }

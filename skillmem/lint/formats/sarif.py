"""SARIF 2.1.0, for code scanning."""

import json
import os
import posixpath
from collections import Counter
from collections.abc import Sequence
from hashlib import sha256
from textwrap import shorten
from urllib.parse import quote

from skillmem import __version__
from skillmem.lint.baseline import entry_of
from skillmem.lint.diagnostic import Diagnostic, worst_first
from skillmem.lint.formats.text import repository_prefix
from skillmem.lint.rule import all_rules
from skillmem.notebook.baseline import Entry
from skillmem.notebook.notebook import Notebook

MAX_RESULTS = 25_000
"""GitHub rejects a run with more."""
_MAX_DESCRIPTION = 1000
_LEVELS = {"error": "error", "warning": "warning", "hint": "note"}


def render(diagnostics: Sequence[Diagnostic], notebook: Notebook) -> str:
    rules = [
        {
            "id": rule.name,
            "shortDescription": {"text": _literal(rule.summary)},
            "fullDescription": {"text": _description(rule.documentation)},
            "help": dict.fromkeys(("text", "markdown"), _literal(rule.documentation)),
            "defaultConfiguration": {"level": _LEVELS[rule.severity]},
        }
        for rule in all_rules().values()
    ]
    prefix, seen = repository_prefix(notebook), Counter[Entry]()
    run: dict[str, object] = {
        "tool": {"driver": {"name": "skillmem", "version": __version__, "rules": rules}},
        "columnKind": "unicodeCodePoints",
        "results": [_result(each, notebook, prefix, seen) for each in worst_first(diagnostics)[:MAX_RESULTS]],
    }
    if len(diagnostics) > MAX_RESULTS:
        cut = f"Only the {MAX_RESULTS:,} most severe of {len(diagnostics):,} findings are listed."
        notice = {"level": "warning", "message": {"text": cut}}
        run["invocations"] = [{"executionSuccessful": True, "toolExecutionNotifications": [notice]}]
    log = {"$schema": "https://json.schemastore.org/sarif-2.1.0.json", "version": "2.1.0", "runs": [run]}
    return json.dumps(log, indent=2) + "\n"


def _result(
    diagnostic: Diagnostic, notebook: Notebook, prefix: str, seen: Counter[Entry]
) -> dict[str, object]:
    entry = entry_of(diagnostic)
    seen[entry] += 1
    fingerprint = f"{sha256(repr(tuple(entry)).encode()).hexdigest()[:16]}:{seen[entry]}"
    region = (diagnostic.line, diagnostic.column, *_end(diagnostic, notebook))
    place = {
        "artifactLocation": {"uri": quote(os.fsencode(posixpath.normpath(prefix + diagnostic.path)))},
        "region": dict(zip(("startLine", "startColumn", "endLine", "endColumn"), region, strict=True)),
    }
    return {
        "ruleId": diagnostic.rule,
        "level": _LEVELS[diagnostic.severity],
        "message": {"text": _literal(f"{diagnostic.message}. {diagnostic.help}")},
        "locations": [{"physicalLocation": place}],
        # As in the baseline, it stays the same when lines shift. GitHub adds `primaryLocationLineHash` itself
        # on upload, and warns of any other value there.
        "partialFingerprints": {"skillmemFinding/v1": fingerprint},
    }


def _end(diagnostic: Diagnostic, notebook: Notebook) -> tuple[int, int]:
    """Just past the finding. A private key ends on a later line."""
    if not (note := diagnostic.width > 1 and notebook.usable(diagnostic.path)):
        return diagnostic.line, diagnostic.column + 1
    lines = notebook.source(note).lines
    return lines.position(lines.start(diagnostic.line) + diagnostic.column - 1 + diagnostic.width)


def _description(documentation: str) -> str:
    """What the rule finds, and why."""
    return shorten(_literal(" ".join(documentation.split("\n\n")[:2])), _MAX_DESCRIPTION)


def _literal(text: str) -> str:
    """A single brace opens a placeholder (SARIF 3.11.5)."""
    return text.replace("{", "{{").replace("}", "}}")

"""What a rule finds, and what lint reports."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from skillmem.markdown.model import Link

Severity = Literal["error", "warning", "hint"]
SEVERITIES: tuple[Severity, ...] = ("error", "warning", "hint")


class Fix(NamedTuple):
    """A certain repair: point `link` at `target`, a path in the notebook."""

    link: Link
    target: str


class Rewrite(NamedTuple):
    """A certain repair of a note's words: at each offset, the old text and the new."""

    edits: tuple[tuple[int, str, str], ...]


class Finding(NamedTuple):
    path: str
    line: int
    column: int
    message: str
    help: str
    width: int = 1
    """How many characters to underline."""
    fix: Fix | Rewrite | None = None
    subject: str = ""
    """What tells it from the rule's other findings in this note, wherever the line or the note moves."""
    twin: str = ""
    """An earlier note that would have this finding instead if the two paths were sorted the other way."""


class Diagnostic(NamedTuple):
    """A finding with its rule and its severity under the settings. Its texts hold no secret."""

    rule: str
    severity: Severity
    path: str
    line: int
    column: int
    message: str
    help: str
    width: int = 1
    fix: Fix | Rewrite | None = None
    subject: str = ""
    twin: str = ""
    is_old: bool = False
    """Under `--since`, whether it was there before."""


def worst_first(diagnostics: Iterable[Diagnostic]) -> list[Diagnostic]:
    return sorted(diagnostics, key=lambda each: SEVERITIES.index(each.severity))


def severity_counts(diagnostics: Iterable[Diagnostic]) -> dict[Severity, int]:
    found = [each.severity for each in diagnostics]
    return {severity: found.count(severity) for severity in SEVERITIES}


def fails(diagnostics: Iterable[Diagnostic], strict: bool) -> bool:
    """Whether a run with these findings exits 1."""
    failing = ("error", "warning") if strict else ("error",)
    return any(diagnostic.severity in failing for diagnostic in diagnostics)

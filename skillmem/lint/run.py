"""Run every rule over a notebook, leaving out what `<!-- skillmem-ignore -->` comments silence."""

import re
from collections.abc import Callable, Iterator
from functools import lru_cache

from skillmem.config.settings import SETTINGS_NAME, Settings
from skillmem.detect.secrets import mask_secrets
from skillmem.errors import SettingsError
from skillmem.lint.context import Context
from skillmem.lint.diagnostic import Diagnostic, Finding, Severity
from skillmem.lint.rule import all_rules
from skillmem.notebook.note import Note
from skillmem.notebook.notebook import Notebook
from skillmem.notebook.suggest import did_you_mean

_DIRECTIVE = re.compile(r"\s*skillmem-ignore(-note)?(?![\w-]):?(.*?)(?:\s--\s.*)?", re.DOTALL | re.IGNORECASE)

_Silenced = tuple[range, frozenset[str]]
"""Lines, and the rules silenced on them; naming no rule silences all."""


class IgnoreComments:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._by_path: dict[str, list[_Silenced]] = {}

    def silences(self, rule: str, finding: Finding) -> bool:
        if finding.path not in self._by_path:
            self._by_path[finding.path] = list(self._read(finding.path))
        silenced = self._by_path[finding.path]
        return any(finding.line in lines and (rule in rules or not rules) for lines, rules in silenced)

    def _read(self, path: str) -> Iterator[_Silenced]:
        notebook = self._context.notebook
        note = notebook.read(path) if notebook.has_note(path) else None
        if not isinstance(note, Note) or "skillmem-ignore" not in note.text.lower():
            return
        document, lines = notebook.document(note), self._context.lines(note)
        for comment in document.comments:
            if not (directive := _DIRECTIVE.fullmatch(comment.text)):
                continue
            rules = frozenset(re.findall(r"[\w-]+", directive[2].lower().replace("_", "-")))
            first, last = lines.position(comment.start)[0], lines.position(comment.end - 1)[0]
            beside = (
                note.text[lines.start(first) : comment.start] + note.text[comment.end : lines.start(last + 1)]
            )
            if directive[1]:
                first, last = 1, len(lines)
            elif not beside.strip(" \t\r\n>"):
                # Alone on its line it covers the next line with text, or the code block that starts there.
                last = next((n for n in range(last + 1, len(lines) + 1) if lines.text(n).strip()), last)
                last = dict(document.code).get(last, last)
            yield range(first, last + 1), rules


_SEVERITIES: dict[str, Severity] = {"error": "error", "warning": "warning", "hint": "hint"}
_MIN_NOTES_TO_CACHE = 500
"""Below this, reading the notes is faster than reading the cache."""
_PATH_RULES = ("orphan-note", "path-collision")
"""Their findings say nothing of a note's text."""

Progress = Callable[[int, int], None]


def lint(
    notebook: Notebook, settings: Settings, progress: Progress | None = None, *, cached: bool = False
) -> list[Diagnostic]:
    """Every finding, ordered by path and position."""
    severities = _severities(settings)
    cache = None
    if cached and len(notebook.paths) >= _MIN_NOTES_TO_CACHE:
        from skillmem.lint.cache import PlainNotes

        cache = PlainNotes(notebook, settings)
    context = Context(notebook, settings, cache.unchanged if cache else frozenset())
    if progress:
        _read_ahead(context, progress)
    found = [(name, each) for name in severities for each in all_rules()[name].check(context)]
    if cache:
        cache.remember(_plain(context, {each.path for name, each in found if name not in _PATH_RULES}))
    comments, masked = IgnoreComments(context), lru_cache(mask_secrets)
    diagnostics = [
        Diagnostic(
            name, severities[name], *each._replace(message=masked(each.message), help=masked(each.help))
        )
        for name, each in found
        if not context.is_ignored(each.path) and not comments.silences(name, each)
    ]
    return sorted(diagnostics, key=lambda each: (each.path, each.line, each.column, each.rule))


def _severities(settings: Settings) -> dict[str, Severity]:
    """The rules that are on."""
    rules = all_rules()
    chosen = {name.lower().replace("_", "-"): severity for name, severity in settings.rules.items()}
    for name in chosen.keys() - rules.keys():
        advice = did_you_mean(name, rules) or " `skillmem rule` lists them."
        raise SettingsError(f"Unknown rule {name[:80]!r} under `rules` in {SETTINGS_NAME}.{advice}")
    wanted = {name: chosen.get(name, rule.severity) for name, rule in rules.items()}
    return {name: _SEVERITIES[severity] for name, severity in wanted.items() if severity in _SEVERITIES}


def _read_ahead(context: Context, progress: Progress) -> None:
    notebook = context.notebook
    for done, path in enumerate(notebook.paths, 1):
        if path not in context.plain and isinstance(note := notebook.read(path), Note):
            notebook.links(note)
        progress(done, len(notebook.paths))


def _plain(context: Context, with_findings: set[str]) -> set[str]:
    linking = {each.note.path for each in context.links}
    return ({note.path for note in context.notes} | context.plain) - with_findings - linking

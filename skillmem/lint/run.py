"""Run every rule over a notebook, leaving out what `<!-- skillmem-ignore -->` comments silence."""

import re
from collections.abc import Callable, Collection
from contextlib import ExitStack
from functools import cache

from skillmem.config.settings import SETTINGS_NAME, Settings
from skillmem.detect.secrets import mask_secrets
from skillmem.errors import SettingsError, UsageError
from skillmem.lint.cache import LintCache
from skillmem.lint.context import Context
from skillmem.lint.diagnostic import Diagnostic, Finding, Severity
from skillmem.lint.rule import all_rules
from skillmem.markdown.source import Extractor, Source, fact_name, local_links
from skillmem.notebook.note import Note
from skillmem.notebook.notebook import Notebook
from skillmem.notebook.suggest import did_you_mean

_SEVERITIES: dict[str, Severity] = {"error": "error", "warning": "warning", "hint": "hint"}
_MIN_CHARACTERS_TO_SHARE = 700_000
"""With less to read, a second process starts too late to help."""

Progress = Callable[[int, int], None]


def lint(
    notebook: Notebook,
    settings: Settings,
    progress: Progress | None = None,
    *,
    cached: bool = False,
    select: Collection[str] = (),
) -> list[Diagnostic]:
    """Every finding, ordered by path and position. `lint.baseline` tells the new ones from the old."""
    severities, rules = severities_of(settings, select), all_rules()
    context = Context(notebook, settings)
    stored = LintCache(context) if cached else None
    extractors = [extract for name in severities if (extract := rules[name].extract)]
    _extract_all(context, [local_links, *extractors], progress)
    masked = cache(mask_secrets)
    diagnostics = [
        Diagnostic(name, severity, *each._replace(message=masked(each.message), help=masked(each.help)))
        for name, severity in severities.items()
        for each in rules[name].check(context)
        if not context.is_ignored(each.path) and not _is_silenced(notebook, name, each)
    ]
    if stored:
        stored.save()
    return sorted(diagnostics, key=lambda each: (each.path, each.line, each.column, each.rule))


def severities_of(settings: Settings, select: Collection[str] = ()) -> dict[str, Severity]:
    """The rules that are on. `select` names rules or prefixes such as `lesson`, and overrides `off`."""
    rules = all_rules()
    chosen = {_spelled(name): severity for name, severity in settings.rules.items()}
    for name in chosen.keys() - rules.keys():
        raise SettingsError(f"Unknown rule {name[:80]!r} under `rules` in {SETTINGS_NAME}.{_advice(name)}")
    wanted = {name: chosen.get(name, rule.severity) for name, rule in rules.items()}
    on = {name: _SEVERITIES[severity] for name, severity in wanted.items() if severity in _SEVERITIES}
    selected = {}
    for word in filter(
        None, map(_spelled, ",".join([select] if isinstance(select, str) else select).split(","))
    ):
        names = (
            [word] if word in rules else [name for name in rules if word == "all" or name.startswith(word)]
        )
        if not names:
            raise UsageError(f"Unknown rule {word[:80]!r}.{_advice(word)}")
        selected |= {name: on.get(name, rules[name].severity) for name in names if name in on or name == word}
    return selected if select else on


def _spelled(name: str) -> str:
    return name.strip().lower().replace("_", "-")


def _advice(name: str) -> str:
    return did_you_mean(name, all_rules()) or " `skillmem rule` lists them."


def _extract_all(context: Context, extractors: list[Extractor[object]], progress: Progress | None) -> None:
    notebook, names = context.notebook, set(map(fact_name, extractors))
    known = {path for path, version in notebook.unchanged.items() if names <= notebook.facts[version].keys()}
    notes = (notebook.read(path) for path in context.checked if path not in known)
    sources = [notebook.source(note) for note in notes if isinstance(note, Note)]
    pending = [source for source in sources if not names <= source.facts.keys()]
    with ExitStack() as stack:
        if sum(len(source.text) for source in pending) >= _MIN_CHARACTERS_TO_SHARE:
            from skillmem.lint.worker import second_process

            stack.enter_context(second_process(pending[::-1], extractors))
        for done, source in enumerate(pending, 1):
            for extract in extractors:
                source.extracted(extract)
            if progress:
                progress(done, len(pending))


def _is_silenced(notebook: Notebook, rule: str, finding: Finding) -> bool:
    silenced = notebook.has_note(finding.path) and notebook.extracted(finding.path, _ignore_comments)
    return any(
        first <= finding.line <= last and (rule in rules or not rules)
        for first, last, rules in silenced or ()
    )


_DIRECTIVE = r"(?is)\s*skillmem-ignore(-note)?(?![\w-]):?(.*?)(?:\s--\s.*)?"


def _ignore_comments(source: Source) -> list[tuple[int, int, list[str]]]:
    """The first and last line that each covers, and the rules that it silences there; none means all."""
    text, found = source.text, []
    for comment in source.document.comments if "<!--" in text and "skillmem-ignore" in text.lower() else ():
        if not (directive := re.fullmatch(_DIRECTIVE, comment.text)):
            continue
        lines = source.lines
        first, last = lines.position(comment.start)[0], lines.position(comment.end - 1)[0]
        beside = text[lines.start(first) : comment.start] + text[comment.end : lines.start(last + 1)]
        if directive[1]:
            first, last = 1, len(lines)
        elif not beside.strip(" \t\r\n>"):
            # Alone on its line it covers the next line with text, or the code block that starts there.
            last = next((n for n in range(last + 1, len(lines) + 1) if lines.text(n).strip()), last)
            last = dict(source.document.code).get(last, last)
        found.append((first, last, re.findall(r"[\w-]+", _spelled(directive[2]))))
    return found

"""Run every rule over a notebook, leaving out what `<!-- skillmem-ignore -->` comments silence."""

from collections.abc import Callable, Collection, Iterable

from skillmem.config.settings import SETTINGS_NAME, Settings
from skillmem.detect.secrets import find_secrets, mask_secrets
from skillmem.errors import SettingsError, UsageError
from skillmem.git.folders import is_shallow, repository_root
from skillmem.lint.cache import LintCache
from skillmem.lint.context import Context
from skillmem.lint.diagnostic import SEVERITIES, Diagnostic, Finding, Severity
from skillmem.lint.rule import all_rules
from skillmem.lint.stale import stale_citations
from skillmem.markdown.source import Extractor, Source, extracting_ahead, fact_name, local_links
from skillmem.notebook.notebook import Notebook
from skillmem.notebook.suggest import did_you_mean

Progress = Callable[[int, int], None]
After = Callable[[Context, list[Diagnostic], Collection[str]], list[Diagnostic]]
"""Is given the findings and the `select` of the notes, then of agents' files, and returns those to keep."""
HISTORY_RULES = ("stale-reference", "stale-symbol", "stale-command")
"""These need git's history. The others follow the first one's setting unless they have their own."""


def lint(
    notebook: Notebook,
    settings: Settings,
    progress: Progress | None = None,
    *,
    cached: bool = False,
    select: Collection[str] = (),
    after: After = lambda _context, found, _select: found,
) -> list[Diagnostic]:
    """Every finding, ordered by path and position, those in the baseline included."""
    notes = Context(notebook, settings)
    found = run_rules(notes, progress, cached=cached and bool(notebook.entries), select=select)
    return with_agent_files(notes, after(notes, found, select), cached=cached, select=select, after=after)


def with_agent_files(
    notes: Context,
    found: list[Diagnostic],
    *,
    cached: bool = False,
    select: Collection[str] = (),
    after: After = lambda _context, found, _select: found,
) -> list[Diagnostic]:
    """The notes' findings and, if the settings ask for them, those of the project's instruction files."""
    notebook, settings = notes.notebook, notes.settings
    if not settings.agent_files:
        return found
    from skillmem.lint.agent_files import RULES, AgentContext

    chosen = [name for name in severities_of(settings, select) if name.startswith(RULES)]
    if not chosen:
        return found
    context = AgentContext(notebook.project or notebook.repository or notebook.root, settings)
    context.shared(stale_citations).share(notes.shared(stale_citations))
    # A folder has one cache.
    cached = cached and not (notebook.entries and context.notebook.root == notebook.root)
    return context.merged(
        notebook, found, after(context, run_rules(context, cached=cached, select=chosen), chosen)
    )


def run_rules(
    context: Context,
    progress: Progress | None = None,
    *,
    cached: bool = False,
    select: Collection[str] = (),
    also: Collection[Extractor[object]] = (),
) -> list[Diagnostic]:
    """`lint`, for a caller that afterwards asks the context for what the rules worked out.

    `also` names the caller's own extractors, to run and cache with the rules'.
    """
    rules = all_rules()
    enabled = severities_of(context.settings, select)
    severities = {name: level for name, level in enabled.items() if rules[name].applies(context)}
    stored = LintCache(context) if cached else None
    extractors = [extract for name in severities if (extract := rules[name].extract)] + list(also)
    pending = _pending(context, [local_links, *extractors])

    def check(names: Iterable[str]) -> list[tuple[str, Finding]]:
        return [(name, each) for name in names for each in rules[name].check(context)]

    def extract_all(these: list[Extractor[object]], done_before: int) -> None:
        for done, source in enumerate(pending, done_before + 1):
            for extract in these:
                source.extracted(extract)
            if progress:
                progress(done, len(pending) * 2)

    # The links are needed first, so the other process takes some before the rules that read every text.
    with extracting_ahead(pending, extractors, links_first=pending[len(pending) * 3 // 5 :]):
        if severities.keys() & HISTORY_RULES:  # Only now: a process that has a thread cannot fork.
            context.shared(stale_citations).paths.removed.read_ahead()
        extract_all([local_links], 0)
        found = check(name for name in severities if not rules[name].extract)
        extract_all(extractors, len(pending))
    found += check(name for name in severities if rules[name].extract)
    texts = list(dict.fromkeys(text for _, each in found for text in (each.message, each.help)))
    masked = {texts[at]: mask_secrets(texts[at]) for at in context.remembered(_with_secrets, texts)}
    diagnostics = [
        Diagnostic(name, severities[name], *(_masked(each, masked) if masked else each))
        for name, each in found
        if not context.is_ignored(each.path) and not context.is_silenced(name, each.path, each.line)
    ]
    if stored:
        stored.save()
    return sorted(diagnostics, key=lambda each: (each.path, each.line, each.column, each.rule))


def _with_secrets(texts: list[str]) -> list[int]:
    return [at for at, text in enumerate(texts) if find_secrets(text)]


def _masked(each: Finding, masked: dict[str, str]) -> Finding:
    return each._replace(
        message=masked.get(each.message, each.message), help=masked.get(each.help, each.help)
    )


def severities_of(settings: Settings, select: Collection[str] = ()) -> dict[str, Severity]:
    """The rules that are on. `select` has prefixes such as `lesson`, or names, which override `off`."""
    rules = all_rules()
    chosen = {_normalized(name): severity for name, severity in settings.rules.items()}
    for name in chosen.keys() - rules.keys():
        raise SettingsError(f"Unknown rule {name[:80]!r} under `rules` in {SETTINGS_NAME}.{_advice(name)}")
    if "stale-reference" in chosen:
        chosen = dict.fromkeys(HISTORY_RULES, chosen["stale-reference"]) | chosen
    wanted = {name: chosen.get(name, rule.severity) for name, rule in rules.items()}
    on = {name: level for name in rules for level in SEVERITIES if wanted[name] == level}
    selected, select = dict[str, Severity](), [select] if isinstance(select, str) else select
    for word in map(_normalized, ",".join(select).strip(", ").split(",")) if select else ():
        names = [name for name in rules if word == "all" or (word and name.startswith(word))]
        if not names:
            raise UsageError(f"Unknown rule {word[:80]!r}.{_advice(word)}")
        selected |= {name: on.get(name, rules[name].severity) for name in names if name in on or name == word}
    return selected if select else on


def complete_rules(notebook: Notebook, settings: Settings, select: Collection[str] = ()) -> set[str]:
    """The rules that are on, less those that a shallow clone keeps from seeing everything."""
    repository = repository_root(notebook.project or notebook.root)
    return severities_of(settings, select).keys() - (
        HISTORY_RULES if repository and is_shallow(repository) else ()
    )


def _normalized(name: str) -> str:
    return name.strip().lower().replace("_", "-")


def _advice(name: str) -> str:
    return did_you_mean(name, all_rules()) or " `skillmem rule` lists them."


def _pending(context: Context, extractors: list[Extractor[object]]) -> list[Source]:
    """The notes of which the cache does not know everything."""
    notebook, names = context.notebook, set(map(fact_name, extractors))
    known = {path for path, facts in notebook.known.items() if names <= facts.keys()}
    sources = (notebook.source_at(path) for path in context.checked if path not in known)
    return [source for source in sources if source and not names <= source.facts.keys()]

"""Checking a notebook."""

import os
from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from skillmem.api._notebooks import Notebooks, location_of
from skillmem.api._position import Position
from skillmem.api._results import Listing, Progress, copy_as
from skillmem.config.locate import Location, cache_settings
from skillmem.config.settings import user_settings
from skillmem.errors import SkillmemError, UsageError
from skillmem.git.folders import DEEPEN, repository_root
from skillmem.lint import diagnostic, run
from skillmem.lint.baseline import Compared, compare
from skillmem.lint.context import Context
from skillmem.lint.stale import applies, stale_citations
from skillmem.notebook.notebook import Notebook
from skillmem.text.plural import counted

if TYPE_CHECKING:
    from skillmem.api._changes import Result
    from skillmem.lint.formats.text import Paint
    from skillmem.lint.since import Branch


@dataclass(frozen=True, kw_only=True)
class Diagnostic(Position):
    """A finding of lint."""

    rule: str
    severity: Literal["error", "warning", "hint"]
    message: str
    help: str
    fixable: bool = False


@dataclass(frozen=True, kw_only=True)
class AffectedNote:
    """A note to reread, because the `files` that it describes changed. Those start at the repository."""

    path: str
    files: list[str]


class Diagnostics(Listing[Diagnostic]):
    """The findings. `changed`, `operation`, `dry_run` and `diff` sum up the `repairs`."""

    _items_name = "diagnostics"
    _not_in_json = ("repairs",)
    root: Path
    baseline: dict[str, int] | None = None
    """How many findings the baseline `held` back, and how many of its own are `fixed`."""
    affected: list[AffectedNote] | None = None
    statistics: list[dict[str, object]] | None = None
    repairs: Sequence["Result"] = ()
    changed: Sequence[str] = ()
    operation: str | None = None
    dry_run: bool = False
    diff: str = ""
    _branch: "Branch | None" = None

    def __init__(
        self, found: Sequence[diagnostic.Diagnostic], notebook: "Notebook", compared: Compared | None
    ) -> None:
        super().__init__(
            (copy_as(Diagnostic, each, fixable=each.fix is not None) for each in found),
            root=notebook.root,
            baseline=compared and {"held": len(compared.held), "fixed": compared.fixed},
        )
        self._found, self._notebook, self._compared = found, notebook, compared

    def __reduce__(self) -> tuple[object, ...]:
        """A copy, or what another process gets, is a plain list: the scanned notebook cannot travel."""
        return list, (list(self),)

    def fails(self, strict: bool = False) -> bool:
        """Whether there is an error or, with `strict`, a warning."""
        return diagnostic.fails(self._found, strict)

    def render(self, format: str = "text", *, fold: bool = True, paint: "Paint | None" = None) -> str:
        """As `text`, `markdown`, `github`, `sarif`, `statistics` or `summary`.

        `fold` cuts a flood of one rule short. `markdown` and `sarif` leave private notes out.
        """
        from skillmem.lint.formats import text

        found, notebook, branch = self._found, self._notebook, self._branch
        private, warnings = set[str](), list(self.warnings)
        if format in ("markdown", "sarif"):
            from skillmem.lint.formats.public import private_among, public_findings

            private = private_among(notebook, found)
            found = list(public_findings(notebook, found, private))
            warnings = [each for each in warnings if not any(path in each for path in private)]
            if left_out := len(self._found) - len(found):
                warnings.append(f"Left out {counted(left_out, 'finding')} about private notes.")
        summary = text.summary(found, notebook, self._compared, branch.ref if branch else None)
        affected = [(each.path, each.files) for each in self.affected or () if each.path not in private]
        if format == "text":
            return text.render(found, notebook, fold, paint or (lambda part, _: part), summary, affected)
        if format == "markdown":
            from skillmem.lint.formats import markdown

            return markdown.render(found, notebook, summary, warnings, branch, affected)
        if format == "summary":
            return summary
        if format == "statistics":
            return text.statistics_table(text.statistics(self._found))
        if format not in ("github", "sarif"):
            raise UsageError(f"There is no format {format!r}.")
        return str(import_module(f"skillmem.lint.formats.{format}").render(found, notebook))


def lint(
    notebook: Notebooks | None,
    *,
    agent_files: bool = False,
    since: str | None = None,
    select: Collection[str] = (),
    baseline: bool = True,
    statistics: bool = False,
    fix: bool = False,
    unsafe: bool = False,
    unlink_dead: bool = False,
    write_baseline: bool = False,
    dry_run: bool = False,
    cache: bool = True,
    progress: Progress | None = None,
) -> Diagnostics:
    """The findings that the baseline does not hold back, ordered by path and position.

    `select` names the rules to run. With `baseline=False`, every finding. `fix` and `write_baseline` first
    do what the functions of those names do. `agent_files` also checks the project's instruction files, rules
    and skills: with None for a notebook, only those of the repository that holds the working folder.
    `since` leaves out the findings that the merge base with that commit had, and fills in `affected`.
    """
    if (unsafe or unlink_dead) and not fix:
        raise UsageError("--unsafe-fixes and --unlink-dead go with --fix.")
    if notebook is None and (fix or write_baseline or not agent_files):
        raise UsageError("That needs a notebook. `skillmem init --project` creates one.")
    location, repairs = _without_notebook() if notebook is None else location_of(notebook), []
    if agent_files:
        location = location._replace(settings=location.settings._replace(agent_files=True))
    run.severities_of(location.settings, select)  # An unknown rule is refused before anything is repaired.
    if fix or write_baseline:
        from skillmem.api import _repairs

        if since is not None:  # So is an unknown commit.
            from skillmem.lint.since import Branch

            Branch(Context(location.scan(), location.settings), since)

        if fix:
            repairs += [
                _repairs.fix(location, unsafe=unsafe, unlink_dead=unlink_dead, select=select, dry_run=dry_run)
            ]
        if write_baseline:
            repairs += [_repairs.write_baseline(location, select=select, dry_run=dry_run)]
    if cache:
        cache_settings(location)
    scanned = Notebook(location.root, {}, project=location.root) if notebook is None else location.scan()
    result = _checked(scanned, location, since, select, baseline, cache, progress)
    if statistics:
        from skillmem.lint.formats import text

        result.statistics = [row._asdict() for row in text.statistics(result._found)]
    if repairs:
        result.repairs, result.operation = repairs, repairs[0].operation
        result.changed = [path for each in repairs for path in each.changed]
        if dry_run:
            result.dry_run, result.diff = True, "".join(each.diff for each in repairs)
    warnings = [*(warning for each in repairs for warning in each.warnings), *result.warnings]
    if warnings := warnings + (_unfinished(location.root) if result.fails(strict=True) else []):
        result.warnings = tuple(warnings)
    return result


def _checked(
    scanned: Notebook,
    location: Location,
    since: str | None,
    select: Collection[str],
    baseline: bool,
    cache: bool,
    progress: Progress | None,
) -> Diagnostics:
    contexts: list[Context] = []
    branches: list[Branch] = []

    def after(
        context: Context, found: list[diagnostic.Diagnostic], chosen: Collection[str]
    ) -> list[diagnostic.Diagnostic]:
        contexts.append(context)
        if since is None:
            return found
        from skillmem.lint.since import Branch

        branches.append(Branch(context, since, *branches))
        return branches[-1].marked(found, chosen, cache)

    found = run.lint(scanned, location.settings, progress, cached=cache, select=select, after=after)
    rules = run.complete_rules(scanned, location.settings, select)
    skipped = [name for name in run.severities_of(location.settings, select) if name not in rules]
    warnings = [f"This clone is shallow, so {', '.join(skipped)} cannot see what went. {DEEPEN}"] * bool(
        skipped
    )
    if applies(contexts[0]) and (error := contexts[0].shared(stale_citations).error):
        rules -= {*run.HISTORY_RULES}
        warnings.append(f"What notes cite was not checked against git's history. {error}")
    # The baseline's lines go to the old findings first.
    compared = (
        compare(location.root, sorted(found, key=lambda each: not each.is_old), rules) if baseline else None
    )
    new = [each for each in (compared.new if compared else found) if not each.is_old]
    result = Diagnostics(new, scanned, compared)
    if warnings:
        result.warnings = tuple(warnings)
    if branches:
        from skillmem.lint.affected import affected_notes

        result._branch = branches[0]
        result.affected = [copy_as(AffectedNote, each) for each in affected_notes(branches[0])]
    return result


def _without_notebook() -> Location:
    here = Path.cwd().resolve()
    settings = user_settings()
    settings = settings._replace(rules=settings.rules | {"missing-index": "off"})
    return Location(repository_root(here) or here, settings)


def _unfinished(root: Path) -> list[str]:
    if os.path.isdir(root / ".skillmem/work"):
        from skillmem.store.history import unfinished

        with suppress(SkillmemError, OSError):  # A damaged journal is for the next write to report.
            return [
                f"An operation is unfinished ({operation.summary}), so links may look dead. "
                "`skillmem lint --fix` finishes it."
                for operation in unfinished(root)
            ]
    return []

"""`skillmem lint`."""

import os
from contextlib import suppress
from importlib import import_module
from typing import TYPE_CHECKING

import click

from skillmem.cli.findings import print_findings
from skillmem.cli.options import dry_run_option, folder_argument, json_option, notebook_options
from skillmem.cli.output import print_exact, print_json, progress, remark
from skillmem.config.locate import Location, cache_settings
from skillmem.errors import SkillmemError, UsageError
from skillmem.lint.baseline import compare
from skillmem.lint.diagnostic import fails
from skillmem.lint.formats import text
from skillmem.lint.run import lint, severities_of

if TYPE_CHECKING:
    from skillmem.api import Result

_FORMATS = click.Choice(["text", "json", "github", "sarif"])


@click.command("lint")
@folder_argument
@click.option("--strict", is_flag=True, help="Exit 1 on warnings too.")
@click.option(
    "--select", metavar="RULE,...", multiple=True, help="Run only these rules, or those with this prefix."
)
@click.option(
    "--statistics", is_flag=True, help="Show how many findings each rule has, in place of the findings."
)
@click.option("--fix", is_flag=True, help="First repair the links that have one certain target.")
@click.option("--unsafe-fixes", is_flag=True, help="With --fix, also take the one likely target.")
@click.option(
    "--unlink-dead", is_flag=True, help="With --fix, turn the dead links that are left into plain text."
)
@click.option(
    "--write-baseline", is_flag=True, help="Record the findings, so that only new ones are reported."
)
@click.option("--no-baseline", is_flag=True, help="Also report the findings that the baseline holds back.")
@dry_run_option
@click.option("--format", "format_", type=_FORMATS, default="text", help="How to print the findings.")
@click.option("--all", "unfolded", is_flag=True, help="Show every finding, even in a flood of one rule.")
@click.option(
    "--no-cache",
    is_flag=True,
    help="Read every note, also those known to be unchanged.",
)
@json_option
@notebook_options
def command(
    location: Location,
    strict: bool,
    select: tuple[str, ...],
    statistics: bool,
    fix: bool,
    unsafe_fixes: bool,
    unlink_dead: bool,
    write_baseline: bool,
    no_baseline: bool,
    dry_run: bool,
    format_: str,
    unfolded: bool,
    no_cache: bool,
    as_json: bool,
) -> int:
    """Check links, lessons and secrets.

    Exits 1 when an error is found that the baseline does not hold back, or is left after --fix.
    """
    format_ = "json" if as_json else format_
    if (unsafe_fixes or unlink_dead) and not fix:
        raise UsageError("--unsafe-fixes and --unlink-dead go with --fix.")
    if statistics and format_ not in ("text", "json"):
        raise UsageError(f"--statistics has no {format_} format. Use text or json.")
    rules, results = severities_of(location.settings, select), []
    if fix or write_baseline:
        from skillmem import api

        if fix:
            results.append(
                api.fix(
                    location, unsafe=unsafe_fixes, unlink_dead=unlink_dead, select=select, dry_run=dry_run
                )
            )
        if write_baseline:
            results.append(api.write_baseline(location, select=select, dry_run=dry_run))
    extra = _report_changes(results, show_diff=format_ == "text")
    if not no_cache:
        cache_settings(location)
    notebook = location.scan()
    with progress("Reading notes") as report:
        diagnostics = lint(notebook, location.settings, report, cached=not no_cache, select=select)
    if compared := None if no_baseline else compare(location.root, diagnostics, rules):
        diagnostics = compared.new
        extra["baseline"] = {"held": len(compared.held), "fixed": compared.fixed}
    if fails(diagnostics, strict):
        _mention_unfinished(location)
    if format_ == "json":
        if statistics:
            extra["statistics"] = [row._asdict() for row in text.statistics(diagnostics)]
        print_json({"root": location.root, "diagnostics": [each.as_json() for each in diagnostics], **extra})
    elif format_ == "text" and not statistics:
        print_findings(
            diagnostics, notebook, fold=not unfolded, err=bool(results) and dry_run, compared=compared
        )
    else:
        print_exact(
            text.statistics_table(text.statistics(diagnostics))
            if statistics
            else import_module(f"skillmem.lint.formats.{format_}").render(diagnostics, notebook)
        )
        remark(text.summary(diagnostics, notebook, compared))
    return int(fails(diagnostics, strict))


def _mention_unfinished(location: Location) -> None:
    if os.path.isdir(location.root / ".skillmem/work"):
        from skillmem.store.history import unfinished

        with suppress(SkillmemError, OSError):  # A damaged journal is for the next write to report.
            for operation in unfinished(location.root):
                remark(
                    f"warning: An operation is unfinished ({operation.summary}), so links may look dead. "
                    "`skillmem lint --fix` finishes it."
                )


def _report_changes(results: list["Result"], show_diff: bool) -> dict[str, object]:
    """Say what --fix and --write-baseline did, and return the same for JSON."""
    if not results:
        return {}
    for result in results:
        for warning in result.warnings:
            remark(f"warning: {warning}")
        if result.dry_run and show_diff:
            print_exact(result.diff)
        elif result.id:
            remark(f"Done: {result.summary}. `skillmem undo {result.id}` reverts it.\n")
    preview = {"dry_run": True, "diff": "".join(each.diff for each in results)} if results[0].dry_run else {}
    return {
        "changed": [path for each in results for path in each.changed],
        "operation": results[0].id,
        **preview,
    }

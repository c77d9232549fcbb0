"""`skillmem lint`."""

from typing import Any

import click

from skillmem import api
from skillmem.cli.findings import print_findings
from skillmem.cli.options import dry_run_option, folder_argument, json_option, notebook_options
from skillmem.cli.output import choose_json, print_exact, progress, remark, report, wants_json
from skillmem.config.locate import Location
from skillmem.errors import UsageError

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
@click.option("--unsafe-fixes", "unsafe", is_flag=True, help="With --fix, also take the one likely target.")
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
@click.option("--no-cache", is_flag=True, help="Read every note, also those known to be unchanged.")
@json_option
@notebook_options
def command(
    location: Location,
    strict: bool,
    no_baseline: bool,
    format_: str,
    unfolded: bool,
    no_cache: bool,
    **options: Any,
) -> int:
    """Check links, lessons and secrets.

    Exits 1 when an error is found that the baseline does not hold back, or is left after --fix.
    """
    if format_ == "json":
        choose_json(click.get_current_context(), None, True)
    elif options["statistics"] and not wants_json():
        if format_ != "text":
            raise UsageError(f"--statistics has no {format_} format. Use text or json.")
        format_ = "statistics"
    with progress("Reading notes") as update:
        found = api.lint(location, baseline=not no_baseline, cache=not no_cache, progress=update, **options)
    for repair in found.repairs:
        if repair.id:
            remark(f"Done: {repair.summary}. `skillmem undo {repair.id}` reverts it.\n")
    report(found, lambda: _print(found, format_, fold=not unfolded))
    return int(found.fails(strict))


def _print(found: api.Diagnostics, format_: str, fold: bool) -> None:
    if format_ in ("text", "statistics"):
        print_exact(found.diff)
    if format_ == "text":
        print_findings(found, fold=fold, err=found.dry_run)
    else:
        print_exact(found.render(format_))
        remark(found.render("summary"))

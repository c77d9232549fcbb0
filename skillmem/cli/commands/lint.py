"""`skillmem lint`."""

import os
from contextlib import suppress
from importlib import import_module

import click

from skillmem.cli.findings import print_findings
from skillmem.cli.options import dry_run_option, folder_argument, json_option, notebook_options
from skillmem.cli.output import print_exact, print_json, progress, remark
from skillmem.config.locate import Location
from skillmem.errors import SkillmemError
from skillmem.lint.diagnostic import fails
from skillmem.lint.run import lint

_FORMATS = click.Choice(["text", "json", "github", "sarif"])


@click.command("lint")
@folder_argument
@click.option("--strict", is_flag=True, help="Exit 1 on warnings too.")
@click.option("--fix", is_flag=True, help="First repair the links that have one certain target.")
@dry_run_option
@click.option("--format", "format_", type=_FORMATS, default="text", help="How to print the findings.")
@click.option("--all", "unfolded", is_flag=True, help="Show every finding, even in a flood of one rule.")
@click.option("--no-cache", is_flag=True, help="Read every note, also those known to be unchanged.")
@json_option
@notebook_options
def command(
    location: Location,
    strict: bool,
    fix: bool,
    dry_run: bool,
    format_: str,
    unfolded: bool,
    no_cache: bool,
    as_json: bool,
) -> int:
    """Check links, lessons and secrets.

    Exits 1 when an error is found, or is left after --fix.
    """
    format_ = "json" if as_json else format_
    fixed = _fix(location, dry_run, show_diff=format_ == "text") if fix else {}
    notebook = location.scan()
    with progress("Reading notes") as report:
        diagnostics = lint(notebook, location.settings, report, cached=not no_cache)
    if fails(diagnostics, strict):
        _mention_unfinished(location)
    if format_ == "json":
        print_json({"root": location.root, "diagnostics": [each.as_json() for each in diagnostics], **fixed})
    elif format_ == "text":
        print_findings(diagnostics, notebook, fold=not unfolded, err=fix and dry_run)
    else:
        print_exact(import_module(f"skillmem.lint.formats.{format_}").render(diagnostics, notebook))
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


def _fix(location: Location, dry_run: bool, show_diff: bool) -> dict[str, object]:
    from skillmem import api

    result = api.fix(location.root, dry_run=dry_run)
    for warning in result.warnings:
        remark(f"warning: {warning}")
    if dry_run and show_diff:
        print_exact(result.diff)
    elif result.id:
        remark(f"Done: {result.summary}. `skillmem undo {result.id}` reverts it.\n")
    preview = {"dry_run": True, "diff": result.diff} if dry_run else {}
    return {"changed": result.changed, "operation": result.id, **preview}

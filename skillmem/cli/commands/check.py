"""Commands that create, check and browse a notebook."""

from __future__ import annotations

import os
import signal
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Any

import click

from skillmem import api
from skillmem.cli.options import (
    dry_run_option,
    folder_argument,
    json_option,
    named_notebook,
    notebook_flags,
    notebook_options,
)
from skillmem.cli.output import choose_json, print_text, printable, progress, remark, report, say, wants_json
from skillmem.config.locate import Location, locate
from skillmem.errors import UsageError
from skillmem.text.plural import counted

_FORMATS = click.Choice(["text", "json", "markdown", "github", "sarif"])
_remote_images_option = click.option(
    "--remote-images", is_flag=True, help="Let pages load images from other hosts."
)
_COLOURS = {"error": "red", "warning": "yellow", "hint": "cyan", "frame": "blue"}


@click.command("init")
@click.option(
    "--team", is_flag=True, help="Write each lesson to a file of its own, so that branches do not clash."
)
@dry_run_option
@json_option
@notebook_flags
def init_command(team: bool, dry_run: bool, **flags: object) -> None:
    """Create a notebook's missing starter files.

    With --project it also marks the working folder as a project, whose notebook is `memory`.
    With --project --dir PATH the notebook is that folder, as it is. No note is ever changed.
    """
    # Only here do --project and --dir go together.
    folder, scope = named_notebook({**flags, "folder": flags["dir_"], "dir_": None})
    notebook = folder if scope == "project" else locate(folder, scope)
    made = api.init(notebook, project=scope == "project", team=team, dry_run=dry_run)
    lines = [
        f"{verb} {os.path.normpath(made.root / path)}"
        for verb, paths in (("Created", made.created), ("Updated", made.changed))
        for path in paths
    ]
    lines.append(f"The notebook is {made.root}")
    if made.index:
        lines.append(f"Its index is {made.index}, which leads to the most notes. See the setting `index`.")
    report(made, "\n".join(lines))
    for hint in made.hints:
        remark(hint)


@click.command("lint")
@folder_argument
@click.option("--strict", is_flag=True, help="Exit 1 on warnings too.")
@click.option(
    "--agent-files",
    is_flag=True,
    help="Also check AGENTS.md, CLAUDE.md, rules and skills. This needs no notebook.",
)
@click.option(
    "--since", metavar="REF", help="Report only what the changes since the merge base with REF caused."
)
@click.option(
    "--select", metavar="RULE,...", multiple=True, help="Run only these rules, or those with this prefix."
)
@click.option(
    "--statistics", is_flag=True, help="Show how many findings each rule has, in place of the findings."
)
@click.option("--fix", is_flag=True, help="First repair the links and paths that have one certain target.")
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
@notebook_options
def lint_command(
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
    is_named = any(named_notebook()) or os.environ.get("SKILLMEM_DIR")
    notebook = None if options["agent_files"] and location.is_global and not is_named else location
    with progress("Reading notes") as update:
        found = api.lint(notebook, baseline=not no_baseline, cache=not no_cache, progress=update, **options)
    for repair in found.repairs:
        if repair.id:
            remark(f"Done: {repair.summary}. `skillmem undo {repair.id}` reverts it.\n")
    report(found, lambda: _print_lint(found, format_, fold=not unfolded))
    return int(found.fails(strict))


def _print_lint(found: api.Diagnostics, format_: str, fold: bool) -> None:
    if format_ in ("text", "statistics"):
        print_text(found.diff)
    if format_ == "text":
        _print_findings(found, fold=fold, err=found.dry_run)
    else:
        print_text(found.render(format_))
        remark(found.render("summary"))


def _complete_rule(_context: click.Context, _parameter: click.Parameter, typed: str) -> list[str]:
    return [rule.name for rule in api.list_rules() if rule.name.startswith(typed)]


@click.command("rule")
@click.argument("name", required=False, shell_complete=_complete_rule)
@json_option
def rule_command(name: str | None) -> None:
    """List the lint rules, or explain one."""
    if name is None:
        rules = api.list_rules()
        report(rules, "\n".join(f"{rule.name:<27}{rule.severity:<9}{rule.summary}" for rule in rules))
    else:
        rule = api.explain_rule(name)
        report(rule, rule.explanation.rstrip())


@click.command("build")
@folder_argument
@click.option(
    "--out", type=click.Path(readable=False, path_type=Path), help="Where to write.  [default: site]"
)
@click.option("--strict", is_flag=True, help="Exit 1 on an error or a warning. The site is still written.")
@_remote_images_option
@notebook_options
def build_command(location: Location, strict: bool, **options: Any) -> int:
    """Write the notebook as a static site."""
    with progress("Building") as update:
        built = api.build(location, progress=update, **options)
    report(built, lambda: _print_built(built))
    return int(strict and built.lint.fails(strict))


def _print_built(built: api.BuildResult) -> None:
    _print_findings(built.lint)
    if built.private:
        say(f"Left out {counted(built.private, 'private note')}. `skillmem serve` shows private notes.")
    say(f"Built {built.pages:,} pages in {built.out}\nOpen {(built.out / 'index.html').as_uri()}")


@click.command("serve")
@folder_argument
@click.option("--host", default="127.0.0.1", show_default=True, help="The address to listen on.")
@click.option(
    "--port", type=click.IntRange(0, 65535), default=8000, show_default=True, help="0 takes any free one."
)
@click.option("--open", "open_", is_flag=True, help="Open the site in a browser.")
@_remote_images_option
@notebook_options
def serve_command(location: Location, open_: bool, **options: Any) -> None:
    """Browse the notebook, with pages that reload as it changes."""
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # So that a temporary site is removed.
    with ExitStack() as stack:
        with progress("Building") as update:
            served = stack.enter_context(api.serve(location, progress=update, **options))
        _print_findings(served.lint, err=True)
        with suppress(KeyboardInterrupt):
            report(served, f"Serving {served.root} at {served.url} (Ctrl-C stops)")
            if open_:
                click.launch(served.url)
            for outcome in served.follow():
                if isinstance(outcome, Exception):
                    remark(f"error: {outcome} The last good site is still served.")
                else:
                    remark(f"Rebuilt. Findings: {len(outcome.diagnostics):,}.")


def _print_findings(found: api.Diagnostics, *, fold: bool = True, err: bool = False) -> None:
    click.echo(found.render(fold=fold, paint=_paint), nl=False, err=err)


def _paint(part: str, role: str) -> str:
    # A newline in a file name or link could otherwise forge a line of output.
    part = printable(part).replace("\n", "\ufffd")
    return part if role == "text" else click.style(part, fg=_COLOURS.get(role), bold=role != "frame")

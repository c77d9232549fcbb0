"""The command `review`."""

from __future__ import annotations

import sys
from collections import Counter

import click

from skillmem import api
from skillmem.cli.group import skillmem
from skillmem.cli.options import notebook_arguments, notebook_options
from skillmem.cli.output import interactive, remark, report, say
from skillmem.config.locate import Location
from skillmem.curate.advice import BLANK, FIRST_SCREEN, command_line
from skillmem.detect.sanitize import sanitize
from skillmem.errors import SkillmemError
from skillmem.text.plural import counted

_MAX_QUOTED = 160
_MAX_PATHS = 3


@click.command("review")
@click.option("--all", "shows_all", is_flag=True, help="Show every finding, and not only the first ten.")
@click.option("--no-input", is_flag=True, help="Only print, even on a terminal.")
@notebook_options
def review_command(location: Location, shows_all: bool, no_input: bool) -> None:
    """Say which notes and lessons to retire, merge, link or rewrite, and offer to do it."""
    found = api.review(location)
    shown = len(found) if shows_all else FIRST_SCREEN
    report(
        found, lambda: _go_through(found, shown, asks=interactive() and sys.stdout.isatty() and not no_input)
    )


def _go_through(found: api.Findings, shown: int, asks: bool) -> None:
    options = notebook_arguments()
    retired: set[str] = set()
    for finding in found[:shown]:
        if retired.isdisjoint(finding.ids):
            say(_described(found, finding, options))
            if asks and finding.paths and not _offer(found, finding, options, retired):
                return
            say("")
    if rest := Counter(finding.kind for finding in found[shown:]):
        kinds = ", ".join(f"{count:,} {kind}" for kind, count in rest.items())
        say(f"{counted(len(found), 'finding')}. `--all` shows the other {rest.total():,}: {kinds}.")
    else:
        say(f"{counted(len(found), 'finding')}." if found else "Nothing to tidy up.")


def _described(found: api.Findings, finding: api.Finding, options: list[str]) -> str:
    lines = [f"{finding.kind}: {finding.message}"]
    for lesson in found.lessons[finding]:
        title = " > ".join((*lesson.headings, lesson.title))
        lines.append(f"  {lesson.id}  {lesson.path}:{lesson.line}  {sanitize(title)}")
        if lesson.conclusion and not lesson.conclusion.startswith(lesson.title):
            lines.append(f"{'':<11}{' '.join(sanitize(lesson.conclusion).split())[:_MAX_QUOTED]}")
    if paths := [path for path in finding.paths if not finding.ids and path not in finding.message]:
        more = f" and {len(paths) - _MAX_PATHS:,} more" if paths[_MAX_PATHS:] else ""
        lines.append(f"  {sanitize(', '.join(paths[:_MAX_PATHS]))}{more}")
    lines.append(f"  $ {command_line(found.steps[finding], options)}")
    if alternative := found.alternative_steps[finding]:
        lines.append(f"  or: {command_line(alternative, options)}")
    return "\n".join(lines)


def _offer(found: api.Findings, finding: api.Finding, options: list[str], retired: set[str]) -> bool:
    """Ask, and run the finding's commands if told to. False ends the review."""
    answers = ["yes", "no", *(["other"] if finding.alternative else []), "quit"]
    choices = click.Choice([*(answer[0] for answer in answers), *answers], case_sensitive=False)
    question = f"  Run it? ({', '.join(answers)})"
    answer = click.prompt(question, "no", type=choices, show_choices=False, err=True)[0]
    try:
        for step in {"y": found.steps[finding], "o": found.alternative_steps[finding]}.get(answer, ()):
            wanted = "  Its id" if step[1:] == ("retire", BLANK) else "  New text"
            filled = [click.prompt(wanted, err=True) if word == BLANK else word for word in step]
            skillmem.main([*filled, *options], standalone_mode=False)
            retired.update(filled[2:3] if step[:2] == ("lesson", "retire") else ())
    except SkillmemError as error:
        remark(f"error: {error}")
    return bool(answer != "q")

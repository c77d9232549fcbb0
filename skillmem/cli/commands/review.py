"""`skillmem review`."""

import sys

import click

from skillmem import api
from skillmem.cli.options import (
    json_option,
    notebook_arguments,
    notebook_options,
)
from skillmem.cli.output import interactive, remark, report, say
from skillmem.config.locate import Location
from skillmem.errors import SkillmemError
from skillmem.text.shell import join

_MAX_QUOTED = 160


@click.command("review")
@click.option("--no-input", is_flag=True, help="Only print, even on a terminal.")
@json_option
@notebook_options
def command(location: Location, no_input: bool) -> None:
    """Say which lessons to promote, merge, rewrite or retire, and offer to do it."""
    found = api.review(location)
    report(found, lambda: _go_through(found, asks=interactive() and sys.stdout.isatty() and not no_input))


def _go_through(found: api.Findings, asks: bool) -> None:
    options = notebook_arguments()
    retired: set[str] = set()
    for finding in found:
        if retired.isdisjoint(finding.ids):
            say(_described(found, finding, options))
            if asks and finding.ids and not _offer(found, finding, options, retired):
                return
            say("")
    say(f"{len(found)} finding{'s' * (len(found) != 1)}." if found else "Nothing to tidy up.")


def _described(found: api.Findings, finding: api.Finding, options: list[str]) -> str:
    from skillmem.detect.sanitize import sanitize

    lines = [f"{finding.kind}: {finding.message}"]
    for lesson in found.lessons[finding]:
        title = " > ".join((*lesson.headings, lesson.title))
        lines.append(f"  {lesson.id}  {lesson.path}:{lesson.line}  {sanitize(title)}")
        if lesson.conclusion and not lesson.conclusion.startswith(lesson.title):
            lines.append(f"{'':<11}{' '.join(sanitize(lesson.conclusion).split())[:_MAX_QUOTED]}")
    command = " && ".join(join(("skillmem", *step, *options)) for step in found.steps[finding])
    return "\n".join((*lines, f"  $ {command}"))


def _offer(found: api.Findings, finding: api.Finding, options: list[str], retired: set[str]) -> bool:
    """Ask, and run the finding's commands if told to. False ends the review."""
    from skillmem.cli.commands import lesson
    from skillmem.curate.review import BLANK

    answers = ["yes", "no", *(["other"] if finding.kind == "conflict" else []), "quit"]
    choices = click.Choice([*(answer[0] for answer in answers), *answers], case_sensitive=False)
    question = f"  Run it? ({', '.join(answers)})"
    answer = click.prompt(question, "no", type=choices, show_choices=False, err=True)[0]
    steps = {"y": found.steps[finding], "o": (("lesson", "retire", finding.ids[-1]),)}.get(answer, ())
    try:
        for _, verb, lesson_id, *rest in steps:
            filled = [click.prompt("  New text", err=True) if word == BLANK else word for word in rest]
            lesson.command.main([verb, lesson_id, *filled, *options], standalone_mode=False)
            retired.update([lesson_id] if verb == "retire" else [])
    except SkillmemError as error:
        remark(f"error: {error}")
    return bool(answer != "q")

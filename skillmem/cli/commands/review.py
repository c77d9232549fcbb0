"""`skillmem review`."""

import sys
from typing import TYPE_CHECKING

import click

from skillmem.api._lessons import advice_and_warnings, finding_of
from skillmem.cli.options import json_option, notebook_arguments, notebook_options
from skillmem.cli.output import interactive, print_json, remark, say
from skillmem.config.locate import Location
from skillmem.errors import SkillmemError

if TYPE_CHECKING:
    from skillmem.curate.review import Advice

_MAX_QUOTED = 160


@click.command("review")
@click.option("--no-input", is_flag=True, help="Only print, even on a terminal.")
@json_option
@notebook_options
def command(location: Location, no_input: bool, as_json: bool) -> None:
    """Say which lessons to promote, merge, rewrite or retire, and offer to do it."""
    found, warnings = advice_and_warnings(location)
    for warning in warnings:
        remark(f"warning: {warning}")
    options = notebook_arguments()
    if as_json:
        print_json({"findings": [vars(finding_of(advice, options)) for advice in found]})
        return
    asks = interactive() and sys.stdout.isatty() and not no_input
    retired: set[str] = set()
    for advice in found:
        if retired.isdisjoint(lesson.id for lesson in advice.lessons):
            say(_described(advice, options))
            if asks and advice.lessons and not _offer(advice, options, retired):
                return
            say("")
    say(f"{len(found)} finding{'s' * (len(found) != 1)}." if found else "Nothing to tidy up.")


def _described(advice: "Advice", options: list[str]) -> str:
    from skillmem.detect.sanitize import sanitize

    lines = [f"{advice.kind}: {advice.message}"]
    for lesson in advice.lessons:
        lines.append(f"  {lesson.id}  {lesson.path}:{lesson.line}  {sanitize(lesson.title)}")
        if lesson.conclusion and not lesson.conclusion.startswith(lesson.title):
            lines.append(f"{'':<11}{' '.join(sanitize(lesson.conclusion).split())[:_MAX_QUOTED]}")
    return "\n".join((*lines, f"  $ {advice.command_with(options)}"))


def _offer(advice: "Advice", options: list[str], retired: set[str]) -> bool:
    """Ask, and run the advice's commands if told to. False ends the review."""
    from skillmem.cli.commands import lesson
    from skillmem.curate.review import BLANK

    answers = ["yes", "no", *(["other"] if advice.kind == "conflict" else []), "quit"]
    choices = click.Choice([*(answer[0] for answer in answers), *answers], case_sensitive=False)
    question = f"  Run it? ({', '.join(answers)})"
    answer = click.prompt(question, "no", type=choices, show_choices=False, err=True)[0]
    steps = {"y": advice.steps, "o": (("lesson", "retire", advice.lessons[-1].id),)}.get(answer, ())
    try:
        for _, verb, lesson_id, *rest in steps:
            filled = [click.prompt("  New text", err=True) if word == BLANK else word for word in rest]
            lesson.command.main([verb, lesson_id, *filled, *options], standalone_mode=False)
            retired.update([lesson_id] if verb == "retire" else [])
    except SkillmemError as error:
        remark(f"error: {error}")
    return bool(answer != "q")

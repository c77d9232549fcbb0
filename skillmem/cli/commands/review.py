"""`skillmem review`."""

import sys
from typing import TYPE_CHECKING

import click

from skillmem.cli.options import json_option, naming_words, notebook_options
from skillmem.cli.output import interactive, print_json, remark, say
from skillmem.config.locate import Location
from skillmem.errors import SkillmemError
from skillmem.notebook.notebook import Notebook

if TYPE_CHECKING:
    from skillmem.curate.review import Advice

_MAX_QUOTED = 160


@click.command("review")
@click.option("--no-input", is_flag=True, help="Only print, even on a terminal.")
@json_option
@notebook_options
def command(location: Location, no_input: bool, as_json: bool) -> None:
    """Say which lessons to promote, merge, rewrite or retire, and offer to do it."""
    found = _advice(location)
    options = naming_words()
    if as_json:
        print_json({"findings": [_as_json(advice, options) for advice in found]})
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


def _advice(location: Location) -> list["Advice"]:
    from skillmem.connect.receipts import read_receipts
    from skillmem.curate.cited import gone_files
    from skillmem.curate.review import Delivery, review
    from skillmem.lessons.query import active_lessons
    from skillmem.store.git import GitError

    notebook, settings = Notebook(location.root), location.settings
    active = active_lessons(notebook, settings.lessons.files, settings.ignore)
    try:
        gone = gone_files(active, location.root, location.project)
    except GitError as error:
        gone = []
        remark(f"warning: Cited files were not checked. {error}")
    receipts = (receipt for receipt in read_receipts(notebook=location.root) if receipt.event == "prompt")
    deliveries = [Delivery(receipt.time.astimezone().date(), receipt.lessons) for receipt in receipts]
    return review(notebook, settings, gone, deliveries)


def _as_json(advice: "Advice", options: list[str]) -> dict[str, object]:
    ids = [lesson.id for lesson in advice.lessons]
    return {
        "kind": advice.kind,
        "message": advice.message,
        "ids": ids,
        "command": advice.command_with(options),
    }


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

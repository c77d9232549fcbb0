"""`skillmem recall`."""

import sys
from pathlib import Path
from typing import Any

import click

from skillmem import api
from skillmem.cli.options import (
    QueryCommand,
    json_option,
    memory_options,
    query_text,
)
from skillmem.cli.output import print_exact, remark, report, say
from skillmem.config.locate import Location
from skillmem.config.notebooks import describe


@click.command("recall", cls=QueryCommand)
@click.argument("words", metavar="[PROMPT]", nargs=-1)
@click.option(
    "--error", is_flag=True, help="Recall for a failure: PROMPT is the command, and stdin its output."
)
@click.option(
    "--file", type=click.Path(path_type=Path), metavar="PATH", help="Recall what is about this file."
)
@click.option(
    "--top",
    type=click.IntRange(1, 50),
    help="The most passages; 3 unless the settings say, and 2 with --error.",
)
@click.option(
    "--threshold", type=click.FloatRange(0, 1), help="The least score; 0.5 unless the settings say."
)
@click.option("--budget", type=click.IntRange(400), help="The most bytes; 4000 unless the settings say.")
@click.option(
    "--explain",
    is_flag=True,
    help="Show the best candidates, their scores and words, and what held them back.",
)
@json_option
@memory_options
def command(
    locations: list[Location], words: tuple[str, ...], error: bool, file: Path | None, **options: Any
) -> None:
    """Print the passages relevant to a prompt, a failure or a file, or nothing.

    With no PROMPT, or with -, the prompt is read from stdin. In a project, both its notebook and the global
    one are used, unless one is named.
    """
    if file and (error or words):
        raise click.UsageError("--file takes one path, and neither a prompt nor --error.")
    if error and (sys.stdin is None or sys.stdin.isatty()):
        raise click.UsageError("Give the output on stdin, as in: make 2>&1 | skillmem recall --error make")
    prompt = " ".join(words) if file or error else query_text(words)
    output, files = query_text(()) if error else None, [file] if file else []
    found = api.recall(locations, prompt, output=output, files=files, **options)
    report(found, lambda: _print(found, locations, options["explain"]))


def _print(found: api.Passages, locations: list[Location], explain: bool) -> None:
    print_exact(found.block)
    if not found.block:
        remark(f"Nothing is relevant in {describe(locations)}.")
    for each in found.candidates:
        say(f"{each.score:.2f}  {each.path}:{each.line}  {each.heading}")
        verdict = f"held back, {each.held_back}" if each.held_back else "recalled"
        say(f"      matched: {', '.join(each.words) or 'no words'}; {verdict}")
    if explain and not found.candidates:
        say("No note matches at all.")

"""`skillmem recall`."""

import sys
from pathlib import Path

import click

from skillmem.cli.options import QueryCommand, json_option, named_notebook, notebook_flags, query_text
from skillmem.cli.output import print_exact, print_json, remark, say
from skillmem.config.notebooks import describe, notebooks
from skillmem.recall.pipeline import recall
from skillmem.recall.request import Failure, RecallRequest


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
    "why",
    is_flag=True,
    help="Show the best candidates, their scores and words, and what held them back.",
)
@json_option
@notebook_flags
def command(
    words: tuple[str, ...],
    error: bool,
    file: Path | None,
    top: int | None,
    threshold: float | None,
    budget: int | None,
    why: bool,
    as_json: bool,
    **_: object,
) -> None:
    """Print the passages relevant to a prompt, a failure or a file, or nothing.

    With no PROMPT, or with -, the prompt is read from stdin. In a project, both its notebook and the global
    one are used, unless one is named.
    """
    if file and (error or words):
        raise click.UsageError("--file takes one path, and neither a prompt nor --error.")
    if error and (sys.stdin is None or sys.stdin.isatty()):
        raise click.UsageError("Give the output on stdin, as in: make 2>&1 | skillmem recall --error make")
    locations = notebooks(*named_notebook())
    request = RecallRequest(locations, cwd=Path.cwd(), top=top, threshold=threshold, budget=budget)
    if file:
        request = request._replace(files=[file])
    elif error:
        request = request._replace(failure=Failure(" ".join(words), query_text(())))
    else:
        request = request._replace(prompt=query_text(words))
    found = recall(request)
    candidates = found.candidates
    for line in found.log:
        remark(line)
    if as_json:
        explained = {"candidates": [candidate.as_json() for candidate in candidates]} if why else {}
        print_json({"results": [one.as_json() for one in found.passages], "block": found.block, **explained})
        return
    print_exact(found.block)
    if not found.block:
        remark(f"Nothing is relevant in {describe(locations)}.")
    for passage, held_back in candidates if why else ():
        say(f"{passage.score:.2f}  {passage.path}:{passage.line}  {passage.heading}")
        verdict = f"held back, {held_back}" if held_back else "recalled"
        say(f"      matched: {', '.join(passage.words) or 'no words'}; {verdict}")
    if why and not candidates:
        say("No note matches at all.")

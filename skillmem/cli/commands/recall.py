"""`skillmem recall`."""

from pathlib import Path

import click

from skillmem.cli.options import QueryCommand, json_option, named_notebook, notebook_flags, query_text
from skillmem.cli.output import print_exact, print_json, remark
from skillmem.recall.find import notebooks, recall


@click.command("recall", cls=QueryCommand)
@click.argument("words", metavar="[PROMPT]", nargs=-1)
@click.option("--top", type=click.IntRange(1, 50), help="The most passages; 3 unless the settings say.")
@click.option(
    "--threshold", type=click.FloatRange(0, 1), help="The least score; 0.5 unless the settings say."
)
@click.option("--budget", type=click.IntRange(400), help="The most bytes; 4000 unless the settings say.")
@json_option
@notebook_flags
def command(
    words: tuple[str, ...],
    top: int | None,
    threshold: float | None,
    budget: int | None,
    as_json: bool,
    **_: object,
) -> None:
    """Print the passages relevant to a prompt, or nothing.

    With no PROMPT, or with -, the prompt is read from stdin. In a project, both its notebook and the global
    one are used, unless one is named.
    """
    locations = notebooks(*named_notebook())
    found = recall(locations, query_text(words), top=top, threshold=threshold, budget=budget, cwd=Path.cwd())
    for line in found.log:
        remark(line)
    if as_json:
        print_json({"results": [passage.as_json() for passage in found.passages], "block": found.block})
    else:
        print_exact(found.block)

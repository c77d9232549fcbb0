"""`skillmem search`."""

import click

from skillmem.cli.options import QueryCommand, json_option, notebook_options, query_text
from skillmem.cli.output import print_json, remark, say
from skillmem.config.locate import Location
from skillmem.recall.find import search


@click.command("search", cls=QueryCommand)
@click.argument("words", metavar="QUERY", nargs=-1, required=True)
@click.option("--top", type=click.IntRange(1, 1000), default=10, show_default=True, help="The most results.")
@json_option
@notebook_options
def command(location: Location, words: tuple[str, ...], top: int, as_json: bool) -> None:
    """Rank the notes and lessons that match a query."""
    query = query_text(words)
    found = search([location], query, top)
    for line in found.log:
        remark(line)
    if as_json:
        print_json({"results": [passage.as_json() for passage in found.passages]})
        return
    from skillmem.recall.query import excerpt

    for passage in found.passages:
        place = f"{passage.path}:{passage.line}" if passage.root else f"CNB: {passage.path}"
        say(f"{passage.score:.2f}  {place}  {passage.title}\n      {excerpt(passage.text, query)}")
    if not found.passages:
        remark("Nothing matches.")

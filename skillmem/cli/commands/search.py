"""`skillmem search`."""

import click

from skillmem import api
from skillmem.cli.options import QueryCommand, json_option, memory_options, query_text
from skillmem.cli.output import remark, report, say
from skillmem.config.locate import Location
from skillmem.config.notebooks import describe, scope_of


@click.command("search", cls=QueryCommand)
@click.argument("words", metavar="QUERY", nargs=-1, required=True)
@click.option("--top", type=click.IntRange(1, 1000), default=10, show_default=True, help="The most results.")
@json_option
@memory_options
def command(locations: list[Location], words: tuple[str, ...], top: int) -> None:
    """Rank the notes and lessons that match a query."""
    query = query_text(words)
    found = api.search(locations, query, top=top)
    if not found:
        remark(f"Nothing matches in {describe(locations)}.")
    report(found, lambda: _print(found, locations, query))


def _print(found: api.Passages, locations: list[Location], query: str) -> None:
    from skillmem.recall.passage import Passage
    from skillmem.recall.query import excerpt

    names = {location.root: f"  [{scope_of(location)}]" for location in locations if len(locations) > 1}
    for passage in found:
        place, name = f"CNB: {passage.path}", ""
        if passage.root:  # A full path, where the short one could open the project's note of that name.
            path = passage.path if passage.root == locations[0].root else passage.root / passage.path
            place, name = f"{path}:{passage.line}", names.get(passage.root, "")
        title = Passage(**vars(passage)).title
        say(f"{passage.score:.2f}  {place}  {title}{name}\n      {excerpt(passage.text, query)}")

"""`skillmem search`."""

import click

from skillmem.cli.options import QueryCommand, json_option, memory_options, query_text
from skillmem.cli.output import print_json, remark, say
from skillmem.config.locate import Location
from skillmem.config.notebooks import describe, existing, scope_of
from skillmem.recall.find import search


@click.command("search", cls=QueryCommand)
@click.argument("words", metavar="QUERY", nargs=-1, required=True)
@click.option("--top", type=click.IntRange(1, 1000), default=10, show_default=True, help="The most results.")
@json_option
@memory_options
def command(locations: list[Location], words: tuple[str, ...], top: int, as_json: bool) -> None:
    """Rank the notes and lessons that match a query."""
    query = query_text(words)
    found = search(existing(locations), query, top)
    for line in found.log:
        remark(line)
    if not found.passages:
        remark(f"Nothing matches in {describe(locations)}.")
        for skipped in (one for location in existing(locations) for one in location.scan().unsupported()):
            remark(f"{skipped.path} was not searched: it is {skipped.reason}.")
    if as_json:
        print_json({"results": [passage.as_json() for passage in found.passages]})
        return
    from skillmem.recall.query import excerpt

    names = {location.root: f"  [{scope_of(location)}]" for location in locations if len(locations) > 1}
    for passage in found.passages:
        place, name = f"CNB: {passage.path}", ""
        if passage.root:  # A full path, where the short one could open the project's note of that name.
            path = passage.path if passage.root == locations[0].root else passage.root / passage.path
            place, name = f"{path}:{passage.line}", names.get(passage.root, "")
        say(f"{passage.score:.2f}  {place}  {passage.title}{name}\n      {excerpt(passage.text, query)}")

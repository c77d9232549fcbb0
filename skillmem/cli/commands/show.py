"""`skillmem show`."""

import click

from skillmem import api
from skillmem.cli.changes import place_of
from skillmem.cli.options import complete_note, json_option, memory_options
from skillmem.cli.output import print_exact, remark, report
from skillmem.config.locate import Location


@click.command("show")
@click.argument("path", metavar="NOTE", shell_complete=complete_note)
@json_option
@memory_options
def command(locations: list[Location], path: str) -> None:
    """Print a note, and its version on stderr."""
    note = api.read_note(locations, path)
    report(note, lambda: _print(note))


def _print(note: api.Note) -> None:
    print_exact(note.content)
    if note.content[-1:] not in ("", "\n"):
        remark("")  # Where both streams go to one place, the version must not join the last line.
    if place := place_of(note.root):
        remark(f"{note.path} is{place}. To change it, use --global.")
    remark(f"version: {note.version}")

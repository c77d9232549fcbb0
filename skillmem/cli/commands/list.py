"""`skillmem list`."""

import click

from skillmem import api
from skillmem.cli.options import json_option, memory_options
from skillmem.cli.output import remark, report, say
from skillmem.config.locate import Location
from skillmem.lint.formats.text import columns


@click.command("list")
@click.option("--search", metavar="TEXT", default="", help="Only notes with this in their path or content.")
@click.option("--usage", is_flag=True, help="Show how often and when each note was delivered or read.")
@json_option
@memory_options
def command(locations: list[Location], search: str, usage: bool) -> None:
    """List the notes with their titles.

    --usage counts the receipts that the hooks keep on this machine, which reach back a limited time.
    """
    notes = api.list_notes(locations, search=search, usage=usage)
    if more := notes.elsewhere:
        remark(f"The global notebook has {more} more, for --global. `skillmem search` covers both.")
    report(notes, lambda: _print(notes, search))


def _print(notes: api.Notes, search: str) -> None:
    if not notes:
        remark(f"No notes{f' match {search!r}' if search else ''} in {notes.root}.")
        return
    width = min(max(columns(note.path) for note in notes), 48)
    say("\n".join(_row(note, width) for note in notes))
    if all(isinstance(note, api.NoteUsage) and not (note.delivered or note.read) for note in notes):
        remark("There are no receipts for these notes yet. `skillmem connect TOOL --hooks` starts them.")


def _row(note: api.ListedNote, width: int) -> str:
    label = f"(unsupported: {note.unsupported})" if note.unsupported else note.title
    if isinstance(note, api.NoteUsage):
        last = max(filter(None, (note.last_delivered, note.last_read)), default=None)
        when = f"last {last.astimezone():%Y-%m-%d}" if last else "never"
        label = f"delivered {note.delivered:<4} read {note.read:<4} {when:<17}{label}"
    return f"{note.path}{' ' * (width - columns(note.path))}  {label}".replace("\n", "\ufffd")

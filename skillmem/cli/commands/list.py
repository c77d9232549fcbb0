"""`skillmem list`."""

from datetime import datetime

import click

from skillmem import api
from skillmem.cli.options import json_option, memory_options
from skillmem.cli.output import print_json, remark, say
from skillmem.config.locate import Location
from skillmem.lint.formats.text import columns

_KINDS = ("delivered", "read")
_Uses = dict[tuple[str, str], list[datetime]]
"""The times of each kind of use of each note, oldest first."""


@click.command("list")
@click.option("--search", metavar="TEXT", default="", help="Only notes with this in their path or content.")
@click.option("--usage", is_flag=True, help="Show how often and when each note was delivered or read.")
@json_option
@memory_options
def command(locations: list[Location], search: str, usage: bool, as_json: bool) -> None:
    """List the notes with their titles.

    --usage counts the receipts that the hooks keep on this machine, which reach back a limited time.
    """
    location, *others = locations
    notes = api.list_notes(location.root, search=search)
    for other in others:
        if other.root.is_dir() and (more := api.list_notes(other.root, search=search)):
            remark(f"The global notebook has {len(more)} more, for --global. `skillmem search` covers both.")
    uses = _uses(location) if usage else {}
    if as_json:
        rows = [vars(note) | (_fields(uses, note.path) if usage else {}) for note in notes]
        print_json({"root": location.root, "notes": rows})
    elif not notes:
        remark(f"No notes{f' match {search!r}' if search else ''} in {location.root}.")
    else:
        width = min(max(columns(note.path) for note in notes), 48)
        say("\n".join(_row(note, width, _summary(uses, note.path) if usage else "") for note in notes))
        if usage and not uses:
            remark(
                "There are no receipts for this notebook yet. `skillmem connect TOOL --hooks` starts them."
            )


def _uses(location: Location) -> _Uses:
    from skillmem.agents.receipts import read_receipts

    uses: _Uses = {}
    for receipt in read_receipts(notebook=location.root):
        for path in receipt.notes:
            uses.setdefault((path, "read" if receipt.event == "read" else "delivered"), []).append(
                receipt.time
            )
    return uses


def _fields(uses: _Uses, path: str) -> dict[str, object]:
    fields: dict[str, object] = {}
    for kind in _KINDS:
        times = uses.get((path, kind), [])
        fields |= {kind: len(times), f"last_{kind}": times[-1].isoformat() if times else None}
    return fields


def _summary(uses: _Uses, path: str) -> str:
    counts = "".join(f"{kind} {len(uses.get((path, kind), ())):<4} " for kind in _KINDS)
    times = [time for kind in _KINDS for time in uses.get((path, kind), ())]
    return counts + (f"last {max(times).astimezone():%Y-%m-%d}" if times else "never").ljust(17)


def _row(note: api.ListedNote, width: int, usage: str) -> str:
    label = f"(unsupported: {note.unsupported})" if note.unsupported else note.title
    return f"{note.path}{' ' * (width - columns(note.path))}  {usage}{label}".replace("\n", "\ufffd")

"""Commands that act on what `review` says of a note."""

from __future__ import annotations

from typing import Any

import click

from skillmem import api
from skillmem.cli.group import Commands
from skillmem.cli.options import complete_note, dry_run_option, memory_options, place_of
from skillmem.cli.output import report
from skillmem.config.locate import Location

_note_argument = click.argument("path", metavar="NOTE", shell_complete=complete_note)


@click.group("note", cls=Commands)
def note_command() -> None:
    """Retire, confirm and merge notes."""


@note_command.command("retire")
@_note_argument
@click.option("--reason", help="Why, for whoever finds it later.")
@click.option("--by", metavar="NOTE", shell_complete=complete_note, help="The note that takes its place.")
@dry_run_option
@memory_options
def note_retire(locations: list[Location], **options: Any) -> None:
    """Keep a note, and take it out of recall."""
    result = api.retire_note(locations, **options)
    _report(result, f"Retired {result.path}" if result.changed else f"{result.path} is retired already")


@note_command.command("confirm")
@_note_argument
@dry_run_option
@memory_options
def note_confirm(locations: list[Location], **options: Any) -> None:
    """Record that a note was checked against today's code.

    What it cites and is gone by now is not reported again.
    """
    result = api.confirm_note(locations, **options)
    _report(result, f"Confirmed {result.path}")


@note_command.command("merge")
@_note_argument
@click.option(
    "--into", required=True, metavar="OTHER", shell_complete=complete_note, help="The note to keep."
)
@dry_run_option
@memory_options
def note_merge(locations: list[Location], **options: Any) -> None:
    """Add a note's text to another, repoint the links to it, and delete it."""
    result = api.merge_notes(locations, **options)
    updated = (f"Updated the links in {path}." for path in result.changed[:-1] if path != result.path)
    _report(result, f"Merged {result.changed[-1]} into {result.path}", *updated)


def _report(result: api.Result, done: str, *more: str) -> None:
    version = [f"version: {result.version}"] if result.version else []
    report(result, "\n".join((f"{done}{place_of(result.root)}.", *more, *version)))

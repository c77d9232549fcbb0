"""Commands that find and read notes."""

from __future__ import annotations

import sys
from pathlib import Path
from typing import Any

import click

from skillmem import api
from skillmem.cli.options import (
    QueryCommand,
    complete_note,
    memory_options,
    notebook_options,
    place_of,
    query_text,
)
from skillmem.cli.output import print_exact, print_text, progress, remark, report, say
from skillmem.config.locate import Location
from skillmem.config.notebooks import describe, scope_of


@click.command("list")
@click.option("--search", metavar="TEXT", default="", help="Only notes with this in their path or content.")
@click.option("--usage", is_flag=True, help="Show how often and when each note was delivered or read.")
@memory_options
def list_command(locations: list[Location], search: str, usage: bool) -> None:
    """List the notes with their titles.

    --usage counts the receipts that the hooks keep on this machine, which reach back a limited time.
    """
    notes = api.list_notes(locations, search=search, usage=usage)
    if more := notes.elsewhere:
        remark(f"The global notebook has {more} more, for --global. `skillmem search` covers both.")
    report(notes, lambda: _print_notes(notes, search))


def _print_notes(notes: api.Notes, search: str) -> None:
    from skillmem.lint.formats.text import columns

    if not notes:
        remark(f"No notes{f' match {search!r}' if search else ''} in {notes.root}.")
        return
    width = min(max(columns(note.path) for note in notes), 48)
    rows = (f"{note.path}{' ' * (width - columns(note.path))}  {_label(note)}" for note in notes)
    say("\n".join(row.replace("\n", "\ufffd") for row in rows))
    if all(isinstance(note, api.NoteUsage) and not (note.delivered or note.read) for note in notes):
        remark("There are no receipts for these notes yet. `skillmem connect TOOL --hooks` starts them.")


def _label(note: api.ListedNote) -> str:
    label = f"(unsupported: {note.unsupported})" if note.unsupported else note.title
    if isinstance(note, api.NoteUsage):
        last = max(filter(None, (note.last_delivered, note.last_read)), default=None)
        when = f"last {last.astimezone():%Y-%m-%d}" if last else "never"
        label = f"delivered {note.delivered:<4} read {note.read:<4} {when:<17}{label}"
    return label


@click.command("show")
@click.argument("path", metavar="NOTE", shell_complete=complete_note)
@memory_options
def show_command(locations: list[Location], path: str) -> None:
    """Print a note, and its version on stderr."""
    note = api.read_note(locations, path)
    report(note, lambda: _print_note(note))


def _print_note(note: api.Note) -> None:
    print_exact(note.content.encode())
    if note.content[-1:] not in ("", "\n"):
        remark("")  # Where both streams go to one place, the version must not join the last line.
    if place := place_of(note.root):
        remark(f"{note.path} is{place}. To change it, use --global.")
    remark(f"version: {note.version}")


@click.command("search", cls=QueryCommand)
@click.argument("words", metavar="QUERY", nargs=-1, required=True)
@click.option("--top", type=click.IntRange(1, 1000), default=10, show_default=True, help="The most results.")
@memory_options
def search_command(locations: list[Location], words: tuple[str, ...], top: int) -> None:
    """Rank the notes and lessons that match a query."""
    query = query_text(words)
    found = api.search(locations, query, top=top)
    if not found:
        remark(f"Nothing matches in {describe(locations)}.")
    report(found, lambda: _print_matches(found, locations, query))


def _print_matches(found: api.Passages, locations: list[Location], query: str) -> None:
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


@click.command("recall", cls=QueryCommand)
@click.argument("words", metavar="[PROMPT]", nargs=-1)
@click.option(
    "--error", is_flag=True, help="Recall for a failure: PROMPT is the command, and stdin its output."
)
@click.option(
    "--file",
    "files",
    type=click.Path(path_type=Path),
    multiple=True,
    metavar="PATH",
    help="A file that the task opens. Repeat it for several.",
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
@memory_options
def recall_command(
    locations: list[Location], words: tuple[str, ...], error: bool, files: tuple[Path, ...], **options: Any
) -> None:
    """Print the passages relevant to a prompt and its files, or to a failure, or nothing.

    With -, or with neither PROMPT nor --file, the prompt is read from stdin. In a project, both its notebook
    and the global one are used, unless one is named.
    """
    if files and error:
        raise click.UsageError("Give either --file or --error.")
    if error and (sys.stdin is None or sys.stdin.isatty()):
        raise click.UsageError("Give the output on stdin, as in: make 2>&1 | skillmem recall --error make")
    prompt = " ".join(words) if error or (files and not words) else query_text(words)
    output = query_text(()) if error else None
    found = api.recall(locations, prompt, output=output, files=files, **options)
    report(found, lambda: _print_recalled(found, locations, options["explain"]))


def _print_recalled(found: api.Passages, locations: list[Location], explain: bool) -> None:
    print_text(found.block)
    if not found.block:
        remark(f"Nothing is relevant in {describe(locations)}.")
    for each in found.candidates:
        say(f"{each.score:.2f}  {each.path}:{each.line}  {each.heading}")
        verdict = (
            f"held back, {each.held_back}" if each.held_back else "recalled" + " as one line" * each.pointer
        )
        say(f"      matched: {', '.join(each.words) or 'no words'}; {verdict}")
    if explain and not found.candidates:
        say("No note matches at all.")


@click.command("embed")
@click.option("--model", metavar="NAME|DIR", help="A Hugging Face name or a folder; else the one used last.")
@click.option("--remove", is_flag=True, help="Delete this notebook's vectors, and go back to keywords.")
@notebook_options
def embed_command(location: Location, **options: Any) -> None:
    """Index the notes by meaning too. The prompt hook then keeps that up to date."""
    with progress("Embedding") as update:
        done = api.embed(location, progress=update, **options)
    summary = f"Embedded {done.embedded:,} new of {done.passages:,} passages with {done.model}."
    report(done, summary if done.model else "Keywords alone now answer.")

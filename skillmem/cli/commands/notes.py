"""Commands that change notes."""

from __future__ import annotations

import os
import sys
from functools import wraps
from pathlib import Path
from typing import Any, BinaryIO

import click

from skillmem import api
from skillmem.cli.options import (
    Callback,
    complete_note,
    dry_run_option,
    memory_options,
    notebook_arguments,
    notebook_options,
    place_of,
)
from skillmem.cli.output import interactive, remark, report, warn
from skillmem.config.locate import Location
from skillmem.config.notebooks import note_to_change
from skillmem.errors import SkillmemError
from skillmem.notebook.note import MAX_BYTES
from skillmem.notebook.paths import NotebookPath, is_markdown
from skillmem.notebook.scan import require_folder

_note_argument = click.argument("path", metavar="NOTE", shell_complete=complete_note)
_version_option = click.option(
    "--version", metavar="V", help="The note's version, as `show` and `list` give it."
)
_index_option = click.option(
    "--no-index", "index", flag_value=False, default=True, help="Do not link a new note from the index."
)
_force_option = click.option(
    "--force", is_flag=True, help="Write it even if it looks like a secret or an accident."
)


def _text_options(callback: Callback) -> Callback:
    """Add `--from` and `--content`, and pass as `content` what they give, or else what is piped in."""

    @click.option(
        "--from",
        "source",
        type=click.File("rb"),
        metavar="FILE|-",
        help="The file that holds the text. Default: standard input.",
    )
    @click.option("--content", metavar="TEXT", help="The text itself.")
    @wraps(callback)
    def with_content(source: BinaryIO | None, content: str | bytes | None, **values: object) -> object:
        if source and content is not None:
            raise click.UsageError("Give the text in one way: --content or --from.")
        if source:
            content = source.read(MAX_BYTES + 1)  # One byte past the limit is enough to refuse it.
        elif content is None and sys.stdin and not sys.stdin.isatty():
            content = sys.stdin.buffer.read(MAX_BYTES + 1) or None
        if content is None:
            raise click.UsageError("No text was given. Use --content TEXT or --from FILE, or pipe it in.")
        return callback(content=content, **values)

    return with_content


@click.command("write")
@_note_argument
@_text_options
@_version_option
@click.option(
    "--merge", is_flag=True, help="If the version is stale, merge both changes where they do not clash."
)
@_index_option
@_force_option
@dry_run_option
@memory_options
def write_command(locations: list[Location], **options: Any) -> None:
    """Create a note, or replace one given its version."""
    report_note(api.write(locations, **options), "Wrote")


@click.command("append")
@_note_argument
@_text_options
@_index_option
@_force_option
@dry_run_option
@memory_options
def append_command(locations: list[Location], **options: Any) -> None:
    """Add lines to the end of a note, creating it if need be."""
    report_note(api.append(locations, **options), "Appended to")


@click.command("edit")
@_note_argument
@_version_option
@_index_option
@_force_option
@dry_run_option
@memory_options
def edit_command(locations: list[Location], **options: Any) -> None:
    """Change a note in $EDITOR, unless someone else changes it meanwhile."""
    if not (interactive() or os.environ.get("VISUAL") or os.environ.get("EDITOR")):
        raise SkillmemError(
            "There is no terminal and EDITOR is not set. Use `skillmem write`.", code="editor"
        )
    result = api.edit(locations, editor=_run_editor, **options)
    if not result.changed:
        remark("The draft was not changed. If the editor is still open, give it its --wait option.")
    report_note(result, "Wrote")


def _run_editor(draft: Path) -> None:
    try:
        click.edit(filename=str(draft))
    except click.ClickException as error:
        raise SkillmemError(f"{error.message}. Nothing was changed.", code="editor") from error


@click.command("move")
@click.argument("old", shell_complete=complete_note)
@click.argument("new")
@_version_option
@click.option("--no-links", "links", flag_value=False, default=True, help="Leave every link as it is.")
@dry_run_option
@memory_options
def move_command(locations: list[Location], old: str, new: str, **options: Any) -> None:
    """Rename a note or a folder, and rewrite the links to it and in it."""
    from skillmem.edit.index import index_warnings

    location, path = note_to_change(locations, old)
    require_folder(location.root)
    ends = NotebookPath(path), NotebookPath(new)
    warn(risks := index_warnings(location.root, leaving=ends[0], arriving=ends[1]))
    if risks and interactive() and not options["dry_run"]:
        click.confirm("Move it?", abort=True, err=True)
    result = api.move(locations, old, new, **options)
    others = [path for path in result.changed if not any(f"{path}/".startswith(f"{end}/") for end in ends)]
    lines = [f"Moved {ends[0]} to {ends[1]}."]
    lines += [f"Updated {'the links in ' * is_markdown(path)}{path}." for path in others]
    lines += [f"version: {result.version}"] if result.version else []
    report(result, "\n".join(lines))


@click.command("delete")
@_note_argument
@_version_option
@dry_run_option
@memory_options
def delete_command(locations: list[Location], **options: Any) -> None:
    """Back up and remove a note, and list the links that are now dead."""
    from skillmem.text.shell import join

    result = api.delete(locations, **options)
    place = place_of(result.root)
    undo = join(["skillmem", "undo", str(result.id), *(["--global"] if place else notebook_arguments())])
    report_removal(result, [f"Deleted {result.path}{place}. `{undo}` brings it back."])


@click.group("index")
def index_command() -> None:
    """Link notes from the index, and keep it short."""


@index_command.command("add")
@click.argument("paths", metavar="NOTE...", nargs=-1, required=True, shell_complete=complete_note)
@dry_run_option
@notebook_options
def index_add(location: Location, paths: tuple[str, ...], dry_run: bool) -> None:
    """Add a link to each note that the index does not link yet."""
    result = api.add_to_index(location, *paths, dry_run=dry_run)
    unchanged = "The index stays as it is." if result.warnings else "Already in the index."
    report(result, f"Updated {result.changed[0]}." if result.changed else unchanged)


@index_command.command("build")
@dry_run_option
@notebook_options
def index_build(location: Location, dry_run: bool) -> None:
    """Link every orphan, grouped by folder and with its description.

    Lines are only added. Where the index would get too long for agents, folders get indexes of their own.
    """
    result = api.build_index(location, dry_run=dry_run)
    done = f"Done: {result.summary}. `skillmem undo {result.operation}` reverts it."
    report(result, done if result.changed else "The index leads to every note.")


@index_command.command("split")
@dry_run_option
@notebook_options
def index_split(location: Location, dry_run: bool) -> None:
    """Shorten an index that agents cut, by moving its last entries into parts that it links."""
    result = api.split_index(location, dry_run=dry_run)
    done = f"Changed {', '.join(result.changed)}. `skillmem undo {result.operation}` reverts it."
    report(result, done if result.changed else "Agents load the whole index.")


def report_note(result: api.Result, verb: str) -> None:
    """Report a change to one note, with its new version."""
    lines = [
        f"{verb} {result.path}{place_of(result.root)}." if result.changed else f"{result.path} is unchanged."
    ]
    lines += [f"Linked it from {path}." for path in result.changed if path != result.path]
    lines += [f"version: {result.version}"] if result.version else []
    report(result, "\n".join(lines))


def report_removal(result: api.Result, lines: list[str]) -> None:
    """Report a change that may take notes away, with the links that it breaks."""
    places = [f"  {link.path}:{link.line}:{link.column}" for link in result.dead_links]
    report(result, "\n".join([*lines, "These links are now dead:", *places] if places else lines))
    if places and result.dry_run:
        remark("\n".join(["These links would be dead:", *places]))

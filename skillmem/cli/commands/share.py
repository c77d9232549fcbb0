"""Commands that share a notebook between machines."""

from __future__ import annotations

import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import click

from skillmem import api
from skillmem.cli.options import (
    complete_note,
    dry_run_option,
    json_option,
    named_notebook,
    notebook_flags,
    notebook_options,
)
from skillmem.cli.output import print_exact, remark, report, warn
from skillmem.config.locate import Location, locate

_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)


@click.command("sync")
@click.argument("notes", metavar="[NOTE]...", nargs=-1, shell_complete=complete_note)
@click.option("--remote", metavar="URL", help="The git repository to sync with, from now on.")
@click.option(
    "--collect", is_flag=True, help="First collect the agents' own memory into the global notebook."
)
@click.option(
    "--keep",
    type=click.Choice(["mine", "theirs"]),
    help="Settle the conflicts in each NOTE, or in all, for this side. "
    "`theirs` also brings back what waits for --allow-deletes.",
)
@click.option("--squash", is_flag=True, help="Replace your unpushed commits if one of them holds a secret.")
@click.option("--allow-secrets", is_flag=True, help="Push even what looks like a secret.")
@click.option(
    "--allow-deletes", is_flag=True, help="Also send an undone sync, or many deletions made by hand."
)
@click.option("--cnb-index", is_flag=True, help="Add a .cnb.yml, so that CNB indexes each push.")
@dry_run_option
@notebook_options
def sync_command(location: Location, collect: bool, **options: Any) -> None:
    """Commit the notebook, merge its remote and push."""
    if options["notes"] and not options["keep"]:
        raise click.UsageError("Notes are named only with --keep. Give a remote as --remote URL.")
    target = locate(scope=named_notebook()[1] or "global") if collect else None
    synced = api.sync(location, collect_into=target, progress=_print_step, **options)
    if synced.dry_run:
        remark(f"To send: {_some(synced.sent)}. In conflict: {_some(synced.conflicts)}.")
    report(synced, _describe_sync(synced))


def _print_step(step: api.Result | api.SyncResult) -> None:
    warn(step.warnings)
    if isinstance(step, api.SyncResult):
        remark(f"{step.root}: {_describe_sync(step)}")
    else:
        remark(step.diff if step.dry_run else _describe_collected(step))


def _describe_sync(synced: api.SyncResult) -> str:
    root = synced.root
    lines = [
        f"{verb} {_some([path if os.path.lexists(root / path) else f'{path} (removed)' for path in paths])}."
        for verb, paths in (("Received", synced.changed), ("Sent", synced.sent))
        if paths
    ]
    remote = f"{synced.remote} ({synced.branch})"
    rest = f"Synced with {remote}, except for {_some(synced.left_out)}."
    return "\n".join((*lines, rest if synced.left_out else f"In sync with {remote}."))


def _some(paths: Sequence[str]) -> str:
    from skillmem.sync.messages import short_list

    return short_list(paths) or "nothing"


@click.command("collect")
@click.option("--force", is_flag=True, help="Also replace copies that were edited or deleted.")
@click.option("--personal", is_flag=True, help="Copy all your memory, even into a notebook that others read.")
@dry_run_option
@json_option
@notebook_flags
def collect_command(force: bool, personal: bool, dry_run: bool, **_: object) -> None:
    """Copy the agents' own memory into the notebook.

    It goes to the global notebook unless you name another. Sources are only read.
    """
    folder, scope = named_notebook()  # Neither the working folder nor SKILLMEM_DIR chooses another.
    location = locate(folder, scope or (None if folder else "global"))
    result = api.collect(location, force=force, personal=personal, dry_run=dry_run)
    report(result, _describe_collected(result))


def _describe_collected(result: api.Result) -> str:
    if not result.changed:
        return "Nothing new to collect."
    return "\n".join((f"Collected into {result.root}:", *(f"  {path}" for path in result.changed)))


@click.command("merge")
@click.argument("base", type=_FILE, required=False)
@click.argument("ours", type=_FILE, required=False)
@click.argument("theirs", type=_FILE, required=False)
@click.argument("path", required=False)
@click.option("--install", is_flag=True, help="Set it up in this clone, and in .gitattributes.")
@dry_run_option
@json_option
@notebook_flags
def merge_command(
    base: Path | None,
    ours: Path | None,
    theirs: Path | None,
    path: str | None,
    install: bool,
    dry_run: bool,
    **_: object,
) -> None:
    """Merge a lesson file or an index by entry, as a git merge driver.

    The result replaces OURS. PATH is the file's name in the repository. Entries that conflict get markers,
    and the exit code is then 3.
    """
    folder, scope = named_notebook()
    if install and base is None:
        done = api.install_merge_driver(locate(folder, scope), dry_run=dry_run)
        message = f"Git merges lessons and indexes by entry in {done.repository}. Each clone runs this once."
        report(done, message + " Commit .gitattributes." * (".gitattributes" in done.changed))
    elif base and ours and theirs and path and not install:
        done = api.merge(base, ours, theirs, path, notebook=folder, scope=scope, dry_run=dry_run)
        report(done, lambda: print_exact(done.diff))
    else:
        raise click.UsageError("Give BASE, OURS, THEIRS and PATH, or else --install.")

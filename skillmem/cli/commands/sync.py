"""`skillmem sync`."""

import os
import shlex
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from skillmem.cli.changes import report_change
from skillmem.cli.options import complete_note, dry_run_option, json_option, naming_words, notebook_options
from skillmem.cli.output import remark
from skillmem.config.locate import Location
from skillmem.notebook.paths import NotebookPath

if TYPE_CHECKING:
    from skillmem.sync.exchange import Request, Synced

_NAMED = 5


@click.command("sync")
@click.argument("notes", metavar="[NOTE]...", nargs=-1, shell_complete=complete_note)
@click.option("--remote", metavar="URL", help="The git repository to sync with, from now on.")
@click.option("--collect", is_flag=True, help="Collect the agents' own memory first.")
@click.option(
    "--keep",
    type=click.Choice(["mine", "theirs"]),
    help="Settle the conflicts in each NOTE, or in all, for this side.",
)
@click.option("--squash", is_flag=True, help="Replace your unpushed commits if one of them holds a secret.")
@click.option("--allow-secrets", is_flag=True, help="Push even what looks like a secret.")
@click.option("--cnb-index", is_flag=True, help="Add a .cnb.yml, so that CNB indexes each push.")
@dry_run_option
@json_option
@notebook_options
def command(location: Location, notes: tuple[str, ...], collect: bool, as_json: bool, **options: Any) -> None:
    """Commit the notebook, merge its remote and push."""
    from skillmem.store.paths import is_storable
    from skillmem.sync.exchange import Request
    from skillmem.sync.run import sync

    if notes and not options["keep"]:
        raise click.UsageError("Notes are named only with --keep. Give a remote as --remote URL.")
    paths = tuple(
        path if is_storable(path := note.removeprefix("./")) else NotebookPath(note) for note in notes
    )
    again = shlex.join(["skillmem", "sync", *naming_words(location.root)])
    request = Request(notes=paths, command=again, **options)
    fields: dict[str, object] = {}
    if collect:
        fields["collected"], location, request = _collect_first(location, request)
    synced = sync(location, request)
    fields |= {"root": location.root, "remote": synced.remote, "branch": synced.branch}
    if synced.dry_run:
        remark(f"To send: {_some(synced.sent)}. In conflict: {_some(synced.conflicts)}.")
    report_change(
        synced,
        as_json,
        _describe(synced, location.root),
        **fields,
        sent=synced.sent,
        conflicts=synced.conflicts,
    )


def _collect_first(location: Location, request: "Request") -> tuple[Sequence[str], Location, "Request"]:
    """Collect, and say what to sync next. In a project that may be two notebooks, and one is synced here."""
    from skillmem.cli.commands.collect import collect_into, collecting_notebook, describe
    from skillmem.sync.run import has_remote, sync

    target = collecting_notebook()
    applied = collect_into(target, dry_run=request.dry_run)
    for warning in applied.warnings:
        remark(f"warning: {warning}")
    remark(applied.diff if request.dry_run else describe(applied, target))
    if target.root != location.root and has_remote(target):
        plain = type(request)(dry_run=request.dry_run, command="skillmem sync --global")
        if not (request.remote or has_remote(location)):
            return applied.changed, target, request._replace(command=plain.command)
        remark(f"{target.root}: {_describe(sync(target, plain), target.root)}")
    return applied.changed, location, request


def _describe(synced: "Synced", root: Path) -> str:
    lines = [
        f"{verb} {_some([path if os.path.lexists(root / path) else f'{path} (removed)' for path in paths])}."
        for verb, paths in (("Received", synced.changed), ("Sent", synced.sent))
        if paths
    ]
    return "\n".join((*lines, f"In sync with {synced.remote} ({synced.branch})."))


def _some(paths: Sequence[str]) -> str:
    more = f" and {len(paths) - _NAMED:,} more" if len(paths) > _NAMED else ""
    return ", ".join(paths[:_NAMED]) + more or "nothing"

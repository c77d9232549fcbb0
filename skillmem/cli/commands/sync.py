"""`skillmem sync`."""

import os
from collections.abc import Sequence
from typing import Any

import click

from skillmem import api
from skillmem.cli.commands.collect import collecting_notebook, describe
from skillmem.cli.options import (
    complete_note,
    dry_run_option,
    json_option,
    notebook_options,
)
from skillmem.cli.output import remark, report, warn
from skillmem.config.locate import Location


@click.command("sync")
@click.argument("notes", metavar="[NOTE]...", nargs=-1, shell_complete=complete_note)
@click.option("--remote", metavar="URL", help="The git repository to sync with, from now on.")
@click.option("--collect", is_flag=True, help="Collect the agents' own memory first.")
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
@json_option
@notebook_options
def command(location: Location, collect: bool, **options: Any) -> None:
    """Commit the notebook, merge its remote and push."""
    if options["notes"] and not options["keep"]:
        raise click.UsageError("Notes are named only with --keep. Give a remote as --remote URL.")
    target = collecting_notebook() if collect else None
    synced = api.sync(location, collect_into=target, progress=_print_step, **options)
    if synced.dry_run:
        remark(f"To send: {_some(synced.sent)}. In conflict: {_some(synced.conflicts)}.")
    report(synced, _describe(synced))


def _print_step(step: api.Result | api.SyncResult) -> None:
    warn(step.warnings)
    if isinstance(step, api.SyncResult):
        remark(f"{step.root}: {_describe(step)}")
    else:
        remark(step.diff if step.dry_run else describe(step))


def _describe(synced: api.SyncResult) -> str:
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

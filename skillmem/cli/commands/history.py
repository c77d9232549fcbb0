"""Commands for backups and undo."""

from __future__ import annotations

from datetime import datetime
from typing import Any

import click

from skillmem import api
from skillmem.cli.commands.notes import report_note, report_removal
from skillmem.cli.options import completer, dry_run_option, notebook_options
from skillmem.cli.output import print_exact, print_text, remark, report, say
from skillmem.config.locate import Location

_MAX_PATHS = 20


@completer
def _complete_backed_up(location: Location) -> list[str]:
    return sorted({backup.path for backup in api.list_backups(location.root)})


_note_argument = click.argument("path", metavar="NOTE", shell_complete=_complete_backed_up)
_id_argument = click.argument("name", metavar="ID")


@click.group("backup")
def backup_command() -> None:
    """List, compare and restore earlier versions of notes."""


@backup_command.command("list")
@click.argument("path", metavar="[NOTE]", required=False, shell_complete=_complete_backed_up)
@notebook_options
def backup_list(location: Location, path: str | None) -> None:
    """List the backups of a note, or of all, newest first."""
    backups = api.list_backups(location, path)
    report(backups, lambda: _print_backups(backups, path))


def _print_backups(backups: api.Backups, path: str | None) -> None:
    if backups:
        say(_table(backups))
        remark("Each is the note as it was before that change. `skillmem backup show NOTE ID` prints one.")
    else:
        remark(f"No backups of {path}." if path else "No backups yet.")


@backup_command.command("show")
@_note_argument
@_id_argument
@notebook_options
def backup_show(location: Location, path: str, name: str) -> None:
    """Print a backup."""
    found = api.read_backup(location, path, name)
    report(found, lambda: print_exact(found))


@backup_command.command("diff")
@_note_argument
@_id_argument
@notebook_options
def backup_diff(location: Location, path: str, name: str) -> None:
    """Show what has changed in a note since a backup."""
    text = api.diff_backup(location, path, name)
    report(text, lambda: print_text(text) if text else remark(f"{path} is the same as that backup."))


@backup_command.command("restore")
@_note_argument
@_id_argument
@dry_run_option
@notebook_options
def backup_restore(location: Location, path: str, name: str, dry_run: bool) -> None:
    """Put a backup back. What it replaces is backed up too."""
    report_note(api.restore(location, path, name, dry_run=dry_run), "Restored")


@backup_command.command("snapshot")
@dry_run_option
@notebook_options
def backup_snapshot(location: Location, dry_run: bool) -> None:
    """Back up every note that differs from its newest backup."""
    paths = api.snapshot(location, dry_run=dry_run)
    done = f"Backed up {len(paths):,} note(s)." if paths else "Every note is backed up already."
    report(paths, "\n".join([*paths, f"Would back up {len(paths):,} note(s)."]) if dry_run else done)


@backup_command.command("prune")
@click.option("--keep-days", type=int, metavar="N", help="Keep all backups this young. [default: 90]")
@click.option("--keep-versions", type=int, metavar="N", help="Keep this many of each note. [default: 10]")
@dry_run_option
@notebook_options
def backup_prune(location: Location, **options: Any) -> None:
    """Drop old backups, but keep each note's newest versions."""
    dropped = api.prune(location, **options)
    summary = (
        f"{'Would drop' if dropped.dry_run else 'Dropped'} {len(dropped):,} backup(s), keeping the last "
        f"{dropped.keep_days} days and the newest {dropped.keep_versions} versions of each note."
    )
    report(dropped, f"{_table(dropped)}\n{summary}" if dropped and dropped.dry_run else summary)


def _table(backups: list[api.Backup]) -> str:
    return "\n".join(f"{b.id:<11}  {_local_time(b.time)}  {b.reason:<8}  {b.path}" for b in backups)


@click.command("undo")
@click.argument("name", metavar="[ID]", required=False)
@click.option("--list", "listing", is_flag=True, help="List the operations with their ids, and undo nothing.")
@dry_run_option
@notebook_options
def undo_command(location: Location, name: str | None, listing: bool, dry_run: bool) -> None:
    """Revert the last operation, or the one with this id."""
    if listing:
        operations = api.list_operations(location)
        report(operations, lambda: _print_operations(operations))
        return
    _report_reverted(api.undo(location, name, dry_run=dry_run))


@click.command("revert")
@click.argument("name", metavar="ID")
@dry_run_option
@notebook_options
def revert_command(location: Location, name: str, dry_run: bool) -> None:
    """Take back one earlier change, and keep the later ones.

    ID is a commit, or an id from the Changes page of `serve`. For the last operation, use `undo`.
    """
    _report_reverted(api.revert(location, name, dry_run=dry_run))


def _report_reverted(result: api.UndoResult) -> None:
    if result.dry_run:
        remark(f"Would revert {result.reverted}.")
    lines = [f"Reverted {result.reverted}:", *(f"  {path}" for path in sorted(result.changed)[:_MAX_PATHS])]
    if len(result.changed) > _MAX_PATHS:
        lines.append(f"  and {len(result.changed) - _MAX_PATHS:,} more")
    report_removal(result, lines)


def _print_operations(operations: api.Operations) -> None:
    for each in operations:
        say(f"{each.id}  {_local_time(each.time)}  {each.summary}{' [undone]' * each.undone}")
    if not operations:
        remark("No operations yet.")


def _local_time(time: datetime) -> str:
    return f"{time.astimezone():%Y-%m-%d %H:%M:%S}"

"""`skillmem backup`."""

import sys

import click

from skillmem import api
from skillmem.cli.changes import as_record, local_time, report_note
from skillmem.cli.options import completer, dry_run_option, json_option, notebook_options
from skillmem.cli.output import print_exact, print_json, remark, say
from skillmem.config.locate import Location
from skillmem.notebook.note import version_of


@completer
def _complete_backed_up(location: Location) -> list[str]:
    return sorted({backup.path for backup in api.list_backups(location.root)})


_note_argument = click.argument("path", metavar="NOTE", shell_complete=_complete_backed_up)
_id_argument = click.argument("name", metavar="ID")


@click.group("backup")
def command() -> None:
    """List, compare and restore earlier versions of notes."""


@command.command("list")
@click.argument("path", metavar="[NOTE]", required=False, shell_complete=_complete_backed_up)
@json_option
@notebook_options
def list_(location: Location, path: str | None, as_json: bool) -> None:
    """List the backups of a note, or of all, newest first."""
    backups = api.list_backups(location.root, path)
    if as_json:
        print_json({"backups": [as_record(backup) for backup in backups]})
    elif backups:
        say(_table(backups))
        remark("Each is the note as it was before that change. `skillmem backup show NOTE ID` prints one.")
    else:
        remark(f"No backups of {path}." if path else "No backups yet.")


@command.command("show")
@_note_argument
@_id_argument
@json_option
@notebook_options
def show(location: Location, path: str, name: str, as_json: bool) -> None:
    """Print a backup."""
    content = api.read_backup(location.root, path, name)
    text = content.decode(errors="replace")
    if as_json:
        print_json({"id": name, "path": path, "version": version_of(content), "content": text})
    elif sys.stdout.isatty():
        print_exact(text)
    else:
        click.echo(content, nl=False)


@command.command("diff")
@_note_argument
@_id_argument
@json_option
@notebook_options
def diff(location: Location, path: str, name: str, as_json: bool) -> None:
    """Show what has changed in a note since a backup."""
    text = api.diff_backup(location.root, path, name)
    if as_json:
        print_json({"id": name, "path": path, "diff": text})
    elif text:
        print_exact(text)
    else:
        remark(f"{path} is the same as that backup.")


@command.command("restore")
@_note_argument
@_id_argument
@dry_run_option
@json_option
@notebook_options
def restore(location: Location, path: str, name: str, dry_run: bool, as_json: bool) -> None:
    """Put a backup back. What it replaces is backed up too."""
    report_note(api.restore(location.root, path, name, dry_run=dry_run), as_json, "Restored")


@command.command("snapshot")
@dry_run_option
@json_option
@notebook_options
def snapshot(location: Location, dry_run: bool, as_json: bool) -> None:
    """Back up every note that differs from its newest backup."""
    paths = api.snapshot(location.root, dry_run=dry_run)
    if as_json:
        print_json({"recorded": paths, "dry_run": dry_run})
    elif dry_run:
        say("\n".join([*paths, f"Would back up {len(paths):,} note(s)."]))
    else:
        say(f"Backed up {len(paths):,} note(s)." if paths else "Every note is backed up already.")


@command.command("prune")
@click.option("--keep-days", type=int, metavar="N", help="Keep all backups this young. [default: 90]")
@click.option("--keep-versions", type=int, metavar="N", help="Keep this many of each note. [default: 10]")
@dry_run_option
@json_option
@notebook_options
def prune(
    location: Location, keep_days: int | None, keep_versions: int | None, dry_run: bool, as_json: bool
) -> None:
    """Drop old backups, but keep each note's newest versions."""
    settings = location.settings.history
    days = settings.keep_days if keep_days is None else keep_days
    versions = settings.keep_versions if keep_versions is None else keep_versions
    dropped = api.prune(location.root, keep_days=days, keep_versions=versions, dry_run=dry_run)
    if as_json:
        records = [as_record(backup) for backup in dropped]
        print_json({"dropped": records, "keep_days": days, "keep_versions": versions, "dry_run": dry_run})
        return
    if dropped and dry_run:
        say(_table(dropped))
    say(
        f"{'Would drop' if dry_run else 'Dropped'} {len(dropped):,} backup(s), keeping the last {days} days "
        f"and the newest {versions} versions of each note."
    )


def _table(backups: list[api.Backup]) -> str:
    return "\n".join(f"{b.id:<11}  {local_time(b.time)}  {b.reason:<8}  {b.path}" for b in backups)

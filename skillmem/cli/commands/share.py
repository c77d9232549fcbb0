"""Commands that share a notebook between machines."""

from __future__ import annotations

import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any, Literal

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
from skillmem.cli.output import interactive, print_text, remark, report, wants_json, warn
from skillmem.config.locate import Location, locate

_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)
_DIFF_LINES = 60


@click.command("sync")
@click.argument("notes", metavar="[NOTE]...", nargs=-1, shell_complete=complete_note)
@click.option("--remote", metavar="URL", help="The git repository to sync with, from now on.")
@click.option(
    "--collect", is_flag=True, help="First collect the agents' own memory into the global notebook."
)
@click.option(
    "--keep",
    type=click.Choice(["mine", "theirs"]),
    help="Settle the conflicts and held changes in each NOTE for this side. "
    "With no NOTE, `theirs` settles all, and `mine` sends no held removal or older text.",
)
@click.option(
    "--allow-deletes", is_flag=True, help="Send the held removals and older text in each NOTE, or in all."
)
@click.option(
    "--share",
    metavar="NOTE",
    multiple=True,
    shell_complete=complete_note,
    help="Let a private note, or those in a folder, travel from now on.",
)
@click.option("--squash", is_flag=True, help="Replace your unpushed commits if they hold what must not go.")
@click.option("--allow-secrets", is_flag=True, help="Push even what looks like a secret.")
@click.option("--cnb-index", is_flag=True, help="Add a .cnb.yml, so that CNB indexes each push.")
@dry_run_option
@notebook_options
def sync_command(location: Location, collect: bool, **options: Any) -> None:
    """Commit the notebook, merge its remote and push.

    A removal or a return to older text that no skillmem command made is held. On a terminal, sync asks.
    """
    if options["notes"] and not (options["keep"] or options["allow_deletes"]):
        raise click.UsageError("Name notes only with --keep or --allow-deletes. A remote is --remote URL.")
    ask = _Asker() if interactive() and not wants_json() else None
    target = locate(scope=named_notebook()[1] or "global") if collect else None
    synced = api.sync(location, collect_into=target, progress=_print_step, ask=ask, **options)
    if synced.dry_run:
        remark(f"To send: {_some(synced.sent)}. In conflict: {_some(synced.conflicts)}.")
    report(synced, _describe_sync(synced))


class _Asker:
    """Shows a held change and asks what to do. A capital letter answers for the rest too."""

    _answer = ""

    def __call__(self, path: str, reason: str, diff: str) -> Literal["mine", "theirs"] | None:
        if not self._answer.isupper():
            lines = diff.splitlines()
            more = [f"and {len(lines) - _DIFF_LINES} more lines"] * (len(lines) > _DIFF_LINES)
            remark("\n".join((f"{path} was {reason}.", *lines[:_DIFF_LINES], *more)))
            question = "[s]end this, [t]ake the remote's text, or decide [l]ater? (S, T or L for all)"
            choices = click.Choice(list("stlSTL"))
            self._answer = click.prompt(question, type=choices, default="l", show_choices=False, err=True)
        return "mine" if self._answer in "sS" else "theirs" if self._answer in "tT" else None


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
    if synced.shared is not None:
        lines.insert(0, f"No longer private: {_some(synced.shared)}.")
    if not synced.remote:
        return "\n".join(lines)
    remote = f"{synced.remote} ({synced.branch})"
    rest = f"Synced with {remote}, except for {_some(synced.left_out)}."
    return "\n".join((*lines, rest if synced.left_out else f"In sync with {remote}."))


def _some(paths: Sequence[str]) -> str:
    from skillmem.store.waiting import short_list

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
        report(done, lambda: print_text(done.diff))
    else:
        raise click.UsageError("Give BASE, OURS, THEIRS and PATH, or else --install.")

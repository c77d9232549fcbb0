"""`skillmem merge`."""

from pathlib import Path

import click

from skillmem.cli.options import dry_run_option, json_option, named_notebook, notebook_flags
from skillmem.cli.output import print_exact, print_json, say
from skillmem.config.locate import locate

_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)


@click.command("merge")
@click.argument("base", type=_FILE, required=False)
@click.argument("ours", type=_FILE, required=False)
@click.argument("theirs", type=_FILE, required=False)
@click.argument("path", required=False)
@click.option("--install", is_flag=True, help="Set it up in this clone, and in .gitattributes.")
@dry_run_option
@json_option
@notebook_flags
def command(
    base: Path | None,
    ours: Path | None,
    theirs: Path | None,
    path: str | None,
    install: bool,
    dry_run: bool,
    as_json: bool,
    **_: object,
) -> None:
    """Merge a lesson file or an index by entry, as a git merge driver.

    The result replaces OURS. PATH is the file's name in the repository. Entries that conflict get markers,
    and the exit code is then 3.
    """
    from skillmem.curate.merge_driver import install_driver, merge_for_git
    from skillmem.store.plan import file_diff

    message, changed = "", []
    if install and base is None:
        top, change, is_new = install_driver(locate(*named_notebook()), dry_run=dry_run)
        message = f"Git merges lessons and indexes by entry in {top}. Each clone runs this once."
        message += " Commit .gitattributes." if change.before != change.after else ""
        changed = [".git/config"] * is_new
    elif base and ours and theirs and path and not install:
        change = merge_for_git(base, ours, theirs, path, named_notebook(), dry_run=dry_run)
    else:
        raise click.UsageError("Give BASE, OURS, THEIRS and PATH, or else --install.")
    diff = file_diff(change.before, change.after, f"a/{change.path}", f"b/{change.path}")
    if as_json:
        preview = {"dry_run": True, "diff": diff} if dry_run else {}
        print_json({"changed": [change.path] * bool(diff) + changed, **preview})
    elif dry_run:
        print_exact(diff)
    elif message:
        say(message)

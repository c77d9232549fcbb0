"""`skillmem merge`."""

from pathlib import Path

import click

from skillmem import api
from skillmem.cli.options import dry_run_option, json_option, named_notebook, notebook_flags
from skillmem.cli.output import print_exact, report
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

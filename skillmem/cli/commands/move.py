"""`skillmem move`."""

from typing import Any

import click

from skillmem import api
from skillmem.cli.changes import version_option
from skillmem.cli.options import complete_note, dry_run_option, json_option, memory_options
from skillmem.cli.output import interactive, report, warn
from skillmem.config.locate import Location
from skillmem.config.notebooks import note_to_change
from skillmem.edit.index import index_warnings
from skillmem.notebook.paths import NotebookPath, is_markdown
from skillmem.notebook.scan import require_folder


@click.command("move")
@click.argument("old", shell_complete=complete_note)
@click.argument("new")
@version_option
@click.option("--no-links", "links", flag_value=False, default=True, help="Leave every link as it is.")
@dry_run_option
@json_option
@memory_options
def command(locations: list[Location], old: str, new: str, **options: Any) -> None:
    """Rename a note or a folder, and rewrite the links to it and in it."""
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

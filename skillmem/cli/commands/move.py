"""`skillmem move`."""

import click

from skillmem import api
from skillmem.api._memory import change_note
from skillmem.cli.changes import report_change, version_option
from skillmem.cli.options import complete_note, dry_run_option, json_option, memory_options
from skillmem.cli.output import interactive, remark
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
def command(
    locations: list[Location],
    old: str,
    new: str,
    version: str | None,
    links: bool,
    dry_run: bool,
    as_json: bool,
) -> None:
    """Rename a note or a folder, and rewrite the links to it and in it."""
    early: list[str] = []
    source = note_to_change(locations, old)[1]

    def move(location: Location, path: str) -> api.Result:
        require_folder(location.root)
        early.extend(index_warnings(location.root, leaving=NotebookPath(path), arriving=NotebookPath(new)))
        for warning in early:
            remark(f"warning: {warning}")
        if early and interactive() and not dry_run:
            click.confirm("Move it?", abort=True, err=True)
        return api.move(location, path, new, version=version, links=links, dry_run=dry_run)

    result = change_note(locations, old, move)
    ends = NotebookPath(source), NotebookPath(new)
    others = [path for path in result.changed if not any(f"{path}/".startswith(f"{end}/") for end in ends)]
    lines = [f"Moved {ends[0]} to {ends[1]}."]
    lines += [f"Updated {'the links in ' * is_markdown(path)}{path}." for path in others]
    lines += [f"version: {result.version}"] if result.version else []
    report_change(result, as_json, "\n".join(lines), early, path=result.path, version=result.version)

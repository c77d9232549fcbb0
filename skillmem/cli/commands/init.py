"""`skillmem init`."""

import os

import click

from skillmem import api
from skillmem.cli.options import dry_run_option, json_option, named_notebook, notebook_flags
from skillmem.cli.output import remark, report
from skillmem.config.locate import locate


@click.command("init")
@click.option(
    "--team", is_flag=True, help="Write each lesson to a file of its own, so that branches do not clash."
)
@dry_run_option
@json_option
@notebook_flags
def command(team: bool, dry_run: bool, **flags: object) -> None:
    """Create a notebook's missing starter files.

    With --project it also marks the working folder as a project, whose notebook is `memory`.
    With --project --dir PATH the notebook is that folder, as it is. No note is ever changed.
    """
    # Only here do --project and --dir go together.
    folder, scope = named_notebook({**flags, "folder": flags["dir_"], "dir_": None})
    notebook = folder if scope == "project" else locate(folder, scope)
    made = api.init(notebook, project=scope == "project", team=team, dry_run=dry_run)
    lines = [
        f"{verb} {os.path.normpath(made.root / path)}"
        for verb, paths in (("Created", made.created), ("Updated", made.changed))
        for path in paths
    ]
    lines.append(f"The notebook is {made.root}")
    if made.index:
        lines.append(f"Its index is {made.index}, which leads to the most notes. See the setting `index`.")
    report(made, "\n".join(lines))
    for hint in made.hints:
        remark(hint)

"""`skillmem init`."""

import os
from pathlib import Path

import click

from skillmem.cli.options import dry_run_option, json_option, named_notebook, notebook_flags
from skillmem.cli.output import print_json, remark, say
from skillmem.config.locate import locate
from skillmem.edit.starters import create, missing_starters, project_starters
from skillmem.lessons.files import LEARNED
from skillmem.store.plan import file_diff


@click.command("init")
@dry_run_option
@json_option
@notebook_flags
def command(dry_run: bool, as_json: bool, **_: object) -> None:
    """Create a notebook's missing starter files.

    With --project it also marks the working folder as a project, whose notebook is `memory`.
    No existing file is touched.
    """
    folder, scope = named_notebook()
    if scope == "project":
        root, missing = project_starters(Path.cwd())
    else:
        root = locate(folder, scope).root
        missing = missing_starters(root)
    created = list(missing) if dry_run else create(missing)
    if as_json:
        print_json(
            {"root": root, "created": [Path(os.path.relpath(file, root)).as_posix() for file in created]}
        )
    elif dry_run:
        say("".join(file_diff(None, text.encode(), "", str(file)) for file, text in missing.items()).rstrip())
    else:
        say("\n".join((*(f"Created {file}" for file in created), f"The notebook is {root}")))
        if root / LEARNED in created and root / "INDEX.md" not in created:
            remark(f"The index is as it was. To link the lessons from it: skillmem index add {LEARNED}")

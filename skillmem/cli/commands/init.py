"""`skillmem init`."""

import os
from pathlib import Path

import click

from skillmem.cli.options import dry_run_option, json_option, named_notebook, notebook_flags
from skillmem.cli.output import print_json, remark, say
from skillmem.config.locate import locate
from skillmem.config.settings import SETTINGS_NAME
from skillmem.edit.project import Setup, memory_folders, plan_project
from skillmem.edit.starters import create, missing_starters
from skillmem.lessons.files import LEARNED
from skillmem.notebook.paths import as_argument
from skillmem.store.atomic import replace_file
from skillmem.store.plan import file_diff


@click.command("init")
@click.option(
    "--team", is_flag=True, help="Write each lesson to a file of its own, so that branches do not clash."
)
@dry_run_option
@json_option
@notebook_flags
def command(team: bool, dry_run: bool, as_json: bool, **flags: object) -> None:
    """Create a notebook's missing starter files.

    With --project it also marks the working folder as a project, whose notebook is `memory`.
    With --project --dir PATH the notebook is that folder, as it is. No note is ever changed.
    """
    # Only here do --project and --dir go together.
    folder, scope = named_notebook({**flags, "folder": flags["dir_"], "dir_": None})
    if scope == "project":
        setup = plan_project(Path.cwd().resolve(), folder, team)
    elif team:
        raise click.UsageError("--team is for a project's notebook. Add --project.")
    else:
        root = locate(folder, scope).root
        setup = Setup(root, root, missing_starters(root))
    root, marker = setup.root, setup.project / SETTINGS_NAME
    created = list(setup.starters) if dry_run else create(setup.starters)
    changed = [marker] if setup.settings else []
    if setup.settings and not dry_run:
        replace_file(marker.resolve(), setup.settings[1])
    if as_json:
        print_json(
            {
                "root": root,
                "created": _from(root, created),
                **({"changed": _from(root, changed)} if changed else {}),
            }
        )
    elif dry_run:
        diffs = [file_diff(*setup.settings, str(marker), str(marker))] if setup.settings else []
        diffs += (file_diff(None, text.encode(), "", str(file)) for file, text in setup.starters.items())
        say("".join(diffs).rstrip())
    else:
        lines = [*(f"Created {file}" for file in created), *(f"Updated {file}" for file in changed)]
        say("\n".join((*lines, f"The notebook is {root}")))
        if setup.real_index:
            say(f"Its index is {setup.real_index}, which leads to the most notes. See the setting `index`.")
        if root / LEARNED in created and not any(
            file.suffix == ".md" and file.name != LEARNED for file in created
        ):
            remark(f"The index is as it was. To link the lessons from it: skillmem index add {LEARNED}")
        if scope == "project" and folder and root / LEARNED not in created:
            remark("Next: `skillmem lint --write-baseline`, after which only new findings fail.")
    for name, count in memory_folders(setup).items() if scope == "project" and not folder else ():
        path = as_argument(Path(os.path.relpath(setup.project / name)).as_posix())
        notes = f"{count:,} note{'s' * (count != 1)}"
        remark(f"{name} holds {notes}. To use that folder instead: skillmem init --project --dir {path}")


def _from(root: Path, files: list[Path]) -> list[str]:
    return [Path(os.path.relpath(file, root)).as_posix() for file in files]

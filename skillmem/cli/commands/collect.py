"""`skillmem collect`."""

import os
from pathlib import Path
from typing import TYPE_CHECKING

import click

from skillmem.cli.changes import report_change
from skillmem.cli.options import dry_run_option, json_option, named_notebook, naming_options
from skillmem.cli.output import remark
from skillmem.config.locate import Location, locate
from skillmem.errors import SkillmemError

if TYPE_CHECKING:
    from skillmem.store.apply import Applied


@click.command("collect")
@click.option("--force", is_flag=True, help="Also replace copies that were edited or deleted.")
@dry_run_option
@json_option
@naming_options
def command(force: bool, dry_run: bool, as_json: bool, **_: object) -> None:
    """Copy the agents' own memory into the notebook.

    It goes to the global notebook unless you name another. Sources are only read.
    """
    location = collecting_notebook()
    applied = collect_into(location, force=force, dry_run=dry_run)
    report_change(applied, as_json, describe(applied, location), root=location.root)


def collecting_notebook() -> Location:
    """Agents' memory is private, so standing in a project does not choose that project's notebook."""
    folder, scope = named_notebook()
    return locate(folder, scope or (None if folder or os.environ.get("SKILLMEM_DIR") else "global"))


def collect_into(location: Location, *, force: bool = False, dry_run: bool) -> "Applied":
    from skillmem.connect.guidance import strip_blocks
    from skillmem.connect.tool_files import openclaw_workspace
    from skillmem.connect.tools import TOOLS
    from skillmem.sync.collect.run import Agents, collect

    folders = {name: TOOLS[name].folder() for name in ("claude", "codebuddy", "workbuddy")}
    try:
        folders["openclaw"] = openclaw_workspace()
    except SkillmemError as error:
        remark(f"warning: OpenClaw's memory was not collected: {error}")
    return collect(location, Agents(folders, strip_blocks), Path.cwd(), force=force, dry_run=dry_run)


def describe(applied: "Applied", location: Location) -> str:
    if not applied.changed:
        return "Nothing new to collect."
    return "\n".join((f"Collected into {location.root}:", *(f"  {path}" for path in applied.changed)))

"""`skillmem collect`."""

import os

import click

from skillmem import api
from skillmem.cli.options import dry_run_option, json_option, named_notebook, notebook_flags
from skillmem.cli.output import report
from skillmem.config.locate import Location, locate


@click.command("collect")
@click.option("--force", is_flag=True, help="Also replace copies that were edited or deleted.")
@dry_run_option
@json_option
@notebook_flags
def command(force: bool, dry_run: bool, **_: object) -> None:
    """Copy the agents' own memory into the notebook.

    It goes to the global notebook unless you name another. Sources are only read.
    """
    result = api.collect(collecting_notebook(), force=force, dry_run=dry_run)
    report(result, describe(result))


def collecting_notebook() -> Location:
    """Agents' memory is private, so standing in a project does not choose that project's notebook."""
    folder, scope = named_notebook()
    return locate(folder, scope or (None if folder or os.environ.get("SKILLMEM_DIR") else "global"))


def describe(result: api.Result) -> str:
    if not result.changed:
        return "Nothing new to collect."
    return "\n".join((f"Collected into {result.root}:", *(f"  {path}" for path in result.changed)))

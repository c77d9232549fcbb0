"""`skillmem edit`."""

import os
from pathlib import Path
from typing import Any

import click

from skillmem import api
from skillmem.cli.changes import force_option, index_option, report_note, version_option
from skillmem.cli.options import complete_note, dry_run_option, json_option, memory_options
from skillmem.cli.output import interactive, remark
from skillmem.config.locate import Location
from skillmem.errors import SkillmemError


@click.command("edit")
@click.argument("path", metavar="NOTE", shell_complete=complete_note)
@version_option
@index_option
@force_option
@dry_run_option
@json_option
@memory_options
def command(locations: list[Location], **options: Any) -> None:
    """Change a note in $EDITOR, unless someone else changes it meanwhile."""
    if not (interactive() or os.environ.get("VISUAL") or os.environ.get("EDITOR")):
        raise SkillmemError(
            "There is no terminal and EDITOR is not set. Use `skillmem write`.", code="editor"
        )
    result = api.edit(locations, editor=_run_editor, **options)
    if not result.changed:
        remark("The draft was not changed. If the editor is still open, give it its --wait option.")
    report_note(result, "Wrote")


def _run_editor(draft: Path) -> None:
    try:
        click.edit(filename=str(draft))
    except click.ClickException as error:
        raise SkillmemError(f"{error.message}. Nothing was changed.", code="editor") from error

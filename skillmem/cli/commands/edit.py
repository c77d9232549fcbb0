"""`skillmem edit`."""

import os

import click

from skillmem import api
from skillmem.api._memory import change_note
from skillmem.cli.changes import force_option, index_option, report_note, version_option
from skillmem.cli.options import complete_note, dry_run_option, json_option, memory_options
from skillmem.cli.output import interactive, remark
from skillmem.config.locate import Location
from skillmem.edit.drafts import editing
from skillmem.errors import SkillmemError
from skillmem.notebook.note import version_of
from skillmem.store.atomic import read_regular


@click.command("edit")
@click.argument("path", metavar="NOTE", shell_complete=complete_note)
@version_option
@index_option
@force_option
@dry_run_option
@json_option
@memory_options
def command(
    locations: list[Location], path: str, version: str | None, as_json: bool, **options: bool
) -> None:
    """Change a note in $EDITOR, unless someone else changes it meanwhile."""
    if not (interactive() or os.environ.get("VISUAL") or os.environ.get("EDITOR")):
        raise SkillmemError(
            "There is no terminal and EDITOR is not set. Use `skillmem write`.", code="editor"
        )
    result = change_note(locations, path, lambda location, name: _edit(location, name, version, options))
    report_note(result, as_json, "Wrote")


def _edit(location: Location, path: str, version: str | None, options: dict[str, bool]) -> api.Result:
    with editing(location.root, path, version) as draft:
        try:
            click.edit(filename=str(draft.file))
        except click.ClickException as error:
            raise SkillmemError(f"{error.message}. Nothing was changed.", code="editor") from error
        content = read_regular(draft.file)
        if content is None:
            raise SkillmemError("The editor removed the draft. Nothing was changed.", code="editor")
        if not content and draft.version is None:
            raise SkillmemError(f"The draft is empty, so {path} was not created.", code="empty")
        if version_of(content) == draft.version:  # Whatever others did meanwhile, there is no conflict.
            remark("The draft was not changed. If the editor is still open, give it its --wait option.")
            return api.append(location, path, "", **options)
        return api.write(location, path, content, version=draft.version, **options)

"""Finding, listing, reading and checking. None of these writes to the notebook."""

from pathlib import Path

from skillmem.api._convert import Folder, root_of
from skillmem.api._results import Diagnostic, ListedNote, Note
from skillmem.notebook import note


def find_notebook(start: Folder | None = None) -> Path:
    """The notebook that a command would use in the folder `start`, by default the working folder."""
    from skillmem.config.locate import locate

    return locate(cwd=None if start is None else Path(start)).root


def list_notes(notebook: Folder, *, search: str = "") -> list[ListedNote]:
    """The notes, sorted by path; with `search`, those that hold it in path or content, in any letter case."""
    from skillmem.notebook.notebook import Notebook, list_notes

    return [ListedNote(**each._asdict()) for each in list_notes(Notebook(root_of(notebook)), search)]


def read_note(notebook: Folder, path: str) -> Note:
    """A note, with the version that `write`, `move` and `delete` ask for."""
    found = note.read_note(root_of(notebook), path)
    return Note(path=str(found.path), title=found.title, version=found.version, content=found.text)


def lint(notebook: Folder) -> list[Diagnostic]:
    """Every finding under the notebook's settings, ordered by path and position."""
    from skillmem.config.locate import locate
    from skillmem.lint import run
    from skillmem.notebook.notebook import Notebook

    root = root_of(notebook)
    return [
        Diagnostic(**{name: getattr(each, name) for name in Diagnostic.__dataclass_fields__})
        for each in run.lint(Notebook(root), locate(root).settings)
    ]

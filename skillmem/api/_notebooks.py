"""The `notebook` argument: one folder, or a list with the project's first, as a command finds them."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, TypeGuard

from skillmem.errors import UsageError
from skillmem.notebook.scan import require_folder

if TYPE_CHECKING:
    from skillmem.config.locate import Location

Folder = str | os.PathLike[str]
Notebooks = Folder | Sequence[Folder]


def find_notebook(start: Folder | None = None) -> Path:
    """The notebook that a command would use in the folder `start`, by default the working folder."""
    from skillmem.config.locate import locate

    return locate(cwd=None if start is None else Path(start)).root


def find_notebooks(start: Folder | None = None) -> list[Path]:
    """That notebook and, if it is a project's, the global one. They need not exist."""
    from skillmem.config.notebooks import notebooks

    return [location.root for location in notebooks(cwd=None if start is None else Path(start))]


def is_folder(notebook: Notebooks) -> TypeGuard[Folder]:
    return isinstance(notebook, str | os.PathLike)


def root_of(notebook: Notebooks) -> Path:
    """The first notebook's folder, which must exist."""
    root = Path(_folders(notebook)[0]).expanduser().resolve()
    require_folder(root)
    return root


def location_of(notebook: Notebooks) -> "Location":
    """The first notebook with its settings. A command passes the location that it has already found."""
    from skillmem.config.locate import Location, locate

    first = _folders(notebook)[0]
    return first if isinstance(first, Location) else locate(os.fspath(first))


def locations_of(notebook: Notebooks) -> list["Location"]:
    """A single folder must exist. Those of a list need not."""
    if is_folder(notebook):
        root_of(notebook)
    return [location_of(folder) for folder in _folders(notebook)]


def _folders(notebook: Notebooks) -> Sequence[Folder]:
    folders = [notebook] if isinstance(notebook, str | os.PathLike) else notebook
    if not folders:
        raise UsageError("The list of notebooks is empty.")
    return folders

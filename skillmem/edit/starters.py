"""The files that a new notebook starts with."""

import os
from pathlib import Path

from skillmem.config.locate import Location, locate
from skillmem.config.settings import SETTINGS_NAME
from skillmem.errors import NotFoundError, SkillmemError
from skillmem.notebook.paths import destination_for, find_index
from skillmem.notebook.scan import repository_root
from skillmem.resources import template

PROJECT_NOTEBOOK = "memory"


def project_starters(folder: Path) -> tuple[Path, dict[Path, str]]:
    """The notebook and missing files of the project that holds `folder`, or of a new one there."""
    found: Location | None
    try:
        found = locate(scope="project", cwd=folder)
    except NotFoundError:
        found = None
    # A repository inside another project's folder is a project of its own.
    if found and found.project and found.project.is_relative_to(repository_root(folder) or found.project):
        return found.root, missing_starters(found.root)
    root = folder / PROJECT_NOTEBOOK
    if root.is_symlink():
        raise SkillmemError(
            f"{root} is a symlink. Map the project under `projects` in your settings instead."
        )
    return root, {folder / SETTINGS_NAME: template("starters/settings.yml"), **missing_starters(root)}


def missing_starters(root: Path) -> dict[Path, str]:
    if root.exists() and not root.is_dir():
        raise SkillmemError(f"{root} is a file, so it cannot be a notebook.", code="bad-path")
    names = os.listdir(root) if root.exists() else []
    lessons = next((name for name in names if name.lower() == "learned.md"), None)
    missing = {}
    location = locate(root)
    if location.find_index() is None and (location.settings.index or find_index(names) is None):
        index = location.settings.index or "INDEX.md"
        link = destination_for(index, lessons or "LEARNED.md")
        missing[root / index] = template("starters/INDEX.md").replace("LEARNED.md", link)
    if lessons is None:
        missing[root / "LEARNED.md"] = template("starters/LEARNED.md")
    return missing


def create(files: dict[Path, str]) -> list[Path]:
    """Create each file unless it has appeared in the meantime, and return those created."""
    created = []
    for file, text in files.items():
        file.parent.mkdir(parents=True, exist_ok=True)
        try:
            with file.open("xb") as stream:
                stream.write(text.encode())
        except FileExistsError:
            continue
        created.append(file)
    return created

"""Creating a notebook."""

import os
from collections.abc import Iterator
from pathlib import Path

from skillmem.api._notebooks import Folder, location_of
from skillmem.api._results import Record
from skillmem.config.locate import locate
from skillmem.config.settings import SETTINGS_NAME
from skillmem.edit.project import Setup, memory_folders, plan_project
from skillmem.edit.starters import create, missing_starters
from skillmem.errors import UsageError
from skillmem.lessons.files import LEARNED
from skillmem.notebook.paths import as_argument
from skillmem.store.atomic import replace_file
from skillmem.store.plan import file_diff


class InitResult(Record):
    """The files that were created or changed, as paths from the notebook."""

    _not_in_json = ("index", "hints")
    root: Path
    created: tuple[str, ...]
    changed: tuple[str, ...] = ()
    index: str | None = None
    """The note that the settings now name as the index."""
    hints: tuple[str, ...]
    """What to do next."""
    dry_run: bool = False
    diff: str = ""


def init(
    notebook: Folder | None = None, *, project: bool = False, team: bool = False, dry_run: bool = False
) -> InitResult:
    """Create a notebook's missing starter files. `project` also marks the working folder as its project."""
    if project:
        setup = plan_project(Path.cwd().resolve(), None if notebook is None else os.fspath(notebook), team)
    elif team:
        raise UsageError("--team is for a project's notebook. Add --project.")
    else:
        root = (locate() if notebook is None else location_of(notebook)).root
        setup = Setup(root, root, missing_starters(root))
    marker = setup.project / SETTINGS_NAME
    created = list(setup.starters) if dry_run else create(setup.starters)
    if setup.settings and not dry_run:
        replace_file(marker.resolve(), setup.settings[1])
    diffs = [file_diff(*setup.settings, str(marker), str(marker))] if setup.settings else []
    diffs += (file_diff(None, text.encode(), "", str(file)) for file, text in setup.starters.items())
    hints = [] if dry_run else _next_steps(setup.root, created, adopted=project and notebook is not None)
    return InitResult(
        root=setup.root,
        created=tuple(_relative(file, setup.root) for file in created),
        changed=setup.settings and (_relative(marker, setup.root),),
        index=setup.real_index,
        hints=(*hints, *(_other_folders(setup) if project and notebook is None else ())),
        **({"dry_run": True, "diff": "".join(diffs)} if dry_run else {}),
    )


def _next_steps(root: Path, created: list[Path], adopted: bool) -> list[str]:
    if root / LEARNED not in created:
        return ["Next: `skillmem lint --write-baseline`, after which only new findings fail."] * adopted
    if any(file.suffix == ".md" and file.name != LEARNED for file in created):
        return []
    return [f"The index is as it was. To link the lessons from it: skillmem index add {LEARNED}"]


def _other_folders(setup: Setup) -> Iterator[str]:
    for name, count in memory_folders(setup).items():
        path = as_argument(_relative(setup.project / name, Path.cwd()))
        notes = f"{count:,} note{'s' * (count != 1)}"
        yield f"{name} holds {notes}. To use that folder instead: skillmem init --project --dir {path}"


def _relative(file: Path, folder: Path) -> str:
    return Path(os.path.relpath(file, folder)).as_posix()

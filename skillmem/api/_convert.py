"""Between the API's arguments and results and the library's own types."""

import os
from collections.abc import Callable
from dataclasses import fields, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from skillmem.api._results import Position, Result
from skillmem.notebook.note import Note, Unsupported, decode, version_or_none
from skillmem.notebook.paths import NotebookPath, NotePath
from skillmem.notebook.scan import require_folder

if TYPE_CHECKING:
    from _typeshed import DataclassInstance

    from skillmem.config.locate import Location
    from skillmem.store.apply import Applied
    from skillmem.store.plan import Plan

Folder = str | os.PathLike[str]
Public = TypeVar("Public", bound="DataclassInstance")


def root_of(notebook: Folder) -> Path:
    root = Path(notebook).expanduser().resolve()
    require_folder(root)
    return root


def location_of(notebook: Folder) -> "Location":
    """The notebook with its settings. A command passes the location that it has already found."""
    from skillmem.config.locate import Location, locate

    return notebook if isinstance(notebook, Location) else locate(os.fspath(notebook))


def copy_as(kind: type[Public], source: object, **values: Any) -> Public:
    """A public result. The fields that are not given come from the attributes of `source`."""
    names = (field.name for field in fields(kind) if field.name not in values)
    return kind(**{name: getattr(source, name) for name in names if hasattr(source, name)}, **values)


def stored_path(path: str) -> str:
    """History also holds the attachments and the few hidden files that a sync has replaced."""
    from skillmem.store.paths import is_storable

    return path if is_storable(path) else str(NotebookPath(path))


def draft_of(path: str, content: str | bytes) -> Note:
    path = str(NotePath(path))
    draft = decode(path, content.encode(errors="surrogatepass") if isinstance(content, str) else content)
    if isinstance(draft, Unsupported):
        raise draft._replace(path=f"The text for {path}").error()
    return draft


def removing(root: Path, planner: Callable[[], "Plan"], dry_run: bool, path: str | None = None) -> Result:
    """Apply a plan that may take files away, and list the links that it breaks."""
    from skillmem.edit.links import broken_links
    from skillmem.store.apply import transact

    dead: list[Position] = []

    def planning() -> "Plan":
        plan = planner()
        dead[:] = (
            Position(path=at, line=line, column=column) for at, line, column in broken_links(root, plan)
        )
        return plan

    return replace(result_of(transact(root, planning, dry_run=dry_run), path), dead_links=tuple(dead))


def result_of(applied: "Applied", path: str | None = None) -> Result:
    rename = applied.plan.rename
    written = {rename.follow(c.path) if rename else c.path: c.after for c in applied.plan.changes}
    content = written.get(path or "")
    return Result(
        id=applied.id,
        summary=applied.plan.summary,
        changed=applied.changed,
        path=path,
        version=version_or_none(content),
        warnings=applied.warnings,
        dry_run=applied.dry_run,
        diff=applied.diff if applied.dry_run else "",
        root=applied.root,
    )

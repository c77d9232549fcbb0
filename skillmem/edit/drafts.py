"""A copy of a note for an editor to work on, which is kept if its changes cannot be written."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from skillmem.edit.versions import current_note, require_current, stale_version_error
from skillmem.errors import SkillmemError
from skillmem.notebook.paths import NotePath
from skillmem.notebook.scan import refuse_dependencies, require_folder
from skillmem.store.atomic import read_regular
from skillmem.store.objects import Objects
from skillmem.store.paths import keep_draft, require_free, with_extra_line, write_error


class Draft(NamedTuple):
    file: Path
    version: str | None
    """Of the note that the draft started from; None for a new note."""


@contextmanager
def editing(root: Path, path: str, version: str | None) -> Iterator[Draft]:
    """Yield the draft. A write that is bound to fail is refused before the editor opens."""
    require_folder(root)
    path = NotePath(path)
    note = current_note(root, path)
    require_free(root, path)
    refuse_dependencies(root, path)
    if version and note:
        require_current(root, note, version)
    elif version:
        raise stale_version_error(path, None, version, "")
    original = note.text.encode() if note else b""
    try:
        file = keep_draft(root, path, original)
        Objects(root).put(original)  # The base of a merge, should the note change meanwhile.
    except OSError as error:
        raise write_error(error, path) from error
    try:
        yield Draft(file, note.version if note else None)
    except (SkillmemError, KeyboardInterrupt) as error:
        failure = (
            error if isinstance(error, SkillmemError) else SkillmemError("Interrupted.", code="interrupted")
        )
        if "draft" in failure.details or read_regular(file) in (original, None):
            file.unlink(missing_ok=True)
            raise
        raise with_extra_line(failure, f"Your draft is kept in {file}", draft=str(file)) from None
    file.unlink(missing_ok=True)

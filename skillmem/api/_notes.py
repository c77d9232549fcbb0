"""Listing and reading notes."""

import datetime
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from skillmem.api._notebooks import Notebooks, is_folder, location_of, locations_of, root_of
from skillmem.api._results import Listing, copy_as
from skillmem.errors import NotFoundError, SkillmemError
from skillmem.notebook import note
from skillmem.notebook.paths import is_outside, name_of


@dataclass(frozen=True, kw_only=True)
class Note:
    """A note with its exact text."""

    path: str
    title: str
    version: str
    """The SHA-256 of the note's bytes, in hex."""
    content: str
    """BOM and line endings included."""
    root: Path | None = field(default=None, compare=False)
    """The notebook."""
    warnings: tuple[str, ...] = field(default=(), compare=False)
    """For a lesson file: which of the lessons in this text have since been retired or corrected."""

    @property
    def _not_in_json(self) -> tuple[str, ...]:
        return () if self.warnings else ("warnings",)


@dataclass(frozen=True, kw_only=True)
class ListedNote:
    """A Markdown file of the notebook."""

    path: str
    title: str
    version: str | None
    """None only for a file that cannot be read."""
    unsupported: str | None
    """Why the file cannot be used as a note."""


@dataclass(frozen=True, kw_only=True)
class NoteUsage(ListedNote):
    """A note, and how often and when the hooks on this machine saw it delivered or read."""

    delivered: int
    last_delivered: datetime.datetime | None
    read: int
    last_read: datetime.datetime | None


class Notes(Listing[ListedNote]):
    _items_name = "notes"
    root: Path
    elsewhere: int = 0
    """How many more the other notebooks have."""


def list_notes(notebook: Notebooks, *, search: str = "", usage: bool = False) -> Notes:
    """The notes, sorted by path; with `search`, those that hold it in path or content, in any letter case."""
    root, others = root_of(notebook), () if is_folder(notebook) else locations_of(notebook)[1:]
    more = sum(len(_listed(other.root, search)) for other in others if other.root.is_dir())
    found = _listed(root, search)
    return Notes(_with_usage(root, found) if usage else found, root=root, elsewhere=more or None)


def _listed(root: Path, search: str) -> list[ListedNote]:
    from skillmem.notebook.notebook import Notebook
    from skillmem.text.words import folded

    notebook, wanted = Notebook(root), folded(search)  # Whatever the letter case or Chinese script.
    return [
        _entry(root, file)
        for file in map(notebook.read, notebook.paths)
        if wanted in folded(file.path) or (isinstance(file, note.Note) and wanted in folded(file.text))
    ]


def _entry(root: Path, file: note.Note | note.Unsupported) -> ListedNote:
    if isinstance(file, note.Note):
        return ListedNote(path=file.path, title=file.title, version=file.version, unsupported=None)
    from hashlib import file_digest

    version = None
    if file.cause != "unreadable":
        with (root / file.path).open("rb") as stream:
            version = file_digest(stream, "sha256").hexdigest()
    return ListedNote(path=file.path, title=name_of(file.path)[:-3], version=version, unsupported=file.reason)


def _with_usage(root: Path, notes: Iterable[ListedNote]) -> Iterator[NoteUsage]:
    from skillmem.agents.receipts import read_receipts

    times: dict[tuple[str, bool], list[datetime.datetime]] = {}
    for receipt in read_receipts(notebook=root):
        for path in receipt.notes:
            times.setdefault((path, receipt.event == "read"), []).append(receipt.time)
    for each in notes:
        delivered, read = (times.get((each.path, was_read), []) for was_read in (False, True))
        last = {"last_delivered": max(delivered, default=None), "last_read": max(read, default=None)}
        yield copy_as(NoteUsage, each, delivered=len(delivered), read=len(read), **last)


def read_note(notebook: Notebooks, path: str) -> Note:
    """A note, with the version that `write`, `move` and `delete` ask for."""
    if not is_folder(notebook):
        return _read_from_first(notebook, path)
    root = root_of(notebook)
    if is_outside(path) and path in location_of(notebook).outside_files():
        found = location_of(notebook).scan().note(path)
    else:
        found = note.read_note(root, path)
    path, warnings = str(found.path), _outdated_lessons(notebook, found.path)
    return Note(
        path=path, title=found.title, version=found.version, content=found.text, root=root, warnings=warnings
    )


def _outdated_lessons(notebook: Notebooks, path: str) -> tuple[str, ...]:
    from skillmem.lessons.files import is_lesson_file

    with suppress(SkillmemError):  # A note can be read under broken settings.
        location = location_of(notebook)
        if is_lesson_file(path, location.settings.lessons.files):
            from skillmem.lessons.outdated import outdated_lessons

            return outdated_lessons(location, path)
    return ()


def _read_from_first(notebooks: Notebooks, path: str) -> Note:
    from skillmem.config.notebooks import describe, existing, note_to_read

    locations = existing(locations_of(notebooks))
    try:
        return read_note(*note_to_read(locations, path))
    except NotFoundError as error:
        also = f" It is not in {describe(locations[1:])} either." if locations[1:] else ""
        raise NotFoundError(f"{error}{also}") from None

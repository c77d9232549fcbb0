"""One scan of a folder, whose notes are read and parsed when first asked for."""

import os
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import TypeVar

from skillmem.git.folders import repository_root
from skillmem.markdown.model import Link
from skillmem.markdown.source import Extractor, Facts, Source, fact_name, local_links
from skillmem.notebook.note import Note, Unsupported, load
from skillmem.notebook.paths import find_index
from skillmem.notebook.scan import Kind, scan

T = TypeVar("T")


class Notebook:
    """Each note is read at most once, so everything that one run says about it agrees."""

    def __init__(
        self,
        root: Path,
        entries: Mapping[str, Kind] | None = None,
        *,
        index: str = "",
        outside: Sequence[str] = (),
        project: Path | None = None,
    ) -> None:
        """`Location.scan` passes the index and the outside lesson files of the settings, and the project."""
        self.named_index, self.outside, self.project = index, outside, project
        self.root = root.resolve()
        self.entries = scan(self.root) if entries is None else entries
        self.left_out: Mapping[str, Kind] = {}
        """What is on disk and kept out of `entries` on purpose. A link to it is not dead."""
        self.agent_files: Sequence[str] | None = None
        """The project's instruction files that lint has checked too. They can be read, and are no notes."""
        self.existed: Mapping[str, bool] = {}
        """For a notebook as it was at a commit: whether it had each absolute path that has come or gone."""
        self._read: dict[str, Note | Unsupported] = {}
        self._sources: dict[str, Source] = {}
        self.facts: dict[str, Facts] = {}
        """What is known of each text, by its version."""
        self.known: dict[str, Facts] = {}
        """The same by path, for the notes that have been read, or that lint's cache knows to be unchanged."""

    @cached_property
    def paths(self) -> list[str]:
        """Every Markdown file, sorted, the unsupported ones included."""
        return [path for path, kind in self.entries.items() if kind == "note"]

    @cached_property
    def all_paths(self) -> list[str]:
        """`paths`, and the lesson files outside the folder."""
        return [*self.paths, *self.outside]

    def exists(self, absolute: str) -> bool:
        """For a file that the scan does not list."""
        return self.existed[absolute] if absolute in self.existed else os.path.exists(absolute)

    def has_note(self, path: str) -> bool:
        return self.entries.get(path) == "note" or path in self.outside

    @cached_property
    def index(self) -> str | None:
        if self.named_index:
            return self.named_index if self.has_note(self.named_index) else None
        return find_index(path for path in self.paths if "/" not in path)

    @cached_property
    def repository(self) -> Path | None:
        return repository_root(self.root)

    @cached_property
    def private(self) -> set[str]:
        """The private files, and the names that such files had before. Asking runs git."""
        from skillmem.notebook.private import private_paths

        files = (path for path, kind in self.entries.items() if kind in ("note", "file"))
        folders = (path for path, kind in self.entries.items() if kind == "folder")
        return private_paths(self.root, self.outside, files=files, folders=folders)

    def read(self, path: str) -> Note | Unsupported:
        if path not in self._read:
            self._read[path] = load(self.root, path)
        return self._read[path]

    def assume(self, note: Note | Unsupported) -> None:
        """Take this as the note's text, whatever is on disk."""
        self._read[note.path] = note
        self.known.pop(note.path, None)

    def note(self, path: str) -> Note:
        """`read`, refusing a file that is no usable note."""
        note = self.read(path)
        if isinstance(note, Unsupported):
            raise note.error()
        return note

    def usable(self, path: str | None) -> Note | None:
        """The note at `path`, if there is one and it can be used."""
        note = self.read(path) if path and (self.has_note(path) or path in (self.agent_files or ())) else None
        return note if isinstance(note, Note) else None

    def notes(self, *, outside: bool = False) -> Iterator[Note]:
        return filter(None, map(self.usable, self.all_paths if outside else self.paths))

    def unsupported(self) -> Iterator[Unsupported]:
        return (note for note in map(self.read, self.paths) if isinstance(note, Unsupported))

    def source(self, note: Note) -> Source:
        if note.text not in self._sources:
            version = note.version
            self._sources[note.text] = Source(note.text, self.facts.setdefault(version, {"version": version}))
        return self._sources[note.text]

    def source_at(self, path: str) -> Source | None:
        """None for a file that is no usable note."""
        if not isinstance(note := self.read(path), Note):
            return None
        source = self.source(note)
        self.known[path] = source.facts
        return source

    def extracted(self, path: str, extract: Extractor[T]) -> T | None:
        """What an extractor gives for the note at `path`, which is read only if that is not known."""
        facts, name = self.known.get(path, {}), fact_name(extract)
        if name in facts:
            value: T = facts[name]
            return value
        source = self.source_at(path)
        return source.extracted(extract) if source else None

    def links(self, note: Note) -> tuple[Link, ...]:
        """Every link that is not to the web."""
        return tuple(map(Link._make, self.source(note).extracted(local_links)))

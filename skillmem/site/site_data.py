"""The notes, URLs and lint findings for one build."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from skillmem.config.locate import Location
from skillmem.lessons.files import role_of
from skillmem.lessons.model import Lesson
from skillmem.lint.baseline import Compared, compare
from skillmem.lint.diagnostic import Diagnostic
from skillmem.lint.run import lint, severities_of
from skillmem.notebook.note import Note
from skillmem.notebook.notebook import Notebook
from skillmem.notebook.paths import name_of
from skillmem.site.links import LinkTable
from skillmem.site.masking import MaskedNotebook, masked
from skillmem.site.routes import HOME, note_route, url_of

PLACEHOLDER = "/path/to/notebook"
MAX_TITLE = 200


@dataclass(frozen=True)
class Options:
    remote_images: bool = False
    private: bool = False
    """Only this machine will see the pages, so they may hold its paths and link to its history."""


class Entry(NamedTuple):
    """How a note is listed and linked."""

    path: str
    title: str
    url: str

    def shown(self) -> "Entry":
        return Entry(masked(self.path), masked(self.title), self.url)


@dataclass(frozen=True)
class SiteData:
    location: Location
    notebook: Notebook
    diagnostics: list[Diagnostic]
    options: Options

    @cached_property
    def routes(self) -> dict[str, str]:
        return {
            path: HOME if path == self.notebook.index else note_route(path) for path in self.notebook.paths
        }

    @cached_property
    def entries(self) -> dict[str, Entry]:
        """Every Markdown file, by path."""
        return {path: Entry(path, self._title(path), url_of(route)) for path, route in self.routes.items()}

    def _title(self, path: str) -> str:
        note = self.notebook.read(path)
        if not isinstance(note, Note):
            return name_of(path)
        title = note.title
        # Reading its markup may have changed a secret just enough to pass for text.
        title = title if title in note.text else Note(path, masked(note.text)).title
        # Every page loads every title. Masked first, since half a secret is not recognised.
        return title if len(title) <= MAX_TITLE else f"{masked(title)[:MAX_TITLE]}…"

    @cached_property
    def versions(self) -> dict[str, str]:
        return {note.path: note.version for note in self.notebook.notes()}

    @cached_property
    def links(self) -> LinkTable:
        return LinkTable(self.notebook, {path: entry.url for path, entry in self.entries.items()})

    @cached_property
    def title(self) -> str | None:
        """The site's title from the settings, else the one that the index declares."""
        index = self.notebook.index
        if self.location.settings.site.title or index not in self.versions:
            return self.location.settings.site.title or None
        title = self.entries[index].title
        return title if title != index[:-3] else None

    @property
    def naming(self) -> tuple[str, ...]:
        """The options that name this notebook in a command, where a page may say where it is."""
        return ("--dir", str(self.location.root)) if self.options.private else ()

    @cached_property
    def findings(self) -> dict[str, list[Diagnostic]]:
        """By path. Unless the site is private, their texts do not say where the notebook is."""
        root = self.location.root
        folder = str(root) if len(root.parts) > 2 and not self.options.private else PLACEHOLDER
        findings: dict[str, list[Diagnostic]] = {}
        for found in self.diagnostics:
            message, help = (text.replace(folder, PLACEHOLDER) for text in (found.message, found.help))
            findings.setdefault(found.path, []).append(found._replace(message=message, help=help, fix=None))
        return findings

    @cached_property
    def compared(self) -> Compared | None:
        """The findings against the baseline, if there is one. Outside files would all seem fixed."""
        compared = compare(self.location.root, self.diagnostics, severities_of(self.location.settings))
        return compared and (
            compared._replace(fixed=0) if self.location.settings.lessons.outside else compared
        )

    @property
    def reported(self) -> list[Diagnostic]:
        """What `lint` reports: the findings that the baseline does not hold."""
        return self.compared.new if self.compared else self.diagnostics

    @cached_property
    def masked_notebook(self) -> Notebook:
        """For whatever takes notes apart: a secret is not always recognised once it is cut from its line."""
        return MaskedNotebook(self.notebook)

    @cached_property
    def has_lesson_files(self) -> bool:
        """Without any, a build need not spend a tenth of a second loading the code for lessons."""
        return any(role_of(path, self.location.settings.lessons.files) for path in self.notebook.paths)

    @cached_property
    def lessons(self) -> list[Lesson]:
        if not self.has_lesson_files:
            return []
        from skillmem.lessons.read import all_lessons

        return all_lessons(self.masked_notebook, self.location.settings.lessons.files)


def read_site_data(
    location: Location, options: Options, progress: Callable[[int, int], None] | None = None
) -> SiteData:
    # Not `location.scan()`: lesson files outside the notebook are no part of its site.
    notebook = Notebook(location.root, index=location.settings.index, project=location.host)
    remote_images = options.remote_images or location.settings.site.remote_images
    diagnostics = lint(notebook, location.settings, progress, cached=True)
    return SiteData(location, notebook, diagnostics, replace(options, remote_images=remote_images))

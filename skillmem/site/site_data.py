"""The notes, URLs and lint findings for one build."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from skillmem.config.locate import Location, locate
from skillmem.config.notebooks import existing
from skillmem.detect.sanitize import sanitize
from skillmem.detect.secrets import MASK
from skillmem.lessons.files import role_of
from skillmem.lessons.model import Lesson
from skillmem.lint.baseline import Compared, compare
from skillmem.lint.context import Context
from skillmem.lint.diagnostic import Diagnostic
from skillmem.lint.run import Progress, complete_rules, run_rules, with_agent_files
from skillmem.markdown.source import declared_title
from skillmem.notebook.note import Note
from skillmem.notebook.notebook import Notebook
from skillmem.notebook.paths import name_of
from skillmem.site.links import LinkTable
from skillmem.site.masking import MaskedNotebook, masked
from skillmem.site.redaction import RedactedNotebook, redacted
from skillmem.site.routes import HOME, note_route, url_of
from skillmem.site.tags import Tag, declared_tags
from skillmem.text import shell

PLACEHOLDER = "/path/to/notebook"
MAX_TITLE = 200
COMMAND_WORDS = r"""(?:'[^']*'|"[^"]*"|[^`'"])+"""
"""The rest of a command in backticks. A quoted name may hold backticks of its own."""
_MENTIONS = ("move", "lesson", "lesson set")
"""Advice names these without the arguments that they need."""


@dataclass(frozen=True)
class Options:
    remote_images: bool = False
    local: bool = False
    """Only this machine will see the pages, so they may hold its private notes, paths and history."""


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
    scanned: Notebook
    """As it is on disk, with the names and text that the site leaves out."""
    diagnostics: list[Diagnostic]
    options: Options
    lint_context: Context
    outside_lessons: Sequence[Lesson] = ()
    """Those in the files of `lessons.outside`, where the site leaves them out."""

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
        if not (note := self.notebook.usable(path)):
            return name_of(path)
        title = self.notebook.extracted(path, declared_title) or name_of(path)[:-3]
        # Reading its markup may have changed a secret just enough to pass for text.
        if title not in note.text and (safe := masked(note.text)) != note.text:
            title = Note(path, safe).title
        # Every page loads every title. Masked first, since half a secret is not recognised.
        return title if len(title) <= MAX_TITLE else f"{masked(title)[:MAX_TITLE]}…"

    @cached_property
    def tags(self) -> dict[str, list[Tag]]:
        """By path, for the notes that have any."""
        declared = {path: self.notebook.extracted(path, declared_tags) for path in self.notebook.paths}
        return {path: [Tag(*each) for each in tags] for path, tags in declared.items() if tags}

    @property
    def private_notes(self) -> int:
        """How many private notes the site leaves out."""
        return sum(kind == "note" for kind in self.notebook.left_out.values())

    @cached_property
    def versions(self) -> dict[str, str]:
        return {note.path: self.notebook.source(note).facts["version"] for note in self.notebook.notes()}

    @cached_property
    def links(self) -> LinkTable:
        urls = {path: entry.url for path, entry in self.entries.items()}
        return LinkTable(self.notebook, self.lint_context.resolver, urls)

    @cached_property
    def title(self) -> str | None:
        """The site's title from the settings, else the one that the index declares."""
        index = self.notebook.index
        if self.location.settings.site.title or index not in self.versions:
            return self.location.settings.site.title or None
        title = self.entries[index].title
        return title if title != index[:-3] else None

    @cached_property
    def notebook_options(self) -> tuple[str, ...]:
        """The options that name this notebook in a command. Without any, it could change another one."""
        location = self.location
        if self.options.local or location.is_global:
            return tuple(location.options)
        return ("--project",) if location.host else ("--dir", PLACEHOLDER)

    def with_notebook_options(self, advice: str) -> str:
        """The advice, with this notebook named in each command that it quotes."""

        def name(found: re.Match[str]) -> str:
            if found[1] in _MENTIONS:
                return f"skillmem's `{found[1]}`"
            if self.would_fail(found[1]):
                return f"the command that `skillmem lint {shell.join(self.notebook_options)}` gives"
            is_named = re.search(" --(?:dir|global|project)(?: |$)", re.sub("'[^']*'", "", found[1]))
            return found[0] if is_named else f"`skillmem {found[1]} {shell.join(self.notebook_options)}`"

        return re.sub(f"`skillmem (?=[a-z]+[ `])({COMMAND_WORDS})`", name, advice)

    def would_fail(self, command: str) -> bool:
        """A built site shortens some folders' names, and cannot give a command that needs the true one."""
        return isinstance(self.notebook, RedactedNotebook) and self.notebook.names_renamed(command)

    def published(self, text: str) -> str:
        """Unless the site is local, the text does not say where the notebook is."""
        for spelling in self._spellings_of_root:
            text = text.replace(spelling, PLACEHOLDER)
        return self.notebook.redact(text) if isinstance(self.notebook, RedactedNotebook) else text

    @cached_property
    def _spellings_of_root(self) -> list[str]:
        """A message may have been sanitized, which takes hidden characters and secrets out of a path."""
        root = self.location.root
        if len(root.parts) <= 2 or self.options.local:
            return []
        plain = (shell.quote(str(root)), str(root))
        return list(dict.fromkeys((*plain, *map(sanitize, plain), sanitize(f"{root}/")[:-1])))

    @property
    def notebooks(self) -> list[Location]:
        """Those that the hooks of this notebook's tools read. A built site knows only its own folder."""
        location = self.location
        if not self.options.local:
            lessons = location.settings.lessons._replace(outside=())
            return [location._replace(settings=location.settings._replace(lessons=lessons))]
        return existing(
            [location, locate(scope="global")] if location.host and not location.is_global else [location]
        )

    @property
    def cwd(self) -> Path:
        """Where an agent is taken to work."""
        return self.location.host or (Path.cwd() if self.options.local else self.location.root)

    def shown(self, found: Diagnostic) -> Diagnostic:
        return found._replace(
            message=self.published(found.message),
            help=self.with_notebook_options(self.published(found.help)),
            fix=None,
        )

    @cached_property
    def findings(self) -> dict[str, list[Diagnostic]]:
        """By path, as the pages show them."""
        findings: dict[str, list[Diagnostic]] = {}
        for found in self.diagnostics:
            findings.setdefault(found.path, []).append(self.shown(found))
        return findings

    @cached_property
    def compared(self) -> Compared | None:
        """The findings against the baseline, if there is one. Outside files would all seem fixed."""
        rules = complete_rules(self.notebook, self.location.settings)
        compared = compare(self.location.root, self.diagnostics, rules)
        return compared and (compared._replace(fixed=0) if self.omits_outside_files else compared)

    @property
    def omits_outside_files(self) -> bool:
        """Whether lint also checks files beyond the notebook, of which a built site holds nothing."""
        settings = self.location.settings
        return not self.options.local and bool(settings.lessons.outside or settings.agent_files)

    @property
    def reported(self) -> list[Diagnostic]:
        """What `lint` reports: the findings that the baseline does not hold."""
        return self.compared.new if self.compared else self.diagnostics

    @cached_property
    def lesson_files(self) -> list[str]:
        """Without any, a build need not spend a tenth of a second loading the code for lessons."""
        files = self.location.settings.lessons.files
        return [path for path in self.notebook.all_paths if role_of(path, files)]

    @cached_property
    def masked_lessons(self) -> set[str]:
        """The files of lessons that hold a secret."""
        notes = filter(None, map(self.notebook.usable, self.lesson_files))
        return {note.path for note in notes if masked(note.text) != note.text}

    @cached_property
    def lessons(self) -> list[Lesson]:
        """As `lesson list` gives them, but for their secrets."""
        if not self.lesson_files:
            return []
        from skillmem.lessons.read import all_lessons

        files = self.location.settings.lessons.files
        lessons = all_lessons(self.notebook, files)
        if not self.masked_lessons:
            return lessons
        # Masked as whole notes, since a secret is not always recognised once it is cut from its line.
        safe = {(one.path, one.line): one for one in all_lessons(MaskedNotebook(self.notebook), files)}
        return [_with_texts_of(one, safe.get((one.path, one.line))) for one in lessons]


def _with_texts_of(lesson: Lesson, safe: Lesson | None) -> Lesson:
    safe = safe or lesson._replace(
        title=MASK, context=None, conclusion=None, evidence=None, fields=(), paths=(), changes=()
    )
    return safe._replace(
        id=lesson.id, status=lesson.status, confidence=lesson.confidence, changed_by=lesson.changed_by
    )


def read_site_data(location: Location, options: Options, progress: Progress | None = None) -> SiteData:
    whole = scan = location.scan()
    if whole.outside and not options.local:  # Lesson files outside the notebook are not published.
        scan = Notebook(whole.root, whole.entries, index=whole.named_index, project=whole.project)
    notebook = redacted(scan, options.local)
    remote_images = options.remote_images or location.settings.site.remote_images
    context = Context(notebook, location.settings)
    found = run_rules(context, progress, cached=notebook is scan, also=[declared_title, declared_tags])
    if options.local:
        found = with_agent_files(context, found, cached=True)
    outside = [] if scan is whole else _outside_lessons(whole, location)
    # Without its lesson, a change file would seem to be left over.
    changes = {path for lesson in outside for path in lesson.changed_by}
    found = [each for each in found if each.path not in changes or not each.rule.startswith("lesson-")]
    options = replace(options, remote_images=remote_images)
    return SiteData(location, notebook, scan, found, options, context, outside)


def _outside_lessons(notebook: Notebook, location: Location) -> list[Lesson]:
    from skillmem.lessons.read import all_lessons

    shared = set(notebook.outside) - notebook.private
    return [one for one in all_lessons(notebook, location.settings.lessons.files) if one.path in shared]

"""The Changes page on loopback: each change with its diff, who made it, and the way to take it back."""

from collections.abc import Iterator
from datetime import datetime
from typing import NamedTuple

from skillmem.agents.tools import TOOLS
from skillmem.connect.verify import NOTE as CHECK_NOTE
from skillmem.edit.undo import undone_ids
from skillmem.lessons.changes import read_change
from skillmem.lessons.files import role_of
from skillmem.lessons.model import TEXT_FIELDS, Lesson
from skillmem.lessons.read import read_lessons
from skillmem.notebook.note import Note, decode
from skillmem.notebook.notebook import Notebook
from skillmem.site.changes.log import ChangeLog
from skillmem.site.changes.model import UNKNOWN, Commit, Edit, Event
from skillmem.site.changes.undo_commands import UndoCommands
from skillmem.site.masking import masked_diff
from skillmem.site.outputs import Page, fingerprint
from skillmem.site.pages.changes import ROUTE
from skillmem.site.routes import history_route, url_of
from skillmem.site.site_data import SiteData
from skillmem.store.history import deleted_notes
from skillmem.store.records import Operation

PAGE_SIZE = 40
MAX_NOTES = 25
MAX_LINES = 300
_VERBS = {"set": "edited", "confirm": "confirmed", "retire": "retired"}


class NoteRow(NamedTuple):
    verb: str
    path: str
    moved_from: str | None
    url: str | None
    diff: list[str] | None
    """None if a version is not kept."""
    command: str | None
    changed_since: bool


class Card(NamedTuple):
    key: str
    """Stays the same from one visit to the next."""
    time: datetime
    is_rough: bool
    who: str
    what: str
    undone: bool
    command: str | None
    lessons: list[tuple[str, str, str, bool]]
    """Each one's verb, id and title, and whether the Lessons page has it."""
    notes: list[NoteRow]
    more: list[tuple[str, str]]
    """The verb and path of each further note."""


def local_changes_page(site: SiteData, number: int) -> Page:
    # Scanned afresh: against a build of a moment ago, the newest operation would seem to be reverted.
    log = ChangeLog(Notebook(site.location.root))
    events = [
        event._replace(edits=edits)
        for event in log.events()
        if (edits := tuple(edit for edit in event.edits if CHECK_NOTE not in (edit.path, edit.moved_from)))
    ]
    cards = _Cards(site, log)
    inputs = {
        "cards": [cards.card(event) for event in events[(number - 1) * PAGE_SIZE : number * PAGE_SIZE]],
        "number": number,
        "has_older": len(events) > number * PAGE_SIZE,
        "visits": fingerprint(str(site.location.root)),
        "max_lines": MAX_LINES,
    }
    return Page(ROUTE, "local_changes.html", "Changes", inputs)


class _Cards:
    def __init__(self, site: SiteData, log: ChangeLog) -> None:
        self._site, self._log, self._undo = site, log, UndoCommands(log, site.notebook_options)
        self._undone = undone_ids(log.history)
        self._deleted = {backup.path for backup in deleted_notes(site.location.root)}
        self._lessons = {lesson.id: lesson for lesson in site.lessons}

    def card(self, event: Event) -> Card:
        source, edits = event.source, event.edits[:MAX_NOTES]
        undone = isinstance(source, Operation) and source.id in self._undone
        command = self._undo.operation(source) if isinstance(source, Operation) else None
        lessons = list(self._lesson_changes(event.edits))
        notes = [self._note(edit, offer=not (command or undone)) for edit in edits]
        added = self._lessons.get(lessons[0][1]) if [one[0] for one in lessons] == ["added"] else None
        if (
            added
            and not (command or undone)
            and any(one.changed_since for one in notes if one.path == added.path)
        ):
            # Restoring its file would drop every later lesson too.
            notes = [one._replace(command=None) if one.path == added.path else one for one in notes]
            command = self._undo.command(f"lesson retire {added.id}") if added.status == "active" else None
        key = fingerprint(source.id if isinstance(source, Operation) else sorted(map(repr, event.edits)))
        more = [(edit.verb, edit.path) for edit in event.edits[MAX_NOTES:]]
        return Card(
            key,
            event.time,
            event.is_rough,
            *_author_and_summary(source),
            undone,
            command,
            lessons,
            notes,
            more,
        )

    def _note(self, edit: Edit, offer: bool) -> NoteRow:
        before, after = (self._log.content(*state) for state in (edit.start, edit.end))
        is_kept = all(
            text is not None or version is None
            for text, version in ((before, edit.before), (after, edit.after))
        )
        path = self._undo.place(edit)
        entry = self._site.entries.get(path)
        return NoteRow(
            edit.verb,
            edit.path,
            edit.moved_from,
            entry.url if entry else url_of(history_route(path)) if path in self._deleted else None,
            masked_diff(before, after) if is_kept else None,
            self._undo.edit(edit) if offer and edit.before != UNKNOWN else None,
            not edit.moved_from and self._log.current.get(path) != edit.after,
        )

    def _lesson_changes(self, edits: tuple[Edit, ...]) -> Iterator[tuple[str, str, str, bool]]:
        """Across all files of the change, since retiring or folding takes a lesson from one to another."""
        old, new, verbs = dict[str, Lesson](), dict[str, Lesson](), {}
        for edit in edits:
            role = role_of(edit.path, self._site.location.settings.lessons.files)
            if role in (None, "runs") or edit.before == UNKNOWN:
                continue
            before, after = (decode(one[0], self._log.content(*one) or b"") for one in (edit.start, edit.end))
            if role != "change":
                for found, note in ((old, before), (new, after)):
                    found |= {one.id: one for one in read_lessons(note)} if isinstance(note, Note) else {}
            elif not edit.before and isinstance(after, Note) and (change := read_change(after)):
                verbs[change.lesson] = _VERBS[change.verb]
        # An edit by hand gives a lesson another id, and leaves its title.
        gone = {lesson.title: name for name, lesson in old.items() if name not in new}
        for name, lesson in new.items():
            if verb := _verb(old.get(name if name in old else gone.pop(lesson.title, "")), lesson):
                verbs[name] = verb
        for name, verb in (verbs | dict.fromkeys(gone.values(), "deleted")).items():
            known = self._lessons.get(name) or new.get(name) or old.get(name)
            yield verb, name, known.title if known else "", name in self._lessons


def _verb(old: Lesson | None, new: Lesson) -> str | None:
    if old is None:
        return "added"
    if old.status != new.status:
        return "restored" if new.status == "active" else new.status
    same = all(getattr(old, name) == getattr(new, name) for name in ("title", "confidence", *TEXT_FIELDS))
    return None if same else "edited"


def _author_and_summary(source: Operation | Commit | None) -> tuple[str, str]:
    """Who made a change, and what they called it."""
    if source is None:
        return "Outside skillmem", ""
    if isinstance(source, Commit):
        return ", ".join(source.authors), f"{source.subject} (commit {source.id})"
    # A sync brings in the work of others, whichever tool started it.
    name = source.tool if source.reason != "sync" else None
    return TOOLS[name].title if name in TOOLS else "MCP" if name == "mcp" else "skillmem", source.summary

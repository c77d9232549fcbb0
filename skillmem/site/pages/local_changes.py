"""The Changes page on loopback: each change with its diff, who made it, and the way to take it back."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from typing import NamedTuple

from skillmem.agents.tools import TOOLS
from skillmem.changes.log import ChangeLog, edits_of
from skillmem.changes.model import UNKNOWN, Commit, Edit, Event
from skillmem.changes.revert import plan_revert
from skillmem.connect.verify import NOTE as CHECK_NOTE
from skillmem.edit.undo import plan_undo, undone_ids
from skillmem.errors import SkillmemError
from skillmem.lessons.changes import read_change
from skillmem.lessons.files import role_of
from skillmem.lessons.model import TEXT_FIELDS, Lesson
from skillmem.lessons.read import read_lessons
from skillmem.notebook.note import Note, decode
from skillmem.notebook.notebook import Notebook
from skillmem.site.masking import masked_diff
from skillmem.site.outputs import Page, fingerprint
from skillmem.site.pages.changes import ROUTE
from skillmem.site.routes import history_route, url_of
from skillmem.site.site_data import SiteData
from skillmem.store.history import Moves, deleted_notes
from skillmem.store.records import Operation
from skillmem.text import shell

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
    more: list[tuple[str, str, int]]
    """The verb and path of each further note, and the page of the change that has its diff."""


def local_changes_page(site: SiteData, number: int, change: str = "") -> Page:
    """A page of all changes, or of the notes of one change."""
    # Scanned afresh: against a build of a moment ago, the newest operation would seem to be reverted.
    log = ChangeLog(Notebook(site.location.root))
    events = [event for event in log.events() if _shown(event) and change in ("", event.id)]
    cards = _Cards(site, log)
    if change:
        shown = [cards.card(event, number) for event in events[:1]]
        has_more = any(len(_shown(event)) > number * MAX_NOTES for event in events[:1])
    else:
        shown = [cards.card(event, 1) for event in events[(number - 1) * PAGE_SIZE : number * PAGE_SIZE]]
        has_more = len(events) > number * PAGE_SIZE
    inputs = {
        "cards": shown,
        "number": number,
        "change": change,
        "has_more": has_more,
        "visits": fingerprint(str(site.location.root)),
        "max_lines": MAX_LINES,
    }
    return Page(ROUTE, "local_changes.html", "Changes", inputs)


def _shown(event: Event) -> tuple[Edit, ...]:
    return tuple(edit for edit in event.edits if CHECK_NOTE not in (edit.path, edit.moved_from))


class _Cards:
    def __init__(self, site: SiteData, log: ChangeLog) -> None:
        self._site, self._log, self._root = site, log, site.location.root
        self._files = tuple(site.location.settings.lessons.files)
        self._undone = undone_ids(log.history)
        self._deleted = {backup.path for backup in deleted_notes(self._root)}
        self._moves = Moves(self._root)
        self._lessons = {lesson.id: lesson for lesson in site.lessons}

    def card(self, event: Event, page: int) -> Card:
        source, edits = event.source, _shown(event)
        undone = isinstance(source, Operation) and source.id in self._undone
        lessons = list(self._lesson_changes(edits))
        # Other programs' edits are grouped by their minute alone, so each is taken back by itself.
        command = None if undone or not source else self._whole_command(event, lessons)
        rows = edits[(page - 1) * MAX_NOTES : page * MAX_NOTES]
        notes = [self._note(event, edit, offer=not (command or undone)) for edit in rows]
        more = [(edit.verb, edit.path, at // MAX_NOTES + 1) for at, edit in enumerate(edits)]
        who, what = _author_and_summary(source)
        further = more[page * MAX_NOTES :]
        return Card(event.id, event.time, event.is_rough, who, what, undone, command, lessons, notes, further)

    def _whole_command(self, event: Event, lessons: list[tuple[str, str, str, bool]]) -> str | None:
        if isinstance(event.source, Operation) and event.edits == tuple(edits_of(event.source)):
            with suppress(SkillmemError, OSError):
                plan_undo(self._root, event.id, self._log.history)
                return self._command(f"undo {event.id}")
        if command := self._revert_command(event, event.edits, event.id):
            return command
        added = self._lessons.get(lessons[0][1]) if [one[0] for one in lessons] == ["added"] else None
        return self._command(f"lesson retire {added.id}") if added and added.status == "active" else None

    def _revert_command(self, event: Event, edits: tuple[Edit, ...], name: str) -> str | None:
        """None unless the command would work just now."""
        try:
            plan_revert(self._log, event, edits, self._files)
        except SkillmemError:
            return None
        return self._command(f"revert {name}")

    def _command(self, words: str) -> str:
        return f"skillmem {words} {shell.join(self._site.notebook_options)}"

    def _note(self, event: Event, edit: Edit, offer: bool) -> NoteRow:
        before, after = (self._log.content(*state) for state in (edit.start, edit.end))
        is_kept = all(
            text is not None or version is None
            for text, version in ((before, edit.before), (after, edit.after))
        )
        stays = edit.path in self._log.current or not edit.after
        path = edit.path if stays else self._moves.destination(edit.path) or edit.path
        entry = self._site.entries.get(path)
        # Retiring or folding a lesson changes several files, and taking back one would lose or double it.
        with_lessons = [one for one in event.edits if role_of(one.path, self._files)] if offer else []
        is_separable = not (event.source and edit in with_lessons and with_lessons[1:])
        return NoteRow(
            edit.verb,
            edit.path,
            edit.moved_from,
            entry.url if entry else url_of(history_route(path)) if path in self._deleted else None,
            masked_diff(before, after) if is_kept else None,
            self._revert_command(event, (edit,), event.id_of(edit)) if offer and is_separable else None,
        )

    def _lesson_changes(self, edits: tuple[Edit, ...]) -> Iterator[tuple[str, str, str, bool]]:
        """Across all files of the change, since retiring or folding takes a lesson from one to another."""
        old, new, verbs = dict[str, Lesson](), dict[str, Lesson](), {}
        for edit in edits:
            role = role_of(edit.path, self._files)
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
        return ", ".join(source.authors), f"{source.subject} (commit {source.id[:8]})"
    # A sync brings in the work of others, whichever tool started it.
    name = source.tool if source.reason != "sync" else None
    return TOOLS[name].title if name in TOOLS else "MCP" if name == "mcp" else "skillmem", source.summary

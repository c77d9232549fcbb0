"""Move the lessons, changes and runs of each `LEARNED.d/` into the files beside it."""

import re
from contextlib import suppress
from functools import cache
from itertools import groupby

from skillmem.config.locate import Location
from skillmem.curate.change import archive_entry, text_without, with_change_files
from skillmem.curate.lookup import LessonLookup
from skillmem.edit.index import index_change
from skillmem.edit.links import relink
from skillmem.errors import SkillmemError
from skillmem.lessons import runs
from skillmem.lessons.changes import read_change
from skillmem.lessons.files import ARCHIVE_HEADER, home_of, is_pending, record_of, role_of
from skillmem.lessons.links import from_pending
from skillmem.lessons.model import Lesson
from skillmem.lessons.read import lessons_and_unapplied, read_lessons
from skillmem.lessons.write import field_text, file_header, with_field_lines, with_lesson
from skillmem.notebook.note import Note
from skillmem.notebook.notebook import Notebook
from skillmem.notebook.paths import folder_of
from skillmem.notebook.resolve import Resolver
from skillmem.notebook.scan import Kind
from skillmem.store.apply import Applied, transact
from skillmem.store.plan import Change, Plan, note_change
from skillmem.text.lines import BOM, NEWLINE, appended


def fold(location: Location, *, dry_run: bool = False) -> Applied:
    """What cannot be folded stays where it is, and is named in a warning."""
    return transact(location.root, lambda: _Fold(location).plan(), dry_run=dry_run)


class _Fold:
    def __init__(self, location: Location) -> None:
        self._lookup, self._patterns = LessonLookup(location), location.settings.lessons.files
        self._notebook = self._lookup.notebook
        self._is_private = cache(self._lookup.is_private)
        self._texts: dict[str, str] = {}
        self._gone: dict[str, str] = {}
        """Each file that is folded, and where its words went."""
        self._warnings: list[str] = []
        self._last: dict[str, int] = {}
        """Where the lesson that was last added to each file starts."""

    def plan(self) -> Plan:
        notebook = self._notebook
        lessons, unapplied = lessons_and_unapplied(notebook, self._patterns)
        self._warnings += (f"{path} stays. {reason}." for path, reason in unapplied)
        # Archives first, while their lessons are where they were read.
        lessons.sort(key=lambda one: role_of(one.path, self._patterns) != "archive")
        for path, group in groupby(lessons, lambda lesson: lesson.path):
            try:
                self._fold_lessons(path, list(group))
            except SkillmemError as error:
                self._warnings.append(f"{path} is not folded. {error}")
        read = {lesson.path for lesson in lessons}
        for path in filter(is_pending, notebook.paths):
            if role_of(path) == "lessons" and path not in read:
                self._warnings.append(f"{path} stays. No lesson can be read from it.")
            elif role_of(path) == "runs":
                log = self._note(record_of(self._home(path), "runs"), runs.HEADER)
                if self._is_private(path) != self._is_private(log.path):
                    continue
                lines = _plain(notebook.note(path).text).removeprefix(runs.HEADER)
                self._texts[log.path], self._gone[path] = appended(log.text, lines), log.path
        self._follow_links()
        return Plan(
            "lesson",
            "lesson fold",
            self._changes(),
            vacated=tuple({folder_of(path) for path in self._gone}),
            warnings=tuple(self._warnings),
        )

    def _fold_lessons(self, path: str, lessons: list[Lesson]) -> None:
        """Write the changes into a file's lessons, and move those in `LEARNED.d/` home."""
        role, home = role_of(path, self._patterns), self._home(path)
        self._require_alike(path, home, *(change for one in lessons for change in one.changed_by))
        note, entries, done = self._note(path), list[str](), list[str]()
        moves = is_pending(path) and role == "lessons"
        # From the end, so that a lesson that leaves moves none that is still to come.
        for lesson in reversed([one for one in lessons if one.changed_by]):
            try:
                note, entry = self._changed(note, lesson)
            except SkillmemError as error:
                if moves:
                    raise
                self._warnings.append(f"The changes to lesson {lesson.id} stay. {error}")
                continue
            entries[:0] = [from_pending(entry) if moves else entry] if entry else []
            done += lesson.changed_by
        texts = {} if moves or not done else {path: note.text}
        if entries:
            archive = self._note(record_of(home, "archive"), ARCHIVE_HEADER)
            self._require_alike(path, archive.path)
            texts[archive.path] = with_lesson(archive, "\n".join(entries))
        if moves and note.text.removeprefix(BOM).strip():
            text = from_pending(_plain(note.text).strip("\n") + "\n")
            text = re.sub(r"\A# ", "## ", text) if len(lessons) == lessons[0].line == 1 else text
            # Nothing above a `##` that was just added can read differently, and it is slow to read again.
            whole, start = self._note(home, file_header(home)).text, self._last.get(home, 0)
            texts[home] = whole[:start] + with_lesson(Note(home, whole[start:]), text)
            self._last[home] = len(whole) if text.startswith("## ") else start
        self._texts |= texts
        self._gone |= dict.fromkeys(
            [*done, *[path] * moves], home if home in texts else next(iter(texts), home)
        )

    def _changed(self, note: Note, lesson: Lesson) -> tuple[Note, str]:
        """The note with the lesson's changes, and its entry for the archive if it leaves."""
        changes = [change for path in lesson.changed_by if (change := read_change(self._notebook.note(path)))]
        statuses = dict.fromkeys(change.values["status"] for change in changes if change.verb == "retire")
        own = Note(note.path, note.text[lesson.start : lesson.end])
        if (
            not statuses
            and own.text.startswith("## ")
            and lesson.written("date")
            and len(read_lessons(own)) == 1
        ):
            # Such a lesson takes nothing from the text around it, which need not be read again.
            text = with_change_files(
                self._notebook, own, lesson._replace(start=0, end=len(own.text))
            ).note.text
            return note._replace(text=note.text[: lesson.start] + text + note.text[lesson.end :]), ""
        splice = with_change_files(self._notebook, note, lesson)
        if not statuses:
            return splice.note, ""
        if role_of(note.path, self._patterns) == "archive":
            lines = "".join(field_text("Status", status) for status in statuses)
            return note._replace(text=with_field_lines(splice.note.text, splice.lesson, lines)), ""
        left = note._replace(text=text_without(splice.note, splice.lesson))
        return left, archive_entry(splice.note, splice.lesson, *statuses)

    def _require_alike(self, *paths: str) -> None:
        """Private text must not enter a shared file, nor shared text vanish into a private one."""
        if (private := list(filter(self._is_private, paths))) and len(private) < len(paths):
            shared = next(path for path in paths if path not in private)
            raise SkillmemError(f"{private[0]} is private, and {shared} is not.", code="private")

    def _home(self, path: str) -> str:
        return self._lookup.spelled(home_of(path)) if is_pending(path) else path

    def _note(self, path: str, header: str = "") -> Note:
        if path in self._texts or not self._notebook.has_note(path):
            return Note(path, self._texts.get(path, header))
        return self._notebook.note(path)

    def _follow_links(self) -> None:
        """A link to a lesson's own file leads to the file that takes the lesson in."""
        if not self._gone:
            return
        written: dict[str, Kind] = dict.fromkeys(self._texts, "note")
        notebook = Notebook(self._notebook.root, {**self._notebook.entries, **written})
        resolver = Resolver(notebook)
        for path in {*self._texts, *(note.path for note in self._notebook.notes())} - self._gone.keys():
            note = self._note(path)
            if not is_pending(path) and not re.search(r"learned\.d/|\[\[", note.text, re.IGNORECASE):
                continue
            found = {link: resolver.resolve(path, link) for link in notebook.links(note)}
            targets = {
                link: to._replace(path=self._gone[to.path])
                for link, to in found.items()
                if to.path in self._gone
            }
            if targets:
                with suppress(SkillmemError):  # A link that cannot be respelled is left for lint to report.
                    self._texts[path] = relink(notebook, resolver, note, targets)

    def _changes(self) -> tuple[Change, ...]:
        notebook, root = self._notebook, self._notebook.root
        before = {
            path: notebook.note(path).text for path in (*self._texts, *self._gone) if notebook.has_note(path)
        }
        changes = [note_change(path, before.get(path), text) for path, text in self._texts.items()]
        new = [Note(path, text) for path, text in self._texts.items() if path not in before]
        homes = [note for note in new if role_of(note.path) == "lessons"]
        if homes and (index := index_change(root, homes)) and index.path not in self._texts:
            changes.append(index)
        # Git takes a new file that resembles a deleted one for a rename. If their folder is gone too, it
        # reports a conflict for each file that another branch adds there.
        kept = {f"{folder_of(path)}/.gitkeep" for path, to in self._gone.items() if new and to not in before}
        changes += (Change(path, None, b"") for path in sorted(kept) if not (root / path).exists())
        return (*changes, *(Change(path, before[path].encode(), None) for path in self._gone))


def _plain(text: str) -> str:
    return NEWLINE.sub("\n", text.removeprefix(BOM))

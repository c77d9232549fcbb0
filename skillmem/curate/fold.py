"""Move the lessons, changes and runs of each `LEARNED.d/` into the files beside it."""

import datetime
import posixpath
import re
from bisect import bisect
from collections import Counter
from contextlib import suppress
from functools import cache
from itertools import groupby
from typing import NamedTuple

from skillmem.config.locate import Location
from skillmem.curate.change import archive_entry, cut_lesson, text_without, with_change_files, with_ids
from skillmem.curate.lookup import LessonLookup
from skillmem.edit.index import index_change
from skillmem.edit.links import relink
from skillmem.errors import SkillmemError
from skillmem.lessons import runs
from skillmem.lessons.files import ARCHIVE_HEADER, home_of, is_pending, record_of, role_of
from skillmem.lessons.links import from_pending
from skillmem.lessons.model import Lesson, id_of
from skillmem.lessons.read import read_all, read_lessons
from skillmem.lessons.read.blocks import read_lines
from skillmem.lessons.write import field_text, file_header, with_field_lines, with_lesson, wording
from skillmem.notebook.note import MAX_BYTES, Note
from skillmem.notebook.notebook import Notebook
from skillmem.notebook.paths import folder_of, name_of
from skillmem.notebook.resolve import Resolver
from skillmem.notebook.scan import Kind
from skillmem.store.apply import Applied, transact
from skillmem.store.plan import Change, Plan, note_change
from skillmem.text.lines import BOM, NEWLINE, appended
from skillmem.text.plural import counted
from skillmem.text.shell import quote

_TABLE_HEADER = re.compile(r"^.*\n(?=.*\|)[ |:]*-[-:| ]*\r?\n", re.MULTILINE)


def fold(location: Location, *, dry_run: bool = False) -> Applied:
    """What cannot be folded stays where it is, and is named in a warning."""
    return transact(location.root, lambda: _Fold(location).plan(), dry_run=dry_run)


class _Changed(NamedTuple):
    text: str
    entries: list[str]
    """For the archive, of the lessons that have left the text."""
    done: list[str]
    """The change files that are no longer needed."""
    left: set[int]
    """Where the lessons started that have left the text."""
    failed: dict[str, SkillmemError]
    """By a lesson's id, why its changes could not be written."""


class _FullError(Exception):
    def __init__(self, path: str) -> None:
        self.path = path


class _Fold:
    def __init__(self, location: Location) -> None:
        self._lookup, self._patterns = LessonLookup(location), location.settings.lessons.files
        self._notebook = self._lookup.notebook
        self._is_private = cache(self._lookup.is_private)
        self._spelled = cache(self._lookup.spelled)
        self._texts: dict[str, str] = {}
        self._gone: dict[str, str] = {}
        """Each file that is folded, and where its words went."""
        self._warnings: list[str] = []
        self._last: dict[str, int] = {}
        """Where the lesson that was last added to each file starts."""
        self._no_room = Counter[str]()
        """By a file that is full, how many lessons and runs wait for it."""
        self._copies: dict[tuple[str, int], Lesson] = {}
        """By its path and start, the lesson that each redundant copy repeats."""
        self._kept: set[tuple[str, int]] = set()
        """The path and start of each lesson of which a copy, or a change that it has, is only deleted."""

    def plan(self) -> Plan:
        notebook = self._notebook
        lessons, unapplied, copies = read_all(notebook, self._patterns)
        self._warnings += (f"{path} stays. {reason}." for path, reason in unapplied)
        disputed = set()
        for copy in copies:
            if copy.is_redundant and self._is_private(copy.lesson.path) >= self._is_private(copy.of.path):
                self._copies[copy.lesson.path, copy.lesson.start] = copy.of
            elif role_of(copy.lesson.path, self._patterns) == "lessons":
                self._warnings.append(f"{copy.lesson.path}:{copy.lesson.line} stays. {copy.problem}.")
                disputed.add(copy.lesson.path)
        returned = (one for one in lessons if len(one.changed_by) > len(one.changes))
        self._kept = {(one.path, one.start) for one in (*returned, *self._copies.values())}
        lessons += (copy.lesson for copy in copies)
        # Archives first, and a file before its `LEARNED.d/`, while their lessons are where they were read.
        lessons.sort(
            key=lambda one: (
                role_of(one.path, self._patterns) != "archive",
                is_pending(one.path),
                one.path,
                one.start,
            )
        )
        for path, group in groupby(lessons, lambda lesson: lesson.path):
            if is_pending(path) and path in disputed:
                continue
            try:
                self._fold_lessons(path, list(group))
            except _FullError as full:
                self._no_room[full.path] += 1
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
                if _fits(text := appended(log.text, lines)):
                    self._texts[log.path], self._gone[path] = text, log.path
                else:
                    self._no_room[log.path] += 1
        self._warnings += map(_no_room_warning, self._no_room.items())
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
        moves = is_pending(path) and role == "lessons"
        note = self._note(path)
        changed = self._changed_file(note, lessons, apart=True)
        if (text := _verified(note, changed, lessons)) is not None:
            changed = changed._replace(text=text)
        else:
            changed = self._changed_file(note, lessons, apart=False)
        if moves and changed.failed:
            raise next(iter(changed.failed.values()))
        for error, count in Counter(changed.failed.values()).items():
            self._warnings.append(f"The changes to {counted(count, 'lesson')} stay, and still apply. {error}")
        texts, last = {} if moves or changed.text == note.text else {path: changed.text}, dict[str, int]()
        if changed.entries:
            archive = self._note(record_of(home, "archive"), ARCHIVE_HEADER)
            self._require_alike(path, archive.path)
            entries = "\n".join(changed.entries)
            texts[archive.path], last[archive.path] = self._extended(
                archive, from_pending(entries) if moves else entries
            )
        if moves and changed.text.removeprefix(BOM).strip():
            text = _as_sections(Note(path, from_pending(_plain(changed.text).strip("\n") + "\n")))
            texts[home], last[home] = self._extended(self._note(home, file_header(home)), text)
        for written, text in texts.items():
            if not _fits(text):
                raise _FullError(written)
        self._texts |= texts
        self._last |= last
        kept = self._copies.get((path, lessons[0].start), lessons[0]).path
        successor = home if home in texts else next(iter(texts), self._home(kept))
        self._gone |= dict.fromkeys([*changed.done, *[path] * moves], successor)

    def _extended(self, note: Note, entry: str) -> tuple[str, int]:
        """The text with more lessons, and where they start. What is above the last `##` is not read again."""
        start = self._last.get(note.path, 0)
        text = note.text[:start] + with_lesson(Note(note.path, note.text[start:]), entry)
        return text, len(note.text) if entry.startswith("## ") else start

    def _is_affected(self, lesson: Lesson) -> bool:
        place = lesson.path, lesson.start
        return bool(lesson.changed_by) or place in self._copies or place in self._kept or _needs_pin(lesson)

    def _changed_file(self, note: Note, lessons: list[Lesson], *, apart: bool) -> _Changed:
        """`apart`, a lesson that can stand alone is changed without reading the whole file again."""
        text, entries, done = note.text, list[str](), list[str]()
        left, failed = set[int](), dict[str, SkillmemError]()
        full = SkillmemError(
            f"{note.path} would pass 1 MiB. Retire lessons, or move some to a LEARNED.md in another folder."
        )
        twins = Counter(lesson.text_id for lesson in lessons if not lesson.pinned_id)
        headers = list(_TABLE_HEADER.finditer(text)) if any(one.shape == "row" for one in lessons) else []
        # From the end, so that a lesson that leaves moves none that is still to come.
        for read in reversed(list(filter(self._is_affected, lessons))):
            lesson = _marked_as_kept(read) if (note.path, read.start) in self._kept else read
            is_copy, result = (note.path, lesson.start) in self._copies, None
            if apart and twins[lesson.text_id] < 2:
                above = bisect(headers, lesson.start, key=re.Match.start) if lesson.shape == "row" else 0
                result = self._changed_alone(text, lesson, headers[above - 1][0] if above else "", is_copy)
            try:
                new, entry = result or self._changed(Note(note.path, text), lesson, is_copy=is_copy)
            except SkillmemError as error:
                failed[lesson.id] = error
                continue
            if not _fits(new):
                failed[lesson.id] = full
                continue
            text = new
            entries += [entry] if entry else []
            left |= {lesson.start} if entry or is_copy else set()
            done += lesson.changed_by
        return _Changed(text, entries[::-1], done, left, failed)

    def _changed_alone(self, text: str, lesson: Lesson, header: str, is_copy: bool) -> tuple[str, str] | None:
        """As `_changed`, reading only the lesson and its table's header. None if it needs more."""
        own = Note(lesson.path, header + text[lesson.start : lesson.end])
        alone = lesson._replace(start=len(header), end=len(own.text))
        if [(one.start, one.shape) for one in read_lessons(own)] != [(alone.start, alone.shape)]:
            return None
        try:
            new, entry = self._changed(own, alone, is_copy=is_copy)
        except SkillmemError:
            return None
        if new[len(header) :].strip():
            return text[: lesson.start] + new[len(header) :] + text[lesson.end :], entry
        return cut_lesson(text, lesson), entry

    def _changed(self, note: Note, lesson: Lesson, *, is_copy: bool) -> tuple[str, str]:
        """The note's text with the lesson's changes, and its entry for the archive if it leaves."""
        if is_copy:
            return text_without(note, lesson._replace(id="")), ""
        splice = with_change_files(note, lesson)
        if (_needs_pin(lesson) and not splice.lesson.pinned_id) or lesson.folded - splice.lesson.folded:
            with suppress(SkillmemError):
                splice.write_pin(lesson.folded)
        statuses = dict.fromkeys(one.values["status"] for one in lesson.changes if one.verb == "retire")
        if not statuses:
            return splice.note.text, ""
        if role_of(note.path, self._patterns) == "archive":
            known = {field.value for field in lesson.written("status")}
            lines = "".join(field_text("Status", status) for status in statuses if status not in known)
            return with_field_lines(splice.note.text, splice.lesson, lines), ""
        written = splice.lesson
        retired = lesson._replace(start=written.start, end=written.end, folded=written.folded)
        return text_without(splice.note, written), archive_entry(splice.note, retired, *statuses)

    def _require_alike(self, *paths: str) -> None:
        """Private text must not enter a shared file, nor shared text vanish into a private one."""
        if (private := list(filter(self._is_private, paths))) and len(private) < len(paths):
            shared = next(path for path in paths if path not in private)
            raise SkillmemError(f"{private[0]} is private, and {shared} is not.", code="private")

    def _home(self, path: str) -> str:
        return self._spelled(home_of(path)) if is_pending(path) else path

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
        # moves out each file that another branch adds there. A rebase can make any file a new one.
        kept = {f"{folder_of(path)}/.gitkeep" for path in self._gone if notebook.repository}
        changes += (Change(path, None, b"") for path in sorted(kept) if not (root / path).exists())
        return (*changes, *(Change(path, before[path].encode(), None) for path in self._gone))


def _marked_as_kept(lesson: Lesson) -> Lesson:
    """A fold that only deleted files could be cherry-picked cleanly onto a branch that has no other copy."""
    return lesson._replace(folded=lesson.folded | {f"kept:{id_of(*sorted(lesson.folded))}"})


def _needs_pin(lesson: Lesson) -> bool:
    """Once folded it may be edited, and a merge may then bring back its file."""
    return is_pending(lesson.path) and not lesson.pinned_id


def _verified(note: Note, changed: _Changed, lessons: list[Lesson]) -> str | None:
    """The changed text with every id kept, or None if it does not say what the lessons say."""
    if changed.text == note.text:
        return note.text
    written = {lesson.start: lesson for lesson in read_lessons(note)}
    kept = [
        written.get(lesson.start, lesson) if lesson.id in changed.failed else lesson
        for lesson in lessons
        if lesson.start not in changed.left
    ]
    after = Note(note.path, changed.text)
    is_same = list(map(wording, read_lessons(after))) == list(map(wording, kept))
    return with_ids(after, kept) if is_same else None


def _as_sections(note: Note) -> str:
    """A file's text under second-level headings, so that it and the lessons around it keep their meaning."""
    if note.text.startswith("## ") and "\n# " not in note.text:
        return note.text
    headings = [line for line in read_lines(note.text) if line.kind == "heading"]
    text, top = note.text, min((line.text[: line.column].count("#") for line in headings), default=2)
    for line in reversed(headings):
        text = f"{text[: line.start]}##{text[line.start :].lstrip(' ')[top:]}"
    text = text if text.startswith("## ") else f"## Lessons\n\n{text}"
    before, after = (
        [(lesson.id, wording(lesson)) for lesson in read_lessons(Note(note.path, one))]
        for one in (note.text, text)
    )
    return text if before == after else note.text


def _fits(text: str) -> bool:
    return len(text) * 4 <= MAX_BYTES or len(text.encode()) <= MAX_BYTES


def _no_room_warning(waiting: tuple[str, int]) -> str:
    path, count = waiting
    aside = quote(posixpath.join(folder_of(path), f"until-{datetime.date.today()}", name_of(path)))
    return (
        f"{path} would pass 1 MiB, so {counted(count, 'file')} stayed unfolded, and will still be read. "
        f"To make room, run `skillmem move {quote(path)} {aside} --version VERSION`, and fold again."
    )


def _plain(text: str) -> str:
    return NEWLINE.sub("\n", text.removeprefix(BOM))

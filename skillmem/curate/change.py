"""Confirm, reword and retire a lesson."""

import datetime
import re
from collections.abc import Callable, Mapping, Sequence

from skillmem.config.locate import Location
from skillmem.curate.lookup import LessonLookup, Recorded, record
from skillmem.edit.versions import current_note
from skillmem.errors import SkillmemError, UsageError
from skillmem.lessons.changes import ValueEditor, apply_change, change_text, has_evidence
from skillmem.lessons.confirmations import confirmation
from skillmem.lessons.copies import folded_changes, replaced_wordings
from skillmem.lessons.files import ARCHIVE_HEADER, is_change, is_pending, is_record, record_of
from skillmem.lessons.links import from_pending, to_pending
from skillmem.lessons.model import FIELDS, PIN, Lesson, LessonChange, Status, change_key, folded_in, pin
from skillmem.lessons.read import read_lessons
from skillmem.lessons.validate import (
    UNCHANGED,
    checked_confidence,
    checked_date,
    checked_paths,
    checked_text,
    refuse_vague,
)
from skillmem.lessons.write import (
    Splice,
    fenced_field,
    field_text,
    lesson_text,
    rewritten,
    with_lesson,
    wording,
)
from skillmem.notebook.note import Note
from skillmem.notebook.paths import name_of
from skillmem.notebook.private import keep_private
from skillmem.store.plan import Change, Plan, note_change
from skillmem.text.lines import NEWLINE


def confirm(location: Location, lesson_id: str, evidence: str, *, dry_run: bool = False) -> Recorded:
    """Add dated evidence, and raise the confidence by one step."""
    line = confirmation(datetime.date.today(), checked_text("evidence", evidence))

    def change(lesson: Lesson) -> LessonChange:
        if has_evidence(lesson, line) or has_evidence(lesson, to_pending(line)):
            message = f"Lesson {lesson.id} was already confirmed today with this evidence."
            raise SkillmemError(f"{message} {UNCHANGED}", code="duplicate")
        held = lesson.conclusion or ""
        return LessonChange(
            "confirm",
            {"conclusion": from_pending(held) if is_pending(lesson.path) else held, "evidence": line},
        )

    return _amend(location, lesson_id, change, dry_run)


def set_fields(
    location: Location,
    lesson_id: str,
    written: Mapping[str, str],
    *,
    paths: Sequence[str] | None = None,
    force: bool = False,
    dry_run: bool = False,
) -> Recorded:
    """Replace the title, any of the five fields or the paths. `force` lets a vague conclusion through."""
    if not written and paths is None:
        raise UsageError(
            "Name what to set: --title, --context, --conclusion, --evidence, --confidence, --date or --paths."
        )
    readers = {"date": checked_date, "confidence": checked_confidence}
    values: dict[str, object] = {
        name: readers[name](text) if name in readers else checked_text(name, text)
        for name, text in written.items()
    }
    if paths is not None:
        values["paths"] = checked_paths(paths)
    if "conclusion" in values and not force:
        refuse_vague(str(values["conclusion"]))
    return _amend(location, lesson_id, lambda _: LessonChange("set", values), dry_run)


def _amend(
    location: Location, lesson_id: str, change_for: Callable[[Lesson], LessonChange], dry_run: bool
) -> Recorded:
    def plan(lookup: LessonLookup) -> tuple[Plan, Lesson]:
        lesson = lookup.find_active(lesson_id)
        note, change = lookup.notebook.note(lesson.path), change_for(lesson)
        # Also for a change file, so that one which could never be folded is refused.
        splice = with_change_files(note, lesson)
        before = splice.note.text
        splice.keep_id(_applied(change, splice))
        if not _takes_change_files(lookup, lesson):
            edits = [note_change(note.path, note.text, splice.note.text)]
        elif splice.note.text == before:
            edits = [note_change(note.path, note.text, note.text)]
        else:
            edits = _change_files(lookup, lesson, change)
        return Plan("lesson", f"lesson {change.verb} {lesson.id} in {note.path}", (*edits,)), splice.lesson

    return record(location, plan, dry_run)


def with_change_files(note: Note, lesson: Lesson) -> Splice:
    """The lesson in a note's text, with its change files written in. The note may differ below it."""
    names = set(folded_in(" ".join(change.name for change in lesson.changes)))
    try:
        splice = Splice(note, lesson)
        splice.keep_id(names.union(*(_applied(change, splice) for change in lesson.changes)))
    except SkillmemError:  # A new label can change how the unlabelled parts around it are read.
        status = "active" if any(one.verb == "retire" for one in lesson.changes) else lesson.status
        if lesson.changes and (whole := rewritten(note, lesson._replace(status=status), names)):
            return whole
        raise
    return splice


def _applied(change: LessonChange, splice: Splice) -> set[str]:
    """Make the change, and give the names of the wordings that it replaces."""
    before = splice.lesson
    apply_change(change, splice)
    return replaced_wordings(before, splice.lesson)


def _takes_change_files(lookup: LessonLookup, lesson: Lesson) -> bool:
    """Also outside a team, once it has some: an edit under them would make them clash."""
    is_shared = lookup.team or is_pending(lesson.path)
    return bool(lesson.changed_by) or (is_shared and not lookup.is_private(lesson.path))


def _change_files(lookup: LessonLookup, lesson: Lesson, change: LessonChange) -> list[Change]:
    """New advice gets a file of its own, so that a clash on another field does not keep the old in force.

    The second file sets the conclusion again, and so applies only after the first.
    """
    from skillmem.lessons.compare import is_same_advice

    advice = change.values.get("conclusion") if change.verb == "set" else None
    changed = [name for name, value in change.values.items() if getattr(lesson, name) != value]
    if not advice or changed == ["conclusion"] or is_same_advice(lesson.conclusion, advice):
        return [_change_file(lookup, lesson, change)]
    correction = LessonChange("set", {"conclusion": advice})
    first, editor = _change_file(lookup, lesson, correction), ValueEditor(lesson)
    apply_change(correction, editor)
    corrected = editor.lesson._replace(changed_by=(*lesson.changed_by, first.path))
    return [first, _change_file(lookup, corrected, change)]


def _change_file(lookup: LessonLookup, lesson: Lesson, change: LessonChange) -> Change:
    linked = {name: to_pending(value) for name, value in change.values.items() if isinstance(value, str)}
    own = (path for path in lookup.notebook.paths if is_change(path) and name_of(path).startswith(lesson.id))
    after = frozenset(map(change_key, (*own, *lesson.changed_by, *folded_changes(lesson))))
    text = change_text(lesson, change._replace(values={**change.values, **linked}, after=after))
    file = lookup.new_file(lesson.path, f"{lesson.id}-{change.verb}", text, ".change.md")
    if lookup.is_private(lesson.path):
        keep_private(lookup.notebook.root, [file.path])
    return file


_BLANK_LINES = re.compile(r"(?:[ \t]*(?:\r\n?|\n))*")
_RULE = re.compile(r"-{3,}[ \t]*(?:\r\n?|\n|\Z)" + _BLANK_LINES.pattern)


def retire(
    location: Location, lesson_id: str, reason: str | None = None, *, dry_run: bool = False
) -> Recorded:
    why = "" if reason is None else f": {checked_text('reason', reason)}"

    def plan(lookup: LessonLookup) -> tuple[Plan, Lesson]:
        lesson = lookup.find(lesson_id)
        if is_record(lesson.path, location.settings.lessons.files) or (
            lesson.changed_by and lesson.status != "active"
        ):
            raise SkillmemError(f"Lesson {lesson.id} is already {lesson.status}.", code="not-active")
        status: Status = "superseded" if lesson.status == "superseded" else "retired"
        changes = retirement_changes(lookup, lesson, status, why)
        retired = lesson._replace(status=status, path=changes[-1].path)
        return Plan("lesson", f"lesson retire {lesson.id} in {lesson.path}", changes), retired

    return record(location, plan, dry_run)


def retirement_changes(
    lookup: LessonLookup, lesson: Lesson, status: Status, remark: str
) -> tuple[Change, ...]:
    """The change to the lesson's file and the change to its archive; or in a team, a change file.

    A private lesson whose archive is not private is retired where it stands.
    """
    said = f"{status} on {datetime.date.today()}{remark}"
    if _takes_change_files(lookup, lesson):
        return (_change_file(lookup, lesson, LessonChange("retire", {"status": said})),)
    note, path = lookup.notebook.note(lesson.path), record_of(lesson.path, "archive")
    if lookup.is_private(note.path) and (is_pending(note.path) or not lookup.is_private(path)):
        if lesson.status != "active":
            raise SkillmemError(f"Lesson {lesson.id} is already {lesson.status}.", code="not-active")
        splice = Splice(note, lesson)
        splice.set("status", status)
        splice.keep_id()
        text, at = splice.note.text, splice.lesson.written("status")[0].end
        when = " ".join(said.removeprefix(status).split()).replace("|", "\\|")
        return (note_change(note.path, note.text, f"{text[:at]} {when}{text[at:]}"),)
    archive = current_note(lookup.notebook.root, path)
    filled = with_lesson(archive or Note(path, ARCHIVE_HEADER), archive_entry(note, lesson, said))
    return (
        note_change(note.path, note.text, text_without(note, lesson)),
        note_change(path, archive.text if archive else None, filled),
    )


def archive_entry(note: Note, lesson: Lesson, *statuses: str) -> str:
    """The lesson in skillmem's shape, with its source if that says more or says it otherwise."""
    values = {name: getattr(lesson, name) for name in (*FIELDS, "paths")}
    source = NEWLINE.sub("\n", note.text[lesson.start : lesson.end]).rstrip()
    entry = lesson_text(lesson.title or "Untitled", values)
    is_same = PIN.sub("", source).split() == entry.split()
    if lesson.headings:
        entry += field_text("Headings", " > ".join(lesson.headings))
    entry += "".join(field_text("Status", status) for status in statuses)
    if not is_same:
        entry += fenced_field("Original", source)
    return f"{entry}{pin(lesson.id, lesson.folded)}\n"


def text_without(note: Note, lesson: Lesson) -> str:
    if any(other.text_id == lesson.id and other.start > lesson.start for other in read_lessons(note)):
        splice = Splice(note, lesson)
        splice.pin_twins()
        note = splice.note
    others = [other for other in read_lessons(note) if other.start != lesson.start]
    kept = list(map(wording, others))
    text = cut_lesson(note.text, lesson)
    for other in read_lessons(Note(note.path, text)):
        # A heading that held only this lesson would be read as an empty one.
        if (
            other.end <= lesson.start
            and wording(other) not in kept
            and not (other.context or other.conclusion)
        ):
            text = cut_lesson(text, other)
    if list(map(wording, read_lessons(Note(note.path, text)))) != kept:
        raise SkillmemError(
            f"Without lesson {lesson.id}, the text around {lesson.path}:{lesson.line} would be read as other "
            f"lessons than now. {UNCHANGED} Add `Status: retired` to the lesson by hand.",
            code="unsupported-shape",
        )
    return with_ids(Note(note.path, text), others)


def with_ids(note: Note, earlier: Sequence[Lesson]) -> str:
    """The text with pins for the lessons whose ids would else differ from what they were.

    The one item that is left under a heading may be read with that heading.
    """
    for was, now in reversed(list(zip(earlier, read_lessons(note), strict=True))):
        if was.text_id != now.text_id and not now.pinned_id:
            splice = Splice(note, now._replace(id=was.id))
            splice.write_pin()
            note = splice.note
    return note.text


def cut_lesson(text: str, lesson: Lesson) -> str:
    """The text without a lesson and one of the two gaps around it."""
    above, below = text[: lesson.start], text[lesson.end :]
    gap = _BLANK_LINES.match(above, len(above.rstrip()))
    if not below.strip():
        first_break = NEWLINE.search(above, len(above.rstrip()))
        return above[: first_break.end()] if first_break else above
    if gap and len(NEWLINE.findall(gap[0])) > 1:
        below = _BLANK_LINES.sub("", below, count=1)
        if above.rstrip().endswith("\n---") and (rule := _RULE.match(below)):
            below = below[rule.end() :]
    return above + below

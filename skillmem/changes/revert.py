"""Plan `revert`: take one change back out of today's notes, and keep every later one."""

from itertools import takewhile

from skillmem.changes.log import ChangeLog
from skillmem.changes.model import UNKNOWN, Commit, Edit, Event
from skillmem.errors import ConflictError, NotFoundError, SkillmemError
from skillmem.lessons.files import role_of
from skillmem.lessons.model import TEXT_FIELDS
from skillmem.lessons.read import read_lessons
from skillmem.notebook.note import Note
from skillmem.notebook.paths import folders_above, name_of
from skillmem.store.history import current_content
from skillmem.store.plan import Change, Plan
from skillmem.text.merge import merge_text

_SHORTEST_COMMIT_ID = 7


def find_change(log: ChangeLog, name: str) -> tuple[Event, tuple[Edit, ...]]:
    """The change with this id, and the edits that the id stands for: all of them, or one."""
    name = name.strip().lower()
    for event in log.events():
        is_commit = isinstance(event.source, Commit) and event.source.id.startswith(name)
        if name == event.id or (is_commit and len(name) >= _SHORTEST_COMMIT_ID):
            return event, event.edits
        if found := [edit for edit in event.edits if event.id_of(edit) == name]:
            return event, (found[0],)
    raise NotFoundError(
        f"There is no change {name!r}. Give a recent commit that changed a note, or an id from the Changes "
        "page of `skillmem serve`. `skillmem undo` takes back the last operation."
    )


def plan_revert(log: ChangeLog, event: Event, edits: tuple[Edit, ...], lesson_files: tuple[str, ...]) -> Plan:
    commit = event.source if isinstance(event.source, Commit) else None
    if commit and commit.is_merge:
        raise SkillmemError(
            f"{event.id} is a merge. Revert the commits that it brought.", code="not-undoable"
        )
    newer = takewhile(lambda each: each is not event, (*log.uncommitted, *log.commits.events))
    later = [edit for each in reversed(list(newer)) for edit in each.edits if edit.verb != "edited"]
    changes = [change for edit in edits for change in _reversed(log, edit, later, lesson_files)]
    # The file of a first lesson stays for the later ones, and so must its line in the index.
    added = {edit.path for edit in edits if edit.before is None}
    staying = [name_of(change.path).encode() for change in changes if change.path in added and change.after]
    changes = [change for change in changes if not any(_unlists(log, change, name) for name in staying)]
    for old, new in commit.moved_files if commit and edits == event.edits else ():
        content = current_content(log.notebook.root, new)
        if content is not None and old not in log.notebook.entries:
            changes += Change(old, None, content, new), Change(new, content, None)
    if not changes:
        raise SkillmemError(f"Nothing is left of the change {event.id}.", code="not-undoable")
    if len({change.path for change in changes}) < len(changes):
        raise _changed_since(edits[0].path)
    notes = edits[0].path if len(edits) == 1 else f"{len(edits)} notes"
    vacated = {folder for change in changes if change.after is None for folder in folders_above(change.path)}
    return Plan(
        "revert",
        f"revert {event.id} in {notes}",
        tuple(sorted(changes, key=lambda change: change.after is None)),
        vacated=tuple(sorted(vacated)),
        allows_case_collisions=True,
    )


def _reversed(log: ChangeLog, edit: Edit, later: list[Edit], lesson_files: tuple[str, ...]) -> list[Change]:
    before, after = log.content(*edit.start), log.content(*edit.end)
    if edit.before == UNKNOWN or (edit.before and before is None) or (edit.after and after is None):
        raise SkillmemError(f"A version of {edit.path} is not kept.", code="not-undoable")
    path = edit.path
    for move in later if edit.after else ():
        path = move.path if move.moved_from == path else path
    now = log.content(path, log.current.get(path))
    if now is None and path in log.notebook.entries:
        raise _changed_since(path)
    if now == before and not edit.moved_from:
        return []
    text = before if now == after else _without(path, before, after, now, role_of(path, lesson_files))
    if not edit.moved_from:
        return [Change(path, now, text)] if text != now else []
    if path != edit.path or edit.moved_from in log.notebook.entries:
        raise _changed_since(edit.path)
    return [Change(edit.moved_from, None, text, path), Change(path, now, None)]


def _without(
    path: str, before: bytes | None, after: bytes | None, now: bytes | None, role: str | None
) -> bytes:
    """Today's text without the edit, where later edits left its lines alone."""
    if after is None or now is None or (before is None and role not in ("lessons", "archive")):
        raise _changed_since(path)
    try:
        was, made, today = ((text or b"").decode() for text in (before, after, now))
    except UnicodeDecodeError:
        raise _changed_since(path) from None
    if before is None:  # The file came with its first lesson, and the later ones need its top.
        first = next((lesson.line for lesson in read_lessons(Note(path, made))), 0)
        was = "".join(made.splitlines(True)[: first - 1]) if first else made
    if (text := merge_text(made, today, was)) is None:
        raise _changed_since(path)
    if role:  # Lines can merge and still leave a part of one lesson inside another.
        old, new, present, result = (_lessons(path, each) for each in (was, made, today, text))
        if not new - old <= present or result != (present - (new - old)) | (old - new):
            raise _changed_since(path)
    return text.encode()


def _unlists(log: ChangeLog, change: Change, name: bytes) -> bool:
    was, now = change.before or b"", change.after or b""
    return change.path == log.notebook.index and name in was and name not in now


def _lessons(path: str, text: str) -> set[tuple[object, ...]]:
    names = ("id", "title", "status", "confidence", *TEXT_FIELDS)
    return {tuple(getattr(lesson, name) for name in names) for lesson in read_lessons(Note(path, text))}


def _changed_since(path: str) -> ConflictError:
    return ConflictError(
        f"Cannot revert this alone: a later change to {path} builds on it. Nothing was changed.", paths=[path]
    )

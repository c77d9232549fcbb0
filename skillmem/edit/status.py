"""Plan `note retire` and `note confirm`. `notebook/status.py` reads what they write."""

import datetime
import re

from skillmem.config.locate import Location
from skillmem.edit.fields import Value, with_fields
from skillmem.edit.index import unlinked_from
from skillmem.edit.write import refuse_secrets
from skillmem.errors import SkillmemError, UsageError
from skillmem.lessons.files import role_of
from skillmem.notebook.citations import declared_globs
from skillmem.notebook.globs import Tree
from skillmem.notebook.note import Note, load, read_note
from skillmem.notebook.paths import destination_for, name_of
from skillmem.notebook.private import private_paths
from skillmem.notebook.stale_citations import StaleCitations
from skillmem.notebook.status import note_status
from skillmem.store.plan import Plan, note_change

_MAX_REASON = 500


def ordinary_note(location: Location, path: str, *, may_be_index: bool = False) -> Note:
    """The note, refusing a file of lessons, which are retired and confirmed one by one."""
    note = read_note(location.root, path)
    if role_of(note.path, location.settings.lessons.files):
        raise SkillmemError(
            f"{note.path} holds lessons. Use `skillmem lesson retire ID` or `skillmem lesson confirm ID`.",
            code="lesson-file",
        )
    if not may_be_index and note.path == location.find_index():
        raise SkillmemError(f"{note.path} is the notebook's index, which agents start from.", code="is-index")
    return note


def refuse_retired(note: Note) -> None:
    if note_status(note.text).retired:
        raise SkillmemError(
            f"{note.path} is retired. To bring it back, remove `status` from its front matter.",
            code="retired",
        )


def plan_retire(location: Location, path: str, reason: str | None, by: str | None) -> Plan:
    note = ordinary_note(location, path)
    fields: dict[str, Value] = {}
    if not note_status(note.text).retired:
        fields |= {"status": "retired", "retired_on": str(datetime.date.today())}
    if reason := " ".join((reason or "").split()):
        if len(reason) > _MAX_REASON or not reason.isprintable():
            raise UsageError(f"A reason is at most {_MAX_REASON} characters of visible text.")
        refuse_secrets(note.path, reason)
        fields["retired_reason"] = reason
    if by is not None:
        fields["superseded_by"] = _link_to_successor(location, note, read_note(location.root, by))
    # A confirmation goes last, so git can merge the two from different branches.
    text = with_fields(note, fields, on_top=True) if fields else note.text
    index = load(location.root, name) if (name := location.find_index()) else None
    is_listed = isinstance(index, Note) and not unlinked_from(location.root, index, [note.path])
    advice = f"{name} still lists it, and agents read that line. Remove or reword it."
    warnings = (advice,) if is_listed else ()
    return Plan(
        "retire", f"retire {note.path}", (note_change(note.path, note.text, text),), warnings=warnings
    )


def _link_to_successor(location: Location, note: Note, successor: Note) -> str:
    if successor.path == note.path:
        raise UsageError(f"{note.path} cannot take its own place.")
    refuse_retired(successor)
    private = private_paths(location.root)
    if successor.path in private and note.path not in private:
        raise SkillmemError(
            f"{successor.path} is private, and {note.path} would give its name away. Leave out --by.",
            code="private",
        )
    label = re.sub(r"""[\[\]"'`\\]""", "", name_of(successor.path)[:-3])
    destination = destination_for(note.path, successor.path)
    for character in "()'\"":  # In front matter, each of these ends a link.
        destination = destination.replace(character, f"%{ord(character):02X}")
    return f"[{label}]({destination})"


def plan_confirm(location: Location, path: str) -> Plan:
    note = ordinary_note(location, path, may_be_index=True)
    refuse_retired(note)
    today = {"last_confirmed": str(datetime.date.today())}
    checker = StaleCitations(location.root, location.host)
    stale = checker.stale(note.path, with_fields(note, {"known_gone": []}))
    if checker.error:
        raise SkillmemError(
            f"{note.path} cannot be checked against git's history. {checker.error}", code="git-failed"
        )
    # Without history, as in a shallow clone, only the date can say what was already gone.
    tree = Tree(location.host or checker.paths.removed.repository or location.root)
    unmatched = {
        glob for glob in declared_globs(note.text) if not any(tree.matching([glob.removeprefix("!")]))
    }
    gone = (
        sorted({each.cited for each in stale} | unmatched) if checker.paths.removed.history.commit else None
    )
    change = note_change(note.path, note.text, with_fields(note, {**today, "known_gone": gone}))
    return Plan("confirm", f"confirm {note.path}", (change,))

"""Decide which changes are sent and which are held, by contents alone.

A stash, a checkout, a clean, a restore and a deliberate revert all remove a file or take it back to an
earlier version. They are not told apart: each is held until a person decides.
"""

from collections.abc import Collection
from typing import Literal, NamedTuple

from skillmem.detect.secrets import find_secrets
from skillmem.git.objects import blob_id
from skillmem.lessons.files import Role, role_of
from skillmem.notebook.paths import find_index, name_of
from skillmem.sync.edits import Edit, is_blank
from skillmem.sync.versions import PastVersions, body, prose, starter_lines
from skillmem.text.compare import Content, Line, lines_of, texts, with_known_lines, without_lines
from skillmem.text.rewording import is_reworded_from, reworded, with_old_headings

_MANY = 6
_FEW_LINES = 3


class Hold(NamedTuple):
    kind: Literal["deleted", "older", "undone"]
    base: Content
    """The version that the file comes from. Merged from there, it gets the synced text back."""


def is_mass_deletion(deleted: int, total: int) -> bool:
    """Whether deleting so many of a notebook's files is more than a few."""
    return deleted >= _MANY or (deleted > 2 and 2 * deleted > total) or 0 < total <= deleted


def shortened(edit: Edit) -> Hold | None:
    """The hold for a file that has lost lines by hand, and gained none."""
    found = lines_of(edit.content)
    is_shorter = edit.by_hand and found <= edit.expected and (edit.expected - found) & lines_of(edit.synced)
    return Hold("older", without_lines(edit.content, found - lines_of(edit.synced))) if is_shorter else None


class Judge:
    def __init__(self, past: PastVersions, waited: PastVersions, like: str) -> None:
        """`waited` has the versions of files while they were held. `like` is the id of any git object."""
        self._past, self._waited, self._like = past, waited, like

    def is_own_removal(self, edit: Edit) -> bool:
        """Whether a note that only this machine wrote was removed, and at most written anew."""
        is_removed = edit.refilled in ((None, "write"), (None, "restore")) or edit.content is None
        gathers = role_of(edit.path) or find_index([name_of(edit.path)])
        return is_removed and not (gathers or edit.undone) and self._past.is_own(edit.old_path)

    def hold(self, edit: Edit, allowed: Collection[Line] = ()) -> Hold | None:
        """Why a change is held, if it is. `allowed` are lines that may come back: a conflict's two sides."""
        if not edit.by_hand or edit.content == edit.synced:
            return None
        # A command's work on an old version can hide that it was one.
        lacking = lines_of(edit.synced) - lines_of(edit.content)
        met = [one for one in edit.met if (lacking & one.expected) - lines_of(one.content)]
        states = (one._replace(old_path=edit.old_path, newer=edit.newer) for one in (edit, *met[:_MANY]))
        older = (self._older(one, allowed) for one in states)
        # Old text may have been put there after a command had found the file missing.
        hold = next(older) if edit.refilled and len(edit.met) + edit.ends_by_hand > 1 else None
        if not (hold := hold or self._removed(edit) or next(filter(None, older), None)):
            return None
        base = without_lines(hold.base, edit.expected - lines_of(edit.synced))  # That is still to be sent.
        return Hold("undone" if edit.undone else hold.kind, base)

    def _removed(self, edit: Edit) -> Hold | None:
        lost = (edit.expected & lines_of(edit.synced)) - lines_of(edit.content)
        if edit.refilled and lost:
            return Hold("deleted", edit.refilled[0])
        text = (edit.content or b"").strip(b"\0").strip()  # A crash can leave a file of zero bytes.
        is_empty = edit.synced is not None and (edit.content is None or (edit.synced.strip() and not text))
        is_removed = (lost and is_blank(text)) or (is_empty and edit.ends_by_hand)
        return Hold("deleted", edit.content) if is_removed else None

    def _older(self, edit: Edit, allowed: Collection[Line]) -> Hold | None:
        """Held is a file that lacks what came after some version, or has lines that were removed."""
        if edit.content is None:
            return None
        synced, ids = lines_of(edit.synced), self._past.ids(edit.old_path)
        versions, role = self._past.contents(edit.old_path), role_of(edit.path)
        headings = {heading for heading, _ in edit.expected}
        content = with_old_headings(
            edit.content, synced, lambda one: one in headings or any(one in was for was in versions.values())
        )
        due, found = edit.expected & synced, lines_of(content)
        come = found - edit.expected - synced - set(allowed)
        if due <= found and not edit.stranded:  # Only a version that has a new line matters.
            words = [text.lstrip(b"- \t") for _, text in come]
            versions = {blob: was for blob, was in versions.items() if any(one in was for one in words)}
        past = {was: lines_of(was) for was in versions.values()}
        known = synced.union(*past.values())
        foreign = set[Line]().union(*(past[was] for blob, was in versions.items() if ids[blob]))
        lost, new = due - found, found - edit.expected - known
        if not (come & known or lost & foreign) and find_secrets(b"\n".join(texts(lost)).decode("latin-1")):
            return None  # Sync has asked for that.
        is_by_hand_alone = edit.ends_by_hand and edit.expected == synced and not allowed
        is_reordered = is_by_hand_alone and content.split() != (edit.synced or b"").split()
        if blob_id(edit.content, self._like) in ids and (lost or come or is_reordered):
            return Hold("older", edit.content)
        for was in self._waited.contents(edit.old_path).values() if lost else ():
            past[without_lines(was, lines_of(was) - known) or b""] = lines_of(was) & known
        gone = lost - reworded(lost, new, due & found, due - foreign)
        starts: list[Content] = []
        for was, lines in past.items():
            later, further = due - lines, len(lines ^ found) - len(synced ^ found)
            is_lacking = bool(later) and later <= lost
            is_small_edit = is_lacking and further <= 0 and len(new | lost - later) <= _FEW_LINES
            # The file lacks most of what was added since, or, if nothing was, has all that was removed.
            is_mostly_gone = is_lacking and 2 * len(later & gone) >= len(later)
            if (is_mostly_gone or (not later and lines - synced <= come)) and further < 0:
                starts.append(was)
            # If the very lines that have changed since were edited, only their words can tell.
            elif is_small_edit and is_reworded_from(lines - synced, later, new):
                starts.append(was)
                gone = gone | later
        is_unconfirmed = any(b"- Confirmed " in text and (above, above) in found for above, text in gone)
        if body(come & known) or ((edit.stranded or edit.undone) and gone) or (is_unconfirmed and role):
            starts += [*(was for was, lines in past.items() if lines & come), edit.synced if come else None]
        if not starts:  # All of another machine's text is gone, or it was cut down to under a tenth.
            written = due & prose(edit.synced)
            least = 1 if (len(due) > 1 and due <= gone) or not prose(content) else _FEW_LINES
            is_cut = written <= gone or (not new and 10 * len(written - gone) < len(written))
            is_emptied = len(written & foreign) >= least and is_cut
            return Hold("deleted", None) if is_emptied or lacks_lessons(role, due, found) else None
        # A note that is back may belong to one that has moved, of whose lines nothing is known here.
        start = _start([*starts, *past], found, gone | (edit.newer - found), new) if synced else None
        return Hold("older", with_known_lines(start, content, known - edit.expected.difference(synced)))


def lacks_lessons(role: Role | None, due: set[Line], found: set[Line]) -> bool:
    """Whether a lesson file has none of its lessons left, or an archive lacks one."""
    had, has = ({heading for heading, _ in lines - starter_lines() if heading} for lines in (due, found))
    return bool(role and had - has and (role == "archive" or not had & has))


def _start(versions: list[Content], found: set[Line], gone: set[Line], new: set[Line]) -> Content:
    """The version to merge a held file from, or None if each could lose text.

    The nearest version may not be the true one, and what the file lacks of it would count as removed.
    So it may have no line that is `gone`, but for one or two that `new` ones have replaced.
    """
    lines = {was: lines_of(was) for was in versions}
    start = min(lines, key=lambda was: (len(lines[was] & gone), len(lines[was] ^ found)))
    return start if len(lines[start] & gone) <= min(len(new), _FEW_LINES - 1) else None

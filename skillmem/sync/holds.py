"""Decide which changes are sent and which are held, by contents alone.

A stash, a checkout, a clean, a restore and a deliberate revert all remove a file or take it back to an
earlier version. They are not told apart: each is held until a person decides.
"""

from collections.abc import Collection
from typing import Literal, NamedTuple

from skillmem.git.objects import blob_id
from skillmem.lessons.files import role_of
from skillmem.notebook.paths import find_index, name_of
from skillmem.sync.edits import Edit, is_blank
from skillmem.sync.versions import PastVersions, body
from skillmem.text.compare import Content, Line, is_reworded_from, lines_of, reworded, with_known_lines

_MANY = 6
_FEW_LINES = 3


class Hold(NamedTuple):
    kind: Literal["deleted", "older", "undone"]
    base: Content
    """The version that the file comes from. Merged from there, it gets the synced text back."""


def is_mass_deletion(deleted: int, total: int) -> bool:
    """Whether deleting so many of a notebook's files is more than a few."""
    return deleted >= _MANY or (deleted > 2 and 2 * deleted > total) or 0 < total <= deleted


class Judge:
    def __init__(self, past: PastVersions, like: str) -> None:
        """`like` is the id of any object of the repository."""
        self._past, self._like = past, like

    def is_own_removal(self, edit: Edit) -> bool:
        """Whether a note that only this machine wrote was removed, and at most written anew."""
        is_removed = edit.refilled in ((None, "write"), (None, "restore")) or edit.content is None
        gathers = role_of(edit.path) or find_index([name_of(edit.path)])
        writers = self._past.ids(edit.old_path)
        return is_removed and not (gathers or edit.undone or any(writers.values())) and bool(writers)

    def hold(self, edit: Edit, allowed: Collection[Line] = ()) -> Hold | None:
        """Why a change is held, if it is. `allowed` are lines that may come back: a conflict's two sides."""
        if not edit.by_hand or edit.content == edit.synced:
            return None
        # A command's work on an old version can hide that it was one.
        lacking = lines_of(edit.synced) - lines_of(edit.content)
        met = [one for one in edit.met if (lacking & one.expected) - lines_of(one.content)]
        older = (self._older(one._replace(old_path=edit.old_path), allowed) for one in (edit, *met[:_MANY]))
        hold = self._removed(edit) or next(filter(None, older), None)
        if hold and (unsent := lines_of(hold.base) & (edit.expected - lines_of(edit.synced))):
            hold = hold._replace(base=with_known_lines(None, hold.base, lines_of(hold.base) - unsent))
        return hold._replace(kind="undone") if hold and edit.undone else hold

    def _removed(self, edit: Edit) -> Hold | None:
        lost = (edit.expected & lines_of(edit.synced)) - lines_of(edit.content)
        if edit.refilled and lost:
            return Hold("deleted", edit.refilled[0])
        if edit.synced is None or not is_blank(edit.content):
            return None
        is_empty = edit.content is None or (edit.synced.strip() and not edit.content.strip())
        return Hold("deleted", edit.content) if lost or (is_empty and edit.ends_by_hand) else None

    def _older(self, edit: Edit, allowed: Collection[Line]) -> Hold | None:
        """Held is a file that lacks all that came after some version, or has lines that were removed."""
        if edit.content is None:
            return None
        synced, found, ids = lines_of(edit.synced), lines_of(edit.content), self._past.ids(edit.old_path)
        due, come = edit.expected & synced, found - edit.expected - synced - set(allowed)
        if blob_id(edit.content, self._like) in ids and (due - found or come or not found):
            return Hold("older", edit.content)
        versions = self._past.contents(edit.old_path)
        if due <= found and not edit.stranded:  # Only a version that has a new line matters.
            versions = {blob: was for blob, was in versions.items() if any(text in was for _, text in come)}
        past = {was: lines_of(was) for was in versions.values()}
        known = synced.union(*past.values())
        foreign = set[Line]().union(*(past[was] for blob, was in versions.items() if ids[blob]))
        lost, new = due - found, found - edit.expected - known
        gone = lost - reworded(lost, new, due - foreign)
        starts: list[Content] = []
        for was, lines in past.items():
            later, further = due - lines, len(lines ^ found) - len(synced ^ found)
            is_small_edit = _lacks(later, lost) and further <= 0 and len(new | lost - later) <= _FEW_LINES
            if _lacks(later, gone) and further < 0:
                starts.append(was)
            # If the very lines that have changed since were edited, only their words can tell.
            elif is_small_edit and is_reworded_from(lines - synced, later, new):
                starts.append(was)
                gone = gone | later
        if body(come & known) or (edit.stranded and gone):
            starts += [*(was for was, lines in past.items() if lines & come), edit.synced if come else None]
        if not starts and len(body(due & foreign)) >= _FEW_LINES and body(due) <= gone:
            return Hold("deleted", None)
        if not starts:
            return None
        start = _start([*starts, *past], found, gone, new)
        return Hold("older", with_known_lines(start, edit.content, known - edit.expected.difference(synced)))


def _start(versions: list[Content], found: set[Line], gone: set[Line], new: set[Line]) -> Content:
    """The version to merge a held file from, or None if each could lose text.

    The nearest version may not be the true one, and what the file lacks of it would count as removed.
    So it may have no line that is `gone`, but for one or two that `new` ones have replaced.
    """
    lines = {was: lines_of(was) for was in versions}
    start = min(lines, key=lambda was: (len(lines[was] & gone), len(lines[was] ^ found)))
    return start if len(lines[start] & gone) <= min(len(new), _FEW_LINES - 1) else None


def _lacks(later: set[Line], gone: set[Line]) -> bool:
    return bool(later) and later <= gone

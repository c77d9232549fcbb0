"""Plan writing, changing and deleting a note, and refuse the writes that are nearly always accidents."""

import re
from collections import Counter
from collections.abc import Callable, Iterable
from pathlib import Path

from skillmem.detect.elision import (
    certain_markers,
    markers_in_code,
    stands_for_omitted_text,
    truncation_markers,
    words_for_a_cut,
)
from skillmem.detect.sanitize import strip_hidden
from skillmem.detect.secrets import find_secrets
from skillmem.edit.index import index_change, index_warnings
from skillmem.edit.versions import (
    current_note,
    is_current,
    message_diff,
    require_current,
    stale_version_error,
    text_at_version,
)
from skillmem.errors import SkillmemError, UsageError
from skillmem.lessons.files import needs_no_link
from skillmem.notebook.note import Note, read_note
from skillmem.store.plan import Change, Plan, note_change
from skillmem.text.lines import BOM, NEWLINE, Lines, appended, conform, newline_of
from skillmem.text.shell import quote

_FORCE = "Nothing was changed. If it is meant, use --force."
_FEW_WORDS = 8
"""An edit that loses no more than this may well be about a marker."""
_SMALL_EDIT = 60
"""Words. Among more new ones, "truncated" is as likely to be the writer's own."""
_SHORT_LINE = 40
_LONG_REST = 200
_LABEL_REACH = 4000
_ANY_NEWLINE = r"(?:\r\n|\r(?!\n)|(?<!\r)\n)"


def refuse_secrets(path: str, text: str, before: str = "") -> None:
    """Refuse text with a credential that `before` does not hold already. The message never repeats it."""
    text, before = strip_hidden(text), strip_hidden(before)
    found = find_secrets(text)
    known = {before[start:end] for _, start, end in find_secrets(before)} if found else set()
    for secret in found:
        if text[secret.start : secret.end] not in known:
            line = Lines(text).position(secret.start)[0]
            raise SkillmemError(
                f"Line {line} of the text for {path} holds a secret ({secret.kind}). "
                f"Say where it is kept instead. {_FORCE}",
                code="secret",
            )


def refuse_truncation(path: str, before: str, after: str) -> None:
    """Refuse truncated text, and to replace a note with nothing or a part of it with a placeholder."""
    old, new = _lines(before), _lines(after)
    if old and not new:
        raise SkillmemError(f"The new text is empty, and would erase {path}. {_FORCE}", code="empty")
    removed, added = (
        list((Counter(one) - Counter(other)).elements()) for one, other in ((old, new), (new, old))
    )
    if removed and (stand_in := _marker_for_loss(old, removed, added) or _placeholder(old, new, removed)):
        raise SkillmemError(
            f"The new text drops a part of {path} and has the placeholder {stand_in!r} instead. "
            f"Read and write the whole note, or add to it with `skillmem append`. {_FORCE}",
            code="placeholder",
        )
    rest = before[len(after) :] if after and before.startswith(after) else ""
    if len(rest) > _LONG_REST and after[-1].isalnum() and NEWLINE.split(rest, 1)[0].strip():
        raise SkillmemError(
            f"The new text is the start of {path}, and breaks off in the middle of a line. {_FORCE}",
            code="placeholder",
        )
    if marker := _first_new(certain_markers, before, after):
        raise SkillmemError(
            f"The text for {path} has the truncation marker {marker!r}, so a part of it is missing. "
            f"Give the whole text, or put the marker in backticks. {_FORCE}",
            code="placeholder",
        )


def _marker_for_loss(whole: list[str], removed: list[str], added: list[str]) -> str | None:
    """Some tools put their marker above or below the text, so it counts wherever words are missing."""
    old, new = "\n".join(removed), "\n".join(added)
    had, has = _words(old), _words(new)
    if (lost := (had - has).total()) <= _FEW_WORDS:
        return None
    # Where the new text is mostly the old one with a piece missing, a marker of any shape counts.
    kept = _words("\n".join(whole)).total() - lost
    is_excerpt = (has - had).total() < min(lost, kept - _FEW_WORDS, _SMALL_EDIT)
    marker = _first_new(truncation_markers, old, new)
    marker = marker or _first_new(lambda text: markers_in_code(text, old), old, new)
    return marker or (_first_new(words_for_a_cut, old, new) if is_excerpt else None)


def _first_new(find: Callable[[str], list[str]], old: str, new: str) -> str | None:
    """One whose numbers have merely changed is not new."""
    found = [(re.sub(r"\d+", "0", one), one) for one in find(new)]
    known = Counter(re.sub(r"\d+", "0", one) for one in find(old)) if found else Counter[str]()
    more = Counter(form for form, _ in found) - known
    return next((one for form, one in found if form in more), None)


def _words(text: str) -> Counter[str]:
    return Counter(re.findall(r"[A-Za-z0-9]+|\w", text))


def _placeholder(old: list[str], new: list[str], removed: list[str]) -> str | None:
    """A new line such as "rest unchanged", if most of the note is gone, or of what stood in its place."""
    start, run = 0, list[str]()
    places = {line: at for at, line in enumerate(old)}
    for line in (*new, None):
        if line is not None and line not in places:
            run.append(line)
            continue
        end = len(old) if line is None else places[line]
        if found := next(filter(stands_for_omitted_text, run), None):
            gone = set(old[start:end]).intersection(removed)
            if _size(removed) * 2 > _size(old) or _size(gone) > 2 * _size(run) + _SHORT_LINE:
                return found
        start, run = end + 1, []
    return None


def _size(lines: Iterable[str]) -> int:
    return sum(map(len, lines))


def _lines(text: str) -> list[str]:
    return [" ".join(line.split()) for line in NEWLINE.split(text.removeprefix(BOM)) if line.strip()]


def plan_write(root: Path, draft: Note, version: str | None, *, merge: bool, force: bool) -> Plan:
    path, note = draft.path, current_note(root, draft.path)
    before = note.text if note else ""
    if not force:
        refuse_secrets(path, draft.text, before)
    base, text = before, conform(draft.text, before)
    if not is_current(note, version):
        from skillmem.text.merge import merge_text

        stated = text_at_version(root, version) if note else None
        merged = None if stated is None else merge_text(stated, text, before)
        if not merge or stated is None or merged is None:
            diff = message_diff(before, text, "current", "draft") if note else ""
            raise stale_version_error(
                path, note, version, diff, mergeable=None if stated is None else merged is not None
            )
        base, text = stated, merged
    if not force:
        refuse_truncation(path, base, draft.text)
    return Plan("write", f"write {path}", (note_change(path, note.text if note else None, text),))


def plan_append(root: Path, addition: Note, *, force: bool) -> Plan:
    path, note = addition.path, current_note(root, addition.path)
    before = note.text if note else ""
    if not force:
        refuse_secrets(path, addition.text)
        refuse_truncation(path, "", addition.text)
        # A password's label may be in the note already, as the heading of a table is.
        if find_secrets(appended(end := before[-_LABEL_REACH:], addition.text)) != find_secrets(end):
            refuse_secrets(path, appended(before, addition.text), before)
    change = note_change(path, note.text if note else None, appended(before, addition.text))
    return Plan("append", f"append to {path}", (change,) if note or addition.text else ())


def plan_replace(root: Path, path: str, old: str, new: str, version: str | None, *, force: bool) -> Plan:
    note = read_note(root, path)
    if version is not None:
        require_current(root, note, version)
    if old.startswith(BOM):
        old, new = old.removeprefix(BOM), new.removeprefix(BOM)
    before, found = note.text, _only_match(note, old)
    if found[0] != old or len(set(NEWLINE.findall(before))) == 1:  # Mixed endings stay as they are given.
        new = NEWLINE.sub(newline_of(before[found.start() :] + before), new)
    after = before[: found.start()] + new + before[found.end() :]
    if not force:
        refuse_secrets(note.path, after, before)
        refuse_truncation(note.path, before, after)
    return Plan("write", f"edit {note.path}", (note_change(note.path, before, after),))


def _only_match(note: Note, old: str) -> re.Match[str]:
    """Where the text stands in the note. A line ending matches any other, since models seldom keep them."""
    if not old:
        raise UsageError("The text to replace is empty. To add lines, use `skillmem append`.")
    pattern = re.compile(_ANY_NEWLINE.join(map(re.escape, NEWLINE.split(old))))
    if not (first := pattern.search(note.text)):
        raise SkillmemError(
            f"{note.path} does not have the text to replace. Read the note, and copy the text exactly, "
            "spaces included. Nothing was changed.",
            code="no-match",
        )
    if second := pattern.search(note.text, first.start() + 1):
        one, other = (Lines(note.text).position(match.start())[0] for match in (first, second))
        raise SkillmemError(
            f"The text to replace is in {note.path} more than once, first on line {one} and again on line "
            f"{other}. Give more of the text around it. Nothing was changed.",
            code="several-matches",
        )
    return first


def with_index_link(root: Path, plan: Plan, failure: SkillmemError | None = None) -> Plan:
    """The plan, also linking the note if it creates one. A link that fails does not stop the note."""
    if not plan.changes or plan.changes[0].before is not None or needs_no_link(plan.changes[0].path):
        return plan
    note = Note(plan.changes[0].path, (plan.changes[0].after or b"").decode())
    if warnings := index_warnings(root, arriving=note.path):
        return plan._replace(warnings=warnings)
    try:
        if failure is None:
            change = index_change(root, [note])
            return plan._replace(changes=(*plan.changes, change)) if change else plan
    except SkillmemError as error:
        failure = error
    cause = str(failure).removesuffix(" Nothing was changed.")
    retry = f"skillmem index add {quote(note.path)}"
    return plan._replace(
        warnings=(f"{note.path} is written, but the index does not link it. {cause} Then run `{retry}`.",)
    )


def plan_delete(root: Path, path: str, version: str | None) -> Plan:
    note = read_note(root, path)
    require_current(root, note, version)
    change = Change(note.path, note.text.encode(), None)
    return Plan("delete", f"delete {note.path}", (change,), warnings=index_warnings(root, leaving=note.path))

"""Merge a lesson file or an index by entry, so that no lesson is cut, doubled or mixed with another."""

from collections.abc import Hashable
from itertools import pairwise
from typing import NamedTuple

from skillmem.detect.secrets import mask_secrets
from skillmem.lessons.copies import Copy, is_earlier
from skillmem.lessons.files import Role
from skillmem.lessons.merge.entries import BODY, Entry, Keyed, cut, identify, paired, resembles, weave
from skillmem.lessons.merge.fields import confirms_other_advice, merge_fields
from skillmem.lessons.model import replacements
from skillmem.lessons.read import read_lessons
from skillmem.notebook.note import Note
from skillmem.text.merge import Side, join_lines, merge_text, split_lines

Texts = tuple[str, str, str]
"""Base, mine and theirs."""
CHANGED_TWICE = "was changed in two ways"


class Retired(NamedTuple):
    """What each side has taken away for good: the ids of archived lessons, or the paths of deleted notes."""

    mine: frozenset[str] = frozenset()
    theirs: frozenset[str] = frozenset()


class ChangeAfterRetirement(NamedTuple):
    """A lesson as one side changed it, while the other retired it."""

    id: str
    text: str


class MergedEntries(NamedTuple):
    texts: Texts
    """Each with all that merges, so that they differ only in the entries that conflict."""
    conflicts: tuple[str, ...]
    late: tuple[ChangeAfterRetirement, ...]


Outcome = tuple[Entry | None, Entry | None, Entry | None, str]
"""What base, mine and theirs hold of an entry after the merge, and why it conflicts if it does."""


def merge_by_entry(
    path: str, texts: Texts, role: Role | None, retired: Retired, in_git: bool
) -> MergedEntries | None:
    """None if a lesson would take in another's lines, as can happen where two shapes of lesson meet."""
    cuts = [cut(Note(path, text), role in ("lessons", "archive")) for text in texts]
    old, ours, others = (entries[:-1] for entries in cuts)
    base: Keyed = dict(enumerate(old))
    mine, theirs = identify(old, ours, others, retired.mine), identify(old, others, ours, retired.theirs)
    theirs = paired(base, mine, theirs) if in_git else theirs
    archived = {entry.name for entry in (*ours, *others)} if role == "archive" else set()
    outcomes: dict[Hashable, Outcome] = {}
    late = []
    for key in mine | theirs:
        was, here, there = base.get(key), mine.get(key), theirs.get(key)
        entry = here or theirs[key]
        retired_here, retired_there = retired if here else reversed(retired)
        if here and there and in_git and not archived and (later := _later(was, here, there)):
            outcomes[key] = later
        elif here and there and in_git and not was and not archived:
            outcome = _both(None, here, there)  # A merge by line would keep both.
            outcomes[key] = *outcome[:3], outcome[3] and "was added in two ways"
        elif here and there:
            outcomes[key] = _archived(was, here, there, archived) if archived else _both(was, here, there)
        elif was and was.words == entry.words:
            continue
        elif (was or entry.lesson) and (was or entry).name in retired_there - retired_here:
            late += [ChangeAfterRetirement((was or entry).name, entry.text)] if entry.lesson else []
        elif was and (was.name or resembles(was.text, entry.text)):
            reason = "was changed here and removed there" if here else "was removed here and changed there"
            outcomes[key] = was, here, there, reason
        else:
            outcomes[key] = entry, entry, entry, ""
    named = {key: here or theirs[key] for key, (_, here, _, _) in outcomes.items()}
    sides = [{key: None for key in side if key in named} for side in (mine, theirs)]
    order = weave(base, sides[0], sides[1], lambda key: named[key].level)
    gaps, merged = _gaps(base, mine, theirs), list[str]()
    conflicts = tuple(f"{_name(named[key])} {outcomes[key][3]}" for key in order if outcomes[key][3])
    for side in range(3 if conflicts else 1):
        kept = {key: own for key in order if (own := outcomes[key][:3][side])}
        text = "".join(
            gaps.get((above, key), _usual_gap(kept.get(above), kept[key])) + kept[key].text
            for above, key in pairwise((None, *kept))
        )
        is_used = side or not (in_git and conflicts)  # Markers show only the two sides.
        if is_used and not _reads_back(Note(path, text), list(kept.values())):
            return None
        merged.append(join_lines(split_lines(text + cuts[1][-1].gap), texts[1], texts[2]))
    first, second, third = (merged * 3)[:3]
    return MergedEntries((first, second, third), conflicts, tuple(late))


def _name(entry: Entry) -> str:
    words = repr(mask_secrets(entry.lesson.title if entry.lesson else entry.words)[:60])
    return f"lesson {entry.name} {words}" if entry.lesson else words


def _later_side(mine: Entry, theirs: Entry) -> Side | None:
    if not (mine.lesson and theirs.lesson):
        return None
    if is_earlier(mine.lesson, theirs.lesson):
        return "theirs"
    return "mine" if is_earlier(theirs.lesson, mine.lesson) else None


def _later(was: Entry | None, mine: Entry, theirs: Entry) -> Outcome | None:
    """If one side has an earlier wording of the other's lesson, that is on neither side of any markers."""
    side = _later_side(mine, theirs)
    earlier, later = (mine, theirs) if side == "theirs" else (theirs, mine)
    if not (side and (old := earlier.lesson) and (new := later.lesson)):
        return None
    base = was if was and was.lesson and not is_earlier(old, was.lesson) else None
    if base is None and Copy(old, new).is_redundant:
        return later, later, later, ""
    both = later._replace(text=_merge_entry(base, mine, theirs, side) or "")
    # Without a base, the confirmations that both have are the common ones.
    common = base.lesson if base and base.lesson else old._replace(evidence=new.evidence)
    if not confirms_other_advice(common, old, new):
        return both, both, both, ""
    reason = "was confirmed on one side and given another conclusion on the other"
    return (was, both, later, reason) if side == "theirs" else (was, later, both, reason)


def _both(was: Entry | None, mine: Entry, theirs: Entry) -> Outcome:
    if was and was.lesson and mine.lesson and theirs.lesson and was.text not in (mine.text, theirs.text):
        if confirms_other_advice(was.lesson, mine.lesson, theirs.lesson):
            return was, mine, theirs, "was confirmed here and given another conclusion there"
        if confirms_other_advice(was.lesson, theirs.lesson, mine.lesson):
            return was, mine, theirs, "was given another conclusion here and confirmed there"
    if (text := _merge_entry(was, mine, theirs, None)) is not None:
        entry = mine._replace(text=text)
        return entry, entry, entry, ""
    here, there = (_merge_entry(was, mine, theirs, side) or "" for side in ("mine", "theirs"))
    return was, mine._replace(text=here), theirs._replace(text=there), CHANGED_TWICE


def _archived(was: Entry | None, mine: Entry, theirs: Entry, archived: set[str]) -> Outcome:
    """Two records of one retirement become one that says all, unless each names its own replacement."""
    if not (mine.lesson and theirs.lesson) or (was and was.text in (mine.text, theirs.text)):
        return _both(was, mine, theirs)
    ours, others = replacements(mine.lesson) - archived, replacements(theirs.lesson) - archived
    if ours - others and others - ours:
        reason = f"was superseded by {min(ours)} here and by {min(others)} there. Retire one of those two"
        return was, mine, theirs, reason
    entry = mine._replace(
        text=merge_fields(was, mine, theirs, _later_side(mine, theirs), keep_both=True) or ""
    )
    return entry, entry, entry, ""


def _merge_entry(was: Entry | None, mine: Entry, theirs: Entry, prefer: Side | None) -> str | None:
    if mine.words == theirs.words or (was and mine.text == was.text):
        return theirs.text
    if was and theirs.text == was.text:
        return mine.text
    if mine.lesson and theirs.lesson:
        return merge_fields(was, mine, theirs, prefer)
    return merge_text(was.text if was else "", mine.text, theirs.text, prefer)


def _gaps(base: Keyed, mine: Keyed, theirs: Keyed) -> dict[tuple[Hashable, Hashable], str]:
    """What stands between two entries that are neighbours on either side."""
    old, ours, others = (
        {(above, key): side[key].gap for above, key in pairwise((None, *side))}
        for side in (base, mine, theirs)
    )
    changed = {pair: gap for pair, gap in others.items() if gap != old.get(pair)}
    return {**others, **ours, **changed}


def _usual_gap(above: Entry | None, entry: Entry) -> str:
    if above is None or (above.is_item and entry.is_item and not entry.gap.strip()):
        return ""
    return entry.gap or ("" if above.kind == entry.kind == "link" and above.level == BODY else "\n")


def _reads_back(note: Note, entries: list[Entry]) -> bool:
    wanted = {entry.words for entry in entries if entry.lesson and entry.lesson.conclusion}
    found = read_lessons(note) if wanted else ()
    return wanted <= {" ".join(note.text[lesson.start : lesson.end].split()) for lesson in found}

"""Merge a lesson file or an index by entry, so that no lesson is cut, doubled or mixed with another."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Hashable, Iterable
from heapq import merge
from itertools import pairwise
from typing import NamedTuple

from skillmem.lessons.confirmations import rank
from skillmem.lessons.merge_entries import BODY, Entry, cut, identify
from skillmem.lessons.model import pinned
from skillmem.lessons.read import read_lessons
from skillmem.notebook.note import Note
from skillmem.text.merge import Side, join_lines, merge_text, split_lines


def weave(
    base: Iterable[Hashable],
    mine: Collection[Hashable],
    theirs: Collection[Hashable],
    level: Callable[[Hashable], int],
) -> list[Hashable]:
    """Every key of either side. One that a single side has stays behind the shared key that it follows.

    Where both add in one place, theirs come first, unless a heading would then capture the other's entries.
    """
    shared = {key for key in mine if key in theirs}
    old = dict.fromkeys(key for key in base if key in shared)
    leader = theirs if [key for key in mine if key in old] == list(old) else mine
    runs = [_runs(side, shared) for side in (theirs, mine)]
    woven: list[Hashable] = []
    for anchor in (None, *(key for key in leader if key in shared)):
        woven += [anchor, *merge(*(run[anchor] for run in runs), key=level, reverse=True)]
    return woven[1:]


def _runs(keys: Iterable[Hashable], shared: set[Hashable]) -> dict[Hashable, list[Hashable]]:
    runs: dict[Hashable, list[Hashable]] = defaultdict(list)
    anchor = None
    for key in keys:
        if key in shared:
            anchor = key
        else:
            runs[anchor].append(key)
    return runs


# Both sides' additions to these are true at once.
_GROWING = ("evidence", "aside", "unknown")
# A label and one word, so that no remark is lost with it.
_BARE = re.compile(r"[^:：\n]*[:：]\W*\w+(?:\.\d+)?\W*")


def merge_fields(was: Entry | None, mine: Entry, theirs: Entry, prefer: Side | None) -> str | None:
    """None when both reworded the same field, or moved its confidence in opposite directions."""
    base, ours, others = _fields(was) if was else {}, _fields(mine), _fields(theirs)
    # Two new fields may be the same one, which a merge by line would double.
    both_grew = ours.keys() - base.keys() and others.keys() - base.keys()
    if was and not both_grew and (whole := merge_text(was.text, mine.text, theirs.text)) is not None:
        return whole
    merged = []
    for key in weave(base, ours, others, lambda _: 0):
        old, here, there = (fields.get(key, "") for fields in (base, ours, others))
        name = key[0] if isinstance(key, tuple) else ""
        text = merge_text(old, here, there)
        if text is None and name in _GROWING:
            text = _both(old, here, there)
        elif text is None and name == "confidence":
            old_rank, my_rank, their_rank = (
                rank(entry.lesson.confidence) if entry and entry.lesson else 0
                for entry in (was, mine, theirs)
            )
            if min(my_rank, their_rank) >= old_rank or my_rank == their_rank:
                higher, lower = (here, there) if my_rank > their_rank else (there, here)
                text = higher if _BARE.fullmatch(lower) else None
        if text is None and (text := merge_text(old, here, there, prefer)) is None:
            return None
        merged.append(text)
    return "".join(merged)


def _fields(entry: Entry) -> dict[Hashable, str]:
    """The lines of each labelled field, of the title, and of the comment that pins the id."""
    labels = {
        entry.text.count("\n", 0, field.label_start - entry.start): field.name
        for field in reversed(entry.lesson.fields if entry.lesson else ())
        if field.label_start is not None
    }
    fields: dict[Hashable, str] = {}
    seen: Counter[str] = Counter()
    key = ("title", 0)
    for number, line in enumerate(entry.text.split("\n")[:-1]):
        if name := "pin" if line.lstrip().startswith("<!--") and pinned(line) else labels.get(number):
            seen[name] += 1
            key = (name, seen[name])
        fields[key] = fields.get(key, "") + line + "\n"
    return fields


def _both(old: str, mine: str, theirs: str) -> str | None:
    """What both added to the end of a field, or both versions of a new one."""
    if not old:
        known = theirs.split("\n")
        if mine.startswith(theirs.rstrip()) or theirs.startswith(mine.rstrip()):
            return max(mine, theirs, key=len)
        return theirs + "".join(f"{line}\n" for line in mine.split("\n") if line not in known)
    start = old.rstrip()
    if not (mine.startswith(start) and theirs.startswith(start)):
        return None
    return mine if mine.startswith(theirs.rstrip()) else theirs.rstrip() + mine[len(start) :]


Keyed = dict[Hashable, Entry]


class Retired(NamedTuple):
    """What each side has taken away for good: the ids of archived lessons, or the paths of deleted notes."""

    mine: frozenset[str] = frozenset()
    theirs: frozenset[str] = frozenset()


def merge_entries(
    path: str, texts: tuple[str, str, str], holds_lessons: bool, retired: Retired, prefer: Side | None
) -> str | None:
    """Merge base, mine and theirs; None for a conflict."""
    cuts = [cut(Note(path, text), holds_lessons) for text in texts]
    old, ours, others = (entries[:-1] for entries in cuts)
    base: Keyed = dict(enumerate(old))
    mine, theirs = identify(old, ours, others, retired.mine), identify(old, others, ours, retired.theirs)
    kept: Keyed = {}
    for key in mine | theirs:
        was, here, there = base.get(key), mine.get(key), theirs.get(key)
        if here and there:
            if (text := _merge_entry(was, here, there, prefer)) is None:
                return None
            kept[key] = here._replace(text=text)
            continue
        entry = here or theirs[key]
        if _stays(was, entry, *(retired if here else reversed(retired))):
            kept[key] = entry
    sides = [{key: entry for key, entry in side.items() if key in kept} for side in (mine, theirs)]
    order = weave(base, sides[0], sides[1], lambda key: kept[key].level)
    gaps = _gaps(base, mine, theirs)
    text = "".join(
        gaps.get((above, key), _usual_gap(kept.get(above), kept[key])) + kept[key].text
        for above, key in pairwise((None, *order))
    )
    if not prefer and not _reads_back(Note(path, text), list(kept.values())):
        return None
    return join_lines(split_lines(text + cuts[1][-1].gap), texts[1], texts[2])


def _stays(
    was: Entry | None, entry: Entry, retired_here: frozenset[str], retired_there: frozenset[str]
) -> bool:
    """Whether to keep an entry that only one side has. A rewording outlives a removal, but no retirement."""
    if was:
        return was.words != entry.words and was.name not in retired_there
    return not entry.lesson or entry.name in retired_here or entry.name not in retired_there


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
    """False if a lesson would take in another's lines, as can happen where two shapes of lesson meet."""
    wanted = {entry.words for entry in entries if entry.lesson and entry.lesson.conclusion}
    found = read_lessons(note) if wanted else ()
    return wanted <= {" ".join(note.text[lesson.start : lesson.end].split()) for lesson in found}

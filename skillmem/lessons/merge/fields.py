"""Merge two versions of one lesson, field by field."""

import re
from collections import Counter
from collections.abc import Hashable

from skillmem.lessons.confirmations import confirmed_on, rank
from skillmem.lessons.merge.entries import Entry, weave
from skillmem.lessons.model import PIN, Lesson, folded_in, pin, pinned
from skillmem.text.merge import Side, merge_text

# Both sides' additions to these are true at once.
_GROWING = ("evidence", "aside", "unknown")
# A label and one word, so that no remark is lost with it.
_BARE = re.compile(r"[^:：\n]*[:：]\W*\w+(?:\.\d+)?\W*")
_DAY = re.compile(r" on \d{4}-\d\d-\d\d")


def merge_fields(
    was: Entry | None, mine: Entry, theirs: Entry, prefer: Side | None = None, *, keep_both: bool = False
) -> str | None:
    """None when both reworded the same field, or moved its confidence in opposite directions.

    With `keep_both` such a field is written twice, theirs first. If a side is preferred, only a status is.
    """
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
        elif text is None and name == "pin" and (same := pinned(here)) and same == pinned(there):
            before, mine_has, theirs_has = map(folded_in, (old, here, there))
            text = PIN.sub(pin(same, (mine_has ^ theirs_has) - before | mine_has & theirs_has), here)
        elif text is None and name == "confidence":
            old_rank, my_rank, their_rank = (
                rank(entry.lesson.confidence) if entry and entry.lesson else 0
                for entry in (was, mine, theirs)
            )
            if min(my_rank, their_rank) >= old_rank or my_rank == their_rank:
                higher, lower = (here, there) if my_rank > their_rank else (there, here)
                text = higher if _BARE.fullmatch(lower) else None
        if text is None and keep_both and (name == "status" or not prefer):
            here = f"- Title: {mine.lesson.title}\n" if name == "title" and mine.lesson else here
            text = there if _DAY.sub("", here) == _DAY.sub("", there) else there + here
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


def confirms_other_advice(was: Lesson, confirmed: Lesson, reworded: Lesson) -> bool:
    """Whether one side vouched for the old conclusion, while the other made the lesson say something else."""
    from skillmem.lessons.compare import is_same_advice

    vouched = len(confirmed_on(confirmed)) > len(confirmed_on(was)) or rank(confirmed.confidence) > rank(
        was.confidence
    )
    kept = is_same_advice(was.conclusion, confirmed.conclusion)
    return vouched and kept and not is_same_advice(was.conclusion, reworded.conclusion)

"""Give a passage what it needs to be read alone: the rest of a small note, or the fix for its symptoms."""

import re
import sqlite3
from collections.abc import Sequence
from typing import NamedTuple

from skillmem.recall.database import required_row
from skillmem.recall.passage import GAP, Passage
from skillmem.recall.tables import ENTRY_SHIFT

SMALL_NOTE_BYTES = 900
_REACH = 30
"""How many passages from a match its fix may be."""
_FIX = (
    r"(?i:(?:(?:the|a|our|working|final|actual|real|correct|quick|proper|recommended) )*"
    r"(?:solutions?|fix(?:es)?|resolution|workarounds?|remedy|remediation|mitigation|cure|answer|guidance"
    r"|what (?:fixed it|worked|works|to do)|how to (?:fix|apply|solve|resolve|avoid)|do (?:this )?instead)"
    r"|解[决決](?:方案|[办辦]法|方法)?|修[复復](?:方案|方法)?|修法|解法|[对對]策|[处處]理(?:方法|[办辦]法)|正[确確]做法)"
)
_FIX_HEADING = rf"[\W\d]*{_FIX}(?![a-z])"
_FIX_LABEL = rf"(?m)^[-*+> \d.]*{_FIX}(?: ?[(（][^)）\n]*[)）])?(?:\**[:：]|\.?\*\*)"
_SYMPTOM_HEADING = (
    r"(?i)[\W\d]*(?:the )?(?:symptoms?|problem|error|issue|what happened"
    r"|症[状狀]|[现現]象|[问問][题題](?:描述)?|[报報][错錯])\s*(?:$|[:：(（\d])"
)


class _Row(NamedTuple):
    id: int
    line: int
    headings: tuple[str, ...]
    text: str


def with_context(database: sqlite3.Connection, passage: Passage, *, is_symptom: bool = False) -> Passage:
    """A lesson and a list of links stay as they are. `is_symptom` says that the passage quotes an error."""
    if passage.lesson or passage.links_only:
        return passage
    entry = passage.id >> ENTRY_SHIFT
    (count,) = required_row(database.execute("SELECT passages FROM entries WHERE id = ?", (entry,)))
    first = entry << ENTRY_SHIFT
    found = database.execute(
        "SELECT id, line, topic, text FROM passages WHERE id BETWEEN ? AND ? AND NOT links_only ORDER BY id",
        (max(passage.id - _REACH, first), min(passage.id + _REACH, first + count - 1)),
    )
    rows = [_Row(id_, line, tuple(topic.split(" > ")), text) for id_, line, topic, text in found]
    rows = [row for row in rows if passage._replace(heading=row.headings[-1], text=row.text).has_content]
    match = next((row for row in rows if row.id == passage.id), None)
    if match is None or len(rows) == 1:
        return passage
    fix = _fix_for(match, rows, is_symptom)
    title = match.headings[:1]
    if count <= _REACH and len((whole := _joined(rows, title)).encode(errors="replace")) <= SMALL_NOTE_BYTES:
        fix_at = len(_joined([row for row in rows if row.id < fix[0].id], title)) if fix else 0
        return passage._replace(line=rows[0].line, headings=title, text=whole, fix_at=fix_at)
    if not fix:
        return passage
    adjoins = fix[0] in rows and fix[0].id == match.id + 1
    before = passage.text + ("\n\n" if adjoins else f"{GAP}\n\n")
    return passage._replace(text=before + _joined(fix, match.headings), fix_at=len(before))


def _fix_for(match: _Row, rows: Sequence[_Row], is_symptom: bool) -> list[_Row]:
    """The nearest fix under the headings that the match is under, so that it is not another case's."""
    if _fix_scope(match) is not None:
        return []
    is_symptom = is_symptom or any(re.match(_SYMPTOM_HEADING, heading) for heading in match.headings[1:])
    later = [row for row in rows if row.id > match.id]
    earlier = [row for row in rows if row.id < match.id] if is_symptom else []
    scopes = ((row, _fix_scope(row)) for row in (*later, *earlier))
    fixes = [(row, scope) for row, scope in scopes if scope and match.headings[: len(scope)] == scope]
    if not fixes:
        # What follows an error mostly says what to do about it, unless it is a new subject.
        continues = later and later[0].headings[: len(match.headings)] == match.headings
        is_part = any(re.match(_SYMPTOM_HEADING, heading) for heading in match.headings[1:][-1:])
        return later[:1] if is_symptom and (continues or is_part) else []
    fix, scope = max(fixes, key=lambda one: len(one[1]))
    if scope == fix.headings and (label := re.search(_FIX_LABEL, fix.text)):
        fix = fix._replace(text=fix.text[label.start() :])
    # A short start, such as "Do both of these:", needs what follows it.
    section = fix.headings[: len(scope) + 1]
    rest = [row for row in rows if row.id == fix.id + 1 and row.headings[: len(section)] == section]
    return [fix, *rest] if len(fix.text) < SMALL_NOTE_BYTES // 3 else [fix]


def _fix_scope(row: _Row) -> tuple[str, ...] | None:
    """For a passage that holds a fix, the headings of the part of the note that it is the fix for."""
    for depth, heading in enumerate(row.headings[1:], 1):
        if re.match(_FIX_HEADING, heading):
            return row.headings[:depth]
    return row.headings if re.search(_FIX_LABEL, row.text) else None


def _joined(rows: Sequence[_Row], above: tuple[str, ...]) -> str:
    """The texts, each after those of its headings that are new."""
    parts = []
    for row in rows:
        for depth, heading in enumerate(row.headings, 1):
            if row.headings[:depth] != above[:depth]:
                parts.append(f"{'#' * depth} {heading}")
        parts.append(row.text)
        above = row.headings
    return "\n\n".join(parts)

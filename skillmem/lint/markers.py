"""Settle git's conflict markers in lesson files and indexes, where both sides only added.

Git moves the lines that two new lessons share out of the markers, so deleting the markers would leave one
lesson short of them. Each side is therefore put together whole, and the two are merged by entry.
"""

import re
from contextlib import suppress
from itertools import product

from skillmem.config.settings import Settings
from skillmem.git.objects import read_blob
from skillmem.git.run import Git, GitError
from skillmem.lessons.files import role_of
from skillmem.lessons.merge.entries import BODY, Entry, cut, is_same_entry
from skillmem.lessons.merge.file import is_merged_by_entry, merge_file
from skillmem.lint.rules.conflict_marker import extract
from skillmem.notebook.note import Note
from skillmem.notebook.notebook import Notebook
from skillmem.text.lines import BOM
from skillmem.text.merge import split_lines

_LINES = r"(?:(?![<=>|]{7}(?:[ \r\n]|\Z)).*\n)*"
_CONFLICT = re.compile(
    rf"^<{{7}}(?: .*|\r)?\n(?P<mine>{_LINES})(?:\|{{7}}.*\n(?P<base>{_LINES}))?"
    rf"={{7}}\r?\n(?P<theirs>{_LINES})(?P<end>>{{7}}[^\r\n]*)\r?(?:\n|\Z)",
    re.MULTILINE,
)
# A confirmation adds a line and raises the confidence.
_CONFIDENCE = re.compile(r"\W*Confidence\W+\w+\W*")
_CONFIRMATION = re.compile(r"\s*- Confirmed \d")


def resolved_conflicts(notebook: Notebook, settings: Settings) -> dict[str, str]:
    """The new text of each file whose conflicts can all be settled."""
    paths = (path for path in notebook.all_paths if is_merged_by_entry(path, settings))
    marked = (notebook.note(path) for path in paths if notebook.extracted(path, extract))
    return {note.path: text for note in marked if (text := _resolved(notebook, note, settings)) is not None}


def _resolved(notebook: Notebook, note: Note, settings: Settings) -> str | None:
    text = note.text.removeprefix(BOM)
    reported = {line for line, _ in notebook.extracted(note.path, extract) or ()}
    found = {text.count("\n", 0, one.start()) + 1: one for one in _CONFLICT.finditer(text)}
    # One in code is an example, unless it names the same branch as one outside.
    branches = {one["end"] for line, one in found.items() if line in reported}
    conflicts = {one.start(): one for one in found.values() if one["end"] in branches}
    base, mine, theirs = (
        _CONFLICT.sub(lambda one, side=side: (one[side] or "") if one.start() in conflicts else one[0], text)  # type: ignore[misc]
        for side in ("base", "mine", "theirs")
    )
    if any(notebook.source(Note(note.path, side)).extracted(extract) for side in (mine, theirs)):
        return None
    if all(one["base"] is not None for one in conflicts.values()):
        known: str | None = base
    else:
        known = _base_in_git(notebook, note.path)
    if known is not None:
        # What git merged cleanly is on both sides, so only what they differ in counts.
        lost = set(split_lines(known)) & (set(split_lines(mine)) ^ set(split_lines(theirs)))
        rewritten = (
            set(split_lines(known)) - {*split_lines(mine), *split_lines(theirs)} if known is base else ()
        )
        if any(line.strip() and not _CONFIDENCE.fullmatch(line) for line in (*lost, *rewritten)):
            return None
    elif all(one["mine"].strip() and one["theirs"].strip() for one in conflicts.values()):
        if _may_have_been_removed(notebook, note.path, set(split_lines(mine)) ^ set(split_lines(theirs))):
            return None
        known = _shared_entries(note.path, mine, theirs, settings)
    if known is None:
        return None
    merged = merge_file(note.path, (known.encode(), mine.encode(), theirs.encode()), settings)
    return None if merged.conflicts else BOM * note.text.startswith(BOM) + (merged.mine or b"").decode()


def _base_in_git(notebook: Notebook, path: str) -> str | None:
    """Git has the common version for as long as the file is unmerged."""
    with suppress(GitError, UnicodeDecodeError):
        return read_blob(Git(notebook.root), f":1:./{path}").decode()
    return None


def _may_have_been_removed(notebook: Notebook, path: str, lines: set[str]) -> bool:
    """Without the common version, a line that one side has is new only if no commit or stash removed it."""
    if notebook.repository is None:
        return False
    git = Git(notebook.root)
    patches = ("--all", "--reflog", "--full-history", "-m", "-U0", "--format=", "--no-color", "--text")
    try:
        if git.text("rev-parse", "--is-shallow-repository") == "true":
            return True
        log = git.run("log", *patches, "--no-ext-diff", "--no-textconv", "--", f":(literal){path}")
    except GitError:
        return True
    removed = {line[1:].strip() for line in split_lines(log.decode(errors="replace")) if line.startswith("-")}
    return any(line and line in removed and not _CONFIDENCE.fullmatch(line) for line in map(str.strip, lines))


def _shared_entries(path: str, mine: str, theirs: str, settings: Settings) -> str | None:
    """A base made of what both sides have; None if two of their other entries may be one, edited twice."""
    holds_lessons = role_of(path, settings.lessons.files) in ("lessons", "archive")
    ours, others = (cut(Note(path, text), holds_lessons)[:-1] for text in (mine, theirs))
    shared = {entry.words for entry in ours} & {entry.words for entry in others}
    own = ([entry for entry in side if entry.words not in shared] for side in (ours, others))
    if role_of(path) != "runs" and any(_may_be_edits(*pair) for pair in product(*own)):
        return None
    return "".join(entry.gap + entry.text for entry in ours if entry.words in shared)


def _may_be_edits(mine: Entry, theirs: Entry) -> bool:
    if mine.lesson and mine.name == theirs.name:
        differing = set(mine.text.split("\n")) ^ set(theirs.text.split("\n"))
        added = {line for line in differing if not _CONFIDENCE.fullmatch(line)}
        return not (added and all(map(_CONFIRMATION.match, added)))
    return is_same_entry(mine, theirs) or (
        mine.kind == theirs.kind == "text" and mine.level == theirs.level == BODY
    )

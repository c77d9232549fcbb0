"""Settle git's conflict markers in lesson files and indexes, where the common version shows what is right.

Git moves the lines that two new lessons share out of the markers, so deleting the markers would leave one
lesson short of them. Each side is therefore put together whole, and the two are merged by entry.
"""

import re
from collections.abc import Iterator
from contextlib import suppress

from skillmem.config.settings import Settings
from skillmem.git.objects import read_blob
from skillmem.git.run import Git, GitError
from skillmem.lessons.files import role_of
from skillmem.lessons.merge.by_entry import Texts
from skillmem.lessons.merge.entries import Entry, cut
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
_MERGES_SEARCHED = 5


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
    hunks = list(conflicts.values())
    found_in_git = _versions_in_git(notebook, note.path) if notebook.repository else ()
    versions = next((each for each in found_in_git if _come_from(hunks, each)), None)
    if versions:
        base = versions[0]
    elif any(one["base"] is None for one in hunks):
        return None  # What one side has may be what the other removed.
    merged = _merged(note.path, (base, mine, theirs), settings)
    shared = {*split_lines(base), *set(split_lines(mine)).intersection(split_lines(theirs))}
    if merged is None or _has_returned_entry(notebook, Note(note.path, merged), shared, settings):
        return None
    if versions:
        is_certain = _is_as_by_driver(Note(note.path, merged), versions, settings)
    else:
        is_certain = _only_add(base, mine, theirs)
    return BOM * note.text.startswith(BOM) + merged if is_certain else None


def _is_as_by_driver(merged: Note, versions: Texts, settings: Settings) -> bool:
    """Whether it has just the entries that the whole versions merge to, and any that were typed since.

    Outside the markers git has merged by line, which can give one lesson the lines of another.
    """
    text = _merged(merged.path, versions, settings)
    if text is None:
        return False
    found, wanted = (_entries(note, settings) for note in (merged, Note(merged.path, text)))
    words, known = {one.words for one in wanted}, {line for each in versions for line in split_lines(each)}
    extra = (one for one in found if one.words not in words)
    is_whole = words <= {one.words for one in found}
    return is_whole and not any(known.issuperset(split_lines(one.text)) for one in extra)


def _entries(note: Note, settings: Settings) -> list[Entry]:
    return cut(note, role_of(note.path, settings.lessons.files) in ("lessons", "archive"))


def _merged(path: str, texts: Texts, settings: Settings) -> str | None:
    base, mine, theirs = (text.removeprefix(BOM).encode() for text in texts)
    merged = merge_file(path, (base, mine, theirs), settings, in_git=True)
    return None if merged.conflicts else (merged.mine or b"").decode()


def _only_add(base: str, mine: str, theirs: str) -> bool:
    old, ours, others = (set(split_lines(text)) for text in (base, mine, theirs))
    return not any(line.strip() and not _CONFIDENCE.fullmatch(line) for line in old - (ours & others))


def _versions_in_git(notebook: Notebook, path: str) -> Iterator[Texts]:
    """Those of a file that is unmerged, or was until `git add`, and then those of its last merges."""
    git, literal = Git(notebook.root), f":(literal){path}"

    def read(name: str | None) -> str:
        return read_blob(git, name).decode() if name else ""

    with suppress(GitError, UnicodeDecodeError):
        for listing in ("--unmerged", "--resolve-undo"):
            rows = map(str.split, git.text("ls-files", listing, "--", literal).splitlines())
            if stages := {row[2]: row[1] for row in rows}:
                yield read(stages.get("1")), read(stages.get("2")), read(stages.get("3"))
        merges = ("--merges", "--full-history", f"-{_MERGES_SEARCHED}", "--format=%P")
        for parents in map(str.split, git.text("log", *merges, "--", literal).splitlines()):
            commits = [*git.text("merge-base", "--all", *parents).split(), *parents]
            if len(commits) == 3:
                base, mine, theirs = (
                    read(git.output("rev-parse", "-q", "--verify", f"{one}:./{path}")) for one in commits
                )
                yield base, mine, theirs


def _come_from(hunks: list[re.Match[str]], versions: Texts) -> bool:
    """Whether the markers are of this merge: each side's lines stand so in its version."""
    _, mine, theirs = ("\n".join(("", *split_lines(text), "")) for text in versions)
    for hunk in hunks:
        ours, others = ("\n".join(("", *split_lines(hunk[side]), "")) for side in ("mine", "theirs"))
        if ours not in mine or others not in theirs or (ours in theirs and others in mine):
            return False
    return True


def _has_returned_entry(notebook: Notebook, merged: Note, shared: set[str], settings: Settings) -> bool:
    """After a squash the common version is too old, and an entry that was since removed looks added."""
    if notebook.repository is None:
        return False
    patches = ("--full-history", "-m", "-U0", "--format=", "--no-color", "--text", "--no-ext-diff")
    sides = ("--no-textconv", "--ignore-missing", "HEAD", "MERGE_HEAD", "--", f":(literal){merged.path}")
    log = split_lines(Git(notebook.root).output("log", *patches, *sides))
    removed = {line[1:].strip() for line in log if line.startswith("-")}
    removed -= {"", *map(str.strip, shared)}
    for entry in _entries(merged, settings):
        lines = entry.text.split("\n")
        if entry.lesson:  # Many lessons share their other lines.
            advice = (entry.lesson.conclusion or entry.lesson.title).partition("\n")[0]
            lines = [line for line in lines if advice in line] or lines[:1]
        if not removed.isdisjoint(map(str.strip, lines)):
            return True
    return False

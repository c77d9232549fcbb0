"""Check a note's version, and tell the user how to go on when it is stale."""

import os
from pathlib import Path
from unicodedata import normalize

from skillmem.errors import ConflictError, SkillmemError
from skillmem.notebook.note import Note, Unsupported, as_spelled, load
from skillmem.notebook.paths import NotePath, is_outside
from skillmem.notebook.scan import refuse_dependencies
from skillmem.store.paths import keep_draft, require_free, target, with_extra_line
from skillmem.store.plan import file_diff
from skillmem.store.records import VERSION
from skillmem.text.shell import join


def current_note(root: Path, path: str) -> Note | None:
    """None if nothing is at the path. Refuses a bad path, a symlink, and a file that is no usable note."""
    file = target(root, path if is_outside(path) else NotePath(path))
    if not os.path.lexists(file):
        return None
    if not file.is_file():
        raise SkillmemError(f"{path} exists and is not a regular file.", code="bad-path")
    # Where the disk ignores case, a write under another spelling would rename the note.
    if normalize("NFC", as_spelled(root, path)) != normalize("NFC", path):
        require_free(root, path)
        refuse_dependencies(root, path)
    note = load(root, path)
    if isinstance(note, Unsupported):
        raise note.error()
    return note


_MAX_DIFF_LINES = 200


def is_current(note: Note | None, version: str | None) -> bool:
    """Whether the stated version is the note's. A note that does not exist has none."""
    return _normalized(version) == (note.version if note else None)


def _normalized(version: str | None) -> str | None:
    return (version or "").strip().lower() or None


def text_at_version(root: Path, version: str | None) -> str | None:
    """The text that has the stated version, if history holds it."""
    from skillmem.store.history import read_version

    content = read_version(root, _normalized(version) or "")
    return None if content is None else content.decode(errors="replace")


def require_current(root: Path, note: Note, version: str | None) -> None:
    if _normalized(version) is None:
        raise ConflictError(
            f"Give the version of {note.path} with --version, so that nobody's newer edit is lost. "
            f"It is now {note.version}. Nothing was changed.",
            path=note.path,
            version=note.version,
            diff="",
            mergeable=None,
        )
    if not is_current(note, version):
        stated = text_at_version(root, version)
        raise stale_version_error(
            note.path,
            note,
            version,
            "" if stated is None else message_diff(stated, note.text, "stated", "current"),
        )


def stale_version_error(
    path: str, note: Note | None, version: str | None, diff: str, mergeable: bool | None = None
) -> ConflictError:
    """`mergeable` is None when history lacks the stated version."""
    if note is None:
        problem = f"{path} does not exist, so it has no version: it may have been moved or deleted."
    elif (stated := _normalized(version)) and not VERSION.fullmatch(stated):
        problem = f"A version is all 64 hex digits of a SHA-256. That of {path} is {note.version}."
    elif stated:
        problem = f"{path} has changed since the version you gave. Its version is now {note.version}."
    else:
        problem = f"{path} exists: read it, then give its version with --version. That is {note.version}."
    message = f"{problem} Nothing was changed.\n{diff}".rstrip()
    return ConflictError(
        message, path=path, version=note.version if note else None, diff=diff, mergeable=mergeable
    )


def message_diff(old: str, new: str, old_name: str, new_name: str) -> str:
    """A diff for a message: of bounded length, and without secrets."""
    from skillmem.detect.secrets import mask_secrets

    sides = (mask_secrets(text).encode() for text in (old, new))
    lines = file_diff(next(sides), next(sides), old_name, new_name).splitlines(keepends=True)
    rest = len(lines) - _MAX_DIFF_LINES
    return "".join(lines[:_MAX_DIFF_LINES]) + (f"... and {rest:,} more lines\n" if rest > 0 else "")


def with_saved_draft(root: Path, draft: Note, version: str | None, error: ConflictError) -> SkillmemError:
    try:
        file = keep_draft(root, draft.path, draft.text.encode())
    except (OSError, SkillmemError) as failure:
        return with_extra_line(error, f"Your draft could not be kept: {failure}")
    current, mergeable = error.details.get("version"), error.details.get("mergeable")
    command = ["skillmem", "write", draft.path, "--dir", str(root), "--from", str(file)]
    if mergeable:
        again = join([*command, "--version", str(version), "--merge"])
        advice = f"The two changes merge cleanly. To keep both:\n  {again}"
    else:
        clash = "Both changed the same lines, so they do not merge. " if mergeable is False else ""
        again = join([*command, *(["--version", str(current)] if current else [])])
        advice = f"{clash}Bring the draft up to date, then:\n  {again}"
    return with_extra_line(
        error, f"Your draft is kept in {file}\n{advice}", draft=str(file), mergeable=bool(mergeable)
    )

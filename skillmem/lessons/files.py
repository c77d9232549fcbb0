"""Which notes hold lessons, the records beside each, and the folder for a team's additions."""

import re
from collections.abc import Sequence
from typing import Literal

from skillmem.errors import UsageError
from skillmem.notebook.paths import folder_of, is_hidden, is_outside, name_of

LEARNED = "LEARNED.md"
PENDING = "LEARNED.d"
"""The folder whose files belong to the `LEARNED.md` beside it."""
ARCHIVE_HEADER = "# Retired lessons\n\n<!-- skillmem archive, format 1. Agents are not given this file. -->\n"
Role = Literal["lessons", "archive", "runs", "change"]

_USUAL = re.compile(r"(?:learned|learnings|lessons(?:[-_ ]learned)?)\.md", re.IGNORECASE)
_IN_PENDING = re.compile(r"(?<![^/])learned\.d/(?!readme\.md)[^/]+\.md\Z", re.IGNORECASE)
_SUFFIXES: dict[Role, str] = {"archive": ".retired.md", "runs": ".runs.md"}


def role_of(path: str, patterns: Sequence[str] = ()) -> Role | None:
    """What a note is to lessons; `patterns` is the setting `lessons.files`."""
    # Asked of every note of a notebook, and nearly all can be told by this alone.
    if (
        not patterns
        and "learn" not in (lower := path.lower())
        and "lesson" not in lower
        and not is_hidden(path)
    ):
        return None
    if is_change(path):
        return "change"
    for role, suffix in _SUFFIXES.items():
        if path.lower().endswith(suffix) and is_lesson_file(path[: -len(suffix)] + path[-3:], patterns):
            return role
    if _USUAL.fullmatch(name_of(path)) or is_outside(path) or is_pending(path):
        return "lessons"
    if not patterns:
        return None
    from skillmem.notebook.globs import matches

    return "lessons" if matches(path, patterns) else None


def is_pending(path: str) -> bool:
    """Whether this is a note of a `LEARNED.d/`. A README there is for people."""
    return "d/" in path.lower() and bool(_IN_PENDING.search(path))


def is_change(path: str) -> bool:
    return path.endswith(".change.md") and is_pending(path)


def home_of(path: str) -> str:
    """The lesson file that a note belongs to: for one in `LEARNED.d/`, the `LEARNED.md` beside that."""
    return _IN_PENDING.sub(LEARNED, path)


def pending_path(lessons: str, name: str) -> str:
    """A file in the `LEARNED.d/` beside a lesson file, or in the root's for one outside the notebook."""
    folder = "" if is_outside(lessons) else folder_of(home_of(lessons))
    return f"{folder}/{PENDING}/{name}".lstrip("/")


def is_lesson_file(path: str, patterns: Sequence[str] = ()) -> bool:
    """Whether this is a file of lessons that agents read."""
    return role_of(path, patterns) == "lessons"


def is_record(path: str, patterns: Sequence[str] = ()) -> bool:
    """Whether this is an archive, a run log or a change, which no agent is given."""
    return role_of(path, patterns) not in (None, "lessons")


def needs_no_link(path: str, patterns: Sequence[str] = ()) -> bool:
    """Whether the note is found without a link, through the lesson file that it belongs to."""
    return is_pending(path) or is_record(path, patterns)


def is_held_to_schema(path: str) -> bool:
    return name_of(home_of(path)).lower() == LEARNED.lower()


def record_of(path: str, role: Role) -> str:
    """The archive or the run log of a lesson file. In the same folder, relative links stay true."""
    return path[:-3] + _SUFFIXES[role][:-3] + path[-3:]


def lesson_path(skill: str | None) -> str:
    """The file that `learn` writes: a skill's own, or the general one."""
    if skill is None:
        return LEARNED
    if not re.fullmatch(r"\w(?:[\w .-]{0,78}\w)?", skill):
        rule = "letters, digits and, between them, `-`, `_`, `.` or spaces"
        raise UsageError(
            f"{skill[:100]!r} cannot name a skill's folder. Use up to 80 {rule}.", code="bad-skill"
        )
    return f"skills/{skill}/{LEARNED}"


def skill_of(path: str) -> str | None:
    """The skill whose folder, `skills/NAME/`, holds this path."""
    folders = home_of(path).split("/")[:-1]
    below = [at + 1 for at, folder in enumerate(folders[:-1]) if folder.lower() == "skills"]
    return folders[below[0]] if below else None

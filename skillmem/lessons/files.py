"""Which notes hold lessons, and the two records that skillmem keeps beside each of them."""

import re
from collections.abc import Sequence
from typing import Literal

from skillmem.errors import UsageError
from skillmem.notebook.paths import is_outside, matches, name_of

LEARNED = "LEARNED.md"
Role = Literal["lessons", "archive", "runs"]

_USUAL = re.compile(r"(?:learned|learnings|lessons(?:[-_ ]learned)?)\.md", re.IGNORECASE)
_SUFFIXES: dict[Role, str] = {"archive": ".retired.md", "runs": ".runs.md"}


def role_of(path: str, patterns: Sequence[str] = ()) -> Role | None:
    """What a note is to lessons; `patterns` is the setting `lessons.files`."""
    for role, suffix in _SUFFIXES.items():
        if path.lower().endswith(suffix) and is_lesson_file(path[: -len(suffix)] + path[-3:], patterns):
            return role
    named = _USUAL.fullmatch(name_of(path)) or is_outside(path) or (patterns and matches(path, patterns))
    return "lessons" if named else None


def is_lesson_file(path: str, patterns: Sequence[str] = ()) -> bool:
    """Whether this is a file of lessons that agents read."""
    return role_of(path, patterns) == "lessons"


def is_record(path: str, patterns: Sequence[str] = ()) -> bool:
    """Whether this is an archive or a run log, which no index links and no agent is given."""
    return role_of(path, patterns) in _SUFFIXES


def is_held_to_schema(path: str) -> bool:
    return name_of(path).lower() == LEARNED.lower()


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
    folders = path.split("/")[:-1]
    below = [at + 1 for at, folder in enumerate(folders[:-1]) if folder.lower() == "skills"]
    return folders[below[0]] if below else None

"""Tell which of two lessons is the newer."""

import re
from contextlib import suppress
from pathlib import Path

from skillmem.errors import SkillmemError
from skillmem.git.history import local_git
from skillmem.lessons.files import is_held_to_schema
from skillmem.lessons.model import Lesson


def newer_of(one: Lesson, other: Lesson, root: Path, team: bool) -> Lesson | None:
    """By their dates, else by their commits, else by their places in a file that `learn` appends to.

    A team's file is filled by `lesson fold` in the order of file names, so its order says nothing.
    """
    if one.date and other.date and one.date != other.date:
        return one if one.date > other.date else other
    ours, theirs = _committed_at(one, root), _committed_at(other, root)
    if ours and theirs and ours != theirs:
        return one if ours > theirs else other
    if one.path == other.path and is_held_to_schema(one.path) and not team:
        return one if one.line > other.line else other
    return None


def _committed_at(lesson: Lesson, root: Path) -> int | None:
    """When its first line was written, if git knows."""
    with suppress(SkillmemError):
        lines = f"-L{lesson.line},{lesson.line}"
        blame = local_git(root).output("blame", "--porcelain", "--no-textconv", lines, "--", lesson.path)
        if not blame.startswith("0" * 40) and (time := re.search(r"^author-time (\d+)$", blame, re.M)):
            return int(time[1])
    return None

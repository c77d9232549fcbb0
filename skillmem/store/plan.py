"""A plan lists the changes of one operation. A dry run prints its diff, and `store.apply` applies it."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from skillmem.errors import SkillmemError
from skillmem.notebook.note import Unsupported, decode


class Change(NamedTuple):
    """One file's new bytes, and the bytes that it must still have when they are written."""

    path: str
    before: bytes | None
    """None when the file must not exist."""
    after: bytes | None
    """None deletes the file. The same as `before` only checks the file and backs it up."""
    moved_from: str | None = None
    """Where a new file comes from. It takes that file's mode; a later change deletes that file."""
    mode: int | None = None
    """Permission bits for a new file. An existing one always keeps its own."""


class Rename(NamedTuple):
    """A folder with all that is in it, or a file, renamed in one step."""

    old: str
    new: str

    def follow(self, path: str) -> str:
        """Where a path is after the rename."""
        inside = path == self.old or path.startswith(self.old + "/")
        return self.new + path[len(self.old) :] if inside else path


def renamed(path: str, rename: Rename | None) -> str:
    return rename.follow(path) if rename else path


class Plan(NamedTuple):
    """Changes that are made in order, all or none, and undone as one."""

    reason: str
    """The command's name, such as `write` or `sync`. It is the reason of each backup."""
    summary: str
    """What `undo` calls this operation, such as `move a.md to b.md`."""
    changes: tuple[Change, ...] = ()
    rename: Rename | None = None
    """Made last, so the changes name paths as they are before it."""
    vacated: tuple[str, ...] = ()
    """Folders to remove afterwards if they are empty."""
    warnings: tuple[str, ...] = ()
    undoes: str | None = None
    allows_case_collisions: bool = False
    """Whether a new name may differ from another only by case, as it may in an undo or a sync."""

    @property
    def changed(self) -> tuple[str, ...]:
        """Every path that is created, rewritten or removed."""
        paths = []
        for change in self.changes:
            moved = renamed(change.path, self.rename)
            if change.before != change.after or moved != change.path:
                paths += [change.path, moved]
        return tuple(dict.fromkeys(paths or self.rename or ()))


def note_change(path: str, before: str | None, after: str) -> Change:
    """A change to a note's text, refused if the result would not be a note: not UTF-8, or too large."""
    content = after.encode(errors="surrogatepass")
    if isinstance(result := decode(path, content), Unsupported):
        raise SkillmemError(f"{path} would be {result.reason}. Nothing was changed.", code=result.cause)
    return Change(path, None if before is None else before.encode(), content)


_MAX_COMPARED_LINES = 5_000
_CONTEXT = 3


def file_diff(before: bytes | None, after: bytes | None, old_name: str, new_name: str) -> str:
    """Empty when nothing differs. None is a file that does not exist."""
    if before == after:
        return ""
    old_name = "/dev/null" if before is None else old_name
    new_name = "/dev/null" if after is None else new_name
    try:
        old, new = ([line.decode() for line in (side or b"").splitlines(True)] for side in (before, after))
    except UnicodeDecodeError:
        return f"Binary files {old_name} and {new_name} differ\n"
    lines = (
        line if line.endswith(("\n", "\r")) else line + "\n\\ No newline at end of file\n"
        for line in _hunks(old, new)
    )
    return f"--- {old_name}\n+++ {new_name}\n" + "".join(lines)


def plan_diff(plan: Plan) -> str:
    sources = {change.moved_from for change in plan.changes}
    before = {change.path: change.before for change in plan.changes}
    parts = [f"rename from {plan.rename.old}\nrename to {plan.rename.new}\n"] if plan.rename else []
    for change in plan.changes:
        if change.path in sources:
            continue
        old, new = change.moved_from or change.path, change.path
        if change.moved_from:
            parts.append(f"rename from {old}\nrename to {new}\n")
        parts.append(file_diff(before.get(old), change.after, f"a/{old}", f"b/{renamed(new, plan.rename)}"))
    return "".join(parts)


def _hunks(old: list[str], new: list[str]) -> Iterator[str]:
    """difflib can take cubic time, so it sees only the part that differs, and only if that is short."""
    from difflib import unified_diff

    shorter = min(len(old), len(new))
    head = next((n for n in range(shorter) if old[n] != new[n]), shorter)
    tail = next((n for n in range(shorter - head) if old[-1 - n] != new[-1 - n]), shorter - head)
    lead, trail = min(head, _CONTEXT), min(tail, _CONTEXT)
    head, tail = head - lead, tail - trail
    old, new = old[head : len(old) - tail], new[head : len(new) - tail]
    if max(len(old), len(new)) > _MAX_COMPARED_LINES:
        yield f"@@ -{head + bool(old)},{len(old)} +{head + bool(new)},{len(new)} @@\n"
        runs = (" ", old[:lead]), ("-", old[lead : len(old) - trail]), ("+", new[lead : len(new) - trail])
        yield from (sign + line for sign, run in (*runs, (" ", old[len(old) - trail :])) for line in run)
        return
    for line in list(unified_diff(old, new, n=_CONTEXT))[2:]:
        if line[0] == "@":
            line = re.sub(r"(?<=[-+])\d+", lambda start: str(int(start[0]) + head), line)
        yield line

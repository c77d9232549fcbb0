"""What sync says about the files that wait for a person."""

from collections.abc import Collection, Iterable, Mapping
from pathlib import Path

from skillmem.notebook.paths import as_argument
from skillmem.sync.conflicts import Held, their_copy

_NAMED = 5


def short_list(paths: Iterable[str]) -> str:
    names = sorted(paths)
    return ", ".join(names[:_NAMED]) + (f" and {len(names) - _NAMED:,} more" if len(names) > _NAMED else "")


def conflict(root: Path, path: str, detail: str, command: str) -> str:
    mine, theirs = (file if file.exists() else "deleted" for file in (root / path, their_copy(root, path)))
    lines = [
        f"{path} is in conflict.",
        *([f"  cause:  {detail}"] if detail else ()),
        f"  mine:   {mine}",
        f"  theirs: {theirs}",
        "Edit it if you want parts of both, then settle it with one of:",
        *(f"  {command} --keep {side} {as_argument(path)}" for side in ("mine", "theirs")),
    ]
    return "\n".join(lines)


def refusals(held: Mapping[str, Held], marked: Collection[str], command: str) -> dict[str, str]:
    """The changes that were not sent and need a decision, as messages by error code."""
    deleted, undone = ([path for path in held if held[path].kind == kind] for kind in ("deleted", "undone"))
    advice = (
        f"That was not sent. `{command} --keep theirs` brings it back, and "
        f"`{command} --allow-deletes` removes it for everyone."
    )
    messages = {}
    if deleted:
        messages["emptied"] = (
            f"Many files are gone that no skillmem command removed: {short_list(deleted)}. {advice}"
        )
    if undone:
        messages["undone-sync"] = f"An undo took out what a sync brought to {short_list(undone)}. {advice}"
    if marked:
        messages["conflict-marker"] = (
            f"Not sent, because of conflict markers: {short_list(marked)}. "
            f"Keep the right text, delete the marker lines, and run `{command}`."
        )
    return messages


def restored(paths: Collection[str], operation: str | None, command: str) -> str:
    return (
        f"Restored {short_list(paths)}. The folder had an older version or none, as after a stash or a "
        f"checkout, and that was not sent. If you meant it, run `skillmem undo {operation}` and "
        f"`{command} --allow-deletes`."
    )


def displaced(path: str, blob: str, git: str) -> str:
    return f"{path} was in conflict, and your side of it has left the folder. `{git} show {blob}` prints it."

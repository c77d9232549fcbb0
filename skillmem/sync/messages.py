"""What sync says about the files that wait for a person."""

from collections.abc import Collection, Mapping
from pathlib import Path

from skillmem.notebook.paths import as_argument
from skillmem.store.waiting import REASONS, short_list
from skillmem.sync.state import Held, their_copy

_CODES = {"deleted": "emptied", "older": "older-text", "undone": "undone-sync", "joined": "late-copy"}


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
    messages = {}
    for kind, code in _CODES.items():
        if paths := [path for path in held if held[path].kind == kind]:
            send = "--keep mine" if kind == "joined" else "--allow-deletes"
            messages[code] = (
                f"Not sent, because it was {REASONS[kind]}: {short_list(paths)}. `{command} --keep theirs` "
                f"takes the remote's text, and `{command} {send}` sends yours. Both take names of notes."
            )
    if marked:
        messages["conflict-marker"] = (
            f"Not sent, because of conflict markers: {short_list(marked)}. "
            f"Keep the right text, delete the marker lines, and run `{command}`."
        )
    return messages

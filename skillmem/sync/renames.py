"""The moves that sync's commits list in their messages, so that other machines need not guess them."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress

from skillmem.git.moves import Moves
from skillmem.git.run import Git

MOVED = "Moved: "
"""Starts the line of a commit's message that holds a file's old and new path, as JSON."""


def recorded_moves(git: Git, base: str | None, commit: str) -> Moves:
    """Where the commits after `base` say that each file went."""
    moves, span = dict[str, str | None](), f"{base}..{commit}" if base else commit
    for old, new in moves_in(git.text("log", "--reverse", "--topo-order", "--format=%b", span, "--")):
        moves = {old: new} | {first: new if last == old else last for first, last in moves.items()}
    return moves


def moves_in(message: str) -> Iterator[tuple[str, str | None]]:
    for line in re.findall(f"(?m)^{MOVED}(.*)", message):
        with suppress(ValueError, TypeError):
            old, new = json.loads(line)
            yield str(old), None if new is None else str(new)

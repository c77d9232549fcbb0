"""What this machine has collected, so that only changes are copied and edited copies stay."""

import json
import os
from collections.abc import Iterator, Mapping
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import NamedTuple

from skillmem.errors import SkillmemError
from skillmem.notebook.collected import LEDGER
from skillmem.notebook.paths import NotePath, name_of
from skillmem.store.atomic import read_regular, replace_file
from skillmem.store.paths import state_path

FORMAT = 1
BACKUP = ""
"""In place of the version of a source that was wiped."""


class Copy(NamedTuple):
    path: str
    source_version: str
    version: str
    """Of the copy as it was written, which for the index includes the links added to it.

    Empty if the copy is known to hold another machine's text.
    """
    claim: str = ""
    """A random name by which the folder's listing shows other machines that this copy stands for a source."""
    born: int = 0
    """When the source's folder was made, if that is known."""


def numbered(path: str) -> Iterator[str]:
    """`db.md`, `db-2.md`, `db-3.md` and so on."""
    return (f"{path[:-3]}-{number}{path[-3:]}" if number > 1 else path for number in count(1))


def suffix_of(source: str, copy: Copy) -> str:
    """The `-2` in a copy's name."""
    return name_of(copy.path)[len(os.path.basename(source)) - 3 : -3]


def load_ledger(root: Path) -> dict[str, Copy]:
    """Copies by source file. Without a ledger nothing is overwritten, so a bad one counts as none."""
    with suppress(ValueError, KeyError, TypeError, AttributeError, SkillmemError):
        stored = json.loads(read_regular(state_path(root, LEDGER)) or b"")
        if stored["version"] == FORMAT:
            return {source: Copy(NotePath(path), *rest) for source, (path, *rest) in stored["copies"].items()}
    return {}


def save_ledger(root: Path, copies: Mapping[str, Copy]) -> None:
    replace_file(state_path(root, LEDGER), json.dumps({"version": FORMAT, "copies": copies}).encode())

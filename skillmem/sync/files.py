"""Read the notebook's files for a merge."""

import os
from functools import cache
from pathlib import Path

from skillmem.errors import SkillmemError
from skillmem.notebook.paths import folders_above
from skillmem.store.atomic import read_regular
from skillmem.store.paths import target
from skillmem.sync.commit import is_synced


class Files:
    """The notebook's files, each read once so that a plan expects the very bytes that it merged."""

    def __init__(self, root: Path) -> None:
        self.root = root
        self.read = cache(self._read)
        self._names = cache(lambda folder: set(os.listdir(folder)))

    def _read(self, path: str) -> bytes | None:
        try:
            file = target(self.root, path)
        except SkillmemError:
            return None
        # Where the disk ignores letter case, a file of another spelling is not this one.
        return read_regular(file) if os.path.isfile(file) and file.name in self._names(file.parent) else None

    def symlink_problem(self, path: str) -> str:
        """A file behind a symlink is out of reach, which is not the same as deleted."""
        link = next((one for one in (*folders_above(path), path) if os.path.islink(self.root / one)), "")
        return link and ("it is a symlink here" if link == path else f"{link} is no folder here")

    def in_the_way(self, path: str) -> list[str]:
        """The files that have the name of a folder above this path, or lie in a folder of its name."""
        walked = (Path(folder, name) for folder, _, names in os.walk(self.root / path) for name in names)
        found = (*Path(path).parents[:-1], *(file.relative_to(self.root) for file in walked))
        return [one for one in map(Path.as_posix, found) if is_synced(one) and self.read(one) is not None]

"""Remember the notes that lint need not read again.

A note is plain when its text gave no finding and holds no local link. Until it changes, nothing that
happens to the rest of the notebook can make its text matter.
"""

import json
import os
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

import skillmem
from skillmem.config.folders import notebook_cache
from skillmem.config.settings import Settings
from skillmem.notebook.notebook import Notebook
from skillmem.notebook.scan import UNSETTLED, stamps_of
from skillmem.store.atomic import replace_file

FORMAT = 1
_RULE_PACKAGES = ("detect", "lint", "lint/rules", "markdown", "notebook")


class PlainNotes:
    def __init__(self, notebook: Notebook, settings: Settings) -> None:
        self._file = notebook_cache(notebook.root) / "lint.json"
        self._stamps = stamps_of(notebook.root, notebook.paths)
        self._made_by = repr(
            (FORMAT, _code_version(), settings.rules, settings.ignore, settings.lessons.files)
        )
        self.unchanged: frozenset[str] = frozenset()
        # A cache that is missing, damaged or unreadable only costs time.
        with suppress(OSError, ValueError, LookupError, TypeError, AttributeError):
            stored = json.loads(self._file.read_bytes())
            if stored["made_by"] == self._made_by:
                self.unchanged = frozenset(path for path, _ in stored["plain"].items() & self._stamps.items())

    def remember(self, paths: Iterable[str]) -> None:
        plain = {path: stamp for path in paths if (stamp := self._stamps.get(path, UNSETTLED)) != UNSETTLED}
        if plain.keys() - self.unchanged:
            with suppress(OSError):
                self._file.parent.mkdir(parents=True, exist_ok=True)
                stored = {"made_by": self._made_by, "plain": plain}
                replace_file(self._file, json.dumps(stored).encode(), durable=False)


def _code_version() -> tuple[str, int]:
    """An install from git can bring better rules under the same version."""
    package = Path(skillmem.__file__).parent
    files = (entry for name in _RULE_PACKAGES for entry in os.scandir(package / name) if entry.is_file())
    return skillmem.__version__, max(entry.stat().st_ctime_ns for entry in files)

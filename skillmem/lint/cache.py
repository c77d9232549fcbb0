"""Keep what the extractors found in each text from one run to the next.

Only results of pure functions are kept, under a hash of their input, such as a text's version. Findings are
worked out afresh from them, so no change to another note, the settings or git can make an entry wrong.
"""

import marshal
import os
import sys
from contextlib import suppress
from importlib.util import find_spec
from zlib import crc32

import skillmem
from skillmem.config.folders import notebook_cache
from skillmem.lint.context import Context
from skillmem.lint.rules import secret
from skillmem.notebook.scan import UNSETTLED, stamps_of
from skillmem.store.atomic import replace_file

FORMAT = 3
_PACKAGES = ("detect", "lint", "lint/rules", "markdown", "notebook", "store", "text")
_LIBRARIES = ("markdown_it", "pyromark", "rapidfuzz")


class LintCache:
    def __init__(self, context: Context) -> None:
        """Give the notebook what is known. A cache that is missing, damaged or unreadable only costs time."""
        self._context = context
        self._notebook = notebook = context.notebook
        self._file = notebook_cache(notebook.root) / "lint.bin"
        self._stamps = stamps_of(notebook.root, notebook.all_paths)
        self._made_by = repr((FORMAT, sys.version, _code_version())).encode()
        self._files: dict[str, tuple[str, str]] = {}
        """Each path's stamp and version."""
        with suppress(OSError):
            stored = self._file.read_bytes()
            if stored[:4] == self._checksum(content := memoryview(stored)[4:]):
                self._files, facts, context.earlier_results = marshal.loads(content)
                notebook.facts = facts | notebook.facts
        for path, (stamp, version) in self._files.items():
            if stamp == self._stamps.get(path) != UNSETTLED:
                notebook.known.setdefault(path, notebook.facts[version])
        self._size = self._count_facts()

    def save(self) -> None:
        notebook, known = self._notebook, self._notebook.known
        # A secret could be copied here as part of a link or a heading.
        files = {
            path: (stamp, known[path]["version"])
            for path, stamp in self._stamps.items()
            if path in known and not notebook.extracted(path, secret.extract)
        }
        results, earlier = self._context.results, self._context.earlier_results
        if files != self._files or self._count_facts() != self._size or results.keys() - earlier.keys():
            facts = {version: notebook.facts[version] for _, version in files.values()}
            content = marshal.dumps((files, facts, results))
            with suppress(OSError):
                self._file.parent.mkdir(parents=True, exist_ok=True)
                replace_file(self._file, self._checksum(content) + content, mode=0o600, durable=False)

    def _count_facts(self) -> int:
        return sum(len(self._notebook.facts[version]) for _, version in self._files.values())

    def _checksum(self, content: bytes | memoryview) -> bytes:
        """`marshal` does not notice damage. The same check turns away what other code wrote."""
        return crc32(content, crc32(self._made_by)).to_bytes(4)


def _code_version() -> tuple[str, int]:
    """An install from git can bring better rules under the same version."""
    package = os.path.dirname(skillmem.__file__)
    files = [entry.path for name in _PACKAGES for entry in os.scandir(f"{package}/{name}") if entry.is_file()]
    files += [spec.origin for name in _LIBRARIES if (spec := find_spec(name)) and spec.origin]
    return skillmem.__version__, max(os.stat(file).st_ctime_ns for file in files)

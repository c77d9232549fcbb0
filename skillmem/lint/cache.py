"""Keep what the extractors found in each text from one run to the next.

Only results of pure functions are kept, under a hash of their input, such as a text's version. Findings are
worked out afresh from them, so no change to another note, the settings or git can make an entry wrong.
"""

import os
from importlib.util import find_spec

import skillmem
from skillmem.cache import CacheFile, notebook_cache
from skillmem.lint.context import Context
from skillmem.lint.rules import secret
from skillmem.notebook.scan import UNSETTLED, stamps_of

_PACKAGES = ("detect", "git", "lint", "lint/rules", "markdown", "notebook", "text")
_LIBRARIES = ("markdown_it", "pyromark", "rapidfuzz")


class LintCache:
    def __init__(self, context: Context) -> None:
        """Give the notebook what is known."""
        self._context = context
        self._notebook = notebook = context.notebook
        self._file = CacheFile(notebook_cache(notebook.root) / "lint.bin", code_version())
        self._stamps = stamps_of(notebook.root, notebook.all_paths)
        self._files: dict[str, tuple[str, str]] = {}
        """Each path's stamp and version."""
        if stored := self._file.load():
            self._files, facts, context.earlier_results = stored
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
            self._file.save((files, facts, results))

    def _count_facts(self) -> int:
        return sum(len(self._notebook.facts[version]) for _, version in self._files.values())


def code_version() -> int:
    """An install from git can bring better rules under the same version."""
    package = os.path.dirname(skillmem.__file__)
    files = [entry.path for name in _PACKAGES for entry in os.scandir(f"{package}/{name}") if entry.is_file()]
    files += [spec.origin for name in _LIBRARIES if (spec := find_spec(name)) and spec.origin]
    return max(os.stat(file).st_ctime_ns for file in files)

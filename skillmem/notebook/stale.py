"""Find the paths that a note cites and the project no longer has, for lint, review and recall."""

import posixpath
from collections.abc import Callable, Container, Iterable
from functools import cache
from itertools import chain
from operator import call
from pathlib import Path
from typing import Any, NamedTuple

from skillmem.git.folders import repository_root
from skillmem.git.removed import Gone, RemovedPaths
from skillmem.notebook.citations import citations, is_link, normal_path
from skillmem.notebook.paths import folder_of, is_markdown, relative_to


class Stale(NamedTuple):
    start: int
    cited: str
    gone: Gone


class StalePaths:
    """Finds nothing outside a git repository, in a shallow clone, or when git fails."""

    def __init__(
        self, root: Path, project: Path | None, *, hurried: bool = False, call: Callable[..., Any] = call
    ) -> None:
        """The slow, pure step is run through `call`, which may cache it."""
        self._call = call
        repository = repository_root(project or root)
        self._repository = repository or root
        self._project = self._base(project or self._repository) or ""
        self._notebook = self._base(root)
        self._gone = cache(self._look_up)
        self.removed = RemovedPaths(repository, hurried=hurried)

    def in_text(self, note: str, text: str, cited: Iterable[tuple[str, int]] | None = None) -> list[Stale]:
        """The first citation of each such path, unless it is an example or the text says that it is gone.

        `note` is the path of the note that holds the text. `cited` replaces the text's `citations`.
        """
        found = sorted(
            Stale(start, path, gone)
            for path, start in (citations(text) if cited is None else cited)
            # A dead link to another note does not put a text in doubt.
            if not (is_markdown(path) and is_link(text, start, path)) and (gone := self.find(note, path))
        )
        places = [(start, path, gone.now, self._gone_folders(note, path)) for start, path, gone in found]
        return [found[at] for at in self._call(_not_described_as_gone, places, text)] if found else []

    def find(self, note: str, written: str) -> Gone | None:
        """A citation starts at the project's, repository's or notebook's root, or beside the note."""
        cited, bases = normal_path(written), [self._project, ""]
        if self._notebook is not None:
            bases += (folder_of(posixpath.join(self._notebook, note)), self._notebook)
        # A bare name such as `lessons.md` seldom means the note that once had it.
        tried = dict.fromkeys(bases if "/" in written else bases[:2])
        gone = next(filter(None, (self._gone(base, cited) for base in tried)), None)
        if not gone or any(self.removed.on_disk(posixpath.join(base, cited)) for base in bases):
            return None
        if gone.now and gone.now.endswith(f"/{cited}") and "/" in written.rstrip("/"):
            return gone
        # People leave out the first folders: `utils.py` may mean any file of that name.
        return None if self.removed.ends_a_path(cited, today=True) else gone

    def is_suspect(self, written: str) -> bool:
        """A quick test, whatever the note, of whether `find` is worth asking."""
        cited = normal_path(written)
        path = f"{self._project}/{cited}" if self._project else cited
        files = self.removed.history.files
        is_tracked = path in files or f"{self._notebook}/{cited}" in files
        was_there = is_tracked or self.removed.ends_a_path(cited, today=False)
        return cited.startswith("../") or (was_there and not self.removed.on_disk(path))

    def renamed(self, path: str) -> str | None:
        """Where git says that a file or folder went. Both paths are from the notebook's root."""
        gone = None if self._notebook is None else self._gone(self._notebook, path)
        return gone and gone.now

    def former_names(self, present: Container[str]) -> dict[str, list[str]]:
        """What git knew each `present` note as in the notebook before. Paths are from the notebook's root."""
        if self._notebook is None:
            return {}
        former: dict[str, list[str]] = {}
        history, prefix = self.removed.history, self._notebook and f"{self._notebook}/"
        renamed = (path for path, (_, _, new) in history.removed.items() if new)
        for path in [path for path in chain(renamed, history.files) if path.startswith(prefix)]:
            if (old := path[len(prefix) :]) not in present and is_markdown(path):
                new = self.removed.successor(path)
                if new.startswith(prefix) and new[len(prefix) :] in present:
                    former.setdefault(new[len(prefix) :], []).append(old)
        return former

    def _gone_folders(self, note: str, written: str) -> list[str]:
        """The folders above a cited path that are gone too."""
        folder = folder_of(normal_path(written).rstrip("/"))
        is_gone = folder and self.find(note, f"{folder}/")
        return [f"{folder}/", *self._gone_folders(note, folder)] if is_gone else []

    def _base(self, folder: Path) -> str | None:
        inside = folder.is_relative_to(self._repository)
        return "/".join(folder.parts[len(self._repository.parts) :]) if inside else None

    def _look_up(self, base: str, cited: str) -> Gone | None:
        """The new name is relative to `base`, as the citation is."""
        is_folder = cited.endswith("/")
        gone = self.removed.look_up(posixpath.normpath(f"{base or '.'}/{cited}"), is_folder=is_folder)
        if gone and gone.now:
            return gone._replace(now=relative_to(f"{base}/_".lstrip("/"), gone.now) + "/" * is_folder)
        return gone


def _not_described_as_gone(places: list[tuple[int, str, str | None, list[str]]], text: str) -> list[int]:
    """Which to report, of citations given as their offset, path, new name and the folders gone with them."""
    from skillmem.notebook.prose import Prose

    prose, kept = Prose(text), []
    removes = cache(prose.removes)
    meant = [(at, *place) for at, place in enumerate(places) if not prose.is_example(place[0])]
    done = {
        normal_path(cited)
        for _, start, cited, *_ in meant
        if prose.mentions_removal(start, start + len(cited))
    }
    for at, start, cited, now, folders in meant:
        if (path := normal_path(cited)) not in done and not prose.mentions_new_name(start, path, now):
            done.add(path)
            if not any(map(removes, (path, *folders))):
                kept.append(at)
    return kept

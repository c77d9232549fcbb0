"""Find the paths that a note cites and the project no longer has."""

import posixpath
import re
from collections.abc import Container
from functools import cache
from itertools import chain
from pathlib import Path

from skillmem.git.folders import repository_root
from skillmem.git.removed import Gone, RemovedPaths
from skillmem.notebook.citations import normal_path
from skillmem.notebook.paths import folder_of, is_markdown, relative_to

_DAYS_REMEMBERED = 30
_ARCHIVE = re.compile(
    r"(?:^|/)[._]?(?:archive[ds]?|old|deprecated|legacy|attic|trash|归档)/|\.(?:old|bak|deprecated)$", re.I
)


class StalePaths:
    """Finds nothing outside a git repository, in a shallow clone, or when git fails."""

    def __init__(self, root: Path, project: Path | None, *, hurried: bool = False) -> None:
        repository = repository_root(project or root)
        self._repository = repository or root
        self._project = self._base(project or self._repository) or ""
        self.project_prefix = self._project and f"{self._project}/"
        self._notebook = self._base(root)
        self._gone, self._shortened = cache(self._look_up), cache(self._look_up_by_end)
        self.find, self.in_repository = cache(self._find), cache(self._in_repository)
        self._bases = cache(self._bases_of)
        self.removed = RemovedPaths(repository, hurried=hurried)

    def _in_repository(self, note: str) -> str | None:
        """A path from the notebook's root as one from the repository's, if that holds the notebook."""
        return None if self._notebook is None else posixpath.normpath(posixpath.join(self._notebook, note))

    def places(self, note: str, written: str) -> list[str]:
        """What a citation may mean, from the repository's root, whether or not it exists."""
        cited = normal_path(written)
        whole = [posixpath.normpath(posixpath.join(base, cited)) for base in self._bases(note)]
        return [*whole, *chain(*self.removed.ending_in(cited))]

    def holds(self, note: str, written: str) -> bool:
        """Whether a citation means a file or folder that the project has."""
        return any(map(self.removed.on_disk, self.places(note, written)))

    def _find(self, note: str, written: str) -> Gone | None:
        """A citation starts at the project's, repository's or notebook's root, or beside the note.

        People also leave out the first folders: `utils.py` may mean any file of that name.
        """
        cited, bases = normal_path(written), self._bases(note)
        # A bare name such as `lessons.md` seldom means the note that once had it.
        tried = dict.fromkeys(bases if "/" in written else bases[:2])
        gone = next(filter(None, (self._gone(base, cited) for base in tried)), None)
        is_whole = gone is not None
        if not (gone := gone or (self._shortened(cited) if cited == written.replace("\\", "/") else None)):
            return None
        # A file that moved into a folder keeps its old path as its last parts.
        if is_whole and gone.now and gone.now.endswith(f"/{cited}") and "/" in written.rstrip("/"):
            if any(self.removed.on_disk(posixpath.join(base, cited)) for base in bases):
                return None
        elif self.holds(note, written) or self.removed.is_added(cited):
            return None
        # `./out/` mostly starts where a command runs, and not beside the note.
        if written.startswith("./") and gone.is_certain and not self._gone(self._project, cited):
            gone = gone._replace(is_certain=is_markdown(cited))
        # What went into an archive is as good as deleted, and text that sends a reader there must be reread.
        if _ARCHIVE.search(gone.now or "") and not _ARCHIVE.search(cited):
            gone = gone._replace(is_certain=False)
        # A note that was written after the file went may mean another, above all by a short name.
        if self.removed.first_day(self.in_repository(note) or "") > gone.removed:
            return (
                gone._replace(is_certain=False)
                if is_whole and not self.is_long_before(gone.removed, note)
                else None
            )
        return gone

    def is_long_before(self, day: str, note: str) -> bool:
        """Whether a note was first committed so long after a removal that it must mean something else."""
        first = self.removed.first_day(self.in_repository(note) or "")
        if first <= day:
            return False
        from datetime import date

        return (date.fromisoformat(first) - date.fromisoformat(day)).days > _DAYS_REMEMBERED

    def is_suspect(self, written: str) -> bool:
        """A quick test, whatever the note, of whether `find` is worth asking."""
        if (cited := normal_path(written)).startswith("../"):
            return True
        old, today = self.removed.ending_in(cited)
        return bool(old) or (bool(today) and not any(map(self.removed.on_disk, today)))

    def _bases_of(self, note: str) -> list[str]:
        if self._notebook is None:
            return [self._project, ""]
        return [self._project, "", folder_of(self.in_repository(note) or ""), self._notebook]

    def _look_up_by_end(self, cited: str) -> Gone | None:
        """The new name leaves out the same folders, if it still has them."""
        is_folder, found = cited.endswith("/"), []
        # A bare word may be anything, and a bare note's name is as often a kind of file.
        if "/" not in cited.rstrip("/") and (is_folder or is_markdown(cited) or "." not in cited[1:]):
            return None
        for path in chain(*self.removed.ending_in(cited)):
            if not (gone := self.removed.look_up(path, is_folder=is_folder)):
                return None
            left_out = path.removesuffix(cited.rstrip("/"))
            found.append((gone, left_out))
        if not found:
            return None
        last, left_out = max(found, key=lambda each: each[0].removed)
        added, now = min(gone.added for gone, _ in found), last.now
        if not now or any(gone.now != now for gone, _ in found):
            return Gone(None, added, last.removed)
        is_still_below = now.startswith(left_out) and all(each == left_out for _, each in found)
        now = now.removeprefix(left_out) if is_still_below else _from(self._project, now)
        return last._replace(now=now + "/" * is_folder, added=added)

    def renamed(self, path: str) -> str | None:
        """Where git is sure that a file or folder went. Both paths are from the notebook's root."""
        gone = None if self._notebook is None else self._gone(self._notebook, path)
        return gone.now if gone and gone.is_certain else None

    def former_names(self, present: Container[str]) -> dict[str, list[str]]:
        """What git knew each `present` note as before, from the notebook's root. Under "", the others."""
        if self._notebook is None:
            return {}
        former: dict[str, list[str]] = {}
        history, prefix = self.removed.history, self._notebook and f"{self._notebook}/"
        for path in [path for path in chain(history.removed, history.files) if path.startswith(prefix)]:
            if (old := path[len(prefix) :]) not in present and is_markdown(path):
                new = self.renamed(old) or ""
                former.setdefault(new if new in present else "", []).append(old)
        return former

    def gone_folders(self, note: str, written: str) -> list[str]:
        """The folders above a cited path that are gone too."""
        folder = folder_of(normal_path(written).rstrip("/"))
        is_gone = folder and self.find(note, f"{folder}/")
        return [f"{folder}/", *self.gone_folders(note, folder)] if is_gone else []

    def _base(self, folder: Path) -> str | None:
        inside = folder.is_relative_to(self._repository)
        return "/".join(folder.parts[len(self._repository.parts) :]) if inside else None

    def _look_up(self, base: str, cited: str) -> Gone | None:
        """The new name is relative to `base`, as the citation is."""
        is_folder = cited.endswith("/")
        gone = self.removed.look_up(posixpath.normpath(f"{base or '.'}/{cited}"), is_folder=is_folder)
        if gone and gone.now:
            return gone._replace(now=_from(base, gone.now) + "/" * is_folder)
        return gone


def _from(folder: str, path: str) -> str:
    return relative_to(f"{folder}/_".lstrip("/"), path)

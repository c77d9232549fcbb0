"""Listing, reading, checking, searching and building. None of these writes to the notebook."""

from collections.abc import Collection, Iterable
from pathlib import Path
from typing import TYPE_CHECKING

from skillmem.api._convert import Folder, copy_as, location_of, root_of
from skillmem.api._results import BuildResult, Diagnostic, ListedNote, Note, Passage
from skillmem.errors import UsageError
from skillmem.notebook import note
from skillmem.notebook.paths import is_outside

if TYPE_CHECKING:
    from skillmem.lint import diagnostic
    from skillmem.recall import find, pipeline


def find_notebook(start: Folder | None = None) -> Path:
    """The notebook that a command would use in the folder `start`, by default the working folder."""
    from skillmem.config.locate import locate

    return locate(cwd=None if start is None else Path(start)).root


def list_notes(notebook: Folder, *, search: str = "") -> list[ListedNote]:
    """The notes, sorted by path; with `search`, those that hold it in path or content, in any letter case."""
    from skillmem.notebook.notebook import Notebook, list_notes

    return [copy_as(ListedNote, each) for each in list_notes(Notebook(root_of(notebook)), search)]


def read_note(notebook: Folder, path: str) -> Note:
    """A note, with the version that `write`, `move` and `delete` ask for."""
    root = root_of(notebook)
    if is_outside(path) and path in location_of(notebook).outside_files():
        found = location_of(notebook).scan().note(path)
    else:
        found = note.read_note(root, path)
    return Note(path=str(found.path), title=found.title, version=found.version, content=found.text, root=root)


def lint(notebook: Folder, *, select: Collection[str] = (), baseline: bool = True) -> list[Diagnostic]:
    """The findings that the baseline does not hold back, ordered by path and position.

    `select` names the rules to run. With `baseline=False`, every finding.
    """
    from skillmem.lint import run
    from skillmem.lint.baseline import compare

    location = location_of(notebook)
    found = run.lint(location.scan(), location.settings, cached=True, select=select)
    compared = baseline and compare(location.root, found, run.severities_of(location.settings, select))
    return _diagnostics(compared.new if compared else found)


def search(notebook: Folder, query: str, *, top: int | None = None) -> list[Passage]:
    """The passages and lessons that match a query, best first. At most `top`, by default 10."""
    from skillmem.recall import find

    _check(notebook, top)
    return _passages(find.search([location_of(notebook)], query, top or 10))


def recall(
    notebook: Folder, prompt: str, *, top: int | None = None, threshold: float | None = None
) -> list[Passage]:
    """What the prompt hook would give an agent in the working folder, best first. Often nothing."""
    from skillmem.recall import pipeline
    from skillmem.recall.request import RecallRequest

    _check(notebook, top, threshold)
    location = location_of(notebook)
    request = RecallRequest([location], prompt, top=top, threshold=threshold, cwd=Path.cwd())
    return _passages(pipeline.recall(request))


def build(notebook: Folder, out: Folder, *, remote_images: bool = False) -> BuildResult:
    """Write the notebook as a static site in `out`, which must be new, empty or an earlier build."""
    from skillmem.site.build import build
    from skillmem.site.site_data import Options

    built = build(location_of(notebook), Path(out).expanduser(), Options(remote_images))
    return copy_as(BuildResult, built, diagnostics=tuple(_diagnostics(built.site.diagnostics)))


def _check(notebook: Folder, top: int | None, threshold: float | None = None) -> None:
    root_of(notebook)
    if (top is not None and top < 1) or not 0 <= (threshold or 0) <= 1:
        raise UsageError("`top` must be 1 or more, and `threshold` from 0 to 1.")


def _passages(found: "find.Found | pipeline.Recalled") -> list[Passage]:
    return [copy_as(Passage, each, score=round(each.score, 4)) for each in found.passages]


def _diagnostics(found: "Iterable[diagnostic.Diagnostic]") -> list[Diagnostic]:
    return [copy_as(Diagnostic, each, fixable=each.fix is not None) for each in found]

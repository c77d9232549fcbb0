"""Building and serving the site."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, cast

from skillmem.api._lint import Diagnostic, Diagnostics
from skillmem.api._notebooks import Folder, Notebooks, location_of, root_of
from skillmem.api._results import Progress, Record, copy_as

if TYPE_CHECKING:
    from skillmem.site.build import Built
    from skillmem.site.preview import Preview


@dataclass(frozen=True, kw_only=True)
class BuildResult:
    """A built site, and lint's findings in its notes."""

    out: Path
    pages: int
    private: int
    """How many private notes were left out."""
    diagnostics: tuple[Diagnostic, ...]

    @property
    def lint(self) -> Diagnostics:
        """The same findings, as `lint` returns them. Not a field, since `asdict` could not copy it."""
        return cast(Diagnostics, vars(self)["_lint"])


class Served(Record):
    """A site that is being served."""

    _not_in_json = ("lint",)
    _preview: "Preview"
    root: Path
    url: str
    lint: Diagnostics

    def follow(self) -> Iterator[BuildResult | Exception]:
        """Rebuild whenever the notebook changes, without end. After a failure the last good site stays."""
        return (each if isinstance(each, Exception) else _result(each) for each in self._preview.follow())


def build(
    notebook: Notebooks,
    out: Folder | None = None,
    *,
    remote_images: bool = False,
    progress: Progress | None = None,
) -> BuildResult:
    """Write the notebook as a static site in `out`, which must be new, empty or an earlier build."""
    from skillmem.site.build import build, default_output
    from skillmem.site.site_data import Options

    location = location_of(notebook)
    folder = default_output(location.root) if out is None else Path(out).expanduser()
    return _result(build(location, folder, Options(remote_images), progress))


@contextmanager
def serve(
    notebook: Notebooks,
    *,
    host: str = "127.0.0.1",
    port: int = 8000,
    remote_images: bool = False,
    progress: Progress | None = None,
) -> Iterator[Served]:
    """Serve the site from a thread, for as long as the `with` block lasts."""
    from skillmem.site.preview import Preview, preview_folder
    from skillmem.site.server import Server
    from skillmem.site.site_data import Options

    root, location = root_of(notebook), location_of(notebook)
    with Server(host, port) as server, preview_folder(root) as out:
        server.preview = Preview(location, out, Options(remote_images, local=server.is_loopback), progress)
        served = Served(
            root=root, url=server.url, lint=_result(server.preview.built).lint, _preview=server.preview
        )
        if not server.is_loopback:
            served.warnings = (
                "Anyone who can reach this address can read the notes. "
                "Private notes, history and tools are left out.",
            )
        threading.Thread(target=server.serve_forever, args=(0.1,), daemon=True).start()
        try:
            yield served
        finally:
            server.shutdown()


def _result(built: "Built") -> BuildResult:
    found = Diagnostics(built.site.reported, built.site.notebook, built.site.compared)
    result = copy_as(BuildResult, built, private=built.site.private_notes, diagnostics=tuple(found))
    vars(result)["_lint"] = found
    return result

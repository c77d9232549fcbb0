"""The site that `serve` shows: built in the user's cache, and built again when the notebook changes."""

import os
import re
import tempfile
import threading
import time
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager
from pathlib import Path

from filelock import FileLock
from jinja2 import Environment, FileSystemLoader

from skillmem.cache import notebook_cache
from skillmem.changes.seen import record
from skillmem.config.folders import user_settings_file
from skillmem.config.locate import Location, locate
from skillmem.config.settings import SETTINGS_NAME
from skillmem.errors import SkillmemError
from skillmem.lint.run import Progress
from skillmem.notebook.baseline import NAME as BASELINE
from skillmem.notebook.scan import scan
from skillmem.site.build import Built, build
from skillmem.site.outputs import Page, check_output
from skillmem.site.pages.local import local_page
from skillmem.site.site_data import Options
from skillmem.site.templating import page_context, prepare_environment
from skillmem.site.theme import Frame, templates_folder

_POLL_SECONDS = 0.3
_OUT_OF_DATE = (
    b'<p class="notice error" role="alert" lang="en">The last rebuild failed, '
    b'so this page may be out of date. <a href="/problems.html">Problems</a> says more.</p>'
)


class Preview:
    def __init__(self, location: Location, out: Path, options: Options, progress: Progress | None = None):
        self._options = options
        self._lock = threading.RLock()
        self._seen = _signature(location)
        self._failure: str | None = None
        self.built = build(location, out, options, progress)
        self._keep_copies()
        self.stamp = str(time.time_ns())
        """Changes with each build, and from one run to the next."""

    def read(self, route: str, query: Mapping[str, str] | None = None) -> tuple[bytes, bool]:
        """The content at a route and whether there is any; if not, a page that says so."""
        with self._lock:
            built, stamp, failure = self.built, self.stamp, self._failure
            if failure and route in ("problems.html", "overview.html"):  # Their findings are out of date.
                cause = failure if self._options.local else None  # It names folders.
                told = Page(route, "failure.html", route[:-5].capitalize(), {"cause": cause})
                return _with_build_stamp(_rendered(told, built.frame), stamp, None), True
            if route in built.routes:
                if not (built.out / route).is_file():  # The cache may be deleted at any time.
                    self._rebuild()
                content = (built.out / route).read_bytes()
                return (
                    _with_build_stamp(content, self.stamp, failure) if route.endswith(".html") else content
                ), True
        page = local_page(built.site, route, query or {}) if self._options.local else None
        html = _rendered(page or Page(route, "missing.html", "Not found", {}), built.frame)
        return _with_build_stamp(html, stamp, failure), page is not None

    def follow(self) -> Iterator[Built | Exception]:
        """Rebuild after each change, for ever, and yield the outcome. Polling works on every file system."""
        pause = _POLL_SECONDS
        while True:
            time.sleep(pause)
            started = time.thread_time()
            seen = _signature(self.built.site.location)
            pause = max(_POLL_SECONDS, 10 * (time.thread_time() - started))
            if seen != self._seen:
                self._seen = seen
                try:
                    yield self._rebuild()
                except (SkillmemError, OSError) as error:
                    with self._lock:
                        self.stamp, self._failure = str(time.time_ns()), str(error)
                    yield error

    def _rebuild(self) -> Built:
        location = locate(self.built.site.location.root)
        with self._lock:
            self.built = build(location, self.built.out, self._options)
            self._keep_copies()
            self.stamp, self._failure = str(time.time_ns()), None
        return self.built

    def _keep_copies(self) -> None:
        """Without git, Changes can only restore a deleted note from these."""
        site = self.built.site
        if self._options.local and not site.notebook.repository:
            record(site.notebook, site.location.settings.history.keep_days)


def _rendered(page: Page, frame: Frame) -> bytes:
    environment = prepare_environment(Environment(loader=FileSystemLoader(templates_folder())), frame)
    html = environment.get_template(page.template).render(page_context(page) | {"root": "/"})
    return html.encode(errors="xmlcharrefreplace")


def _with_build_stamp(html: bytes, stamp: str, failure: str | None) -> bytes:
    """With the build that it comes from, and a notice if that build is out of date."""
    html = html.replace(b"<html", f'<html data-build="{stamp}"'.encode(), 1)
    return re.sub(rb"<main [^>]*>", lambda tag: tag[0] + _OUT_OF_DATE, html, count=1) if failure else html


@contextmanager
def preview_folder(root: Path) -> Iterator[Path]:
    """In the cache; or a temporary folder, when the cache is read-only or another server has it."""
    with ExitStack() as stack:
        out = notebook_cache(root) / "served"
        try:
            out.mkdir(mode=0o700, parents=True, exist_ok=True)
            check_output(out, root)
            tempfile.TemporaryFile(dir=out).close()
            stack.enter_context(FileLock(out.with_suffix(".lock"), timeout=0))
        except (OSError, SkillmemError):
            out = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="skillmem-")))
        yield out


def _signature(location: Location) -> object:
    """Differs after an edit, add, move or delete in the notebook, or a change of settings or ignore rules."""
    root = location.root
    try:
        entries = scan(root)
    except SkillmemError as error:
        return str(error)
    files: list[str | Path] = [f"{root}/{path}" for path, kind in entries.items() if kind != "folder"]
    files += [
        root / SETTINGS_NAME,
        (location.project or root) / SETTINGS_NAME,
        user_settings_file(),
        root / BASELINE,
        *(root / path / ".gitignore" for path, kind in entries.items() if kind == "folder"),
        *(folder / ".gitignore" for folder in (root, *root.parents)),
    ]
    return entries, [_status(file) for file in files]


def _status(file: str | Path) -> tuple[int, ...]:
    try:
        status = os.lstat(file)
    except OSError:
        return ()
    return status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino

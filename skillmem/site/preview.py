"""The site that `serve` shows: built in the user's cache, and built again when the notebook changes."""

import re
import tempfile
import threading
import time
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager
from pathlib import Path

from jinja2 import Environment, FileSystemLoader

from skillmem.cache import notebook_cache
from skillmem.changes.seen import record
from skillmem.config.locate import Location, locate
from skillmem.errors import SkillmemError
from skillmem.lint.run import Progress
from skillmem.site import watch
from skillmem.site.build import Built, build
from skillmem.site.outputs import Page, check_output
from skillmem.site.pages.local import local_page
from skillmem.site.site_data import Options
from skillmem.site.templating import page_context, prepare_environment
from skillmem.site.theme import Frame, templates_folder
from skillmem.site.watch import Poll
from skillmem.workers.lock import file_lock

_NOTEBOOK_SECONDS = 0.3
_PROJECT_SECONDS = 1
_SETTLE_SECONDS = 0.005
"""An editor empties a file before it writes the text."""
_RELOAD_SECONDS = 0.2
"""After a build, the interpreter is left to the threads that answer the reloading pages."""
_OUT_OF_DATE = (
    b'<p class="notice error" role="alert" lang="en">The last rebuild failed, '
    b'so this page may be out of date. <a href="/problems.html">Problems</a> says more.</p>'
)


class Preview:
    def __init__(self, location: Location, out: Path, options: Options, progress: Progress | None = None):
        self._location, self._options = location, options
        self._lock = threading.RLock()
        self._news = threading.Condition()
        self._notebook = Poll(lambda: watch.notebook_state(self._location), _NOTEBOOK_SECONDS)
        self._failure: str | None = None
        self.built = build(location, out, options, progress)
        self._keep_copies()
        self._project = Poll(lambda: watch.project_state(self.built.site), _PROJECT_SECONDS)
        self._tool_files = Poll(lambda: options.local and watch.tool_files_state(location), _PROJECT_SECONDS)
        self._tools = Poll(lambda: options.local and watch.tool_states(self._location), _PROJECT_SECONDS)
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

    def stamp_after(self, stamp: str, seconds: float) -> str:
        """The stamp as soon as it is another than this one, or else after that time."""
        with self._news:
            self._news.wait_for(lambda: self.stamp != stamp, seconds)
            return self.stamp

    def follow(self) -> Iterator[Built | Exception]:
        """Rebuild after each change, for ever, and yield the outcome."""
        with watch.writes_below(self._location.root) as written:
            while True:
                if is_written := written.wait(_NOTEBOOK_SECONDS):
                    time.sleep(_SETTLE_SECONDS)
                    written.clear()
                try:
                    if self._catch_up(is_written):
                        written.wait(_RELOAD_SECONDS)
                        yield self.built
                except (SkillmemError, OSError) as error:
                    self._announce(str(error))
                    yield error

    def _catch_up(self, is_written: bool) -> bool:
        """Whether there is a new site. Most edits to a project change no page, and must not reload one."""
        if self._notebook.has_changed(at_once=is_written):
            return self._rebuild()
        if self._tool_files.has_changed() and self._tools.has_changed(at_once=True):
            self._announce(self._failure)
        return self._project.has_changed() and self._rebuild(even_if_same=False)

    def _rebuild(self, *, even_if_same: bool = True) -> bool:
        self._location = locate(self._location.root)
        with self._lock:
            before, self.built = self.built, build(self._location, self.built.out, self._options)
            is_new = even_if_same or bool(self._failure) or _content(before) != _content(self.built)
            if is_new:
                self._announce(None)
            self._keep_copies()  # While the browser gets ready to ask.
        return is_new

    def _announce(self, failure: str | None) -> None:
        with self._lock, self._news:
            self.stamp, self._failure = str(time.time_ns()), failure
            self._news.notify_all()

    def _keep_copies(self) -> None:
        """Without git, Changes can only restore a deleted note from these."""
        site = self.built.site
        if self._options.local and not site.notebook.repository:
            record(site.notebook, site.location.settings.history.keep_days)


def _content(built: Built) -> object:
    return built.routes, built.site.diagnostics, built.site.lessons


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
            stack.enter_context(file_lock(out.with_suffix(".lock"), 0))
        except (OSError, SkillmemError):
            out = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="skillmem-")))
        yield out

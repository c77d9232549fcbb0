"""Notice what the served site depends on: the notebook, its project, and the tools' settings."""

import os
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path
from threading import Event

from watchdog import events
from watchdog.observers import Observer

from skillmem.agents.settings import settings_file
from skillmem.agents.tools import TOOLS, Tool
from skillmem.config.folders import user_settings_file
from skillmem.config.locate import Location
from skillmem.config.settings import SETTINGS_NAME
from skillmem.connect.status import tool_status
from skillmem.errors import SkillmemError
from skillmem.git.changes import uncommitted
from skillmem.git.folders import git_folders, head_stamp, repository_root
from skillmem.git.history import local_git
from skillmem.notebook.baseline import NAME as BASELINE
from skillmem.notebook.private import private_paths
from skillmem.notebook.scan import scan
from skillmem.site.site_data import SiteData

_WRITES = [events.FileModifiedEvent, events.FileCreatedEvent, events.FileDeletedEvent, events.FileMovedEvent]
_WRITES += [events.DirDeletedEvent, events.DirMovedEvent]


class Poll:
    """Tells when what `look` returns has changed. Looking takes at most a tenth of the time."""

    def __init__(self, look: Callable[[], object], seconds: float) -> None:
        self._look, self._seconds, self._due = look, seconds, 0.0
        self._seen = self._read()

    def has_changed(self, *, at_once: bool = False) -> bool:
        if not at_once and time.monotonic() < self._due:
            return False
        before, self._seen = self._seen, self._read()
        return self._seen != before

    def _read(self) -> object:
        started = time.monotonic()
        try:
            return self._look()
        except (SkillmemError, OSError) as error:
            return str(error)
        finally:
            self._due = started + max(self._seconds, 10 * (time.monotonic() - started))


class _Alarm(events.FileSystemEventHandler):
    def __init__(self, root: Path) -> None:
        self._root, self.written = str(root), Event()

    def on_any_event(self, event: events.FileSystemEvent) -> None:
        paths = (os.fsdecode(path).removeprefix(self._root) for path in (event.src_path, event.dest_path))
        if any(path and f"{os.sep}." not in path for path in paths):
            self.written.set()


@contextmanager
def writes_below(root: Path) -> Iterator[Event]:
    """An event that the system sets at each write. It only saves waiting: not every file system tells."""
    alarm, observer = _Alarm(root), Observer()
    with suppress(OSError):
        observer.schedule(alarm, str(root), recursive=True, event_filter=_WRITES)
        observer.start()
    try:
        yield alarm.written
    finally:
        observer.stop()


def notebook_state(location: Location) -> object:
    """Differs after a change to a note, the settings or the ignore rules, and after a commit."""
    root = location.root
    entries = scan(root)
    files: list[str | Path] = [f"{root}/{path}" for path, kind in entries.items() if kind != "folder"]
    files += [
        root / SETTINGS_NAME,
        (location.project or root) / SETTINGS_NAME,
        user_settings_file(),
        root / BASELINE,
        *(f"{root}/{path}/.gitignore" for path, kind in entries.items() if kind == "folder"),
        *(folder / ".gitignore" for folder in (root, *root.parents)),
    ]
    repositories = filter(None, map(repository_root, (root, location.host or root)))
    return entries, list(map(_status, files)), [head_stamp(*git_folders(each)) for each in repositories]


def project_state(site: SiteData) -> object:
    """Differs after a change outside the notebook that a finding, a lesson or a notice may depend on."""
    location, notebook = site.location, site.notebook
    root, host = location.root, location.host
    files = [root / path for path in (*location.outside_files(), *(notebook.agent_files or ()))]
    if repository := repository_root(host or root):
        files += (repository / each.path for each in uncommitted(local_git(repository)))
    names = set(scan(host)) if host and not repository else set[str]()
    # Git does not list what it ignores, and a link may lead anywhere.
    linked = {each.target.path for each in site.lint_context.links if each.target.status.endswith("outside")}
    return (
        {file: _status(file) for file in files if not Path(os.path.normpath(file)).is_relative_to(root)},
        names | {path for path in linked if os.path.exists(root / path)},
        private_paths(root) if notebook.private else None,
    )


def tool_files_state(location: Location) -> object:
    """Far cheaper than `tool_states`, and differs whenever `connect` has changed that."""
    return [_status(file) for tool in TOOLS.values() for file in _files_of(tool, location.host)]


def tool_states(location: Location) -> object:
    """Without the latest delivery, or every prompt would reload the page."""
    found = (tool_status(tool, location, location.host) for tool in TOOLS.values())
    return [replace(status, load=None, last_delivery=None) for status in found]


def _files_of(tool: Tool, project: Path | None) -> Iterator[Path]:
    for scope, folder in (("user", tool.folder()), ("project", project)):
        names = " ".join(getattr(files, scope) for files in (tool.settings, tool.hooks, tool.mcp)).split()
        if instructions := getattr(tool, scope):
            names += (
                name for tier in (*instructions.tiers, instructions.also, instructions.new) for name in tier
            )
        yield from (folder / name for name in names if folder)
    yield from filter(None, (settings_file(tool, files, None) for files in (tool.hooks, tool.mcp)))


def _status(file: str | Path) -> tuple[int, ...]:
    try:
        status = os.stat(file)
    except OSError:
        return ()
    return status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino

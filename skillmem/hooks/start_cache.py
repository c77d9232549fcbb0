"""The context for a start, in time and mostly from a cache.

A warm start looks at the stamps of the folders, the index, the notes that its text lists and the lesson
files, and reads none of them.
"""

import os
import sys
import time
from collections.abc import Iterator, Sequence
from hashlib import sha256
from pathlib import Path
from threading import Thread
from typing import NamedTuple

from skillmem.agents.tools import TOOLS, USUAL_CAP
from skillmem.cache import CacheFile, notebook_cache
from skillmem.config.locate import Location, locate
from skillmem.curate.start_context import (
    Part,
    StartContext,
    index_places,
    scanned,
    start_context,
    subagent_context,
)
from skillmem.hooks.call import Call
from skillmem.lessons.files import role_of
from skillmem.notebook.scan import UNSETTLED, stamps_of
from skillmem.store.waiting import waiting_paths
from skillmem.workers.detached import start_detached

WAIT_SECONDS = 3.5
"""Of the five that a hook has."""
_LEAST_WAIT_SECONDS = 0.5


class Listing(NamedTuple):
    notes: str
    """Their paths, joined by NUL: a list would take longer to load than a warm start may."""
    sources: list[str]
    """The index and the lesson files."""


def listing_of(location: Location) -> Listing:
    """The folder is scanned again only when a file in it has been added, renamed or removed."""
    root, patterns = location.root, location.settings.lessons.files
    cached = CacheFile(notebook_cache(root) / "notes", repr((location.settings.index, patterns)))
    folders, known = cached.load() or ({}, None)
    if known and stamps_of(root, folders) == folders:
        return Listing(*known)
    notebook = location.scan()
    sources = [path for path in notebook.paths if path == notebook.index or role_of(path, patterns)]
    found = Listing("\0".join(notebook.paths), sources)
    below = (path for path, kind in notebook.entries.items() if kind not in ("note", "file"))
    if UNSETTLED not in (folders := stamps_of(root, ["", *below])).values():
        cached.save((folders, tuple(found)))
    return found


def context_in_time(call: Call, event: str, limit: int) -> StartContext:
    """The fullest context that is ready in time. A background process finishes one that is not."""
    locations, tool, cwd = call.notebooks_for(event), call.tool.name, call.payload.cwd
    if not locations:
        return StartContext("", [])
    ready: list[StartContext] = []

    def work() -> None:
        try:
            for context in _contexts(tool, event, limit, cwd, locations):
                ready.append(context)
        except Exception as error:  # It would end this thread unseen.
            call.report(error)

    worker = Thread(target=work, daemon=True)
    worker.start()
    worker.join(max(call.started + WAIT_SECONDS - time.time(), _LEAST_WAIT_SECONDS))
    if worker.is_alive():
        start_detached(__name__, tool, event, str(limit), str(cwd), *map(os.fspath, locations))
    return ready[-1] if ready else index_places(locations)


def _contexts(
    tool: str, event: str, limit: int, cwd: Path, locations: Sequence[Location]
) -> Iterator[StartContext]:
    """Without the lessons, which may take long to read, and then with them. From the cache, only the last."""
    locations, measure = list(map(scanned, locations)), (TOOLS[tool].context_cap or USUAL_CAP).measure
    stamps = [stamps_of(one.root, [*listing_of(one).sources, *one.outside_files()]) for one in locations]
    notebooks = [(*one, waiting_paths(one.root)) for one in locations]
    key = sha256(ascii((limit, cwd, notebooks, stamps)).encode()).digest()
    cached = CacheFile(notebook_cache(locations[0].root) / f"{event}-{tool}", key)
    if known := cached.load():
        parts = [Part(Path(root), *rest) for root, *rest in known[1]]
        if all(stamps_of(part.root, part.listed) == part.listed for part in parts if part.listed):
            yield StartContext(known[0], parts)
            return
    if event == "subagent":
        context = subagent_context(locations, measure, cwd)
    else:
        yield start_context(locations, limit, measure, cwd, with_lessons=False)
        context = start_context(locations, limit, measure, cwd)
    stamps += [part.listed for part in context.parts if part.listed]
    if not any(UNSETTLED in own.values() for own in stamps):
        cached.save((context.text, [(str(root), *rest) for root, *rest in context.parts]))
    yield context


def _finish(tool: str, event: str, limit: str, cwd: str, *roots: str) -> None:
    for _ in _contexts(tool, event, int(limit), Path(cwd), [locate(root) for root in roots]):
        pass


if __name__ == "__main__":
    _finish(*sys.argv[1:])

"""The files of a site, written only when stale and only into a folder that a build owns."""

import json
import os
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from skillmem.errors import SkillmemError
from skillmem.notebook.paths import folder_of
from skillmem.notebook.scan import SITE_MARKER
from skillmem.store.atomic import replace_file


class Page(NamedTuple):
    """A template and plain data. Besides the site's frame, the template may read nothing else."""

    route: str
    template: str
    title: str
    inputs: Mapping[str, object]


class Asset(NamedTuple):
    route: str
    inputs: object
    """Plain data that changes whenever the result of `make` would."""
    make: Callable[[], bytes]


Output = Page | Asset
_serialised = json.JSONEncoder(default=repr, check_circular=False).encode


def fingerprint(*inputs: object) -> str:
    """A digest of what JSON can hold, dates and dataclasses. A set's order differs from run to run."""
    return sha256(_serialised(inputs).encode()).hexdigest()[:20]


def digest(files: Iterable[Path]) -> str:
    return sha256(b"".join(file.read_bytes() for file in files)).hexdigest()


def fingerprint_of(output: Output, frame: str) -> str:
    return fingerprint(frame, output if isinstance(output, Page) else output.inputs)


def data_script(name: str, value: object) -> bytes:
    """Data as a script, which unlike JSON also loads from `file://`."""
    text = json.dumps(value, ensure_ascii=False, separators=(",", ":"))
    return f"skillmem.receive({json.dumps(name)},{text})\n".encode(errors="replace")


FORMAT = 1


def check_output(out: Path, root: Path) -> None:
    """Refuse a folder that is not free for the site of the notebook at `root`."""
    if root.is_relative_to(out):
        raise _refused(out, "holds the notebook")
    if out.exists() and not out.is_dir():
        raise _refused(out, "is a file")
    if (out / SITE_MARKER).is_symlink():
        raise _refused(out, f"has a symlink for its {SITE_MARKER}")
    if out.is_dir() and not (out / SITE_MARKER).is_file() and any(out.iterdir()):
        raise _refused(out, "is not empty, and skillmem did not build it")


def prepare(out: Path, wanted: Mapping[str, str]) -> set[str]:
    """Given each route's fingerprint, delete what is no longer wanted and return the routes to write."""
    try:
        out.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise _refused(out, f"cannot be made ({error.strerror})") from error
    recorded, recorded_at = _read(out)
    present = dict(_walk(out))
    for route in wanted.keys() - recorded.keys():
        if route in present:
            raise _refused(out, f"holds {route}, which skillmem did not write and would overwrite")
    current = {
        route
        for route, entry in present.items()
        if route in wanted and wanted[route] == recorded[route] and _is_untouched(entry, recorded_at)
    }
    stale = wanted.keys() - current
    for folder in {folder_of(route) for route in stale}:
        while folder:
            if folder in present and folder not in recorded:
                raise _refused(out, f"holds a file or symlink at {folder}, where the site needs a folder")
            folder = folder_of(folder)
    # Recorded before it is written, so that the next build can finish an interrupted one.
    record(out, {route: wanted[route] if route in current else "" for route in (*recorded, *wanted)})
    # Without it, GitHub Pages leaves out `_drafts/`. One that the user added stays as it is.
    with suppress(FileExistsError):
        (out / ".nojekyll").touch(exist_ok=False)
    # Stale files go too: writing over a symlink or a hard link would change some other file.
    for route in (recorded.keys() & present.keys()) - current:
        os.unlink(present[route].path)
        if route not in wanted:
            with suppress(OSError):  # Stops at the first folder in use: at the latest, the marker's.
                os.removedirs((out / route).parent)
    return stale


def record(out: Path, fingerprints: Mapping[str, str]) -> None:
    marker = json.dumps({"format": FORMAT, "files": fingerprints}, sort_keys=True)
    replace_file(out / SITE_MARKER, marker.encode(), durable=False)


def _read(out: Path) -> tuple[dict[str, str], int]:
    marker = out / SITE_MARKER
    if not marker.exists():
        return {}, 0
    try:
        stored = json.loads(marker.read_bytes())
        if stored["format"] == FORMAT:
            return dict(stored["files"]), marker.stat().st_mtime_ns
    except (ValueError, KeyError, TypeError, RecursionError):
        pass
    raise _refused(out, f"has a {SITE_MARKER} that is damaged or from a newer skillmem")


def _walk(out: Path) -> Iterator[tuple[str, os.DirEntry[str]]]:
    """Everything but folders. A marker may come from a clone, so only what this finds is ever deleted."""
    pending = [""]
    while pending:
        folder = pending.pop()
        with os.scandir(out / folder) as listing:
            for entry in listing:
                if entry.name.startswith("."):
                    continue
                if entry.is_dir(follow_symlinks=False):
                    pending.append(f"{folder}{entry.name}/")
                else:
                    yield folder + entry.name, entry


def _is_untouched(entry: os.DirEntry[str], recorded_at: int) -> bool:
    return entry.is_file(follow_symlinks=False) and entry.stat().st_mtime_ns <= recorded_at


def _refused(out: Path, problem: str) -> SkillmemError:
    return SkillmemError(
        f"The output folder {out} {problem}. Name a new or empty folder with --out.", code="foreign-output"
    )

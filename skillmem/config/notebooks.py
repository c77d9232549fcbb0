"""The project's notebook and the global one as one memory, and which of them holds a note."""

import os
import re
from collections.abc import Sequence
from pathlib import Path

from skillmem.config.locate import Location, Scope, locate
from skillmem.notebook.scan import require_folder

_AS_SHOWN = r"(?is)(?:Source: )?(.+\.md)(?::\d+){0,2}"


def notebooks(
    folder: Path | str | None = None, scope: Scope | None = None, cwd: Path | None = None
) -> list[Location]:
    """The named notebook alone, or else the project's and then the global one. Those need not exist."""
    nearest = locate(folder, scope, cwd)
    if folder or scope or os.environ.get("SKILLMEM_DIR"):
        require_folder(nearest.root)
        return [nearest]
    return [nearest] if nearest.is_global else [nearest, locate(scope="global")]


def existing(locations: Sequence[Location]) -> list[Location]:
    """Those that exist. It is an error if none does."""
    found = [location for location in locations if location.root.is_dir()]
    if not found:
        require_folder(locations[0].root)
    return found


def enabled_for(locations: Sequence[Location], hook: str) -> list[Location]:
    """Those whose setting `hooks.<hook>` is on. A project's setting holds for both."""
    on = [location for location in locations if getattr(location.settings.hooks, hook)]
    return on if on and on[0] is locations[0] else []


def check_exists(location: Location) -> tuple[str, ...]:
    """A named folder that is missing is a typo. The global one may be yet to come, and gets a warning."""
    if not location.is_global:
        require_folder(location.root)
    elif not location.root.is_dir():
        return (f"there is no notebook at {location.root} yet. Run `skillmem init --global`.",)
    return ()


def scope_of(location: Location) -> str:
    return "global" if location.is_global else "project"


def describe(locations: Sequence[Location]) -> str:
    """Where a command looked, to follow the word "in"."""
    return " or ".join(
        f"the {scope_of(each)} notebook ({each.root})" if each.is_global or each.host else str(each.root)
        for each in locations
    )


def note_to_read(locations: Sequence[Location], written: str) -> tuple[Location, str]:
    """The first notebook that has a note of this name, and the note's path there."""
    location, path = note_to_change(locations, written)
    return next((each for each in (location, *locations) if _has(each, path)), location), path


def note_to_change(locations: Sequence[Location], written: str) -> tuple[Location, str]:
    """The first notebook, unless `written` leads from the working folder to a note in another.

    A note may be named as recall shows it: by its full path, and with a line number.
    """
    shown = re.fullmatch(_AS_SHOWN, written)
    name = shown[1] if shown else written
    if not _has(locations[0], name) and os.path.isfile(file := os.path.expanduser(name)):
        folder, base = os.path.split(file)
        real = Path(os.path.realpath(folder), base)
        for location in locations:
            if real.is_relative_to(location.root):
                return location, real.relative_to(location.root).as_posix()
            for path in location.outside_files():
                if os.path.normpath(location.root / path) == str(real):
                    return location, path
    return locations[0], name


def other_notebook_with(locations: Sequence[Location], chosen: Location, path: str) -> Location | None:
    """Another notebook that has a note at `path`, where the chosen one has none."""
    return None if _has(chosen, path) else next((each for each in locations if _has(each, path)), None)


def _has(location: Location, path: str) -> bool:
    return not os.path.isabs(path) and os.path.isfile(location.root / path.replace("\\", "/"))

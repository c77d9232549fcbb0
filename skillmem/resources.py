"""The packaged copies of `templates/` and `mkdocs.yml`."""

from importlib.util import find_spec
from pathlib import Path

from skillmem.errors import NotFoundError


def packaged(path: str) -> Path:
    """The installed file or folder for a path of the repository, such as `templates/starters`."""
    # importlib.resources would give the same folder and add its imports to every hook's start-up.
    spec = find_spec("skillmem_data")
    if spec is None or not spec.submodule_search_locations:
        raise NotFoundError("skillmem's templates are missing from this installation. Install it again.")
    return Path(next(iter(spec.submodule_search_locations)), path)


def template(path: str) -> str:
    """The text of a file under `templates/`."""
    return packaged(f"templates/{path}").read_text(encoding="utf-8")


def is_starter(name: str, text: str) -> bool:
    """Whether a file of this name still says what `init` wrote, whatever its line endings."""
    return text.split() == template(f"starters/{name}").split()

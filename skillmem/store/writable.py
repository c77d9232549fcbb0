"""Whether a file that comes from elsewhere can be written into the notebook."""

import os
from pathlib import Path

from skillmem.config.settings import SETTINGS_NAME, Settings, overlay
from skillmem.errors import SettingsError
from skillmem.notebook.paths import name_of

_LONGEST_NAME = 255
_LONGEST_PATH = 1024


def write_problem(root: Path, path: str, content: bytes | None, *, is_new: bool) -> str:
    """Why this content cannot be written to the path, or an empty string. A deletion always can."""
    if content is None:
        return ""
    names = os.fsencode(path).split(b"/")
    if max(map(len, names)) > _LONGEST_NAME or len(os.fsencode(root / path)) > _LONGEST_PATH:
        return "its name is too long"
    for above in Path(path).parents[:-1]:
        if os.path.islink(root / above) or os.path.isfile(root / above):
            return f"{above.as_posix()} is no folder here"
    if is_new and os.path.lexists(root / path):
        return "a folder, a symlink or a name in another letter case is in its place"
    return _settings_problem(content) if name_of(path) == SETTINGS_NAME else ""


def _settings_problem(content: bytes) -> str:
    """Settings that cannot be read would stop every command, the next sync included."""
    from tempfile import TemporaryDirectory

    with TemporaryDirectory() as folder:
        file = Path(folder, SETTINGS_NAME)
        file.write_bytes(content)
        try:
            named = overlay(Settings(), file).dir
        except SettingsError as error:
            return str(error).replace(str(file), SETTINGS_NAME).rstrip(".")
    return "" if named in ("", ".") else "it names another folder as the notebook"

"""Copies of agents' files from before each change, kept in the user's state folder."""

import json
import os
from collections.abc import Mapping, Sequence
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from skillmem.agents.files import real_path
from skillmem.config.folders import private_folder, state_folder
from skillmem.connect.staging import FileEdit
from skillmem.errors import NotFoundError
from skillmem.notebook.note import version_of
from skillmem.store.atomic import read_regular, regular_status, replace_file

FOLDER = "agent-files"
_FORMAT = 1


class SavedFile(NamedTuple):
    file: str
    mode: int | None
    """None when the file did not exist."""
    folders: list[str]
    """The folders that were created for it."""
    bare_before: str | None = None
    """The fingerprint of the saved file with skillmem taken out; None if it held nothing of skillmem's."""
    bare_after: str | None = None
    """The same for the file that `connect` wrote; None for other commands."""


class Backup(NamedTuple):
    id: str
    time: str
    reason: str
    files: list[SavedFile]

    def content(self, saved: SavedFile) -> bytes | None:
        copy = state_folder() / FOLDER / self.id / str(self.files.index(saved))
        return None if saved.mode is None else copy.read_bytes()


def fingerprint(content: bytes | None) -> str:
    return "absent" if content is None else version_of(content)


def save_backup(reason: str, edits: Sequence[FileEdit], bare: Mapping[Path, tuple[str | None, str]]) -> str:
    now = datetime.now(UTC)
    name = f"{now:%Y%m%d-%H%M%S}-{os.urandom(2).hex()}"
    folder, files = private_folder(FOLDER, name), []
    for number, edit in enumerate(edits):
        status = regular_status(edit.file)
        if edit.before is not None:
            replace_file(folder / str(number), edit.before, mode=0o600)
        missing = [str(above) for above in edit.file.parents if not above.exists()]
        mode = status.st_mode & 0o7777 if status else None
        files.append(SavedFile(str(edit.file), mode, missing, *bare.get(edit.file, ()))._asdict())
    time = now.isoformat(timespec="microseconds")
    record = {"version": _FORMAT, "time": time, "reason": reason, "files": files}
    replace_file(folder / "backup.json", json.dumps(record, indent=2).encode(), mode=0o600)
    return name


def list_backups() -> list[Backup]:
    """The complete backups, newest first."""
    backups = []
    for file in (state_folder() / FOLDER).glob("*/backup.json"):
        with suppress(OSError, ValueError, KeyError, TypeError):
            record = json.loads(file.read_bytes())
            if record["version"] == _FORMAT:
                files = [SavedFile(**saved) for saved in record["files"]]
                backups.append(Backup(file.parent.name, str(record["time"]), record["reason"], files))
    return sorted(backups, key=lambda backup: backup.time, reverse=True)


def with_original_bytes(edit: FileEdit) -> FileEdit:
    """Make a disconnect restore the bytes from before the first connect, if nothing else has changed.

    Removing our entries alone cannot tell whether an empty file or `"hooks": {}` was there before.
    """
    wanted = fingerprint(edit.after)
    history = ((b, saved) for b in list_backups() for saved in b.files if saved.file == str(edit.file))
    for backup, saved in history:
        if saved.bare_after == wanted and saved.bare_before:
            wanted = saved.bare_before
        elif saved.bare_after == wanted:
            with suppress(OSError):
                return edit._replace(after=backup.content(saved))
        elif saved.bare_after:
            break
    return edit


def created_folders(files: set[Path]) -> list[Path]:
    """The folders that were created for these files, innermost first."""
    saved = (saved for backup in list_backups() for saved in backup.files if Path(saved.file) in files)
    return sorted({Path(folder) for one in saved for folder in one.folders}, reverse=True)


def restoring_edits(backup_id: str) -> list[FileEdit]:
    backup = next((backup for backup in list_backups() if backup.id == backup_id.strip()), None)
    if backup is None:
        raise NotFoundError(f"There is no backup {backup_id!r}. `skillmem status --backups` lists them.")
    files = {real_path(Path(saved.file)): saved for saved in backup.files}
    edits = (FileEdit(at, read_regular(at), backup.content(saved), saved.mode) for at, saved in files.items())
    return [edit for edit in edits if edit.before != edit.after]

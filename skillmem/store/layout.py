"""The folder `.skillmem/` in a notebook, which holds the lock, the journals, history and drafts."""

import os
from pathlib import Path

from skillmem.errors import SkillmemError
from skillmem.notebook.paths import name_of
from skillmem.notebook.scan import require_folder
from skillmem.store.atomic import regular_status, replace_file

STATE_NAME = ".skillmem"
LOCK, LOG, OBJECTS, WORK, DRAFTS = "lock", "history.jsonl", "objects", "work", "drafts"


def state_path(root: Path, name: str) -> Path:
    """A file or folder of the state, which need not exist. A clone could have put a symlink there."""
    path = root / STATE_NAME / name
    for step in (path.parent, path):
        if os.path.islink(step):
            raise SkillmemError(
                f"{step} is a symlink, and skillmem does not follow those. Remove it.", code="symlink"
            )
    return path


def create_state(root: Path) -> None:
    require_folder(root)
    ignore = state_path(root, ".gitignore")
    # Owner-only, since history holds copies of notes whatever their own modes.
    ignore.parent.mkdir(mode=0o700, exist_ok=True)
    if not regular_status(ignore):
        replace_file(ignore, b"*\n")
    for name in (OBJECTS, WORK):
        if not os.path.isdir(folder := state_path(root, name)):
            folder.mkdir(exist_ok=True)


_MAX_STEM = 40


def keep_draft(root: Path, path: str, content: bytes) -> Path:
    """Save a draft of the note at `path` under a name of its own, and return where it is."""
    create_state(root)
    folder = state_path(root, DRAFTS)
    folder.mkdir(exist_ok=True)
    # The name goes onto an editor's command line, which a shell may read.
    stem = "".join(letter if letter.isalnum() else "-" for letter in name_of(path)[:-3][:_MAX_STEM])
    file = folder / f"{stem}-{os.urandom(4).hex()}.md"
    replace_file(file, content, mode=0o600)
    return file

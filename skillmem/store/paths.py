"""The paths that the store writes: its state folder `.skillmem/`, and the files that a plan may name.

The state folder holds the lock, the journals, history and drafts. It can arrive by clone, so every path is
checked, even one that comes from history.
"""

import errno
import os
import re
from collections.abc import Collection
from pathlib import Path

from skillmem.errors import SkillmemError
from skillmem.notebook.note import file_in
from skillmem.notebook.paths import NotebookPath, fold, is_outside, name_of
from skillmem.notebook.scan import MAX_DEPTH, SITE_MARKER, require_folder
from skillmem.store.atomic import is_locked_by_other, regular_status, replace_file

STATE_NAME = ".skillmem"
LOCK, LOG, OBJECTS, WORK, DRAFTS = "lock", "history.jsonl", "objects", "work", "drafts"
DELTAS, DELTAS_COPY, LOG_COPY = "deltas.jsonl", "deltas.copy.jsonl", "history.copy.jsonl"
PRUNED, MATCHED = "pruned", "matched.json"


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
    """Save a draft of the note at `path` under a unique name, and return where it is."""
    create_state(root)
    folder = state_path(root, DRAFTS)
    folder.mkdir(exist_ok=True)
    # The name goes onto an editor's command line, which a shell may read.
    stem = "".join(letter if letter.isalnum() else "-" for letter in name_of(path)[:-3][:_MAX_STEM])
    file = folder / f"{stem}-{os.urandom(4).hex()}.md"
    replace_file(file, content, mode=0o600)
    return file


SHARED_DOTFILES = frozenset(
    {".skillmem.yml", ".cnb.yml", ".gitignore", ".gitattributes", ".gitkeep", ".skillmem-baseline"}
)
"""The only hidden names that a plan may write. No hidden folder is ever entered."""

# NTFS also knows `.git` as `GIT~1`, also when mounted on another system.
_SHORT_NAME = re.compile(r"(?:git|skillm)~\d+[. ]*", re.IGNORECASE)
_UNDECODABLE = re.compile("[\ud800-\udfff]")
_NOT_ON_WINDOWS = re.compile(r'[<>:"|?*]|[. ]$|^(?:con|prn|aux|nul|com\d|lpt\d)(?:\.|$)', re.IGNORECASE)


def is_storable(path: str) -> bool:
    """Whether a plan may name this path, judged by its spelling alone."""
    try:
        _checked(path)
    except SkillmemError:
        return False
    return True


def target(root: Path, path: str) -> Path:
    """Where a plan's path is on disk. Refuses one that is hidden, leaves the root or passes a symlink.

    The only exceptions are the lesson files that `lessons.outside` names, their archives, and the settings
    of the project above the notebook, whose `index` a move keeps true.
    """
    is_settings = re.fullmatch(r"(?:\.\./)+\.skillmem\.yml", path)
    if is_settings or is_outside(path):
        from skillmem.config.locate import is_outside_lesson_file, locate

        unarchived = re.sub(r"\.retired(?=\.md\Z)", "", path, flags=re.IGNORECASE)
        if (
            (root / path).parent.resolve() == locate(root).host
            if is_settings
            else is_outside_lesson_file(root, unarchived)
        ):
            return file_in(root, str.__new__(NotebookPath, path))
    return file_in(root, _checked(path))


def require_free(root: Path, path: str, leaving: Collection[str] = ()) -> None:
    """Refuse a new path that scans skip, or that collides by case or accents with one not `leaving`."""
    if path.count("/") > MAX_DEPTH:
        raise SkillmemError(f"{path} is more than {MAX_DEPTH} folders deep, the limit.", code="bad-path")
    if _UNDECODABLE.search(path):
        raise SkillmemError(f"The path {path!r} is not UTF-8. Choose another name.", code="bad-path")
    folder = ""
    for part in path.split("/"):
        if not os.path.lexists(root / folder) or (folder[:-1] in leaving and os.path.isfile(root / folder)):
            return
        if not os.path.isdir(root / folder):
            raise SkillmemError(f"Cannot create {path}: {folder[:-1]} is not a folder.", code="bad-path")
        names, folded = os.listdir(root / folder), fold(part)
        if folder and SITE_MARKER in names:
            raise SkillmemError(f"Cannot create {path}: {folder[:-1]} is a built site.", code="bad-path")
        twins = (name for name in names if fold(name) == folded and folder + name not in leaving)
        if part not in names and (twin := next(twins, None)):
            raise SkillmemError(
                f"{folder}{part} collides with {folder}{twin}: they differ only by letter case or accents, "
                "and are one name on macOS and Windows. Use that spelling or another name.",
                code="path-collision",
            )
        folder += part + "/"


def exists_as_spelled(file: Path) -> bool:
    """Whether the folder holds exactly this name, also where the file system ignores case."""
    return os.path.lexists(file) and file.name in os.listdir(file.parent)


def _checked(path: str) -> NotebookPath:
    folder, slash, name = path.rpartition("/")
    visible = folder + slash + name[1:] if name in SHARED_DOTFILES else path
    parts = path.split("/")
    if NotebookPath(visible) != visible or any(
        _SHORT_NAME.fullmatch(part) or (not part.isascii() and _is_disguised_dotfile(part)) for part in parts
    ):
        raise SkillmemError(f"The path {path!r} is not safe to write. Choose another name.", code="bad-path")
    if os.name == "nt" and any(map(_NOT_ON_WINDOWS.search, parts)):
        raise SkillmemError(
            f"Windows does not allow the path {path!r}. Choose another name.", code="bad-path"
        )
    return str.__new__(NotebookPath, path)


def _is_disguised_dotfile(name: str) -> bool:
    """HFS+ ignores some invisible characters, so that one of them followed by `.git` is `.git`."""
    return next((character for character in name if character.isprintable()), "") == "."


_MAX_PATH = 259
_CAUSES = {
    errno.ENOSPC: ("disk-full", "the disk is full"),
    errno.EDQUOT: ("disk-full", "the disk quota is used up"),
    errno.EROFS: ("read-only", "the file system is read-only"),
    errno.EACCES: ("read-only", "permission is denied, so a folder or file is read-only or someone else's"),
    errno.EPERM: ("read-only", "the operation is not permitted, so a folder or file is read-only"),
    errno.EXDEV: ("os-error", "it is on another file system than the notebook's root"),
}


def write_error(error: OSError, path: str, outcome: str = "Nothing was changed.") -> SkillmemError:
    code, cause = _CAUSES.get(error.errno or 0, ("os-error", error.strerror or str(error)))
    if is_locked_by_other(error):
        code, cause = "busy", "another program has it open, or it is read-only"
    elif os.name == "nt" and code == "os-error" and len(str(error.filename2 or error.filename)) > _MAX_PATH:
        cause += ", perhaps because the path is too long for Windows"
    detail = f" ({error.strerror})" if error.errno in _CAUSES else ""
    return SkillmemError(f"Cannot change {path}: {cause}{detail}. {outcome}", code=code, path=path)


def with_extra_line(error: SkillmemError, remark: str, **details: object) -> SkillmemError:
    """The same error, with a line added to its message."""
    error.args = (f"{error}\n{remark}",)
    error.details.update(details)
    return error

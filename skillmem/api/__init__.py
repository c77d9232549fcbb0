"""skillmem's public Python API: everything that the commands do to a notebook.

Each function takes the notebook's folder first. Note paths are relative to it and use `/`. A refusal raises
a `SkillmemError`. Only the names in `__all__`, imported from here, are public.
"""

from skillmem.api._changes import add_to_index, append, delete, move, write, write_baseline
from skillmem.api._history import (
    diff_backup,
    list_backups,
    list_operations,
    prune,
    read_backup,
    restore,
    snapshot,
    undo,
)
from skillmem.api._lessons import (
    brief,
    confirm_lesson,
    fold_lessons,
    learn,
    list_lessons,
    retire_lesson,
    review,
    set_lesson,
)
from skillmem.api._reading import build, find_notebook, lint, list_notes, read_note, recall, search
from skillmem.api._repairs import build_index, fix
from skillmem.api._results import (
    Backup,
    Brief,
    BuildResult,
    Diagnostic,
    Finding,
    Lesson,
    LessonResult,
    ListedNote,
    NearLesson,
    Note,
    Operation,
    Passage,
    Position,
    Result,
    SyncResult,
)
from skillmem.api._sync import collect, sync
from skillmem.errors import ConflictError, NotFoundError, SettingsError, SkillmemError, UsageError

__all__ = [
    "Backup",
    "Brief",
    "BuildResult",
    "ConflictError",
    "Diagnostic",
    "Finding",
    "Lesson",
    "LessonResult",
    "ListedNote",
    "NearLesson",
    "NotFoundError",
    "Note",
    "Operation",
    "Passage",
    "Position",
    "Result",
    "SettingsError",
    "SkillmemError",
    "SyncResult",
    "UsageError",
    "add_to_index",
    "append",
    "brief",
    "build",
    "build_index",
    "collect",
    "confirm_lesson",
    "delete",
    "diff_backup",
    "find_notebook",
    "fix",
    "fold_lessons",
    "learn",
    "lint",
    "list_backups",
    "list_lessons",
    "list_notes",
    "list_operations",
    "move",
    "prune",
    "read_backup",
    "read_note",
    "recall",
    "restore",
    "retire_lesson",
    "review",
    "search",
    "set_lesson",
    "snapshot",
    "sync",
    "undo",
    "write",
    "write_baseline",
]

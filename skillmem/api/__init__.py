"""skillmem's public Python API: everything that the commands do.

Each function takes the notebook's folder first, or a list of folders such as `find_notebooks()` gives. Note
paths are relative to it and use `/`. A refusal raises a `SkillmemError`. Only the names in `__all__`,
imported from here, are public. Each is loaded when it is first used, so that commands start fast.
"""

# ruff: noqa: F403
import typing as _typing
from importlib import import_module as _import_module

_NAMES = {
    "skillmem.errors": "ConflictError NotFoundError SettingsError SkillmemError UsageError",
    "._results": "Listing to_json",
    "._notebooks": "find_notebook find_notebooks",
    "._position": "Position",
    "._notes": "ListedNote Note Notes NoteUsage list_notes read_note",
    "._changes": "Result add_to_index append delete edit move replace_text write",
    "._upkeep": "confirm_note merge_notes retire_note split_index",
    "._history": "Backup BackupContent BackupDiff Backups Operation Operations Pruned Snapshot UndoResult "
    "diff_backup list_backups list_operations prune read_backup restore revert snapshot undo",
    "._lint": "AffectedNote Diagnostic Diagnostics lint",
    "._rules": "Rule Rules explain_rule list_rules",
    "._repairs": "build_index fix write_baseline",
    "._recall": "Candidate Passage Passages recall search",
    "._embed": "EmbedResult embed",
    "._lessons": "Brief FoundLesson Lesson LessonResult Lessons RunResult "
    "brief confirm_lesson fold_lessons learn list_lessons log_nothing_new read_lesson retire_lesson "
    "set_lesson",
    "._review": "Finding Findings review",
    "skillmem.curate.lookup": "NearLesson",
    "._site": "BuildResult Served build serve",
    "._init": "InitResult init",
    "._connect": "ConnectResult Instructions Notice connect disconnect instructions",
    "._status": "AgentBackup AgentBackups HookFailure Status Verification list_agent_backups status verify",
    "skillmem.connect.status": "Health ToolStatus",
    "._sync": "MergeResult SyncResult collect install_merge_driver merge sync",
}

if _typing.TYPE_CHECKING:
    from skillmem.api._changes import *
    from skillmem.api._connect import *
    from skillmem.api._embed import *
    from skillmem.api._history import *
    from skillmem.api._init import *
    from skillmem.api._lessons import *
    from skillmem.api._lint import *
    from skillmem.api._notebooks import *
    from skillmem.api._notes import *
    from skillmem.api._position import *
    from skillmem.api._recall import *
    from skillmem.api._repairs import *
    from skillmem.api._results import *
    from skillmem.api._review import *
    from skillmem.api._rules import *
    from skillmem.api._site import *
    from skillmem.api._status import *
    from skillmem.api._sync import *
    from skillmem.api._upkeep import *
    from skillmem.connect.status import Health as Health
    from skillmem.connect.status import ToolStatus as ToolStatus
    from skillmem.curate.lookup import NearLesson as NearLesson
    from skillmem.errors import *
else:
    _MODULES = {name: module for module, names in _NAMES.items() for name in names.split()}
    __all__ = sorted(_MODULES)

    def __getattr__(name):
        if name not in _MODULES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(_import_module(_MODULES[name], __name__), name)

    def __dir__():
        return [*globals(), *__all__]

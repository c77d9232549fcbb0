"""Sharing through git, and collecting the agents' own memory."""

import os
from collections.abc import Callable, Container, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from skillmem.api._changes import Change, Result, result_of
from skillmem.api._notebooks import Folder, Notebooks, location_of
from skillmem.api._results import Record, copy_as
from skillmem.config.locate import Location, Scope
from skillmem.errors import NotFoundError, SkillmemError, UsageError
from skillmem.store import plan
from skillmem.text import shell

if TYPE_CHECKING:
    from skillmem.store.apply import Applied


@dataclass(frozen=True, kw_only=True)
class SyncResult(Change):
    """What a sync received (`changed`) and sent."""

    remote: str
    branch: str
    sent: tuple[str, ...]
    conflicts: tuple[str, ...]
    left_out: tuple[str, ...] = ()
    """Paths that were not sent or not brought in; `warnings` says why."""
    collected: tuple[str, ...] | None = None
    shared: tuple[str, ...] | None = None
    """With `share`, the files that were private until now."""

    @property
    def _not_in_json(self) -> tuple[str, ...]:
        return (
            *super()._not_in_json,
            *(name for name in ("collected", "shared") if getattr(self, name) is None),
        )


class MergeResult(Record):
    """The files of a repository that the merge driver, or its installation, changed."""

    _not_in_json = ("repository",)
    changed: tuple[str, ...]
    repository: Path | None = None
    dry_run: bool = False
    diff: str = ""


def sync(
    notebook: Notebooks,
    *,
    remote: str | None = None,
    keep: Literal["mine", "theirs"] | None = None,
    notes: Iterable[str] = (),
    share: Iterable[str] = (),
    squash: bool = False,
    allow_secrets: bool = False,
    allow_deletes: bool = False,
    cnb_index: bool = False,
    collect_into: Folder | None = None,
    dry_run: bool = False,
    progress: Callable[[Result | SyncResult], object] | None = None,
    ask: Callable[[str, str, str], Literal["mine", "theirs"] | None] | None = None,
) -> SyncResult:
    """Commit, merge the remote and push. `keep` settles the conflicts in `notes`, or in all notes.

    A removal or a return to older text is held: `allow_deletes` sends it, and `keep="theirs"` takes it back.
    `ask` gets the path, reason and diff of each, and may give the side to keep. What still waits raises
    `SkillmemError`, and a conflict raises `ConflictError`, after everything else has been synced.

    `share` names private notes, or folders of them, that may travel from now on. It needs no remote.

    `collect_into` is a notebook to collect into first. If it is another one and has a remote, it is synced
    too, or alone where `notebook` has none. `progress` gets the result of each such earlier step.
    """
    from skillmem.sync import run
    from skillmem.sync.exchange import Synced, SyncOptions
    from skillmem.sync.state import Decisions

    location, paths = location_of(notebook), tuple(map(_path, notes))
    if keep not in ("mine", "theirs") and (keep is not None or (paths and not allow_deletes)):
        raise UsageError('`keep` must be "mine" or "theirs".')
    shared = _share(location.root, names, dry_run) if (names := list(share)) else None
    if shared is not None and not (remote or run.has_remote(location)):
        nothing = Synced("", "", (), (), (), dry_run=dry_run)
        return copy_as(SyncResult, nothing, root=location.root, operation=None, diff="", shared=shared)
    collected, report = None, progress or (lambda step: None)
    if collect_into is not None:
        target = location_of(collect_into)
        report(collected := collect(target, dry_run=dry_run))
        if target.root != location.root and run.has_remote(target):
            if remote or run.has_remote(location):
                report(sync(target, dry_run=dry_run, ask=ask))
            else:
                location = target
    command = shell.join(["skillmem", "sync", *location.options])
    address = None if remote is None else str(remote)
    decisions = Decisions(keep, paths, allow_deletes, shared or ())
    options = SyncOptions(address, decisions, squash, allow_secrets, cnb_index, dry_run, command)
    synced = run.sync(location, options, partial(_make_room, location), ask)
    operation = next((one.id for one in reversed(synced.applied) if one.id), None)
    diff = "".join(one.diff for one in synced.applied) if dry_run else ""
    done = {"operation": operation, "diff": diff, "shared": shared}
    return copy_as(SyncResult, synced, root=location.root, collected=collected and collected.changed, **done)


def _make_room(location: Location, added: Container[str], read: Callable[[str], bytes]) -> list["Applied"]:
    from skillmem.collect.clashes import make_room  # Few syncs need it.

    return make_room(location, added, read)


def _path(name: str) -> str:
    from skillmem.api._history import stored_path

    return stored_path(name.removeprefix("./").rstrip("/"))


def _share(root: Path, names: Sequence[str], dry_run: bool) -> tuple[str, ...]:
    from skillmem.notebook.private import share

    paths = list(map(_path, names))
    if missing := [path for path in paths if not os.path.lexists(root / path)]:
        raise NotFoundError(f"{missing[0]} is not in {root}. Nothing was shared.")
    return tuple(share(root, paths, dry_run=dry_run))


def collect(
    notebook: Notebooks, *, force: bool = False, personal: bool = False, dry_run: bool = False
) -> Result:
    """Copy the agents' own memory into the notebook. `force` also replaces edited and deleted copies.

    A notebook that others may read gets no memory but its own project's, unless `personal` asks for all.
    """
    from skillmem.agents.settings import openclaw_workspace
    from skillmem.agents.tools import TOOLS
    from skillmem.collect import run
    from skillmem.connect.guidance import strip_blocks

    location, warnings = location_of(notebook), []
    folders = {name: TOOLS[name].folder() for name in ("claude", "codebuddy", "workbuddy", "codex", "gemini")}
    try:
        folders["openclaw"] = openclaw_workspace()
    except SkillmemError as error:
        warnings.append(f"OpenClaw's memory was not collected: {error}")
    result = result_of(
        run.collect(location, folders, strip_blocks, personal=personal, force=force, dry_run=dry_run)
    )
    return replace(result, root=location.root, warnings=(*warnings, *result.warnings))


def merge(
    base: Folder,
    ours: Folder,
    theirs: Folder,
    path: str,
    *,
    notebook: Folder | None = None,
    scope: Scope | None = None,
    dry_run: bool = False,
) -> MergeResult:
    """Merge three versions of the file `path` by entry, into `ours`. A conflict raises `ConflictError`."""
    from skillmem.curate.merge_driver import merge_for_git

    named = None if notebook is None else os.fspath(notebook), scope
    return _merged(merge_for_git(Path(base), Path(ours), Path(theirs), path, named, dry_run=dry_run), dry_run)


def install_merge_driver(notebook: Notebooks, *, dry_run: bool = False) -> MergeResult:
    """Have git merge lessons and indexes by entry, in the clone that holds the notebook."""
    from skillmem.curate.merge_driver import install_driver

    top, change, is_new = install_driver(location_of(notebook), dry_run=dry_run)
    return _merged(change, dry_run, [".git/config"] * is_new, top)


def _merged(
    change: plan.Change, dry_run: bool, also: Sequence[str] = (), top: Path | None = None
) -> MergeResult:
    diff = plan.file_diff(change.before, change.after, f"a/{change.path}", f"b/{change.path}")
    preview = {"dry_run": True, "diff": diff} if dry_run else {}
    return MergeResult(changed=(*[change.path] * bool(diff), *also), repository=top, **preview)

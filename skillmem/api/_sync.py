"""Syncing through git, and collecting the agents' own memory."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from typing import Literal

from skillmem.api._convert import Folder, copy_as, location_of, result_of, stored_path
from skillmem.api._results import Result, SyncResult
from skillmem.errors import SkillmemError, UsageError
from skillmem.text import shell


def sync(
    notebook: Folder,
    *,
    remote: str | None = None,
    keep: Literal["mine", "theirs"] | None = None,
    notes: Iterable[str] = (),
    squash: bool = False,
    allow_secrets: bool = False,
    allow_deletes: bool = False,
    cnb_index: bool = False,
    dry_run: bool = False,
) -> SyncResult:
    """Commit, merge the remote and push. `keep` settles the conflicts in `notes`, or in all notes.

    `allow_deletes` also sends an undone sync, and many deletions that no skillmem command made. Without it
    those raise `SkillmemError`, and a conflict raises `ConflictError`, after everything else has been synced.
    """
    from skillmem.collect.clashes import make_room
    from skillmem.sync import run
    from skillmem.sync.exchange import Request

    location, paths = location_of(notebook), tuple(stored_path(note.removeprefix("./")) for note in notes)
    if keep not in ("mine", "theirs") and (keep is not None or paths):
        raise UsageError('`keep` must be "mine" or "theirs".')
    command = shell.join(["skillmem", "sync", *location.options])
    address = None if remote is None else str(remote)
    request = Request(address, keep, paths, squash, allow_secrets, cnb_index, dry_run, allow_deletes, command)
    synced = run.sync(location, request, make_room)
    return copy_as(
        SyncResult, synced, root=location.root, operation=synced.id, diff=synced.diff if dry_run else ""
    )


def collect(notebook: Folder, *, force: bool = False, dry_run: bool = False) -> Result:
    """Copy the agents' own memory into the notebook. `force` also replaces edited and deleted copies."""
    from skillmem.agents.tools import TOOLS
    from skillmem.collect import run
    from skillmem.connect.guidance import strip_blocks
    from skillmem.connect.tool_files import openclaw_workspace

    location, warnings = location_of(notebook), []
    folders = {name: TOOLS[name].folder() for name in ("claude", "codebuddy", "workbuddy")}
    try:
        folders["openclaw"] = openclaw_workspace()
    except SkillmemError as error:
        warnings.append(f"OpenClaw's memory was not collected: {error}")
    agents = run.Agents(folders, strip_blocks)
    result = result_of(run.collect(location, agents, Path.cwd(), force=force, dry_run=dry_run))
    return replace(result, root=location.root, warnings=(*warnings, *result.warnings))

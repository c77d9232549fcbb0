"""Plan a connection or its removal, and apply exactly the edits that were shown."""

import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

from skillmem.agents.files import SkippedError, real_path
from skillmem.agents.loading import readers_of
from skillmem.agents.settings import settings_file
from skillmem.agents.tools import TOOLS, Tool
from skillmem.config.folders import private_folder
from skillmem.connect.backups import FOLDER, created_folders, fingerprint, save_backup, with_original_bytes
from skillmem.connect.hook_settings import add_hooks, remove_hooks
from skillmem.connect.instruction_files import add_guidance, remove_guidance
from skillmem.connect.mcp_settings import add_server, remove_server
from skillmem.connect.staging import (
    ConnectOptions,
    FileEdit,
    Notice,
    Proposal,
    StagedFiles,
)
from skillmem.detect.secrets import mask_secrets
from skillmem.errors import ConflictError
from skillmem.store.atomic import read_regular, regular_status, replace_file
from skillmem.store.lock import WAIT_SECONDS
from skillmem.store.plan import file_diff
from skillmem.workers.lock import file_lock


def plan_connect(options: ConnectOptions, project: Path | None) -> Proposal:
    staged, notices = StagedFiles(project), []
    # In the table's order, so that the result does not depend on how the tools were listed.
    tools = [tool for tool in TOOLS.values() if tool in options.tools]
    settings = [part for part, wanted in ((add_hooks, options.hooks), (add_server, options.mcp)) if wanted]
    for tool in tools:
        notices += _attempt(staged, tool, partial(add_guidance, options=options))
        before = staged.edits()
        for part in settings:
            notices += _attempt(staged, tool, partial(part, options=options))
        if project and tool.project_step and staged.edits() != before:
            notices.append(Notice(tool.name, "step", tool.project_step))
    notices += _sharing_notices(StagedFiles(project), staged)
    reason = f"connect {' '.join(tool.name for tool in tools)}"
    return Proposal(
        reason, staged.edits(), list(dict.fromkeys(notices)), _fingerprints_without_skillmem(staged, tools)
    )


def adds_a_block(proposal: Proposal) -> bool:
    """Whether a file gains a guidance block, or the user is given one to paste."""
    mark = b"<!-- skillmem:memory"
    gained = ((edit.after or b"").count(mark) > (edit.before or b"").count(mark) for edit in proposal.edits)
    return any(gained) or any(mark in notice.paste.encode() for notice in proposal.notices)


def plan_disconnect(tools: Sequence[Tool], project: Path | None) -> Proposal:
    staged = StagedFiles(project)
    notices = [*_remove_all(staged, tools), *_sharing_notices(StagedFiles(project), staged)]
    edits = [edit for edit in map(with_original_bytes, staged.edits()) if edit.before != edit.after]
    reason = f"disconnect {' '.join(tool.name for tool in tools)}"
    return Proposal(reason, edits, list(dict.fromkeys(notices)))


def _remove_all(staged: StagedFiles, tools: Sequence[Tool]) -> list[Notice]:
    # Guidance first, while the settings that name a tool's instruction files are all there.
    parts = (remove_guidance, remove_hooks, remove_server)
    return [notice for part in parts for tool in tools for notice in _attempt(staged, tool, part)]


def _attempt(
    staged: StagedFiles, tool: Tool, part: Callable[[StagedFiles, Tool], Iterable[Notice]]
) -> list[Notice]:
    """Plan one part, all or nothing. A file that must be skipped does not hold up the others."""
    trial = staged.copy()
    try:
        notices = list(part(trial, tool))
    except SkippedError as error:
        return [Notice(tool.name, "skipped", str(error))]
    staged.update_from(trial)
    return notices


def _sharing_notices(before: StagedFiles, after: StagedFiles) -> Iterator[Notice]:
    """A note for each changed file that more than one tool reads."""
    for edit in after.edits():
        if b"skillmem:memory" in (edit.before or b"") + (edit.after or b""):
            readers = readers_of(before if edit.after is None else after, edit.file)
        else:
            readers = [t for t in TOOLS.values() if settings_file(t, t.mcp, after.project) == edit.file]
        if len(readers) > 1:
            names = ", ".join(tool.name for tool in readers)
            yield Notice("", "note", f"{edit.file} is shared, so this change reaches: {names}.")


def _fingerprints_without_skillmem(
    staged: StagedFiles, tools: Sequence[Tool]
) -> dict[Path, tuple[str | None, str]]:
    """What a disconnect would leave of each file, before this connection and after it."""

    def leftovers(start: StagedFiles) -> dict[Path, str]:
        _remove_all(start, tools)
        return {edit.file: fingerprint(edit.after) for edit in start.edits()}

    edits = staged.edits()
    before, after = (leftovers(StagedFiles(staged.project)), leftovers(staged.copy())) if edits else ({}, {})
    return {
        edit.file: (before.get(edit.file), after.get(edit.file, fingerprint(edit.before))) for edit in edits
    }


def proposal_diff(proposal: Proposal) -> str:
    """The diff with secrets masked, since its context lines may hold keys."""
    diffs = (file_diff(edit.before, edit.after, str(edit.file), str(edit.file)) for edit in proposal.edits)
    return mask_secrets("".join(diffs))


def apply_proposal(proposal: Proposal) -> str:
    """Back up, then change every file or none. Returns the backup's id."""
    with file_lock(private_folder(FOLDER) / "lock", WAIT_SECONDS):
        for edit in proposal.edits:
            _require_unchanged(edit)
        backup = save_backup(proposal.reason, proposal.edits, proposal.bare)
        done: list[FileEdit] = []
        try:
            for edit in proposal.edits:
                _require_unchanged(edit)
                status = regular_status(edit.file)
                _write(edit)
                mode = status.st_mode & 0o7777 if status else None
                done.append(FileEdit(edit.file, edit.after, edit.before, mode))
        except BaseException:
            for inverse in reversed(done):
                with suppress(OSError):  # What cannot be put back now is in the backup.
                    _write(inverse)
            raise
        finally:
            for folder in created_folders({edit.file for edit in proposal.edits if not edit.file.exists()}):
                with suppress(OSError):  # Not empty: the tool or the user has put something there.
                    folder.rmdir()
    return backup


def _require_unchanged(edit: FileEdit) -> None:
    if real_path(edit.file) != edit.file or read_regular(edit.file) != edit.before:
        message = f"{edit.file} changed after the preview. Nothing was changed. Run the command again."
        raise ConflictError(message)


def _write(edit: FileEdit) -> None:
    status = regular_status(edit.file)
    if edit.after is None:
        os.unlink(edit.file)
    elif status and status.st_nlink > 1:  # Replacing it would break its hard links.
        edit.file.write_bytes(edit.after)
    else:
        edit.file.parent.mkdir(parents=True, exist_ok=True)
        replace_file(edit.file, edit.after, mode=None if status else edit.mode)

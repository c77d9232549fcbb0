"""Editing agent tools' files, so that they use the notebook."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from skillmem.agents.tools import ALIASES, TOOLS, Tool, is_installed
from skillmem.api._notebooks import Notebooks, location_of
from skillmem.api._results import Record, copy_as
from skillmem.config.locate import Location, Scope
from skillmem.config.notebooks import check_exists
from skillmem.connect.guidance import MODES, render_block
from skillmem.connect.staging import ConnectOptions, Proposal
from skillmem.errors import NotFoundError, UsageError
from skillmem.resources import template


@dataclass(frozen=True, kw_only=True)
class Notice:
    """A remark about one tool, or with an empty `tool` about several."""

    tool: str
    kind: str
    """`skipped` is a part that could not be done, and `step` is something for the user to do."""
    message: str
    paste: str


@dataclass(frozen=True, kw_only=True)
class ConnectResult:
    """The edits to agents' files."""

    changed: tuple[str, ...]
    backup: str | None = None
    """The id that `disconnect` can restore. None if nothing was written."""
    notices: tuple[Notice, ...]
    diff: str
    dry_run: bool
    warnings: tuple[str, ...]
    tools: tuple[str, ...]
    created: tuple[str, ...]
    removed: tuple[str, ...]

    @property
    def _not_in_json(self) -> tuple[str, ...]:
        return (
            "tools",
            "created",
            "removed",
            *(name for name in ("dry_run", "warnings") if not vars(self)[name]),
        )


class Instructions(Record):
    block: str


Preview = Callable[[ConnectResult], object]
"""Sees the edits before any is made, and stops them by raising."""


def connect(
    notebook: Notebooks,
    tools: Iterable[str] = (),
    *,
    scope: Scope | None = None,
    update_mode: str | None = None,
    hooks: bool = False,
    mcp: bool = False,
    sync: bool | None = None,
    dry_run: bool = False,
    preview: Preview | None = None,
    choose_mode: Callable[[], str] | None = None,
) -> ConnectResult:
    """Point the tools, or those on this machine, at the notebook.

    `scope` chooses the project's files or the user's. By default a project's notebook means the project's.
    Without `update_mode`, `choose_mode` is asked for the mode of new blocks, if there are any.
    """
    from skillmem.connect.plan import adds_a_block, plan_connect

    location = location_of(notebook)
    project = project_for(location, scope)
    _check_mode(update_mode)
    if sync is not None and not hooks:
        raise UsageError("--sync and --no-sync go with --hooks.")
    if sync and project:
        raise UsageError(
            "A project's hooks are shared, and must not make everybody sync. Use --sync with --global."
        )
    warnings = check_exists(location)
    chosen = tools_named(tools) or tuple(filter(is_installed, TOOLS.values()))
    if not chosen:
        raise NotFoundError(f"No agent tool was found here. Name one of: {', '.join(TOOLS)}.")
    options = ConnectOptions(location, chosen, update_mode, hooks, mcp, sync)
    proposal = plan_connect(options, project)
    if choose_mode and update_mode is None and adds_a_block(proposal):
        _check_mode(new_mode := choose_mode())
        proposal = plan_connect(options._replace(new_mode=new_mode), project)
    return _apply(proposal, chosen, dry_run, preview, warnings)


def disconnect(
    notebook: Notebooks,
    tools: Iterable[str] = (),
    *,
    scope: Scope | None = None,
    restore: str | None = None,
    dry_run: bool = False,
    preview: Preview | None = None,
) -> ConnectResult:
    """Take skillmem out of the tools' files, or put back the files of the backup `restore`."""
    from skillmem.connect.backups import restoring_edits
    from skillmem.connect.plan import plan_disconnect

    chosen = tools_named(tools)
    if bool(chosen) == bool(restore):
        raise UsageError(f"Give either tools ({', '.join(TOOLS)}) or --restore ID.")
    if restore:
        proposal = Proposal(f"restore {restore}", restoring_edits(restore))
    else:
        proposal = plan_disconnect(chosen, project_for(location_of(notebook), scope))
    return _apply(proposal, chosen, dry_run, preview)


def instructions(
    notebook: Notebooks | None = None,
    *,
    update_mode: str = "passive",
    skill: str | None = None,
    shared: bool = False,
) -> Instructions:
    """The guidance block or, without a notebook, a SKILL.md that teaches the command line.

    A `shared` block names no path of this machine.
    """
    if notebook is None:
        return Instructions(block=template("skill/SKILL.md"))
    _check_mode(update_mode)
    location = location_of(notebook)
    warnings = check_exists(location) or None
    return Instructions(
        block=render_block(location, update_mode, skill=skill, shared=shared), warnings=warnings
    )


def tools_named(names: Iterable[str]) -> tuple[Tool, ...]:
    meant = {
        ALIASES.get(name.lower(), name.lower()) for name in ([names] if isinstance(names, str) else names)
    }
    if unknown := meant - TOOLS.keys():
        raise UsageError(f"There is no tool {min(unknown)!r}. The tools are {', '.join(TOOLS)}.")
    return tuple(tool for name, tool in TOOLS.items() if name in meant)


def project_for(location: Location, scope: Scope | None) -> Path | None:
    """The project whose files are meant, or None for the user's own."""
    if scope not in (None, "global", "project") or (scope == "project" and not location.project):
        raise UsageError('`scope` must be "global", or "project" with the notebook of a project.')
    return None if scope == "global" else location.project if scope else location.host


def _check_mode(mode: str | None) -> None:
    if mode not in (None, *MODES):
        raise UsageError(f"`update_mode` must be one of {', '.join(MODES)}.")


def _apply(
    proposal: Proposal,
    tools: Sequence[Tool],
    dry_run: bool,
    preview: Preview | None,
    warnings: tuple[str, ...] = (),
) -> ConnectResult:
    from skillmem.connect.plan import apply_proposal, proposal_diff

    result = ConnectResult(
        changed=tuple(str(edit.file) for edit in proposal.edits),
        notices=tuple(copy_as(Notice, notice) for notice in proposal.notices),
        diff=proposal_diff(proposal),
        dry_run=dry_run,
        warnings=warnings,
        tools=tuple(tool.name for tool in tools),
        created=tuple(str(edit.file) for edit in proposal.edits if edit.before is None),
        removed=tuple(str(edit.file) for edit in proposal.edits if edit.after is None),
    )
    if preview:
        preview(result)
    return replace(result, backup=apply_proposal(proposal)) if proposal.edits and not dry_run else result

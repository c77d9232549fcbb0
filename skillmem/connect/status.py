"""Report each tool's guidance, whether its hooks and MCP server can run, and its last delivery."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from pathlib import Path
from typing import Literal, NamedTuple

from skillmem.agents.files import SkippedError, real_path
from skillmem.agents.loading import Loading, instructions_of
from skillmem.agents.receipts import Load, last_delivery, read_receipts
from skillmem.agents.tools import Tool, is_installed
from skillmem.config.locate import Location, global_root, locate
from skillmem.connect.approvals import approved, server_switched_off, switched_off
from skillmem.connect.guidance import Block, has_skillshare_block, render_block
from skillmem.connect.hook_settings import hooks_are_current, installed_hooks
from skillmem.connect.instruction_files import block_in, installed_blocks, require_intact, size_warning
from skillmem.connect.launch import Launch
from skillmem.connect.mcp_settings import installed_server, is_outdated, missing_extra, server_launch
from skillmem.connect.placement import has_own_text, lost_files, place_block, why_not_loaded
from skillmem.connect.staging import StagedFiles
from skillmem.connect.trial import program_problem, shell_problem
from skillmem.text import shell


@dataclass(frozen=True)
class Health:
    """Of a tool's hooks, or of its MCP server. Public in the API."""

    installed: bool = False
    runnable: bool = False
    problem: str | None = None
    outdated: bool = False
    step: str | None = None
    """An approval that the tool is still waiting for."""


def hook_health(staged: StagedFiles, tool: Tool, location: Location) -> Health:
    found = installed_hooks(staged, tool)
    if not found:
        return Health()
    ours = [hook for hook in found if hook.launch]
    launches = [hook.launch for hook in found if hook.launch]
    problems = (program_problem(staged, launch) for launch in launches)
    problem = switched_off(staged, tool) or next(filter(None, problems), None)
    if ours and not problem:
        problem = shell_problem(staged, tool, ours[0])
    whole = launches[0]._replace(sync=any(launch.sync for launch in launches)) if launches else None
    outdated = whole is not None and not hooks_are_current(staged, tool, whole)
    step = None if approved(staged, tool, [hook.keys for hook in found]) else tool.hook_step
    return Health(
        True, problem is None, problem or _other_notebook(staged, launches, location), outdated, step
    )


def server_health(staged: StagedFiles, tool: Tool, location: Location) -> Health:
    entry = installed_server(staged, tool)
    if entry is None:
        return Health()
    launch = server_launch(entry)
    problem = server_switched_off(staged, tool, entry)
    if launch and not problem:
        problem = program_problem(staged, launch) or missing_extra()
    other = _other_notebook(staged, [launch] if launch else [], location)
    return Health(True, problem is None, problem or other, is_outdated(tool, entry))


def _other_notebook(staged: StagedFiles, launches: Sequence[Launch], location: Location) -> str | None:
    unnamed = location.root if staged.project else global_root()
    served = (real_path(Path(launch.folder)) if launch.folder else unnamed for launch in launches)
    return next((f"{root} is served instead" for root in served if root != location.root), None)


State = Literal["configured", "not-configured", "outdated", "needs-attention", "global"]


class Guidance(NamedTuple):
    state: State
    reason: str
    file: Path | None = None
    mode: str | None = None


@dataclass(frozen=True)
class ToolStatus:
    """Public in the API."""

    name: str
    file: Path | None
    state: State
    reason: str
    mode: str | None
    found: bool
    """Whether the tool itself seems to be on this machine."""
    hooks: Health
    mcp: Health
    load: Load | None
    """How much of the index the latest conversation started with."""
    last_delivery: datetime | None


def tool_status(tool: Tool, location: Location, project: Path | None) -> ToolStatus:
    staged = StagedFiles(project)
    state, reason, file, mode = guidance_status(staged, tool, location)
    hooks, mcp = (_health(check, staged, tool, location) for check in (hook_health, server_health))
    for what, flag, health in (("hooks", "--hooks", hooks), ("MCP server", "--mcp", mcp)):
        again = _connect_command(staged, tool, location, flag)
        if health.problem and not health.runnable and state != "needs-attention":
            cause = health.problem.rstrip(".")
            state, reason = "needs-attention", f"The {what} cannot run: {cause}. Fix that, or run `{again}`."
        elif health.problem and state == "configured":
            state = "needs-attention"
            reason = f"The {what} would not serve this notebook: {health.problem}. Run `{again}`."
        elif health.outdated and state == "configured":
            old = "Some hooks are missing or old" if health is hooks else "The MCP server's entry is old"
            state, reason = "outdated", f"{old}. Run `{again}`."
    is_absent = state == "not-configured" and not (hooks.installed or mcp.installed)
    if project and is_absent and (through := _through_user_files(tool, location, project)):
        state, reason, file, mode, hooks, mcp = through
    if hooks.step and state == "configured":
        state, reason = "needs-attention", f"{tool.title} is waiting for your approval of the hooks."
    delivery = last_delivery(tool.name, location.root)
    load = next((one.load for one in reversed(read_receipts(tool.name, location.root)) if one.load), None)
    delivered = delivery.time if delivery else None
    return ToolStatus(tool.name, file, state, reason, mode, is_installed(tool), hooks, mcp, load, delivered)


def _through_user_files(
    tool: Tool, location: Location, project: Path
) -> tuple[State, str, Path | None, str | None, Health, Health] | None:
    """A tool that has nothing in the project may be connected for the user, and so in every project."""
    found = tool_status(tool, locate(scope="global"), None)
    if found.state == "not-configured" and not (found.hooks.installed or found.mcp.installed):
        return None
    if found.state in ("outdated", "needs-attention"):
        return (
            found.state,
            f"Connected globally. {found.reason}",
            found.file,
            found.mode,
            found.hooks,
            found.mcp,
        )
    in_project = StagedFiles(project)
    if found.hooks.installed and (off := switched_off(in_project, tool)):
        reason = f"Connected globally, but the hooks cannot run in this project: {off}."
        hooks = replace(found.hooks, runnable=False, problem=off)
        return "needs-attention", reason, found.file, found.mode, hooks, found.mcp
    served = found.hooks.installed or found.mcp.installed
    reach = (
        "Its hooks or server also serve this notebook" if served else "Its block names the global notebook"
    )
    again = _connect_command(in_project, tool, location)
    reason = f"Connected globally. {reach}. For a block in the project's files, run `{again}`."
    return "global", reason, found.file if found.mode else None, found.mode, found.hooks, found.mcp


def _connect_command(staged: StagedFiles, tool: Tool, location: Location, *flags: str) -> str:
    """It names the notebook, so that it does the same in any folder."""
    options = location.options if staged.project == location.host else ["--project"]
    return shell.join(["skillmem", "connect", tool.name, *flags, *options])


def _health(check: Callable[..., Health], staged: StagedFiles, tool: Tool, location: Location) -> Health:
    try:
        return check(staged, tool, location)
    except SkippedError as error:
        return Health(problem=str(error))


def guidance_status(staged: StagedFiles, tool: Tool, location: Location) -> Guidance:
    try:
        return _guidance(staged, tool, location)
    except SkippedError as error:
        return Guidance("needs-attention", str(error), error.file)


def _guidance(staged: StagedFiles, tool: Tool, location: Location) -> Guidance:
    if instructions_of(staged, tool) is None:
        advice = "Paste what `skillmem instructions` prints."
        return Guidance("not-configured", f"It has no known {staged.scope} instruction file. {advice}")
    found = [_block_status(staged, tool, location, *pair) for pair in installed_blocks(staged, tool).items()]
    if found:
        return next((one for one in found if one.state != "configured"), found[0])
    loading = Loading(staged, tool)
    for file in (*loading.excluded, *loading.hidden, *(each.target for each in loading.skipped_imports)):
        if _is_own_scope(staged, file) and block_in(staged, file):
            again = _connect_command(staged, tool, location)
            reason = f"The block in {file} is not loaded: {why_not_loaded(loading, file)}. Run `{again}`."
            return Guidance("not-configured", reason, _place(staged, tool, location))
    file = _place(staged, tool, location)
    reason = "The file does not exist." if staged.read(file) is None else "The file has no block."
    if any(has_skillshare_block(staged.text(loaded)) for loaded in loading.files):
        reason = "It has a skillshare memory block, and none from skillmem."
    return Guidance("not-configured", reason, file)


def _is_own_scope(staged: StagedFiles, file: Path) -> bool:
    """A block above a project is for another notebook."""
    return staged.project is None or file.is_relative_to(staged.project)


def _place(staged: StagedFiles, tool: Tool, location: Location) -> Path:
    return place_block(staged, tool, (), render_block(location, shared=bool(staged.project))).file


def _block_status(staged: StagedFiles, tool: Tool, location: Location, file: Path, block: Block) -> Guidance:
    require_intact(file, block)
    again = f"Run `{_connect_command(staged, tool, location)}`."
    # What `instructions` prints, pasted by hand, is as good as what `connect` writes.
    current = (render_block(location, block.mode, shared=shared) for shared in (bool(staged.project), False))
    state: State = "needs-attention"
    if not any(map(block.same_guidance, current)):
        state = "outdated"
        reason = f"The block names another notebook or index, or has older wording. {again}"
    elif not location.root.is_dir():
        reason = (
            f"There is no notebook at {location.root}. Run `skillmem init {shell.join(location.options)}`."
        )
    elif not has_own_text(staged, file) and (
        lost := lost_files(staged.supposing(file, None), staged, [tool])
    ):
        reason = f"The file holds only the block and hides {lost[tool]}. Delete it. {again}"
    elif not (reason := size_warning(staged, tool, file)):
        state, reason = "configured", f"The block is current, in {block.mode} mode."
    return Guidance(state, reason, file, block.mode)

"""Report each tool's guidance, whether its hooks and MCP server can run, and its last delivery."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Literal, NamedTuple

from skillmem.agents.receipts import Load, last_delivery, read_receipts
from skillmem.agents.tools import Tool, is_installed
from skillmem.config.locate import Location, global_root
from skillmem.connect.approvals import approved, switched_off
from skillmem.connect.guidance import Block, has_skillshare_block, render_block
from skillmem.connect.hook_settings import hooks_are_current, installed_hooks
from skillmem.connect.instruction_files import choose_file, installed_blocks, require_intact, size_warning
from skillmem.connect.launch import Launch
from skillmem.connect.mcp_settings import installed_server, is_outdated, missing_extra, server_launch
from skillmem.connect.staging import SkippedError, StagedFiles, real_path
from skillmem.connect.tool_files import (
    has_own_text,
    hidden_by,
    instructions_of,
    loaded_files,
    text_of,
)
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
    problem = (program_problem(staged, launch) or missing_extra()) if launch else None
    other = _other_notebook(staged, [launch] if launch else [], location)
    return Health(True, problem is None, problem or other, is_outdated(tool, entry))


def _other_notebook(staged: StagedFiles, launches: Sequence[Launch], location: Location) -> str | None:
    unnamed = location.root if staged.project else global_root()
    served = (real_path(Path(launch.folder)) if launch.folder else unnamed for launch in launches)
    return next((f"{root} is served instead" for root in served if root != location.root), None)


State = Literal["configured", "not-configured", "outdated", "needs-attention"]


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
    if hooks.step and state == "configured":
        state, reason = "needs-attention", f"{tool.title} is waiting for your approval of the hooks."
    delivery = last_delivery(tool.name, location.root)
    load = next((one.load for one in reversed(read_receipts(tool.name, location.root)) if one.load), None)
    delivered = delivery.time if delivery else None
    return ToolStatus(tool.name, file, state, reason, mode, is_installed(tool), hooks, mcp, load, delivered)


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
    if instructions_of(tool, staged.project) is None:
        advice = "Paste what `skillmem instructions` prints."
        return Guidance("not-configured", f"It has no known {staged.scope} instruction file. {advice}")
    found = [_block_status(staged, tool, location, *pair) for pair in installed_blocks(staged, tool).items()]
    if found:
        return next((one for one in found if one.state != "configured"), found[0])
    file = choose_file(staged, tool, ())[0]
    reason = "The file does not exist." if staged.read(file) is None else "The file has no block."
    if any(has_skillshare_block(text_of(staged, loaded)) for loaded in loaded_files(staged, tool)):
        reason = "It has a skillshare memory block, and none from skillmem."
    with suppress(SkippedError):
        if staged.project and installed_blocks(StagedFiles(None), tool):
            reason += " The tool is connected globally: see `skillmem status --global`."
    return Guidance("not-configured", reason, file)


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
    elif not has_own_text(staged, file) and (hidden := hidden_by(staged, tool, file)):
        reason = f"The file holds only the block and hides {hidden}. Delete it. {again}"
    elif not (reason := size_warning(staged, tool, file)):
        state, reason = "configured", f"The block is current, in {block.mode} mode."
    return Guidance(state, reason, file, block.mode)

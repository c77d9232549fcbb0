"""Report each tool's guidance, whether its hooks and MCP server can run, and its last delivery."""

import shutil
import subprocess
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Literal, NamedTuple

from skillmem.config.locate import Location
from skillmem.connect.guidance import Block, has_skillshare_block, render_block
from skillmem.connect.hook_settings import OPENCLAW_ENTRY, hooks_are_current, installed_hooks, switched_off
from skillmem.connect.instruction_files import choose_file, installed_blocks, require_intact, size_warning
from skillmem.connect.jsonfile import JsonFile
from skillmem.connect.launch import Launch
from skillmem.connect.mcp_settings import installed_server, missing_extra, server_launch
from skillmem.connect.receipts import Receipt, last_delivery
from skillmem.connect.staging import SkippedError, StagedFiles
from skillmem.connect.tool_files import (
    has_own_text,
    hidden_by,
    instructions_of,
    loaded_files,
    openclaw_settings,
    settings_file,
    text_of,
)
from skillmem.connect.tools import Tool, is_installed

_START_SECONDS = 20


class Health(NamedTuple):
    installed: bool = False
    runnable: bool = False
    problem: str | None = None
    outdated: bool = False
    step: str | None = None
    """An approval that the tool is still waiting for."""


def hook_health(staged: StagedFiles, tool: Tool) -> Health:
    found = installed_hooks(staged, tool)
    if not found:
        return Health()
    launches = [launch for launch in found.values() if launch]
    problems = (_launch_problem(staged, launch) for launch in launches)
    problem = switched_off(staged, tool) or next(filter(None, problems), None)
    whole = launches[0]._replace(sync=any(launch.sync for launch in launches)) if launches else None
    outdated = whole is not None and not hooks_are_current(staged, tool, whole)
    return Health(
        True, problem is None, problem, outdated, None if _approved(staged, tool) else tool.hook_step
    )


def server_health(staged: StagedFiles, tool: Tool) -> Health:
    entry = installed_server(staged, tool)
    if entry is None:
        return Health()
    launch = server_launch(entry)
    problem = (_launch_problem(staged, launch) or missing_extra()) if launch else None
    return Health(True, problem is None, problem)


def _launch_problem(staged: StagedFiles, launch: Launch) -> str | None:
    if staged.project and launch.program != ("skillmem",):  # A clone's settings must not choose what we run.
        return f"{launch.program[0]} is a path of one machine, in a file that the repository shares"
    found = shutil.which(launch.program[0])
    if found is None:
        return f"{launch.program[0]} is {'not on PATH' if launch.program == ('skillmem',) else 'missing'}"
    return None if _starts((found, *launch.program[1:])) else f"{found} does not start"


@cache
def _starts(program: tuple[str, ...]) -> bool:
    try:
        done = subprocess.run([*program, "--version"], input=b"", capture_output=True, timeout=_START_SECONDS)
    except (OSError, subprocess.TimeoutExpired):
        return False
    return done.returncode == 0 and done.stdout.startswith(b"skillmem ")


def _approved(staged: StagedFiles, tool: Tool) -> bool:
    """Whether an approval is on record. Only Codex itself knows if it still matches the hooks."""
    if tool.name == "openclaw":
        settings = JsonFile(staged, openclaw_settings(), tool.comments)
        return settings.get([*OPENCLAW_ENTRY, "hooks", "allowConversationAccess"]) is True
    if tool.name == "codex":
        file, hooks = settings_file(tool, tool.mcp, None), settings_file(tool, tool.hooks, staged.project)
        return file is not None and f"{hooks}:user_prompt_submit:" in text_of(staged, file)
    return True


State = Literal["configured", "not-configured", "outdated", "needs-attention"]


class Guidance(NamedTuple):
    state: State
    reason: str
    file: Path | None = None
    mode: str | None = None


class Status(NamedTuple):
    name: str
    file: Path | None
    state: State
    reason: str
    mode: str | None
    found: bool
    """Whether the tool itself seems to be on this machine."""
    hooks: Health
    mcp: Health
    delivery: Receipt | None


def tool_status(tool: Tool, location: Location, project: Path | None) -> Status:
    staged = StagedFiles(project)
    state, reason, file, mode = guidance_status(staged, tool, location)
    hooks, mcp = _health(hook_health, staged, tool), _health(server_health, staged, tool)
    again = f"skillmem connect {tool.name}"
    if state != "needs-attention":
        if hooks.problem or mcp.problem:
            what, flag = ("hooks", "--hooks") if hooks.problem else ("MCP server", "--mcp")
            cause = (hooks.problem or mcp.problem or "").rstrip(".")
            state = "needs-attention"
            reason = f"The {what} cannot run: {cause}. Fix that, or run `{again} {flag}`."
        elif hooks.outdated and state == "configured":
            state, reason = "outdated", f"Some hooks are missing or old. Run `{again} --hooks`."
    delivery = last_delivery(tool.name, location.root)
    return Status(tool.name, file, state, reason, mode, is_installed(tool), hooks, mcp, delivery)


def guidance_status(staged: StagedFiles, tool: Tool, location: Location) -> Guidance:
    try:
        return _guidance(staged, tool, location)
    except SkippedError as error:
        return Guidance("needs-attention", str(error), error.file)


def _health(check: Callable[[StagedFiles, Tool], Health], staged: StagedFiles, tool: Tool) -> Health:
    try:
        return check(staged, tool)
    except SkippedError as error:
        return Health(problem=str(error))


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
    again = f"Run `skillmem connect {tool.name}`."
    # What `instructions` prints, pasted by hand, is as good as what `connect` writes.
    current = (render_block(location, block.mode, shared=shared) for shared in (bool(staged.project), False))
    state: State = "needs-attention"
    if not any(map(block.same_guidance, current)):
        state, reason = (
            "outdated",
            f"The block names another notebook or index, or has older wording. {again}",
        )
    elif not location.root.is_dir():
        reason = f"There is no notebook at {location.root}. Run `skillmem init`."
    elif not has_own_text(staged, file) and (hidden := hidden_by(staged, tool, file)):
        reason = f"The file holds only the block and hides {hidden}. Delete it. {again}"
    elif not (reason := size_warning(staged, tool, file)):
        state, reason = "configured", f"The block is current, in {block.mode} mode."
    return Guidance(state, reason, file, block.mode)

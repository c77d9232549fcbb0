"""How far each tool is connected, whether its hooks and server can run, and what has reached it."""

import shutil
import subprocess
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Literal, NamedTuple

from skillmem.config.locate import Location
from skillmem.connect.blocks import Block, has_skillshare_block
from skillmem.connect.draft import Draft, SkippedError
from skillmem.connect.guidance import render_block
from skillmem.connect.hook_settings import hooks_are_current, installed_hooks, switched_off
from skillmem.connect.instruction_files import choose_file, installed_blocks, require_intact, size_warning
from skillmem.connect.jsonfile import JsonFile
from skillmem.connect.launch import Launch
from skillmem.connect.loaded_files import has_own_text, hidden_by, loaded_files, text_of
from skillmem.connect.mcp_settings import installed_server, missing_extra, server_launch
from skillmem.connect.places import instructions_of, openclaw_settings, settings_file
from skillmem.connect.plugin_hooks import OPENCLAW_ENTRY
from skillmem.connect.receipts import Receipt, last_delivery
from skillmem.connect.tools import Tool, is_installed

_START_SECONDS = 20


class Health(NamedTuple):
    installed: bool = False
    runnable: bool = False
    problem: str | None = None
    outdated: bool = False
    step: str | None = None
    """An approval that the tool is still waiting for."""


def hook_health(draft: Draft, tool: Tool) -> Health:
    found = installed_hooks(draft, tool)
    if not found:
        return Health()
    launches = [launch for launch in found.values() if launch]
    problems = (_launch_problem(draft, launch) for launch in launches)
    problem = switched_off(draft, tool) or next(filter(None, problems), None)
    whole = launches[0]._replace(sync=any(launch.sync for launch in launches)) if launches else None
    outdated = whole is not None and not hooks_are_current(draft, tool, whole)
    return Health(
        True, problem is None, problem, outdated, None if _approved(draft, tool) else tool.hook_step
    )


def server_health(draft: Draft, tool: Tool) -> Health:
    entry = installed_server(draft, tool)
    if entry is None:
        return Health()
    launch = server_launch(entry)
    problem = (_launch_problem(draft, launch) or missing_extra()) if launch else None
    return Health(True, problem is None, problem)


def _launch_problem(draft: Draft, launch: Launch) -> str | None:
    if draft.project and launch.program != ("skillmem",):  # A clone's settings must not choose what we run.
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


def _approved(draft: Draft, tool: Tool) -> bool:
    """Whether an approval is on record. Only Codex itself knows if it still matches the hooks."""
    if tool.name == "openclaw":
        settings = JsonFile(draft, openclaw_settings(), tool.comments)
        return settings.get([*OPENCLAW_ENTRY, "hooks", "allowConversationAccess"]) is True
    if tool.name == "codex":
        file, hooks = settings_file(tool, tool.mcp, None), settings_file(tool, tool.hooks, draft.project)
        return file is not None and f"{hooks}:user_prompt_submit:" in text_of(draft, file)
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
    draft = Draft(project)
    state, reason, file, mode = guidance_status(draft, tool, location)
    hooks, mcp = _health(hook_health, draft, tool), _health(server_health, draft, tool)
    again = f"skillmem connect {tool.name}"
    if state != "needs-attention":
        if hooks.problem or mcp.problem:
            what, flag = ("hooks", "--hooks") if hooks.problem else ("MCP server", "--mcp")
            cause = (hooks.problem or mcp.problem or "").rstrip(".")
            state = "needs-attention"
            reason = f"The {what} cannot run: {cause}. Mend that, or run `{again} {flag}`."
        elif hooks.outdated and state == "configured":
            state, reason = "outdated", f"Some hooks are missing or old. Run `{again} --hooks`."
    delivery = last_delivery(tool.name, location.root)
    return Status(tool.name, file, state, reason, mode, is_installed(tool), hooks, mcp, delivery)


def guidance_status(draft: Draft, tool: Tool, location: Location) -> Guidance:
    try:
        return _guidance(draft, tool, location)
    except SkippedError as error:
        return Guidance("needs-attention", str(error), error.file)


def _health(check: Callable[[Draft, Tool], Health], draft: Draft, tool: Tool) -> Health:
    try:
        return check(draft, tool)
    except SkippedError as error:
        return Health(problem=str(error))


def _guidance(draft: Draft, tool: Tool, location: Location) -> Guidance:
    if instructions_of(tool, draft.project) is None:
        advice = "Paste what `skillmem instructions` prints."
        return Guidance("not-configured", f"It has no known {draft.scope} instruction file. {advice}")
    found = [_judge(draft, tool, location, *pair) for pair in installed_blocks(draft, tool).items()]
    if found:
        return next((one for one in found if one.state != "configured"), found[0])
    file = choose_file(draft, tool, ())[0]
    reason = "The file does not exist." if draft.read(file) is None else "The file has no block."
    if any(has_skillshare_block(text_of(draft, loaded)) for loaded in loaded_files(draft, tool)):
        reason = "It has a skillshare memory block, and none from skillmem."
    with suppress(SkippedError):
        if draft.project and installed_blocks(Draft(None), tool):
            reason += " The tool is connected globally: see `skillmem status --global`."
    return Guidance("not-configured", reason, file)


def _judge(draft: Draft, tool: Tool, location: Location, file: Path, block: Block) -> Guidance:
    require_intact(file, block)
    again = f"Run `skillmem connect {tool.name}`."
    # What `instructions` prints, pasted by hand, is as good as what `connect` writes.
    current = (render_block(location, block.mode, shared=shared) for shared in (bool(draft.project), False))
    state: State = "needs-attention"
    if not any(map(block.says, current)):
        state, reason = (
            "outdated",
            f"The block names another notebook or index, or has older wording. {again}",
        )
    elif not location.root.is_dir():
        reason = f"There is no notebook at {location.root}. Run `skillmem init`."
    elif not has_own_text(draft, file) and (hidden := hidden_by(draft, tool, file)):
        reason = f"The file holds only the block and hides {hidden}. Delete it. {again}"
    elif not (reason := size_warning(draft, tool, file)):
        state, reason = "configured", f"The block is current, in {block.mode} mode."
    return Guidance(state, reason, file, block.mode)

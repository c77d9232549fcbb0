"""Commands that connect agent tools, and that those tools run."""

from __future__ import annotations

from datetime import datetime
from functools import partial
from importlib.util import find_spec
from typing import Any, get_args

import click

from skillmem import api
from skillmem.agents.tools import ALIASES, TOOLS, Event
from skillmem.cli.options import (
    dry_run_option,
    json_option,
    named_notebook,
    notebook_arguments,
    notebook_flags,
    notebook_options,
    query_text,
)
from skillmem.cli.output import interactive, print_text, remark, report, say, wants_json, warn
from skillmem.config.locate import Location, locate
from skillmem.config.notebooks import check_exists, notebooks
from skillmem.connect.guidance import MODES
from skillmem.errors import SkillmemError
from skillmem.text.shell import join

_tools_argument = click.argument(
    "tools", metavar="[TOOL]...", nargs=-1, type=click.Choice([*TOOLS, *ALIASES], case_sensitive=False)
)
_yes_option = click.option("-y", "--yes", is_flag=True, help="Apply the changes without asking.")
_LOADS = {
    "whole": "The last start delivered the whole index.",
    "cut": "The last start delivered a cut index. Shorten it, so that the agent sees all of it.",
    "empty": "The last start found the index empty. Run `skillmem index build`.",
    "missing": "The last start found no index. Run `skillmem index build`.",
}
_MODE_MEANINGS = {
    "active": "Yes: they save decisions, preferences and pitfalls without being asked.",
    "passive": "Only when you ask. Nothing is recorded otherwise.",
    "always": 'Yes, and they end every task with a lesson or "nothing new".',
}
_ADVICE = {
    "configured": "no current guidance names this notebook; see `skillmem status`",
    "delivered": "no hook left a receipt during the check; `skillmem status` shows hooks and failures",
    "read": "the answer lacks the word, and no receipt says that its note was opened",
}


@click.command("connect")
@_tools_argument
@click.option(
    "--update-mode",
    type=click.Choice(MODES, case_sensitive=False),
    help="When the agent writes to the notebook.  [default: the block's own, else ask, else passive]",
)
@click.option("--hooks", is_flag=True, help="Install hooks that deliver memory as the agent works.")
@click.option("--mcp", is_flag=True, help="Register the MCP server.")
@click.option(
    "--sync/--no-sync",
    default=None,
    help="With --hooks: run `sync --collect` in the background at an agent's start and stop.",
)
@_yes_option
@dry_run_option
@notebook_options
def connect_command(location: Location, tools: tuple[str, ...], yes: bool, **options: Any) -> int:
    """Point agent tools at the notebook.

    TOOL is claude, codex, gemini, opencode, copilot, cursor, windsurf (or devin), openclaw, codebuddy or
    workbuddy. With none, the tools found on this machine are offered.
    """

    def show(edits: api.ConnectResult) -> None:
        if not tools:
            remark(f"Found: {', '.join(edits.tools)}. Name tools to connect only those.")
        _preview(edits, yes)

    asks = interactive() and not (yes or options["dry_run"])
    choose_mode, scope = _ask_mode if asks else None, named_notebook()[1]
    edits = api.connect(location, tools, scope=scope, preview=show, choose_mode=choose_mode, **options)
    return _report_edits(edits)


def _ask_mode() -> str:
    remark("May agents write to the memory?")
    for mode, meaning in _MODE_MEANINGS.items():
        remark(f"  {mode:<9}{meaning}")
    answers = {"y": "active", "yes": "active", "n": "passive", "no": "passive"} | {
        mode: mode for mode in MODES
    }
    choice = click.Choice(list(answers), case_sensitive=False)
    return answers[click.prompt("Your choice", "passive", type=choice, show_choices=False, err=True)]


def _complete_backup(_: click.Context, __: click.Parameter, typed: str) -> list[str]:
    return [backup.id for backup in api.list_agent_backups() if backup.id.startswith(typed)]


@click.command("disconnect")
@_tools_argument
@click.option(
    "--restore",
    metavar="ID",
    shell_complete=_complete_backup,
    help="Put back the files of a backup that `status --backups` lists.",
)
@_yes_option
@dry_run_option
@notebook_options
def disconnect_command(location: Location, yes: bool, **options: Any) -> int:
    """Take skillmem's guidance, hooks and server out of agent tools."""
    scope = named_notebook()[1]
    return _report_edits(api.disconnect(location, scope=scope, preview=partial(_preview, yes=yes), **options))


def _preview(edits: api.ConnectResult, yes: bool) -> None:
    """Show the diff, and raise unless the user consents."""
    asks = bool(edits.changed) and not (yes or edits.dry_run)
    warn(edits.warnings)
    if not wants_json():
        print_text(edits.diff)
    elif asks and interactive():
        remark(edits.diff)
    for notice in edits.notices:
        if notice.kind != "step":
            remark(": ".join(filter(None, (notice.kind, notice.tool, notice.message))))
    if asks and not interactive():
        message = "Nothing was changed. Run it again with --yes to apply these changes."
        raise SkillmemError(message, code="not-confirmed", diff=edits.diff)
    if asks and not click.confirm("Apply these changes?", err=True):
        raise SkillmemError("Nothing was changed.", code="not-confirmed")


def _report_edits(edits: api.ConnectResult) -> int:
    """The exit code is 1 if a part was skipped."""
    report(edits, lambda: _print_edits(edits))
    return int(any(notice.kind == "skipped" for notice in edits.notices))


def _print_edits(edits: api.ConnectResult) -> None:
    if edits.backup:
        for file in edits.changed:
            verb = "Created" if file in edits.created else "Removed" if file in edits.removed else "Changed"
            say(f"{verb} {file}")
        say(f"To take this back: skillmem disconnect --restore {edits.backup}")
    elif edits.changed:
        remark("Dry run: nothing was changed.")
    else:
        say("Nothing to change.")
    for notice in edits.notices:
        if notice.kind == "step":
            say(": ".join(filter(None, ("Your step", notice.tool, notice.message))))
            print_text(notice.paste and f"\n{notice.paste}\n")


@click.command("status")
@_tools_argument
@click.option("--backups", is_flag=True, help="List the backups of agents' files instead.")
@notebook_options
def status_command(location: Location, tools: tuple[str, ...], backups: bool) -> None:
    """Show which tools are connected, and when memory last reached them."""
    if backups:
        saved = api.list_agent_backups()
        entries = ("\n  ".join([f"{each.id}  before {each.reason}", *each.files]) for each in saved)
        report(saved, "\n".join(entries) or "There are no backups of agents' files.")
    else:
        found = api.status(location, tools, scope=named_notebook()[1])
        report(found, lambda: _print_tools(found))


def _print_tools(found: api.Status) -> None:
    from skillmem.agents.receipts import failure_log
    from skillmem.curate.recurring import recurring_line
    from skillmem.store.waiting import waiting_line

    owner = f"the project {found.project}" if found.project else "this user"
    say(f"Notebook: {found.root}\nFiles of: {owner}\n")
    for status in found.tools:
        _print_status(status)
    if found.waiting:
        say(f"\n{waiting_line(found.waiting)}")
    if found.recurring:
        say(f"\n{recurring_line(found.recurring)} See `skillmem review`.")
    if found.failures:
        say(f"\nLatest hook failures, from {failure_log()}:")
    for failure in found.failures:
        say(f"  {_local(failure.time)}  {failure.tool} {failure.event}: {failure.message}")


def _print_status(status: api.ToolStatus) -> None:
    say(f"{status.name:<11}{status.state:<17}{status.file or ''}".rstrip())
    lines, last = [status.reason], status.last_delivery
    if status.state != "not-configured" or status.hooks.installed or status.mcp.installed or last:
        delivered = _local(last) if last else "never"
        lines.append(
            f"hooks: {_health(status.hooks)}; MCP: {_health(status.mcp)}; last delivery: {delivered}"
        )
    if status.load:
        lines.append(_LOADS[status.load])
    if status.hooks.step:
        lines.append(f"Your step: {status.hooks.step}")
    for line in lines:
        say(f"{'':<11}{line}")


def _health(health: api.Health) -> str:
    if not health.installed:
        return "unknown" if health.problem else "not installed"
    return "installed, runnable" if health.runnable else "installed, not runnable"


def _local(time: datetime) -> str:
    return f"{time.astimezone():%Y-%m-%d %H:%M}"


@click.command("verify")
@_tools_argument
@click.option("--answer", metavar="TEXT|-", help="What the agent replied; - reads it from stdin.")
@click.option("--cancel", is_flag=True, help="Remove the check's note without checking.")
@dry_run_option
@notebook_options
def verify_command(
    location: Location, tools: tuple[str, ...], answer: str | None, cancel: bool, dry_run: bool
) -> int:
    """Prove that an agent gets the memory.

    Plants a random word in a temporary note and prints a prompt for a fresh conversation. Given the agent's
    answer, it says what is shown and removes the note. Exits 1 if the answer lacks the word.
    """
    from skillmem.connect.verify import NOTE

    step = api.verify(
        location, tools, answer=answer and query_text((answer,)), cancel=cancel, dry_run=dry_run
    )
    if dry_run:
        report(step, "")
    elif cancel:
        report(step, f"Removed {NOTE}." if step.removed else "No check is under way.")
    elif answer is not None:
        return _report_proof(step, NOTE)
    else:
        remark("Start a fresh conversation with the agent, in this folder, and send it this prompt:\n")
        report(step, step.prompt)
        if interactive() and not wants_json():
            try:
                answer = click.prompt("\nThe agent's answer", err=True)
                return _report_proof(api.verify(location, tools, answer=answer), NOTE)
            finally:
                api.verify(location, cancel=True)
        again = join(["skillmem", "verify", *tools, *notebook_arguments(location.root)])
        remark(f'\nThen run `{again} --answer "ITS ANSWER"`, or give up with --cancel.')
    return 0


def _report_proof(proof: api.Verification, note: str) -> int:
    lines = [
        f"{level:<12}{f'shown      {reason}' if reason else f'not shown  {_ADVICE[level]}'}"
        for level, reason in proof.evidence.items()
    ]
    lines.append(f"The answer is {'right' if proof.answered else 'wrong'}. Removed {note}.")
    report(proof, "\n".join(lines))
    return int(not proof.answered)


@click.command("instructions")
@click.option(
    "--update-mode",
    type=click.Choice(MODES, case_sensitive=False),
    default=MODES[0],
    show_default=True,
    help="When the agent writes to the notebook.",
)
@click.option("--skill", metavar="NAME", help="Print the block for this skill's own SKILL.md.")
@click.option("--agent-skill", is_flag=True, help="Print a SKILL.md that teaches an agent this command line.")
@json_option
@notebook_flags
def instructions_command(update_mode: str, skill: str | None, agent_skill: bool, **_: object) -> None:
    """Print the guidance block for an agent's instruction file."""
    if agent_skill and skill is not None:
        raise click.UsageError("Give either --skill or --agent-skill.")
    folder, scope = named_notebook()
    location = None if agent_skill else locate(folder, scope)
    shared = scope == "project" and location is not None and location.project == location.root
    made = api.instructions(location, update_mode=update_mode, skill=skill, shared=shared)
    report(made, lambda: print_text(made.block))


class _OnlyHelp(click.Command):
    """`hook` is here for `--help` and completion. `cli.hook_entry` runs it."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        """Wrong usage beside `--help` must not exit 2 either: that blocks the agent's prompt."""
        return super().parse_args(ctx, args if ctx.resilient_parsing else ["--help"])


@click.command("hook", cls=_OnlyHelp)
@click.argument("tool", metavar="TOOL", type=click.Choice(list(TOOLS)))
@click.argument("event", type=click.Choice(get_args(Event)))
@click.option("--update-mode", type=click.Choice(MODES), help="Use this mode, not the guidance block's.")
@click.option("--sync", is_flag=True, help="At start and stop, run `sync --collect` in the background.")
@notebook_flags
def hook_command(**_: object) -> None:
    """Answer an agent's hook event, given as JSON on stdin.

    `connect --hooks` installs it. It always exits 0, and `status` shows its failures.
    """


@click.command("mcp")
@click.option("--read-only", is_flag=True, help="Offer only the tools that change nothing.")
@notebook_flags
def mcp_command(read_only: bool, **_: object) -> None:
    """Serve the memory to an agent over MCP, on stdin and stdout."""
    locations = notebooks(*named_notebook())
    if find_spec("mcp") is None or find_spec("mcp.server.mcpserver") is None:
        raise SkillmemError(
            "This needs version 2 of the MCP SDK. Install it beside skillmem: pip install 'mcp>=2,<3'",
            code="missing-extra",
        )
    warn(check_exists(locations[0]))
    from skillmem.mcp.server import create_server

    create_server(*(location.root for location in locations), read_only=read_only).run("stdio")

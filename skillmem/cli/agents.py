"""What the commands for agent tools share: naming tools, and previewing and applying a proposal."""

from pathlib import Path

import click

from skillmem.agents.tools import ALIASES, TOOLS, Tool
from skillmem.cli.options import named_notebook
from skillmem.cli.output import interactive, print_exact, print_json, remark, say
from skillmem.config.locate import Location
from skillmem.connect.staging import Proposal
from skillmem.errors import SkillmemError
from skillmem.notebook.scan import require_folder


def _tools(_: click.Context, __: click.Parameter, names: tuple[str, ...]) -> tuple[Tool, ...]:
    meant = {ALIASES.get(name, name) for name in names}
    return tuple(tool for name, tool in TOOLS.items() if name in meant)


tools_argument = click.argument(
    "tools",
    metavar="[TOOL]...",
    nargs=-1,
    type=click.Choice([*TOOLS, *ALIASES], case_sensitive=False),
    callback=_tools,
)
yes_option = click.option("-y", "--yes", is_flag=True, help="Apply the changes without asking.")


def chosen_project(location: Location) -> Path | None:
    """The project whose files are meant, or None for the user's own."""
    scope = named_notebook()[1]
    return None if scope == "global" else location.project if scope else location.host


def check_notebook(location: Location) -> None:
    """A named folder that is missing is a typo; the global one may just be yet to come."""
    if not location.is_global:
        require_folder(location.root)
    elif not location.root.is_dir():
        remark(f"warning: there is no notebook at {location.root} yet. Run `skillmem init --global`.")


def apply_proposal(proposal: Proposal, *, yes: bool, dry_run: bool, as_json: bool) -> int:
    """Show the diff, get consent, apply and report. The exit code is 1 if a part was skipped."""
    from skillmem.connect.plan import apply_proposal, proposal_diff

    diff, backup = proposal_diff(proposal), None
    asks = bool(proposal.edits) and not (yes or dry_run)
    if not as_json:
        print_exact(diff)
    elif asks and interactive():
        remark(diff)
    for notice in proposal.notices:
        if notice.kind != "step":
            remark(": ".join(filter(None, (notice.kind, notice.tool, notice.message))))
    if asks:
        _confirm(diff)
    if proposal.edits and not dry_run:
        backup = apply_proposal(proposal)
    if as_json:
        changed = [str(edit.file) for edit in proposal.edits]
        notices = [notice._asdict() for notice in proposal.notices]
        preview = {"dry_run": True} if dry_run else {}
        print_json({"changed": changed, "backup": backup, "notices": notices, "diff": diff, **preview})
    else:
        _report(proposal, backup)
    return int(any(notice.kind == "skipped" for notice in proposal.notices))


def _confirm(diff: str) -> None:
    if not interactive():
        message = "Nothing was changed. Run it again with --yes to apply these changes."
        raise SkillmemError(message, code="not-confirmed", diff=diff)
    if not click.confirm("Apply these changes?", err=True):
        raise SkillmemError("Nothing was changed.", code="not-confirmed")


def _report(proposal: Proposal, backup: str | None) -> None:
    if backup:
        for edit in proposal.edits:
            verb = "Created" if edit.before is None else "Removed" if edit.after is None else "Changed"
            say(f"{verb} {edit.file}")
        say(f"To take this back: skillmem disconnect --restore {backup}")
    elif proposal.edits:
        remark("Dry run: nothing was changed.")
    else:
        say("Nothing to change.")
    for notice in proposal.notices:
        if notice.kind == "step":
            say(": ".join(filter(None, ("Your step", notice.tool, notice.message))))
            print_exact(notice.paste and f"\n{notice.paste}\n")

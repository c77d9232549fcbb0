"""What the commands for agent tools share: naming tools, and previewing and reporting edits."""

import click

from skillmem import api
from skillmem.agents.tools import ALIASES, TOOLS
from skillmem.cli.output import interactive, print_exact, remark, report, say, wants_json, warn
from skillmem.errors import SkillmemError

tools_argument = click.argument(
    "tools", metavar="[TOOL]...", nargs=-1, type=click.Choice([*TOOLS, *ALIASES], case_sensitive=False)
)
yes_option = click.option("-y", "--yes", is_flag=True, help="Apply the changes without asking.")


def preview(edits: api.ConnectResult, yes: bool) -> None:
    """Show the diff, and raise unless the user consents."""
    asks = bool(edits.changed) and not (yes or edits.dry_run)
    warn(edits.warnings)
    if not wants_json():
        print_exact(edits.diff)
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


def report_edits(edits: api.ConnectResult) -> int:
    """The exit code is 1 if a part was skipped."""
    report(edits, lambda: _print(edits))
    return int(any(notice.kind == "skipped" for notice in edits.notices))


def _print(edits: api.ConnectResult) -> None:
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
            print_exact(notice.paste and f"\n{notice.paste}\n")

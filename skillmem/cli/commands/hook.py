"""`skillmem hook`, for `--help` and completion. `cli.hook_entry` runs it."""

from typing import get_args

import click

from skillmem.agents.tools import TOOLS, Event
from skillmem.cli.options import notebook_options
from skillmem.connect.guidance import MODES


class _OnlyHelp(click.Command):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        """Wrong usage beside `--help` must not exit 2 either: that blocks the agent's prompt."""
        return super().parse_args(ctx, args if ctx.resilient_parsing else ["--help"])


@click.command("hook", cls=_OnlyHelp)
@click.argument("tool", metavar="TOOL", type=click.Choice(list(TOOLS)))
@click.argument("event", type=click.Choice(get_args(Event)))
@click.option("--update-mode", type=click.Choice(MODES), help="Use this mode, not the guidance block's.")
@click.option("--sync", is_flag=True, help="At start and stop, run `sync --collect` in the background.")
@notebook_options
def command(**_: object) -> None:
    """Answer an agent's hook event, given as JSON on stdin.

    `connect --hooks` installs it. It always exits 0, and `status` shows its failures.
    """

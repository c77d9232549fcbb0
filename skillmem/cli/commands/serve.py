"""`skillmem serve`."""

import signal
from contextlib import ExitStack, suppress
from typing import Any

import click

from skillmem import api
from skillmem.cli.commands.build import remote_images_option
from skillmem.cli.findings import print_findings
from skillmem.cli.options import (
    folder_argument,
    json_option,
    notebook_options,
)
from skillmem.cli.output import progress, remark, report
from skillmem.config.locate import Location


@click.command("serve")
@folder_argument
@click.option("--host", default="127.0.0.1", show_default=True, help="The address to listen on.")
@click.option(
    "--port", type=click.IntRange(0, 65535), default=8000, show_default=True, help="0 takes any free one."
)
@click.option("--open", "open_", is_flag=True, help="Open the site in a browser.")
@remote_images_option
@json_option
@notebook_options
def command(location: Location, open_: bool, **options: Any) -> None:
    """Browse the notebook, with pages that reload as it changes."""
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # So that a temporary site is removed.
    with ExitStack() as stack:
        with progress("Building") as update:
            served = stack.enter_context(api.serve(location, progress=update, **options))
        print_findings(served.lint, err=True)
        with suppress(KeyboardInterrupt):
            report(served, f"Serving {served.root} at {served.url} (Ctrl-C stops)")
            if open_:
                click.launch(served.url)
            for outcome in served.follow():
                if isinstance(outcome, Exception):
                    remark(f"error: {outcome} The last good site is still served.")
                else:
                    remark(f"Rebuilt. Findings: {len(outcome.diagnostics):,}.")

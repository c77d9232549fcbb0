"""`skillmem serve`."""

import signal
import threading
from contextlib import suppress
from typing import TYPE_CHECKING

import click

from skillmem.cli.commands.build import remote_images_option
from skillmem.cli.findings import print_findings
from skillmem.cli.options import folder_argument, json_option, notebook_options
from skillmem.cli.output import print_json, progress, remark, say
from skillmem.config.locate import Location
from skillmem.notebook.scan import require_folder

if TYPE_CHECKING:
    from skillmem.site.build import Built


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
def command(
    location: Location, host: str, port: int, open_: bool, remote_images: bool, as_json: bool
) -> None:
    """Browse the notebook, with pages that reload as it changes."""
    from skillmem.site.preview import Preview, preview_folder
    from skillmem.site.server import Server
    from skillmem.site.site_data import Options

    require_folder(location.root)
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # So that a temporary site is removed.
    with Server(host, port) as server, preview_folder(location.root) as out:
        options = Options(remote_images, private=server.is_loopback)
        with progress("Building") as report:
            server.preview = Preview(location, out, options, report)
        site = server.preview.built.site
        print_findings(site.reported, site.notebook, err=True, compared=site.compared)
        if not server.is_loopback:
            remark("Anyone who can reach this address can read the notes. History and tools are left out.")
        threading.Thread(target=server.serve_forever, args=(0.1,), daemon=True).start()
        with suppress(KeyboardInterrupt):
            if as_json:
                print_json({"root": location.root, "url": server.url})
            else:
                say(f"Serving {location.root} at {server.url} (Ctrl-C stops)")
            if open_:
                click.launch(server.url)
            for outcome in server.preview.follow():
                remark(_described(outcome))
        server.shutdown()


def _described(outcome: "Built | Exception") -> str:
    if isinstance(outcome, Exception):
        return f"error: {outcome} The last good site is still served."
    return f"Rebuilt. Findings: {len(outcome.site.reported):,}."

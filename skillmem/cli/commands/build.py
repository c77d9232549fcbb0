"""`skillmem build`."""

from pathlib import Path

import click

from skillmem.cli.findings import print_findings
from skillmem.cli.options import folder_argument, json_option, notebook_options
from skillmem.cli.output import print_json, progress, say
from skillmem.config.locate import Location
from skillmem.lint.diagnostic import fails

remote_images_option = click.option(
    "--remote-images", is_flag=True, help="Let pages load images from other hosts."
)


@click.command("build")
@folder_argument
@click.option(
    "--out", type=click.Path(readable=False, path_type=Path), help="Where to write.  [default: site]"
)
@click.option("--strict", is_flag=True, help="Exit 1 on an error or a warning. The site is still written.")
@remote_images_option
@json_option
@notebook_options
def command(location: Location, out: Path | None, strict: bool, remote_images: bool, as_json: bool) -> int:
    """Write the notebook as a static site."""
    from skillmem.site.build import build, default_output
    from skillmem.site.site_data import Options

    out = out.expanduser() if out else default_output(location.root)
    with progress("Building") as report:
        built = build(location, out, Options(remote_images), report)
    diagnostics = built.site.reported
    if as_json:
        found = [each.as_json() for each in diagnostics]
        print_json({"out": built.out, "pages": built.pages, "diagnostics": found})
    else:
        print_findings(diagnostics, built.site.notebook, compared=built.site.compared)
        say(f"Built {built.pages:,} pages in {built.out}\nOpen {(built.out / 'index.html').as_uri()}")
    return int(strict and fails(diagnostics, strict))

"""`skillmem build`."""

from pathlib import Path
from typing import Any

import click

from skillmem import api
from skillmem.cli.findings import print_findings
from skillmem.cli.options import (
    folder_argument,
    json_option,
    notebook_options,
)
from skillmem.cli.output import progress, report, say
from skillmem.config.locate import Location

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
def command(location: Location, strict: bool, **options: Any) -> int:
    """Write the notebook as a static site."""
    with progress("Building") as update:
        built = api.build(location, progress=update, **options)
    report(built, lambda: _print(built))
    return int(strict and built.lint.fails(strict))


def _print(built: api.BuildResult) -> None:
    print_findings(built.lint)
    say(f"Built {built.pages:,} pages in {built.out}\nOpen {(built.out / 'index.html').as_uri()}")

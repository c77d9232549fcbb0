"""`skillmem embed`."""

from typing import Any

import click

from skillmem import api
from skillmem.cli.options import json_option, notebook_options
from skillmem.cli.output import progress, report
from skillmem.config.locate import Location


@click.command("embed")
@click.option("--model", metavar="NAME|DIR", help="A Hugging Face name or a folder; else the one used last.")
@click.option("--remove", is_flag=True, help="Delete this notebook's vectors, and go back to keywords.")
@json_option
@notebook_options
def command(location: Location, **options: Any) -> None:
    """Index the notes by meaning too. The prompt hook then keeps that up to date."""
    with progress("Embedding") as update:
        done = api.embed(location, progress=update, **options)
    summary = f"Embedded {done.embedded:,} new of {done.passages:,} passages with {done.model}."
    report(done, summary if done.model else "Keywords alone now answer.")

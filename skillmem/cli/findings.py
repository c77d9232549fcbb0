"""Printing findings, for `lint` and `build`."""

import click

from skillmem import api
from skillmem.cli.output import printable

_COLOURS = {"error": "red", "warning": "yellow", "hint": "cyan", "frame": "blue"}


def print_findings(found: api.Diagnostics, *, fold: bool = True, err: bool = False) -> None:
    click.echo(found.render(fold=fold, paint=_paint), nl=False, err=err)


def _paint(part: str, role: str) -> str:
    # A newline in a file name or link could otherwise forge a line of output.
    part = printable(part).replace("\n", "\ufffd")
    return part if role == "text" else click.style(part, fg=_COLOURS.get(role), bold=role != "frame")

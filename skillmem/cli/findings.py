"""Printing findings, for `lint` and `build`."""

from collections.abc import Sequence

import click

from skillmem.cli.output import printable
from skillmem.lint.baseline import Compared
from skillmem.lint.diagnostic import Diagnostic
from skillmem.lint.formats import text
from skillmem.notebook.notebook import Notebook

_COLOURS = {"error": "red", "warning": "yellow", "hint": "cyan", "frame": "blue"}


def print_findings(
    diagnostics: Sequence[Diagnostic],
    notebook: Notebook,
    *,
    fold: bool = True,
    err: bool = False,
    compared: Compared | None = None,
) -> None:
    click.echo(text.render(diagnostics, notebook, fold, _paint, compared), nl=False, err=err)


def _paint(part: str, role: str) -> str:
    # A newline in a file name or link could otherwise forge a line of output.
    part = printable(part).replace("\n", "\ufffd")
    return part if role == "text" else click.style(part, fg=_COLOURS.get(role), bold=role != "frame")

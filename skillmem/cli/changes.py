"""The options that changing commands share, and printing what such a command did or would do."""

import sys
from datetime import datetime
from functools import wraps
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO

import click

from skillmem.cli.options import Callback, named_notebook
from skillmem.cli.output import remark, report
from skillmem.config.locate import locate
from skillmem.notebook.note import MAX_BYTES

if TYPE_CHECKING:
    from skillmem import api


def text_options(callback: Callback) -> Callback:
    """Add `--from` and `--content`, and pass as `content` what they give, or else what is piped in."""

    @click.option(
        "--from",
        "source",
        type=click.File("rb"),
        metavar="FILE|-",
        help="The file that holds the text. Default: standard input.",
    )
    @click.option("--content", metavar="TEXT", help="The text itself.")
    @wraps(callback)
    def with_content(source: BinaryIO | None, content: str | bytes | None, **values: object) -> object:
        if source and content is not None:
            raise click.UsageError("Give the text in one way: --content or --from.")
        if source:
            content = source.read(MAX_BYTES + 1)  # One byte past the limit is enough to refuse it.
        elif content is None and sys.stdin and not sys.stdin.isatty():
            content = sys.stdin.buffer.read(MAX_BYTES + 1) or None
        if content is None:
            raise click.UsageError("No text was given. Use --content TEXT or --from FILE, or pipe it in.")
        return callback(content=content, **values)

    return with_content


version_option = click.option(
    "--version", metavar="V", help="The note's version, as `show` and `list` give it."
)
index_option = click.option(
    "--no-index", "index", flag_value=False, default=True, help="Do not link a new note from the index."
)
force_option = click.option(
    "--force", is_flag=True, help="Write it even if it looks like a secret or an accident."
)


def place_of(root: Path | None) -> str:
    """Words for a notebook that is not the one which the command line leads to."""
    is_other = root != locate(*named_notebook()).root
    return f" in the global notebook ({root})" if is_other else ""


def report_note(result: "api.Result", verb: str) -> None:
    """Report a change to one note, with its new version."""
    lines = [
        f"{verb} {result.path}{place_of(result.root)}." if result.changed else f"{result.path} is unchanged."
    ]
    lines += [f"Linked it from {path}." for path in result.changed if path != result.path]
    lines += [f"version: {result.version}"] if result.version else []
    report(result, "\n".join(lines))


def report_removal(result: "api.Result", lines: list[str]) -> None:
    """Report a change that may take notes away, with the links that it breaks."""
    places = [f"  {link.path}:{link.line}:{link.column}" for link in result.dead_links]
    report(result, "\n".join([*lines, "These links are now dead:", *places] if places else lines))
    if places and result.dry_run:
        remark("\n".join(["These links would be dead:", *places]))


def local_time(time: datetime) -> str:
    return f"{time.astimezone():%Y-%m-%d %H:%M:%S}"

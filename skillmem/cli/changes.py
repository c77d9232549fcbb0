"""The options that changing commands share, and printing what such a command did or would do."""

from collections.abc import Sequence
from dataclasses import asdict
from datetime import datetime
from typing import TYPE_CHECKING, BinaryIO, TypeAlias

import click

from skillmem.cli.output import print_exact, print_json, remark, say
from skillmem.notebook.note import MAX_BYTES

if TYPE_CHECKING:
    from skillmem import api


def _read_source(_: click.Context, __: click.Parameter, source: BinaryIO | None) -> bytes | None:
    """One byte past the limit is enough to refuse it."""
    return source.read(MAX_BYTES + 1) if source else None


source_option = click.option(
    "--from",
    "content",
    required=True,
    type=click.File("rb"),
    callback=_read_source,
    metavar="FILE|-",
    help="The file that holds the text, or - for standard input.",
)
version_option = click.option(
    "--version", metavar="V", help="The note's version, as `show` and `list` give it."
)
index_option = click.option(
    "--no-index", "index", flag_value=False, default=True, help="Do not link a new note from the index."
)
force_option = click.option(
    "--force", is_flag=True, help="Write it even if it looks like a secret or an accident."
)


Outcome: TypeAlias = "api.Result | api.LessonResult | api.SyncResult"


def report_change(
    outcome: Outcome, as_json: bool, message: str, told: Sequence[str] = (), /, **fields: object
) -> None:
    """Print the warnings not yet `told`, then `message`, or the diff of a dry run.

    The JSON object holds `fields`, `changed`, `operation` and `warnings`; a dry run adds `dry_run`, `diff`.
    """
    for warning in outcome.warnings:
        if warning not in told:
            remark(f"warning: {warning}")
    if as_json:
        common = {
            "changed": list(outcome.changed),
            "operation": outcome.operation,
            "warnings": list(outcome.warnings),
        }
        preview = {"dry_run": True, "diff": outcome.diff} if outcome.dry_run else {}
        print_json({**fields, **common, **preview})
    elif outcome.dry_run:
        print_exact(outcome.diff)
        remark("Dry run: nothing was changed.")
    else:
        say(message)


def report_note(result: "api.Result", as_json: bool, verb: str) -> None:
    """Report a change to one note, with its new version."""
    lines = [f"{verb} {result.path}." if result.changed else f"{result.path} is unchanged."]
    lines += [f"Linked it from {path}." for path in result.changed if path != result.path]
    lines += [f"version: {result.version}"] if result.version else []
    report_change(result, as_json, "\n".join(lines), path=result.path, version=result.version)


def report_removal(result: "api.Result", as_json: bool, lines: list[str], **fields: object) -> None:
    """Report a change that may take notes away, with the links that it breaks."""
    places = [f"  {link.path}:{link.line}:{link.column}" for link in result.dead_links]
    message = "\n".join([*lines, "These links are now dead:", *places] if places else lines)
    report_change(result, as_json, message, **fields, dead_links=[asdict(link) for link in result.dead_links])
    if places and result.dry_run and not as_json:
        remark("\n".join(["These links would be dead:", *places]))


def as_record(entry: "api.Backup | api.Operation") -> dict[str, object]:
    return asdict(entry) | {"time": entry.time.isoformat()}


def local_time(time: datetime) -> str:
    return f"{time.astimezone():%Y-%m-%d %H:%M:%S}"

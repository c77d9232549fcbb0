"""Results to stdout, remarks and progress to stderr."""

import re
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from time import monotonic

import click

from skillmem import api

# Control characters and direction overrides in a note or a file name must not steer the terminal.
_UNSAFE = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]|\r(?!\n)")
_QUIET_SECONDS = 0.5


def printable(text: str) -> str:
    return _UNSAFE.sub("\ufffd", text)


def say(text: str) -> None:
    """Print a result for a person."""
    click.echo(printable(text))


def remark(text: str) -> None:
    click.echo(printable(text), err=True)


def print_text(text: str) -> None:
    """Print a diff or a report: as UTF-8, with nothing added. A pipe may lead to a pager or a log."""
    text = printable(text)
    click.echo(text if sys.stdout.isatty() else text.encode(errors="backslashreplace"), nl=False)


def print_exact(content: bytes) -> None:
    """Print a note. A program gets its very bytes, as it may write them back."""
    click.echo(printable(content.decode(errors="replace")) if sys.stdout.isatty() else content, nl=False)


def print_json(value: Mapping[str, object]) -> None:
    import json

    text = json.dumps(value, ensure_ascii=False, indent=2, default=str)
    click.echo(_UNSAFE.sub(lambda found: f"\\u{ord(found[0]):04x}", text).encode(errors="backslashreplace"))


def choose_json(context: click.Context, _: object, chosen: bool) -> None:
    context.meta["json"] = chosen


def wants_json() -> bool:
    return bool(click.get_current_context().meta.get("json"))


def warn(warnings: Iterable[str]) -> None:
    """Print those that this command has not printed yet."""
    printed = click.get_current_context().meta.setdefault("warnings", set())
    for warning in warnings:
        if warning not in printed:
            printed.add(warning)
            remark(f"warning: {warning}")


def report(result: object, text: str | Callable[[], object]) -> None:
    """Print what a function of the API returned: its warnings, and then its JSON or else `text`.

    `text` is a message, for which a dry run prints its diff, or a function that does the printing.
    """
    warn(getattr(result, "warnings", ()))
    if wants_json():
        print_json(api.to_json(result))
    elif callable(text):
        text()
    elif getattr(result, "dry_run", False) and hasattr(result, "diff"):
        print_text(result.diff)
        remark("Dry run: nothing was changed.")
    else:
        say(text)


def interactive() -> bool:
    """Whether there is a person to ask."""
    return sys.stdin is not None and sys.stdin.isatty() and sys.stderr.isatty()


@contextmanager
def progress(label: str) -> Iterator[Callable[[int, int], None]]:
    """Yield an `update(done, total)` that draws a bar on a terminal once the work proves slow."""
    started, bar = monotonic(), None
    with ExitStack() as stack:

        def update(done: int, total: int) -> None:
            nonlocal bar
            if bar is None and monotonic() - started > _QUIET_SECONDS and sys.stderr.isatty():
                bar = stack.enter_context(click.progressbar(length=total, label=label, file=sys.stderr))
            if bar is not None:
                bar.length = total
                bar.update(done - bar.pos)

        yield update

"""Options and arguments that several commands share."""

import sys
from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import Any

import click

from skillmem.cli.output import choose_json
from skillmem.config.locate import Location, Scope, locate
from skillmem.config.notebooks import notebooks
from skillmem.errors import SkillmemError

Callback = Callable[..., Any]

json_option = click.option(
    "--json", is_flag=True, expose_value=False, callback=choose_json, help="Print one JSON object."
)
"""`report` acts on it."""
dry_run_option = click.option("--dry-run", is_flag=True, help="Print the diff and change nothing.")
folder_argument = click.argument("folder", metavar="[DIR]", required=False, type=click.Path(readable=False))
"""Put it above `notebook_options`, which takes its value."""


def notebook_flags(callback: Callback) -> Callback:
    """Add `--dir`, `--project` and `--global`, for `named_notebook` to read."""
    for option in (
        click.option("-g", "--global", "global_", is_flag=True, help="Use the global notebook."),
        click.option("-p", "--project", is_flag=True, help="Use the project's notebook."),
        click.option("--dir", "dir_", type=click.Path(readable=False), help="The notebook's folder."),
    ):
        callback = option(callback)
    return callback


def notebook_options(callback: Callback) -> Callback:
    """Add `--json` and the naming options, and pass the notebook that they mean as `location`."""
    return _notebook_parameter("location", locate, callback)


def memory_options(callback: Callback) -> Callback:
    """The same, but pass as `locations` the named notebook, or else the project's and the global one."""
    return _notebook_parameter("locations", notebooks, callback)


def _notebook_parameter(keyword: str, find: Callback, callback: Callback) -> Callback:
    @json_option
    @notebook_flags
    @wraps(callback)
    def with_location(**values: Any) -> Any:
        rest = {name: value for name, value in values.items() if name not in _NAMING}
        return callback(**{keyword: find(*named_notebook(values))}, **rest)

    return with_location


_NAMING = ("folder", "dir_", "project", "global_")


def named_notebook(values: dict[str, Any] | None = None) -> tuple[str | None, Scope | None]:
    """The folder and the scope that the running command was given, each None if it was not."""
    values = click.get_current_context().params if values is None else values
    folder, dir_, project, global_ = map(values.get, _NAMING)
    if "" in (folder, dir_):  # An unset shell variable must not come to mean another notebook.
        raise click.UsageError("The notebook's folder is given as an empty text.")
    # DIR may follow --project, so that a pre-commit hook's `args` can name the folder.
    if sum(map(bool, (dir_, global_, project or folder))) > 1:
        raise click.UsageError("Name the notebook in one way: a folder, --project or --global.")
    return folder or dir_, "project" if project else "global" if global_ else None


def notebook_arguments(root: Path | None = None) -> list[str]:
    """The options that name the same notebook to another command. `root` replaces a folder as typed."""
    folder, scope = named_notebook()
    return ["--dir", str(root or folder)] if folder else [f"--{scope}"] if scope else []


def place_of(root: Path | None) -> str:
    """Words for a notebook that is not the one which the command line leads to."""
    is_other = root != locate(*named_notebook()).root
    return f" in the global notebook ({root})" if is_other else ""


def completer(candidates: Callable[[Location], list[str]]) -> Callable[..., list[str]]:
    """A `shell_complete` function that offers what `candidates` finds in the notebook being named."""

    def complete(context: click.Context, _: click.Parameter, typed: str) -> list[str]:
        try:
            found = candidates(locate(*named_notebook(context.params)))
        except (SkillmemError, click.UsageError):
            return []
        return [word for word in found if word.startswith(typed)]

    return complete


@completer
def complete_note(location: Location) -> list[str]:
    from skillmem.notebook.scan import scan

    return [path for path, kind in scan(location.root).items() if kind == "note" and path.isprintable()]


@completer
def complete_lesson(location: Location) -> list[str]:
    from skillmem.lessons.query import active_lessons

    return [lesson.id for lesson in active_lessons(location.scan(), location.settings.lessons.files)]


@completer
def complete_skill(location: Location) -> list[str]:
    from skillmem.lessons.files import skill_of
    from skillmem.notebook.scan import scan

    return sorted(set(filter(None, map(skill_of, filter(str.isprintable, scan(location.root))))))


MAX_STDIN_BYTES = 10_485_760


class QueryCommand(click.Command):
    """Takes a query that looks like an option, such as `--no-verify`, as the query."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        options = {name: one for one in self.get_params(ctx) for name in one.opts if name.startswith("-")}
        known, query, pending = [], [], iter(args)
        for word in pending:
            if option := options.get(word.partition("=")[0]):
                takes_value = isinstance(option, click.Option) and not option.is_flag and "=" not in word
                known += [word, next(pending, "")] if takes_value else [word]
            else:
                query.append(word)
        # Beside other words it is more likely a mistyped option, which click then reports.
        alone = len(query) == 1 and "--" not in args and not ctx.resilient_parsing
        return super().parse_args(ctx, [*known, "--", *query] if alone else args)


def query_text(words: tuple[str, ...]) -> str:
    """The words; for `-`, or for none when stdin is not a terminal, what stdin holds."""
    if words and words != ("-",):
        return " ".join(words)
    if sys.stdin is None or (not words and sys.stdin.isatty()):
        raise click.UsageError("Give the text as an argument, or on stdin.")
    content = sys.stdin.buffer.read(MAX_STDIN_BYTES + 1)
    if len(content) > MAX_STDIN_BYTES:
        raise SkillmemError("The text on stdin is over the limit of 10 MiB.", code="too-large")
    return content.decode("utf-8-sig", errors="replace")

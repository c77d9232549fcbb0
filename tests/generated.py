"""The parts of the manual that come from the code. `make docs` writes them, and a test compares them."""

from collections.abc import Iterator
from inspect import cleandoc
from pathlib import Path

import click

from skillmem.cli.group import EXAMPLES, TASKS, skillmem
from skillmem.lint.rule import all_rules, explain, rule_table

DOCS = Path(__file__).parents[1] / "docs"
MARKER = "<!-- `make docs` writes the rest of this page from the code. -->\n"
SHARED_OPTIONS = {"--dir", "--project", "--global", "--json", "--dry-run"}


def rules() -> Iterator[str]:
    yield rule_table()
    yield from map(explain, all_rules().values())


def commands() -> Iterator[str]:
    top = click.Context(skillmem, info_name="skillmem")
    for task, names in TASKS.items():
        yield f"## {task}\n"
        for name in names:
            yield from _command(skillmem.get_command(top, name), name, top)


def _command(command, name, parent) -> Iterator[str]:
    context = click.Context(command, info_name=name, parent=parent)
    title = context.command_path.removeprefix("skillmem ")
    usage = " ".join((context.command_path, *command.collect_usage_pieces(context)))
    example = f"\n# For example: {EXAMPLES[title]}" if title in EXAMPLES else ""
    yield f"### {title}\n\n```sh\n{usage}{example}\n```\n"
    yield click.wrap_text(cleandoc(command.help), width=110, preserve_paragraphs=True) + "\n"
    options = [each for each in command.params if isinstance(each, click.Option) and not each.hidden]
    own = [each.get_help_record(context) for each in options if not SHARED_OPTIONS & set(each.opts)]
    if own:
        rows = ["| " + " | ".join(cell.replace("|", "\\|") for cell in (f"`{a}`", b)) + " |" for a, b in own]
        yield "\n".join(("| Option | Meaning |", "| --- | --- |", *rows)) + "\n"
    if shared := sorted(SHARED_OPTIONS & {flag for each in options for flag in each.opts}):
        yield f"Shared options: {', '.join(f'`{flag}`' for flag in shared)}.\n"
    for sub_name, sub in getattr(command, "commands", {}).items():
        yield from _command(sub, sub_name, context)


def pages() -> dict[Path, str]:
    generated = {DOCS / "rules.md": rules(), DOCS / "commands.md": commands()}
    return {
        page: "\n".join((page.read_text(encoding="utf-8").partition(MARKER)[0] + MARKER, *parts))
        for page, parts in generated.items()
    }


if __name__ == "__main__":
    for page, text in pages().items():
        page.write_text(text, encoding="utf-8")

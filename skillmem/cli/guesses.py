"""Answer a wrong guess at a command or an option with the right one."""

from collections.abc import Sequence

import click

from skillmem.notebook.suggest import nearest

_TYPO = 75
"""Two swapped letters of four reach this. Another word that only looks alike does not."""
_MEANINGS = {
    "show NOTE": "read cat get view open print",
    "list": "ls notes tree",
    "search QUERY": "find grep query lookup",
    "write NOTE --content TEXT": "create new add save put store update replace",
    "append NOTE --content TEXT": "add update",
    "move OLD NEW --version V": "mv rename",
    "delete NOTE --version V": "rm remove del forget",
    "lint": "check validate doctor fix",
    "backup list [NOTE]": "history log versions backups",
    "backup diff NOTE ID": "diff",
    "backup restore NOTE ID": "restore recover",
    "undo": "rollback",
    'learn "TITLE" --context T --conclusion T --evidence T': "remember record add save supersede",
    "lesson list": "lessons learned",
    "brief": "summary",
    "lesson confirm ID --evidence T": "confirm promote",
    "lesson set ID --conclusion T": "set",
    "lesson retire ID": "retire forget unlearn archive",
    "lesson fold": "fold",
    "note retire NOTE": "retire archive",
    "note confirm NOTE": "confirm",
    "index split": "split",
    "sync": "push pull fetch",
    "connect TOOL --hooks": "install setup",
    "disconnect TOOL": "uninstall",
    "--help": "help",
    "--version": "version",
}
_LESSON_MEANINGS = {
    'learn "TITLE" --context T --conclusion T --evidence T': "add new create learn record supersede",
    "lesson show ID": "get read view",
    "brief": "brief summary",
    "lesson set ID --conclusion T": "edit update",
    "lesson retire ID": "delete remove rm forget",
    "search QUERY": "search find",
}


def command_advice(group: str | None, word: str, names: Sequence[str]) -> str:
    """A sentence on what to run in place of `word`, which the group lacks."""
    meanings = _LESSON_MEANINGS if group == "lesson" else _MEANINGS
    meant = [f"`skillmem {usage}`" for usage, words in meanings.items() if word.lower() in words.split()]
    if meant:
        return f"Use {' or '.join(meant)}."
    likely = nearest(word.lower(), sorted(names, key=lambda name: name[:1] != word[:1]), _TYPO)
    return f"Did you mean {likely!r}?" if likely else f"The commands are {', '.join(names)}."


def with_advice(error: click.UsageError) -> click.UsageError:
    """The error with the options that its command has, and the command's example."""
    context = error.ctx
    if context is None or context.parent is None or isinstance(error, click.exceptions.NoArgsIsHelpError):
        return error
    command, message = context.command, error.format_message()
    if isinstance(error, click.NoSuchOption):
        names = [max(each.opts, key=len) for each in command.params if isinstance(each, click.Option)]
        likely = nearest(error.option_name.lstrip("-"), [name.lstrip("-") for name in names], _TYPO + 1)
        advice = f"Did you mean --{likely}?" if likely else f"The options are {', '.join(names)}."
        message = f"No such option {error.option_name!r}. {advice if names else 'Name a command first.'}"
    example = (
        "" if isinstance(command, click.Group) else " ".join((command.epilog or "").lstrip("\b").split())
    )
    return click.UsageError(f"{message}\n{example}".rstrip(), context)

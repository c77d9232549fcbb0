"""After the agent has used a tool: record a receipt for each note that it opened."""

import glob
import os
import shlex
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import groupby, pairwise
from pathlib import Path

from skillmem.config.locate import Location
from skillmem.connect.receipts import record_receipt
from skillmem.hooks.call import Call
from skillmem.notebook.paths import is_markdown

MAX_COMMAND = 20_000
_READING_PROGRAMS = {
    "awk",
    "bat",
    "cat",
    "get-content",
    "grep",
    "head",
    "less",
    "more",
    "nl",
    "rg",
    "sed",
    "tail",
    "type",
}
_SHELLS = {"bash", "sh", "zsh"}
_SEPARATORS = "();|&\n"


def files_read(command: str, cwd: Path, notebooks: Sequence[Location]) -> Iterator[Path]:
    """The Markdown files that it prints. `notebooks` are the nearest one and, last, the global one."""
    for program, *arguments in _simple_commands(command):
        name = os.path.basename(program).lower()
        if name == "cd" and arguments:
            cwd /= _expand(arguments[-1])
        elif name in _SHELLS and len(arguments) > 1:
            yield from files_read(arguments[-1], cwd, notebooks)
        elif name == "skillmem" and arguments[:1] == ["show"]:
            root = notebooks[-1 if {"-g", "--global"} & set(arguments) else 0].root
            yield from (root / word for word in arguments if is_markdown(word))
        elif name in _READING_PROGRAMS and not (
            name == "sed" and any(word.startswith("-i") for word in arguments)
        ):
            for before, word in pairwise([program, *arguments]):
                if is_markdown(word) and not before.endswith(">"):
                    yield from (cwd / path for path in glob.glob(_expand(word), root_dir=cwd) or [word])


def _expand(word: str) -> str:
    return os.path.expanduser(os.path.expandvars(word))


def _simple_commands(command: str) -> list[list[str]]:
    lexer = shlex.shlex(command[:MAX_COMMAND], posix=True, punctuation_chars=_SEPARATORS + "<>")
    lexer.whitespace, lexer.whitespace_split = " \t\r", True
    words = []
    with suppress(ValueError):  # An open quote, as in a here-document: what came before still counts.
        for word in lexer:
            words.append(word)
    groups = groupby(words, key=lambda word: bool(word) and not word.strip(_SEPARATORS))
    return [list(group) for separates, group in groups if not separates]


_READERS = ("", "read", "read_file", "view")
_PATH_KEYS = ("file_path", "filePath", "absolute_path", "path")


def handle(call: Call) -> None:
    files = [Path(os.path.realpath(file)) for file in _opened(call) if os.path.isfile(file)]
    for location in call.notebooks if files else ():
        inside = [file.relative_to(location.root) for file in files if file.is_relative_to(location.root)]
        if notes := [path.as_posix() for path in inside if not any(part[0] == "." for part in path.parts)]:
            record_receipt(call.tool.name, "read", location.root, notes)


def _opened(call: Call) -> Iterator[Path]:
    fields, cwd = call.payload.tool_input, call.payload.cwd
    command = fields.get("command")
    if isinstance(command, str) and ".md" in command.lower():
        yield from files_read(command, cwd, call.notebooks)
    elif call.payload.tool_name.lower() in _READERS:
        for path in map(fields.get, _PATH_KEYS):
            if isinstance(path, str) and is_markdown(path):
                yield cwd / os.path.expanduser(path)

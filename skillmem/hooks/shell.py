"""The files that a command line of a POSIX shell, PowerShell or cmd reads and writes."""

import os
import re
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

MAX_COMMAND = 20_000
_READING_PROGRAMS = ("awk", "bat", "cat", "grep", "head", "less", "more", "nl", "rg", "sed", "tail")
_WINDOWS_READERS = ("findstr", "gc", "get-content", "select-string", "type")
_WRITING_PROGRAMS = ("add-content", "out-file", "set-content", "tee")
_SHELLS = ("bash", "cmd", "powershell", "pwsh", "sh", "zsh")
_SEPARATORS = "();|&\n"
# Any other backslash stays, since on Windows it separates folders.
_QUOTED = r"""'([^']*)'|"((?:\\.|[^"\\])*)"|\\([ '"()&;|<>])"""
_TOKEN = (
    rf"""(?s)(?P<operator>&&|\|\||[{_SEPARATORS}]|[<>]+)|(?:{_QUOTED}|[^\s{_SEPARATORS}<>'"])+|['"].*(?=\n)"""
)
_HERE_DOCUMENT = r"""(?ms)<<-?\s*['"]?(\w+)['"]?([^\n]*)\n.*?(?:^\s*\1$|\Z)"""
_JOINED_STREAMS = r"\d?>&[\d-]|&(?=>)|(?<=\|)&|\\\n"


class SimpleCommand(NamedTuple):
    folder: Path
    program: str
    """Its name, in lower case."""
    arguments: list[str]
    """With their redirections."""
    after: str
    """The operator that it follows, such as `|` or `&&`."""


def simple_commands(command: str, cwd: Path) -> Iterator[SimpleCommand]:
    words: list[str] = []
    after = ""
    command = (
        re.sub(_HERE_DOCUMENT, r"\2", command[:MAX_COMMAND]) if "<<" in command else command[:MAX_COMMAND]
    )
    for token in re.finditer(_TOKEN, re.sub(_JOINED_STREAMS, " ", command) + "\n"):
        if not token["operator"] or token[0][0] not in _SEPARATORS:
            if words or not re.match(r"\w+=", token[0]):  # Not a variable that is set for the program.
                words.append(re.sub(_QUOTED, lambda quoted: quoted[quoted.lastindex or 0], token[0]))
        elif words:
            (program, *arguments), words = words, []
            name = re.split(r"[/\\]", program)[-1].lower().removesuffix(".exe")
            if name == "cd" and arguments:
                cwd /= _expand(arguments[-1])
            elif name in _SHELLS and len(arguments) > 1:
                inline = arguments[1:] if arguments[0].lower() == "/c" else arguments[-1:]
                yield from simple_commands(" ".join(inline), cwd)
            else:
                yield SimpleCommand(cwd, name, arguments, after)
            after = token[0]
        elif token[0] not in "()\n":
            after = token[0]


def files_in(command: str, cwd: Path) -> tuple[list[Path], list[Path]]:
    """The files that it prints, which exist, and those that it writes."""
    read: list[Path] = []
    written: list[Path] = []
    for folder, name, arguments, _ in simple_commands(command, cwd):
        edits = name in _WRITING_PROGRAMS or (name == "sed" and any(a.startswith("-i") for a in arguments))
        for before, word in pairwise([name, *arguments]):
            if before in (">", ">>"):
                written.append(folder / _expand(word))
            elif edits or name in _READING_PROGRAMS + _WINDOWS_READERS:
                (written if edits else read).extend(filter(os.path.isfile, _matches(word, folder)))
    return read, [file for file in written if file.parent.name != "dev"]


def _matches(word: str, folder: Path) -> list[Path]:
    path = _expand(word)
    if "*" not in path:
        return [folder / path]
    from glob import glob

    return [folder / name for name in sorted(glob(path, root_dir=folder))]


def _expand(word: str) -> str:
    return os.path.expanduser(os.path.expandvars(word)).replace("\\", "/")

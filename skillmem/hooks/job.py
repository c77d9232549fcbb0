"""What a command line is for, and whether its exit status and its output are that job's own."""

import re
from itertools import pairwise, takewhile
from pathlib import Path
from typing import NamedTuple

from skillmem.hooks.shell import MAX_COMMAND, SimpleCommand, simple_commands

# What these print is someone else's text.
_VIEWERS = {
    *("awk", "bat", "cat", "cut", "diff", "dmesg", "findstr", "gc", "get-content", "grep", "head", "jq"),
    *("journalctl", "less", "more", "nl", "rg", "sed", "select-string", "skillmem", "sort", "strings"),
    *("tac", "tail", "type", "uniq", "zcat", "zgrep"),
}
_VIEWING_SUBCOMMANDS = {"blame", "diff", "grep", "log", "logs", "show", "view"}
_DOWNLOADERS = {"curl", "wget"}
# Their exit status mostly answers a question.
_NO_JOB = {
    *("[", "[[", "cd", "cmp", "command", "done", "echo", "exit", "false", "fi", "find", "ls", "pgrep"),
    *("printf", "pwd", "sleep", "tee", "test", "tr", "true", "wc", "which", "yes"),
}
_PREFIX = r"(?<![^\s;&|(])(?:\w+=\S*|sudo|env|time|timeout \d+\w?|do|then|npx|uv run|\S*python[\d.]* -m) +"


class Job(NamedTuple):
    keys: tuple[str, ...]
    """Its words, in a form that outlasts a fix to options or environment, and those after the first, which
    outlast a change of runner. Empty for a command that only looks at things."""
    hides_status: bool
    """Whether the exit status is that of a later program, as in `pytest | tail`."""
    shows_text: bool
    """Whether an error in the output may be from a file, a log or a server's page."""


def job_of(command: str, cwd: Path) -> Job:
    words: list[str] = []
    written: set[str] = set()
    hides_status = shows_text = False
    for part in simple_commands(re.sub(_PREFIX, "", command[:MAX_COMMAND]), cwd):
        own = takewhile(lambda word: word[:1] not in ("<", ">"), part.arguments)
        plain = [word for word in own if not (word[:1] == "-" or word.isdigit())]
        views = part.program in _VIEWERS or bool(_VIEWING_SUBCOMMANDS.intersection(plain[:2]))
        # `make > log; tail log` shows the job's own output.
        if part.after != "|" and written.isdisjoint(plain):
            shows_text |= views or _runs_viewer(part)
        if views or part.program in _NO_JOB or (words and part.after == "|"):
            hides_status |= bool(words) and part.after != "&&"
        else:
            hides_status &= part.after == "&&"
            # A word with a space is a message or a script, and seldom the same twice.
            words = [part.program.rstrip("0123456789."), *(word for word in plain if len(word.split()) == 1)]
        if words:
            written.update(file for sign, file in pairwise(part.arguments) if sign in (">", ">>"))
            written.update(plain if part.program == "tee" else ())
    if len(words) == 1 and re.search(r"<<| -[ce] ['\"]", command):  # A script that is written in place.
        words = []
    keys = (" ".join(words[start:]) for start in (0, 1) if len(words) > 2 * start)
    return Job(tuple(keys), hides_status, shows_text)


def _runs_viewer(part: SimpleCommand) -> bool:
    """As `ssh host cat log` and `find -exec cat` do."""
    if part.program in ("echo", "printf"):
        return any("$(" in word or "`" in word for word in part.arguments)
    words = {word for argument in part.arguments for word in argument.split()[:2]}
    return part.program in _DOWNLOADERS or not words.isdisjoint(_VIEWERS | _VIEWING_SUBCOMMANDS)

"""Reword the command line's advice for an agent that has tools, and perhaps no shell."""

import re

_TOOLS = {"show": "read", "lesson list": "search", "lesson confirm": "confirm", "lesson retire": "retire"}
_TOOLS |= {name: name for name in ("search", "list", "lint", "write", "learn")}
_COMMAND = re.compile(r"`skillmem ((?:lesson )?[a-z]+)([^`]*)`")
_REWORDINGS = (
    # Nothing can be forced here, and an agent must not be sent to the shell to get past a guard.
    (r" [\w ]+, use --(?:force|nothing-new)\.", ""),
    (r"\bTo keep both:\n  skillmem write .*", "Read the note, add your change, and call `write` again."),
    (r", then:\n  skillmem write .*", ", then call `write` again."),
    (r"run the same command again as", "call again:"),
    (r"use --(global|project)\.", r'give `notebook` as "\1".'),
    (r"(?<=with |eeds | and )--(version|context|conclusion|evidence)\b", r"`\1`"),
)
# A clause or a sentence that offers a command with no tool.
_SHELL_ONLY = re.compile(r"(?:, or|(?<=\.) (?=[A-Z`]))[^.`\n]*`skillmem [^`]*`[^.\n]*(?=\.)")


def reword_for_tools(message: str, diff: str = "") -> str:
    """`diff` is the part of the message that quotes a note, which stays as it is."""
    if diff.strip() and diff.rstrip() in message:
        return diff.rstrip().join(map(reword_for_tools, message.split(diff.rstrip(), 1)))
    for pattern, replacement in _REWORDINGS:
        message = re.sub(pattern, replacement, message)
    return re.sub(r"\.\.(?= |\n|$)", ".", _SHELL_ONLY.sub("", _COMMAND.sub(_tool, message)))


def _tool(command: re.Match[str]) -> str:
    if command[1] not in _TOOLS:
        return command[0]
    rest = re.sub(r"^ (?=[0-9a-f]{7}\b)", " --id ", command[2])
    arguments = [f"`{name}` {value}".strip() for name, value in re.findall(r"--(\w+) ?(\w*)", rest)]
    return f"the `{_TOOLS[command[1]]}` tool{' with ' * bool(arguments)}{' and '.join(arguments)}"

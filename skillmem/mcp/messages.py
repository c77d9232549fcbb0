"""Reword the command line's advice for an agent that has tools, and perhaps no shell."""

import re

from skillmem.curate.advice import Steps

# Each command that has a tool with the same options: the tool, and the name of its first argument.
_SAME_AS = {
    "show": ("read", "path"),
    "lesson confirm": ("confirm", "id"),
    "lesson retire": ("retire", "id"),
    "note confirm": ("confirm_note", "path"),
    "note retire": ("retire_note", "path"),
    "note merge": ("merge_notes", "path"),
    "index split": ("split_index", None),
}
_TOOLS = {command: tool for command, (tool, _) in _SAME_AS.items()} | {"lesson list": "search"}
_TOOLS |= {name: name for name in ("search", "list", "lint", "review", "write", "append", "learn")}
_COMMAND = re.compile(r"`skillmem ((?:lesson |note |index )?[a-z]+)([^`]*)`")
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


def tool_calls(steps: Steps, notebook: str) -> list[dict[str, object]]:
    """The calls that do what these commands do, or no calls if one of them has no tool."""
    calls: list[dict[str, object]] = []
    for step in steps:
        length = 1 if step[0] in _SAME_AS else 2
        if (command := " ".join(step[:length])) not in _SAME_AS:
            return []
        tool, first = _SAME_AS[command]
        words = [first, *step[length:]] if first else step[length:]
        pairs = zip(words[::2], words[1::2], strict=True)
        arguments = {name.removeprefix("--"): value for name, value in pairs}
        calls.append({"tool": tool, "arguments": arguments | {"notebook": notebook}})
    return calls


def _tool(command: re.Match[str]) -> str:
    if command[1] not in _TOOLS:
        return command[0]
    rest = re.sub(r"^ (?=[0-9a-f]{7}\b)", " --id ", command[2])
    arguments = [f"`{name}` {value}".strip() for name, value in re.findall(r"--(\w+) ?(\w*)", rest)]
    return f"the `{_TOOLS[command[1]]}` tool{' with ' * bool(arguments)}{' and '.join(arguments)}"

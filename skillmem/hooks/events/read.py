"""After the agent has used a tool: record a receipt for each note that it opened, and do not repeat it."""

import os
from collections.abc import Iterator
from pathlib import Path

from skillmem.agents.receipts import record_receipt
from skillmem.hooks.call import Call
from skillmem.hooks.shell import simple_commands
from skillmem.notebook.paths import is_markdown

_WHOLE_BYTES = 10_000
"""Tools cut a longer output short."""


def handle(call: Call) -> None:
    opened = (file for file in _opened(call) if is_markdown(file.name) and os.path.isfile(file))
    files = [Path(os.path.realpath(file)) for file in opened]
    for location in call.notebooks if files else ():
        inside = [file.relative_to(location.root) for file in files if file.is_relative_to(location.root)]
        if notes := [path.as_posix() for path in inside if not any(part[0] == "." for part in path.parts)]:
            record_receipt(call.tool.name, "read", location.root, notes)
    if files and call.payload.tool_call.reads_whole_files and call.conversation:
        from skillmem.recall.choose import read_key

        for file in files:
            if file.stat().st_size <= _WHOLE_BYTES:
                call.conversation.claim_passages([read_key(file)])


def _opened(call: Call) -> Iterator[Path]:
    tool_call = call.payload.tool_call
    if tool_call.command and ".md" not in tool_call.command.lower():
        return
    yield from tool_call.files_read
    for _, program, arguments, _ in simple_commands(tool_call.command, tool_call.cwd):
        if program == "skillmem" and arguments[:1] == ["show"]:
            root = call.notebooks[-1 if {"-g", "--global"} & set(arguments) else 0].root
            yield from (root / word for word in arguments)

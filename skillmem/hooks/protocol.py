"""Parse a tool's hook input, and format the answer that it accepts."""

import json
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple, TextIO

from skillmem.connect.tools import Event, Tool
from skillmem.errors import SkillmemError

MAX_INPUT_BYTES = 33_554_432
"""A read event carries the whole file that was read, which can be an image."""
LESSON_REQUEST = "skillmem asks for a lesson before you finish."
"""How the stop hook's request opens. Some tools hand the request to the prompt hook, as if typed."""


class Payload(NamedTuple):
    """One event, under the same names for every tool. What a tool left out is empty."""

    session: str
    cwd: Path
    source: str
    """Why a conversation starts: `startup`, `resume`, `clear`, `compact`."""
    before_compaction: bool
    prompt: str
    follow_up: bool
    """Whether this turn was started by a stop hook."""
    tool_name: str
    tool_input: dict[str, Any]


def read_payload(stdin: TextIO | None) -> Payload:
    fields = _object(b"" if stdin is None or stdin.isatty() else stdin.buffer.read(MAX_INPUT_BYTES + 1))

    def text(*names: str) -> str:
        found = next(
            (fields[name] for name in names if fields.get(name) and isinstance(fields[name], str)), ""
        )
        # JSON can spell half a surrogate pair, which nothing downstream can encode.
        return str(found.encode(errors="replace").decode())

    tool_input = fields.get("tool_input") or fields.get("toolArgs")
    if isinstance(tool_input, str):  # Some releases of Copilot send the arguments as JSON text.
        with suppress(ValueError, RecursionError):
            tool_input = json.loads(tool_input)
    return Payload(
        session=text("session_id", "sessionId", "transcript_path"),
        cwd=Path(text("cwd")).absolute(),
        source=text("source"),
        before_compaction="trigger" in fields and "source" not in fields,
        prompt=text("prompt"),
        follow_up=bool(fields.get("stop_hook_active")),
        tool_name=text("tool_name", "toolName"),
        tool_input=tool_input if isinstance(tool_input, dict) else {},
    )


def _object(content: bytes) -> dict[str, Any]:
    if len(content) > MAX_INPUT_BYTES:
        raise SkillmemError(f"The event on stdin is over the limit of {MAX_INPUT_BYTES:,} bytes.")
    try:
        fields = json.loads(content.strip() or b"{}")
    except (ValueError, RecursionError) as error:
        raise SkillmemError(f"The event on stdin is not JSON: {error}.") from error
    if not isinstance(fields, dict):
        raise SkillmemError("The event on stdin is not a JSON object.")
    return fields


def injection(tool: Tool, event: Event, context: str) -> str:
    """Copilot and our plugins take the flat shape. One key too many makes Codex discard the answer."""
    name = next((trigger.name for trigger in tool.triggers if trigger.event == event), None)
    if name is None or tool.hook_style == "flat":
        return json.dumps({"additionalContext": context})
    return json.dumps({"hookSpecificOutput": {"hookEventName": name, "additionalContext": context}})


def another_turn(reason: str) -> str:
    return json.dumps({"decision": "block", "reason": reason})

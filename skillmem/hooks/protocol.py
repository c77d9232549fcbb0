"""Parse a tool's hook input, and format the answer that it accepts.

Every tool call of an agent pays for importing this module.
"""

import json
import os
import re
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple, TextIO

from skillmem.agents.tools import TOOLS, Event, Tool
from skillmem.errors import SkillmemError
from skillmem.hooks.tool_call import ToolCall, text_field

MAX_INPUT_BYTES = 33_554_432
"""A read event carries the whole file that was read, which can be an image."""
LESSON_REQUEST = "skillmem asks for a lesson before you finish."
"""How the stop hook's request opens. Some tools hand the request to the prompt hook, as if typed."""
_MACHINE_SOURCES = ("system", "loop_wakeup", "schedule_wakeup", "poll_event")
# Claude Code does not always send `source`.
_MACHINE_PROMPTS = ("<task-notification>", "<teammate-message", "Stop hook feedback:")
# Headless Gemini puts the start hook's answer in front of the prompt, and Copilot the subagent hook's.
_INJECTED = r"(?s)\A(?:\s*<(hook_context|memory_context)>.*?</\1>)+"


class Payload(NamedTuple):
    """One event, under the same names for every tool. What a tool left out is empty."""

    tool: Tool
    """The tool that runs the hook. Cursor and Copilot also run those in Claude Code's settings."""
    installed_for: Tool
    event_name: str
    session: str
    """For a subagent, its parent's."""
    subagent: str
    cwd: Path
    source: str
    """Why a conversation starts: `startup`, `resume`, `clear`, `compact`."""
    before_compaction: bool
    prompt: str
    """What a person or a parent agent asked. Empty for a turn that a timer, a task or a hook started."""
    follow_up: bool
    """Whether this turn was started by a stop hook."""
    cancelled: bool
    """Whether the turn was broken off."""
    tool_call: ToolCall

    @property
    def from_user(self) -> bool:
        """Whether a person typed the prompt."""
        return bool(self.prompt) and not self.subagent

    @property
    def resets(self) -> bool:
        """Whether the agent loses what it was given."""
        return self.before_compaction or self.source in ("clear", "compact")

    @property
    def drops_answer(self) -> bool:
        """Whether the tool would ignore the start hook's text, which then has to go with the next prompt."""
        return self.before_compaction or (self.tool.name, self.source) == ("gemini", "clear")


def read_payload(stdin: TextIO | None, tool_name: str) -> Payload:
    fields = _object(b"" if stdin is None or stdin.isatty() else stdin.buffer.read(MAX_INPUT_BYTES + 1))
    tool, cwd = TOOLS[_running_tool(tool_name, fields)], _working_folder(fields)
    parent = ("parent_agent_id", "parentAgentId", "parent_conversation_id")
    return Payload(
        tool=tool,
        installed_for=TOOLS[tool_name],
        event_name=text_field(fields, "hook_event_name"),
        session=text_field(fields, *parent, "session_id", "sessionId", "conversation_id", "transcript_path"),
        subagent=text_field(fields, "agent_id", "agentId", "subagent_id"),
        cwd=cwd,
        source=text_field(fields, "source"),
        before_compaction="trigger" in fields and "source" not in fields,
        prompt=_prompt(fields),
        follow_up=bool(fields.get("stop_hook_active") or fields.get("loop_count")),
        cancelled=fields.get("status") in ("aborted", "error"),
        tool_call=ToolCall(tool.name, fields, cwd),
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


def _running_tool(named: str, fields: dict[str, Any]) -> str:
    if named != "claude":
        return named
    if "workspace_roots" in fields or (not fields and "CURSOR_PROJECT_DIR" in os.environ):
        return "cursor"
    # Claude Code's events have no time, and always name a transcript.
    stamped = "timestamp" in fields and "transcript_path" not in fields
    return "copilot" if stamped or "COPILOT_PROJECT_DIR" in os.environ else named


def _working_folder(fields: dict[str, Any]) -> Path:
    """Cursor starts a user's hooks in their own folder, and names the workspace's folders instead."""
    if (cwd := fields.get("cwd")) and isinstance(cwd, str):
        return Path(cwd).absolute()
    named = fields.get("workspace_roots")
    names = [name for name in named if isinstance(name, str)] if isinstance(named, list) else []
    # On Windows they come as in a URL: /c:/project.
    roots = [Path(re.sub(r"^/(?=\w:)", "", name)).absolute() for name in names]
    if len(roots) > 1:
        from skillmem.config.locate import locate

        for root in roots:
            with suppress(SkillmemError):
                locate(scope="project", cwd=root)
                return root
    return roots[0] if roots else Path(os.environ.get("CURSOR_PROJECT_DIR", "")).absolute()


def _prompt(fields: dict[str, Any]) -> str:
    prompt = text_field(fields, "prompt")
    if not prompt or fields.get("source") in _MACHINE_SOURCES or fields.get("is_internal_continuation"):
        return ""
    prompt = re.sub(_INJECTED, "", prompt).strip()
    return "" if LESSON_REQUEST in prompt or prompt.startswith(_MACHINE_PROMPTS) else prompt


def injection(payload: Payload, event: Event, context: str) -> str:
    """Context and nothing else: no answer decides on a tool call. One key too many makes Codex discard it."""
    answer: dict[str, object] = {}
    names = [trigger.name for trigger in payload.installed_for.triggers if trigger.event == event]
    if names and payload.installed_for.hook_style == "groups":
        name = payload.event_name if payload.event_name in names else names[0]
        answer["hookSpecificOutput"] = {"hookEventName": name, "additionalContext": context}
    if not answer or payload.tool is not payload.installed_for:
        answer["additional_context" if payload.tool.name == "cursor" else "additionalContext"] = context
    return json.dumps(answer)


def another_turn(payload: Payload, reason: str) -> str:
    if payload.installed_for.name == "cursor":
        return json.dumps({"followup_message": reason})
    return json.dumps({"decision": "block", "reason": reason})

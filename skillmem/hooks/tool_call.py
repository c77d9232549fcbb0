"""What an agent did in one tool call: the command and how it ended, or the files that it touched."""

import json
import os
import re
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import Any, Literal, NamedTuple

_READERS = ("", "read", "read_file", "view")
_WRITERS = ("edit", "multiedit", "notebookedit", "write", "write_file", "replace", "create", "delete")
_PATH_KEYS = ("file_path", "filePath", "absolute_path", "path", "notebook_path")
_RANGE_KEYS = ("offset", "limit", "view_range", "start_line", "end_line")
_PLAIN_READ = r"(?:cat|skillmem show) [^|;&<>\n]*"
_PATCH_KEYS = ("command", "patchText", "input", "patch")
_PATCHED_FILE = r"(?m)^\*\*\* (?:(?:Add|Update|Delete) File|Move to): ([^\r\n]+)"
_RESPONSE_KEYS = ("tool_response", "tool_result", "toolResult", "tool_output")
_GEMINI_TRAILER = ("Exit Code: ", "Signal: ", "Background PIDs: ", "Process Group PGID: ")
_TRANSCRIPT_BYTES = 1_048_576
_OUTPUT_BYTES = 100_000
_COPILOT_SAVED = r"Output too large[^\n]*? Saved to: ([^\n]*copilot-tool-output[\w-]*\.txt)"


class Result(NamedTuple):
    status: Literal["passed", "failed", "unknown", "running"]
    """`unknown` where the tool gives the output and no exit status."""
    output: str
    task: str = ""
    """The tool's id for a command in the background, whose end comes in a later event without the command."""


class ToolCall:
    """Each part is read when it is first asked for, so that a hook pays only for what it needs."""

    def __init__(self, tool_name: str, fields: dict[str, Any], cwd: Path) -> None:
        self._tool_name, self._fields = tool_name, fields
        self._name = text_field(fields, "tool_name", "toolName").lower()
        given = _decoded(fields.get("tool_input") or fields.get("toolArgs"))
        self._input = given if isinstance(given, dict) else {"input": given}
        self.cwd = cwd / text_field(self._input, "workdir", "dir_path")
        self.command = "" if self._name == "apply_patch" else text_field(self._input, "command", "cmd")
        """A shell command, if the call is one."""

    @property
    def files_read(self) -> list[Path]:
        return self._read_and_written[0]

    @property
    def reads_whole_files(self) -> bool:
        """False for a range of lines, a search or a pipe."""
        if self.command:
            return bool(re.fullmatch(_PLAIN_READ, self.command.strip()))
        return not any(self._input.get(key) for key in _RANGE_KEYS)

    @property
    def files(self) -> list[Path]:
        """Those that it reads or changes. They need not exist."""
        read, written = self._read_and_written
        return list(dict.fromkeys(written + read))

    @cached_property
    def _read_and_written(self) -> tuple[list[Path], list[Path]]:
        if "*** Begin Patch" in (patch := text_field(self._input, *_PATCH_KEYS)):
            return [], [self.cwd / name for name in re.findall(_PATCHED_FILE, patch)]
        if self.command:
            from skillmem.hooks.shell import files_in

            return files_in(self.command, self.cwd)
        name = text_field(self._input, *_PATH_KEYS)
        named = [self.cwd / os.path.expanduser(name)] if name else []
        return named if self._name in _READERS else [], named if self._name in _WRITERS else []

    @cached_property
    def result(self) -> Result | None:
        """None unless a command runs or ran to its end: not if it is to come, was refused or was stopped."""
        fields = self._fields
        if fields.get("is_interrupt") or fields.get("failure_type") == "permission_denied":
            return None
        if not self.command and self._name not in ("read_bash", "read_powershell"):
            return _notified_result(text_field(fields, "prompt"))
        if error := text_field(fields, "error", "error_message"):
            return Result("failed", re.sub(r"\AExit code -?\d+\s*", "", error))
        response: object = text_field(fields, *_RESPONSE_KEYS) or next(
            (fields[key] for key in _RESPONSE_KEYS if key in fields), None
        )
        if self._tool_name == "cursor":
            response = _decoded(response)
        if isinstance(response, str):
            return _result(self._exit_code_in_transcript(), response)
        if not isinstance(response, dict) or response.get("interrupted"):
            return None
        if task := text_field(response, "backgroundTaskId"):
            return Result("running", "", task)
        if text := text_field(response, "llmContent"):
            return _gemini_result(text)
        if text := text_field(response, "textResultForLlm", "text_result_for_llm"):
            return _copilot_result(text, text_field(self._input, "shellId"), is_later=not self.command)
        streams = (text_field(response, key) for key in ("output", "stdout", "stderr", "error"))
        # Claude Code has an event of its own for a command that failed.
        passed = 0 if self._tool_name == "claude" else None
        code = response.get("exitCode", response.get("exit_code", passed))
        saved = _saved_output(text_field(response, "persistedOutputPath"))
        return _result(code, saved or "\n".join(filter(None, streams)))

    def _exit_code_in_transcript(self) -> object:
        """Codex tells its hooks only the output, but has by then recorded the command's end."""
        call, file = (text_field(self._fields, key) for key in ("tool_use_id", "transcript_path"))
        if not (call and os.path.isfile(file)):
            return None
        with suppress(OSError), open(file, "rb") as transcript:
            transcript.seek(max(0, os.path.getsize(file) - _TRANSCRIPT_BYTES))
            tail = transcript.read()
            at = tail.rfind(f'"id":"{call}"'.encode())
            line = tail[tail.rfind(b"\n", 0, at) + 1 :].partition(b"\n")[0] if at >= 0 else b""
            with suppress(ValueError, LookupError, TypeError):
                return json.loads(line)["payload"]["item"]["exit_code"]
        return None


def _result(exit_code: object, output: str) -> Result:
    return Result(
        "unknown" if not isinstance(exit_code, int) else "failed" if exit_code else "passed", output
    )


def _saved_output(file: str) -> str:
    """The start and the end of an output that the tool kept in a file."""
    if not os.path.isfile(file):
        return ""
    with suppress(OSError), open(file, "rb") as stream:
        start = stream.read(_OUTPUT_BYTES // 2)
        rest = max(len(start), os.path.getsize(file) - _OUTPUT_BYTES // 2)
        stream.seek(rest)
        gap = b"\n" if rest > len(start) else b""
        return (start + gap + stream.read(_OUTPUT_BYTES // 2)).decode(errors="replace").replace("\0", " ")
    return ""


def _notified_result(prompt: str) -> Result | None:
    """Claude Code reports the end of a command in the background as a prompt."""
    if not prompt.startswith("<task-notification>"):
        return None
    notice = prompt.partition("</task-notification>")[0]
    tags = dict(reversed(re.findall(r"<(task-id|output-file|status)>([^<\n]*)<", notice)))
    if tags.get("status") not in ("completed", "failed"):
        return None
    output = re.sub(r"\[exited with code -?\d+\]\s*\Z", "", _saved_output(tags.get("output-file", "")))
    return _result(tags["status"] == "failed", output)._replace(task=tags.get("task-id", ""))


def _copilot_result(text: str, shell: str, *, is_later: bool) -> Result | None:
    """The last line gives the status. `is_later` is for `read_bash`, which fetches a command's result."""
    output, _, last = text.rstrip().rpartition("\n")
    if code := re.fullmatch(r"<.* with exit code (-?\d{1,10})>", last):
        saved = re.match(_COPILOT_SAVED, output) if output.startswith("Output too large") else None
        result = _result(int(code[1]), _saved_output(saved[1]) if saved else output)
        return result._replace(task=shell) if is_later else result
    running = re.match(r"<command .*?shellId: ([^\s>]+)", last)
    return Result("running", "", running[1]) if running else None


def _gemini_result(text: str) -> Result | None:
    """The status follows the output, and is left out when it is 0."""
    text = text.removeprefix("<untrusted_context>\n").removesuffix("\n</untrusted_context>")
    lines, trailer = text.rstrip().rsplit("\n", len(_GEMINI_TRAILER)), {}
    for label in reversed(_GEMINI_TRAILER):
        if lines and lines[-1].startswith(label):
            trailer[label] = lines.pop().removeprefix(label)
    failed = any(trailer.get(label, "0") not in ("0", "(none)") for label in _GEMINI_TRAILER[:2])
    if not (failed or text.startswith(("Output: ", "Command: "))):
        return None  # A message of Gemini's own: the command was refused, cancelled or left running.
    return _result(failed, "\n".join(lines).removeprefix("Output: "))


def _decoded(value: object) -> object:
    """Copilot's arguments and Cursor's results can be JSON inside a string."""
    if isinstance(value, str):
        with suppress(ValueError, RecursionError):
            return json.loads(value)
    return value


def text_field(fields: dict[str, Any], *names: str) -> str:
    """The first of them that holds text."""
    found = next((fields[name] for name in names if fields.get(name) and isinstance(fields[name], str)), "")
    # JSON can spell half a surrogate pair, which nothing can encode, and NUL, which no path may hold.
    return str(found.encode(errors="replace").decode()).replace("\0", " ")

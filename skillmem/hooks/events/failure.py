"""After a command: if it failed, the lessons about that failure; if it passed at last, a reminder."""

import re
from itertools import takewhile

from skillmem.hooks.call import Call
from skillmem.hooks.protocol import injection
from skillmem.hooks.reminders import after_pass, note_failure
from skillmem.hooks.shell import MAX_COMMAND, simple_commands

# What these print is someone else's text, and their exit status mostly answers a question.
_READ_ONLY_PROGRAMS = {
    *("[", "[[", "awk", "bat", "cat", "cd", "cmp", "command", "cut", "diff", "echo", "exit", "find"),
    *("findstr", "gc", "get-content", "grep", "head", "journalctl", "jq", "less", "ls", "more", "nl"),
    *("pgrep", "printf", "pwd", "rg", "sed", "select-string", "skillmem", "sleep", "sort", "tail", "tee"),
    *("test", "true", "type", "uniq", "wc", "which"),
}
_PREFIX = r"(?<![^\s;&|(])(?:\w+=\S*|sudo|env|npx|uv run|\S*python[\d.]* -m) +"
_READ_ONLY_SUBCOMMANDS = {"blame", "diff", "grep", "log", "logs", "show", "view"}


def handle(call: Call) -> None:
    tool_call = call.payload.tool_call
    if not (result := tool_call.result):
        return
    command_key, failed = _command_key(call), result.status == "failed"
    # A pipe's status is that of its last program, so `pytest | tail` may not have passed.
    if result.status == "unknown" or (not failed and "|" in tool_call.command):
        from skillmem.recall.error_text import looks_failed

        failed = bool(command_key) and looks_failed(result.output)
    if not failed:
        if reminder := after_pass(call, command_key):
            call.answer(injection(call.payload, "failure", reminder))
    elif result.status != "passed":
        _recall(call, command_key, result.output)


def _recall(call: Call, command_key: str, output: str) -> None:
    from skillmem.hooks.delivery import deliver, recall_for
    from skillmem.recall.request import Failure, RecallRequest

    # With this hook turned off, a reminder still needs to know whether a lesson covers the failure.
    locations = call.notebooks_for("failure")
    failure = Failure(call.payload.tool_call.command, output)
    request = RecallRequest(locations or call.notebooks, failure=failure, quick=True)
    found = recall_for(call, request, call.cap.size)
    if locations:
        deliver(call, found.block, found.passages)
    note_failure(call, command_key, found.relevant, delivered=bool(locations))


def _command_key(call: Call) -> str:
    """What the command is for, in a form that outlasts a fix to its options or environment."""
    command, key = call.payload.tool_call.command, ""
    if "<<" in command:  # A script that is written in place is seldom the same twice.
        return ""
    command = re.sub(_PREFIX, "", command[:MAX_COMMAND])
    for _, program, arguments in simple_commands(command, call.payload.tool_call.cwd):
        own = takewhile(lambda word: word[:1] not in ("<", ">"), arguments)
        words = [word for word in own if not (word[:1] == "-" or word.isdigit())]
        only_reads = program in _READ_ONLY_PROGRAMS or _READ_ONLY_SUBCOMMANDS.intersection(words[:2])
        # A number is what is left of `2>&1`.
        if not program.isdigit() and not only_reads:
            key = " ".join([program, *words])
    return key

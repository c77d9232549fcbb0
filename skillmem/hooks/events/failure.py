"""After a command: if it failed, the lessons about that failure; if it passed at last, a reminder."""

import re
from itertools import takewhile

from skillmem.hooks.call import Call
from skillmem.hooks.delivery import deliver
from skillmem.hooks.reminders import after_pass, note_failure
from skillmem.hooks.shell import MAX_COMMAND, simple_commands

# What these print is someone else's text, and their exit status mostly answers a question.
_LOOKING = {
    *("[", "[[", "awk", "bat", "cat", "cd", "cmp", "command", "cut", "diff", "echo", "exit", "find"),
    *("findstr", "gc", "get-content", "grep", "head", "journalctl", "jq", "less", "ls", "more", "nl"),
    *("pgrep", "printf", "pwd", "rg", "sed", "select-string", "skillmem", "sleep", "sort", "tail", "tee"),
    *("test", "true", "type", "uniq", "wc", "which"),
}
_PREFIX = r"(?<![^\s;&|(])(?:\w+=\S*|sudo|env|npx|uv run|\S*python[\d.]* -m) +"
_SHOWING = {"blame", "diff", "grep", "log", "logs", "show", "view"}


def handle(call: Call) -> None:
    used = call.payload.tool_call
    if not (result := used.result):
        return
    job, failed = _job(call), result.status == "failed"
    # A pipe's status is that of its last program, so `pytest | tail` may not have passed.
    if result.status == "unknown" or (not failed and "|" in used.command):
        from skillmem.recall.error_text import looks_failed

        failed = bool(job) and looks_failed(result.output)
    if not failed:
        if reminder := after_pass(call, job):
            deliver(call, "", (), after=reminder)
    elif result.status != "passed":
        _recall(call, job, result.output)


def _recall(call: Call, job: str, output: str) -> None:
    from skillmem.recall.failure import recall_error

    # With the moment turned off, a reminder still needs to know whether a lesson covers the failure.
    locations = call.speaking("failure")
    with call.indexing():
        found = recall_error(
            call.payload.tool_call.command, output, call.request(locations or call.notebooks)
        )
    if locations:
        deliver(call, found.block, found.passages)
    note_failure(call, job, found.relevant, delivered=bool(locations))


def _job(call: Call) -> str:
    """What the command is for, in a form that outlasts a fix to its options or environment."""
    used, job = call.payload.tool_call, ""
    if "<<" in used.command:  # A script that is typed in place is seldom the same twice.
        return ""
    for _, program, arguments in simple_commands(re.sub(_PREFIX, "", used.command[:MAX_COMMAND]), used.cwd):
        own = takewhile(lambda word: word[:1] not in ("<", ">"), arguments)
        words = [word for word in own if not (word[:1] == "-" or word.isdigit())]
        # A number is what is left of `2>&1`.
        if not program.isdigit() and program not in _LOOKING and _SHOWING.isdisjoint(words[:2]):
            job = " ".join([program, *words])
    return job

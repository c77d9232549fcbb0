"""`skillmem hook` as a process: whatever happens, it ends in time and lets the agent carry on."""

import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from threading import Timer

DEADLINE_SECONDS = 5.0
"""Well inside the time-out that `connect` sets: CodeBuddy drops the prompt when a hook outlasts that."""
_LOG_SECONDS = 2.0


def run_hook(arguments: Sequence[str]) -> None:
    # A thread and not a signal, because Windows has no alarm and SQLite does not return for one.
    timer = Timer(DEADLINE_SECONDS, _give_up, [arguments])
    timer.daemon = True
    timer.start()
    try:
        from skillmem.hooks.dispatch import respond

        respond(arguments, sys.stdin, _print, lambda problem: _report(arguments, problem))
    except BaseException as error:
        _report(arguments, error)
    finally:
        timer.cancel()


def _print(answer: str) -> None:
    # Not through sys.stdout, so that a closed pipe fails here and not at exit, with another exit code.
    with open(1, "wb", closefd=False) as stdout:
        stdout.write(f"{answer}\n".encode())


def _give_up(arguments: Sequence[str]) -> None:
    Timer(_LOG_SECONDS, os._exit, [0]).start()  # The disk that holds the log may be what hangs.
    try:
        _report(arguments, f"Gave up after {DEADLINE_SECONDS:g} seconds.")
        from skillmem.hooks.background import finish_later

        finish_later()
    finally:
        os._exit(0)


def _report(arguments: Sequence[str], problem: str | BaseException) -> None:
    if isinstance(problem, BrokenPipeError):  # The tool has quit, and wants no answer.
        return
    with suppress(Exception):
        from skillmem.agents.receipts import record_failure
        from skillmem.errors import SkillmemError

        plain = isinstance(problem, str | SkillmemError | OSError)
        message = str(problem) if plain else f"{type(problem).__name__}: {problem}"
        tool, event, *_ = (word.lower()[:20] for word in (*arguments, "", ""))
        shown = "".join(each if each.isprintable() or each == "\n" else "\ufffd" for each in message)
        with suppress(OSError):
            os.write(2, f"skillmem hook: {shown}\n".encode())
        record_failure(tool, event, message)

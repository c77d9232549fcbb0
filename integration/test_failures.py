"""A failure brings its lesson however the command is run, and asks for one when it comes back."""

import pytest

from integration.replies import Call
from integration.user import connect

pytestmark = pytest.mark.only("claude", "copilot")

TASK = "Carry on."
ERROR = "error: externally-managed-environment"
WITNESS = "It worked on the host narwhal."
"""The brief at the start has the lessons' conclusions, so the tests look for the evidence."""
PIP = f"""#!/bin/sh
seq -f 'Collecting part %g of the package' "${{LINES_BEFORE:-2}}"
sleep "${{SECONDS_BEFORE:-0}}"
[ -z "${{FIXED-}}" ] || exit 0
echo '{ERROR}' >&2
exit 1
"""


def install_pip(machine):
    machine.write(machine.project / "pip", PIP)
    (machine.project / "pip").chmod(0o755)


def learn(machine):
    connect(machine, "--global", "--hooks")
    install_pip(machine)
    fields = ["--context", f"pip failed with {ERROR}.", "--conclusion", "Create `.venv` and use its pip."]
    machine.run("skillmem", "learn", "Use a virtual environment", *fields, "--evidence", WITNESS, "--global")


def arrivals(machine, *calls):
    return [WITNESS in turn for turn in machine.ask(TASK, *machine.calls.consent, calls=calls)]


def test_behind_a_pipe_but_not_in_a_file_that_is_shown(machine):
    learn(machine)
    machine.write(machine.project / "old.log", f"{ERROR}\n")
    calls = map(machine.calls.run, ("cat old.log | tail -3", "./pip install httpx 2>&1 | tail -3"))
    assert arrivals(machine, *calls) == [False, False, True]


def test_at_the_end_of_a_long_output(machine):
    learn(machine)
    # Of a command that exits with an error, Claude Code keeps only the first 30,000 characters anywhere.
    command = "LINES_BEFORE=3000 ./pip install httpx" + (" 2>&1 | cat" if machine.tool == "claude" else "")
    assert arrivals(machine, machine.calls.run(command)) == [False, True]


def test_in_the_background(machine):
    learn(machine)
    start = {"command": "SECONDS_BEFORE=1 ./pip install httpx", "description": "Install"}
    if machine.tool == "claude":
        calls = Call("Bash", start | {"run_in_background": True}), machine.calls.run("sleep 4; true")
    else:
        shell = {"shellId": "install"}
        calls = Call("bash", start | shell | {"mode": "async"}), Call("read_bash", shell | {"delay": 20})
    told = arrivals(machine, *calls)
    assert (told[:2], told[-1]) == ([False, False], True)


@pytest.mark.only("copilot")
def test_after_the_wait_for_a_slow_command_has_run_out(machine):
    learn(machine)
    shell = {"shellId": "install"}
    start = {"command": "SECONDS_BEFORE=35 ./pip install httpx", "description": "Install"}
    calls = Call("bash", start | shell), Call("read_bash", shell | {"delay": 30})
    assert arrivals(machine, *calls)[:3] == [False, False, True]


def test_a_failure_that_comes_back_asks_for_a_lesson(machine):
    connect(machine, "--global", "--hooks", "--update-mode", "active")
    install_pip(machine)
    calls = [
        machine.calls.run(command)
        for command in ("./pip install httpx 2>&1 | tail", "FIXED=1 ./pip install httpx")
    ]
    last = [machine.ask(TASK, *machine.calls.consent, calls=calls)[-1] for _ in range(2)]
    assert ["came up in 2 conversations" in turn for turn in last] == [False, True]

"""What reaches the model while it works: after a failed command, at a file, and in a subagent."""

import pytest

from integration.calls import CALLS
from integration.user import LESSON, PROMPT, RECALLED, connect

TASK = "Carry on."
ERROR = "error: externally-managed-environment"
FIX = "Create a virtual environment before pip install, or pip says externally-managed-environment."
ROUNDING = "Round each invoice line half to even."
PIP = f"""#!/bin/sh
echo '{ERROR}' >&2
echo 'This environment is externally managed' >&2
exit $STATUS
"""


def test_a_failed_command_and_an_edit_each_bring_their_lesson_into_the_next_request(machine):
    root = connect(machine, "--global", "--hooks")
    # OpenClaw works in its own workspace.
    folder = machine.home / ".openclaw/workspace" if machine.tool == "openclaw" else machine.project
    file, pip = folder / "billing/tax.py", folder / "pip"
    machine.write(file, "rate = 1\n")
    machine.write(pip, PIP)
    pip.chmod(0o755)
    machine.write(root / "invoices.md", f"---\npaths: [billing/*.py]\n---\n# Invoices\n\n{ROUNDING}\n")
    # The brief at the start has the lessons' conclusions, so the test looks for the evidence.
    witness = "It worked on the host narwhal."
    fields = ["--context", f"pip install failed with {ERROR}.", "--conclusion", FIX, "--evidence", witness]
    machine.run("skillmem", "learn", "Use a virtual environment for pip", *fields, "--global")
    passing, failing = (machine.calls.run(f"STATUS={status} ./pip install requests") for status in (0, 1))
    # Most tools refuse to edit a file that was not read.
    opening = [] if machine.tool == "codex" else [machine.calls.read(str(file))]
    calls = [passing, failing, *opening, machine.calls.edit(str(file), "rate = 1", "rate = 2"), failing]
    turns = machine.ask(TASK, *machine.calls.consent, calls=calls)
    assert file.read_text() == "rate = 2\n"
    assert "This environment is externally managed" in turns[1]
    assert [turn.count(witness) for turn in turns] == [0, 0] + [1] * (len(calls) - 1)
    assert [turn.count(ROUNDING) for turn in turns] == [0, 0, 0] + [1] * (len(calls) - 2)


@pytest.mark.only(*(name for name, calls in CALLS.items() if calls.delegate))
def test_a_subagent_starts_with_a_brief_and_its_parent_is_not_searched_for_its_report(machine):
    connect(machine, "--global", "--hooks")
    calls = [machine.calls.delegate(PROMPT), machine.calls.run("sleep 3")]
    turns = machine.ask(TASK, *machine.calls.consent, calls=calls)
    [subagent] = [turn for turn in turns if TASK not in turn]
    assert subagent.count(LESSON) == 1
    assert not any(RECALLED in turn for turn in turns if TASK in turn)
    if machine.tool == "claude":
        assert "<task-notification>" in turns[-1]
    if machine.tool == "codex":
        assert RECALLED in subagent
        machine.model.turns = []
        machine.run("codex", "exec", "resume", "--last", PROMPT)
        assert [(TASK in turn, RECALLED in turn) for turn in machine.model.turns] == [(True, True)]

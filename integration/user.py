"""A user's notebook, and the commands with which they connect it."""

import json
from pathlib import Path

from integration.approvals import approve

GUIDANCE = "Notes from earlier work are kept in"
OWN_INSTRUCTIONS = "Indent with tabs, as the heron does."
INDEX_LINE = "Kept by the lighthouse crew"
LESSON = "Pin ruff in requirements-dev.txt with == before each release."
PROMPT = "How do I rotate the walrus certificate on staging?"
RECALLED = "make rotate-walrus CLUSTER=海象"
NOTE = f"# Rotate the walrus certificate\n\nOn staging, rotate the walrus certificate with `{RECALLED}`.\n"


def connect(machine, scope, *options):
    """A user with instructions and a notebook of their own connects the tool. Returns the notebook."""
    project_file = machine.agent.project_instructions
    own = machine.home / machine.agent.instructions if scope == "--global" else machine.project / project_file
    machine.write(own, f"# My rules\n\n{OWN_INSTRUCTIONS}\n")
    root = Path(json.loads(machine.run("skillmem", "init", scope, "--json"))["root"])
    machine.write(root / "walrus.md", NOTE)
    machine.write(
        root / "INDEX.md", f"# Memory\n\n{INDEX_LINE}\n\n- [A note](walrus.md)\n- [Lessons](LEARNED.md)\n"
    )
    fields = ["--context", "A new ruff broke CI.", "--conclusion", LESSON, "--evidence", "CI run 41."]
    machine.run("skillmem", "learn", "Pin the linter", *fields, scope)
    printed = machine.run("skillmem", "connect", machine.tool, scope, "--yes", *options)
    if "--hooks" in options:
        approve(machine, printed)
    return root


def status_of(machine, scope):
    status = json.loads(machine.run("skillmem", "status", machine.tool, scope, "--json"))
    assert status["failures"] == []
    return status["tools"][0]

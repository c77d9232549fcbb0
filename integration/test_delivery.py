"""What each tool sends to the model after `skillmem connect`. Even a blocked prompt exits 0."""

import json
import re
import shutil
import time
from pathlib import Path
from subprocess import DEVNULL, PIPE

import pytest

from integration.approvals import approve, trust_project
from integration.machine import PATIENCE
from integration.replies import Call
from skillmem.hooks.protocol import LESSON_REQUEST

GUIDANCE = "Notes from earlier work are kept in"
OWN_INSTRUCTIONS = "Indent with tabs, as the heron does."
INDEX_LINE = "Kept by the lighthouse crew"
LESSON = "Pin ruff in requirements-dev.txt with == before each release."
PROMPT = "How do I rotate the walrus certificate on staging?"
RECALLED = "make rotate-walrus CLUSTER=海象"
NOTE = f"# Rotate the walrus certificate\n\nOn staging, rotate the walrus certificate with `{RECALLED}`.\n"
SERVER_FINDERS = {
    "codebuddy": Call("ToolSearch", {"queries": ["skillmem lesson"]}),
    "openclaw": Call("tool_search", {"query": "skillmem lesson"}),
}
"""These show an MCP server's tools only to a model that asks."""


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


def ask_an_opencode_server(machine):
    """Alone, `opencode run` exits before the end of its turn reaches a plugin."""
    with machine.running("opencode", "serve", stdin=DEVNULL, stdout=PIPE) as server:
        url = next(word for line in server.stdout for word in line.split() if word.startswith("http://"))
        turns, deadline = machine.ask(PROMPT, "--attach", url), time.monotonic() + PATIENCE / 10
        while len(turns) < 2 and time.monotonic() < deadline:
            time.sleep(0.2)
        time.sleep(10)  # For a third turn, which must not come.
    return turns


def test_memory_arrives_beside_the_users_own_words_and_the_stop_hook_ends(machine):
    connect(machine, "--global", "--hooks", "--update-mode", "always")
    first, *later = ask_an_opencode_server(machine) if machine.tool == "opencode" else machine.ask(PROMPT)
    wanted = (GUIDANCE, OWN_INSTRUCTIONS, PROMPT, INDEX_LINE, LESSON, RECALLED)
    assert [text for text in wanted if text not in first] == []
    assert LESSON_REQUEST not in first
    assert [LESSON_REQUEST in turn for turn in later] == [True]
    assert [turn.count(RECALLED) for turn in (first, *later)] == [1, 1]
    status = status_of(machine, "--global")
    assert (status["state"], bool(status["last_delivery"])) == ("configured", True)


def test_verify_shows_that_the_note_was_delivered_and_read(machine):
    # The notebook is in the project, because tools ask before they open a file outside it.
    scope = "--project" if machine.agent.project_instructions else "--global"
    trust_project(machine)
    root = connect(machine, scope, "--hooks")
    prompt = machine.run("skillmem", "verify", scope).strip()
    note = root / "skillmem-check.md"
    word = note.read_text(encoding="utf-8").partition("memory is ")[2].partition(".")[0]
    first, _ = machine.ask(prompt, call=machine.opening(note))
    assert [
        text for text in (GUIDANCE, OWN_INSTRUCTIONS, prompt, INDEX_LINE, word) if text not in first
    ] == []
    shown = machine.run("skillmem", "verify", machine.tool, scope, "--answer", word)
    assert "not shown" not in shown
    assert f"{machine.tool} opened skillmem-check.md" in shown


def test_global_and_project_hooks_together_deliver_once(machine):
    if not machine.agent.project_instructions:
        pytest.skip("It has no project files.")
    trust_project(machine)
    machine.run("skillmem", "init", "--global")
    machine.run("skillmem", "connect", machine.tool, "--global", "--yes", "--hooks")
    connect(machine, "--project", "--hooks")
    (turn,) = machine.ask(PROMPT)
    assert (turn.count(INDEX_LINE), turn.count(RECALLED)) == (1, 1)
    status_of(machine, "--project")


def test_the_prompt_gets_through_after_skillmem_is_uninstalled(machine):
    program = machine.programs / "skillmem"
    installed = program.resolve()
    program.unlink()
    shutil.copy(installed, program)
    connect(machine, "--global", "--hooks", "--update-mode", "always")
    program.unlink()
    (turn,) = machine.ask(PROMPT)
    assert (PROMPT in turn, OWN_INSTRUCTIONS in turn, RECALLED in turn) == (True, True, False)


def test_the_mcp_server_starts(machine):
    connect(machine, "--global", "--mcp")
    # Some tools send the first request while their servers are still starting, and some list only names.
    machine.model.thinking_seconds = 15
    call = SERVER_FINDERS.get(machine.tool) or machine.opening(machine.project / "README.md")
    # Headless Gemini hides the tools that it would have to ask about.
    consent = ["--allowed-mcp-server-names", "skillmem"] if machine.tool == "gemini" else []
    _, turn = machine.ask(PROMPT, *consent, call=call)
    assert re.search("Add evidence that a lesson held|skillmem_+confirm", turn)

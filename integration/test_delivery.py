"""What each tool sends to the model after `skillmem connect`. Even a blocked prompt exits 0."""

import json
import re
import shutil

import pytest

from integration.approvals import trust_project
from integration.opencode import ask_a_server
from integration.replies import Call
from integration.user import (
    GUIDANCE,
    INDEX_LINE,
    LESSON,
    OWN_INSTRUCTIONS,
    PROMPT,
    RECALLED,
    connect,
    status_of,
)
from skillmem.hooks.protocol import LESSON_REQUEST

SERVER_FINDERS = {
    "codebuddy": Call("ToolSearch", {"queries": ["skillmem lesson"]}),
    "openclaw": Call("tool_search", {"query": "skillmem lesson"}),
}
"""These show an MCP server's tools only to a model that asks."""


def start_text(machine):
    """The start hook's whole answer, as the site shows it too."""
    answer = json.loads(machine.run("skillmem", "hook", machine.tool, "start"))
    text = answer.get("hookSpecificOutput", answer)["additionalContext"].strip()
    assert INDEX_LINE in text
    return text.replace("<", "&lt;").replace(">", "&gt;") if machine.tool == "gemini" else text


def test_memory_arrives_beside_the_users_own_words_and_the_stop_hook_ends(machine):
    connect(machine, "--global", "--hooks", "--update-mode", "always")
    first, *later = ask_a_server(machine, PROMPT) if machine.tool == "opencode" else machine.ask(PROMPT)
    wanted = (GUIDANCE, OWN_INSTRUCTIONS, PROMPT, INDEX_LINE, LESSON, RECALLED)
    assert [text for text in wanted if text not in first] == []
    assert json.dumps(start_text(machine), ensure_ascii=False)[1:-1] in first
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
    first, _ = machine.ask(prompt, calls=[machine.calls.read(str(note))])
    assert [
        text for text in (GUIDANCE, OWN_INSTRUCTIONS, prompt, INDEX_LINE, word) if text not in first
    ] == []
    shown = machine.run("skillmem", "verify", machine.tool, scope, "--answer", word)
    assert "not shown" not in shown
    assert f"{machine.tool} opened skillmem-check.md" in shown


@pytest.mark.only("claude", "codex", "gemini", "opencode", "copilot", "codebuddy")
def test_global_and_project_hooks_together_deliver_once(machine):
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
    call = SERVER_FINDERS.get(machine.tool) or machine.calls.read(str(machine.project / "README.md"))
    # Headless Gemini hides the tools that it would have to ask about.
    consent = ["--allowed-mcp-server-names", "skillmem"] if machine.tool == "gemini" else []
    _, turn = machine.ask(PROMPT, *consent, calls=[call])
    assert re.search("Add evidence that a lesson held|skillmem_+confirm", turn)

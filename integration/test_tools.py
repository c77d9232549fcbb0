"""What only one tool does: its approvals, modes and folders, and running another tool's hooks."""

import json
import time
from urllib.request import Request, urlopen

import pytest

from integration.approvals import approve, codex_hooks, trust_project
from integration.opencode import ask_a_server, server, wait_for_turns
from integration.replies import Call
from integration.user import GUIDANCE, INDEX_LINE, PROMPT, RECALLED, connect, status_of
from skillmem.hooks.protocol import LESSON_REQUEST


@pytest.mark.only("codex")
def test_codex_keeps_trusting_the_first_releases_entries_and_status_agrees_with_it(machine):
    def entry(event, **matcher):
        command = f"{machine.programs}/skillmem hook codex {event} || exit 0"
        return [{**matcher, "hooks": [{"type": "command", "command": command, "timeout": 15}]}]

    def seen():
        trusted = sum(hook["trustStatus"] == "trusted" for hook in codex_hooks(machine))
        status = status_of(machine, "--global")
        return trusted, bool(status["hooks"]["step"]), status["state"]

    connect(machine, "--global")
    old = {"SessionStart": entry("start"), "UserPromptSubmit": entry("prompt"), "Stop": entry("stop")}
    file = machine.home / ".codex/hooks.json"
    machine.write(file, json.dumps({"hooks": old | {"PostToolUse": entry("read", matcher="Bash")}}))
    approve(machine, "/hooks")
    assert seen() == (4, False, "outdated")
    printed = machine.run("skillmem", "connect", "codex", "--global", "--hooks", "--yes")
    assert seen() == (4, True, "needs-attention")
    approve(machine, printed)
    assert seen() == (7, False, "configured")
    # What a teammate on Windows adds.
    machine.write(file, file.read_text().replace('|| exit 0"', '|| exit 0", "commandWindows": "x"', 1))
    assert seen() == (7, False, "configured")
    machine.run("skillmem", "connect", "codex", "--global", "--hooks", "--sync", "--yes")
    assert seen() == (5, True, "needs-attention")


@pytest.mark.only("codex")
def test_codexs_server_finds_the_notebook_under_xdg_config_home(machine):
    machine.environment["XDG_CONFIG_HOME"] = str(machine.home / "dotfiles")
    connect(machine, "--global", "--mcp")
    machine.model.thinking_seconds = 5
    calls = [machine.calls.run("true"), Call("mcp__skillmem.read", {"path": "walrus.md"})]
    *_, turn = machine.ask("Carry on.", calls=calls)
    assert RECALLED in turn


@pytest.mark.only("copilot")
def test_copilot_gets_everything_once_when_it_runs_claudes_hooks_too(machine):
    trust_project(machine)
    connect(machine, "--project", "--hooks", "--update-mode", "always")
    machine.run("skillmem", "connect", "claude", "--project", "--yes", "--hooks", "--update-mode", "always")
    _, turn = machine.ask(PROMPT)
    assert [turn.count(text) for text in (INDEX_LINE, RECALLED, LESSON_REQUEST)] == [1, 1, 1]
    claude = json.loads(machine.run("skillmem", "status", "claude", "--json"))
    assert (claude["tools"][0]["last_delivery"], claude["failures"]) == (None, [])


@pytest.mark.only("opencode")
def test_opencode_stays_in_plan_mode_when_a_lesson_is_asked_for(machine):
    connect(machine, "--global", "--hooks", "--update-mode", "always")
    first, second = ask_a_server(machine, PROMPT, "--agent", "plan")
    assert LESSON_REQUEST in second
    assert "plan mode" in first.lower()
    assert "plan mode" in second.rpartition(LESSON_REQUEST)[2].lower()
    assert "from plan to build" not in second


@pytest.mark.only("opencode")
@pytest.mark.parametrize("thinking_seconds", [0, 30], ids=["running a command", "thinking"])
def test_opencode_asks_for_no_lesson_after_the_person_cancelled(machine, thinking_seconds):
    def post(path, **body):
        request = Request(url + path, json.dumps(body).encode(), {"Content-Type": "application/json"})
        with urlopen(request) as response:
            return response.read()

    connect(machine, "--global", "--hooks", "--update-mode", "always")
    machine.model.calls, machine.model.thinking_seconds = [machine.calls.run("sleep 30")], thinking_seconds
    with server(machine) as url:
        session = f"/session/{json.loads(post('/session'))['id']}"
        post(f"{session}/prompt_async", parts=[{"type": "text", "text": PROMPT}])
        wait_for_turns(machine, 1)
        time.sleep(3)
        post(f"{session}/abort")
        time.sleep(5)
        assert len(machine.model.turns) == 1
        post(f"{session}/prompt_async", parts=[{"type": "text", "text": "Carry on."}])
        wait_for_turns(machine, 3)
    assert [LESSON_REQUEST in turn for turn in machine.model.turns] == [False, False, True]


@pytest.mark.only("opencode", "openclaw")
def test_a_variable_moves_the_tools_folder(machine):
    elsewhere = machine.home / "elsewhere"
    elsewhere.mkdir()
    if machine.tool == "openclaw":
        (machine.home / ".openclaw").rename(elsewhere / ".openclaw")
    variable = {"opencode": "OPENCODE_CONFIG_DIR", "openclaw": "OPENCLAW_HOME"}[machine.tool]
    machine.environment[variable] = str(elsewhere)
    connect(machine, "--global", "--hooks")
    assert status_of(machine, "--global")["file"].startswith(str(elsewhere))
    [turn] = machine.ask(PROMPT)
    assert [turn.count(text) for text in (GUIDANCE, INDEX_LINE, RECALLED)] == [1, 1, 1]

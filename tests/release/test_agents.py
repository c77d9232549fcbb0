"""The release's guidance blocks, hook entries, backups of agents' files, receipts and conversations.

A block or an entry may be called outdated. It may not be missed, doubled or taken for the user's own.
"""

import json
import re
import subprocess
from datetime import datetime
from pathlib import Path

import pytest

from tests.release.stored import FIRST, GLOBAL, SECOND, STATE, TOOLS, read_files, write_files
from tests.soak import soak, strides

SCOPES = ("global", "project")
HOOK = re.compile(r'"([^"\n]*skillmem hook (\w+) (\w+)[^"\n]*)"')
HOOKED_TOOLS = {
    FIRST: {"claude", "codex", "gemini", "copilot", "codebuddy"},
    SECOND: {"claude", "codex", "gemini", "copilot", "codebuddy", "cursor"},
}
PROMPT = "roll the canary back with helm rollback"


@pytest.fixture(autouse=True)
def stored(upgrade, release, home, monkeypatch):
    stored = upgrade(release, "agents")
    # Neither the age of the data nor recall's scores decide a test.
    write_files(
        home, {".config/skillmem/config.yml": "recall: {threshold: 0.01}\nlessons: {stale_days: 36500}\n"}
    )
    monkeypatch.chdir(home / "shop")
    return stored


def agent_files(home):
    ours = (".config/skillmem/", STATE, "shop/memory/", "shop/.skillmem.yml")
    return {path: text for path, text in read_files(home).items() if not path.startswith(ours)}


def status(cli, scope):
    return {tool["name"]: tool for tool in cli("status", f"--{scope}", "--json").json["tools"]}


def awaits_approval(tool):
    """The user has a step left, such as Codex's /hooks, which `status` may report as a fault."""
    return tool["state"] == "needs-attention" and bool(tool["hooks"]["step"])


def hook(cli, event, session, **fields):
    stdin = json.dumps({"session_id": session, **fields})
    return cli("hook", "claude", event, stdin=stdin, cwd=Path.home()).out


@pytest.mark.parametrize("scope", SCOPES)
def test_status_finds_every_block_hook_and_server(stored, cli, scope):
    today = status(cli, scope)
    for old in stored[scope]["tools"]:
        tool = today[old["name"]]
        if old["state"] == "configured":
            assert tool["state"] in ("configured", "outdated") or awaits_approval(tool), tool
            assert (tool["file"], tool["mode"]) == (old["file"], old["mode"])
        for part in ("hooks", "mcp"):
            if old[part]["installed"]:
                assert tool[part]["installed"] and tool[part]["runnable"], tool


def test_a_block_edited_by_hand_is_told_from_an_old_one(cli, home):
    file = home / ".gemini/GEMINI.md"
    edited = file.read_bytes().replace(b"## Memory", b"## My memory")
    file.write_bytes(edited)
    assert status(cli, "global")["gemini"]["state"] == "needs-attention"
    cli("connect", "gemini", "--global", "--yes")
    assert file.read_bytes() == edited


@strides(5)
def test_every_hook_entry_runs(home, release, stride):
    commands = {found.groups() for text in agent_files(home).values() for found in HOOK.finditer(text)}
    assert {tool for _, tool, _ in commands} == HOOKED_TOOLS[release]
    failures = read_files(home / STATE)["hook-failures.jsonl"]
    # A project's entries differ from these only in finding the program on PATH.
    commands = [each for each in commands if each[0].startswith("/") or each[1] == "claude"]
    # The plugins pass their events to the same command.
    commands += [
        (f"skillmem hook {tool} {event}", tool, event)
        for tool in ("opencode", "openclaw")
        for event in ("start", "prompt")
    ]
    for number, (command, _, event) in enumerate(sorted(commands)[::stride]):
        fields = {"session_id": f"s{number}", "source": "startup", "prompt": PROMPT, "cwd": str(home)}
        done = subprocess.run(
            command, shell=True, input=json.dumps(fields), capture_output=True, encoding="utf-8"
        )
        assert done.stderr == "", command
        assert {"start": "canary.md", "prompt": "helm rollback shop"}.get(event, "") in done.stdout, command
    assert read_files(home / STATE)["hook-failures.jsonl"] == failures


@pytest.mark.parametrize("reconnect", [False, True])
def test_disconnect_gives_back_the_original_bytes(stored, cli, home, reconnect):
    for scope in SCOPES if reconnect else ():
        assert cli("connect", *TOOLS, f"--{scope}", "--hooks", "--mcp", "--yes").code == 0
    for scope in SCOPES:
        assert cli("disconnect", *TOOLS, f"--{scope}", "--yes").code == 0
    assert agent_files(home) == stored["own"]


@pytest.mark.parametrize("release", [SECOND, soak(FIRST)])
def test_connecting_again_updates_and_doubles_nothing(stored, cli, home):
    before = agent_files(home)
    for scope in SCOPES:
        assert cli("connect", *TOOLS, f"--{scope}", "--hooks", "--mcp", "--yes").code == 0
        today = status(cli, scope)
        for old in (each for each in stored[scope]["tools"] if each["state"] == "configured"):
            tool = today[old["name"]]
            assert tool["state"] == "configured" or awaits_approval(tool), tool
            assert tool["mode"] == old["mode"]
    after = agent_files(home)
    for path, text in before.items():
        assert after[path].count("<!-- skillmem:memory") == text.count("<!-- skillmem:memory"), path
    for path in (".claude/settings.json", "shop/.claude/settings.json"):
        assert after[path].count("hook claude prompt") == 1
    # Codex approves an entry by its place and its content.
    for path in (".codex/hooks.json", "shop/.codex/hooks.json"):
        for event, entries in json.loads(before[path])["hooks"].items():
            assert json.loads(after[path])["hooks"][event][: len(entries)] == entries


def test_backups_of_agent_files_are_listed_and_restored(stored, cli, home):
    today = cli("status", "--backups", "--json").json["backups"]
    old = stored["backups"]
    assert [{key: each[key] for key in old[0]} for each in today] == old
    for id in stored["connections"]:
        assert cli("disconnect", "--restore", id, "--yes").code == 0
    assert agent_files(home) == stored["own"]


def test_receipts_and_failures_are_read(stored, cli, home):
    old, today = stored["global"], cli("status", "--global", "--json").json
    [claude] = [tool for tool in today["tools"] if tool["name"] == "claude"]
    assert datetime.fromisoformat(claude["last_delivery"]) == datetime.fromisoformat(
        old["tools"][0]["last_delivery"]
    )
    assert [{key: each[key] for key in old["failures"][0]} for each in today["failures"]] == old["failures"]
    # The one prompt recalled a note, and not the lesson.
    findings = cli("review", "--dir", home / GLOBAL, "--json").json["findings"]
    assert [each["ids"] for each in findings if each["kind"] == "unused"] == [["3ec957b"]]


def test_a_conversation_goes_on_where_it_was(cli):
    """`old` has had the passage, and has been asked for a lesson."""
    assert "helm" not in hook(cli, "prompt", "old", prompt=PROMPT)
    assert "block" not in hook(cli, "stop", "old")
    assert "helm" in hook(cli, "prompt", "new", prompt=PROMPT)
    assert "block" in hook(cli, "stop", "new")

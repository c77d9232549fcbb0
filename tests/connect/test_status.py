"""`status` is green only when the tool would deliver this notebook. And where tools keep their files."""

import json
import shlex
import tomllib

import pytest

from skillmem.agents.receipts import record_receipt

# What Codex 0.177.3 recorded for a project's entries.
APPROVED = {
    "pre_tool_use:0:0": "507b56c87849040a29b3c329e8e758034ba8e9b551662f315733e858eb2e126b",
    "post_tool_use:0:0": "c2def1ee30555827549f0c348321fcb07f0b31f76d2b7a7183c46a1c3a47c919",
    "post_tool_use:1:0": "25577e0f196ddaf6137ec628ac1dc357d7d8f7c3586695266fd55e1d17096dd5",
    "session_start:0:0": "6ac3405bc559d3b125226b2572faa48c0b3d06d68d355a07d60c5e7d1d47fb33",
    "user_prompt_submit:0:0": "53937399af9563ed0a18bc21be7421761ecdc645a99afcda08520821b7cbc23f",
    "subagent_start:0:0": "4f054c5856d50717faa5f207e5f2ad57517905329b9726febc9b7abc87356dd0",
    "stop:0:0": "5be68cd11b8383eb509ed046e2d71cfadbd4c700fa2616326248ec883dd2cd4f",
}


def approve(file, home, hashes, more=""):
    states = (
        f"[hooks.state.'{file}:{key}']\ntrusted_hash = 'sha256:{hash}'\n" for key, hash in hashes.items()
    )
    (home / ".codex").mkdir(exist_ok=True)
    (home / ".codex/config.toml").write_text("".join(states) + more)


def test_codex_needs_attention_until_each_hook_is_approved_as_it_is(agents, project, home):
    agents("connect codex --hooks --yes")
    file, (first, *_) = project / ".codex/hooks.json", APPROVED

    def state(hashes, more="", file=file):
        approve(file, home, hashes, more)
        status = agents.status("codex")
        assert status["hooks"]["runnable"]
        assert bool(status["hooks"]["step"]) == ("approval" in status["reason"])
        return status["state"]

    assert state(APPROVED) == "configured"
    assert {
        state({}),
        state(dict(list(APPROVED.items())[1:])),
        state(APPROVED | {first: "0" * 64}),
        state(APPROVED, "enabled = false\n"),
        state(APPROVED, file=home / ".codex/hooks.json"),
    } == {"needs-attention"}


@pytest.mark.parametrize(
    ("tool", "flag"), [("claude", "--hooks"), ("opencode", "--hooks"), ("gemini", "--mcp")]
)
def test_hooks_or_a_server_for_another_notebook_need_attention(agents, make, tool, flag):
    other = shlex.quote(str(make({"INDEX.md": ""}, "other notes")))
    for old, new in ((f"--dir {other}", "--global"), ("--global", f"--dir {other}")):
        agents(f"connect {tool} {flag} --yes {old}")
        agents(f"connect {tool} --yes {new}")
        status = agents.status(tool, new)
        assert (status["state"], "is served instead" in status["reason"]) == ("needs-attention", True)
        agents(status["reason"].split("`")[1].removeprefix("skillmem ") + " --yes")
        assert agents.status(tool, new)["state"] == "configured"


def test_codexs_server_without_variables_is_outdated_and_mended(agents, project, make):
    old = '[mcp_servers.skillmem]\ncommand = "skillmem"\nargs = ["mcp"]\n'
    mine = "\n# about x\n[x]\ny = 1\n"
    file = make({".codex/config.toml": old + mine}, "cwd") / ".codex/config.toml"
    agents("connect codex --yes")
    assert agents.status("codex")["state"] == "outdated"
    agents("connect codex --mcp --yes")
    assert agents.status("codex")["state"] == "configured"
    assert "XDG_CONFIG_HOME" in tomllib.loads(file.read_text())["mcp_servers"]["skillmem"]["env_vars"]
    assert file.read_text().endswith(mine)
    agents("disconnect codex --yes")
    assert file.read_text() == mine


def test_openclaws_server_is_told_where_the_users_folders_are(agents, home, monkeypatch):
    file = home / ".openclaw/openclaw.json"
    agents("connect openclaw --mcp --yes")
    monkeypatch.setenv("XDG_CONFIG_HOME", str(home / ".config"))
    assert agents.status("openclaw")["state"] == "outdated"
    agents("connect openclaw --mcp --yes")
    server = json.loads(file.read_text())["mcp"]["servers"]["skillmem"]
    assert server["env"] == {"XDG_CONFIG_HOME": str(home / ".config")}
    monkeypatch.delenv("XDG_CONFIG_HOME")
    agents("disconnect openclaw --yes")
    assert not file.exists()


def test_status_says_how_much_of_the_index_the_last_start_delivered(agents, home):
    root = home / ".config/skillmem/memory"
    assert agents.status("claude")["load"] is None
    record_receipt("claude", "start", root, ["INDEX.md"], load="cut")
    record_receipt("claude", "prompt", root, ["a.md"])
    assert agents.status("claude")["load"] == "cut"
    assert "delivered a cut index" in agents("status claude").out


@pytest.mark.parametrize(
    ("tool", "variables", "files"),
    [
        ("opencode", {"OPENCODE_CONFIG_DIR": "~/oc"}, "oc/AGENTS.md oc/plugins/skillmem.js oc/opencode.json"),
        (
            "openclaw",
            {"OPENCLAW_HOME": "~/svc"},
            "svc/.openclaw/workspace/AGENTS.md svc/.openclaw/openclaw.json",
        ),
        ("openclaw", {"OPENCLAW_HOME": "~/svc", "OPENCLAW_WORKSPACE_DIR": "~/w"}, "svc/w/AGENTS.md"),
        ("devin", {}, ".config/devin/AGENTS.md .config/devin/mcp_config.json"),
    ],
)
def test_a_tools_other_folder(agents, home, monkeypatch, tool, variables, files):
    (home / ".config/devin").mkdir()
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    before = agents.tree(home)
    changed = agents(f"connect {tool} --hooks --mcp --yes --json").json["changed"]
    assert {str(home / file) for file in files.split()} <= set(changed)
    assert agents.status(tool)["found"]
    agents(f"disconnect {tool} --yes")
    assert agents.tree(home) == before


def test_what_is_in_a_tools_former_folder_is_neither_doubled_nor_left_behind(agents, home, monkeypatch):
    (home / "oc").mkdir()
    before = agents.tree(home)
    agents("connect windsurf opencode --hooks --mcp --yes")
    (home / ".config/devin").mkdir()
    with monkeypatch.context() as moved:
        moved.setenv("OPENCODE_CONFIG_DIR", "~/oc")
        changed = agents("connect devin opencode --hooks --mcp --yes --json").json["changed"]
        assert changed == [str(home / "oc/AGENTS.md")]
        agents("disconnect devin opencode --yes")
    agents("disconnect opencode --yes")
    (home / ".config/devin").rmdir()
    assert agents.tree(home) == before


def test_cursors_hooks_join_the_users_own(agents, project, make):
    mine = json.dumps({"version": 1, "hooks": {"stop": [{"command": "./audit.sh"}]}})
    file = make({".cursor/hooks.json": mine}, "cwd") / ".cursor/hooks.json"
    agents("connect cursor --hooks --yes")
    hooks = json.loads(file.read_text())["hooks"]
    assert [entry["command"] for entry in hooks["stop"]] == ["./audit.sh", "skillmem hook cursor stop"]
    assert {"sessionStart", "postToolUseFailure", "preToolUse", "subagentStart"} < set(hooks)
    assert (agents.status("cursor")["state"], agents.status("cursor")["hooks"]["runnable"]) == (
        "configured",
        True,
    )
    agents("disconnect cursor --yes")
    assert file.read_text() == mine

import json
import shutil
import subprocess
import tomllib
from pathlib import Path

import pytest

from skillmem.agents.receipts import record_failure, record_receipt
from skillmem.connect.launch import Launch, read_hook_command, read_launch
from tests.store.notebooks import is_private


def read(file):
    return json.loads(file.read_text())


def commands(file):
    hooks = read(file)["hooks"]
    return {
        event: [hook["command"] for g in groups for hook in g["hooks"]] for event, groups in hooks.items()
    }


def test_hooks_follow_the_users_own_in_the_users_layout(agents, project, make):
    mine = '{\n\t"hooks": {\n\t\t"Stop": [\n\t\t\t{"hooks": [{"command": "say"}]}\n\t\t]\n\t}\n}\n'
    make({".claude/settings.json": mine}, "cwd")
    assert "Trust this folder" in agents("connect claude --hooks --yes").out
    file = project / ".claude/settings.json"
    assert commands(file) == {
        "Stop": ["say", "skillmem hook claude stop; exit 0"],
        "SessionStart": ["skillmem hook claude start; exit 0"],
        "UserPromptSubmit": ["skillmem hook claude prompt; exit 0"],
        "PostToolUse": ["skillmem hook claude read; exit 0", "skillmem hook claude failure; exit 0"],
        "PostToolUseFailure": ["skillmem hook claude failure; exit 0"],
        "PreToolUse": ["skillmem hook claude file; exit 0"],
        "SubagentStart": ["skillmem hook claude subagent; exit 0"],
    }
    assert '"say"}]},\n\t\t\t{\n\t\t\t\t"hooks": [\n' in file.read_text()


def test_a_hook_of_an_uninstalled_skillmem_exits_0_and_injects_nothing(agents, project, monkeypatch):
    agents("connect gemini --hooks --yes")
    [hook] = read(project / ".gemini/settings.json")["hooks"]["BeforeAgent"][0]["hooks"]
    done = subprocess.run(["/bin/sh", "-c", hook["command"]], env={"PATH": "/none"}, capture_output=True)
    assert (done.returncode, done.stdout, hook["timeout"]) == (0, b"", 15_000)
    monkeypatch.setenv("PATH", "/none")
    status = agents.status("gemini")
    assert (status["state"], status["hooks"]["runnable"]) == ("needs-attention", False)
    assert "skillmem is not on PATH" in status["reason"]


@pytest.mark.parametrize(
    ("command", "launch"),
    [
        ("skillmem hook codex stop || exit 0", Launch(("skillmem",))),
        (
            "'/a b/skillmem' hook codex stop --dir '/n o' --sync || exit 0",
            Launch(("/a b/skillmem",), "/n o", True),
        ),
        ("/v/python -P -m skillmem hook codex stop || exit 0", Launch(("/v/python", "-P", "-m", "skillmem"))),
        ("C:/v/skillmem.exe hook codex stop || exit 0", Launch(("C:/v/skillmem.exe",))),
        ("skillmem hook codex stop", None),
        ("skillmem hook codex stop && say done || exit 0", None),
        ("skillmem hook codex stop --dir $(date) || exit 0", None),
        ("not-skillmem hook codex stop || exit 0", None),
        ("'skillmem hook codex stop || exit 0", None),
    ],
)
def test_the_stored_command_lines_are_recognised(command, launch):
    assert read_hook_command(command, "codex", "stop", "posix") == launch
    assert launch is None or launch.hook_command("codex", "stop", "posix") == command
    assert read_launch([], []) is None


def test_a_moved_program_is_reported_and_mended_in_place(agents, home):
    assert "run /hooks" in agents("connect codex --hooks --yes").out
    file = home / ".codex/hooks.json"
    settings = read(file)
    settings["hooks"]["Stop"].append({"hooks": [{"command": "mine"}]})
    settings["hooks"]["Stop"][0]["hooks"][0]["timeout"] = 99
    file.write_text(good := json.dumps(settings))
    file.write_text(good.replace(shutil.which("skillmem"), "/gone/skillmem"))
    assert "/gone/skillmem is missing" in agents.status("codex")["reason"]
    agents("connect codex --hooks --yes")
    assert file.read_text() == good
    assert "/hooks" in agents.status("codex")["hooks"]["step"]
    agents("disconnect codex --yes")
    assert commands(file) == {"Stop": ["mine"]}


def test_a_missing_hook_is_outdated(agents, home):
    agents("connect claude --hooks --yes")
    file = home / ".claude/settings.json"
    settings = read(file)
    del settings["hooks"]["Stop"]
    file.write_text(json.dumps(settings))
    assert agents.status("claude")["state"] == "outdated"


@pytest.mark.parametrize(
    ("tool", "path", "text", "cause"),
    [
        ("claude", ".claude/settings.json", '{"disableAllHooks": true}', "sets disableAllHooks to true"),
        ("claude", ".claude/settings.json", '{"disableAllHooks": false}', None),
        ("codex", ".codex/config.toml", "[features]\nhooks = false\n", "sets features.hooks to false"),
        ("codex", ".codex/config.toml", "[features\n", None),
        ("gemini", ".gemini/settings.json", '{"hooksConfig": {"enabled": false}}', "hooksConfig.enabled"),
        ("openclaw", ".openclaw/openclaw.json", "{plugins: {enabled: false}}", "plugins.enabled"),
        ("openclaw", ".openclaw/openclaw.json", "{plugins: {deny: ['skillmem']}}", "plugins.deny"),
        ("openclaw", ".openclaw/openclaw.json", "{plugins: {allow: ['voice']}}", "plugins.allow"),
        ("openclaw", ".openclaw/openclaw.json", "{plugins: {allow: ['voice', 'skillmem']}}", None),
        ("openclaw", ".openclaw/openclaw.json", "{plugins: {allow: []}}", None),
    ],
)
def test_a_setting_that_turns_hooks_off_is_reported_and_kept(agents, make, tool, path, text, cause):
    make({path: text}, "home")
    printed, status = agents(f"connect {tool} --hooks --yes").out, agents.status(tool)
    assert status["state"] == ("needs-attention" if cause or status["hooks"]["step"] else "configured")
    assert status["hooks"]["runnable"] == (cause is None)
    assert ("Until you change that" in printed) == bool(cause)
    assert cause is None or (cause in printed and cause in status["hooks"]["problem"])


def test_the_users_switch_reaches_a_projects_hooks_unless_the_project_overrides_it(agents, project, make):
    make({".claude/settings.json": '{"disableAllHooks": true}'}, "home")
    agents("connect claude --hooks --yes")
    assert not agents.status("claude")["hooks"]["runnable"]
    file = project / ".claude/settings.json"
    file.write_text(json.dumps(read(file) | {"disableAllHooks": False}))
    assert agents.status("claude")["hooks"]["runnable"]


def test_status_does_not_run_a_program_that_a_clone_names(agents, project, make):
    agents("connect claude --hooks --yes")
    make({"skillmem": "#!/bin/sh\ntouch ran\n"}, "cwd")
    (project / "skillmem").chmod(0o755)
    file = project / ".claude/settings.json"
    file.write_text(file.read_text().replace('"skillmem', '"./skillmem'))
    assert agents.status("claude")["state"] == "needs-attention"
    assert not (project / "ran").exists()


def test_the_users_own_skillmem_hook_and_server_are_neither_doubled_nor_removed(agents, project, make):
    hook = {"hooks": {"Stop": [{"hooks": [{"command": "uv run skillmem hook claude stop"}]}]}}
    server = {"mcpServers": {"skillmem": {"command": "skillmem", "args": ["mcp", "--read-only"]}}}
    make({".claude/settings.json": json.dumps(hook), ".mcp.json": json.dumps(server)}, "cwd")
    before = agents.tree(project)
    assert agents("connect claude --hooks --mcp --yes").err.count("of your own") == 2
    assert commands(project / ".claude/settings.json")["Stop"] == ["uv run skillmem hook claude stop"]
    agents("disconnect claude --yes")
    assert agents.tree(project) == before


def test_background_sync_is_opt_in_and_stays_until_turned_off(agents, home, project):
    def syncing(options):
        agents(f"connect claude -g --hooks --yes {options}")
        found = commands(home / ".claude/settings.json")
        return [event for event, lines in found.items() for line in lines if "--sync" in line]

    both = ["SessionStart", "Stop"]
    assert [syncing(""), syncing("--sync"), syncing(""), syncing("--no-sync")] == [[], both, both, []]
    assert agents("connect claude -g --sync --yes").code == 2
    assert agents("connect claude -p --hooks --sync --yes").code == 2


def test_each_tool_gets_its_own_shape_of_server(agents, home, make):
    notes, program = make({"INDEX.md": ""}), Path(shutil.which("skillmem")).as_posix()
    agents(f"connect claude codex opencode copilot openclaw workbuddy --mcp --yes --dir '{notes}'")
    standard = {"command": program, "args": ["mcp", "--dir", str(notes)]}
    assert read(home / ".claude.json") == {"mcpServers": {"skillmem": standard}}
    assert is_private(home / ".claude.json")
    assert read(home / ".workbuddy/mcp.json") == {"mcpServers": {"skillmem": standard}}
    codex = tomllib.loads((home / ".codex/config.toml").read_text())
    assert {"XDG_CONFIG_HOME", "XDG_STATE_HOME"} < set(codex["mcp_servers"]["skillmem"].pop("env_vars"))
    assert codex == {"mcp_servers": {"skillmem": standard}}
    assert read(home / ".openclaw/openclaw.json") == {"mcp": {"servers": {"skillmem": standard}}}
    assert read(home / ".copilot/mcp-config.json")["mcpServers"] == {
        "skillmem": {"type": "local", **standard, "tools": ["*"]}
    }
    assert read(home / ".config/opencode/opencode.json")["mcp"] == {
        "skillmem": {"type": "local", "command": [program, *standard["args"]]}
    }
    assert len(agents("connect codex opencode --mcp --yes --json").json["changed"]) == 4
    assert tomllib.loads((home / ".codex/config.toml").read_text())["mcp_servers"]["skillmem"]["args"] == [
        "mcp"
    ]


@pytest.mark.parametrize("commented", ["\n# why\nargs", "  # why\nargs"])
def test_a_comment_inside_our_toml_table_is_not_lost(agents, home, commented):
    agents("connect codex --mcp --yes")
    file = home / ".codex/config.toml"
    file.write_text(text := file.read_text().replace("\nargs", commented))
    assert (agents("disconnect codex --yes").code, file.read_text()) == (1, text)


@pytest.mark.parametrize("later", ['\n# about x\n[x]\ny = "z"\n', "# the end\n", "[x]\n"])
def test_toml_written_below_our_table_survives(agents, home, make, later):
    file = make({".codex/config.toml": 'model = "m"\n'}, "home") / ".codex/config.toml"
    agents("connect codex --mcp --yes")
    file.write_text(file.read_text() + later)
    agents("disconnect codex --yes")
    assert file.read_text() == 'model = "m"\n' + later


@pytest.mark.parametrize(
    ("tool", "path", "text", "reason"),
    [
        ("claude", ".claude/settings.json", '{"a": 1,}', "cannot be parsed as JSON"),
        ("claude", ".claude/settings.json", "[" * 100_000, "cannot be parsed as JSON"),
        ("claude", ".claude/settings.json", "[]", "should hold an object at the top"),
        ("claude", ".claude/settings.json", '{"hooks": {"Stop": {}}}', "should hold a list at 'hooks.Stop'"),
        ("claude", ".claude/settings.json", '{"hooks": {}, "hooks": {}}', "the key 'hooks' twice"),
        ("claude", ".claude.json", '{"mcpServers": null}', "should hold an object at 'mcpServers'"),
        ("gemini", ".gemini/settings.json", '{\n"a": 1 "b": 2}', "near line 2 column 8"),
        ("codex", ".codex/config.toml", "a = ", "cannot be parsed as TOML"),
        ("codex", ".codex/config.toml", "mcp_servers = 1", "should hold a table"),
        ("opencode", ".config/opencode/plugins/skillmem.js", "// mine", "is not skillmem's plugin"),
    ],
    ids=range(10),
)
def test_settings_that_cannot_be_edited_are_left_as_they_are(agents, home, make, tool, path, text, reason):
    make({path: text}, "home")
    result = agents(f"connect {tool} --hooks --mcp --yes")
    assert (result.code, (home / path).read_text()) == (1, text)
    assert reason in result.err
    assert agents.status(tool)["mode"] == "passive"


@pytest.mark.parametrize("text", ["// See src/*.ts", "/* Nothing {yet}. */\r\n"])
def test_settings_of_comments_alone_are_filled_and_restored(agents, home, make, text):
    file = make({".gemini/settings.json": text}, "home") / ".gemini/settings.json"
    assert agents("connect gemini --mcp --yes").code == 0
    assert file.read_bytes().startswith(text.encode()) and agents.status("gemini")["mcp"]["installed"]
    agents("disconnect gemini --yes")
    assert file.read_bytes() == text.encode()


def test_openclaws_consent_stays_with_the_user(agents, home):
    assert "allowConversationAccess true" in agents("connect openclaw --hooks --sync --yes").out
    file, plugin = home / ".openclaw/openclaw.json", home / ".openclaw/skillmem-plugin"
    settings = read(file)
    assert settings == {
        "plugins": {"load": {"paths": [str(plugin)]}, "entries": {"skillmem": {"enabled": True}}}
    }
    launch = {"program": [Path(shutil.which("skillmem")).as_posix()], "options": ["--sync"]}
    assert f"const HOOK = {json.dumps(launch)};" in (plugin / "index.js").read_text()
    assert agents.status("openclaw")["hooks"]["step"]
    settings["plugins"]["entries"]["skillmem"]["hooks"] = {"allowConversationAccess": True}
    file.write_text(json.dumps(settings | {"mine": 1}))
    assert agents.status("openclaw")["hooks"]["step"] is None
    agents("disconnect openclaw --yes")
    assert (read(file), plugin.exists()) == ({"mine": 1}, False)


def test_status_shows_the_last_delivery_and_failures(agents, home):
    agents("connect claude --hooks --yes")
    assert "hooks: installed, runnable; MCP: not installed; last delivery: never" in agents("status").out
    record_receipt("claude", "prompt", home / ".config/skillmem/memory", ["a.md"])
    record_failure("claude", "prompt", "the index is locked")
    text = agents("status").out
    assert "last delivery: 20" in text
    assert "claude prompt: the index is locked" in text
    assert agents.status("claude")["last_delivery"].endswith("+00:00")


def test_a_shared_server_file_is_written_once_and_its_readers_are_named(agents, project):
    assert (
        ".mcp.json is shared, so this change reaches: claude, codebuddy."
        in agents("connect claude --mcp -y").err
    )
    assert agents("connect codebuddy --mcp -y --json").json["changed"] == [str(project / "CODEBUDDY.md")]

"""`connect` costs no tool a file, and `status` is green only for a block that the tool loads."""

import json
import os
import subprocess

import click
import pytest

from skillmem.cli.commands import agents as commands

MINE = "# Mine\n"
PARENT = "../CLAUDE.md"


def connect(agents, project, tools):
    result = agents(f"connect {tools} --yes --json")
    assert result.code == 0, result.err
    return [os.path.relpath(file, project).replace(os.sep, "/") for file in result.json["changed"]]


@pytest.mark.parametrize(
    ("tools", "files", "expected"),
    [
        ("claude", {".claude/AGENTS.md": MINE}, ".claude/AGENTS.md"),
        ("claude", {"CLAUDE.md": "\ufeff\r\n", "AGENTS.md": MINE}, "AGENTS.md"),
        ("claude", {"CLAUDE.md": "<!-- soon -->\n", "AGENTS.md": MINE}, "AGENTS.md"),
        ("claude", {"../AGENTS.md": MINE}, "AGENTS.md"),
        ("claude", {PARENT: MINE, "AGENTS.md": MINE}, "CLAUDE.md"),
        (
            "claude",
            {"CLAUDE.md": MINE, ".claude/settings.local.json": '{"claudeMdExcludes": ["**/cwd/CLAUDE.md"]}'},
            "AGENTS.md",
        ),
        (
            "claude",
            {"CLAUDE.md": MINE, ".claude/settings.json": '{"claudeMdExcludes": ["CLAUDE.md"]}'},
            "CLAUDE.md",
        ),
        ("claude", {"CLAUDE.md": "See @AGENTS.md.\n", "AGENTS.md": MINE}, "AGENTS.md"),
        ("claude", {"CLAUDE.md": "见 @AGENTS.md。\n", "AGENTS.md": MINE}, "CLAUDE.md"),
        ("gemini", {"GEMINI.md": "See @AGENTS.md.\n", "AGENTS.md": MINE}, "GEMINI.md"),
        ("gemini", {"GEMINI.md": "See @./AGENTS.md\r\n", "AGENTS.md": MINE}, "AGENTS.md"),
        ("copilot", {"CLAUDE.md": "", ".claude/AGENTS.md": MINE}, ".github/copilot-instructions.md"),
        ("codex", {"CLAUDE.md": MINE, "opencode.json": "{}"}, "AGENTS.override.md"),
        ("codebuddy", {"AGENTS.md": "字" * 39_900}, ".codebuddy/CODEBUDDY.md"),
    ],
)
def test_the_block_goes_where_it_is_loaded_and_hides_nothing(agents, project, make, tools, files, expected):
    make(files, "cwd")
    before = agents.tree(project)
    assert connect(agents, project, tools) == [expected]
    assert agents.status(tools)["state"] == "configured"
    assert connect(agents, project, tools) == []
    agents(f"disconnect {tools} --yes")
    assert agents.tree(project) == before


def test_a_new_file_imports_what_only_this_machine_hides(agents, project, make):
    make({PARENT: MINE, "AGENTS.md": MINE}, "cwd")
    connect(agents, project, "claude")
    assert (project / "CLAUDE.md").read_text().startswith("@AGENTS.md\n\n<!-- skillmem")


def test_the_users_own_file_is_no_parents_file(agents, make, home, monkeypatch):
    files = {".skillmem.yml": "dir: m", "m/INDEX.md": "", "AGENTS.md": MINE, "../.claude/CLAUDE.md": MINE}
    monkeypatch.chdir(project := make(files, "home/shop"))
    assert connect(agents, project, "claude") == ["AGENTS.md"]


def test_instructions_in_a_folder_below_stay_loaded(agents, project, make):
    (project / ".git/HEAD").unlink()
    subprocess.run(["git", "init", "--quiet"], check=True)
    make({"src/AGENTS.md": MINE}, "cwd")
    assert connect(agents, project, "claude") == ["AGENTS.md"]


def test_a_block_that_would_cost_the_middle_of_the_file_is_refused(agents, home, make):
    make({".openclaw/workspace/AGENTS.md": "x" * 19_900}, "home")
    result = agents("connect openclaw -g --yes --json")
    assert (result.code, result.json["changed"]) == (1, [])
    assert "over OpenClaw's size limit" in result.err


@pytest.mark.parametrize(
    ("tool", "first", "later", "reason"),
    [
        ("claude", {"AGENTS.md": MINE}, {PARENT: MINE}, "CLAUDE.md is read in its place"),
        ("claude", {"AGENTS.md": MINE}, {"../.claude/CLAUDE.md": MINE}, "CLAUDE.md is read in its place"),
        (
            "claude",
            {},
            {".claude/settings.local.json": '{"claudeMdExcludes": ["**/cwd/CLAUDE.md"]}'},
            "excludes it",
        ),
        (
            "claude",
            {},
            {"../home/.claude/settings.json": '{"claudeMdExcludes": ["**/cwd/C*"]}'},
            "excludes it",
        ),
        (
            "gemini",
            {"GEMINI.md": "@AGENTS.md", "AGENTS.md": MINE},
            {"GEMINI.md": "@AGENTS.md."},
            "`AGENTS.md.`",
        ),
        (
            "claude",
            {"CLAUDE.md": "@AGENTS.md", "AGENTS.md": MINE},
            {"CLAUDE.md": "@a.md", "a.md": "@b.md", "b.md": "@c.md", "c.md": "@d.md", "d.md": "@AGENTS.md"},
            "4 hops",
        ),
    ],
)
def test_a_block_that_is_no_longer_loaded_is_reported_and_mended(
    agents, project, make, tool, first, later, reason
):
    make(first, "cwd")
    connect(agents, project, tool)
    make(later, "cwd")
    status = agents.status(tool)
    assert (status["state"], reason in status["reason"]) == ("not-configured", True)
    connect(agents, project, tool)
    assert agents.status(tool)["state"] == "configured"


def test_codex_has_one_limit_for_all_folders(agents, project, make, monkeypatch):
    make({"AGENTS.md": "x" * 32_500, "app/.skillmem.yml": "dir: m", "app/m/INDEX.md": ""}, "cwd")
    monkeypatch.chdir(project / "app")
    assert "with the files above it, is over" in agents("connect codex --yes").err
    assert agents.status("codex")["state"] == "needs-attention"


@pytest.mark.parametrize("scope", ["-p", "-g"])
@pytest.mark.parametrize(
    ("tool", "file"),
    [
        ("claude", ".claude/settings.local.json"),
        ("copilot", ".github/copilot/settings.json"),
    ],
)
def test_any_settings_file_can_turn_hooks_off(agents, project, make, tool, file, scope):
    agents(f"connect {tool} {scope} --hooks --yes")
    make({file: '\ufeff{"disableAllHooks": true}'}, "cwd")
    status = agents.status(tool)
    assert (status["state"], status["hooks"]["runnable"]) == ("needs-attention", False)
    assert str(project / file) in status["reason"]


def test_a_server_that_is_turned_off_needs_attention(agents, project, make):
    agents("connect claude --mcp --yes")
    make({".claude/settings.local.json": json.dumps({"disabledMcpjsonServers": ["skillmem"]})}, "cwd")
    status = agents.status("claude")
    assert (status["state"], status["mcp"]["runnable"]) == ("needs-attention", False)


def test_a_tool_that_is_connected_globally_is_shown_so_in_a_project(agents, project, home):
    agents("connect claude -g --hooks --yes")
    status = agents.status("claude")
    assert (status["state"], status["file"]) == ("global", str(home / ".claude/CLAUDE.md"))
    assert status["hooks"]["runnable"]
    assert agents.status("gemini")["state"] == "not-configured"


@pytest.mark.parametrize("index", ["", "\ufeff \r\n", "<!-- later -->\n"])
def test_an_empty_index_is_reported_as_empty(agents, project, cli, index):
    (project / "memory/INDEX.md").write_text(index, encoding="utf-8")
    cli("hook", "claude", "start", stdin=json.dumps({"session_id": "s", "cwd": str(project)}))
    assert agents.status("claude")["load"] == "empty"


@pytest.mark.parametrize(
    ("options", "answers", "mode"),
    [
        ("", ["Y", "y"], "active"),
        ("", ["", "y"], "passive"),
        ("--update-mode always", ["y"], "always"),
        ("--yes", [], "passive"),
    ],
)
def test_on_a_terminal_connect_asks_once_whether_agents_may_write(
    agents, project, monkeypatch, options, answers, mode
):
    typed = list(answers)
    monkeypatch.setattr(commands, "interactive", lambda: True)
    monkeypatch.setattr(click.termui, "visible_prompt_func", lambda _: typed.pop(0))
    first = agents(f"connect claude {options}")
    assert ("Nothing is recorded otherwise" in first.err) == (len(answers) == 2)
    assert (agents.status("claude")["mode"], typed) == (mode, [])
    assert "May agents write" not in agents("connect claude").err

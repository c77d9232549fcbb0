import os

import pytest

from skillmem.agents.tools import TOOLS
from skillmem.connect.guidance import find_blocks

MINE = "# Mine\n"
SKILLSHARE = (
    "<!-- skillshare:memory scope=global sha256=0123456789abcdef -->\nx\n<!-- /skillshare:memory -->\n"
)


def changed(agents, line, base):
    result = agents(f"connect {line} --yes --json")
    assert result.code == 0, result.err
    return [os.path.relpath(file, base).replace(os.sep, "/") for file in result.json["changed"]]


@pytest.mark.parametrize(
    ("tool", "variables", "files", "expected"),
    [
        ("claude", {}, {}, ".claude/CLAUDE.md"),
        ("claude", {"CLAUDE_CONFIG_DIR": "~/c"}, {}, "c/CLAUDE.md"),
        ("codex", {"CODEX_HOME": "~/c"}, {}, "c/AGENTS.md"),
        (
            "codex",
            {},
            {".codex/AGENTS.override.md": MINE, ".codex/AGENTS.md": MINE},
            ".codex/AGENTS.override.md",
        ),
        ("codex", {}, {".codex/AGENTS.override.md": "\n", ".codex/AGENTS.md": MINE}, ".codex/AGENTS.md"),
        ("gemini", {"GEMINI_CLI_HOME": "~/g"}, {}, "g/.gemini/GEMINI.md"),
        ("gemini", {}, {".gemini/settings.json": '{"context": {"fileName": ["X.md"]}}'}, ".gemini/X.md"),
        ("opencode", {}, {}, ".config/opencode/AGENTS.md"),
        ("opencode", {}, {".claude/CLAUDE.md": MINE}, ".claude/CLAUDE.md"),
        (
            "opencode",
            {"OPENCODE_DISABLE_CLAUDE_CODE": "1"},
            {".claude/CLAUDE.md": MINE},
            ".config/opencode/AGENTS.md",
        ),
        ("copilot", {"COPILOT_HOME": "~/c"}, {}, "c/copilot-instructions.md"),
        ("windsurf", {}, {}, ".codeium/windsurf/memories/global_rules.md"),
        ("codebuddy", {"CODEBUDDY_CONFIG_DIR": "~/c"}, {}, "c/CODEBUDDY.md"),
        ("openclaw", {}, {}, ".openclaw/workspace/AGENTS.md"),
        ("openclaw", {"OPENCLAW_PROFILE": "work"}, {}, ".openclaw-work/workspace/AGENTS.md"),
        ("openclaw", {"OPENCLAW_STATE_DIR": "~/s"}, {}, "s/workspace/AGENTS.md"),
        ("openclaw", {"OPENCLAW_WORKSPACE_DIR": "~/w"}, {}, "w/AGENTS.md"),
        (
            "openclaw",
            {},
            {".openclaw/openclaw.json": "{agents: {defaults: {workspace: '~/d',}}}"},
            "d/AGENTS.md",
        ),
        (
            "openclaw",
            {},
            {".openclaw/openclaw.json": "{agents: {entries: {main: {workspace: '~/e'}}}}"},
            "e/AGENTS.md",
        ),
    ],
)
def test_the_global_file(agents, home, make, monkeypatch, tool, variables, files, expected):
    make(files, "home")
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    assert changed(agents, tool, home) == [expected]


@pytest.mark.parametrize(
    ("tools", "files", "expected"),
    [
        ("claude", {}, "CLAUDE.md"),
        ("claude", {"AGENTS.md": MINE}, "AGENTS.md"),
        ("claude", {"AGENTS.md": MINE, ".claude/CLAUDE.md": MINE}, ".claude/CLAUDE.md"),
        ("claude codex", {"AGENTS.md": MINE, "CLAUDE.md": "@AGENTS.md\n"}, "AGENTS.md"),
        ("claude", {"AGENTS.md": MINE, "CLAUDE.md": "`see @AGENTS.md`\n```\n@AGENTS.md\n```\n"}, "CLAUDE.md"),
        ("codex", {"CLAUDE.md": MINE}, "AGENTS.md"),
        ("codex", {"T.md": MINE, ".codex/config.toml": 'project_doc_fallback_filenames = ["T.md"]'}, "T.md"),
        ("codex opencode", {"CLAUDE.md": MINE}, "AGENTS.override.md CLAUDE.md"),
        (
            "cursor windsurf opencode",
            {"CLAUDE.md": MINE},
            "CLAUDE.md .cursor/rules/skillmem.mdc .windsurf/rules/skillmem.md",
        ),
        ("gemini", {"AGENTS.md": MINE}, "GEMINI.md"),
        ("codebuddy", {"AGENTS.md": MINE}, "AGENTS.md"),
        ("copilot", {}, ".github/copilot-instructions.md"),
        ("copilot", {"CLAUDE.md": MINE}, "CLAUDE.md"),
        (" ".join(TOOLS), {"AGENTS.md": MINE}, "AGENTS.md GEMINI.md"),
        (" ".join(TOOLS), {}, "CLAUDE.md AGENTS.md GEMINI.md"),
    ],
)
def test_the_project_file_hides_nothing(agents, project, make, tools, files, expected):
    make(files, "cwd")
    before = agents.tree(project)
    assert changed(agents, tools, project) == expected.split()
    assert changed(agents, tools, project) == []
    agents(f"disconnect {tools} --yes")
    assert agents.tree(project) == before


def test_a_nested_project_does_not_hide_the_repositorys_instructions(agents, project, make, monkeypatch):
    make({"AGENTS.md": MINE, "app/.skillmem.yml": "dir: m", "app/m/INDEX.md": ""}, "cwd")
    monkeypatch.chdir(project / "app")
    assert changed(agents, "claude", project) == ["app/AGENTS.md"]


def test_a_linked_file_is_written_once_and_its_readers_are_named(agents, project, make):
    make({"AGENTS.md": MINE}, "cwd")
    (project / "CLAUDE.md").symlink_to("AGENTS.md")
    (project / "AGENTS.md").chmod(0o640)
    before = agents.tree(project)
    result = agents("connect claude codex --yes")
    assert "reaches: claude, codex, opencode, copilot, cursor, windsurf, codebuddy." in result.err
    assert (project / "CLAUDE.md").is_symlink()
    assert len(find_blocks((project / "AGENTS.md").read_text())) == 1
    assert "reaches: claude, codex" in agents("disconnect claude --yes").err
    assert agents.tree(project) == before


def test_hard_links_stay_one_file(agents, project, make):
    make({"AGENTS.md": MINE}, "cwd")
    os.link(project / "AGENTS.md", project / "CLAUDE.md")
    assert agents("connect claude codex --yes").code == 0
    assert (project / "CLAUDE.md").samefile(project / "AGENTS.md")
    assert len(find_blocks((project / "AGENTS.md").read_text())) == 1


def test_a_block_in_an_imported_file_counts(agents, home, make):
    make({".claude/CLAUDE.md": "@~/shared.md\n", "shared.md": agents("instructions").out}, "home")
    assert changed(agents, "claude", home) == []
    assert agents.status("claude")["file"] == str(home / "shared.md")


@pytest.mark.parametrize("target", ["../home/own.md", ".git/HEAD"])
def test_a_cloned_symlink_cannot_steer_the_write(agents, project, make, tmp_path, target):
    make({"own.md": MINE}, "home")
    (project / "CLAUDE.md").symlink_to(target)
    before = agents.tree(tmp_path)
    result = agents("connect claude --yes")
    assert (result.code, agents.tree(tmp_path)) == (1, before)
    assert "outside the project's own files" in result.err


def test_a_notebook_outside_the_project_leaves_no_path_in_shared_files(agents, make, tmp_path):
    project, notes = make({}, "cwd"), make({"INDEX.md": ""})
    make({".config/skillmem/config.yml": f"projects:\n  {project}: {notes}\n"}, "home")
    assert agents(f"connect {' '.join(TOOLS)} --hooks --mcp --yes").code == 0
    texts = [file.read_text() for file in project.rglob("*") if file.is_file()]
    assert len(texts) == 14
    assert [text for text in texts if str(tmp_path) in text or "/skillmem " in text] == []
    assert agents.status("claude")["state"] == "configured"
    assert f"`{notes}`" in agents("instructions").out


def test_an_outdated_block_is_updated_in_place_and_keeps_its_mode(agents, project):
    agents("connect claude --yes --update-mode always")
    file = project / "CLAUDE.md"
    file.write_text(f"above\n{file.read_text()}below\n")
    (project / "memory/INDEX.md").rename(project / "memory/README.md")
    assert agents.status("claude")["state"] == "outdated"
    agents("connect claude --yes")
    assert file.read_text() == f"above\n{agents('instructions --update-mode always').out}below\n"


@pytest.mark.parametrize(
    ("spoil", "reason"),
    [
        (lambda text: text.replace(b"Never", b"Do not"), "edited by hand"),
        (
            lambda text: text.replace(b"<!-- /skillmem:memory -->", b""),
            "line 1 opens a block that is never closed",
        ),
        (lambda text: text + "é".encode("latin-1"), "is not UTF-8"),
        (lambda text: text.decode().encode("utf-16-le"), "NUL bytes"),
    ],
)
def test_a_spoiled_file_is_kept_and_reported_while_others_go_on(agents, home, spoil, reason):
    agents("connect claude --yes")
    file = home / ".claude/CLAUDE.md"
    file.write_bytes(spoiled := spoil(file.read_bytes()))
    for line in ("connect claude codex --update-mode active", "disconnect claude codex"):
        result = agents(f"{line} --yes --json")
        assert (result.code, result.json["changed"]) == (1, [str(home / ".codex/AGENTS.md")])
        assert reason in result.err
    status = agents.status("claude")
    assert (file.read_bytes(), status["state"]) == (spoiled, "needs-attention")
    assert reason in status["reason"]


@pytest.mark.parametrize(
    ("prepare", "reason"),
    [
        (lambda file: file.mkdir(), "not a regular file"),
        (lambda file: os.mkfifo(file), "not a regular file"),
        (lambda file: file.symlink_to(file.name), "cannot be read"),
        (lambda file: file.symlink_to("gone.md"), "does not exist"),
        (lambda file: file.touch(0o444), "read-only"),
    ],
)
def test_a_file_that_cannot_be_used_is_skipped(agents, project, prepare, reason):
    prepare(project / "CLAUDE.md")
    result = agents("connect claude --yes --json")
    assert (result.code, result.json["changed"]) == (1, [])
    assert reason in result.err


def test_a_skillshare_block_is_left_alone(agents, home, make):
    make({".claude/CLAUDE.md": SKILLSHARE}, "home")
    assert "skillshare" in agents.status("claude")["reason"]
    assert "skillshare memory block, which is left alone" in agents("connect claude --yes").err
    assert (home / ".claude/CLAUDE.md").read_text().startswith(SKILLSHARE)


@pytest.mark.parametrize(
    ("line", "path", "fits", "too_long", "warning"),
    [
        ("codex -p", "cwd/AGENTS.md", "字" * 10_000, "字" * 10_900, "32,768 bytes, so the block is cut"),
        ("codebuddy -p", "cwd/AGENTS.md", "字" * 38_000, "字" * 40_100, "drops the whole file"),
        ("windsurf -g", "home/.codeium/windsurf/memories/global_rules.md", "x" * 4000, "x" * 5900, "6,000"),
        ("openclaw -g", "home/.openclaw/workspace/AGENTS.md", "x" * 18_000, "x" * 20_100, "cuts the middle"),
    ],
    ids=["codex", "codebuddy", "windsurf", "openclaw"],
)
def test_a_size_limit_is_warned_of(agents, project, make, line, path, fits, too_long, warning):
    make({path: fits}, ".")
    assert "limit" not in agents(f"connect {line} --dry-run").err.replace(str(project.parent), "")
    make({path: too_long}, ".")
    assert warning in agents(f"connect {line} --yes").err
    assert agents.status(*line.split())["state"] == "needs-attention"


@pytest.mark.parametrize("line", ["cursor -g", "workbuddy -g", "workbuddy -p", "openclaw -p"])
def test_a_tool_without_a_file_gets_text_to_paste(agents, project, tmp_path, line):
    before = agents.tree(tmp_path)
    result = agents(f"connect {line}")
    assert (result.code, agents.tree(tmp_path)) == (0, before)
    assert agents(f"instructions {line[-2:]}").out in result.out


def test_a_block_that_came_to_hide_instructions_or_be_hidden_is_reported(agents, project, make, home):
    agents("connect claude --yes")
    agents("connect codex -g --yes")
    make({"cwd/AGENTS.md": MINE, "home/.codex/AGENTS.override.md": MINE}, ".")
    assert f"hides {project / 'AGENTS.md'}" in agents.status("claude")["reason"]
    assert agents.status("codex", "-g")["state"] == "not-configured"
    assert agents("disconnect codex -g --yes --json").json["changed"] == [str(home / ".codex/AGENTS.md")]

"""`lint --agent-files`: what breaks in instruction files, rules and skills, and nothing else."""

import json

import pytest

from skillmem import api
from skillmem.cli.main import run

MINE = "# Mine\n"
SKILL = "---\nname: ship\ndescription: Use it to release.\n---\n# Ship\n"
COLON = SKILL.replace("to release", "when: releasing")
CLAUDE, SHARED = ".claude/skills/ship/SKILL.md", ".agents/skills/ship/SKILL.md"
KEY = "ghp_" + "k3J9x7Qw2LmN8pR4tV6yB1cD5fG0hS9aZ2eU"
BLOCK = "<!-- skillmem:memory v=1 -->\nNotes.\n<!-- /skillmem:memory -->\n"
HOPS = {"CLAUDE.md": "@a.md", "a.md": "@b.md", "b.md": "@c.md", "c.md": "@d.md", "d.md": MINE}


@pytest.fixture
def check(make, git):
    """The findings in a repository that has no notebook."""

    def check(files):
        git(make(files, "cwd"), "init")
        return api.lint(None, agent_files=True, cache=False)

    return check


@pytest.mark.parametrize(
    ("files", "place", "message"),
    [
        (
            {"AGENTS.md": "字字字\n" * 4000},
            "AGENTS.md:3277",
            "Codex cuts this file here: it has 40,000 bytes",
        ),
        ({"AGENTS.md": "x" * 32_000, "a/AGENTS.md": "y\n" * 500}, "a/AGENTS.md:385", "above it take 32,000"),
        ({"CODEBUDDY.md": "字" * 40_001}, "CODEBUDDY.md:1", "CodeBuddy skips this file"),
        (
            {"CLAUDE.md": MINE, ".claude/AGENTS.md": MINE},
            ".claude/AGENTS.md:1",
            "reads `CLAUDE.md` in its place",
        ),
        ({"CLAUDE.local.md": MINE, "AGENTS.md": MINE}, "AGENTS.md:1", "reads `CLAUDE.local.md` in its place"),
        ({"GEMINI.md": "\r\nSee @AGENTS.md.\r\n", "AGENTS.md": MINE}, "GEMINI.md:2", "named `AGENTS.md.`"),
        ({"AGENTS.override.md": BLOCK, "AGENTS.md": MINE}, "AGENTS.md:1", "Codex skips this file"),
        ({"CLAUDE.md": "见 @AGENTS.md。", "AGENTS.md": MINE}, "CLAUDE.md:1", "named `AGENTS.md。`"),
        ({"CLAUDE.md": "@规则.md", "规则.md": MINE}, "CLAUDE.md:1", "no import that starts with `规`"),
        (HOPS | {"d.md": "@e.md", "e.md": MINE}, "d.md:1", "4 hops"),
        ({".claude/rules/a.mdc": MINE}, ".claude/rules/a.mdc:1", "does not end in `.md`"),
        ({".claude/rules/a.md": "---\npaths:\n- ./src/*\n---\n"}, ".claude/rules/a.md:3", "starts with `./`"),
        ({".claude/rules/a.md": "---\nglobs: *.py\n---\n"}, ".claude/rules/a.md:2", "skips the key `globs`"),
        ({".cursor/rules/a.md": MINE}, ".cursor/rules/a.md:1", "does not end in `.mdc`"),
        ({".cursor/rules/a.mdc": MINE}, ".cursor/rules/a.mdc:1", "no front matter"),
        ({".github/instructions/a.md": MINE}, ".github/instructions/a.md:1", "`.instructions.md`"),
        ({".windsurf/rules/a.md": "x\n" * 6001}, ".windsurf/rules/a.md:6001", "Windsurf cuts"),
        ({".claude/skills/ship/skill.md": SKILL}, ".claude/skills/ship/skill.md:1", "not named `SKILL.md`"),
        ({".claude/skills/ship.md": SKILL}, ".claude/skills/ship.md:1", "not in a folder of its own"),
        ({".claude/skills/a/b/SKILL.md": SKILL}, ".claude/skills/a/b/SKILL.md:1", "not directly in"),
        ({CLAUDE: "\n" + SKILL}, f"{CLAUDE}:1", "Claude Code gets no description"),
        ({CLAUDE: COLON.replace(".\n", ".\n  More.\n").replace("\n", "\r\n")}, f"{CLAUDE}:3", "not YAML"),
        ({CLAUDE: SKILL.replace("release", "x" * 1600)}, f"{CLAUDE}:3", "Claude Code loses the end"),
        ({CLAUDE: COLON, ".github/copilot-instructions.md": MINE}, f"{CLAUDE}:3", "Copilot CLI skips"),
        (
            {"a/skills/b/SKILL.md": MINE, "a/.claude-plugin/plugin.json": "{}"},
            "a/skills/b/SKILL.md:1",
            "Claude",
        ),
        ({SHARED: "\ufeff" + SKILL}, f"{SHARED}:1", "Codex skips this skill: it starts with a byte order"),
        ({SHARED: SKILL.replace("name", "title")}, f"{SHARED}:1", "Gemini CLI and OpenCode skip"),
        ({SHARED: SKILL.replace("description", "about")}, f"{SHARED}:1", "no `description`"),
        ({SHARED: SKILL.replace("ship", "s" * 65)}, f"{SHARED}:2", "over 64"),
        ({SHARED: SKILL.replace("release", "x" * 1024)}, f"{SHARED}:3", "over 1,024"),
    ],
)
def test_what_a_tool_skips_or_cuts(check, files, place, message):
    [found] = check(files)
    assert (found.rule, f"{found.path}:{found.line}") == ("not-loaded", place)
    assert message in found.message


@pytest.mark.parametrize(
    "files",
    [
        {},
        {"AGENTS.md": "x" * 32_768},
        {"AGENTS.md": "x" * 40_000, ".codex/config.toml": "project_doc_max_bytes = 65536"},
        {"AGENTS.md": MINE, "CLAUDE.md": "# Other\n", "AGENTS.override.md": MINE},
        {"CLAUDE.md": "See @.claude/AGENTS.md, then ask.", ".claude/AGENTS.md": MINE},
        {"CLAUDE.md": "Ask @alice about @types/node, @/lib/a.md, @~/mine.md, me@x.md and `@gone.md`."},
        {"CLAUDE.md": "```\n@gone.md\n```\n<!-- @gone.md -->\n@local.md\n", ".gitignore": "local.md"},
        {"AGENTS.md": "Write [title](url), [[a name]] or [a](docs/{name}.md). [Other](../other/README.md)"},
        {".github/copilot-instructions.md": "[Guide](docs/guide.md)", "docs/guide.md": "[Not ours](gone.md)"},
        HOPS,
        {
            ".cursor/rules/README.md": MINE,
            ".cursor/rules/a.mdc": "---\nglobs: *.py\n---\nb.md",
            ".cursor/rules/b.md": MINE,
        },
        {".claude/rules/a.md": "---\nglobs: '*.py'\npaths: ['*.py']\n---\n"},
        {CLAUDE: "\ufeff" + COLON.replace("\n", "\r\n"), ".claude/skills/ship/old/SKILL.md": MINE},
        {CLAUDE: "---\ndisable-model-invocation: true\nargument-hint: [a] [b]\n---\n# Ship\n"},
        {"skills/ship/SKILL.md": MINE, "skills/ship/AGENTS.md": "x" * 40_000},
        {
            ".claude/skills/_archived/a/SKILL.md": SKILL,
            ".claude/skills/usage.md": MINE,
            ".cursor/rules/GLOSSARY.md": MINE,
        },
        {".claude/skills/a.md": "# A skill\n", ".claude/commands/a.md": "Read .claude/skills/a.md"},
        {f"tests/fixtures/{SHARED}": MINE},
        {"CLAUDE.local.md": f"My token is {KEY}", ".gitignore": "*.local.md"},
    ],
)
def test_what_works_is_not_reported(check, files):
    assert list(check(files)) == []


def test_the_other_rules_apply(check):
    files = {
        "CLAUDE.md": f"[A](gone.md)\n\n@lost.md.\n\n{KEY}\n\n@docs/a.md",
        "docs/a.md": "a\u202eb\U000e0041",
    }
    assert sorted({(each.path, each.line, each.rule) for each in check(files)}) == [
        ("CLAUDE.md", 1, "dead-link"),
        ("CLAUDE.md", 3, "dead-link"),
        ("CLAUDE.md", 5, "secret"),
        ("docs/a.md", 1, "hidden-text"),
    ]


def test_a_linked_file_is_checked_once_and_never_outside_the_project(check, make):
    project, home = make({}, "cwd"), make({"own.md": KEY}, "home")
    (project / "CLAUDE.md").symlink_to("AGENTS.md")
    (project / "GEMINI.md").symlink_to(home / "own.md")
    assert [(each.path, each.rule) for each in check({"AGENTS.md": "[A](a.md)"})] == [
        ("AGENTS.md", "dead-link")
    ]


def test_a_path_that_was_renamed_is_stale(make, git, capsys):
    project = make({"AGENTS.md": "Rates are in `src/tax.py`.\n", "src/tax.py": "RATE = 0.2\n"}, "cwd")
    make({CLAUDE: SKILL + "Open `src/tax.py`.\n", "skills-lock.json": '{"skills": {"ship": {}}}'}, "cwd")
    for step in (
        ["init"],
        ["add", "."],
        ["commit", "-m", "a"],
        ["mv", "src/tax.py", "src/vat.py"],
        ["commit", "-m", "b"],
    ):
        git(project, *step)
    assert run(["lint", "--agent-files"]) == 0
    out = capsys.readouterr().out
    assert "AGENTS.md:1:15: hint[stale-reference] `src/tax.py` has been renamed" in out
    assert out.endswith("Found 1 hint in 2 agent files.\n")
    assert not git(project, "status", "--porcelain", "--ignored")


def test_a_new_project_checks_them_and_fix_and_the_baseline_know_their_place(make, git, capsys):
    project = make({"AGENTS.md": "See [the guide](guide.md).\n"}, "cwd")
    git(project, "init")
    run(["init", "--project"])
    capsys.readouterr()
    assert run(["lint", "--fix", "--unlink-dead", "--json"]) == 1
    assert [each["path"] for each in json.loads(capsys.readouterr().out)["diagnostics"]] == ["../AGENTS.md"]
    assert run(["lint"]) == 1
    assert capsys.readouterr().out.startswith("AGENTS.md:1:17: error[dead-link] Link to `guide.md`")
    assert [run(["lint", "--write-baseline"]), run(["lint"])] == [0, 0]


def test_a_deleted_path_is_only_a_hint_and_a_renamed_one_a_warning(make, git):
    files = {"AGENTS.md": "Run `bin/a.sh`.\n\nRun `bin/b.sh`.\n", "bin/a.sh": "echo a\n", "bin/b.sh": "ls\n"}
    project = make(files, "cwd")
    api.init(project=True)
    for step in ("init", "add .", "commit -m a", "rm bin/a.sh", "mv bin/b.sh bin/c.sh", "commit -m b"):
        git(project, *step.split())
    assert [(each.line, each.severity) for each in api.lint(project / "memory")] == [
        (1, "hint"),
        (3, "warning"),
    ]

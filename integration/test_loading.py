"""The model of what each tool loads, skips or cuts agrees with the tool, and so do `connect` and `status`."""

import json
import re

import pytest

from integration.approvals import trust_project
from integration.user import GUIDANCE, INDEX_LINE, OWN_INSTRUCTIONS, connect, status_of
from skillmem.agents.files import AgentFiles
from skillmem.agents.loading import Loading
from skillmem.agents.rules import rule_fault
from skillmem.agents.skills import skill_fault
from skillmem.agents.tools import TOOLS

SKILL_FOLDERS = {
    "claude": ".claude",
    "codex": ".agents",
    "gemini": ".agents",
    "copilot": ".github",
    "opencode": ".opencode",
    "codebuddy": ".codebuddy",
}
SKILL = "---\nname: NAME\ndescription: NAME-described\n---\n# Title\n"
SKILLS = {
    "plain/SKILL.md": SKILL,
    "crlf/SKILL.md": SKILL.replace("\n", "\r\n"),
    "lower/skill.md": SKILL,
    "flat.md": SKILL,
    "group/deep/SKILL.md": SKILL,
    "bom/SKILL.md": "\ufeff" + SKILL,
    "blank/SKILL.md": "\n" + SKILL,
    "bare/SKILL.md": "# Title\n",
    "nameless/SKILL.md": SKILL.replace("name: NAME\n", ""),
    "undescribed/SKILL.md": SKILL.replace("description: NAME-described\n", ""),
    "colon/SKILL.md": SKILL.replace("described", "described when: asked"),
    "brackets/SKILL.md": SKILL.replace("described", "described\nargument-hint: [a] [b]"),
    "broken/SKILL.md": SKILL.replace("described", "described when: asked\n  and more"),
    "longname/SKILL.md": SKILL.replace("name: NAME", "name: NAME-" + "x" * 64),
    "long/SKILL.md": SKILL.replace("NAME-described", "word " * 220 + "NAME-described"),
    "longer/SKILL.md": SKILL.replace("NAME-described", "word " * 320 + "NAME-described"),
}


def write(machine, files):
    for path, text in files.items():
        machine.write(machine.project / path, text)


@pytest.mark.only(*SKILL_FOLDERS)
def test_a_skill_is_reported_only_if_the_tool_skips_it_or_loses_its_description(machine):
    names = {path: "zq-" + re.findall(r"(\w+)(?:/SKILL|/skill)?\.md", path)[0] for path in SKILLS}
    folder = SKILL_FOLDERS[machine.tool]
    for path, text in SKILLS.items():
        placed = path.replace(names[path][3:], names[path], 1)
        machine.write(machine.project / folder / "skills" / placed, text.replace("NAME", names[path]))
    turn, *_ = machine.ask("Carry on.")
    # With the mock model Codex lists only paths. CodeBuddy shortens every description.
    shown = "{}/SKILL.md" if machine.tool == "codex" else "{}-described"
    lost = {path for path in SKILLS if shown.format(names[path]) not in turn}
    reported = {path for path, text in SKILLS.items() if skill_fault(path, text, [TOOLS[machine.tool]])}
    allowed = {"codebuddy": {"long/SKILL.md", "longer/SKILL.md"}}.get(machine.tool, set())
    assert reported == lost - allowed


@pytest.mark.only("claude", "gemini", "copilot", "codebuddy")
def test_the_imports_that_it_follows(machine):
    mentions = (
        "@1.md\n\n@hop1.md\n\nSee @stop.md.\n\n见 @wide.md。\n\n@规则.md\n\n`@code.md`\n\n@anchor.md#top\n"
    )
    files = {f"{name}.md": f"zq-{name}-end" for name in ("1", "stop", "wide", "规则", "code", "anchor")}
    files |= {f"hop{hop}.md": f"zq-hop{hop}-end\n\n@hop{hop + 1}.md\n" for hop in range(1, 8)}
    main = {"gemini": "GEMINI.md", "codebuddy": "CODEBUDDY.md"}.get(machine.tool, "CLAUDE.md")
    write(machine, files | {main: mentions})
    turn, *_ = machine.ask("Carry on.")
    expected = {file.stem for file in Loading(AgentFiles(machine.project), TOOLS[machine.tool]).files[1:]}
    assert set(re.findall(r"zq-(\w+)-end", turn)) == expected


@pytest.mark.only("claude", "copilot")
def test_the_rules_that_it_skips(machine):
    home = {"claude": ".claude/rules", "copilot": ".github/instructions"}[machine.tool]
    rules = {
        "claude": {
            "a.md": "paths: [src/*.py]",
            "b.mdc": "a: b",
            "c.md": "paths: [./src/*.py]",
            "d.md": "globs: x/*",
        },
        "copilot": {"a.instructions.md": "applyTo: '**'", "b.md": "applyTo: '**'"},
    }[machine.tool]
    texts = {name: f"---\n{front}\n---\nzq-{name[0]}-end\n" for name, front in rules.items()}
    write(machine, {"src/a.py": "x = 1\n"} | {f"{home}/{name}": text for name, text in texts.items()})
    *_, turn = machine.ask("Carry on.", calls=[machine.calls.read(str(machine.project / "src/a.py"))])
    assert [name[0] for name, text in texts.items() if not rule_fault(home, name, text)] == ["a"]
    assert set(re.findall(r"zq-(\w)-end", turn)) == ({"a", "d"} if machine.tool == "claude" else {"a"})


@pytest.mark.only("codex")
def test_codex_cuts_where_lint_says(machine):
    lines = "".join(f"zq-{line}-end {'字' * 20}\n" for line in range(1, 200))
    write(machine, {"AGENTS.md": "x" * 30_000, "app/AGENTS.md": lines})
    [found] = json.loads(machine.run("skillmem", "lint", "--agent-files", "--json"))["diagnostics"]
    machine.project /= "app"
    [turn] = machine.ask("Carry on.")
    assert int(re.findall(r"zq-(\d+)-end", turn)[-1]) in (found["line"] - 1, found["line"])


def assert_connects_and_keeps(machine, files):
    write(machine, files)
    machine.run("skillmem", "init", "--project")
    machine.run("skillmem", "connect", machine.tool, "--yes")
    assert status_of(machine, "--project")["state"] == "configured"
    turn, *_ = machine.ask("Carry on.")
    assert [turn.count(text) for text in (GUIDANCE, OWN_INSTRUCTIONS)] == [1, 1]


@pytest.mark.only("claude")
@pytest.mark.parametrize(
    "files",
    [
        {".claude/AGENTS.md": OWN_INSTRUCTIONS},
        {"AGENTS.md": OWN_INSTRUCTIONS, "CLAUDE.md": "<!-- later -->\n"},
        {"AGENTS.md": OWN_INSTRUCTIONS, "../CLAUDE.md": "# Above\n"},
        {"../AGENTS.md": OWN_INSTRUCTIONS},
        {
            "AGENTS.md": OWN_INSTRUCTIONS,
            "CLAUDE.md": "# Excluded\n",
            ".claude/settings.local.json": '{"claudeMdExcludes": ["**/project/CLAUDE.md"]}',
        },
    ],
)
def test_claude_gets_the_block_and_keeps_the_users_text(machine, files):
    assert_connects_and_keeps(machine, files)


@pytest.mark.only("gemini")
def test_gemini_gets_the_block_beside_an_import_that_it_skips(machine):
    assert_connects_and_keeps(
        machine, {"GEMINI.md": f"{OWN_INSTRUCTIONS} See @AGENTS.md.\n", "AGENTS.md": "# A\n"}
    )


@pytest.mark.only("codebuddy")
def test_codebuddy_keeps_a_file_that_is_near_its_limit(machine):
    assert_connects_and_keeps(machine, {"AGENTS.md": OWN_INSTRUCTIONS + " word" * 7970})


@pytest.mark.only("claude")
def test_a_parents_file_hides_the_block_and_status_says_so(machine):
    connect(machine, "--project")
    write(machine, {"../CLAUDE.md": "# Above\n"})
    [turn] = machine.ask("Carry on.")
    assert (GUIDANCE in turn, status_of(machine, "--project")["state"]) == (False, "not-configured")


@pytest.mark.only("claude", "copilot")
def test_local_settings_turn_hooks_off_and_status_says_so(machine):
    trust_project(machine)
    connect(machine, "--project", "--hooks")
    assert INDEX_LINE in machine.ask("Carry on.")[0]
    write(machine, {TOOLS[machine.tool].settings.project.split()[0]: '{"disableAllHooks": true}'})
    assert INDEX_LINE not in machine.ask("Carry on.")[0]
    assert status_of(machine, "--project")["state"] == "needs-attention"


@pytest.mark.only("codebuddy")
def test_codebuddy_runs_hooks_whatever_its_settings_say(machine):
    connect(machine, "--project", "--hooks")
    write(machine, {".codebuddy/settings.local.json": '{"disableAllHooks": true}'})
    assert INDEX_LINE in machine.ask("Carry on.")[0]
    assert status_of(machine, "--project")["state"] == "configured"

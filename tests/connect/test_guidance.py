import pytest

from skillmem.config.locate import locate
from skillmem.connect.guidance import find_blocks, render_block
from skillmem.connect.instruction_files import installed_mode
from skillmem.resources import template


@pytest.mark.parametrize(
    ("option", "mode", "says"),
    [
        ("", "passive", "only when asked"),
        ("--update-mode active", "active", "Save lasting facts"),
        ("--update-mode ALWAYS", "always", "summarise the lessons in 3 to 5 points"),
    ],
)
def test_each_mode_has_its_own_text(agents, home, option, mode, says):
    text = agents(f"instructions {option}").out
    [block] = find_blocks(text)
    assert (block.scope, block.mode, block.intact) == ("global", mode, True)
    assert says in block.body
    assert f"`{home.as_posix()}/.config/skillmem/memory`" in block.body
    assert agents(f"instructions {option} --json").json == {"block": text}


def test_a_project_notebook_is_relative_however_it_is_named(agents, project):
    text = agents("instructions").out
    assert "`memory` (relative to the project root)" in text
    assert str(project) not in text
    assert agents("instructions --dir memory").out == text


def test_the_global_block_changes_global_notes_from_inside_a_project(agents, project):
    text = agents("instructions --global --update-mode active").out
    assert '`skillmem note retire NOTE --reason "..." --global`' in text
    assert "`skillmem note confirm NOTE --global`" in text


def test_the_block_names_the_real_index_and_a_quoted_folder(agents, make):
    root = make({"MEMORY.md": ""}, "我的 $notes")
    text = agents(f"instructions --dir '{root}'").out
    assert "read `MEMORY.md`" in text
    assert f"--dir '{root.as_posix()}'`" in text
    assert str(root) not in render_block(locate(root), placeholder="/path/to/notes")


def test_a_path_that_would_break_out_of_the_block_is_refused(agents, make):
    root = make({}, "a`\nb")
    assert agents(f"instructions --json --dir '{root}'").json["error"]["code"] == "bad-path"


def test_a_missing_folder_is_refused(agents):
    assert agents("instructions --json --dir typo").json["error"]["code"] == "not-found"


def test_a_skill_block_names_the_file_that_learn_writes(agents, project):
    text = agents("instructions --skill deploy --update-mode always").out
    assert "`skills/deploy/LEARNED.md` in `memory`" in text
    assert "`skillmem brief --skill deploy --project`" in text
    assert "`skillmem learn --nothing-new --skill deploy --project`" in text


@pytest.mark.parametrize("name", ["../x", "a/b", "", "a`b", "a\nb"])
def test_a_bad_skill_name_is_refused(agents, name):
    result = agents(f"instructions --skill '{name}'")
    assert (result.code > 0, result.out) == (True, "")


def test_the_agent_skill_is_printed_as_shipped(agents):
    assert agents("instructions --agent-skill").out == template("skill/SKILL.md")


def test_the_projects_mode_wins_over_the_global_one(agents, project, home):
    assert installed_mode("claude", project) is None
    agents("connect claude -g -y --update-mode always")
    assert installed_mode("claude", project) == "always"
    agents("connect claude -y --update-mode active")
    assert (installed_mode("claude", project / "memory"), installed_mode("claude", home)) == (
        "active",
        "always",
    )

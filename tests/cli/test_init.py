from pathlib import Path

import pytest

from skillmem.config.locate import locate


def test_a_fresh_global_notebook_lints_clean(cli, home):
    root = home / ".config/skillmem/memory"
    assert cli("init", "--json").json == {"root": str(root), "created": ["INDEX.md", "LEARNED.md"]}
    assert cli("lint", "--strict", "--json").json == {"root": str(root), "diagnostics": []}
    assert cli("lesson", "list", "--json").json["lessons"] == []
    assert cli("init", "--json").json["created"] == []


def test_a_project_is_marked_and_found_from_below(cli, make):
    project = make({"src/a.py": ""}, "project")
    created = cli("init", "-p", "--json", cwd=project).json["created"]
    assert created == ["../.skillmem.yml", "INDEX.md", "LEARNED.md"]
    assert cli("init", "-p", "--json", cwd=project / "src").json == {
        "root": str(project / "memory"),
        "created": [],
    }


def test_a_repository_inside_a_project_becomes_its_own(cli, make):
    outer = make({".skillmem.yml": "dir: memory", "inner/.git/HEAD": ""}, "outer")
    assert cli("init", "-p", "--json", cwd=outer / "inner").json["root"] == str(outer / "inner/memory")


def test_existing_files_stay_and_no_second_index_is_made(cli, make):
    root = make({"MEMORY.md": "mine"})
    assert cli("init", "--dir", root, "--json").json["created"] == ["LEARNED.md"]
    assert (root / "MEMORY.md").read_text() == "mine"
    assert "skillmem index add LEARNED.md" in cli("init", "--dir", make({"README.md": ""}, "other")).err


def test_the_index_links_a_lesson_file_in_its_own_spelling(cli, make):
    root = make({"learned.md": ""})
    cli("init", "--dir", root)
    assert cli("lint", root, "--json").json["diagnostics"] == []


def test_a_dry_run_creates_nothing(cli):
    assert "+dir: memory" in cli("init", "-p", "--dry-run").out
    assert list(Path.cwd().iterdir()) == []


def test_an_existing_folder_is_adopted_with_its_real_index(cli, make):
    notes = {f".serena/memories/{name}.md": "" for name in ("README", "a", "b", "c")}
    project = make(notes | {".serena/memories/memory-index.md": "[a](a.md) [[b]] [c](c.md)"}, "project")
    assert "skillmem init --project --dir .serena/memories" in cli("init", "-p", cwd=project).err
    adopted = cli("init", "-p", "--dir", ".serena/memories", "--json", cwd=project).json
    assert (adopted["created"], adopted["changed"]) == ([], ["../../.skillmem.yml"])
    found = locate(cwd=project)
    assert (found.root, found.settings.index) == (project / ".serena/memories", "memory-index.md")
    assert found.settings.rules == {"stale-reference": "warning"}
    assert len(list(found.root.iterdir())) == 5


def test_a_folder_is_adopted_from_inside_it(cli, make):
    project = make({".git/HEAD": "", "docs/我的 #1/a.md": ""}, "project")
    cli("init", "-p", "--team", "--dir", ".", cwd=project / "docs/我的 #1")
    assert (locate(cwd=project).root, locate(cwd=project).settings.team) == (project / "docs/我的 #1", True)


def test_a_notebook_in_use_and_a_folder_outside_are_refused(cli, make):
    project = make({".skillmem.yml": "dir: mine", "mine/a.md": "", "other/b.md": ""}, "project")
    for folder, code in (("other", "exists"), ("../notes", "outside-project")):
        assert cli("init", "-p", "--dir", folder, "--json", cwd=project).json["error"]["code"] == code
    assert (project / ".skillmem.yml").read_text() == "dir: mine"


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("\ufeff# Ours\r\ndir: memory", "\ufeff# Ours\r\ndir: memory\r\nteam: true\r\n"),
        ("team: false  # For now\ndir: memory\n", "team: true  # For now\ndir: memory\n"),
        ("{dir: memory}", "{dir: memory}"),
    ],
)
def test_team_is_set_in_existing_settings_or_refused(cli, make, before, after):
    project = make({".skillmem.yml": before}, "project")
    assert cli("init", "-p", "--team", cwd=project).code == (before == after)
    assert (project / ".skillmem.yml").read_bytes().decode() == after

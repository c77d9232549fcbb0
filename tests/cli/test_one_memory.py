"""In a project, whatever recall shows can be opened and changed, whichever notebook holds it."""

import re
from types import SimpleNamespace

import pytest

from skillmem import api

EDITOR = "# Editor\n\nThe zeppelin keymap lives in init.lua.\n"
FIELDS = ("--context", "CI broke.", "--evidence", "Run 4.")


@pytest.fixture
def both(make, home, monkeypatch):
    files = {
        ".skillmem.yml": "dir: memory\nlessons: {outside: [tasks/lessons.md]}\n",
        "memory/INDEX.md": "# Shop\n",
        "memory/运维 notes.md": "# Deploys\n\nThe zeppelin cluster takes deploys.\n",
        "tasks/lessons.md": "# Lessons\n",
    }
    project = make(files, "shop")
    own = make({"INDEX.md": "# Mine\n", "editor.md": EDITOR}, "home/.config/skillmem/memory")
    lesson = api.learn(
        own, "Pin ruff", context="CI broke.", conclusion="Pin ruff in tox.ini.", evidence="Run 4."
    )
    monkeypatch.chdir(project)
    return SimpleNamespace(project=project / "memory", own=own, id=lesson.id)


def test_search_reads_both_and_each_result_opens_as_shown(cli, both):
    results = cli("search", "zeppelin", "--json").json["results"]
    found = {(each["root"], each["path"]) for each in results}
    assert found == {(str(both.own), "editor.md"), (str(both.project), "运维 notes.md")}
    shown = re.findall(r"^\S+  (.+?:\d+)  .*\[(\w+)\]$", cli("search", "zeppelin").out, re.MULTILINE)
    opened = {scope: cli("show", place, "--json").json["root"] for place, scope in shown}
    assert opened == {"project": str(both.project), "global": str(both.own)}


@pytest.mark.parametrize("naming", [["-p"], ["--dir", "memory"]])
def test_a_named_notebook_means_that_one_alone(cli, both, naming):
    for command in (["search", "keymap"], ["brief"]):
        result = cli(*command, *naming)
        assert (str(both.project) in result.err, str(both.own) in result.err + result.out) == (True, False)
    assert cli("show", "editor.md", *naming).code == 1
    assert cli("show", both.own / "editor.md", *naming).code == 1
    refused = cli("lesson", "retire", both.id, *naming)
    assert (refused.code, "--global" in refused.err) == (1, True)


@pytest.mark.parametrize(
    "command", [["search", "narwhal"], ["show", "narwhal.md"], ["lesson", "show", "ffffff"]], ids=" ".join
)
def test_an_empty_answer_says_where_it_looked(cli, both, command):
    err = cli(*command).err
    assert str(both.project) in err and str(both.own) in err


def test_show_prefers_the_projects_note_and_takes_paths_as_printed(cli, both):
    assert cli("show", "INDEX.md").out == "# Shop\n"
    for written in ("editor.md", both.own / "editor.md", f"Source: {both.own}/editor.md:3"):
        result = cli("show", written)
        assert (result.out, "global notebook" in result.err) == (EDITOR, True)
    assert cli("show", f"{both.own}/INDEX.md:1").out.startswith("# Mine\n")
    assert cli("show", "memory/INDEX.md").out == "# Shop\n"
    for written in (f"{both.project}/../tasks/lessons.md:1", "tasks/lessons.md", "../tasks/lessons.md"):
        assert cli("show", written).out == "# Lessons\n"


def test_show_reads_nothing_else_by_its_full_path(cli, both):
    (private := both.project.parent / "private.md").write_text("x")
    (both.project / "link.md").symlink_to(private)
    for written in (private, "../private.md", both.project / "link.md", f"{both.project}/../private.md"):
        assert cli("show", written).code == 1


def test_brief_marks_global_lessons_and_lists_a_shared_one_once(cli, both):
    mine = cli("learn", "--title", "Vacuum", "--conclusion", "Run VACUUM weekly.", *FIELDS, "--json").json
    brief = cli("brief", "--json").json
    assert brief["ids"] == [mine["id"], both.id]
    assert [line.endswith(", global)") for line in brief["text"].splitlines()[1:3]] == [False, True]
    (both.project / "LEARNED.md").write_bytes((both.own / "LEARNED.md").read_bytes())
    assert cli("brief", "--json").json["ids"] == [both.id]


@pytest.mark.parametrize(
    ("command", "statuses"),
    [
        (["lesson", "confirm", "ID", "--evidence", "Run 9."], ["active"]),
        (["lesson", "set", "ID", "--confidence", "high"], ["active"]),
        (["lesson", "retire", "ID"], ["retired"]),
        (
            ["learn", "Lock", "--conclusion", "Use uv.lock.", *FIELDS, "--supersedes", "ID"],
            ["active", "superseded"],
        ),
    ],
)
def test_a_global_lesson_is_changed_where_it_is(cli, both, command, statuses):
    before = (both.own / "LEARNED.md").read_text()
    result = cli(*(both.id if word == "ID" else word for word in command))
    assert (result.code, "global notebook" in result.out) == (0, True)
    assert (both.own / "LEARNED.md").read_text() != before
    assert [lesson.status for lesson in api.list_lessons(both.own)] == statuses
    assert api.list_lessons(both.project) == []


def test_the_active_lesson_wins_over_a_retired_copy(cli, both):
    (both.project / "LEARNED.md").write_bytes((both.own / "LEARNED.md").read_bytes())
    roots = [cli("lesson", "retire", both.id, "--json").json["root"] for _ in range(2)]
    assert roots == [str(both.project), str(both.own)]


def test_lesson_show_and_list(cli, both):
    shown = cli("lesson", "show", both.id[:4], "--json").json
    assert shown == cli("lesson", "list", "-g", "--json").json["lessons"][0] | {"root": str(both.own)}
    assert "- Conclusion: Pin ruff in tox.ini.\n" in cli("lesson", "show", both.id).out
    assert "The global notebook has 1 more" in cli("lesson", "list").err


def test_list_says_when_the_global_notebook_has_more(cli, both):
    assert "The global notebook has 1 more" in cli("list", "--search", "tox.ini").err
    assert "more" not in cli("list", "--search", "walrus").err + cli("list", "--project").err


@pytest.mark.parametrize("verb", ["write", "append"])
def test_a_write_stays_in_the_project_and_names_the_namesake(cli, both, verb):
    result = cli(verb, "editor.md", "--content", "New.\n", "--json").json
    assert (result["root"], "--global" in result["warnings"][0]) == (str(both.project), True)
    assert [(root / "editor.md").read_text() for root in (both.project, both.own)] == ["New.\n", EDITOR]
    assert cli("append", "editor.md", "--content", "More.", "--json").json["warnings"] == []


@pytest.mark.parametrize("command", [["delete"], ["move", "b.md"], ["write", "--content", "x"]], ids=str)
def test_a_change_with_the_global_notes_version_is_told_where_it_is(cli, both, command):
    version = api.read_note(both.own, "editor.md").version
    result = cli(command[0], "editor.md", *command[1:], "--version", version)
    assert result.code in (1, 3) and "use --global" in result.err
    assert (both.own / "editor.md").read_text() == EDITOR


def test_a_full_path_asks_for_the_global_note(cli, both):
    result = cli("append", both.own / "editor.md", "--content", "More.")
    assert (result.code, (both.own / "editor.md").read_text()) == (0, EDITOR + "More.\n")

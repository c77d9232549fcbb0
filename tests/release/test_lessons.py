"""The release's lessons keep their ids, fields and status, and can still be changed by id."""

import shlex

import pytest

from tests.release.stored import FIRST, SECOND, read_files


@pytest.fixture(params=[(FIRST, "lessons"), (SECOND, "lessons"), (SECOND, "team")], ids=" ".join)
def stored(upgrade, request):
    return upgrade(*request.param)


def listed(cli, *words):
    return {each["id"]: each for each in cli("lesson", "list", "--json", *words).json["lessons"]}


def test_every_lesson_is_read_with_all_its_fields(stored, cli, root):
    before, today = read_files(root), listed(cli)
    assert today.keys() == set(stored["ids"].values())
    assert [{key: today[old["id"]][key] for key in old} for old in stored["lessons"]] == stored["lessons"]
    assert read_files(root) == before


def test_withdrawn_lessons_and_the_run_log_stay_out_of_brief_and_lint(stored, cli):
    assert set(cli("brief", "--json").json["ids"]) == {stored["ids"][name] for name in ("pin", "cache", "uv")}
    assert [each for each in cli("lint", "--json").json["diagnostics"] if each["severity"] != "hint"] == []


def test_lessons_are_changed_by_their_old_ids(stored, cli, root):
    ids, archive = stored["ids"], read_files(root).get("LEARNED.retired.md", "")
    for line in (
        f"lesson confirm {ids['pin']} --evidence 'It held in run 20.'",
        f"lesson set {ids['workers']} --title 'One database a worker'",
        f"lesson retire {ids['cache']}",
    ):
        done = cli(*shlex.split(line))
        assert done.code == 0, done.err
    today = listed(cli)
    assert {name: today[id]["status"] for name, id in ids.items()} == {
        **dict.fromkeys(("pin", "workers", "uv"), "active"),
        **dict.fromkeys(("cache", "mirror"), "retired"),
        "pip": "superseded",
    }
    assert "run 9" in today[ids["pin"]]["evidence"] and "run 20" in today[ids["pin"]]["evidence"]
    assert today[ids["workers"]]["title"] == "One database a worker"
    assert "大促期间没有再出现。" in today[ids["cache"]]["evidence"]
    assert archive in read_files(root).get("LEARNED.retired.md", "")


def test_the_run_log_is_read_and_continued(stored, cli):
    assert cli("learn", "--nothing-new", "Bump the version").code == 0
    [runs] = [each for each in cli("review", "--json").json["findings"] if each["kind"] == "runs"]
    assert all(task in runs["message"] for task in ("Tidy the README", "整理文档", "Bump the version"))


def test_folding_a_teams_files_changes_no_lesson(upgrade, cli, root):
    stored = upgrade(SECOND, "team")
    assert cli("lesson", "fold").code == 0
    assert [path for path in read_files(root) if "LEARNED.d/" in path and path.endswith(".md")] == []
    today, fields = listed(cli), ("title", "date", "confidence", "conclusion", "evidence", "status", "paths")
    assert {id: [each[key] for key in fields] for id, each in today.items()} == {
        each["id"]: [each[key] for key in fields] for each in stored["lessons"]
    }

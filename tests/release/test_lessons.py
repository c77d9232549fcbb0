"""The release's lessons keep their ids, fields and status, and can still be changed by id."""

import shlex

import pytest

from tests.release.stored import read_files


@pytest.fixture
def stored(upgrade):
    return upgrade("lessons")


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
    ids, archive = stored["ids"], (root / "LEARNED.retired.md").read_text(encoding="utf-8")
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
    assert archive in (root / "LEARNED.retired.md").read_text(encoding="utf-8")


def test_the_run_log_is_read_and_continued(stored, cli):
    assert cli("learn", "--nothing-new", "Bump the version").code == 0
    [runs] = [each for each in cli("review", "--json").json["findings"] if each["kind"] == "runs"]
    assert all(task in runs["message"] for task in ("Tidy the README", "整理文档", "Bump the version"))


def test_lessons_of_every_shape_keep_their_ids(upgrade, cli, home):
    """A title may be read better, and a lesson that the release missed may be found."""
    stored = upgrade("shapes")
    lost = {}
    for shape, ids in stored["ids"].items():
        today = listed(cli, "--dir", home / shape)
        lost |= {(shape, id): title for id, title in ids.items() if id not in today}
    assert lost == {}

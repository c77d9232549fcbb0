"""Each function of the API answers as its command does."""

import dataclasses
import datetime
import pickle

import pytest

from skillmem import api

NOTES = {
    "INDEX.md": "# Memory\n\n- [Walrus](walrus.md)\n- [Gone](gone.md)\n",
    "walrus.md": "# Walrus certificate\n\nRotate the walrus certificate with `make rotate-walrus`.\n",
}
FIELDS = {"context": "CI broke.", "conclusion": "Pin ruff with == in `tox.ini`.", "evidence": "Run 4."}


def as_json(results):
    return [api.to_json(each) for each in results]


def test_search_and_recall(make, cli):
    root, prompt = make(NOTES), "rotate the walrus certificate"
    for name in ("search", "recall"):
        found = getattr(api, name)(root, prompt)
        assert found[0].path == "walrus.md"
        assert as_json(found) == cli(name, prompt, "--dir", root, "--json").json["results"]
    assert api.recall(root, "thanks, go on") == []
    with pytest.raises(api.UsageError):
        api.search(root, prompt, top=0)


@pytest.mark.parametrize(
    "call",
    [
        lambda root: api.search(root, "a"),
        lambda root: api.recall(root, "a"),
        lambda root: api.learn(root, "Pin ruff", **FIELDS),
        lambda root: api.build(root, "out"),
        api.list_lessons,
        api.brief,
        api.review,
    ],
)
def test_a_missing_notebook_is_an_error(call, tmp_path):
    with pytest.raises(api.NotFoundError):
        call(tmp_path / "nowhere")


def test_the_life_of_a_lesson(make, cli):
    root = make(NOTES)
    assert "+## Pin ruff" in api.learn(root, "Pin ruff", **FIELDS, dry_run=True).diff
    learned = api.learn(root, "Pin ruff", **FIELDS, date=datetime.date(2026, 3, 14))
    assert (learned.path, learned.version) == ("LEARNED.md", api.read_note(root, "LEARNED.md").version)
    assert api.confirm_lesson(root, learned.id, evidence="Run 9.").confidence == "medium"
    assert api.set_lesson(root, learned.id, title="Pin the linter").id == learned.id
    assert as_json(api.list_lessons(root)) == cli("lesson", "list", "--dir", root, "--json").json["lessons"]
    assert api.brief(root).ids == (learned.id,)
    assert api.brief(root).text == cli("brief", "--dir", root).out

    retired = api.retire_lesson(root, learned.id, reason="Ruff is pinned.")
    assert [(each.title, each.status) for each in api.list_lessons(root)] == [("Pin the linter", "retired")]
    api.undo(root, retired.operation)
    assert [each.id for each in api.list_lessons(root, status="active")] == [learned.id]


def test_review(make, cli):
    root = make(NOTES)
    api.learn(root, "Pin ruff", **FIELDS)
    api.learn(root, "Pin ruff", **FIELDS, force=True)
    assert [each.kind for each in api.review(root)] == ["merge"]
    assert as_json(api.review(root)) == cli("review", "--dir", root, "--json").json["findings"]


def test_build(make, tmp_path):
    root = make(NOTES)
    built = api.build(root, tmp_path / "site")
    assert (built.out / "notes/walrus.md.html").is_file()
    assert dataclasses.asdict(built).keys() == api.to_json(built).keys()
    assert pickle.loads(pickle.dumps(api.lint(root))) == list(built.diagnostics)
    assert (built.pages > 2, list(built.diagnostics)) == (True, api.lint(root))


def test_build_honours_the_baseline(make, tmp_path):
    root = make(NOTES)
    api.write_baseline(root)
    api.append(root, "INDEX.md", "- [New](new.md)")
    assert [each.line for each in api.build(root, tmp_path / "site").diagnostics] == [5]


def test_a_single_folder_takes_a_path_as_it_is_and_a_list_as_a_command_does(make, monkeypatch):
    root = make({"ops/a.md": "# A\n"})
    monkeypatch.chdir(root / "ops")
    assert api.append([root], "a.md:3", "More.").path == "ops/a.md"
    assert api.append(root, "a.md", "More.").path == "a.md"


@pytest.mark.parametrize(
    "call",
    [
        lambda root: api.search([], "a"),
        lambda root: api.connect(root, ["clod"]),
        lambda root: api.connect(root, ["claude"], scope="project"),
        lambda root: api.connect(root, ["claude"], update_mode="eager"),
        lambda root: api.lint(root).render("xml"),
    ],
)
def test_wrong_arguments_are_named(call, make):
    with pytest.raises(api.UsageError):
        call(make(NOTES))


def test_collect_and_sync(make, git, tmp_path):
    make({".claude/CLAUDE.md": "Answer briefly.\n"}, "home")
    git(tmp_path, "init", "--bare", "remote.git")
    mine, theirs, remote = make(NOTES), make({}, "theirs"), tmp_path / "remote.git"
    collected = api.collect(mine)
    assert collected.root == mine
    assert api.sync(mine, remote=remote).sent == tuple(each.path for each in api.list_notes(mine))
    assert set(api.sync(theirs, remote=str(remote)).changed) > set(collected.changed) > set()


def test_recall_hides_the_collected_notes_of_other_projects(make, cli, git):
    root = make({"claude-code/shop/walrus.md": NOTES["walrus.md"]})
    shop, prompt = make({}, "shop"), "rotate the walrus certificate"
    git(shop, "init")
    assert (api.recall(root, prompt), cli("recall", prompt, "--dir", root).out) == ([], "")
    assert "rotate-walrus" in cli("recall", prompt, "--dir", root, cwd=shop).out
    assert [each.path for each in api.search(root, prompt)] == ["claude-code/shop/walrus.md"]

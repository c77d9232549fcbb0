"""Both machines change the same files."""

import pytest

from skillmem import api
from skillmem.curate.change import confirm, retire, set_fields
from skillmem.errors import ConflictError
from skillmem.sync import integrate
from tests.soak import soak

NOTE = "# 部署\n\n" + "".join(f"Step {number} of the deployment.\n" for number in range(10))


def converge(a, b):
    a.sync()
    b.sync()
    a.sync()
    assert a.files == b.files


def conflicts(machine, **options):
    with pytest.raises(ConflictError) as raised:
        machine.sync(**options)
    return raised.value.details["conflicts"]


@pytest.fixture(params=["first", "second"])
def either(request):
    """Lets each of two machines be the one that merges."""
    return converge if request.param == "first" else lambda a, b: converge(b, a)


def test_an_edit_follows_a_move(pair, either):
    a, b = pair({"deploy.md": NOTE})
    a.move("deploy.md", "运维/部署.md")
    b.write({"deploy.md": NOTE.replace("Step 3", "第三步")})
    either(a, b)
    assert a.read("运维/部署.md") == NOTE.replace("Step 3", "第三步")
    assert "deploy.md" not in a.files


def test_a_moved_note_leaves_no_dead_link(pair, either):
    a, b = pair({"deploy.md": NOTE, "INDEX.md": "# M\n\n- [L](LEARNED.md)\n- [Deploy](deploy.md): steps\n"})
    a.move("deploy.md", "ops/deploy.md")
    b.write({"INDEX.md": b.read("INDEX.md").replace("steps", "before a release")})
    api.write(b.root, "new.md", "# New\n\nSee [it](deploy.md).\n")
    either(a, b)
    assert a.read("INDEX.md").endswith("\n- [Deploy](ops/deploy.md): before a release\n- [New](new.md)\n")
    assert a.read("new.md") == "# New\n\nSee [it](ops/deploy.md).\n"
    assert api.lint(a.root) == []


def test_a_deleted_notes_link_does_not_return(pair, either):
    a, b = pair({"deploy.md": NOTE, "INDEX.md": "# M\n\n- [Deploy](deploy.md): steps\n"})
    a.write({"deploy.md": None, "INDEX.md": "# M\n"})
    b.write({"INDEX.md": "# M\n\n- [Deploy](deploy.md): all steps\n- [L](LEARNED.md)\n"})
    either(a, b)
    assert a.read("INDEX.md") == "# M\n\n- [L](LEARNED.md)\n"


def test_a_retired_lesson_stays_retired(pair, either):
    a, b = pair()
    old = a.learn("alpha")
    converge(a, b)
    retire(a.location, old)
    confirm(b.location, old, "Once more.")
    b.learn("beta")
    either(a, b)
    assert [(one.title, one.status) for one in a.lessons] == [("beta", "active"), ("alpha", "retired")]


def test_a_replacement_is_not_mixed_with_the_lesson_it_replaced(pair, either):
    a, b = pair()
    old = a.learn("alpha")
    converge(a, b)
    a.learn("alpha", "Never run `alpha`.", supersedes=old)
    confirm(b.location, old, "Once more.")
    either(a, b)
    assert [(one.conclusion, one.evidence, one.status) for one in a.lessons] == [
        ("Never run `alpha`.", "Seen in alpha.", "active"),
        ("Run `alpha` first.", "Seen in alpha.", "superseded"),
    ]


def test_two_retirements_are_one(pair):
    a, b = pair()
    old = a.learn("alpha")
    converge(a, b)
    retire(a.location, old, "wrong")
    retire(b.location, old, "outdated")
    converge(a, b)
    assert [(one.id, one.status) for one in a.lessons] == [(old, "retired")]


def test_changes_to_different_fields_of_a_lesson_add_up(pair, either):
    a, b = pair()
    one = a.learn("alpha")
    converge(a, b)
    confirm(a.location, one, "On the laptop.")
    confirm(b.location, one, "在服务器上。")
    set_fields(b.location, one, {"conclusion": "Run `alpha --all` first.", "confidence": "high"})
    either(a, b)
    (lesson,) = a.lessons
    assert (lesson.id, lesson.conclusion, lesson.confidence) == (one, "Run `alpha --all` first.", "high")
    assert [lesson.evidence.count(text) for text in ("Seen in", "laptop", "服务器")] == [1, 1, 1]


@pytest.mark.parametrize("side", ["mine", soak("theirs")])
def test_a_conflict_keeps_both_and_blocks_nothing_else(pair, remote, git, side):
    a, b = pair({"n.md": NOTE})
    theirs = NOTE.replace("Step 3", "Theirs").replace("Step 0", "Start")
    mine = NOTE.replace("Step 3", "Mine").replace("Step 9", "End")
    a.write({"n.md": theirs, "a.md": "a\n"}).sync()
    b.write({"n.md": mine, "b.md": "b\n"})
    assert conflicts(b) == conflicts(b) == ["n.md"]
    assert (b.read("n.md"), b.read(".skillmem/conflicts/n.md"), b.read("a.md")) == (mine, theirs, "a\n")
    assert (git(remote, "show", "HEAD:n.md"), git(remote, "show", "HEAD:b.md")) == (theirs, "b\n")
    b.sync(keep=side, notes=("n.md",))
    converge(a, b)
    assert a.read("n.md") == NOTE.replace("Step 3", side.title()).replace("Step 0", "Start").replace(
        "Step 9", "End"
    )
    assert not (b.root / ".skillmem/conflicts").exists()


def test_settling_a_lesson_keeps_both_sides_new_ones(pair):
    a, b = pair()
    one = a.learn("alpha")
    converge(a, b)
    for side, name in ((a, "red"), (b, "blue")):
        set_fields(side.location, one, {"conclusion": f"Set `colour` to {name}."})
        side.learn(name)
    a.sync()
    assert conflicts(b) == ["LEARNED.md"]
    a.learn("later")
    a.sync()
    b.sync(keep="mine")
    assert [lesson.title for lesson in b.lessons] == ["alpha", "red", "blue", "later"]
    assert b.lessons[0].conclusion == "Set `colour` to blue."


@pytest.mark.parametrize(
    ("theirs", "mine"), [(None, NOTE.encode() + b"x\n"), (NOTE.encode() + b"x\n", None), soak(b"\0a", b"\0b")]
)
@pytest.mark.parametrize("side", ["mine", "theirs"])
def test_deletions_and_binaries_conflict_as_wholes(pair, theirs, mine, side):
    a, b = pair({"n.md": NOTE})
    a.write({"n.md": theirs}).sync()
    assert conflicts(b.write({"n.md": mine}), allow_deletes=True) == ["n.md"]
    assert b.files.get("n.md") == mine
    b.sync(keep=side)
    a.sync()
    assert a.files.get("n.md") == b.files.get("n.md") == (mine if side == "mine" else theirs)


def test_a_conflict_ends_when_the_note_is_made_to_agree(pair):
    a, b = pair({"n.md": "one\n"})
    a.write({"n.md": "two\n"}).sync()
    conflicts(b.write({"n.md": "three\n"}))
    assert b.write({"n.md": "two\n"}).sync().conflicts == ()


@pytest.mark.parametrize("step", ["Survey", "Incoming", soak("apply_locked")])
def test_an_edit_during_a_sync_survives(pair, monkeypatch, step):
    a, b = pair({"n.md": NOTE})
    a.write({"n.md": NOTE.replace("Step 0", "Start")}).sync()
    real = getattr(integrate, step)

    def interrupted(*arguments):
        result = real(*arguments)
        monkeypatch.setattr(integrate, step, real)
        b.write({"n.md": b.read("n.md") + "By an agent.\n"})
        return result

    monkeypatch.setattr(integrate, step, interrupted)
    converge(b, a)
    assert a.read("n.md") == NOTE.replace("Step 0", "Start") + "By an agent.\n"


def test_one_clashing_lesson_holds_up_no_other(pair):
    a, b = pair()
    one = a.learn("alpha")
    converge(a, b)
    for side, name in ((a, "red"), (b, "blue")):
        set_fields(side.location, one, {"conclusion": f"Set `colour` to {name}."})
        side.learn(name)
    a.sync()
    assert conflicts(b) == ["LEARNED.md"]
    b.learn("later")
    assert conflicts(b) == ["LEARNED.md"]
    a.sync()
    for side, name in ((a, "red"), (b, "blue")):
        assert [lesson.title for lesson in side.lessons] == ["alpha", "red", "blue", "later"]
        assert side.lessons[0].conclusion == f"Set `colour` to {name}."


def test_words_added_to_a_lesson_that_was_retired_are_kept(pair, either):
    a, b = pair()
    old = a.learn("alpha")
    converge(a, b)
    retire(a.location, old)
    confirm(b.location, old, "在服务器上。")
    either(a, b)
    assert a.read("LEARNED.retired.md").count("在服务器上。") == 1


def test_the_index_that_the_settings_name_merges_by_entry(pair, either):
    index = "# Home\n\n- [A](a.md)\n\nThe end.\n"
    a, b = pair({".skillmem.yml": "index: home.md\n", "home.md": index})
    for side, name in ((a, "x"), (b, "y")):
        side.write({"home.md": index.replace("md)\n", f"md)\n- [{name}]({name}.md)\n")})
    either(a, b)
    assert sorted(a.read("home.md").splitlines()[2:5]) == ["- [A](a.md)", "- [x](x.md)", "- [y](y.md)"]


@pytest.mark.parametrize("heading", ["", soak("# 日志\r\n\r\n")])
def test_two_machines_that_append_to_one_new_note_both_keep_their_text(pair, heading):
    a, b = pair()
    for side, text in ((a, "The cache was cold."), (b, "部署晚了。")):
        api.append(side.root, "log.md", heading + text)
    converge(a, b)
    assert a.read("log.md").split() == [*heading.split(), "The", "cache", "was", "cold.", "部署晚了。"]

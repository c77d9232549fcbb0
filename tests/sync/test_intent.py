"""Sync sends a difference on disk only if someone meant it."""

import shutil
import subprocess

import pytest

from skillmem import api
from skillmem.errors import ConflictError, SkillmemError
from tests.soak import soak
from tests.sync.test_sync import failure

OLD, NEW = "# Ports\n\nUse 80.\n", "# Ports\n\nUse 80.\nB 说用 443。\n"


@pytest.fixture
def hosted(machine, remote, git, tmp_path):
    """A's notebook is tracked in a project. B's line, note and lesson have arrived, and are not committed."""
    git(tmp_path, "init", "--initial-branch=main", "project")
    a, b = machine("project/memory", {"n.md": OLD}).init(), machine("b")
    a.learn("alpha")
    a.sync(remote)
    git(a.root, "add", ".")
    git(a.root, "commit", "-m", "Memory")
    git(a.root, "branch", "old")
    b.sync(remote)
    b.learn("beta")
    b.write({"n.md": NEW, "b.md": "# B\n"}).sync()
    a.sync()
    return a, b


def run(git, machine, commands):
    for command in commands.split("; "):
        git(machine.root.parent, *command.split())


@pytest.mark.parametrize(
    "commands",
    [
        "stash",
        soak("stash push --include-untracked -- memory"),
        "reset --hard; clean -fd",
        soak("add memory/b.md; reset --hard"),
        soak("restore ."),
        "add .; commit -m More; checkout old",
        soak("add .; commit -m More; reset --hard old"),
        soak("add .; commit -m More; checkout old -- memory"),
        "add .; commit -m More; switch --orphan empty",
    ],
)
def test_git_in_the_project_takes_nothing_away_and_later_work_is_sent(hosted, git, commands):
    a, b = hosted
    run(git, a, commands)
    a.learn("gamma")
    with (a.root / "n.md").open("a") as stream:
        stream.write("By hand.\n" * ("orphan" not in commands) or OLD)
    assert "older version" in a.sync().warnings[0]
    b.sync()
    assert a.files == b.files
    assert [lesson.title for lesson in b.lessons] == ["alpha", "beta", "gamma"]
    assert (b.read("n.md"), b.read("b.md")) == (NEW + "By hand.\n" * ("orphan" not in commands), "# B\n")


@pytest.mark.parametrize("name", ["n.md", soak("my name.md")])
def test_an_edit_on_an_old_branch_follows_a_note_that_has_moved(hosted, git, name):
    a, b = hosted
    b.move("n.md", "笔记/ports.md")
    b.sync()
    a.sync()
    run(git, a, "add .; commit -m More; checkout old")
    a.write({"n.md": "Read first.\n" + OLD})
    if name != "n.md":
        a.move("n.md", name)
    a.sync()
    b.sync()
    assert (b.read("笔记/ports.md"), name in b.files, a.files) == ("Read first.\n" + NEW, False, b.files)


def test_an_old_stash_that_is_popped_and_committed_revives_nothing(hosted, git):
    a, b = hosted
    a.write({"unsent.md": "# Unsent\n"})
    run(git, a, "add memory/n.md memory/LEARNED.md; commit -m More; stash --include-untracked")
    b.write({"b.md": None}).sync()
    a.sync()
    run(git, a, "stash pop; add .; commit -m Popped")
    assert a.sync().sent == ("unsent.md",)


def test_a_retirement_that_a_reset_took_back_hides_no_correction(hosted, git):
    a, b = hosted
    api.confirm_lesson(a.root, name := a.lessons[0].id, evidence="Held again.")
    run(git, a, "add .; commit -m More")
    api.retire_lesson(a.root, name)
    run(git, a, "reset --hard")
    api.set_lesson(b.root, name, conclusion="Run `alpha` first, with `--fast`.")
    b.sync()
    a.sync()
    assert "--fast" in a.read("LEARNED.md")


def test_a_lesson_stays_in_the_archive_if_git_took_back_its_return(hosted, git):
    a, b = hosted
    api.retire_lesson(a.root, a.lessons[1].id)
    a.sync()
    api.undo(a.root)
    run(git, a, "stash")
    a.sync()
    b.sync()
    assert ("beta" in b.read("LEARNED.retired.md"), a.files) == (True, b.files)


def test_an_old_version_that_was_moved_while_stashed_is_not_sent_as_a_copy(hosted, git):
    a, b = hosted
    b.write({"n.md": NEW.replace("Use 80.\n", "")}).sync()
    a.sync()
    run(git, a, "stash")
    a.move("n.md", "ports.md")
    run(git, a, "checkout stash -- memory/n.md; stash drop")
    a.sync()
    b.sync()
    assert (b.read("n.md"), "ports.md" in b.files, a.files) == (NEW.replace("Use 80.\n", ""), False, b.files)


def test_my_side_of_a_conflict_can_be_had_after_a_reset(hosted, git):
    a, b = hosted
    b.write({"n.md": NEW.replace("80", "81")}).sync()
    failure(a.write({"n.md": NEW.replace("80", "82")}))
    run(git, a, "reset --hard")
    (warning,) = (one for one in a.sync().warnings if "was in conflict" in one)
    shown = subprocess.run(warning.split("`")[1], shell=True, capture_output=True, check=True)
    assert shown.stdout.decode() == NEW.replace("80", "82")


def test_an_old_branch_revives_nothing_and_adds_its_own_lesson(hosted, git):
    a, b = hosted
    run(git, a, "add .; commit -m More; checkout old")
    a.learn("gamma")
    run(git, a, "commit -am Gamma; checkout main")
    api.retire_lesson(b.root, b.lessons[0].id)
    b.write({"n.md": None}).sync()
    a.sync()
    run(git, a, "add .; commit -m Retire; checkout old")
    a.sync()
    b.sync()
    assert [one.title for one in b.lessons if one.status == "active"] == ["beta", "gamma"]
    assert "n.md" not in b.files


@pytest.mark.parametrize("is_folder", [False, soak(True)])
def test_a_note_that_is_moved_after_a_stash_keeps_the_newer_text(hosted, git, is_folder):
    a, b = hosted
    b.write({"ops/n.md": OLD}).sync()
    a.sync()
    run(git, a, "add .; commit -m More")
    b.write({"ops/n.md": NEW}).sync()
    a.sync()
    run(git, a, "stash")
    api.move(a.root, "ops", "new") if is_folder else a.move("ops/n.md", "new/n.md")
    a.sync()
    b.sync()
    assert (b.read("new/n.md"), "ops/n.md" in b.files, a.files) == (NEW, False, b.files)


def test_a_move_whose_result_is_stashed_deletes_nothing(hosted, git):
    a, b = hosted
    a.move("b.md", "c.md")
    run(git, a, "stash --include-untracked")
    assert (a.sync().sent, a.files) == ((), b.files)


def test_a_stopped_rebase_is_waited_for(hosted, git):
    a, b = hosted
    run(git, a, "add .; commit -m More")
    with pytest.raises(subprocess.CalledProcessError):
        run(git, a, "rebase --root --exec false")
    assert failure(a).code == "git-busy"
    run(git, a, "rebase --abort")
    assert (a.sync().sent, a.files) == ((), b.files)


@pytest.mark.parametrize(
    ("before", "text", "after"),
    [
        ("status", OLD, "log"),
        ("stash; stash pop", OLD, "log"),
        soak("switch -c topic", NEW.replace("443", "8443"), "commit -am Edit"),
        soak("add .; commit -m More", OLD, "commit -am Edit"),
    ],
)
def test_an_edit_or_a_revert_by_hand_is_sent(hosted, git, before, after, text):
    a, b = hosted
    run(git, a, before)
    a.write({"n.md": text, "b.md": None})
    run(git, a, after)
    assert a.sync().warnings == ()
    b.sync()
    assert (b.read("n.md"), "b.md" in b.files) == (text, False)


def test_a_note_removed_by_hand_after_a_stash_is_deleted(hosted, git):
    a, b = hosted
    a.write({"a.md": "# A\n"}).sync()
    run(git, a, "stash")
    a.write({"b.md": None}).sync()
    assert sorted(b.sync().changed) == ["a.md", "b.md"]


def test_a_stash_that_is_popped_after_a_sync_brings_only_its_own_text(hosted, git):
    a, b = hosted
    run(git, a.write({"n.md": "Mine.\n" + NEW}), "stash")
    b.write({"n.md": OLD + "Later.\n"}).sync()
    a.sync()
    run(git, a, "restore .; stash pop")
    a.sync()
    b.sync()
    assert b.read("n.md") == f"Mine.\n{OLD}Later.\n"


def test_a_revert_by_hand_is_sent_though_git_has_looked_at_it(hosted, git):
    a, _ = hosted
    run(git, a.write({"n.md": OLD}), "status; add .")
    assert a.sync().sent == ("n.md",)


@pytest.mark.parametrize("stand_in", ["empty", soak("symlink")])
def test_a_folder_that_was_away_catches_up(hosted, remote, tmp_path, stand_in):
    a, b = hosted
    a.write({"n.md": "Mine.\n" + NEW}).root.rename(tmp_path / "away")
    a.root.mkdir() if stand_in == "empty" else a.root.symlink_to(
        shutil.copytree(tmp_path / "away", tmp_path / "copy")
    )
    b.write({"n.md": NEW + "Later.\n", "b.md": None, "c.md": "# C\n"}).sync()
    a.sync(remote)
    shutil.rmtree(a.root) if stand_in == "empty" else a.root.unlink()
    (tmp_path / "away").rename(a.root)
    a.sync()
    b.sync()
    assert a.files == b.files
    assert (b.read("n.md"), "b.md" in b.files, "c.md" in b.files) == (f"Mine.\n{NEW}Later.\n", False, True)


def test_a_conflict_outlasts_the_folders_absence(hosted, tmp_path):
    a, b = hosted
    b.write({"b.md": "theirs\n"}).sync()
    assert failure(a.write({"b.md": "mine\n"})).code == "conflict"
    a.root.rename(tmp_path / "away")
    assert a.sync().sent == ()
    shutil.rmtree(a.root)
    (tmp_path / "away").rename(a.root)
    assert (failure(a).details["conflicts"], b.sync().changed) == (["b.md"], ())


def test_a_subfolder_behind_a_symlink_is_not_deleted(pair, tmp_path):
    a, b = pair({"ops/a.md": OLD, "ops/b.md": "b\n"})
    (a.root / "ops").rename(tmp_path / "away")
    (a.root / "ops").symlink_to(tmp_path / "away")
    b.write({"ops/a.md": NEW}).sync()
    assert a.sync().left_out == ("ops", "ops/a.md", "ops/b.md")
    (a.root / "ops").unlink()
    (tmp_path / "away").rename(a.root / "ops")
    assert (a.sync().sent, b.sync().changed, a.files) == ((), (), b.files)


@pytest.mark.parametrize(
    ("decision", "stays"), [({"allow_deletes": True}, False), ({"keep": "theirs"}, True)]
)
def test_an_undone_sync_is_shared_only_on_request(pair, git, decision, stays):
    a, b = pair({"n.md": OLD})
    git(b.root, "config", "user.name", "Bo")
    b.write({"b.md": "# B\n", "n.md": NEW}).sync()
    a.sync()
    assert "the work of Bo in b.md, n.md" in api.undo(a.root).warnings[0]
    a.write({"a.md": "# A\n", "n.md": "Mine.\n" + OLD})
    assert [failure(a).code for _ in range(2)] == ["undone-sync"] * 2
    assert b.sync().changed == ("a.md",)
    a.sync(**decision)
    b.sync()
    assert (a.files, "b.md" in b.files, b.read("n.md")) == (
        b.files,
        stays,
        "Mine.\n" + (NEW if stays else OLD),
    )


def test_unsent_work_outlasts_a_clash_in_a_file_that_waits(hosted, git, remote):
    a, b = hosted
    b.write({"n.md": NEW.replace("80", "81")}).sync()
    away = remote.rename(remote.with_name("away"))
    failure(a.write({"n.md": NEW.replace("80", "82")}))
    run(git, a, "reset --hard")
    failure(a.write({"n.md": "Mine.\n" + OLD}))
    api.undo(a.root)
    away.rename(remote)
    assert failure(a).code == "undone-sync"
    a.sync(keep="theirs")
    assert a.read("n.md") == "Mine.\n" + NEW.replace("80", "81")


NOTES = {f"ops/{number}.md": f"# Note {number}\n" for number in range(20)}


@pytest.mark.parametrize("how", ["rm", "commit", soak("truncate")])
def test_many_deletions_wait_for_a_decision(pair, git, how):
    a, b = pair(NOTES)
    a.write(dict.fromkeys(list(NOTES)[:8], "" if how == "truncate" else None))
    if how == "commit":
        git(a.root, "commit", "-am", "Oops")
    assert [failure(a).code for _ in range(2)] == ["emptied"] * 2
    assert b.sync().changed == ()
    assert len(a.sync(allow_deletes=True).sent) == 8


def test_one_learn_does_not_hide_an_emptied_folder(pair):
    a, b = pair(NOTES)
    a.learn("alpha")
    a.sync()
    a.write(dict.fromkeys(a.files)).learn("beta")
    assert failure(a).code == "emptied"
    a.sync(keep="theirs")
    b.sync()
    assert (a.files, [lesson.title for lesson in b.lessons]) == (b.files, ["alpha", "beta"])
    assert NOTES.keys() < b.files.keys()


def test_moves_and_what_commands_delete_are_no_accident(pair):
    a, b = pair(NOTES)
    (a.root / "ops").rename(a.root / "new")
    a.sync()
    for path in list(a.files):
        if path.startswith("new/"):
            api.delete(a.root, path, version=api.read_note(a.root, path).version)
    a.sync()
    assert len(b.sync().changed) == len(NOTES)


@pytest.mark.parametrize("commands", [["commit -am Mine"], ["stash", "stash pop"]])
def test_git_does_not_settle_a_conflict(pair, git, remote, commands):
    a, b = pair({"n.md": "one\n"})
    a.write({"n.md": "theirs\n"}).sync()
    b.write({"n.md": "mine\n"})
    for command in ["status", *commands]:
        git(b.root, *command.split())
        with pytest.raises(ConflictError):
            b.sync()
        assert git(remote, "show", "HEAD:n.md") == "theirs\n"
    assert b.read("n.md") == "mine\n"


def test_an_edit_back_to_bytes_that_the_remote_once_had_counts(pair):
    a, b = pair({"n.md": "one\n"})
    for text in ("two\n", "three\n"):
        a.write({"n.md": text}).sync()
    assert failure(b.write({"n.md": "two\n"})).details["conflicts"] == ["n.md"]


@pytest.mark.parametrize("start", ["# {}\n\n", "# Report\n\nMonth: {}\n"])
def test_two_notes_from_one_template_are_no_move(pair, start):
    body = "".join(f"## Part {number}\n\nTo be filled in.\n\n" for number in range(9))
    jan, feb = (start.format(month) + body for month in ("January", "February"))
    a, b = pair({"jan.md": jan})
    a.write({"jan.md": None, "feb.md": feb}).sync()
    assert failure(b.write({"jan.md": jan + "It snowed.\n"})).details["conflicts"] == ["jan.md"]
    assert b.read("feb.md") == feb


def test_a_deleted_note_is_not_taken_for_a_new_one_with_its_bytes(pair):
    a, b = pair({"jan.md": OLD})
    api.delete(a.root, "jan.md", version=api.read_note(a.root, "jan.md").version)
    a.write({"feb.md": OLD}).sync()
    assert failure(b.write({"jan.md": NEW})).details["conflicts"] == ["jan.md"]


def test_an_edit_follows_a_note_that_was_moved_twice_and_rewritten(pair):
    a, b = pair({"n.md": OLD})
    a.move("n.md", "a.md")
    a.write({"a.md": OLD.replace("Ports", "端口")}).sync()
    b.move("n.md", "b.md")
    b.write({"b.md": NEW}).sync()
    assert (b.read("a.md"), "b.md" in b.files) == (NEW.replace("Ports", "端口"), False)


def test_a_renamed_branch_is_followed(pair, clone, remote, git):
    a, b = pair()
    own = clone("own", {})
    git(remote, "branch", "aaa", "main")
    git(remote, "branch", "-m", "main", "trunk")
    for number, one in enumerate((a, b, own)):
        assert one.write({f"{number}.md": "x\n"}).sync().branch == "trunk"
    assert git(remote, "branch", "--format=%(refname:short)").split() == ["aaa", "trunk"]
    assert {"0.md", "1.md"} < own.files.keys()


@pytest.mark.parametrize("side", ["mine", "theirs", soak("rename")])
@pytest.mark.parametrize(("theirs", "mine"), [("ops", "ops/a.md"), soak("ops/a.md", "ops")])
def test_a_file_against_a_folder_is_a_conflict(pair, theirs, mine, side):
    a, b = pair()
    a.write({theirs: "theirs\n"}).sync()
    with pytest.raises(SkillmemError, match=f"{theirs} is in conflict.\n.* together with {mine}"):
        b.write({mine: "mine\n"}).sync()
    if side == "rename":
        (b.root / "ops").rename(b.root / "other")
    b.sync(keep=None if side == "rename" else side)
    a.sync()
    assert a.files == b.files
    kept = {b"mine\n", b"theirs\n"} & set(a.files.values())
    assert kept == ({b"mine\n", b"theirs\n"} if side == "rename" else {f"{side}\n".encode()})

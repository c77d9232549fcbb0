"""A removal, or a return to older text, waits for a decision unless a command made it."""

import shutil
import subprocess

import pytest

from skillmem import api
from skillmem.errors import ConflictError, SkillmemError
from skillmem.sync import integrate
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


def taken_back(machine):
    """Sync, which must hold something and leave it as it is, and then take the remote's text."""
    before, held = machine.files, failure(machine).details["held"]
    assert [machine.files.get(path) for path in held] == [before.get(path) for path in held] != []
    return machine.sync(keep="theirs")


@pytest.mark.parametrize(
    "commands",
    [
        "stash",
        soak("stash push --include-untracked -- memory"),
        "reset --hard; clean -fd",
        soak("add memory/b.md; reset --hard"),
        soak("restore ."),
        soak("clean -fdx"),
        soak("add .; commit -m More; restore --source old ."),
        soak("add .; commit -m More; revert --no-edit HEAD"),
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
    taken_back(a)
    b.sync()
    assert a.files == b.files
    assert sorted(lesson.title for lesson in b.lessons) == ["alpha", "beta", "gamma"]
    assert (b.read("n.md"), b.read("b.md")) == (NEW + "By hand.\n" * ("orphan" not in commands), "# B\n")


@pytest.mark.parametrize("name", ["n.md", soak("my name.md")])
def test_an_old_branch_does_not_bring_back_a_note_that_has_moved(hosted, git, name):
    a, b = hosted
    b.move("n.md", "笔记/ports.md")
    b.sync()
    a.sync()
    run(git, a, "add .; commit -m More; checkout old")
    if name != "n.md":
        a.move("n.md", name)
    taken_back(a)
    b.sync()
    assert (b.read("笔记/ports.md"), name in b.files, a.files) == (NEW, False, b.files)


def test_an_old_stash_that_is_popped_and_committed_revives_nothing(hosted, git):
    a, b = hosted
    a.write({"unsent.md": "# Unsent\n"})
    run(git, a, "add memory/n.md memory/LEARNED.md; commit -m More; stash --include-untracked")
    b.write({"b.md": None}).sync()
    a.sync()
    run(git, a, "stash pop; add .; commit -m Popped")
    assert failure(a).details.items() >= {"sent": ["unsent.md"], "held": ["b.md"]}.items()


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
    taken_back(a)
    b.sync()
    assert ("beta" in b.read("LEARNED.retired.md"), a.files) == (True, b.files)


def test_an_old_version_that_was_moved_while_stashed_is_not_sent_as_a_copy(hosted, git):
    a, b = hosted
    b.write({"n.md": NEW.replace("Use 80.\n", "")}).sync()
    a.sync()
    run(git, a, "stash")
    a.move("n.md", "ports.md")
    run(git, a, "checkout stash -- memory/n.md; stash drop")
    taken_back(a)
    b.sync()
    assert (b.read("n.md"), "ports.md" in b.files, a.files) == (NEW.replace("Use 80.\n", ""), False, b.files)


def test_my_side_of_a_conflict_can_be_had_after_a_reset(hosted, git):
    a, b = hosted
    b.write({"n.md": NEW.replace("80", "81")}).sync()
    failure(a.write({"n.md": NEW.replace("80", "82")}))
    run(git, a, "reset --hard")
    (warning,) = (one for one in str(failure(a)).splitlines() if "was in conflict" in one)
    shown = subprocess.run(warning.split("`")[1], shell=True, capture_output=True, check=True)
    assert shown.stdout.decode() == NEW.replace("80", "82")


def test_an_old_branch_revives_nothing_and_adds_its_own_lesson(hosted, git):
    a, b = hosted
    run(git, a, "add .; commit -m More; checkout old")
    a.learn("gamma")
    run(git, a, "commit -am Gamma; checkout main")
    api.retire_lesson(b.root, b.lessons[0].id)
    b.write({"n.md": None}).sync(allow_deletes=True)
    a.sync()
    run(git, a, "add .; commit -m Retire; checkout old")
    taken_back(a)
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
    taken_back(a)
    b.sync()
    assert (b.read("new/n.md"), "ops/n.md" in b.files, a.files) == (NEW, False, b.files)


def test_a_move_whose_result_is_stashed_deletes_nothing(hosted, git):
    a, b = hosted
    a.move("b.md", "c.md")
    run(git, a, "stash --include-untracked")
    taken_back(a)
    b.sync()
    assert (b.read("c.md"), a.files) == ("# B\n", b.files)


@pytest.mark.soak
def test_amending_a_pushed_move_ends_no_hold(pair, git):
    a, b = pair({"n.md": OLD})
    b.move("n.md", "ports.md")
    failure(b.write({"ports.md": None}))
    git(b.root, "commit", "--amend", "-m", "Rename")
    assert failure(b).details["held"] == ["ports.md"]
    a.sync()
    assert a.read("ports.md") == OLD


@pytest.mark.soak
def test_a_held_removal_follows_a_move_on_another_machine(pair):
    a, b = pair({"n.md": OLD})
    a.move("n.md", "ports.md")
    a.sync()
    assert failure(b.write({"n.md": None})).details["held"] == ["ports.md"]
    b.sync(keep="theirs")
    assert a.files == b.files


@pytest.mark.soak
def test_a_correction_is_not_lost_to_a_retirement_while_the_archive_is_held(pair):
    a, b = pair()
    first, second = a.learn("alpha"), a.learn("beta")
    api.retire_lesson(a.root, first)
    a.sync()
    b.sync()
    api.retire_lesson(a.root, second)
    a.sync()
    api.set_lesson(b.root, second, conclusion="Run `beta` twice.")
    failure(b.write({"LEARNED.retired.md": None}))
    assert "twice" in b.read("LEARNED.md")


@pytest.mark.soak
def test_a_move_onto_a_name_that_the_remote_has_taken_deletes_nothing(pair):
    a, b = pair({"n.md": OLD})
    a.move("n.md", "ports.md")
    a.write({"net.md": "# Networks\n"}).sync()
    b.move("n.md", "net.md")
    assert failure(b).details["conflicts"] == ["net.md"]
    b.sync(keep="theirs")
    assert (b.read("ports.md"), b.read("net.md")) == (OLD, "# Networks\n")


def test_a_hold_ends_when_the_text_returns(hosted, git):
    a, b = hosted
    run(git, a.write({"n.md": "Mine.\n" + NEW}), "stash --include-untracked")
    b.write({"n.md": NEW + "Later.\n", "c.md": "# C\n"}).sync()
    error = failure(a)
    assert (error.details["held"], error.details["changed"]) == (["LEARNED.md", "b.md", "n.md"], ["c.md"])
    assert api.status(a.root).waiting == ("LEARNED.md", "b.md", "n.md")
    run(git, a, "stash pop")
    a.sync()
    b.sync()
    assert (b.read("n.md"), a.files, api.status(a.root).waiting) == (f"Mine.\n{NEW}Later.\n", b.files, ())


def test_a_second_git_directory_is_like_any_other_program(pair, git, tmp_path):
    a, b = pair({"n.md": OLD})
    dotfiles = f"--git-dir={tmp_path / 'dotfiles'}", f"--work-tree={a.root}"
    for command in ("init", "add n.md", "commit -m Notes"):
        git(a.root, *dotfiles, *command.split())
    b.write({"n.md": NEW}).sync()
    a.sync()
    git(a.root, *dotfiles, "restore", ".")
    assert failure(a.write({"n.md": a.read("n.md").replace("80", "8080")})).code == "older-text"
    a.sync(keep="theirs")
    assert a.read("n.md") == NEW.replace("80", "8080")


LONG = "Rotate the staging keys on the first Monday of each month.\n"


@pytest.mark.parametrize(
    ("text", "is_held"),
    [
        (OLD + LONG.replace("first", "last"), False),
        (OLD + "Something else.\n", True),
        soak(OLD + LONG + "More.\n", False),
        soak("# Ports\n\n" + LONG, False),
        soak(OLD, True),
        soak("\ufeff" + OLD.replace("\n", "\r\n"), True),
        soak(" \n", True),
    ],
)
def test_a_rewrite_by_hand_is_sent_and_a_return_is_held(pair, text, is_held):
    a, b = pair({"n.md": OLD})
    b.write({"n.md": OLD + LONG}).sync()
    a.sync()
    if is_held:
        assert failure(a.write({"n.md": text})).details["held"] == ["n.md"]
        assert failure(a, keep="mine").details["held"] == ["n.md"]
    a.write({"n.md": text}).sync(**{"keep": "mine", "notes": ["n.md"]} if is_held else {})
    b.sync()
    assert b.read("n.md") == text


@pytest.mark.parametrize(
    ("old", "newer", "edited", "is_held"),
    [
        ("Staging is on port 80.", "Staging is on port 443.", "Staging is on port 80, says Bo.", True),
        ("Staging is on port 80.", "Staging is on port 443.", "Staging is now on port 443.", False),
        soak("Staging is on port 80.", "Staging is on port 443.", "Staging is now on port 8443.", False),
        soak("周一发布新版本。", "周四发布新版本。", "周一上午发布新版本。", True),
        soak("Deploy with make.", "Deploy with make, never on Fridays.", "Deploy with just.", True),
    ],
)
def test_a_reworded_line_is_held_if_its_words_are_those_of_an_older_one(pair, old, newer, edited, is_held):
    a, b = pair({"n.md": f"{OLD}{old}\n"})
    b.write({"n.md": f"{OLD}{newer}\n"}).sync()
    a.sync()
    a.write({"n.md": f"{OLD}{edited}\n"})
    if is_held:
        assert failure(a).code == "older-text"
        assert failure(a, keep="theirs").details["conflicts"] == ["n.md"]
    else:
        assert a.sync().sent == ("n.md",)


STEPS = "\n## Steps\n\n1. Tag it.\n2. Migrate.\n3. Restart.\n\n```yaml\nweb:\nport: 80\n```\n"
ROLLBACK = "\n## Rollback\n\nCall Bo.\nRestore the snapshot.\nTell the team in the channel.\n"
DAY = "\n## {0}\n\n- By: Bo\n- Status: done\n- Checks: green\n- Log: {0}.txt\n".format
ROW = "- 2026-03-0{}: deployed {} to production, all checks green\n".format


@pytest.mark.parametrize(
    ("added", "old", "new"),
    [
        ("- [ ] Renew it\n", "[ ]", "[x]"),
        soak("Use pnmp here.\n", "pnmp", "pnpm"),
        soak("Use Node 20 here.\n", "20", "22.1"),
        soak("| db | data |\n", "db |", "db   |"),
        soak("* Be brief\n* Be kind\n", "* ", "- "),
        soak(ROLLBACK, "## Rollback", "## Undoing a release"),
        soak(ROW(2, "billing"), "green", "red"),
    ],
)
def test_a_small_edit_of_what_another_machine_just_added_is_sent(pair, added, old, new):
    a, b = pair({"n.md": OLD + ROW(1, "api")})
    b.write({"n.md": b.read("n.md") + added}).sync()
    a.sync()
    assert a.write({"n.md": OLD + ROW(1, "api") + added.replace(old, new)}).sync().sent == ("n.md",)


@pytest.mark.parametrize(
    ("old", "newer", "stale"),
    [
        (ROW(1, "api"), ROW(1, "api") + ROW(2, "billing"), ROW(1, "api") + ROW(3, "search")),
        soak(DAY("Monday"), DAY("Monday") + DAY("Tuesday"), DAY("Monday") + DAY("Friday")),
        soak("", DAY("Monday") + DAY("Tuesday") + DAY("Thursday"), DAY("Friday")),
        soak("", ROLLBACK, "Tell the team in the channel when done.\n"),
        soak("", "周五不要部署支付服务。\n", "周末不要部署搜索服务。\n"),
        soak(STEPS, STEPS.replace("port", "  port"), STEPS + "More.\n"),
        soak("One.\nTwo.\n", "Two.\nOne.\n", "One.\nTwo.\n"),
        soak(STEPS, STEPS.replace("2. Migrate.\n", ""), STEPS.replace("Steps", "Procedure")),
        soak("# Old way\n", "", "# Old way\nMore.\n"),
    ],
)
def test_a_stale_copy_is_held_whatever_was_edited_on_top(pair, old, newer, stale):
    a, b = pair({"n.md": OLD + old})
    b.write({"n.md": OLD + newer}).sync()
    a.sync()
    assert failure(a.write({"n.md": OLD + stale})).code == "older-text"


@pytest.mark.parametrize("left", ["---\ntags: [ops]\n---\n# Ports\n", soak("\0" * 40), soak("oops\n")])
def test_little_that_is_left_of_another_machines_note_counts_as_emptied(pair, left):
    _, b = pair({"n.md": "---\ntags: [ops]\n---\n" + OLD})
    assert failure(b.write({"n.md": left})).code == "emptied"


@pytest.mark.soak
@pytest.mark.parametrize("by_hand", [False, True])
def test_the_entry_of_a_removed_note_may_go_with_it(pair, by_hand):
    a, _ = pair({"INDEX.md": "# Memory\n", **NOTES})
    a.write({"INDEX.md": "# Memory\n- [Ports](%E7%AB%AF.md)\n", "端.md": OLD}).sync()
    if not by_hand:
        api.delete(a.root, "端.md", version=api.read_note(a.root, "端.md").version)
        a.sync()
    (a.root / "端.md").unlink(missing_ok=True)
    assert "INDEX.md" in a.write({"INDEX.md": "# Memory\n"}).sync().sent


@pytest.mark.soak
def test_a_checkout_holds_the_removal_of_ones_own_note_too(hosted, git):
    a, _ = hosted
    run(git, a, "add .; commit -m More; checkout -b feature")
    a.write({"n.md": NEW + LONG, "own.md": OLD}).sync()
    run(git, a, "add .; commit -m Feature; checkout main")
    assert failure(a).details["held"] == ["n.md", "own.md"]
    run(git, a, "checkout feature")
    assert a.sync().sent == ()


@pytest.mark.soak
def test_git_can_restore_a_held_file_but_does_not_commit_it(pair, git):
    _, b = pair({"n.md": OLD})
    failure(b.write({"n.md": None}))
    assert (git(b.root, "status", "--short"), api.status(b.root).waiting) == ("", ("n.md",))
    git(b.root, "restore", "n.md")
    assert (api.status(b.root).waiting, b.sync().sent, b.read("n.md")) == ((), (), OLD)


@pytest.mark.soak
@pytest.mark.parametrize("is_stale", [False, True])
def test_a_commit_by_hand_is_compared_with_what_was_pulled(pair, git, is_stale):
    a, b = pair({"n.md": OLD})
    b.write({"n.md": NEW}).sync()
    git(a.root, "pull")
    git(a.write({"n.md": "Mine.\n" + (OLD if is_stale else NEW)}).root, "commit", "-am", "Mine")
    taken_back(a) if is_stale else a.sync()
    b.sync()
    assert b.read("n.md") == "Mine.\n" + NEW


@pytest.mark.soak
def test_a_removal_that_was_committed_before_a_clones_first_sync_is_held(
    pair, machine, remote, git, tmp_path
):
    pair({"n.md": OLD, **NOTES})
    git(tmp_path, "clone", remote, "fresh")
    fresh = machine("fresh").write({"n.md": None})
    git(fresh.root, "commit", "-am", "Tidy")
    assert failure(fresh).details["held"] == ["n.md"]


def test_taking_back_restores_what_the_nearest_version_has_and_the_file_never_had(pair):
    a, b = pair({"n.md": OLD})
    steps = "\n## Steps\n\nBuild.\nTest.\nShip.\n"
    for text in (NEW + steps, f"{NEW}{steps}Tell Bo.\n"):
        b.write({"n.md": text}).sync()
    a.sync()
    taken_back(a.write({"n.md": OLD + steps}))
    assert a.read("n.md") == text


@pytest.mark.soak
def test_an_archive_that_was_begun_anew_while_held_gets_every_lesson_back(pair):
    a, _ = pair()
    for title in ("alpha", "beta"):
        api.retire_lesson(a.root, a.learn(title))
        a.sync()
    api.retire_lesson(a.root, a.write({"LEARNED.retired.md": None}).learn("gamma"))
    failure(a)
    taken_back(a)
    assert all(f"## {title}" in a.read("LEARNED.retired.md") for title in ("alpha", "beta", "gamma"))


@pytest.mark.soak
def test_amending_the_first_commit_makes_no_late_copy(pair, git):
    a, _ = pair({"n.md": OLD})
    git(a.root, "commit", "--amend", "-m", "My notes")
    assert a.write({"new.md": "# New\n\nText.\n"}).sync().sent == ("new.md",)


@pytest.mark.soak
def test_amending_a_pushed_commit_adds_its_line(pair, git):
    a, _ = pair({"n.md": OLD})
    a.write({"n.md": NEW}).sync()
    git(a.write({"n.md": NEW + LONG}).root, "commit", "-a", "--amend", "-m", "Ports")
    assert (a.sync().sent, a.read("n.md")) == (("n.md",), NEW + LONG)


@pytest.mark.soak
def test_a_lesson_in_an_amended_commit_is_not_doubled_by_its_correction(pair, git):
    a, b = pair()
    name = a.learn("alpha")
    a.sync()
    b.sync()
    api.set_lesson(b.root, name, conclusion="Run `alpha` twice.")
    b.sync()
    git(a.root, "commit", "--amend", "-m", "Alpha")
    a.sync()
    assert a.read("LEARNED.md") == b.read("LEARNED.md")


@pytest.mark.soak
def test_an_amended_commit_does_not_bring_back_what_was_since_removed(pair, git):
    a, b = pair()
    name = a.learn("alpha")
    a.write({"n.md": OLD}).sync()
    b.sync()
    api.retire_lesson(b.root, name)
    b.write({"n.md": None}).sync(allow_deletes=True)
    git(a.root, "commit", "--amend", "-m", "Alpha")
    a.sync()
    assert a.files == b.files


@pytest.mark.soak
def test_old_text_that_replaces_a_file_begun_anew_is_not_kept_as_own_work(pair):
    a, _ = pair()
    name, old = a.learn("alpha"), a.read("LEARNED.md")
    a.sync()
    api.retire_lesson(a.root, name)
    a.learn("beta")
    a.sync()
    a.write({"LEARNED.md": None}).learn("gamma")
    taken_back(a.write({"LEARNED.md": old}))
    assert ["alpha" in a.read("LEARNED.md"), "beta" in a.read("LEARNED.md")] == [False, True]


@pytest.mark.soak
def test_an_undone_sync_that_moved_and_changed_a_note_is_held(pair):
    a, b = pair({"n.md": OLD})
    b.move("n.md", "ports.md")
    b.write({"ports.md": "First.\n" + OLD}).sync()
    a.write({"n.md": NEW}).sync()
    api.undo(a.root)
    assert failure(a).code == "undone-sync"


@pytest.mark.soak
def test_line_endings_may_change_and_change_back(pair):
    a, _ = pair({"n.md": OLD})
    assert [a.write({"n.md": OLD.replace("\n", end)}).sync().sent for end in ("\r\n", "\n")] == [
        ("n.md",)
    ] * 2


@pytest.mark.soak
def test_a_note_that_gets_its_chinese_title_as_a_name_has_moved(pair):
    _, b = pair({"n.md": "# 部署说明\n\n每周一部署。\n"})
    assert b.write({"n.md": None, "部署.md": b.read("n.md") + "先打标签。\n"}).sync().sent == ("部署.md",)


@pytest.mark.parametrize("text", [OLD, soak(NEW), soak(NEW + "More.\n")])
def test_a_deleted_note_that_is_back_under_a_new_name_is_held(pair, text):
    a, _ = pair({"n.md": OLD})
    for content in (NEW, None):
        a.write({"n.md": content}).sync()
    assert (
        failure(a.write({"ports.md": text, "other.md": "# Ports\n\nHamburg.\n"})).details.items()
        >= {
            "held": ["ports.md"],
            "sent": ["other.md"],
        }.items()
    )
    assert a.sync(keep="mine", notes=["ports.md"]).sent == ("ports.md",)


def test_an_old_version_that_is_renamed_by_hand_keeps_the_newer_text(pair):
    a, _ = pair({"n.md": OLD})
    a.write({"n.md": OLD + LONG}).sync()
    taken_back(a.write({"n.md": None, "ports.md": OLD}))
    assert (a.read("ports.md"), "n.md" in a.files) == (OLD + LONG, False)


def test_a_copy_of_a_note_that_once_moved_is_sent(pair):
    a, _ = pair({"n.md": OLD})
    a.move("n.md", "ports.md")
    a.sync()
    assert a.write({"copy.md": OLD}).sync().sent == ("copy.md",)


def test_a_version_that_a_command_wrote_and_no_sync_saw_is_held(pair):
    a, _ = pair()
    api.write(a.root, "n.md", NEW)
    a.write({"n.md": OLD + LONG}).sync()
    taken_back(a.write({"n.md": NEW}))
    assert a.read("n.md") == OLD + LONG


def test_an_undone_lesson_is_known_as_old_after_history_was_cleaned_away(hosted, git):
    a, _ = hosted
    a.learn("gamma")
    run(git, a, "add .; commit -m More")
    api.undo(a.root)
    a.sync()
    run(git, a, "reset --hard; clean -fdx")
    taken_back(a)
    assert [lesson.title for lesson in a.lessons] == ["alpha", "beta"]


@pytest.mark.soak
def test_unsent_work_that_returns_from_a_stash_is_sent(hosted, git):
    a, _ = hosted
    run(git, a, "add .; commit -m More")
    for title in ("gamma", "delta"):
        a.learn(title)
    run(git, a, "stash")
    a.sync()
    run(git, a, "stash pop")
    assert a.sync().sent == ("LEARNED.md",)


@pytest.mark.soak
def test_a_correction_of_an_old_version_does_not_hide_what_it_lacks(pair):
    a, b = pair()
    name = a.learn("alpha")
    a.sync()
    b.sync()
    old = a.read("LEARNED.md")
    api.set_lesson(b.root, name, conclusion="Run `alpha` twice.")
    b.learn("beta")
    b.sync()
    a.sync()
    api.set_lesson(a.write({"LEARNED.md": old}).root, name, conclusion="Run `alpha` with `--fast`.")
    assert failure(a).code == "older-text"


@pytest.mark.soak
def test_what_a_command_restores_in_a_held_file_outlasts_the_decision(hosted, git):
    a, _ = hosted
    run(git, a, "restore .")
    api.retire_lesson(a.root, a.learn("gamma"))
    api.undo(a.root)
    failure(a)
    taken_back(a)
    assert [lesson.title for lesson in a.lessons] == ["alpha", "beta", "gamma"]


@pytest.mark.soak
def test_what_a_file_was_while_it_was_held_is_an_earlier_version(hosted, git):
    a, _ = hosted
    a.write({"LEARNED.md": None}).learn("gamma")
    run(git, a, "commit -am Gamma")
    taken_back(a)
    run(git, a, "restore .")
    assert "LEARNED.md" in failure(a).details["held"]


@pytest.mark.soak
def test_a_confirmation_in_a_held_file_does_not_replace_a_like_one(pair):
    a, _ = pair()
    name, old = a.learn("alpha"), a.read("LEARNED.md")
    api.confirm_lesson(a.root, name, evidence="Seen on Monday.")
    a.learn("beta")
    a.sync()
    api.confirm_lesson(a.write({"LEARNED.md": old}).root, name, evidence="Seen on Tuesday.")
    failure(a)
    taken_back(a)
    assert all(word in a.read("LEARNED.md") for word in ("Monday", "Tuesday", "beta"))


def test_a_removed_line_that_returns_is_held(pair):
    a, _ = pair({"n.md": NEW})
    api.write(a.root, "n.md", OLD + LONG, version=api.read_note(a.root, "n.md").version)
    a.sync()
    assert failure(a.write({"n.md": NEW + LONG})).code == "older-text"


def test_only_a_note_that_this_machine_alone_wrote_is_removed_without_a_question(pair):
    a, b = pair({"mine.md": "# Mine\n", "both.md": OLD, **NOTES})
    b.write({"both.md": NEW, "theirs.md": "# Theirs\n"}).sync()
    a.sync()
    a.move("theirs.md", "moved.md")
    a.sync()
    error = failure(a.write({"mine.md": None, "both.md": None, "moved.md": None, "ops/1.md": ""}))
    assert (error.details["sent"], error.details["held"]) == (
        ["mine.md"],
        ["both.md", "moved.md", "ops/1.md"],
    )
    assert failure(a, allow_deletes=True, notes=["moved.md"]).details["sent"] == ["moved.md"]


@pytest.mark.soak
def test_a_note_that_came_in_a_merge_commit_is_another_machines(pair, git):
    a, b = pair(NOTES)
    a.write({"a.md": "# A\n"}).sync()
    git(b.write({"ops/1.md": NEW}).root, "commit", "-am", "By hand")
    b.write({"b.md": OLD}).sync()
    a.sync()
    details = failure(a.write({"a.md": None, "b.md": None})).details
    assert (details["sent"], details["held"]) == (["a.md"], ["b.md"])


@pytest.mark.parametrize("command", ["init", "learn", soak("init learn")])
def test_a_command_that_fills_in_a_missing_file_does_not_vouch_for_its_loss(pair, command):
    a, _ = pair(NOTES)
    a.learn("alpha")
    a.sync()
    a.write({"LEARNED.md": None})
    for name in command.split():
        a.init() if name == "init" else a.learn("beta")
    taken_back(a)
    assert [lesson.title for lesson in a.lessons] == ["alpha", *["beta"] * ("learn" in command)]


def test_a_retirement_whose_archive_was_cleaned_away_loses_no_lesson(hosted, git):
    a, _ = hosted
    api.retire_lesson(a.root, a.lessons[0].id)
    run(git, a, "clean -f memory/LEARNED.retired.md")
    taken_back(a)
    assert [lesson.title for lesson in a.lessons] == ["alpha", "beta"]


def test_a_command_may_delete_a_note_that_was_added_to_by_hand(pair):
    _, b = pair({"n.md": OLD})
    api.delete(b.write({"n.md": NEW}).root, "n.md", version=api.read_note(b.root, "n.md").version)
    assert b.sync().sent == ("n.md",)


def test_a_deleted_note_that_is_back_stays_held_under_another_name(pair):
    a, _ = pair({"n.md": OLD})
    a.write({"n.md": None}).sync()
    assert failure(a.write({"n.md": OLD})).details["held"] == ["n.md"]
    assert failure(a.write({"n.md": None, "ports.md": OLD})).details["held"] == ["ports.md"]


def test_a_held_note_that_is_moved_leaves_no_copy(pair):
    a, b = pair({"n.md": OLD})
    b.write({"n.md": NEW}).sync()
    a.sync()
    failure(a.write({"n.md": OLD}))
    a.move("n.md", "ports.md")
    taken_back(a)
    b.sync()
    assert (b.read("ports.md"), a.files) == (NEW, b.files)


def test_a_list_entry_that_keeps_its_link_is_rewritten(pair):
    a, b = pair({"n.md": OLD})
    b.write({"n.md": OLD + "- [Plan](plan.md): a draft\n"}).sync()
    a.sync()
    assert a.write({"n.md": OLD + "- [Roadmap](plan.md): approved\n"}).sync().sent == ("n.md",)


def test_a_new_section_from_one_template_is_no_rewrite_of_the_lost_one(pair):
    a, _ = pair({"n.md": OLD})
    section = "\n## {}\n\n- Status: done\n".format
    a.write({"n.md": OLD + section("Monday")}).sync()
    assert failure(a.write({"n.md": OLD + section("Tuesday")})).details["held"] == ["n.md"]


def test_work_on_a_held_file_outlasts_the_decision(hosted, git):
    a, b = hosted
    run(git, a, "restore .")
    for title in ("gamma", "delta"):
        a.learn(title)
        assert "LEARNED.md" in failure(a).details["held"]
    a.sync(keep="theirs")
    b.sync()
    assert [lesson.title for lesson in b.lessons] == ["alpha", "beta", "gamma", "delta"]


def test_a_checkout_during_a_sync_is_judged_too(hosted, git, monkeypatch):
    a, b = hosted
    b.write({"n.md": "Read first.\n" + NEW}).sync()
    real = integrate.Survey

    def interrupted(*arguments):
        survey = real(*arguments)
        monkeypatch.setattr(integrate, "Survey", real)
        run(git, a, "restore memory/n.md")
        return survey

    monkeypatch.setattr(integrate, "Survey", interrupted)
    assert failure(a).details["held"] == ["n.md"]


def test_a_folder_that_was_away_catches_up(hosted, tmp_path):
    a, b = hosted
    a.write({"n.md": "Mine.\n" + NEW}).root.rename(tmp_path / "away")
    b.write({"n.md": NEW + "Later.\n", "b.md": None, "c.md": "# C\n"}).sync()
    taken_back(a)
    shutil.rmtree(a.root)
    (tmp_path / "away").rename(a.root)
    taken_back(a)
    b.sync()
    assert a.files == b.files
    assert (b.read("n.md"), "b.md" in b.files, "c.md" in b.files) == (f"Mine.\n{NEW}Later.\n", False, True)


def test_a_conflict_outlasts_the_folders_absence(hosted, tmp_path):
    a, b = hosted
    b.write({"b.md": "theirs\n"}).sync()
    assert failure(a.write({"b.md": "mine\n"})).code == "conflict"
    a.root.rename(tmp_path / "away")
    assert failure(a).details["sent"] == []
    shutil.rmtree(a.root)
    (tmp_path / "away").rename(a.root)
    assert failure(a).details["sent"] == []
    assert (a.read("b.md"), b.sync().changed) == ("mine\n", ())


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
    away.rename(remote)
    assert failure(a).code == "older-text"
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


@pytest.mark.parametrize("commands", ["commit --allow-empty -am Mine; push", soak("add -A; stash")])
def test_git_does_not_settle_a_conflict(pair, git, remote, commands):
    a, b = pair({"n.md": "one\n"})
    a.write({"n.md": "theirs\n"}).sync()
    b.write({"n.md": "mine\n"})
    for command in ["status", *commands.split("; ")]:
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


@pytest.mark.soak
def test_lines_that_go_together_with_a_return_to_older_text_are_held(pair):
    a, b = pair({"n.md": OLD, "list.md": "# List\n\nOne.\nTwo.\n", "other.md": "# Other\n\nOld.\n"})
    b.write({"n.md": NEW}).sync()
    a.sync()
    a.write({"n.md": OLD, "list.md": "# List\n\nTwo.\n", "other.md": "# Other\n\nOld, and more.\n"})
    details = failure(a).details
    assert (details["held"], details["sent"]) == (["list.md", "n.md"], ["other.md"])


@pytest.mark.soak
@pytest.mark.parametrize("path", ["LEARNED.md", "LEARNED.retired.md"])
def test_a_lesson_file_that_has_only_unknown_lessons_is_held(pair, machine, path):
    a, _ = pair()
    other = machine("other").init()
    for side, title in ((a, "alpha"), (other, "beta")):
        side.learn(title)
        api.retire_lesson(side.root, side.learn(f"old {title}"))
    a.sync()
    taken_back(a.write({path: other.read(path)}))
    assert all(title in a.read(path) for title in ("alpha", "beta"))


@pytest.mark.soak
@pytest.mark.parametrize(("side", "lines"), [("theirs", "Mine.\n" + NEW), ("mine", "Mine.\n" + OLD)])
def test_a_held_note_follows_a_move_once_it_is_decided(pair, side, lines):
    a, b = pair({"n.md": OLD})
    b.write({"n.md": NEW}).sync()
    a.sync()
    b.move("n.md", "ports.md")
    b.sync()
    assert failure(a.write({"n.md": "Mine.\n" + OLD})).details["held"] == ["n.md"]
    a.sync(keep=side, notes=["n.md"])
    b.sync()
    assert (a.files == b.files, b.read("ports.md"), "n.md" in b.files) == (True, lines, False)


@pytest.mark.soak
def test_an_undone_retirement_that_git_takes_back_later_loses_no_lesson(pair):
    a, _ = pair()
    first, second = a.learn("alpha"), a.learn("beta")
    api.retire_lesson(a.root, second)
    a.sync()
    old = a.read("LEARNED.md")
    api.undo(a.root, api.list_operations(a.root)[0].id)
    api.confirm_lesson(a.root, first, evidence="Seen again.")
    taken_back(a.write({"LEARNED.md": old}))
    assert sorted(lesson.title for lesson in a.lessons) == ["alpha", "beta"]


@pytest.mark.soak
def test_what_a_file_was_during_a_conflict_is_an_earlier_version(pair):
    a, b = pair()
    name = a.learn("alpha")
    a.sync()
    b.sync()
    api.set_lesson(b.root, name, conclusion="Run `alpha` twice.")
    b.sync()
    api.set_lesson(a.root, name, conclusion="Never run `alpha`.")
    failure(a)
    for title in ("beta", "gamma"):
        a.learn(title)
    old = a.read("LEARNED.md")
    b.learn("delta")
    b.sync()
    failure(a)
    failure(a.write({"LEARNED.md": old}))
    b.sync()
    assert "delta" in b.read("LEARNED.md")


@pytest.mark.soak
def test_a_confirmation_that_is_missing_among_new_ones_is_held(pair):
    a, _ = pair()
    name = a.learn("alpha")
    for day in ("Monday", "Tuesday"):
        api.confirm_lesson(a.root, name, evidence=f"Seen on {day}.")
        a.sync()
    taken_back(a.write({"LEARNED.md": a.read("LEARNED.md").replace("on Tuesday", "in the nightly build")}))
    assert all(seen in a.read("LEARNED.md") for seen in ("Monday", "Tuesday", "nightly"))


@pytest.mark.soak
def test_a_note_may_be_moved_by_a_command_and_then_by_hand(pair):
    a, b = pair({"n.md": OLD})
    b.move("n.md", "ports.md")
    b.write({"ports.md": None, "ops/ports.md": OLD}).sync()
    a.sync()
    assert ("n.md" in a.files, a.read("ops/ports.md")) == (False, OLD)


@pytest.mark.soak
def test_taking_back_a_note_at_its_old_name_removes_no_line_of_the_moved_one(pair):
    a, b = pair({"n.md": NEW + LONG})
    b.move("n.md", "ports.md")
    b.sync()
    a.sync()
    failure(a.write({"n.md": "# Ports\n\nSomething else.\nB 说用 443。\n" + LONG}))
    assert failure(a, keep="theirs").details["conflicts"] == ["ports.md"]
    b.sync()
    assert ("Something else." in a.read("ports.md"), b.read("ports.md")) == (True, NEW + LONG)


@pytest.mark.soak
def test_a_lesson_may_get_another_title_by_hand(pair):
    a, _ = pair()
    for title in ("alpha", "beta"):
        api.learn(
            a.root, title, context="It failed.", conclusion=f"Run `{title}`.", evidence="A log.", force=True
        )
        a.sync()
    a.write({"LEARNED.md": a.read("LEARNED.md").replace("## beta", "## Workers")})
    assert a.sync().sent == ("LEARNED.md",)


@pytest.mark.soak
def test_a_held_note_does_not_overwrite_unsent_text_at_its_new_name(pair):
    a, b = pair({"n.md": NEW})
    b.move("n.md", "ports.md")
    b.sync()
    a.sync()
    marked = f"{NEW}<<<<<<< HEAD\nOne.\n=======\nTwo.\n>>>>>>> main\n"
    failure(a.write({"n.md": NEW, "ports.md": marked}))
    failure(a, keep="theirs")
    assert a.read("ports.md") == marked


@pytest.mark.soak
def test_a_lesson_that_returns_into_a_held_file_stays_in_the_remotes_archive(pair):
    a, b = pair()
    name, old = a.learn("alpha"), a.read("LEARNED.md")
    a.learn("beta")
    a.sync()
    api.retire_lesson(a.write({"LEARNED.md": old}).root, name)
    failure(a)
    api.undo(a.root, api.list_operations(a.root)[0].id)
    failure(a)
    b.sync()
    assert b"alpha" in b.files.get("LEARNED.retired.md", b"")


@pytest.mark.soak
@pytest.mark.parametrize("is_own", [False, True])
def test_a_copy_is_ones_own_only_if_its_original_is(pair, is_own):
    a, b = pair({"n.md": OLD, "other.md": "# Other\n"})
    one = a if is_own else b
    one.write({"copy.md": OLD + "Mine.\n"}).sync()
    one.write({"copy.md": None})
    assert (one.sync().sent if is_own else tuple(failure(one).details["held"])) == ("copy.md",)


@pytest.mark.soak
def test_a_held_note_that_returns_in_part_is_no_new_note_once_the_remote_deletes_it(pair):
    a, b = pair({"n.md": OLD + LONG})
    failure(b.write({"n.md": None}))
    failure(b.write({"n.md": (OLD + LONG).replace("Use 80.\n", "")}))
    a.write({"n.md": None}).sync()
    b.sync(keep="theirs")
    assert (a.sync().changed, "n.md" in b.files) == ((), False)


@pytest.mark.soak
def test_a_decision_takes_a_folder(pair):
    _, b = pair({"ops/n.md": OLD, "ops.md": NEW})
    b.write({"ops/n.md": None, "ops.md": None})
    assert failure(b, allow_deletes=True, notes=["ops/"]).details["held"] == ["ops.md"]


@pytest.mark.soak
@pytest.mark.parametrize(("kept", "is_held"), [(1, True), (20, False)])
def test_anothers_note_that_is_cut_down_to_next_to_nothing_is_held(pair, kept, is_held):
    steps = ["# Steps\n", *(f"Step {number}.\n" for number in range(40))]
    _, b = pair({"n.md": "".join(steps)})
    b.write({"n.md": "".join(steps[: kept + 1])})
    assert (failure(b).details["held"] if is_held else list(b.sync().sent)) == ["n.md"]


@pytest.mark.parametrize(
    ("theirs", "mine"),
    [
        ("- Fact from B", "- Fact from A"),
        soak("- Never run migrations on Fridays.", "- Never run load tests on Fridays."),
        soak("- 生产环境的数据库每小时备份", "- 生产环境的日志每小时备份"),
    ],
)
def test_a_short_line_on_an_old_copy_does_not_replace_one_like_it(pair, theirs, mine):
    a, b = pair({"n.md": OLD})
    b.write({"n.md": f"{OLD}{theirs}\n"}).sync()
    a.sync()
    taken_back(a.write({"n.md": f"{OLD}{mine}\n"}))
    assert a.read("n.md") == f"{OLD}{theirs}\n{mine}\n"


@pytest.mark.soak
def test_an_old_version_with_other_bullets_is_held(pair):
    old = "# 发布\n\n- 周五可以发布。\n- 发布前先跑迁移。\n"
    a, b = pair({"n.md": old})
    b.write({"n.md": old.replace("可以", "不可以")}).sync()
    a.sync()
    taken_back(a.write({"n.md": old.replace("- ", "* ")}))
    assert "不可以" in a.read("n.md")
    assert a.write({"n.md": a.read("n.md").replace("- ", "* ")}).sync().sent == ("n.md",)


@pytest.mark.soak
def test_a_name_that_a_note_left_before_any_sync_is_known(pair):
    a, _ = pair()
    api.write(a.root, "draft.md", OLD)
    a.move("draft.md", "n.md")
    a.sync()
    assert failure(a.write({"draft.md": OLD})).details["held"] == ["draft.md"]


@pytest.mark.soak
def test_an_answer_does_not_cover_a_change_that_was_never_shown(pair):
    a, b = pair({"n.md": OLD})
    a.write({"n.md": NEW}).sync()
    b.sync()
    failure(b.write({"n.md": OLD}), ask=lambda *_: b.write({"n.md": ""}) and "mine")
    assert a.sync().changed == ()


@pytest.mark.soak
def test_a_new_remote_that_is_behind_brings_no_deleted_note_back(pair, git, tmp_path):
    a, b = pair({"n.md": OLD, "gone.md": LONG})
    a.write({"n.md": NEW}).sync()
    b.sync()
    a.write({"gone.md": None}).sync()
    git(tmp_path, "init", "--bare", "--initial-branch=main", "new.git")
    b.sync(tmp_path / "new.git")
    assert failure(a, tmp_path / "new.git").details["held"] == ["gone.md"]
    assert (a.sync(allow_deletes=True).sent, "gone.md" in a.files) == (("gone.md",), False)


@pytest.mark.soak
def test_a_command_at_a_name_that_a_note_had_left_makes_a_known_version(pair):
    a, _ = pair()
    api.write(a.root, "ops/n.md", OLD)
    api.move(a.root, "ops", "dev")
    api.append(a.write({"dev/n.md": None, "ops/n.md": OLD}).root, "ops/n.md", LONG)
    a.sync(allow_deletes=True)
    assert failure(a.write({"ops/n.md": OLD})).details["held"] == ["ops/n.md"]

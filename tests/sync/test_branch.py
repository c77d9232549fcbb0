"""A person's own git commands in the notebook's repository, which move the branch that sync commits to."""

import subprocess
import sys
from contextlib import contextmanager

import pytest

from skillmem import api
from skillmem.agents.receipts import read_failures
from skillmem.store.waiting import waiting_paths
from tests.soak import soak
from tests.sync.test_holds import NEW, OLD, taken_back
from tests.sync.test_private import PRIVATE, on_remote
from tests.sync.test_sync import failure


def run(git, machine, commands):
    for command in commands.split("; "):
        git(machine.root, *command.split())


@contextmanager
def offline(remote):
    away = remote.rename(remote.with_name("away"))
    yield
    away.rename(remote)


@pytest.mark.parametrize(
    "commands",
    [
        "reset --hard HEAD~",
        soak("reset HEAD~; checkout ."),
        soak("revert --no-edit HEAD"),
        soak("checkout HEAD~ -- .; commit --amend --allow-empty -m Less"),
    ],
)
def test_a_branch_that_has_gone_back_is_held(pair, git, commands):
    a, b = pair({"n.md": OLD})
    b.write({"n.md": NEW}).sync()
    a.sync()
    run(git, a, commands)
    taken_back(a)
    assert (b.sync().changed, a.read("n.md")) == ((), NEW)


@pytest.mark.soak
def test_a_reverted_commit_that_was_never_pushed_is_held(pair, remote, git):
    a, _ = pair({"n.md": OLD})
    with offline(remote):
        failure(a.write({"n.md": NEW}))
    run(git, a, "revert --no-edit HEAD")
    assert (taken_back(a).sent, a.read("n.md")) == (("n.md",), NEW)


@pytest.mark.soak
def test_a_file_that_an_amend_dropped_is_not_replaced_by_one_begun_anew(pair, git):
    a, b = pair()
    api.retire_lesson(b.root, b.learn("theirs"))
    b.sync()
    a.sync()
    run(git, a, "rm LEARNED.retired.md; commit --amend --allow-empty -m Less")
    api.retire_lesson(a.root, a.learn("mine"))
    taken_back(a)
    assert sorted(lesson.title for lesson in a.lessons) == ["mine", "theirs"]


@pytest.mark.soak
def test_a_retirement_after_git_restored_a_held_file_stands(pair, git):
    a, b = pair()
    a.learn("alpha")
    a.sync()
    name = b.learn("beta")
    b.sync()
    failure(a.write({"LEARNED.md": None}))
    run(git, a, "reset --hard")
    api.retire_lesson(a.root, name)
    a.sync()
    assert "beta" not in a.read("LEARNED.md")


@pytest.mark.soak
def test_your_own_push_lacks_a_note_that_became_private_while_offline(pair, remote, git):
    a, _ = pair()
    with offline(remote):
        failure(a.write({"kim.md": PRIVATE, "n.md": OLD}))
        failure(a.write({".gitignore": "kim.md\n"}))
    run(git, a, "push")
    assert (PRIVATE in on_remote(remote), "Use 80." in on_remote(remote)) == (False, True)


@pytest.fixture
def purged(pair, clone, git):
    """A has kim.md, which a forced push has taken off the remote, and the branch `old` from before that."""
    a, _ = pair({"n.md": OLD})
    other = clone("c", {"kim.md": PRIVATE})
    a.sync()
    run(git, a, "branch old")
    run(git, other.write({"kim.md": None, "c.md": "# C\n"}), "add -A; commit --amend -m Purged; push --force")
    return a


@pytest.mark.soak
@pytest.mark.parametrize(
    ("is_received", "commands"),
    [
        (False, "fetch; reset --soft origin/main; commit -m Mine"),
        (True, "merge --no-edit old"),
        (True, "checkout old -- kim.md; commit -m Back"),
        (True, "switch old"),
    ],
)
def test_no_commit_by_hand_brings_purged_text_back(purged, remote, git, is_received, commands):
    if is_received:
        purged.sync()
    run(git, purged, commands)
    failure(purged)
    assert PRIVATE not in on_remote(remote)


@pytest.mark.soak
def test_work_that_is_committed_by_hand_after_a_purge_is_pushed_as_it_is(purged, remote, git):
    purged.sync()
    for text in (OLD + "One.\n", NEW):
        run(git, purged.write({"n.md": text}), "commit -am Mine")
    purged.sync()
    assert on_remote(remote).count("Mine") == 2


@pytest.mark.soak
def test_a_sync_without_a_network_leaves_a_rewritten_branch_for_a_forced_push(pair, remote, git):
    a, _ = pair({"n.md": OLD})
    a.write({"kim.md": PRIVATE, "n.md": NEW}).sync()
    run(git, a, "rm kim.md; commit --amend -m Purged")
    with offline(remote):
        failure(a)
    run(git, a, "push --force")
    assert (a.sync().changed, PRIVATE in on_remote(remote)) == ((), False)


@pytest.mark.soak
def test_lessons_that_were_learned_offline_after_an_amend_are_sent(pair, remote, git):
    a, _ = pair()
    run(git, a, "commit --amend -m Start")
    for title in ("alpha", "beta"):
        a.learn(title)
    with offline(remote):
        failure(a)
    run(git, a, "clean -fdx")
    assert a.sync().sent == ("LEARNED.md",)


@pytest.mark.soak
def test_two_branches_that_both_sync_are_not_compared(clone, git):
    a = clone("a", {"n.md": OLD})
    a.sync()
    for commands, files in (
        ("switch -c dev", {"n.md": NEW}),
        ("switch main", {"m.md": OLD}),
        ("switch dev", {}),
    ):
        run(git, a, commands)
        a.write(files).sync()
    assert a.files == {"n.md": NEW.encode()}


@pytest.mark.soak
def test_a_note_is_still_anothers_after_half_of_its_move_was_committed_by_hand(pair, git):
    _, b = pair({"n.md": OLD})
    b.move("n.md", "ports.md")
    run(git, b, "commit -am Moved")
    b.sync()
    assert failure(b.write({"ports.md": None})).details["held"] == ["ports.md"]


@pytest.mark.soak
@pytest.mark.parametrize("is_committed", [False, True])
def test_a_name_that_the_remote_never_had_is_in_no_message(pair, remote, is_committed):
    a, _ = pair()
    api.write(a.root, "kim-leaves.md", OLD)
    with offline(remote):
        if is_committed:
            failure(a)
        a.move("kim-leaves.md", "ports.md")
        failure(a)
    a.sync()
    assert "kim-leaves" not in on_remote(remote)


@pytest.mark.soak
@pytest.mark.parametrize("is_purge", [False, True])
def test_a_background_sync_leaves_a_rewritten_branch_for_a_forced_push(pair, remote, git, is_purge):
    a, b = pair({"n.md": OLD})
    b.write({"kim.md": PRIVATE}).sync()
    a.sync()
    run(git, a, "rm kim.md; commit --amend --allow-empty -m Purged")
    background = [sys.executable, "-m", "skillmem.hooks.background", "claude", "sync", "--dir", a.root]
    subprocess.run(background, check=True)
    assert ("Force-push" in read_failures()[0].message, waiting_paths(a.root)) == (True, ["kim.md"])
    if is_purge:
        run(git, a, "push --force")
    a.sync(keep=None if is_purge else "theirs")
    assert ("kim.md" in a.files, PRIVATE in on_remote(remote)) == (not is_purge, not is_purge)

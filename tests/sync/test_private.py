"""What was removed stays removed, and what is private or unfinished is not sent."""

import re
import shutil
import subprocess

import pytest

from skillmem import api
from tests.soak import soak
from tests.sync.test_sync import failure

PUBLIC, PRIVATE = "# Team\n\nWe ship on Mondays.\n", "Kim is leaving.\n"


def on_remote(remote):
    """All that a clone would get."""
    return subprocess.run(["git", "-C", remote, "log", "--all", "-p"], capture_output=True, text=True).stdout


@pytest.mark.parametrize(
    ("purge", "more"),
    [
        ("commit -a --amend --allow-empty --no-edit", "And on Fridays.\n"),
        ("reset --hard HEAD^", ""),
        soak("checkout --orphan new; commit -am New", "And on Fridays.\n"),
    ],
)
def test_a_purged_line_is_not_pushed_back(pair, clone, remote, git, purge, more):
    a, b = pair({"n.md": PUBLIC})
    a.write({"n.md": PUBLIC + PRIVATE}).sync()
    b.sync()
    b.write({"n.md": PUBLIC + PRIVATE + more})
    remote.rename(remote.with_name("away"))
    assert failure(b).code == "remote-not-found"
    remote.with_name("away").rename(remote)
    purger = clone("purger", {}).write({"n.md": PUBLIC})
    for command in f"{purge}; push --force origin HEAD:main".split("; "):
        git(purger.root, *command.split())
    assert "forced push" in b.sync().warnings[0]
    assert b.sync().warnings == ()
    assert b.read("n.md") == git(remote, "show", "HEAD:n.md") == PUBLIC + more
    assert PRIVATE not in on_remote(remote)


@pytest.mark.parametrize("side", ["mine", soak("theirs")])
def test_own_work_that_a_forced_push_dropped_is_a_conflict(pair, remote, git, side):
    a, b = pair({"n.md": PUBLIC})
    b.write({"b.md": "Unseen.\n"}).sync()
    git(a.root, "push", "--force")
    assert failure(b).details["conflicts"] == ["b.md"]
    assert "Unseen" not in on_remote(remote)
    b.sync(keep=side)
    a.sync()
    assert ("b.md" in a.files, a.files) == (side == "mine", b.files)


def test_an_old_copy_that_joins_asks_and_then_brings_only_what_is_new(pair, machine, remote):
    a, _ = pair({"n.md": PUBLIC + PRIVATE, "gone.md": "# Gone\n", "edited.md": "# Edited\n\nOld.\n"})
    old = a.learn("alpha")
    a.sync()
    copy = machine("copy", a.files).write(
        {"n.md": PUBLIC + PRIVATE + "New.\n", "edited.md": "# Edited\n\nNew.\n"}
    )
    copy.learn("beta")
    api.retire_lesson(a.root, old)
    a.write({"n.md": PUBLIC, "gone.md": None, "edited.md": None}).sync()
    assert failure(copy, remote).details["held"] == ["LEARNED.md", "edited.md", "n.md"]
    assert a.sync().changed == ()
    assert failure(copy, keep="mine", notes=["LEARNED.md", "n.md"]).details["held"] == ["edited.md"]
    assert sorted(a.sync().changed) == ["LEARNED.md", "n.md"]
    assert (a.read("n.md"), "gone.md" in copy.files) == (PUBLIC + "New.\n", False)
    assert [one.title for one in a.lessons if one.status == "active"] == ["beta"]


def test_a_copy_from_before_a_purge_does_not_bring_the_text_back(machine, remote):
    machine("a", {"n.md": PUBLIC, "other.md": "# Other\n"}).sync(remote)
    copy = machine("copy", {"n.md": PUBLIC + PRIVATE, "kim.md": PRIVATE})
    assert [failure(copy, remote, allow_deletes=True).code for _ in range(2)] == ["late-copy"] * 2
    assert copy.read("n.md") == PUBLIC + PRIVATE
    copy.sync(keep="theirs")
    assert copy.files == machine("a").files
    assert PRIVATE not in on_remote(remote)


def offline_sync(machine, remote):
    away = remote.rename(remote.with_name("away"))
    assert failure(machine).code == "remote-not-found"
    away.rename(remote)


@pytest.mark.parametrize(
    "later", [{".gitignore": "kim.md\n"}, soak({"kim.md": "# Kim\n"}), soak({"kim.md": None})]
)
def test_unsent_commits_are_replaced_by_todays_notes(pair, remote, git, later):
    a, b = pair()
    api.write(a.root, "kim.md", f"# {PRIVATE}" if ".gitignore" in later else PRIVATE)
    offline_sync(a, remote)
    b.write({"b.md": "# B\n"}).sync()
    a.write(later | {"a.md": "# A\n"}).sync()
    assert PRIVATE.strip() not in on_remote(remote)
    assert len(git(remote, "rev-list", "HEAD").split()) == 3


def test_a_commit_made_by_hand_outlasts_the_sync_commit_below_it(pair, remote, git):
    a, _ = pair({"n.md": PUBLIC})
    offline_sync(a.write({"n.md": PUBLIC + PRIVATE}), remote)
    git(a.write({"n.md": PUBLIC + "And on Fridays.\n"}).root, "commit", "-am", "By hand")
    a.sync(allow_deletes=True)
    assert git(remote, "log", "-1", "--format=%s") == "By hand\n"
    assert PRIVATE not in on_remote(remote)


@pytest.mark.parametrize("decision", [{"allow_deletes": True}, soak({"keep": "theirs"})])
def test_a_line_that_was_committed_offline_is_not_pushed_while_its_removal_waits(pair, remote, decision):
    a, _ = pair({"n.md": PUBLIC})
    offline_sync(a.write({"n.md": PUBLIC + PRIVATE}), remote)
    assert failure(a.write({"n.md": PUBLIC, "a.md": "# A\n"})).details["sent"] == ["a.md"]
    assert PRIVATE not in on_remote(remote)
    a.sync(**decision)
    assert (PRIVATE in on_remote(remote)) == (PRIVATE in a.read("n.md")) == ("keep" in decision)


@pytest.mark.soak
def test_a_commit_made_by_hand_takes_along_no_file_of_an_unsent_sync(pair, remote, git):
    a, _ = pair({"n.md": PUBLIC})
    offline_sync(a.write({"kim.md": PRIVATE}), remote)
    git(a.write({"n.md": PUBLIC + "And on Fridays.\n"}).root, "commit", "-am", "By hand")
    assert a.write({"kim.md": None}).sync().sent == ("n.md",)
    assert PRIVATE not in on_remote(remote)


@pytest.mark.soak
@pytest.mark.parametrize(
    ("later", "by_hand"),
    [({".gitignore": "kim.md\n"}, True), ({"kim.md": None, "diary/k.md": f"# {PRIVATE}"}, False)],
)
def test_a_title_does_not_leave_in_an_index_that_was_committed_earlier(pair, remote, git, later, by_hand):
    a, _ = pair({".gitignore": "diary/\n"})
    api.write(a.root, "kim.md", f"# {PRIVATE}")
    git(a.root, "commit", "-am", "By hand") if by_hand else offline_sync(a, remote)
    a.write(later).sync(squash=True)
    assert PRIVATE.strip() not in on_remote(remote)


@pytest.mark.soak
@pytest.mark.parametrize(
    "commands", ["fetch; reflog expire --expire=now --all", "pull --no-rebase --no-edit"]
)
def test_git_by_hand_after_a_purge_brings_nothing_back(pair, clone, remote, git, commands):
    a, _ = pair({"n.md": PUBLIC})
    clone("c", {"kim.md": PRIVATE})
    a.sync()
    other = clone("d", {}).write({"kim.md": None, "d.md": "# D\n"})
    for command in ("add -A", "commit --amend -m Purged", "push --force"):
        git(other.root, *command.split())
    for command in commands.split("; "):
        git(a.root, *command.split())
    a.sync()
    assert (PRIVATE in on_remote(remote), "kim.md" in a.files) == (False, False)


@pytest.mark.soak
def test_a_deletion_that_a_new_start_of_the_remote_undid_is_a_conflict(pair, remote, git):
    a, b = pair({"n.md": PUBLIC, "kim.md": PRIVATE})
    a.write({"kim.md": None}).sync()
    git(remote, "update-ref", "-d", "refs/heads/main")
    b.sync()
    assert failure(a).details["conflicts"] == ["kim.md"]
    assert a.sync(keep="mine").sent == ("kim.md",)


@pytest.mark.soak
@pytest.mark.parametrize(
    "copy",
    [
        {"old/n.md": PUBLIC, "kim.md": PRIVATE},
        {"n.md": PUBLIC + PRIVATE + "Lee.\n"},
        {"tag.md": "Tag it.\nWarn the support team.\n", "kim.md": PRIVATE},
    ],
)
def test_a_late_copy_is_known_by_any_note_that_it_shares(machine, remote, copy):
    machine("a", {"n.md": PUBLIC, "tag.md": "Sign it.\nWarn the support team.\nWatch.\n"}).sync(remote)
    late = machine("late", copy)
    assert failure(late, remote).code == "late-copy"
    name = max(copy, key=lambda path: PRIVATE in copy[path])
    failure(late.write({name: None, "renamed.md": copy[name]}))
    assert PRIVATE not in on_remote(remote)


@pytest.mark.soak
def test_two_new_machines_that_append_to_one_note_are_no_copies(machine, remote):
    for name in "ab":
        last = machine(name).init()
        api.append(last.root, "log.md", f"# Log\n\n## March\n\n- From {name}.\n")
        last.sync(remote)
    assert last.read("log.md").endswith("- From a.\n- From b.\n")


def test_a_private_note_in_a_commit_made_by_hand_stops_the_push(clone, remote, git):
    a = clone("a", {"n.md": PUBLIC}).write({"kim.md": PRIVATE})
    git(a.root, "add", ".")
    git(a.root, "commit", "-m", "By hand")
    assert failure(a.write({".gitignore": "kim.md\n"})).code == "private"
    assert a.sync(squash=True).sent == (".gitignore",)
    assert (PRIVATE in on_remote(remote), a.read("kim.md")) == (False, PRIVATE)


@pytest.mark.parametrize("is_own_repository", [False, True])
def test_a_new_remote_gets_no_history(machine, clone, remote, git, tmp_path, is_own_repository):
    files = {"n.md": PUBLIC, "kim.md": PRIVATE}
    a = clone("a", files) if is_own_repository else machine("a", files)
    a.sync(remote)
    a.write({"kim.md": None}).sync(allow_deletes=True)
    git(tmp_path, "init", "--bare", new := tmp_path / "new.git")
    if is_own_repository:
        assert failure(a, new).code == "history"
    assert a.sync(new, squash=is_own_repository).sent == ("n.md",)
    assert "Kim" not in on_remote(new).title()


@pytest.mark.parametrize("rules", ["../home/.config/git/ignore", soak(".gitignore")])
def test_a_note_stays_private_without_its_rule_until_it_is_shared(pair, remote, rules):
    a, b = pair()
    a.write({rules: "*.private.md\n", "kim.private.md": PRIVATE, "lee.private.md": "Lee.\n"}).sync()
    assert a.sync(share=["lee.private.md"]).sent == ("lee.private.md",)
    a.write({rules: None}).sync()
    assert PRIVATE not in on_remote(remote)
    done = a.sync(share=["./kim.private.md"])
    assert done.shared == done.sent == ("kim.private.md",)
    b.sync()
    assert b.read("kim.private.md") == PRIVATE


def test_a_copy_of_a_private_note_is_private(pair):
    a, _ = pair({".gitignore": "kim.md\n", "kim.md": f"# Kim\n\n{PRIVATE}"})
    assert a.write({"copy.md": a.read("kim.md"), "lee.md": "# Kim\n"}).sync().sent == ("lee.md",)
    assert a.sync(share=["copy.md"]).sent == ("copy.md",)


def test_sharing_needs_no_remote_and_a_note_that_exists(machine):
    a = machine("a", {".gitignore": "kim.md\n", "kim.md": PRIVATE})
    assert failure(a, share=["typo.md"]).code == "not-found"
    assert [a.sync(share=["kim.md"]).shared for _ in range(2)] == [("kim.md",), ()]


def test_a_private_note_stays_behind_when_another_machine_moves_its_rule(pair, remote):
    a, b = pair({"ops/a.md": PUBLIC, "ops/.gitignore": "kim.md\n", "ops/kim.md": PRIVATE})
    api.move(b.root, "ops", "infra")
    b.sync()
    assert [a.sync().sent for _ in range(2)] == [(), ()]
    assert PRIVATE not in on_remote(remote)


@pytest.mark.parametrize("rules", [".gitignore", soak(".git/info/exclude")])
def test_an_ignored_file_is_not_merged_with_its_namesake(pair, remote, rules):
    a, b = pair()
    a.write({"daily/2026-01-05.md": "A's day.\n"}).sync()
    b.write({rules: "daily/\n", "daily/2026-01-05.md": PRIVATE})
    assert [b.sync().left_out for _ in range(2)] == [("daily/2026-01-05.md",)] * 2
    assert b.read("daily/2026-01-05.md") == PRIVATE
    assert PRIVATE not in on_remote(remote)


@pytest.mark.parametrize("whole", ["", "memory/", "/memory/*", "*.md", "*"])
def test_the_projects_ignore_rules_hold_unless_they_name_the_whole_notebook(machine, remote, git, whole):
    project = machine("project", {".gitignore": f"*.local.md\r\n{whole}\nmemory/私人/\n"})
    git(project.root, "init")
    a = machine("project/memory", {"a.md": "a\n", "me.local.md": PRIVATE, "私人/b.md": PRIVATE})
    done = a.sync(remote)
    assert (done.sent, done.left_out) == (("a.md",), ("me.local.md", "私人/b.md"))
    assert a.sync().warnings == ()


def test_a_note_that_is_ignored_later_sends_no_more(pair):
    a, _ = pair({"n.md": PUBLIC})
    assert a.write({".gitignore": "n.md\n", "n.md": PRIVATE}).sync().sent == (".gitignore",)


def test_lesson_files_outside_the_notebook_are_not_sent(machine, remote, git):
    settings = "dir: memory\nlessons:\n  outside: [tasks/lessons.md]\n"
    git(machine("project", {".skillmem.yml": settings, "tasks/lessons.md": "## One\n\nText.\n"}).root, "init")
    assert machine("project/memory", {"a.md": "a\n"}).sync(remote).sent == ("a.md",)


MARKED = "<<<<<<< HEAD\nPort 80.\n=======\nPort 81.\n>>>>>>> main\n"


@pytest.mark.parametrize("is_committed", [False, True])
def test_conflict_markers_are_not_pushed(pair, remote, git, is_committed):
    a, b = pair({"n.md": PUBLIC})
    a.write({"n.md": MARKED, "howto.md": f"```\n{MARKED}```\n"})
    if is_committed:
        git(a.root, "commit", "-am", "Oops")
    assert failure(a).code == "conflict-marker"
    assert git(remote, "show", "HEAD:n.md") == PUBLIC
    a.write({"n.md": "Port 81.\n"}).sync()
    assert sorted(b.sync().changed) == ["howto.md", "n.md"]


def test_names_that_windows_cannot_hold_are_reported_and_stay_on_the_remote(
    machine, remote, git, monkeypatch
):
    """Git's index refuses `git~1` everywhere, as it does `aux.md` on Windows."""
    a, b = machine("a", {"a.md": "a\n", "aux.md": "x\n", "ops/a:b.md": "y\n"}), machine("b")
    a.sync(remote)
    git(a.write({"git~1/c.md": "z\n"}).root, "-c", "core.protectNTFS=false", "add", ".")
    git(a.root, "commit", "-m", "By hand")
    git(a.root, "push")
    monkeypatch.setattr("skillmem.store.paths._SHORT_NAME", re.compile(r"git~1|aux\.md|a:b\.md"))
    assert "aux.md, git~1/c.md, ops/a:b.md" in b.sync(remote).warnings[0]
    assert b.write({"b.md": "b\n"}).sync().sent == ("b.md",)
    assert (sorted(b.files), a.sync().changed) == (["a.md", "b.md"], ("b.md",))
    assert "git~1/c.md" in git(remote, "ls-tree", "-r", "HEAD")


@pytest.mark.parametrize("copy", ["tmp/n.md", soak("n.md.bak")])
@pytest.mark.parametrize("mover", ["command", soak("hand"), soak("other")])
def test_an_ignored_copy_does_not_make_a_shared_note_private(pair, copy, mover):
    a, b = pair({"n.md": PUBLIC + "And never on Fridays.\n", ".gitignore": "tmp/\n*.bak\n"})
    a.write({copy: a.read("n.md")}).sync()
    if mover == "hand":
        (a.root / "n.md").rename(a.root / "team.md")
    else:
        (b if mover == "other" else a).move("n.md", "team.md")
    b.sync()
    a.sync()
    a.write({"team.md": a.read("team.md") + "Or on Tuesdays.\n"}).sync()
    b.sync()
    assert "Tuesdays" in b.read("team.md")


@pytest.mark.soak
def test_a_later_note_with_the_title_of_a_private_one_is_shared(pair):
    a, _ = pair({".gitignore": "me/\n", "me/todo.md": f"# To do\n{PRIVATE}"})
    a.write({"me/todo.md": None}).sync()
    assert a.write({"team.md": "# To do\nShip it.\n"}).sync().sent == ("team.md",)


@pytest.mark.soak
def test_status_notes_down_what_is_private(pair):
    a, _ = pair()
    api.status(a.write({".gitignore": "kim.md\n", "kim.md": PRIVATE}).root)
    assert a.write({".gitignore": None}).sync().sent == ()


@pytest.mark.soak
@pytest.mark.parametrize("is_plain_clone", [False, True])
def test_a_backup_from_before_a_purge_that_is_copied_over_a_clone_is_held(
    pair, machine, clone, remote, git, is_plain_clone
):
    a, _ = pair({"n.md": PUBLIC + PRIVATE, "kim.md": PRIVATE})
    other = clone("c", {})
    git(other.write({"n.md": PUBLIC, "kim.md": None}).root, "commit", "-a", "--amend", "-m", "Purged")
    git(other.root, "push", "--force")
    new = clone("new", {}, "--no-local") if is_plain_clone else machine("new")
    if not is_plain_clone:
        new.sync(remote)
    shutil.copytree(a.root, new.root, ignore=shutil.ignore_patterns(".git"), dirs_exist_ok=True)
    assert [failure(new).details["held"] for _ in range(2)] == [["kim.md", "n.md"]] * 2
    new.sync(keep="theirs")
    assert (new.files, PRIVATE in on_remote(remote)) == (other.files, False)


@pytest.mark.soak
def test_your_own_git_add_passes_over_a_held_note_that_the_remote_lacks(machine, remote, git):
    machine("a", {"n.md": PUBLIC}).sync(remote)
    late = machine("late", {"n.md": PUBLIC, "kim.md": PRIVATE})
    failure(late, remote)
    for command in ("add -A", "commit --allow-empty -m All", "push"):
        git(late.root, *command.split())
    assert PRIVATE not in on_remote(remote)
    assert late.sync(keep="mine").sent == ("kim.md",)
    assert "kim.md" not in late.read(".git/info/exclude")


@pytest.mark.soak
@pytest.mark.parametrize("more", ["", PRIVATE])
def test_a_private_note_stays_when_the_shared_one_is_deleted(pair, more):
    a, b = pair({"n.md": PUBLIC})
    b.write({".git/info/exclude": "n.md\n", "n.md": PUBLIC + more}).sync()
    a.write({"n.md": None}).sync()
    assert (b.sync().sent, b.sync().sent, b.read("n.md")) == ((), (), PUBLIC + more)


@pytest.mark.soak
def test_an_entry_goes_with_a_note_that_was_moved_to_a_private_place_but_no_colleagues_does(pair, remote):
    a, _ = pair({"INDEX.md": "# M\n\n- [To do](ops/todo.md)\n", ".gitignore": "diary/\n"})
    api.write(a.root, "offer.md", "# Leaving for Acme\n")
    a.write({"offer.md": None, "diary/offer.md": "# Leaving for Acme\n", "diary/todo.md": PRIVATE}).sync()
    assert ("Acme" in on_remote(remote), "To do" in a.read("INDEX.md")) == (False, True)

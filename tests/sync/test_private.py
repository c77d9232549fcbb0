"""What was removed stays removed, and what is private or unfinished stays at home."""

import re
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


def test_an_old_copy_that_joins_brings_only_what_is_new(pair, machine, remote):
    a, _ = pair({"n.md": PUBLIC + PRIVATE, "gone.md": "# Gone\n", "edited.md": "# Edited\n\nOld.\n"})
    old = a.learn("alpha")
    a.sync()
    copy = machine("copy", a.files).write(
        {"n.md": PUBLIC + PRIVATE + "New.\n", "edited.md": "# Edited\n\nNew.\n"}
    )
    copy.learn("beta")
    api.retire_lesson(a.root, old)
    a.write({"n.md": PUBLIC, "gone.md": None, "edited.md": None}).sync()
    assert failure(copy, remote).details["conflicts"] == ["edited.md"]
    assert sorted(a.sync().changed) == ["LEARNED.md", "n.md"]
    assert (a.read("n.md"), "gone.md" in copy.files) == (PUBLIC + "New.\n", False)
    assert [one.title for one in a.lessons if one.status == "active"] == ["beta"]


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

"""Notebooks that a release left while syncing: see the scenarios `sync`, `held` and `collected`."""

import json

import pytest

from tests.release.stored import GLOBAL, SECOND, read_files, write_files


@pytest.fixture
def stored(upgrade, release):
    return upgrade(release, "sync")


@pytest.mark.parametrize(("keep", "day"), [("mine", "# Thursdays\n"), ("theirs", "# Tuesdays\n")])
def test_the_conflict_stays_open_and_unsent_work_arrives(stored, cli, git, home, root, keep, day):
    shop, remote, copies = home / "shop/memory", home / "remote.git", stored["copies"]
    head, host = git(remote, "rev-parse", "main").strip(), read_files(home / "shop/.git")
    expected = read_files(root) | {"day.md": day, "发布.md": "# 发布\r\n\r\n壹\r\n\r\n二\r\n\r\n叁\r\n"}
    del expected["unsent.md"]

    held = cli("sync", "--json")
    assert (held.code, held.json["error"]["conflicts"]) == (3, ["day.md"])
    assert read_files(root)["day.md"] == "# Thursdays\n"
    assert read_files(root / ".skillmem/conflicts") == {"day.md": "# Tuesdays\n"}
    assert git(remote, "show", "main:day.md") == "# Tuesdays\n"

    # Each has removed a note by hand, and those releases did not record who wrote it.
    for words in (("--dir", shop, "--allow-deletes"), ("--keep", keep, "--allow-deletes"), ("--dir", shop)):
        done = cli("sync", *words)
        assert done.code == 0, done.err
    assert expected[copies["edited.md"]] == "Use spaces.\n"
    assert read_files(root) == read_files(shop) == expected
    git(remote, "merge-base", "--is-ancestor", head, "main")
    assert read_files(home / "shop/.git") == host


def test_collect_remembers_what_it_copied(stored, cli, home, root):
    """The edited copy is kept, the deleted one stays away, and a changed source replaces its own copy."""
    before = read_files(root)
    write_files(home, {".claude/CLAUDE.md": "Answer at length.\n"})
    assert cli("collect").code == 0
    after, copies = read_files(root), stored["copies"]
    del before[copies["INDEX.md"]], after[copies["INDEX.md"]]
    assert after == before | {copies["CLAUDE.md"]: "Answer at length.\n"}


@pytest.mark.parametrize("notebook", [GLOBAL, "shop/memory"])
def test_a_held_change_is_not_sent_and_can_be_dropped(upgrade, cli, git, home, notebook):
    remote, notebook = upgrade(SECOND, "held")["remote"], home / notebook
    before, head = read_files(notebook), git(home / "remote.git", "rev-parse", "main")
    assert cli("sync", "--dir", notebook).code == 1
    assert read_files(notebook) == before != remote
    done = cli("sync", "--dir", notebook, "--keep", "theirs")
    assert done.code == 0, done.err
    assert read_files(notebook) == remote
    assert git(home / "remote.git", "rev-parse", "main") == head


def test_held_changes_are_sent_once_they_are_allowed(upgrade, cli, home, root):
    upgrade(SECOND, "held")
    shop = home / "shop/memory"
    for words in (("--allow-deletes",), ("--dir", shop, "--allow-deletes"), ()):
        done = cli("sync", *words)
        assert done.code == 0, done.err
    assert read_files(root) == read_files(shop) == {"INDEX.md": "# Memory\n", "day.md": "# Mondays\n"}


def test_collected_folders_go_on_from_their_ledger(upgrade, cli, home, root):
    """Also a project's folder is found again, and a copy goes when its source does."""
    copies = upgrade(SECOND, "collected")["copies"]

    def notes():
        return {path: text for path, text in read_files(root).items() if not path.endswith("INDEX.md")}

    expected = notes()
    changed = {
        "shop/CLAUDE.local.md": "Run `make check`.\n",
        ".workbuddy/MEMORY.md": "# 记忆\r\n\r\n再发布。\r\n",
    }
    write_files(home, changed)
    (home / ".claude/rules/withdrawn.md").unlink()
    assert cli("collect", cwd=home / "shop").code == 0
    del expected[copies[".claude/rules/withdrawn.md"]]
    assert notes() == expected | {copies[source]: text for source, text in changed.items()}


def test_a_hold_of_the_third_format_keeps_the_work_on_top(make, cli, git, tmp_path):
    """That format did not say what the file was at the last sync."""
    root, words = make({"n.md": "# Ports\n"}), ("sync", "--remote", tmp_path / "remote.git", "--dir")
    git(tmp_path, "init", "--bare", "remote.git")
    for text in ("# Ports\n", "# Ports\nUse 80.\n", "Mine.\n# Ports\n"):
        write_files(root, {"n.md": text})
        cli(*words, root)
    file = root / ".git/skillmem-held.json"
    file.write_text(
        json.dumps({"version": 3, "files": {"n.md": json.loads(file.read_text())["files"]["n.md"][:5]}})
    )
    assert [cli(*words, root, *more).code for more in ((), ("--keep", "theirs"))] == [1, 0]
    assert read_files(root)["n.md"] == "Mine.\n# Ports\nUse 80.\n"

"""Two notebooks that the release left in the middle of syncing: see `sync` in record.py."""

import pytest

from tests.release.stored import read_files, write_files


@pytest.fixture(autouse=True)
def stored(upgrade):
    return upgrade("sync")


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

    for words in (("--dir", shop), ("--keep", keep, "day.md"), ("--dir", shop)):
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

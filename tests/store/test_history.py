import os
import shutil
from datetime import timedelta

import pytest

from skillmem import api
from skillmem.store import history
from skillmem.store.history import snapshot
from skillmem.store.records import now
from tests.store.notebooks import delete, kept, move, rewrite, texts, tree, version


def test_every_displaced_version_is_listed_newest_first_and_stored_once(make):
    root = make({"a.md": "one\n"})
    for text in ("two\n", "one\n", "two\n"):
        rewrite(root, "a.md", text)
    move(root, "a.md", "b.md")
    delete(root, "b.md")
    listed = [(backup.path, backup.reason) for backup in api.list_backups(root)]
    assert listed == [("b.md", "delete"), ("a.md", "move"), *[("a.md", "write")] * 3]
    assert kept(root, "a.md") == [b"two\n", b"one\n", b"two\n", b"one\n"]
    assert len(os.listdir(root / ".skillmem/objects")) == 2


def test_a_deleted_note_comes_back_with_its_bytes_mode_and_folder(make):
    root = make({"深/a b.md": "\ufeff# 甲\r\n"})
    (root / "深/a b.md").chmod(0o640)
    before = tree(root)
    name = delete(root, "深/a b.md").id
    (root / "深").rmdir()
    api.restore(root, "深/a b.md", name)
    assert tree(root) == before


@pytest.mark.parametrize(("old", "new"), [("x/a.md", "y/a.md"), ("x", "y")])
def test_restoring_at_the_old_path_leaves_the_moved_note(make, old, new):
    root = make({"x/a.md": "text\n"})
    api.restore(root, "x/a.md", move(root, old, new).id)
    assert texts(root) == {"x/a.md": "text\n", "y/a.md": "text\n"}


def test_a_restore_backs_up_what_it_replaces_even_if_that_is_no_text(make):
    root = make({"a.md": "one\n"})
    first = version(root, "a.md")
    rewrite(root, "a.md", "two\n")
    (root / "a.md").write_bytes(b"\xff\xfe")
    api.restore(root, "a.md", first)
    assert texts(root) == {"a.md": "one\n"}
    assert kept(root, "a.md") == [b"\xff\xfe", b"two\n", b"one\n"]


def test_a_snapshot_records_only_what_differs_and_undoes_outside_damage(make):
    root = make({"a.md": "a\n", "d/b.md": "b\n", "latin.md": b"caf\xe9", "pic.png": "", ".hidden.md": "h"})
    before = tree(root)
    assert api.snapshot(root, dry_run=True) == ["a.md", "d/b.md", "latin.md"]
    assert not (root / ".skillmem").exists()
    assert snapshot(root, leave_out={"a.md"}) == ("d/b.md", "latin.md")
    assert api.snapshot(root) == ["a.md"]
    assert api.snapshot(root) == []
    (root / "a.md").write_text("")
    shutil.rmtree(root / "d")
    assert api.snapshot(root) == ["a.md"]
    for path in ("a.md", "d/b.md"):
        api.restore(root, path, api.list_backups(root, path)[-1].id)
    assert tree(root) == before


def test_a_snapshot_makes_again_a_copy_that_a_power_cut_emptied(make):
    root = make({"a.md": "a\n"})
    api.snapshot(root)
    (root / ".skillmem/objects" / version(root, "a.md")).write_text("")
    assert api.snapshot(root) == ["a.md"]
    assert kept(root, "a.md") == [b"a\n", b"a\n"]


def test_prune_keeps_what_is_recent_and_each_notes_newest_versions(make, monkeypatch):
    root = make({"a.md": "0\n", "gone.md": "gone\n"})
    for number in range(1, 6):
        rewrite(root, "a.md", f"{number}\n")
    delete(root, "gone.md")
    assert api.prune(root, keep_versions=2) == []
    monkeypatch.setattr(history, "now", lambda: now() + timedelta(91))
    assert len(api.prune(root, keep_versions=2, dry_run=True)) == 3
    assert len(kept(root, "a.md")) == 5
    assert len(api.prune(root, keep_versions=2)) == 3
    assert (kept(root, "a.md"), kept(root, "gone.md")) == ([b"4\n", b"3\n"], [b"gone\n"])
    stored = {file.read_text() for file in (root / ".skillmem/objects").iterdir()}
    assert stored == {"3\n", "4\n", "5\n", "gone\n"}
    with pytest.raises(api.NotFoundError, match="nothing to undo"):
        api.undo(root)


def test_prune_follows_the_users_settings_and_drops_old_drafts(make, home):
    make({"config.yml": "history:\n  keep_days: 0\n  keep_versions: 1\n"}, "home/.config/skillmem")
    root = make({"a.md": "0\n", ".skillmem/drafts/old.md": "", ".skillmem/drafts/open.md": ""})
    os.utime(root / ".skillmem/drafts/old.md", (0, 0))
    rewrite(root, "a.md", "1\n")
    rewrite(root, "a.md", "2\n")
    api.prune(root)
    assert kept(root, "a.md") == [b"1\n"]
    assert os.listdir(root / ".skillmem/drafts") == ["open.md"]


def test_moves_are_followed_through_folders_and_undos(make):
    root = make({"a.md": "a", "d/pic.png": "", "gone.md": "g"})
    move(root, "a.md", "d/b.md")
    move(root, "d", "e")
    delete(root, "gone.md")
    moves = history.Moves(root)
    paths = ("a.md", "d/b.md", "d/pic.png", "d/never.md", "gone.md")
    assert [moves.destination(path) for path in paths] == ["e/b.md", "e/b.md", "e/pic.png", None, None]
    assert [backup.path for backup in history.deleted_notes(root)] == ["gone.md"]
    for _ in range(3):
        api.undo(root)
    assert [history.Moves(root).destination(path) for path in ("a.md", "e/b.md")] == [None, "a.md"]


def test_reading_history_writes_nothing(make):
    root = make({"a.md": "a"})
    assert (api.list_backups(root), api.list_operations(root), api.prune(root)) == ([], [], [])
    with pytest.raises(api.NotFoundError, match="no backups"):
        api.read_backup(root, "a.md", "0123456789")
    assert os.listdir(root) == ["a.md"]

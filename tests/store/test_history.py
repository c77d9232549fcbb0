import json
import os
import random
import shutil
from datetime import timedelta

import pytest

from skillmem import api
from skillmem.notebook.note import version_of
from skillmem.store import history, prune
from skillmem.store.objects import Objects
from skillmem.store.records import now
from skillmem.store.snapshot import snapshot
from tests.soak import cases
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
    assert snapshot(root, ["d/b.md", "latin.md"]) == ("d/b.md", "latin.md")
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
    monkeypatch.setattr(prune, "now", lambda: now() + timedelta(91))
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


def size_of_history(root):
    return sum(file.stat().st_size for file in (root / ".skillmem").rglob("*") if file.is_file())


LONG = "".join(f"第 {number} 行 of a long note.\r\n" for number in range(1000))


def test_appends_cost_their_own_size_and_every_version_comes_back(make):
    root, expected = make({"a.md": LONG}), []
    for number in range(40):
        expected.append((root / "a.md").read_bytes())
        api.append(root, "a.md", f"Line {number}.")
    assert size_of_history(root) < 5 * len(LONG.encode())
    assert kept(root, "a.md") == expected[::-1]
    for _ in range(40):
        api.undo(root)
    assert (root / "a.md").read_bytes() == LONG.encode()


@pytest.mark.soak
def test_three_thousand_appends_take_under_ten_megabytes_and_all_read_back(make, monkeypatch):
    monkeypatch.setattr(os, "fsync", lambda _: None)
    root, versions = make({"a.md": "# Log\n"}), []
    for number in range(3000):
        versions.append(version(root, "a.md"))
        api.append(
            root, "a.md", f"- Entry {number}: the pump of line {number * 7} was checked, 第{number}次."
        )
    assert size_of_history(root) < 10_000_000
    assert [backup.version for backup in api.list_backups(root)] == versions[::-1]
    assert all(map(Objects(root).get, versions))


@pytest.mark.parametrize("seed", cases(range(3), quick=1))
def test_edits_reverts_twins_and_prunes_lose_no_kept_version(make, seed):
    chance, root = random.Random(seed), make({"a.md": LONG, "b.md": LONG})
    seen = [LONG]
    for number in range(40):
        lines = chance.choice(seen[-3:]).splitlines(keepends=True)
        for _ in range(chance.randrange(3)):
            at = chance.randrange(len(lines))
            lines[at : at + chance.randrange(3)] = [f"edit {number}\r\n"] * chance.randrange(3)
        seen.append("".join(lines))
        path = chance.choice(["a.md", "b.md"])
        if chance.random() < 0.3:
            (root / path).write_bytes(seen[-1].encode() + b"\xff")
            snapshot(root)
            (root / path).write_bytes(seen[-1].encode())
        else:
            rewrite(root, path, seen[-1])
        if chance.random() < 0.15:
            api.prune(root, keep_days=0, keep_versions=chance.randrange(2, 8))
        for backup in api.list_backups(root):
            assert version_of(api.read_backup(root, backup.path, backup.id)) == backup.version


def test_a_pruned_version_leaves_no_text_behind(make):
    root = make({"a.md": "private\r\n" + LONG})
    for number in range(3):
        rewrite(root, "a.md", f"{number}\r\n{LONG}")
    api.prune(root, keep_days=0, keep_versions=1)
    assert kept(root, "a.md") == [f"1\r\n{LONG}".encode()]
    assert not any(b"private" in file.read_bytes() for file in root.rglob("*") if file.is_file())


@pytest.mark.parametrize("parts", [[[0, 10**9]] * 999, [["a", None]], 7, [[0, 5]]], ids=range(4))
def test_a_delta_that_is_damaged_in_both_logs_is_reported(make, parts):
    root = make({"a.md": LONG})
    api.append(root, "a.md", "More.")
    (root / ".skillmem/objects" / version_of(LONG.encode())).unlink()
    for log in root.glob(".skillmem/deltas*"):
        fields = json.loads(log.read_text()) | {"parts": parts}
        del fields["crc32"]
        log.write_text(json.dumps(fields) + '\n{"format":1,"vers')
    with pytest.raises(api.SkillmemError, match="missing or damaged"):
        api.undo(root)


def appended_to(make, times):
    root, expected = make({"a.md": LONG}), []
    for number in range(times):
        expected.insert(0, (root / "a.md").read_bytes())
        api.append(root, "a.md", f"Line {number}.")
    return root, expected


def test_one_damaged_file_costs_no_version(make):
    root, expected = appended_to(make, 5)
    for file in (*root.glob(".skillmem/*.jsonl"), *root.glob(".skillmem/objects/*")):
        whole = file.read_bytes()
        for damaged in (whole[:-10], whole.replace(b"[[0,", b"[[1,"), whole.replace(b":1,", b":9,", 1), b""):
            file.write_bytes(damaged)
            assert kept(root, "a.md") == expected
        file.write_bytes(whole)


def test_damage_to_the_newest_copy_of_a_deleted_note_costs_only_that_version(make):
    root, expected = appended_to(make, 5)
    last = version_of((root / "a.md").read_bytes())
    delete(root, "a.md")
    (root / ".skillmem/objects" / last).write_bytes(b"")
    assert [history.read_version(root, version_of(text)) for text in expected] == expected


def test_a_delta_that_is_lost_from_both_logs_costs_at_most_its_own_version(make):
    root, expected = appended_to(make, 5)
    lines = (root / ".skillmem/deltas.jsonl").read_text().split()
    for at in range(len(lines)):
        for log in root.glob(".skillmem/deltas*"):
            log.write_text("\n".join(lines[:at] + lines[at + 1 :]))
        assert [history.read_version(root, version_of(text)) for text in expected[1:]] == expected[1:]


def test_a_damaged_log_is_mended_from_its_copy_and_damage_to_both_is_reported(make):
    root, expected = appended_to(make, 3)
    logs = [root / ".skillmem/history.jsonl", root / ".skillmem/history.copy.jsonl"]
    logs[0].write_bytes(logs[0].read_bytes()[:-400])
    api.undo(root)
    assert (root / "a.md").read_bytes() == expected[0] and kept(root, "a.md")[1:] == expected
    assert logs[0].read_bytes() == logs[1].read_bytes() and not api.list_backups(root).warnings
    for log in logs:
        log.write_bytes(log.read_bytes().replace(b'"steps"', b"\0", 1))
    assert api.list_backups(root).warnings == ("History has 1 damaged line, whose backups are not listed.",)


def test_a_plain_backup_that_is_damaged_is_named(make):
    root = make({"a.md": "one\n"})
    name = delete(root, "a.md").id
    make({".skillmem/objects/" + version_of(b"one\n"): "on"})
    assert api.list_backups(root).warnings == (f"These backups of a.md are lost to damage: {name}.",)


def test_backups_that_are_lost_are_named(make):
    root, expected = appended_to(make, 4)
    gone = [version_of(text) for text in expected[2:]]
    for log in root.glob(".skillmem/deltas*"):
        lines = log.read_text().split()
        log.write_text("\n".join(line for line in lines if json.loads(line)["version"] not in gone))
    found = api.list_backups(root)
    warning = f"These backups of a.md are lost to damage: {found[2].id}, {found[3].id}."
    assert found.warnings == (warning,)
    with pytest.raises(api.SkillmemError, match=warning):
        api.read_backup(root, "a.md", found[3].id)


def test_automatic_pruning_keeps_a_deleted_note_and_overwritten_text(make):
    make({"config.yml": "history: {keep_days: 0, keep_versions: 1}\n"}, "home/.config/skillmem")
    root = make({"a.md": "deleted\n"})
    delete(root, "a.md")
    api.append(root, "a.md", "overwritten")
    for text in ("extended\n", "extended\nby hand\n"):
        (root / "a.md").write_text(text)
        snapshot(root)
    for number in range(4):
        rewrite(root, "a.md", f"{number}\n")
    assert kept(root, "a.md") == [b"2\n", b"overwritten\n", b"deleted\n"]
    api.prune(root)
    assert kept(root, "a.md") == [b"2\n"]


def test_history_is_pruned_by_the_settings_unasked_and_the_last_change_can_be_undone(make):
    make({"config.yml": "history: {keep_days: 0, keep_versions: 2}\n"}, "home/.config/skillmem")
    root = make({"a.md": "0\n", ".skillmem/drafts/old.md": ""})
    os.utime(root / ".skillmem/drafts/old.md", (0, 0))
    for number in range(1, 9):
        rewrite(root, "a.md", f"{number}\n")
    assert kept(root, "a.md") == [b"7\n", b"6\n"]
    assert len(os.listdir(root / ".skillmem/objects")) == 3
    api.undo(root)
    assert ((root / "a.md").read_text(), os.listdir(root / ".skillmem/drafts")) == ("7\n", ["old.md"])


def test_versions_that_other_programs_wrote_are_compacted_too(make):
    root = make({"a.md": LONG})
    for number in range(20):
        (root / "a.md").write_bytes(f"{number}\n{LONG}{number}".encode())
        snapshot(root)
    assert size_of_history(root) < 4 * len(LONG.encode())


def test_a_notes_backups_follow_it_through_moves(make):
    root = make({"a.md": "one\n"})
    rewrite(root, "a.md", "two\n")
    move(root, "a.md", "d/b.md")
    api.write(root, "a.md", "Another note.\n", index=False)
    rewrite(root, "a.md", "Still another.\n")
    move(root, "d", "e")
    listed = api.list_backups(root, "e/b.md")
    assert [(each.path, each.reason) for each in listed] == [
        ("d/b.md", "move"),
        ("a.md", "move"),
        ("a.md", "write"),
    ]
    api.restore(root, "e/b.md", listed[-1].id)
    assert [(root / path).read_text() for path in ("e/b.md", "a.md")] == ["one\n", "Still another.\n"]

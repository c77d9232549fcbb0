"""The release's backups, operations and journal. Only what they give back is checked, not how it is kept."""

from datetime import datetime
from hashlib import sha256

import pytest

from skillmem import api
from tests.release.stored import FIRST, SECOND, read_files, write_files


@pytest.fixture(autouse=True)
def nothing_expires(home):
    """The stored data ages, and would one day be pruned."""
    write_files(home, {".config/skillmem/config.yml": "history: {keep_days: 36500}\n"})


@pytest.fixture(params=[(FIRST, "history"), (SECOND, "deltas")], ids=" ".join)
def stored(upgrade, request):
    return upgrade(*request.param)


def missing(old, today):
    """The release's JSON objects that are not among today's results, in the same order."""
    remaining = iter(today)  # Each search goes on from the last match.
    old = [each | {"time": datetime.fromisoformat(each["time"])} for each in old]
    return [each for each in old if not any({k: getattr(t, k) for k in each} == each for t in remaining)]


def test_every_backup_and_operation_is_listed_also_after_a_write(stored, root):
    for _ in range(2):
        assert missing(stored["backups"], api.list_backups(root)) == []
        assert missing(stored["operations"], api.list_operations(root)) == []
        api.append(root, stored["backups"][-1]["path"], "新的一行。\n")


def test_every_backup_is_shown_and_restored(stored, root):
    for backup in stored["backups"]:
        content = api.read_backup(root, backup["path"], backup["id"])
        assert sha256(content).hexdigest() == backup["version"]
        api.restore(root, backup["path"], backup["id"])
        assert (root / backup["path"]).read_bytes() == content


def test_undo_walks_back_through_every_operation(stored, root):
    for before in reversed(stored["before"].values()):
        api.undo(root)
        assert read_files(root) == before


def test_an_operation_is_undone_by_its_id(upgrade, root):
    id, before = list(upgrade(FIRST, "history")["before"].items())[-1]
    api.write(root, "later.md", "# Later\n")
    api.undo(root, id)
    assert read_files(root)["by-hand.md"] == before["by-hand.md"]
    assert read_files(root)["later.md"] == "# Later\n"


def test_pruning_keeps_the_newest_backups_and_a_rejected_draft(upgrade, root):
    stored = upgrade(FIRST, "history")
    newest = next(each for each in stored["backups"] if each["path"] == "发布.md")
    assert api.prune(root, keep_days=0, keep_versions=1)
    assert sha256(api.read_backup(root, "发布.md", newest["id"])).hexdigest() == newest["version"]
    assert "# A rejected draft\n" in read_files(root / ".skillmem").values()


def test_pruning_keeps_the_bases_of_the_differences_that_stay(upgrade, root):
    upgrade(SECOND, "deltas")
    assert api.prune(root, keep_days=0, keep_versions=3)
    kept = api.list_backups(root, "long.md")
    assert len(kept) == 3
    for backup in kept:
        assert sha256(api.read_backup(root, "long.md", backup.id)).hexdigest() == backup.version


def test_an_interrupted_move_is_finished_and_can_be_undone(upgrade, release, root):
    stored = upgrade(release, "journal")
    api.snapshot(root)
    assert read_files(root) == stored["after"]
    api.undo(root)
    assert read_files(root) == stored["before"]


def test_an_edit_made_after_the_interruption_is_kept(upgrade, release, root):
    upgrade(release, "journal")
    write_files(root, {"z.md": "# Edited\n"})
    api.snapshot(root)
    notes = read_files(root)
    assert notes["z.md"] == "# Edited\n"
    assert "# 甲\n" in notes.values()

"""The index follows the notes, and survives whatever happens to its file."""

import os
import random
import shutil
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from skillmem.notebook import scan
from skillmem.recall import update
from skillmem.recall.index import index_file


@pytest.fixture(params=["just written", "settled"])
def age(request, monkeypatch):
    """Files older than a clock tick are trusted by their size and times, and newer ones are read."""
    if request.param == "settled":
        monkeypatch.setattr(scan, "_TICK_NANOSECONDS", 0)


def test_outside_changes_show_in_the_next_call(notebook, found, age):
    note = notebook / "ops/backups.md"
    assert found(notebook, "dump") == ["ops/backups.md"]
    before = note.stat()
    note.write_text(note.read_text().replace("dump", "tape"))
    if os.name != "nt":  # Windows gives no change time, which is what shows this edit.
        os.utime(note, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert (found(notebook, "dump"), found(notebook, "tape")) == ([], ["ops/backups.md"])
    (notebook / "ops").rename(notebook / "running")
    assert found(notebook, "tape") == ["running/backups.md"]
    (notebook / "running/backups.md").write_bytes(b"tape \xff")
    assert found(notebook, "tape") == []
    shutil.rmtree(notebook / "running")
    assert found(notebook, "helm") == []


def test_only_changed_notes_are_read(notebook, found, monkeypatch):
    monkeypatch.setattr(scan, "_TICK_NANOSECONDS", 0)
    found(notebook, "helm")
    read, load = [], update.load
    monkeypatch.setattr(update, "load", lambda root, path: read.append(path) or load(root, path))
    (notebook / "new.md").write_text("Axolotl.")
    assert found(notebook, "axolotl") == found(notebook, "axolotl") == read == ["new.md"]


def test_an_updated_index_scores_as_a_new_one(make, search, age):
    root, chance = make({}), random.Random(0)
    words = ["kafka", "redis", "helm", "broker", "缓存", "\n\n## Part\n\n"]
    for _ in range(40):
        note = root / f"{chance.randrange(8)}.md"
        note.unlink(missing_ok=True)
        if chance.random() < 0.8:
            note.write_text(" ".join(chance.choices(words, k=chance.randrange(30))), encoding="utf-8")
        updated = {one.path: one.score for one in search(root, "kafka broker 缓存")}
    index_file(root).unlink()
    assert len(updated) > 3
    assert {one.path: one.score for one in search(root, "kafka broker 缓存")} == pytest.approx(updated)


def test_a_changed_setting_shows(make, search, lesson):
    root = make({"tips.md": lesson("Pin redis", "Pin redis to 7.")})
    assert [one.confidence for one in search(root, "redis")] == [None]
    (root / ".skillmem.yml").write_text("lessons:\n  files: [tips.md]\n")
    assert [one.confidence for one in search(root, "redis")] == ["high"]


def run_sql(statement):
    def harm(file):
        with closing(sqlite3.connect(file)) as database:
            database.executescript(statement)

    return harm


HARMS = {
    "deleted": lambda file: shutil.rmtree(file.parent),
    "empty": lambda file: file.write_bytes(b""),
    "garbage": lambda file: file.write_bytes(b"not a database" * 999),
    "cut short": lambda file: os.truncate(file, file.stat().st_size // 2),
    "zeroed": lambda file: file.write_bytes(file.read_bytes()[:8192].ljust(file.stat().st_size, b"\0")),
    "older format": run_sql("PRAGMA user_version = 1"),
    "table dropped": run_sql("DROP TABLE terms"),
    "rows lost": run_sql("DELETE FROM passages"),
    "state lost": run_sql("DELETE FROM state"),
}


@pytest.mark.parametrize("harm", HARMS)
def test_a_harmed_index_rebuilds_itself(notebook, search, harm, age):
    expected = search(notebook, "helm rollback")
    HARMS[harm](index_file(notebook))
    assert search(notebook, "helm rollback") == expected != []
    with closing(sqlite3.connect(index_file(notebook))) as database:
        assert database.execute("SELECT count(*) FROM passages").fetchone() == (8,)


def test_a_writer_that_hangs_does_not_stop_an_answer(notebook, found):
    found(notebook, "helm")
    (notebook / "new.md").write_text("Axolotl.")
    with closing(sqlite3.connect(index_file(notebook))) as other:
        other.execute("BEGIN IMMEDIATE")
        assert found(notebook, "axolotl") == ["new.md"]


@pytest.mark.parametrize("indexed", [False, True])
def test_works_when_nothing_can_be_written(notebook, found, cli, home, indexed):
    if indexed:
        found(notebook, "helm")
    (notebook / "new.md").write_text("Axolotl.")
    before = sorted(notebook.rglob("*"))
    for path in (home, *home.rglob("*"), notebook):
        path.chmod(0o500)
    results = cli("search", "axolotl", "--json", "--dir", notebook, obey_permissions=True).json["results"]
    assert [one["path"] for one in results] == ["new.md"]
    assert sorted(notebook.rglob("*")) == before


def test_eight_readers_during_an_update_all_get_answers(make, cli):
    def ask(number):
        (root / f"new{number}.md").write_text(f"axolotl{number}")
        result = cli("search", f"axolotl{number} {word}7", "--json", "--dir", root)
        return result.err, sorted(one["path"] for one in result.json["results"])

    for word in ("first", "second"):
        root = make({f"{n}.md": f"# Note\n\n{word}{n} " + "and more words. " * 40 for n in range(400)})
        with ThreadPoolExecutor(8) as pool:
            assert list(pool.map(ask, range(8))) == [("", ["7.md", f"new{n}.md"]) for n in range(8)]

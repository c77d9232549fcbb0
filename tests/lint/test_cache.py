import os

import pytest

from skillmem.config.folders import notebook_cache
from skillmem.config.settings import Settings
from skillmem.lint.run import lint
from skillmem.notebook import notebook as notebook_module
from skillmem.notebook import scan
from skillmem.notebook.notebook import Notebook

TOKEN = "ghp_" + "k3Zr9TqLw8Xv" * 3


@pytest.fixture
def root(make, monkeypatch):
    monkeypatch.setattr(scan, "_TICK_NANOSECONDS", 0)
    notes = {f"n/{number}.md": f"# Note {number}\n" for number in range(500)}
    flawed = {"key.md": TOKEN, "bad.md": b"\xff", "lost.md": "# Lost\n", "links.md": "[a](n/1.md#note-1)\n"}
    return make({"INDEX.md": "[all](n) [k](key.md) [l](links.md)\n", **notes, **flawed})


def found(root, settings=None):
    settings = settings or Settings()
    cached = lint(Notebook(root), settings, cached=True)
    assert cached == lint(Notebook(root), settings)
    return [(each.path, each.rule) for each in cached]


USUAL = [("bad.md", "not-utf8"), ("key.md", "secret"), ("lost.md", "orphan-note")]


def test_a_second_run_reads_only_notes_that_link_or_are_flawed_or_linked_into(root, monkeypatch):
    assert found(root) == USUAL
    read, load = [], notebook_module.load
    monkeypatch.setattr(notebook_module, "load", lambda root, path: read.append(path) or load(root, path))
    lint(Notebook(root), Settings(), cached=True)
    assert sorted(read) == ["INDEX.md", "bad.md", "key.md", "links.md", "lost.md", "n/1.md"]


def test_an_edit_shows_even_with_the_same_size_and_time(root):
    found(root)
    before = (root / "n/100.md").stat()
    while (root / "n/100.md").stat().st_ctime_ns == before.st_ctime_ns:
        (root / "n/100.md").write_text("[a](gone)\n\n")
    os.utime(root / "n/100.md", ns=(before.st_atime_ns, before.st_mtime_ns))
    assert found(root) == [*USUAL, ("n/100.md", "dead-link")]


def test_a_deleted_target_shows_in_the_unchanged_note_that_links_to_it(root):
    found(root)
    (root / "n/1.md").unlink()
    assert ("links.md", "dead-link") in found(root)


@pytest.mark.parametrize("quiet", [Settings(rules={"secret": "off"}), Settings(ignore=("key.md",))])
def test_what_other_settings_passed_is_checked_again(root, quiet):
    assert ("key.md", "secret") not in found(root, quiet)
    assert found(root) == USUAL


@pytest.mark.parametrize("damage", [b"", b"\xff", b"[]", b'{"made_by": 1}'])
def test_a_damaged_cache_changes_nothing(root, damage):
    found(root)
    (notebook_cache(root) / "lint.json").write_bytes(damage)
    assert found(root) == USUAL


def test_a_note_changed_a_moment_ago_is_not_trusted(root, monkeypatch):
    monkeypatch.setattr(scan, "_TICK_NANOSECONDS", 3600 * 10**9)
    found(root)
    assert not (notebook_cache(root) / "lint.json").exists()

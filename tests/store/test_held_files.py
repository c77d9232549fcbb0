"""Windows replaces no file that another program has open, as a virus scanner does for a moment."""

import errno
import os
import threading

import pytest

from skillmem import api
from skillmem.store import atomic
from tests.store.notebooks import delete, move, rewrite, use_file_system


@pytest.fixture
def hold(monkeypatch):
    """`hold(file, seconds)` keeps a file open. On other systems it also gives the refusal of Windows."""
    replace, opened = os.replace, []

    def refusing(source, destination):
        if any(not file.closed and file.name in (str(source), str(destination)) for file in opened):
            error = PermissionError(errno.EACCES, "Access is denied")
            error.winerror = 5
            raise error
        replace(source, destination)

    def hold(path, seconds=None, last_words=b""):
        opened.append(file := open(path, "ab"))  # noqa: SIM115
        if seconds:
            threading.Timer(seconds, lambda: (file.write(last_words), file.close())).start()

    if os.name != "nt":
        use_file_system(monkeypatch, "hard links")
        monkeypatch.setattr(os, "replace", refusing)
    yield hold
    for file in opened:
        file.close()


@pytest.mark.parametrize(
    ("change", "expected"),
    [
        (lambda root: rewrite(root, "a.md", "new\n"), {"a.md": "new\n"}),
        (lambda root: move(root, "a.md", "b.md"), {"b.md": "old\n"}),
        (lambda root: delete(root, "a.md"), {}),
    ],
    ids=["write", "move", "delete"],
)
def test_a_note_that_is_held_for_a_moment_is_changed(make, hold, change, expected):
    root = make({"a.md": "old\n"})
    hold(root / "a.md", 0.3)
    change(root)
    assert {file.name: file.read_text() for file in root.glob("*.md")} == expected


def test_what_the_holder_writes_meanwhile_is_kept(make, hold):
    root = make({"a.md": "old\n"})
    hold(root / "a.md", 0.3, b"theirs\n")
    api.append(root, "a.md", "ours\n")
    assert sorted((root / "a.md").read_text().split()) == ["old", "ours", "theirs"]


def test_a_note_that_stays_held_is_reported_as_that(make, hold, monkeypatch):
    monkeypatch.setattr(atomic, "_PAUSES", (0.01,))
    root = make({"a.md": "old\n"})
    hold(root / "a.md")
    with pytest.raises(
        api.SkillmemError, match=r"another program has it open.*Nothing was changed"
    ) as refusal:
        api.append(root, "a.md", "ours\n")
    assert (refusal.value.code, (root / "a.md").read_text()) == ("busy", "old\n")

import os
import subprocess

import pytest

from skillmem import api
from skillmem.store.apply import transact
from skillmem.store.atomic import replace_file
from skillmem.store.plan import Change, Plan, file_diff
from tests.store.notebooks import move, texts, tree


def apply(root, *changes, **options):
    return transact(root, lambda: Plan("sync", "sync", changes, **options))


def test_a_plan_of_any_bytes_and_shared_dotfiles_is_applied_and_undone_whole(make):
    root = make({"a.md": "a", "file": "f", "folder/x.md": "x"})
    before, twin = tree(root), "B.md" if (root / "A.md").exists() else "A.md"  # The disk may ignore case.
    changes = (
        *(Change("file", b"f", None), Change("folder/x.md", b"x", None), Change("a.md", b"a", b"\xff")),
        *(Change("file/in.png", None, b"\0"), Change("folder", None, b"now a file")),
        *(Change(".skillmem.yml", None, b"version: 1\n"), Change(twin, None, b"twin")),
    )
    apply(root, *changes, vacated=("folder",), allows_case_collisions=True)
    files = {path: file[0] for path, file in tree(root).items() if file}
    assert files == {change.path: change.after for change in changes if change.after}
    api.undo(root)
    assert tree(root) == before


def test_one_stale_change_stops_the_whole_plan(make):
    root = make({"a.md": "a", "b.md": "changed"})
    with pytest.raises(api.ConflictError, match=r"b\.md"):
        apply(root, Change("a.md", b"a", b"1"), Change("b.md", b"b", b"2"))
    assert texts(root) == {"a.md": "a", "b.md": "changed"}


@pytest.mark.parametrize("path", [".git/config", ".envrc", "a/.hidden/b.md", "../a.md", "a//b.md", "/a.md"])
def test_a_plan_cannot_name_other_hidden_or_outside_paths(make, path):
    root = make({})
    with pytest.raises(api.SkillmemError) as refusal:
        apply(root, Change(path, None, b"x"))
    assert (refusal.value.code, os.listdir(root)) == ("bad-path", [])


@pytest.mark.posix("file modes")
def test_replace_file_keeps_the_mode_and_leaves_nothing_else(make):
    root = make({"settings.json": "{}"})
    (root / "settings.json").chmod(0o640)
    replace_file(root / "settings.json", b"[]")
    replace_file(root / "private", b"x", mode=0o600)
    assert tree(root) == {"settings.json": (b"[]", 0o640), "private": (b"x", 0o600)}


LONG = "".join(f"line {number}\n" for number in range(12_000))


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("a\nb", "a\nb\n"),
        ("a\r\n@@ b\r\n", "a\r\n@@ b\r\n甲\r\n"),
        ("", "a\n"),
        (LONG, LONG.replace("line 6000\n", "changed\n").replace("line 6100\n", "")),
        (LONG, LONG.replace("1\n", "one\n")),
    ],
    ids=["newline", "crlf", "empty", "middle", "everywhere"],
)
def test_git_applies_our_diffs(make, before, after):
    root = make({"a.md": before})
    diff = file_diff(before.encode(), after.encode(), "a/a.md", "b/a.md")
    subprocess.run(["git", "apply"], input=diff.encode(), cwd=root, check=True, capture_output=True)
    assert texts(root) == {"a.md": after}


def test_a_change_of_case_is_made_on_a_disk_that_ignores_such_a_rename(make, monkeypatch):
    root, rename = make({"a.md": "old\n"}), os.rename
    monkeypatch.setattr(
        os, "rename", lambda old, new: str(old).lower() == str(new).lower() or rename(old, new)
    )
    move(root, "a.md", "A.md")
    assert {file.name: file.read_text() for file in root.glob("*.md")} == {"A.md": "old\n"}

import os

import pytest

from skillmem.errors import SkillmemError
from skillmem.notebook.paths import NotePath, find_index
from skillmem.notebook.scan import MAX_DEPTH, SITE_MARKER, scan
from skillmem.notebook.suggest import PathGuesser


def test_scan_leaves_out_what_is_hidden_or_built_and_follows_no_symlink(make):
    files = ["A.MD", "sub/b.txt", ".git/c.md", "sub/.d.md", f"site/{SITE_MARKER}", "site/e.md"]
    root = make(dict.fromkeys(files, ""), ".hidden/notes")
    (root / "loop").symlink_to(root)
    os.mkfifo(root / "pipe.md")
    assert scan(root) == {
        "A.MD": "note",
        "loop": "symlink",
        "pipe.md": "special",
        "sub": "folder",
        "sub/b.txt": "file",
    }


def test_scan_stops_at_the_depth_limit(make):
    entries = scan(make({"d/" * 200 + "a.md": ""}))
    assert list(entries.values()) == ["folder"] * MAX_DEPTH + ["too-deep"]


def test_a_folder_past_the_limit_is_refused(make, monkeypatch):
    monkeypatch.setattr("skillmem.notebook.scan.MAX_FILES", 3)
    assert len(scan(make({f"sub/{n}.md": "" for n in range(3)}))) == 4
    with pytest.raises(SkillmemError, match="more than 3 files"):
        scan(make({"4.md": ""}))


@pytest.mark.parametrize(
    "path", ["../a.md", "a/../b.md", "/a.md", "C:\\a.md", ".a.md", "a/.b/c.md", "a.txt", "", "a\n.md"]
)
def test_bad_note_paths_are_refused(path):
    with pytest.raises(SkillmemError) as refusal:
        NotePath(path)
    assert refusal.value.code == "bad-path"


def test_note_paths_are_normalised():
    assert NotePath(".\\笔记//a b.MD") == "笔记/a b.MD"


def test_the_index_is_the_first_of_its_names():
    assert find_index(["README.md", "MEMORY.md", "index.md"]) == "index.md"
    assert find_index(["README.md", "MEMORY.md"]) == "MEMORY.md"
    assert find_index(["Index.MD", "INDEX.md"]) == "INDEX.md"


@pytest.mark.parametrize("others", [0, 5000])
def test_a_slip_at_either_end_is_guessed_in_a_notebook_of_any_size(others):
    guesser = PathGuesser([*(f"{chr(97 + n % 26)}{n}.md" for n in range(others)), "ops/release-checklist.md"])
    guesses = [guesser.guess(path) for path in ("elease-checklist.md", "release-checklst.md", "unrelated.md")]
    assert guesses == ["ops/release-checklist.md", "ops/release-checklist.md", None]


def test_folders_of_dependencies_are_no_part_of_a_notebook(make, cli):
    theirs = ["app/node_modules/pad/README.md", "env/pyvenv.cfg", "env/a.md", "go/vendor/modules.txt"]
    index = "[Acme](vendor/acme.md) [Pad](app/node_modules/pad/README.md)\n"
    root = make({"INDEX.md": index, "vendor/acme.md": "# Acme\n", **dict.fromkeys(theirs, "[x](gone.md)")})
    assert [path for path, kind in scan(root).items() if kind in ("note", "file")] == [
        "INDEX.md",
        "vendor/acme.md",
    ]
    assert cli("lint", root, "--select", "dead-link", "--json").json["diagnostics"] == []
    assert (
        "folder of dependencies" in cli("move", "vendor/acme.md", "node_modules/acme.md", "--dir", root).err
    )

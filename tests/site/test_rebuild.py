"""A build into an earlier site writes little, touches nothing foreign, and equals a cold build."""

import json
import os
import random

import pytest

from skillmem.config.locate import locate
from skillmem.errors import SkillmemError
from skillmem.notebook.scan import SITE_MARKER
from skillmem.site.build import build
from skillmem.site.site_data import Options

NOTES = {"INDEX.md": "# Home\n[a](a.md) [b](d/b.md)", "a.md": "# A", "d/b.md": "# B"}


def test_an_edit_rewrites_its_page_and_one_shard(site):
    built = site(NOTES)
    for file in built.out.rglob("*.*"):
        os.utime(file, (1e9, 1e9))
    (built.root / "a.md").write_text("# A\nMore.")
    written = {name for name in built.build().files() if (built.out / name).stat().st_mtime > 1e9}
    assert written - {"overview.html", "changes.html"} == {SITE_MARKER, "notes/a.md.html", "data/search-0.js"}


def test_any_series_of_changes_ends_with_the_bytes_of_a_cold_build(site, make):
    choices = random.Random(5)
    names = ["INDEX.md", "README.md", "a.md", "d/a.md", "d/e/b.md", "LEARNED.md", "i.svg"]
    lines = [
        "# One",
        "## Two",
        "[[a#Two]]",
        "[b](/d/e/b.md#one)",
        "![i](/i.svg)",
        "[d](/d)",
        "[h](/INDEX.md)",
    ]
    built = site(NOTES)
    for step in range(7):
        for name in choices.sample(names, 2):
            if choices.random() < 0.3:
                (built.root / name).unlink(missing_ok=True)
            else:
                make({name: "\n\n".join(choices.sample(lines, 4))})
        remote = step % 5 == 4
        cold = site(built.root, out=f"cold-{step}", remote_images=remote)
        assert built.build(remote_images=remote).files() == cold.files()
        assert all(any(folder.iterdir()) for folder in built.out.rglob("*") if folder.is_dir())


def test_pages_that_were_changed_or_removed_come_back_and_added_files_stay(site, make):
    built = site(NOTES)
    original = built.files()
    os.utime(built.out / SITE_MARKER, (1e9, 1e9))
    make({"CNAME": "ours", "notes/d/mine.txt": "mine", "index.html": "defaced"}, "out")
    (built.out / "assets/site.css").unlink()
    assert built.build().files() == original | {"CNAME": b"ours", "notes/d/mine.txt": b"mine"}
    (built.root / "d/b.md").unlink()
    assert [name for name in built.build().files() if name.startswith("notes/d/")] == ["notes/d/mine.txt"]


def test_an_interrupted_build_is_finished_by_the_next(site, make):
    def interrupt(done, total):
        if total > len(NOTES) + 1 and done == 3:
            raise KeyboardInterrupt

    root = make(NOTES)
    with pytest.raises(KeyboardInterrupt):
        build(locate(root), root.parent / "out", Options(), interrupt)
    (root / "a.md").unlink()
    assert site(root).files() == site(root, out="cold").files()


def test_a_site_inside_the_notebook_is_never_read_as_notes(site):
    built = site({**NOTES, "a.md": "[x](x.txt)", "x.txt": "x"}, out="notes/site")
    assert built.files() == built.build().files()
    assert built.built.site.diagnostics == []


@pytest.mark.parametrize(
    ("files", "out", "problem"),
    [
        ({"thesis.txt": "x"}, "out", "is not empty"),
        ({".git/HEAD": "x"}, "out", "is not empty"),
        ({"file": "x"}, "out/file", "is a file"),
        ({"file": "x"}, "out/file/site", "cannot be made"),
        ({SITE_MARKER: "[1"}, "out", "damaged"),
        ({SITE_MARKER: '{"format": 2, "files": {}}'}, "out", "newer"),
        ({SITE_MARKER: '{"format": 1, "files": {}}', "index.html": "mine"}, "out", "did not write"),
        ({}, "notes", "holds the notebook"),
        ({}, ".", "holds the notebook"),
    ],
)
def test_a_foreign_output_folder_is_refused_and_left_alone(site, make, files, out, problem):
    folder = make(files, "out")
    with pytest.raises(SkillmemError, match=problem):
        site(NOTES, out=out)
    assert {
        f.relative_to(folder).as_posix(): f.read_text() for f in folder.rglob("*") if f.is_file()
    } == files


def test_a_marker_or_a_symlink_in_the_output_cannot_reach_other_files(site, make):
    other = make({"keep.txt": "kept"}, "other")
    listed = ["../other/keep.txt", str(other / "keep.txt"), "link/keep.txt", "index.html"]
    out = make({SITE_MARKER: json.dumps({"format": 1, "files": dict.fromkeys(listed, "")})}, "out")
    (out / "link").symlink_to(other)
    (out / "index.html").symlink_to(other / "keep.txt")
    (out / "notes").symlink_to(other)
    with pytest.raises(SkillmemError, match="symlink at notes"):
        site(NOTES)
    (out / "notes").unlink()
    assert "Home" in site(NOTES)["index.html"]
    assert [(file.name, file.read_text()) for file in other.iterdir()] == [("keep.txt", "kept")]

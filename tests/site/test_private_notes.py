"""A built site holds nothing of a private note, and `serve` shows one on loopback only."""

import pytest

from skillmem.config.locate import locate
from skillmem.site.preview import Preview
from skillmem.site.site_data import Options

LESSON = "## HIDDEN rule\n\n- **Context**: HIDDEN billing\n- **Conclusion**: Run `bill HIDDEN` first.\n"
FILES = {
    ".gitignore": "mine/\nLEARNED.md\n*.png\npay.md\n",
    "INDEX.md": "# Memory\n\n- [HIDDEN title](<mine/HIDDEN plan.md>): HIDDEN about\n- [Deploy](deploy.md)\n",
    "deploy.md": "# Deploy\n\nSHOWN: [[pay]], [that](pay.md#top), [those](mine), ![x](chart.png).\n",
    "pay.md": "---\ntags: [HIDDEN]\npaths: [HIDDEN/*]\n---\n# HIDDEN pay\n",
    "chart.png": "HIDDEN",
    "mine/HIDDEN plan.md": "# HIDDEN title\n\n[Deploy](../deploy.md) and [dead](HIDDEN-gone.md)\n",
    "LEARNED.md": LESSON,
}


@pytest.fixture
def root(make, git):
    root = make(FILES)
    git(root, "init")
    git(root, "add", "--force", ".")
    git(root, "commit", "-m", "HIDDEN subject")
    return root


def holding(out, word):
    files = (file for file in out.rglob("*") if file.is_file())
    return [file for file in files if word in file.name or word.encode() in file.read_bytes()]


def test_a_build_leaves_private_notes_out_and_says_how_many(root, cli, tmp_path):
    (root / ".gitignore").rename(tmp_path / "rules")
    assert cli("build", "--dir", root, "--out", tmp_path / "site", "--json").json["private"] == 0
    (tmp_path / "rules").rename(root / ".gitignore")
    built = cli("build", "--dir", root, "--out", tmp_path / "site", "--strict")
    assert (built.code, "Left out 3 private notes" in built.out) == (0, True)
    assert holding(tmp_path / "site", "HIDDEN") == []
    assert holding(tmp_path / "site", "SHOWN")


@pytest.mark.parametrize("local", [True, False])
def test_only_loopback_shows_a_private_note_and_marks_it(root, tmp_path, local):
    preview = Preview(locate(root), tmp_path / "out", Options(local=local))
    page, found = preview.read("notes/pay.md.html")
    assert (found, b"HIDDEN pay" in page, b"<strong>Private." in page) == (local, local, local)
    assert b"<strong>Private." not in preview.read("notes/deploy.md.html")[0]

import random

import pytest

from skillmem import api
from skillmem.errors import SkillmemError
from skillmem.lint.lessons import example

TOKEN = "ghp_" + "k3Zr9TqLw8Xv" * 3
NAME = ".skillmem-baseline"
FILES = {
    "INDEX.md": "[a](<ops/部署 1.md#no>) [b](b.md) [gone](gone.md) [l](LEARNED.md)\n",
    "ops/部署 1.md": "[x](old.md) [x](old.md) [y](../lost/y.md) [[no]] [z](../../z.txt) [b](../b.md#no)\n",
    "b.md": "```\nnever closed\n",
    "orphan.md": "a\u200bb\n",
    "LEARNED.md": example(Evidence=None),
}


@pytest.fixture
def root(make):
    api.write_baseline(root := make(FILES))
    return root


def places(root, **options):
    return [(each.path, each.line, each.rule) for each in api.lint(root, **options)]


def test_only_new_findings_fail_and_the_rest_are_counted(cli, make):
    root = make({"INDEX.md": "[a](a.md)\n[b](b.md)\n"})
    assert "+INDEX.md dead-link" in cli("lint", root, "--write-baseline", "--dry-run").out
    assert not (root / NAME).exists()
    written = cli("lint", root, "--write-baseline")
    assert (written.code, written.out) == (
        0,
        "Found no new problems in 1 note.\nBaseline: 2 held back, 0 fixed.\n",
    )
    (root / "INDEX.md").write_text("# Shifted\n\n[c](c.md) and [renamed](b.md)\n")
    result = cli("lint", root, "--json")
    assert (result.code, result.json["baseline"]) == (1, {"held": 1, "fixed": 1})
    assert [each["message"] for each in result.json["diagnostics"]] == [
        "Link to `c.md`, which does not exist"
    ]
    assert len(cli("lint", root, "--json", "--no-baseline").json["diagnostics"]) == 2
    assert cli("lint", root, "--json", "--select", "secret").json["baseline"] == {"held": 0, "fixed": 0}


def test_the_file_is_sorted_and_the_same_when_written_again(root):
    header, *lines = (root / NAME).read_text().splitlines()
    assert header.startswith("# skillmem baseline, version 1.")
    assert (lines, len(lines)) == (sorted(lines), len(places(root, baseline=False)))
    (root / "b.md").write_text("\n\n" + FILES["b.md"])
    assert api.write_baseline(root).changed == ()


def test_one_more_of_a_known_finding_is_new(root):
    (root / "INDEX.md").write_text(FILES["INDEX.md"] + "[again](gone.md)\n")
    assert places(root) == [("INDEX.md", 2, "dead-link")]


def test_moves_bring_no_new_finding_and_are_undone_with_the_baseline(root):
    chance, before = random.Random(1), (root / NAME).read_bytes()
    count = len(places(root, baseline=False))
    for step in range(12):
        note = chance.choice(
            [each for each in api.list_notes(root) if each.path not in ("INDEX.md", "LEARNED.md")]
        )
        if step % 3 == 0 and "/" in note.path:
            api.move(root, note.path.partition("/")[0], f"d{step}/e")
        else:
            api.move(
                root, note.path, chance.choice(["", "x/", "y/z/"]) + f"n {step}.md", version=note.version
            )
        assert (places(root), len(places(root, baseline=False))) == ([], count)
    for _ in range(12):
        api.undo(root)
    assert (root / NAME).read_bytes() == before


def test_a_secret_is_never_recorded_or_held_back(cli, make):
    root = make({"INDEX.md": f"[a]({TOKEN}.txt)\n", f"{TOKEN}.md": ""})
    assert cli("lint", root, "--write-baseline").code == 1
    text = (root / NAME).read_text()
    assert ("secret" in text, TOKEN[4:12] in text, "dead-link" in text) == (False, False, True)
    (root / NAME).write_text(text + "INDEX.md secret e3b0c442\n")
    assert ("INDEX.md", 1, "secret") in places(root)


def test_select_rewrites_only_its_own_rules(root):
    (root / "INDEX.md").write_text(FILES["INDEX.md"] + "[new](new.md) [[new]]\n")
    api.write_baseline(root, select=["dead-link"])
    assert places(root) == [("INDEX.md", 2, "dead-wikilink")]


def test_git_merges_two_branches_that_each_fixed_a_finding(root, git):
    git(root, "init", "-b", "main")
    git(root, "add", ".")
    git(root, "commit", "-m", "Base")
    for branch, path in (("one", "b.md"), ("two", "orphan.md")):
        git(root, "checkout", "-b", branch, "main")
        (root / path).write_text("# Fine\n")
        api.write_baseline(root)
        git(root, "commit", "-am", branch)
    git(root, "merge", "one")
    assert api.write_baseline(root).changed == ()


def test_a_file_saved_on_windows_works_and_keeps_its_line_endings(root):
    (root / NAME).write_bytes(b"\xef\xbb\xbf" + (root / NAME).read_bytes().replace(b"\n", b"\r\n").rstrip())
    api.move(root, "ops", "run")
    assert places(root) == []
    assert b"\n" not in (root / NAME).read_bytes().replace(b"\r\n", b"")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("<<<<<<< HEAD\n", "Line 1 of .skillmem-baseline holds a merge conflict"),
        ("\nnonsense\n", "Line 2 of .skillmem-baseline is not"),
        ("# skillmem baseline, version 12.\n", "version 12. Upgrade"),
    ],
)
def test_a_baseline_that_cannot_be_read_is_an_error_that_stops_no_move(root, text, message):
    (root / NAME).write_text(text)
    with pytest.raises(SkillmemError, match=message):
        api.lint(root)
    assert message in api.move(root, "ops", "run").warnings[0]
    api.write_baseline(root)
    assert places(root) == []

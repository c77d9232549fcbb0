import os

import pytest


def positions(found):
    return [(each.rule, each.path, each.line, each.column) for each in found]


def test_one_bad_note_does_not_hide_the_others(findings):
    files = {
        "INDEX.md": "[a](gbk.md#x) [b](big.md) [c](limit.md) [d](gone.md)",
        "gbk.md": b"ok\nab" + "中文".encode("gbk"),
        "big.md": b"a" * 1_048_577,
        "limit.md": b"a" * 1_048_576,
    }
    assert positions(findings(files)) == [
        ("dead-link", "INDEX.md", 1, 45),
        ("too-large", "big.md", 1, 1),
        ("not-utf8", "gbk.md", 2, 3),
    ]


def test_unsupported_files(findings, make):
    root = make({"INDEX.md": "[a](linked.pdf)", "linked.pdf": "", "loose.pdf": "", "loose.PNG": ""})
    (root / "link.md").symlink_to("nowhere")
    os.mkfifo(root / "pipe")
    assert [each.path for each in findings({}, "unsupported-file")] == ["link.md", "loose.pdf", "pipe"]


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        ("line\r\n" * 200, []),
        ("line\n" * 200 + "x", [201]),
        ("中" * 25_000, []),
        ("a\n" + "中" * 24_999, [2]),
    ],
    ids=["200-lines", "201-lines", "25000-characters", "25001-characters"],
)
def test_index_length(findings, text, lines):
    assert [each.line for each in findings({"INDEX.md": text}, "index-too-long")] == lines


def test_paths_collide_by_case_and_by_accent_encoding(findings):
    files = dict.fromkeys(["Ops/a.md", "ops/b.md", "café.md", "cafe\u0301.md"], "")
    assert [each.path for each in findings(files, "path-collision")] == ["café.md", "ops"]


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        ("a\n<<<<<<< HEAD\nb\n=======\nc\n>>>>>>> main\n", [2]),
        ("\ufeff<<<<<<< HEAD\r\nb\r\n", [1]),
        ("b\n=======\nc\n>>>>>>> main\n", [4]),
        ("```\n<<<<<<< HEAD\n=======\n>>>>>>> main\n```\n", []),
        ("Title\n=======\n\nGit writes `<<<<<<< HEAD`.\n", []),
        (">>>>>>> a deep quotation\n", []),
    ],
)
def test_conflict_markers(findings, text, lines):
    assert [each.line for each in findings({"a.md": text}, "conflict-marker")] == lines


def test_an_alias_bomb_in_front_matter_is_a_finding(findings):
    bomb = "".join(f"a{n}: &a{n} [*a{n - 1}, *a{n - 1}]\n" for n in range(1, 60))
    [found] = findings({"a.md": f"---\na0: &a0 x\n{bomb}---\n"}, "bad-front-matter")
    assert "once aliases are expanded" in found.message


@pytest.mark.parametrize("unit", ["> ", "- ", "[", "[a](", "*a ", "<a ", "`a``", "![["])
def test_very_deep_nesting_does_not_hide_what_follows(findings, unit):
    found = findings({"INDEX.md": unit * 3000 + "\n\n[x][y]\n\n[y]: gone.md"}, "dead-link")
    assert positions(found) == [("dead-link", "INDEX.md", 5, 6)]


@pytest.mark.parametrize(
    "save", [str, lambda text: "\ufeff" + text.replace("\n", "\r\n")], ids=["lf", "bom-crlf"]
)
@pytest.mark.parametrize(
    ("text", "places"),
    [
        ("```sh\nls\n\n## Next\n", [(1, 1)]),
        ("---\na: b\n---\n中文\n\n  ~~~~\ncode\n~~~\n", [(6, 3)]),
        ("```md\n```sh\nls\n```\n```\nText", [(5, 1)]),
        ("```\nls\n~~~", [(1, 1)]),
        ("```\nls\n``` and more\n", [(1, 1)]),
        ("Text\n```", [(2, 1)]),
        ("```\nls\n```", []),
        ("````\n```\n````\n", []),
        ("- item\n  ```\n  ls\n\nText\n\n> ```\n> ls\n", []),
        ("```ls``` and\n\n    ```\n", []),
        ("<!--\n```\n", []),
        ("---\nsay: |\n  ```\n---\n", []),
    ],
)
def test_unclosed_fence(findings, text, places, save):
    assert [(each.line, each.column) for each in findings({"a.md": save(text)}, "unclosed-fence")] == places


def test_many_orphans_are_one_finding_that_names_the_likely_index(findings):
    notes = {f"n{number}.md": "" for number in range(6)}
    [found] = findings(
        {"README.md": "", "map.md": " ".join(f"[n]({path})" for path in notes), **notes}, "orphan-note"
    )
    assert (found.path, found.message) == (
        "README.md",
        "Most notes are orphans: 7 of 8 cannot be reached from `README.md`. "
        "`map.md` looks like the real index",
    )
    assert "`index: map.md`" in found.help


def test_a_missing_index_names_the_likely_one(findings):
    notes = {"a.md": "", "b.md": "", "c.md": "", "map.md": "[[a]] [[b]] [[c]]"}
    assert ["`index: map.md`" in each.help for each in findings(notes, "missing-index")] == [True]


@pytest.mark.parametrize(("linked", "lost", "count"), [(0, 10, 10), (0, 11, 1), (11, 11, 11)])
def test_orphans_are_listed_unless_they_are_many_and_most(findings, linked, lost, count):
    notes = {f"linked/{n}.md": "" for n in range(linked)} | {f"{n}.md": "" for n in range(lost)}
    assert len(findings({"INDEX.md": "[all](linked)", **notes}, "orphan-note")) == count

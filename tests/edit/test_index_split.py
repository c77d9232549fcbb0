"""`index split`."""

from collections import Counter

import pytest

from skillmem import api
from skillmem.markdown.parse import parse

NUMBERS = range(230)
NOTES = {f"n/{n}.md": "" for n in NUMBERS}


def each(line, numbers=NUMBERS):
    return "".join(line.format(n=n) for n in numbers)


SHAPES = {
    "flat": each("- [{n}](n/{n}.md)\n").rstrip(),
    "long lines": "\ufeff# 记忆\r\n\r\n" + each("- [{n}](n/{n}.md) " + "很长" * 100 + "\r\n"),
    "headings": "---\ntitle: x\n---\n# M\n\nRead this.\n\n" + each("## {n}\n\n* [[{n}]]\n  more\n\n"),
    "table": "# M\n\n| Note | About |\n| --- | --- |\n" + each("| [{n}](n/{n}.md) | x |\n") + "\nThe end.\n",
    "references": "# M\n\n" + each("- [Note][r{n}]\n") + "\n" + each("[r{n}]: n/{n}.md\n"),
    "nested": "M\n=\n\n**All**\n- Notes\n" + each("  - [{n}](n/{n}.md)\n"),
    "prose": "# M\n\n```\n# code\n\n- x\n```\n\n<!--\n\n- y\n-->\n\n" + each("See [{n}](n/{n}.md).\n\n"),
}


@pytest.mark.parametrize("shape", SHAPES)
def test_every_line_stays_and_every_note_is_reached(make, shape):
    text = SHAPES[shape]
    root = make({"INDEX.md": text, **NOTES})
    files = [(root / path).read_bytes().decode() for path in api.split_index(root).changed]
    lines = Counter(line for file in files for line in file.splitlines())
    assert not Counter(filter(None, text.splitlines())) - lines
    assert api.lint(root) == []
    assert sum(len(parse(file).links) for file in files) == len(NUMBERS) + len(files) - 1
    assert all(file.count("\n") == file.count("\r\n") for file in files) == ("\r" in text)
    assert api.split_index(root).changed == ()
    api.undo(root)
    assert [file.read_bytes().decode() for file in root.glob("*.md")] == [text]


def test_the_last_sections_move_with_their_headings_and_links_follow(make):
    first = "## Git\n\n" + each("- [{n}](n/{n}.md)\n", range(150))
    last = "## Mistakes\n\n### Vim\n\n" + each("- [{n}](n/{n}.md)\n", range(150, 230))
    top, rules = "# M\n\n[Git](#git), [Vim](#vim)\n\n", "## Rules\n\nKeep notes short.\n"
    root = make({"INDEX.md": f"{top}{first}\n{last}\n{rules}", **NOTES, "n/0.md": "[Up](../INDEX.md#vim)\n"})
    assert api.split_index(root).changed == ("INDEX-part-1.md", "INDEX.md", "n/0.md")
    more = "## More notes\n\n- [Part 1](INDEX-part-1.md): Mistakes, Vim\n"
    assert (root / "INDEX.md").read_text() == f"{top}{first}\n{rules}\n{more}".replace(
        "#vim", "INDEX-part-1.md#vim"
    )
    assert (root / "INDEX-part-1.md").read_text() == f"# M, part 1\n\n{last}"
    assert (root / "n/0.md").read_text() == "[Up](../INDEX-part-1.md#vim)\n"


def test_a_second_split_keeps_the_first_parts_in_the_index(make):
    root = make({"INDEX.md": SHAPES["flat"], **NOTES})
    api.split_index(root)
    api.append(root, "INDEX.md", each("- [Again {n}](n/{n}.md)\n", range(50)))
    assert api.split_index(root).changed == ("INDEX-part-2.md", "INDEX.md")
    assert all(f"(INDEX-part-{n}.md)" in (root / "INDEX.md").read_text() for n in (1, 2))


def test_a_private_index_gets_no_part_that_is_not(make, git):
    root = make({"INDEX.md": SHAPES["flat"], ".gitignore": "INDEX.md\n"})
    git(root, "init")
    with pytest.raises(api.SkillmemError, match="would be private"):
        api.split_index(root)

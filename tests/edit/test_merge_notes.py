"""`note merge`."""

import pytest

from skillmem import api


def texts(root):
    return {each.path: api.read_note(root, each.path).content for each in api.list_notes(root)}


def test_text_links_and_anchors_arrive_and_undo_takes_them_back(make):
    notes = {
        "INDEX.md": "[A](ops/a.md), [its setup](ops/a.md#setup), [[a]], [[a#Setup]], [B](b.md#setup)\n",
        "ops/a.md": "---\nname: a\npaths: [x/*]\n---\n# 甲\n\n[Below](#setup), [C](c.md)\n\n"
        "## Setup\n\nOurs.\n\n## Same\n\n```\n# No heading\n```\n",
        "ops/c.md": "[Same](a.md#same)\n",
        "b.md": "# B\r\n\r\n## Setup\r\n\r\nTheirs.\r\n\r\n## Same\r\n\r\n```\r\n# No heading\r\n```",
    }
    root = make(notes)
    result = api.merge_notes(root, "ops/a.md", into="b.md")
    added = "\n\n## 甲\n\n[Below](#setup-1), [C](ops/c.md)\n\n### Setup\n\nOurs.\n\n"
    added += "```yaml\nname: a\npaths: [x/*]\n```\n"
    assert texts(root) == {
        "INDEX.md": "[A](b.md), [its setup](b.md#setup-1), [[b]], [[b#setup-1]], [B](b.md#setup)\n",
        "ops/c.md": "[Same](../b.md#same)\n",
        "b.md": '---\r\npaths: ["x/*"]\r\n---\r\n' + notes["b.md"] + added.replace("\n", "\r\n"),
    }
    assert (result.path, result.version) == ("b.md", api.read_note(root, "b.md").version)
    assert api.lint(root) == []
    api.undo(root)
    assert texts(root) == notes


def test_a_heading_stays_above_a_section_that_differs(make):
    root = make({"a.md": "## Avoid\n\n### Mocks\n", "b.md": "## Avoid\n\n### Sleeps\n\n## Prefer\n"})
    api.merge_notes(root, "a.md", into="b.md")
    assert texts(root) == {"b.md": "## Avoid\n\n### Sleeps\n\n## Prefer\n\n## Avoid\n\n### Mocks\n"}


@pytest.mark.parametrize(
    ("path", "into", "code"),
    [
        ("a.md", "a.md", "usage"),
        ("a.md", "none.md", "not-found"),
        ("INDEX.md", "a.md", "is-index"),
        ("a.md", "LEARNED.md", "lesson-file"),
        ("a.md", "retired.md", "retired"),
        ("a.md", "open.md", "unclosed"),
        ("a.md", "defines.md", "unlinkable"),
        ("mine.md", "a.md", "private"),
        ("a.md", "mine.md", "private"),
    ],
)
def test_a_refusal_changes_nothing(make, git, path, into, code):
    notes = {
        "INDEX.md": "[A](a.md)\n",
        "a.md": "See [1].\n\n[1]: https://example.com/a\n",
        "defines.md": "See [1].\n\n[1]: https://example.com/b\n",
        "retired.md": "---\nstatus: retired\n---\n",
        "open.md": "```\n",
        "mine.md": "# Mine\n",
        "LEARNED.md": "# Lessons\n",
    }
    root = make({**notes, ".gitignore": "mine.md\n"})
    git(root, "init")
    with pytest.raises(api.SkillmemError) as refused:
        api.merge_notes(root, path, into=into)
    assert (refused.value.code, texts(root)) == (code, notes)


@pytest.mark.parametrize(
    ("text", "added"),
    [
        ("### Keys\n\nRotate.\n", "## a\n\n### Keys\n\nRotate.\n"),
        (
            "A\n=\n\nObsolete\n---\n\nNo.\n\n## Now\n\nYes.\n",
            "## A\n\n### Obsolete\n\nNo.\n\n### Now\n\nYes.\n",
        ),
    ],
)
def test_text_does_not_land_under_a_heading_that_it_was_not_under(make, text, added):
    other = "# B\n\n## Deprecated\n\nReboot.\n"
    root = make({"a.md": text, "b.md": other})
    api.merge_notes(root, "a.md", into="b.md")
    assert texts(root) == {"b.md": f"{other}\n{added}"}


@pytest.mark.parametrize(
    ("note", "other", "effect"),
    [
        ("> This note is obsolete.\n\n# A\n\nReboot it.\n", "# B\n\nWait.\n", "bring back"),
        ("# A\n\n先重启。\n", "# B\n\n本文已过时。\n", "would retract"),
    ],
)
def test_a_merge_neither_revives_nor_retracts_advice(make, note, other, effect):
    root = make({"a.md": note, "b.md": other})
    with pytest.raises(api.SkillmemError, match=effect):
        api.merge_notes(root, "a.md", into="b.md")
    assert texts(root) == {"a.md": note, "b.md": other}


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("- [A](a.md)\n- [B](b.md)\n", "- [B](b.md)\n"),
        ("- [B](b.md): Ports.\r\n- **[A](a.md)** — TLS.\r\n", "- [B](b.md): Ports; TLS.\r\n"),
        ("- [[a]]：证书\n- [[b]]\n- [Why](a.md#why)", "- [[b]]: 证书\n- [Why](b.md#why)"),
        ("| [A](a.md) | TLS |\n| [B](b.md) | Ports |\n", "| [B](b.md) | Ports; TLS |\n"),
        ("- [A](a.md): TLS\n", "- [A](b.md): TLS\n"),
    ],
)
def test_the_index_is_left_with_one_entry_and_the_words_of_both(make, before, after):
    root = make({"INDEX.md": before, "a.md": "# A\n\n## Why\n", "b.md": "# B\n"})
    api.merge_notes(root, "a.md", into="b.md")
    assert (root / "INDEX.md").read_bytes().decode() == after

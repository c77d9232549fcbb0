"""The skim either declines or gives exactly what the parser gives."""

import random

from skillmem.markdown.model import is_web
from skillmem.markdown.parse import parse
from skillmem.markdown.quick_checks import may_link_locally
from skillmem.markdown.skim import skim_anchors, skim_links

COMMON = [
    *["\n"] * 8,
    *["\n\n", " ", "text", "中文", "[a](b.md)", "![c](d.png#e)", "`code`", "\n- ", "\n# ", "\n## Title"] * 3,
    *["[wrapped\nlabel](f.md)", "[`g]`](h.md)", "`[i](j.md)`", "\n```\n", "\n```sh\n", "\n1. ", "\n> "] * 2,
]
RARE = [
    *"[]()!`\\<>*_~#|:-=&+\t\r\0\xa0",
    *["](k.md)", "[l]()", "[[m]]", "``", "    ", "  ", "\r\n", "\n~~~\n", "\n````\n", "\n---\n", "\n===\n"],
    *[
        "\n2) ",
        "\n[n]: o.md\n",
        "[n]",
        *("$", "$", "$$", "$x"),
        "[^1]",
        "\n[^1]: ",
        "http://x.y/",
        "www.x.y/",
        "<https://x.y/`>",
        "a@b.c",
    ],
    *['<a href="p.md" id=q>', "<!--", "-->", "\n|a|b|\n|-|-|\n", "\na|b\n-|-\n", "\n:-\n", "[r](<s t.md>)"],
    *[
        '[u](v.md "w")',
        "&amp;",
        "\n- [ ] ",
        "\n> [!NOTE]\n",
        "\n  ```\n",
        "\n* * *\n",
        "---\nk: v\n---\n",
        "\ufeff",
    ],
    *[
        "\n!!! note\n    ",
        '\n=== "Tab"\n\n    ',
        " {#id}",
        "\n| ",
        " | ",
        "[w](https://x.y/)",
        "<b>",
        "\n<div>\n",
    ],
    *[
        "---\nk: '[[v]]'\n---\n",
        "[字](文.md)",
        "\n    - ",
        "\\|",
        "[n]: p.md",
        "\n\n# ",
        "\n\n# ",
        "[[a b#c|d]]",
        "![[图.png]]",
        "[[_e_]]",
        "**",
    ],
]


def random_notes(seed, count):
    chance = random.Random(seed)
    for _ in range(count):
        pieces = range(chance.randint(1, 12))
        yield "".join(chance.choice(RARE if chance.random() < 0.3 else COMMON) for _ in pieces)


def check_skim(text):
    """Whether the skim gave any links."""
    document = parse(text)
    local = [link for link in document.links if link.kind == "wikilink" or not is_web(link.target)]
    assert skim_links(text) in (None, local), repr(text)
    assert skim_anchors(text) in (None, [*document.anchors, *(each.slug for each in document.headings)]), (
        repr(text)
    )
    assert may_link_locally(text) or not local, repr(text)
    return bool(skim_links(text))


def test_skim_agrees_with_the_parser():
    assert sum(map(check_skim, random_notes(seed=1, count=6000))) > 600


def test_a_definition_counts_only_outside_a_fence():
    assert check_skim("```js\n{\n  [key]: value\n}\n```\n\n[a](b.md) [key]\n")
    assert not check_skim("```js\n[key]: value\n```\n\n[key]: c.md\n\n[a](b.md) [key]\n")


def test_an_ordinary_note_is_skimmed():
    text = (
        "---\r\nname: x\r\n---\r\n# Use `--lf`\r\n\r\n- [a\r\n  b](c.md#d)\r\n\r\n```\r\n[e](f.md)\r\n```\r\n"
        "| 表 | `[[ x ]]` |\r\n|-|-|\r\n| [g](中文.md) | [h](https://example.com) |\r\n"
    )
    assert [text[link.start : link.end] for link in skim_links(text)] == ["c.md#d", "中文.md"]
    assert skim_anchors(text) == ["use---lf"]

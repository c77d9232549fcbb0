"""The skim either declines or gives exactly what the parser gives."""

import random

from skillmem.markdown.parse import parse
from skillmem.markdown.quick_checks import may_link_locally, skim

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
]


def random_notes(seed, count):
    chance = random.Random(seed)
    for _ in range(count):
        pieces = range(chance.randint(1, 12))
        yield "".join(chance.choice(RARE if chance.random() < 0.3 else COMMON) for _ in pieces)


def test_skim_agrees_with_the_parser():
    answered = 0
    for text in random_notes(seed=1, count=6000):
        document = parse(text)
        anchors = (*document.anchors, *(heading.slug for heading in document.headings))
        if skimmed := skim(text):
            assert skimmed.links == document.links, repr(text)
            assert skimmed.anchors() in (None, anchors), repr(text)
            answered += bool(skimmed.links)
        assert may_link_locally(text) or all("://" in link.target for link in document.links), repr(text)
    assert answered > 600


def test_an_ordinary_note_is_skimmed():
    text = (
        "---\r\nname: x\r\n---\r\n# Use `--lf`\r\n\r\n- [a\r\n  b](c.md#d)\r\n\r\n```\r\n[e](f.md)\r\n```\r\n"
    )
    assert [text[link.start : link.end] for link in skim(text).links] == ["c.md#d"]
    assert skim(text).anchors() == ("use---lf",)

import pytest

from skillmem.markdown.frontmatter import find_front_matter, front_matter_fields
from skillmem.markdown.parse import parse
from skillmem.markdown.quick_checks import title_of
from skillmem.text.lines import Lines


def written(text):
    return [(link.kind, text[link.start : link.end]) for link in parse(text).links]


@pytest.mark.parametrize(
    "save", [str, lambda text: "\ufeff" + text.replace("\n", "\r\n")], ids=["lf", "bom-crlf"]
)
@pytest.mark.parametrize(
    ("text", "links"),
    [
        ('[a](b.md "title") ![c](<d e.png>)', [("inline", "b.md"), ("inline", "d e.png")]),
        ("[![badge](a.png)](b.md)", [("inline", "a.png"), ("inline", "b.md")]),
        ("`](x)` a](y) [wrapped\nlabel](\n  b.md)", [("inline", "b.md")]),
        ("> - quoted [a](\n>   中文.md#标题)", [("inline", "中文.md#标题")]),
        ("[a](b\\(1\\).md)", [("inline", "b\\(1\\).md")]),
        ("[a][r] [r]\n\n[r]:\n  <b c.md> 'title'", [("definition", "b c.md")]),
        (
            "| [a](a.md) | `\\|` [[b\\|label]] |\n|-|-|\n| x | [c](c.md) |",
            [("inline", "a.md"), ("wikilink", "b"), ("inline", "c.md")],
        ),
        ('a < b <a\n  href="a.md">x</a> <img src=b.png>', [("html", "a.md"), ("html", "b.png")]),
        ("<div>\n<!-- <a href='no.md'> -->\n<a HREF='a.md'>\n</div>", [("html", "a.md")]),
        (
            "[[a#b|label]] ![[c.png]] [[d]](中文备注)",
            [("wikilink", "a#b"), ("wikilink", "c.png"), ("wikilink", "d")],
        ),
        ("[[1]](https://example.com) [[2]](a.md)", [("inline", "https://example.com"), ("inline", "a.md")]),
        ("if [[ -f x ]] or [[:alpha:]] or [[1, 2]]", []),
        ("Text[^1]\n\n[^1]: note [a](a.md)", [("inline", "a.md")]),
        ("- [x] [a](a.md)\n\n> [!NOTE]\n> [b](b.md)", [("inline", "a.md"), ("inline", "b.md")]),
        ("```\n[a](a.md)\n```\n\n    [b](b.md)\n\n`[c](c.md)` <!-- [d](d.md) --> \\[e](e.md) INDEX.md", []),
        ("---\nsee: 'as in [a](a.md)'\n---\n# [b](b.md)", [("inline", "b.md")]),
        (
            "---\nup: \"[[old host|x]]\"\nsee: [[b#c]], [[中文]]\nall:\n  - '[d](d.md)'\n  - x\n---\n",
            [("wikilink", "old host"), ("wikilink", "b#c"), ("wikilink", "中文"), ("inline", "d.md")],
        ),
        ("---\nrows: [[a, b]]\n# [[c]]\nsay: Write `[[d]]` or [[ -f x ]]\nn: [[1], [2]]\n---\n", []),
        (
            '!!! note "[t](t.md)"\n    [a](a.md)\n\n        [c](c.md)\n\n    ??? tip\n\n        - [[b]]\n',
            [("inline", "t.md"), ("inline", "a.md"), ("wikilink", "b")],
        ),
        ('- x\n\n  === "Tab"\n\n\t  [a](a.md)\n\nText\n\n    [code](c.md)', [("inline", "a.md")]),
        ("!!! note\n\n    ```\n    [a](a.md)\n    ```\n\n!!! Careful\n[b](b.md)", [("inline", "b.md")]),
        ("In bash $$ is the PID, see [a](a.md), and $$ again", [("inline", "a.md")]),
        ("$$ is the PID; see [a](a.md). Use $$ there", [("inline", "a.md")]),
        ("用$$表示进程号，见[a](a.md)，再用$$", [("inline", "a.md")]),
        ("$$\nM[i](t)\n$$\n\n$$ M[i](t) $$\n\nso $$M[i](t)$$ holds", []),
        (
            "".join("  " * depth + "- x\n" for depth in range(30)) + " " * 60 + "[a](a.md)",
            [("inline", "a.md")],
        ),
    ],
)
def test_links_have_exact_positions(text, links, save):
    assert written(save(text)) == links


def test_only_the_first_definition_of_a_used_label_is_in_use():
    links = parse("[a]\n\n[a]: one.md\n[A]: two.md\n[todo]: remember\n").links
    assert [(link.target, link.used) for link in links] == [
        ("one.md", True),
        ("two.md", False),
        ("remember", False),
    ]


def test_headings_get_the_anchors_that_github_gives():
    text = "# Set *up* `--fast`!\n## 安装（可选）\n## Notes\n## Notes\n## Notes 1\nC++ & Café\n---\n"
    slugs = [heading.slug for heading in parse(text).headings]
    assert slugs == ["set-up---fast", "安装可选", "notes", "notes-1", "notes-1-1", "c--café"]


@pytest.mark.parametrize(
    ("written", "text", "slug", "anchors"),
    [
        ("Rolling back {#rollback}", "Rolling back", "rollback", ("rolling-back-rollback",)),
        ("回滚{#roll_back}", "回滚", "roll_back", ("回滚roll_back",)),
        ("`undo` {: .wide #Undo }", "undo", "Undo", ("undo--wide-undo-",)),
        ("Undo { #a .b } ##", "Undo", "a", ("undo--a-b-",)),
        ("Use `{#each}`", "Use {#each}", "use-each", ()),
        ("{#if}", "{#if}", "if", ()),
    ],
)
def test_a_heading_can_name_its_own_anchor(written, text, slug, anchors):
    document = parse(f"## {written}\n")
    assert (document.headings, document.anchors) == (((2, text, slug, 1),), anchors)


@pytest.mark.parametrize(
    ("text", "title"),
    [
        ("\ufeff# 标题\r\n", "标题"),
        ("---\ntitle: From front matter\n---\n# Heading", "From front matter"),
        ("```\n# comment\n```\n\n# Use `--lf` #", "Use --lf"),
        ("Underlined\n===\n", "Underlined"),
        ("    # code\n\n## Second level", None),
    ],
)
def test_title(text, title):
    assert title_of(text) == title


def test_prose_between_two_rules_is_not_front_matter():
    assert find_front_matter("---\nJust a sentence.\n---\n") is None


def test_front_matter_values_stay_text():
    assert front_matter_fields("---\ndate: 2025-02-30\nhide: no\n---\n") == {
        "date": "2025-02-30",
        "hide": "no",
    }


def test_only_markdown_line_endings_count():
    lines = Lines("\ufeffa\u2028b\r\n中c\n")
    assert (len(lines), lines.position(1), lines.position(7), lines.text(2)) == (2, (1, 1), (2, 2), "中c")

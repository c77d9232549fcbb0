import random
from html.parser import HTMLParser

import pytest

from skillmem.markdown.html import render
from skillmem.markdown.html_links import Address
from skillmem.markdown.parse import parse


def html(text):
    def address(target, wikilink):
        return Address(f"{'wiki' if wikilink else 'to'}/{target}", embeddable=target.endswith(".png"))

    return render(text, address).html.replace("\n", "")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("- a\n  - b", "<ul><li>a<ul><li>b</li></ul></li></ul>"),
        ("Steps:\n- a", "<p>Steps:</p><ul><li>a</li></ul>"),
        ("Note: never run this on prod", "<p>Note: never run this on prod</p>"),
        ("A List<String> of Vec<Table>", "<p>A List&lt;String&gt; of Vec&lt;Table&gt;</p>"),
        ("<B>bold</B> <kbd>K</kbd>", "<p><b>bold</b> <kbd>K</kbd></p>"),
        ("## 连接 池", '<h2 id="连接-池">连接 池</h2>'),
        ("![[i.png|40x20]]", '<p><img alt="i.png" width="40" src="wiki/i.png"></p>'),
        ("See INDEX.md", "<p>See INDEX.md</p>"),
        ("a <!-- <b>hidden</b> --> b", "<p>a  b</p>"),
        ("---\nhide: true\n---\nBody", "<p>Body</p>"),
        ("[a][b]\n\n[b]: <c d.md>", '<p><a href="to/c d.md">a</a></p>'),
        ("[[a#b|c]]", '<p><a href="wiki/a#b">c</a></p>'),
        ("![[a.png|30]]", '<p><img alt="a.png" width="30" src="wiki/a.png"></p>'),
        ("![plan](a.pdf)", '<p><a class="not-shown" href="to/a.pdf">plan</a></p>'),
        ("[![badge](a.pdf)](b)", '<p><a href="to/b"><span>badge</span></a></p>'),
        ("<A HREF='a&amp;b' onclick=x>c</A>", '<p><a href="to/a&amp;b">c</a></p>'),
        ("<details open>\n\n*a*", '<details open=""><p><em>a</em></p></details>'),
        ("</div><div class='md-header' style='x'>a", '<div class="">a</div>'),
        ("<script>alert(1)</script>", "<p>&lt;script&gt;alert(1)&lt;/script&gt;</p>"),
        ("## A {#b}", '<h2 id="b"><span id="a-b"></span>A</h2>'),
        ("In sh $$ is [it](a), as $$ was", '<p>In sh $$ is <a href="to/a">it</a>, as $$ was</p>'),
        ("~~old~~", "<p><del>old</del></p>"),
        ("to first_last@a.org.", '<p>to <a href="to/mailto:first_last@a.org">first_last@a.org</a>.</p>'),
        ("见：https://a.org/b_(c)，好", '<p>见：<a href="to/https://a.org/b_(c)">https://a.org/b_(c)</a>，好</p>'),
        ("(at ftp://a.org).", '<p>(at <a href="to/ftp://a.org">ftp://a.org</a>).</p>'),
        ("[见https://a.org](b)", '<p><a href="to/b">见https://a.org</a></p>'),
        ("<a href=b>见https://a.org</a>", '<p><a href="to/b">见https://a.org</a></p>'),
        ("```nonsense\n<b>\n```", '<div class="highlight"><pre><code>&lt;b&gt;</code></pre></div>'),
    ],
)  # fmt: skip
def test_renders(text, expected):
    assert html(text) == expected


@pytest.mark.parametrize("raw", ["", "\n<br>\n"])
def test_github_extensions_survive_with_or_without_the_sanitiser(raw):
    text = (
        "|a|\n|-:|\n|1|\n\n- [x] done\n\n> [!TIP]\n> x[^1]\n\n[^1]: n\n\n```python\ndef f(): 1\n```\n" + raw
    )
    for part in (
        '<td align="right">1</td>',
        '<input type="checkbox" disabled checked aria-label="Done">',
        'class="markdown-alert markdown-alert-tip"',
        '<li id="fn1" class="footnote-item">',
        '<span class="k">def</span>',
    ):
        assert part in html(text)


def test_each_box_of_a_task_list_with_blank_lines_is_inside_its_paragraph():
    assert html("- [ ] \n\n- [x] b").count("<p><input") == 2


def test_a_footnote_keeps_its_number_and_an_admonition_is_an_alert():
    shown = html('a[^n] b[^n]\n\n!!! tip "Try"\n    Text\n\n[^n]: Note')
    assert shown.count(">[1]</a>") == 2
    assert 'markdown-alert-tip"><p class="markdown-alert-title">Try</p><p>Text</p></div>' in shown


def test_heading_ids_are_the_slugs_that_lint_checks():
    text = "# A\n\nx[^1]\n\n[^1]: n\n\n    # A\n\n## A\n\n"
    text += "> ### `b` *c* [d](e) &amp; <i>f</i> [[g|h]]\n\n设置\n---\n"
    assert render(text, lambda *_: Address()).headings == list(parse(text).headings)


def test_no_mixture_of_markup_gets_a_script_or_an_unchecked_address_through():
    pieces = [
        *("<a href=", "<img src=", "<svg ", "<math>", "<table>", "<p title=", "<input ", "<iframe "),
        *("<a data-wikilink=", "javascript:x", " onload=x", " srcset=x ", "'", '"', ">", "<"),
        *("<style>", "</", "<!--", "-->"),
        *("[", "](", ")", "![", "[[", "]]", "`", "\n", "\n\n", " ", "&quot;", "\\", "<a>", "</a>", "```"),
    ]  # fmt: skip

    class Inspector(HTMLParser):
        def handle_starttag(self, tag, attributes):
            assert tag not in ("script", "svg", "math", "iframe", "style"), text
            for name, value in attributes:
                assert not name.startswith("on") and name not in ("style", "srcset"), text
                assert name not in ("href", "src") or value == "checked", text

    choices = random.Random(2)
    for _ in range(1500):
        text = "".join(choices.choices(pieces, k=14))
        Inspector().feed(render(text, lambda *_: Address("checked", embeddable=True)).html)

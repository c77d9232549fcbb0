"""The site says what the commands say of notes, lessons and tools, and names no local path."""

import re
from html import unescape

import pytest
from playwright.sync_api import expect

from skillmem import api
from skillmem.site.stale_marks import Mark, with_marks

LESSON = "## {0}\n\n- Conclusion: Feed the {0} before each release.\n\n"
CITING = """---
last_confirmed: 2020-01-02
---
# Tax

Round in `src/tax.py:3` after `tax_rate()`, and see ./src/tax.py and `lib/src/tax.py.bak`.

```sh
make check
```
"""


def marked(html):
    return [
        (unescape(text), unescape(fate))
        for fate, text in re.findall(r'<mark class="stale"[^>]*?(?: data-fate="([^"]*)")?>(.*?)</mark>', html)
    ]


@pytest.fixture
def project(make, git):
    """`project(files)` commits them in a project, and returns its notebook."""

    def project(files, folder="project"):
        top = make({".skillmem.yml": "dir: memory\n", "memory/INDEX.md": "# Home\n"} | files, folder)
        for command in ("init -q", "add .", "commit -qm First"):
            git(top, *command.split())
        return top / "memory"

    return project


@pytest.fixture
def outdated(project, make, git):
    code = {"src/tax.py": "RATE = 1\n", "vat.py": "def tax_rate():\n    pass\n", "Makefile": "check:\n\tls\n"}
    root = project({"memory/tax.md": CITING, **code})
    git(root.parent, "mv", "src/tax.py", "src/levy.py")
    make({"vat.py": "", "Makefile": ""}, "project")
    git(root.parent, "commit", "-qam", "Second")
    return root


def test_each_stale_citation_is_marked_where_it_stands(site, outdated):
    built = site(outdated)
    found = marked(built.preview("notes/tax.md.html"))
    moved = "→ src/levy.py"
    assert found[:3] == [("src/tax.py:3", moved), ("tax_rate()", "gone"), ("./src/tax.py", moved)]
    assert found[3:] == [("make", ""), (" ", ""), ("check", "gone")]
    assert "on <time>2020-01-02</time>. It now has 3 stale citations" in built["notes/tax.md.html"]
    assert "levy" not in built["data/search-0.js"].partition("Round in")[2].partition("make check")[0]


@pytest.mark.parametrize(
    ("cited", "html", "expected"),
    [
        ("a/b.py", "<p>见a/b.py。 a\\b.py, x/a/b.py a/b.pyc</p>", ["a/b.py", "a\\b.py"]),
        ("a&b/c.py", '<a title="a&amp;b/c.py">a&amp;b/c.py &lt;b&gt;</a>', ["a&b/c.py"]),
        ("old_rate", "<p>tax.old_rate old_rates</p><p>old_</p><p>rate</p>", ["old_rate"]),
        ("npm run test", "<code>npm run test:unit; npm run test.</code>", ["npm run test"]),
    ],
)
def test_a_mark_covers_only_the_citation_and_text_stays_text(cited, html, expected):
    result = with_marks(html, [Mark(cited, '"><b>', "<i>")])
    assert marked(result) == [(text, "→ <i>") for text in expected]
    assert re.sub("</?mark[^>]*>", "", result) == html


@pytest.mark.soak
@pytest.mark.browser
def test_a_reader_sees_the_new_name_and_copies_the_text_as_written(site, outdated, page):
    page.goto(site(outdated).url("notes/tax.md.html"))
    label = page.locator("mark.stale").first.evaluate("mark => getComputedStyle(mark, '::after').content")
    assert label == '"→ src/levy.py"'
    expect(page.locator("article pre code")).to_have_text("make check")


def test_a_retired_note_and_lesson_give_the_reason_and_the_successor(site, make, cli):
    root = make({"old.md": "# Old", "new.md": "# New", "LEARNED.md": "".join(map(LESSON.format, "AB"))})
    first, second = re.findall(r'"id": "(\w+)"', cli("lesson", "list", "--json", "--dir", root).out)
    told = ("--context", "Zoo", "--conclusion", "Walk the otter.", "--evidence", "It ran")
    for command in (
        ("note", "retire", "old.md", "--by", "new.md", "--reason", "The <queue> went"),
        ("lesson", "retire", first, "--reason", "The <zoo> closed"),
        ("learn", "Otters", *told, "--supersedes", second),
    ):
        assert cli(*command, "--dir", root).code == 0
    built = site(root)
    notice = re.search(r'retired" lang="en">(.*?)</div>', built["notes/old.md.html"], re.DOTALL)[1]
    assert re.search(
        r"Retired on 2\d+-.*&lt;queue&gt; went.*href=\"../notes/new.md.html\"", notice, re.DOTALL
    )
    assert 'class="notice' not in built["notes/new.md.html"]
    assert re.search(r"Retired on [\d-]+:</strong> The &lt;zoo&gt; closed</p>", built["lessons.html"])
    [successor] = re.findall(r'Replaced by <a href="#(lesson-\w+)">Otters</a>', built["lessons.html"])
    assert f'id="{successor}"' in built["lessons.html"]
    assert (
        f'href="lessons.html#review" class="warning"><b>{len(api.review(root))}</b>' in built["overview.html"]
    )


@pytest.mark.soak
@pytest.mark.browser
def test_the_chart_says_how_many_undated_lessons_it_leaves_out(site, page):
    lessons = LESSON.format("yak") + LESSON.format("emu") + LESSON.format("owl") + "- Date: 2026-01-02\n"
    page.goto(site({"LEARNED.md": lessons}).url("lessons.html"))
    expect(page.locator(".plot .undated")).to_have_text("Leaves out 2 undated lessons.")
    page.get_by_label("Text").fill("owl")
    expect(page.locator(".plot .undated")).to_have_count(0)


def test_counts_of_lessons_agree_when_some_are_outside_the_notebook(site, served, project, cli):
    settings = "dir: memory\nteam: true\nlessons:\n  outside: [tasks/lessons.md]\n"
    outside = "".join(map(LESSON.format, ("quokka", "numbat", "wombat")))
    files = {
        ".skillmem.yml": settings,
        "tasks/lessons.md": outside,
        "memory/LEARNED.md": LESSON.format("yak"),
    }
    root = project(files)
    [numbat] = (lesson.id for lesson in api.list_lessons(root) if lesson.title == "numbat")
    assert cli("lesson", "retire", numbat, "--dir", root).code == 0
    read, built = served(root), site(root)
    assert "<b>3</b> active lessons<" in read("overview.html")
    assert read("lessons.html").count('data-status="active"') == 3
    assert "<b>3</b> active lessons, 2 outside this site" in built["overview.html"]
    assert "leaves out the 2 active lessons" in built["lessons.html"]
    assert built.holding("quokka") == built.holding("There is no lesson") == []


@pytest.mark.parametrize(
    "name",
    [
        "zero\u200bwidth",
        *(
            pytest.param(name, marks=pytest.mark.soak)
            for name in ("end\u200b", "two\nlines", "it's `odd`", "a\x1b[1mb\u202e", "<memory_context>")
        ),
    ],
)
def test_no_name_of_a_folder_puts_a_local_path_into_a_built_site(site, make, project, tmp_path, name):
    notes = {"INDEX.md": "# Home\n[x](../gone.md)", "LEARNED.md": LESSON.format("yak"), "orphan.md": "# O"}
    for root in (make(notes, name), project({f"memory/{path}": notes[path] for path in notes}, f"p/{name}")):
        built = site(root)
        assert "=== Index /path/to/notebook/INDEX.md ===" in built["overview.html"]
        assert built.holding(tmp_path.name) == []


@pytest.mark.soak
@pytest.mark.browser
def test_open_pages_follow_the_project_a_commit_and_a_connect(serve, project, make, git, cli, page):
    expect.set_options(timeout=60_000)
    root = project(
        {"memory/INDEX.md": "# Home\nSee `src/tax.py` and [it](../out.log).", "src/tax.py": "A = 1\n"}
    )
    make({".git/info/exclude": "*.log\n", "out.log": ""}, "project")
    url, main = serve(root).url, page.locator("main")
    page.goto(url + "problems.html")
    git(root.parent, "mv", "src/tax.py", "src/levy.py")
    expect(main).to_contain_text("renamed to src/levy.py")
    expect(main).not_to_contain_text("out.log")
    (root.parent / "out.log").unlink()
    expect(main).to_contain_text("out.log")

    page.goto(url + "changes.html")
    make({"memory/fresh.md": "# Fresh"}, "project")
    expect(main).to_contain_text("fresh.md")
    git(root.parent, "add", ".")
    git(root.parent, "commit", "-qm", "Third", "--author", "Ada <ada@example.com>")
    expect(main).to_contain_text("Ada")

    page.goto(url + "overview.html")
    assert cli("connect", "codex", "--global", "--yes").code == 0
    expect(page.locator(".states li", has_text="Codex").locator(".badge")).not_to_have_text("not-configured")
    assert cli("connect", "claude", "--yes", "--dir", root).code == 0
    expect(page.locator(".states li", has_text="Claude").locator(".badge")).to_have_text("configured")


@pytest.mark.soak
def test_an_edit_to_the_project_that_changes_no_page_reloads_none(served, project, make, monkeypatch):
    monkeypatch.setattr(
        "skillmem.site.watch.Poll._due", property(lambda _: 0, lambda *_: None), raising=False
    )
    preview = served(project({"a.py": ""})).preview
    stamp, built = preview.stamp, preview.built
    make({"a.py": "A = 1\n"}, "project")
    assert not preview._catch_up(False)
    assert preview.built is not built and preview.stamp == stamp

"""What the pages of a built site say."""

import os
import re
import shlex
from html import unescape
from urllib.parse import unquote, urldefrag

import pytest

from skillmem.notebook.note import version_of


def text_of(html):
    return " ".join(unescape(re.sub(r"<[^>]*>", " ", html)).split())


@pytest.mark.parametrize("index", ["INDEX.md", "MEMORY.md", "README.md"])
def test_the_index_is_the_home_page_and_names_the_site(site, index):
    built = site({index: "# Ours\n", "a.md": f"[home]({index})"})
    assert built.preview("index.html") == '<h1 id="ours">Ours</h1>'
    assert '<a href="../index.html">home</a>' in built["notes/a.md.html"]
    assert "<title>a - Ours</title>" in built["notes/a.md.html"]


def test_without_an_index_the_home_page_lists_the_notes(site):
    built = site({"a.md": "# Alpha", ".skillmem.yml": "site:\n  title: Chosen\n"})
    assert 'href="notes/a.md.html">Alpha</a>' in built["index.html"]
    assert "<title>All notes - Chosen</title>" in built["index.html"]


def test_an_empty_folder_builds(site):
    assert "holds no notes" in site({})["index.html"]


def test_every_note_gets_a_page_of_its_own_whatever_its_name(site):
    names = [
        *("INDEX.md", "foo.md", "foo/README.md", "foo/index.md", "templates/t.md", "UPPER.MD", "problems.md"),
        *("assets/site.css.md", "foo.md.html/in.md", "index.html/in.md", "a b#c%20d?.md", "中文/笔记.md"),
        *("~x.md", "back\\slash.md", "长" * 84 + ".md", "local/tools.md", "_under.md"),
    ]  # fmt: skip
    built = site({name: f"Body {number}." for number, name in enumerate(names)})
    routes = built.built.site.routes
    for number, name in enumerate(names):
        assert f"<p>Body {number}.</p>" in built.preview(routes[name])
    for route in (route for route in built.files() if route.endswith(".html")):
        for url in re.findall(r' (?:href|src)="([^"#][^"]*)"', built[route]):
            assert (built.out / route).parent.joinpath(unquote(urldefrag(unescape(url)).url)).is_file(), url


def test_a_name_that_is_not_utf8_gets_a_page(site, make):
    root = make({"INDEX.md": "# I"})
    try:
        (root / os.fsdecode(b"caf\xe9.md")).write_text("Coffee")
    except OSError:
        pytest.skip("this file system refuses such names")
    assert len([route for route in site(root).holding("<p>Coffee") if route.startswith("notes/~")]) == 1


@pytest.mark.parametrize("front", ["template: meeting", "hide: true", "title: [a, {b: c}]", "a: b: ["])
def test_front_matter_is_shown_and_never_obeyed(site, front):
    built = site({"a.md": f"---\n{front}\n---\nBody\n"})
    assert built.preview("notes/a.md.html").endswith("<p>Body</p>")
    assert front.partition(": ")[2] in unescape(re.search("<dl.*</dl>", built["notes/a.md.html"])[0])


def test_aliases_in_front_matter_are_not_expanded(site):
    front = f"a: &a {'x' * 10_000}\nb: [{', '.join(['*a'] * 5_000)}]"
    assert len(site({"a.md": f"---\n{front}\n---\n"})["notes/a.md.html"]) < 100_000


def test_a_bom_and_crlf_change_only_the_version(site, make):
    text = "---\nname: n\n---\n# T\n\n- [b](b.md#x)\n\n```sh\nls\n```\n"
    pages = []
    for name, saved in (("clean", text), ("windows", "\ufeff" + text.replace("\n", "\r\n"))):
        built = site(make({"a.md": saved, "b.md": "# X"}, name), out=f"{name}-site")
        pages.append(built["notes/a.md.html"].replace(version_of(saved.encode()), ""))
    assert pages[0] == pages[1]


def test_deep_nesting_builds(site):
    built = site({"a.md": ">" * 5000 + " deep\n\n" + "*a " * 2000 + "b* " * 2000, "b.md": "<div>" * 100_000})
    assert "deep" in built.preview("notes/a.md.html")
    assert "nested too deeply to preview" in built.preview("notes/b.md.html")


def test_a_lesson_nested_too_deeply_is_shown_as_written(site):
    built = site({"LEARNED.md": "## A\n- Conclusion: " + "<div>" * 5000})
    assert "nested too deeply to preview" in built["lessons.html"]


def test_a_link_definition_cannot_blow_a_page_up(site):
    built = site({"a.md": f"[a]: https://example.com/{'x' * 10_000}\n\n" + "[a] " * 1000})
    assert "repeats its links too much" in built.preview("notes/a.md.html")
    assert len(built["notes/a.md.html"]) < 50_000


def test_links_lead_to_pages_and_dead_ones_are_marked(site):
    links = "[a](<d/b c.md#设置>) [[b c#Two Words]] [f](d/) [r](/d/b%20c.md) [s](#top) "
    links += "[x](no.md) [y](d/b%20c.md#no) [[no]]"
    built = site({"INDEX.md": links, "d/b c.md": "# 设置\n## Two Words\n"})
    found = re.findall(r'<a(?: href="([^"]*)")?( class="dead-link")?', built.preview("index.html"))
    page = "notes/d/b%20c.md.html"
    assert [(url, bool(dead)) for url, dead in found] == [
        (f"{page}#%E8%AE%BE%E7%BD%AE", False),
        (f"{page}#two-words", False),
        ("notes/d/index.html", False),
        (page, False),
        ("#top", False),
        ("", True),
        (page, True),
        ("", True),
    ]


def test_a_note_shows_its_backlinks_and_its_own_findings(site):
    built = site({"INDEX.md": "# Home\n[a](a.md) [[a]]", "a.md": "# A\n\n[x](gone.md)"})
    page = built["notes/a.md.html"]
    assert text_of(re.search("Backlinks</h2>(.*?)</section>", page, re.DOTALL)[1]) == "Home INDEX.md"
    assert re.search(r'dead-link</span> <a href="#L3">Line 3</a>: .*gone\.md', page)
    assert "dead-link" not in built["index.html"]
    assert 'href="notes/a.md.html#L3">a.md:3</a>' in built["problems.html"]


def test_unsupported_files_are_listed_with_the_reason_even_when_lint_ignores_them(site, make):
    files = {"INDEX.md": "[l](latin.md)", "latin.md": b"caf\xe9", "big.md": "x" * 1_048_577}
    root = make({**files, ".skillmem.yml": "ignore: ['*']"})
    (root / "dangling.md").symlink_to("nowhere")
    built = site(root)
    listed = text_of(built["problems.html"])
    for row in ("latin.md not UTF-8", "big.md over the limit", "dangling.md a symlink"):
        assert row in listed
    assert "it is not UTF-8" in built["notes/latin.md.html"]


def test_the_offered_commands_run_as_they_are(site, cli):
    name = "-it's $HOME & `x`.md"
    built = site({name: "# Odd\n"})
    commands = re.findall(r"<code>(skillmem (?:edit|move|delete) .*?)</code>", built[f"notes/{name}.html"])
    edit, move, delete = (shlex.split(unescape(command))[1:] for command in commands)
    assert edit == ["edit", f"./{name}", "--dir", "/path/to/notebook"]
    assert cli(*delete, "--dry-run", "--dir", built.root).code == 0
    assert cli(*move, "--dir", built.root).code == 0
    assert (built.root / "NEW-PATH.md").read_text() == "# Odd\n"


def test_no_page_holds_the_whole_tree(site):
    built = site({f"d{number}/note.md": f"# Title {number}" for number in range(5)})
    assert "Title 4" not in built["notes/d0/note.md.html"]


def test_the_overview_says_for_which_tools_the_index_is_cut(site):
    overview = text_of(site({"INDEX.md": "中" * 5000})["overview.html"])
    assert re.search(r"Claude Code[\w ,]* 5,\d+ of 10,000 characters the index is whole", overview)
    assert re.search(r"Codex 9,\d+ of 10,000 bytes the index is cut", overview)
    assert f"=== Index /path/to/notebook/INDEX.md === {'中' * 5000} " in overview


def test_recent_changes_follow_the_disk_and_in_a_repository_the_commits(site, make, git, monkeypatch):
    def recent():
        return re.findall(r"<small>(\S+)</small></span><time>(\d+)", site(root)["overview.html"])

    root = make({"old.md": "a", "new-笔记.md": "b"})
    os.utime(root / "old.md", (1e9, 1e9))
    os.utime(root / "new-笔记.md", (1.5e9, 1.5e9))
    assert recent() == [("new-笔记.md", "2017"), ("old.md", "2001")]
    git(root, "init")
    for year, name in ((2019, "new-笔记.md"), (2020, "old.md")):
        monkeypatch.setenv("GIT_COMMITTER_DATE", f"{year}-06-01T12:00:00")
        git(root, "add", name)
        git(root, "commit", "-m", name)
    os.utime(make({"draft.md": "c"}) / "draft.md", (1.625e9, 1.625e9))
    assert recent() == [("draft.md", "2021"), ("old.md", "2020"), ("new-笔记.md", "2019")]


def test_the_map_lists_orphans_and_dead_ends_even_with_the_rule_off(site):
    files = {"INDEX.md": "[a](a.md)", "a.md": "end", "b.md": "[a](a.md)"}
    page = site({**files, ".skillmem.yml": "rules:\n  orphan-note: off"})["map.html"]
    most, orphans, dead_ends = (re.findall("<small>(.*?)</small>", part) for part in page.split("<h2")[1:])
    assert (most, orphans, dead_ends) == (["a.md"], ["b.md"], ["a.md"])
    assert "2 backlinks" in page


def test_the_agents_page_has_each_mode_with_a_placeholder(site):
    page = site({"INDEX.md": "# I"})["agents.html"]
    assert page.count("<code>/path/to/notebook</code>") == 1
    assert page.count("kept in `/path/to/notebook`") == 3
    assert "skillmem verify --dir /path/to/notebook" in page

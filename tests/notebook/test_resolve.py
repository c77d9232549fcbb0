import pytest

from skillmem.markdown.model import Link
from skillmem.notebook.notebook import Notebook
from skillmem.notebook.resolve import Resolver


@pytest.fixture
def resolver(make):
    repository = make({".git/HEAD": "", "src/app.py": ""}, "repository")
    notes = [
        "INDEX.md",
        "a/b.md",
        "a/c#1 100%.md",
        "x/b.md",
        "cafe\u0301.md",
        "C# tips.md",
        "image_hosting.md",
    ]
    files = dict.fromkeys([*notes, ".assets/p.png", "x/p.png"], "")
    files["k7.md"] = "---\nname: by-name\naliases: [别名]\n---\n# 安装\n## Set up\n<a id=Raw></a> text ^block"
    make(files, "repository/memory")
    return Resolver(Notebook(repository / "memory"))


@pytest.mark.parametrize(
    ("target", "status", "path"),
    [
        ("b.md?plain=1#x", "found", "a/b.md"),
        ("./c%231%20100%25.md", "found", "a/c#1 100%.md"),
        ("../x/", "found", "x"),
        ("..", "found", ""),
        ("../café.md", "found", "cafe\u0301.md"),
        ("../../memory/INDEX.md", "found", "INDEX.md"),
        ("/INDEX.md", "found", "INDEX.md"),
        ("/memory/INDEX.md", "found", "INDEX.md"),
        ("../.assets/p.png", "unlisted", ".assets/p.png"),
        ("../.assets/gone.png", "dead", ".assets/gone.png"),
        ("B.md", "dead", "a/B.md"),
        ("/gone.md", "dead", "gone.md"),
        ("/src/app.py", "outside", "../src/app.py"),
        ("/src/gone.py", "dead-outside", "../src/gone.py"),
        ("../../src/gone.py", "dead-outside", "../src/gone.py"),
        *[(path, "machine", "") for path in ("/Users/me/a.md", "file:///a.md", "C:\\a.md", "~/a.md")],
        *[(url, "external", "") for url in ("https://example.com", "mailto:a@example.com", "//example.com")],
    ],
)
def test_where_a_link_leads(resolver, target, status, path):
    assert resolver.resolve("a/b.md", Link("inline", target, 0, 0))[:2] == (status, path)


@pytest.mark.parametrize(
    ("name", "path"),
    [
        ("b", "a/b.md"),
        ("x/B", "x/b.md"),
        ("../x/b.md", "x/b.md"),
        ("image-hosting", "image_hosting.md"),
        ("by_name#安装", "k7.md"),
        ("别名", "k7.md"),
        ("C# tips", "C# tips.md"),
        ("p.png", "x/p.png"),
    ],
)
def test_what_a_wikilink_names(resolver, name, path):
    assert resolver.resolve("a/b.md", Link("wikilink", name, 0, 0))[:2] == ("found", path)


def test_anchors(resolver):
    fragments = ["安装", "Set-Up", "Set up", "Raw", "^block", "L3-L4", "setup"]
    found = [resolver.anchor("k7.md", fragment) for fragment in fragments]
    assert found == ["安装", "set-up", "set-up", "Raw", "", "L3-L4", None]

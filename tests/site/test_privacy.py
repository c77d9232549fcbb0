"""What a built site must never hold."""

import base64
import re

from skillmem.site.links import MAX_BYTES

TOKEN = "ghp_" + "x7Kq2mVb9LtR4sWd8NcY1zHf6GpJ3aEu5TiO"
PASSWORD = "Zq8" + "vL2#mWx94k"


def test_a_secret_is_masked_everywhere_whatever_lint_is_told(site):
    lesson = (
        f"## Use {TOKEN}\n- Date: 2026-01-01\n- Conclusion: Send {TOKEN}.\n\n## B\n- Password: {PASSWORD}\n"
    )
    built = site(
        {
            ".skillmem.yml": "rules:\n  secret: off\n",
            "INDEX.md": f"# Home {TOKEN}\n\nBefore {TOKEN} after. [x]({TOKEN}.md) [[{TOKEN}]]\n"
            f"[e](key.env) [w](wide.txt) [d](data.db) ![s](s.svg) [u](https://example.com/?t={TOKEN})",
            "a.md": f"---\ntitle: {TOKEN}\npassword: {PASSWORD}\n---\n"
            f"## {TOKEN}\n## B\n```sh\nx={TOKEN}\n```",
            f"{TOKEN}/{TOKEN}.md": "Named badly.",
            "b.md": f"---\ntags: [{TOKEN}]\ntype: x, password={PASSWORD}\n"
            f"paths: [{TOKEN}/*]\n---\n[x]({TOKEN}.py)",
            "LEARNED.md": lesson,
            "key.env": f"KEY={TOKEN}\nKEPT=1\n",
            "wide.txt": f"key {TOKEN} kept".encode("utf-16"),
            "data.db": b"\xff\0" + TOKEN.encode() + b"\0",
            "s.svg": f"<svg><text>{TOKEN}</text></svg>",
        }
    )
    assert built.holding(TOKEN[4:24]) == built.holding(PASSWORD[:7]) == []
    assert "Before [secret removed] after." in built.preview("index.html")
    assert built["text/key.env.txt"] == "KEY=[secret removed]\nKEPT=1\n"
    assert built.files()["files/wide.txt"].decode("utf-16") == "key [secret removed] kept"
    assert built.files()["text/data.db.txt"] == b"\xff\0[secret removed]\0"
    picture = base64.b64decode(re.search('base64,([^"]*)', built["files/s.svg"])[1])
    assert picture == b"<svg><text>[secret removed]</text></svg>"
    assert built.holding("<p>Named badly.")


def test_a_secret_does_not_return_as_an_anchor_a_repeat_or_an_escaped_spelling(site):
    password = PASSWORD.replace("#", "") + "!"
    files = {
        "a.md": f"# DB password: {password}\n\nRun `mysql -p{password}`.",
        "b.md": "[x](a.md#db-password) [log](run.json) " + TOKEN.replace("_", "\\_"),
        "run.json": f'["first\\n{TOKEN}"]',
    }
    built = site(files)
    assert built.holding(TOKEN[4:24]) == built.holding(password[:8]) == []
    assert "dead-anchor" in built["notes/b.md.html"]


def test_a_long_title_is_cut_only_after_it_is_masked(site):
    built = site({"a.md": f"# {'word ' * 36}{TOKEN} {'more ' * 1000}"})
    assert built.holding(TOKEN[:12]) == []
    assert len(built["data/tree.js"]) < 500


def test_nothing_hidden_symlinked_unlinked_or_outside_is_published(site, make):
    outside = make({"far.md": "PRIVATE", "far.png": "PRIVATE"}, "outside")
    links = "[a](.hidden.md) [b](.git/config) [c](link.md) ![d](link.png) "
    links += "[e](dir/far.md) ![f](../outside/far.png)"
    root = make(
        {"INDEX.md": links, ".hidden.md": "PRIVATE", ".git/config": "PRIVATE", "loose.txt": "PRIVATE"}
    )
    (root / "link.md").symlink_to(outside / "far.md")
    (root / "link.png").symlink_to(outside / "far.png")
    (root / "dir").symlink_to(outside)
    built = site(root)
    assert [name for name, content in built.files().items() if b"PRIVATE" in content] == []
    assert not re.search("href|src", built.preview("index.html"))


def test_a_site_holds_no_path_of_this_machine_and_no_history(site, make, cli, tmp_path):
    root = make(
        {"INDEX.md": "[x](../gone.md)", "LEARNED.md": "## A\n- Conclusion: Be careful.\n", "a.md": "FORMER"}
    )
    assert (
        cli(
            "delete",
            "a.md",
            "--version",
            cli("show", "a.md", "--dir", root, "--json").json["version"],
            "--dir",
            root,
        ).code
        == 0
    )
    built = site(root)
    assert built.holding(str(tmp_path)) == built.holding("site-packages") == built.holding("local/") == []
    assert not any(b"FORMER" in content for content in built.files().values())


def test_remote_images_load_only_when_the_user_allows_them(site, make, home):
    files = {"INDEX.md": "![a](https://example.com/a.png) <img src=//example.com/b.png>"}
    built = site(files)
    assert "<img" not in built["index.html"]
    assert "https:" not in re.search("img-src[^;]*", built["index.html"])[0]
    make({"skillmem/config.yml": "site:\n  remote_images: true\n"}, "home/.config")
    sources = re.findall('<img[^>]* src="(.*?)"', built.build()["index.html"])
    assert sources == ["https://example.com/a.png", "https://example.com/b.png"]


def test_attachments_that_could_run_are_published_as_text(site):
    image = bytes(range(256))
    files = {"p.html": "<script>1</script>", "p.html.txt": "other", "run.php": "<?php", "i.png": image}
    built = site({"INDEX.md": " ".join(f"[x]({name})" for name in files), **files})
    published = {
        name: content for name, content in built.files().items() if name.startswith(("files", "text"))
    }
    assert published == {
        "text/p.html.txt": b"<script>1</script>",
        "files/p.html.txt": b"other",
        "text/run.php.txt": b"<?php",
        "files/i.png": image,
    }


def test_an_attachment_past_the_limit_is_left_out_with_the_reason(site, make):
    root = make({"INDEX.md": "[film](film.mp4)"})
    with (root / "film.mp4").open("wb") as film:
        film.truncate(MAX_BYTES + 1)
    built = site(root)
    assert "files/film.mp4" not in built.files()
    assert "over the limit of 50 MiB" in built["problems.html"]

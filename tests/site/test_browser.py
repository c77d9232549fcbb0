"""The site in Chromium."""

import functools
import http.server
import threading

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from skillmem import api
from tests.soak import soak

pytestmark = pytest.mark.browser
expect.set_options(timeout=30_000)


def lesson(title, confidence, more=""):
    return (
        f"## {title}\n\n- Date: 2026-03-14\n- Context: Seen in CI.\n- Conclusion: Run `{title}` first.\n"
        f"- Evidence: [Git](/git/push.md)\n- Confidence: {confidence}\n{more}\n"
    )


NOTES = {
    "INDEX.md": "# Home\n\n[Push](git/push.md) [Pool](数据库/池.md#上限) [Lessons](LEARNED.md)\n",
    "git/push.md": "---\ntags: [git]\n---\n# Pushing safely\n\n"
    "Use `--force-with-lease`, [x](gone.md).[^1]\n\n"
    "## More\n\n- [ ] todo\n\n> [!WARNING]\n> Careful.\n\n|a|b|\n|-|-|\n|1|2|\n\n"
    f"```python\ndef f(): return 1, 'a'  # {'long ' * 40}\n```\n\n[^1]: Note.\n",
    "git/log.md": "# Reading the log\n\nBefore PUSHING, read it. Legitimate digits.\n",
    "数据库/池.md": "# 数据库\n\n## 上限\n\n生产环境的连接池上限是二十。\n",
    "LEARNED.md": lesson("migrate", "high")
    + lesson("vacuum", "low")
    + "## Imports\n- Conclusion: Be careful.\n",
    "LEARNED.retired.md": lesson("reboot", "low", "- Status: retired on 2026-04-01\n"),
    "LEARNED.runs.md": "- 2026-03-15T09:30:12.345+08:00 nothing new\n",
    "skills/release/LEARNED.md": lesson("tag 标签", "medium"),
}


def search(page, query):
    page.get_by_role("searchbox").fill(query)
    return page.locator(".results li small")


def test_search_is_ranked_and_finds_chinese_flags_and_paths_from_a_file_url(site, page):
    page.goto(site(NOTES).url("notes/git/log.md.html"))
    expect(search(page, "Pushing")).to_have_text(["git/push.md", "git/log.md"])
    expect(page.locator(".results li").last.locator("mark")).to_have_text(["PUSHING"])
    expect(search(page, "--force-with")).to_have_text(["git/push.md"])
    expect(search(page, "it/lo")).to_have_text(["git/log.md"])
    expect(search(page, "read pushing")).to_have_text(["git/log.md"])
    expect(search(page, '"read pushing" (.*[')).to_have_text([])
    expect(search(page, "连接")).to_have_text(["数据库/池.md"])
    page.keyboard.press("Enter")
    expect(page.locator("h1")).to_have_text("数据库")


@pytest.mark.soak
def test_search_takes_typed_quotes_wrapped_phrases_and_a_word_too_many(site, page):
    notes = {
        "a.md": "# A\n\n## Pool\n\n- the connection\n  pool is [small](limits.md)\n- **keep** it so",
        "b.md": "# Pool sizes\n\npool pool connection",
        "c.md": "# Pool",
    }
    page.goto(site(notes).url())
    expect(search(page, "pool")).to_have_text(["c.md", "b.md", "a.md"])
    for query in ("“connection pool”", '"connection pool'):
        expect(search(page, "absent")).to_have_count(0)
        expect(search(page, query)).to_have_text(["a.md"])
    expect(page.locator(".results li span")).to_have_text("Pool · the connection pool is small · keep it so")
    expect(search(page, "why is my new pool small?")).to_have_text(["a.md"])
    expect(page.locator(".results i")).to_have_text("Without: new")


@pytest.mark.soak
def test_a_search_result_opens_at_its_words(site, page):
    built = site({"long.md": "# Long\n\nA pool.\n\n" + "Filler.\n\n" * 200 + "The POOL timeout."})
    page.goto(built.url())
    search(page, "pool timeout").click()
    expect(page.get_by_text("The POOL timeout.", exact=True)).to_be_in_viewport()
    assert page.evaluate("[...CSS.highlights.get('found')].map(String)") == ["pool", "POOL", "timeout"]
    assert page.url == built.url("notes/long.md.html")


@pytest.mark.soak
def test_works_by_keyboard_on_a_static_host_under_a_sub_path(site, page, tmp_path):
    site(NOTES, out="host/my memory")
    handler = functools.partial(http.server.SimpleHTTPRequestHandler, directory=tmp_path / "host")
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler) as host:
        threading.Thread(target=host.serve_forever, args=(0.05,), daemon=True).start()
        page.goto(f"http://127.0.0.1:{host.server_port}/my%20memory/")
        page.keyboard.type("/with-lease")
        expect(page.locator(".results li")).to_have_count(1)
        page.keyboard.press("ArrowDown")
        page.keyboard.press("Enter")
        expect(page.locator(".tree [aria-current]")).to_have_text("Pushing safely")
        page.get_by_role("tab", name="Preview").press("ArrowRight")
        expect(page.locator(".source code")).to_be_visible()
        page.locator(".source .copy").press("Enter")
        assert page.evaluate("navigator.clipboard.readText()") == NOTES["git/push.md"].rstrip("\n")
        page.get_by_label("Copy path").press("Enter")
        assert page.evaluate("navigator.clipboard.readText()") == "git/push.md"
        host.shutdown()


def test_links_findings_and_the_contents_lead_to_the_right_place(site, page):
    built = site(NOTES)
    page.goto(built.url())
    page.get_by_role("link", name="Pool").click()
    expect(page.locator(":target")).to_have_text("上限")
    page.get_by_role("link", name="Problems").click()
    page.get_by_role("link", name="git/push.md:6").click()
    expect(page.locator(".source .marked")).to_contain_text("gone.md")
    page.locator(".toc").get_by_text("More").click()
    expect(page.locator("h2#more")).to_be_visible()


@pytest.mark.soak
def test_the_scheme_follows_the_system_until_it_is_switched_and_a_phone_has_a_drawer(site, page):
    page.emulate_media(color_scheme="dark")
    page.set_viewport_size({"width": 360, "height": 700})
    page.goto(site(NOTES).url())
    expect(page.locator("body")).to_have_attribute("data-md-color-scheme", "slate")
    page.get_by_label("Switch between light and dark").click()
    expect(page.locator(".tree")).to_be_hidden()
    page.get_by_label("Menu").click()
    page.locator(".tree").get_by_text("Reading the log").click()
    expect(page.locator("h1")).to_have_text("Reading the log")
    expect(page.locator("body")).to_have_attribute("data-md-color-scheme", "default")


def test_lessons_are_filtered_charted_and_reviewed(site, page):
    page.goto(site(NOTES).url("lessons.html"))
    shown = page.locator(".lesson:visible h3")
    expect(shown).to_have_text(["migrate", "tag 标签", "Imports", "vacuum", "reboot"])
    for name, value, titles in (
        ("Confidence", "low", ["vacuum", "reboot"]),
        ("Skill", "release", ["tag 标签"]),
        ("Status", "retired", ["reboot"]),
    ):
        page.get_by_label(name, exact=True).select_option(value)
        page.reload()
        expect(shown).to_have_text(titles)
        page.get_by_label(name, exact=True).select_option("")
    page.get_by_placeholder("Filter lessons").fill("VACUUM")
    expect(shown).to_have_text(["vacuum"])
    expect(page.locator(".chart rect title")).to_have_text(["2026-03-14: 1 × low lesson"])
    page.get_by_placeholder("Filter lessons").fill("")
    expect(page.locator(".chart rect title")).to_have_text(
        [
            "2026-03-14: 1 × high lesson",
            "2026-03-14: 1 × medium lesson",
            "2026-03-14: 1 × low lesson",
            "2026-03-15: 1 × run with nothing new",
        ]
    )
    expect(page.locator(".review")).to_contain_text("skillmem lesson set")


def test_the_map_marks_orphans_and_dead_ends_and_opens_notes(site, page):
    built = site({"INDEX.md": "[[a]]", "a.md": "[[b]]", "b.md": "# End", "c.md": "# Alone"})
    page.goto(built.url("map.html"))
    expect(page.locator(".map a.orphan title")).to_have_text(["Alone c.md"])
    expect(page.locator(".map a.dead-end")).to_have_count(2)
    page.locator(".map a[href$='b.md.html'] circle").click()
    page.get_by_role("tab", name="Map").click()
    expect(page.locator(".map a")).to_have_count(3)
    expect(page.locator(".map a.focused title")).to_have_text("End b.md")


@pytest.mark.soak
def test_a_large_notebook_gets_a_map_by_folder_and_a_tree_in_parts(site, page):
    built = site({f"{'big' if number < 320 else 'small'}/{number:03}.md": "" for number in range(330)})
    page.goto(built.url("map.html"))
    expect(page.locator(".map a")).to_have_count(330)
    expect(page.locator(".labels .folder")).to_have_text(["big", "small"])
    page.goto(built.url("notes/big/000.md.html"))
    page.get_by_role("button", name="Show 20 more").click()
    expect(page.locator(".tree a")).to_have_count(320)


@pytest.mark.soak
def test_a_crowded_folder_is_grouped_by_links_and_a_note_can_be_found_on_the_map(site, page):
    notes = {f"{number:03}.md": f"# Note {number}" for number in range(310)}
    for hub in (0, 100):
        notes[f"{hub:03}.md"] += "".join(f"\n\n[[{hub + step:03}]]" for step in range(1, 20))
    page.goto(site(notes).url("map.html"))
    expect(page.locator(".map .folders title")).to_have_text(["Note 0", "Note 100"])
    page.get_by_label("Find a note").fill("note 207")
    expect(page.locator(".labels .focused")).to_have_text("Note 207")
    page.keyboard.press("Enter")
    expect(page.locator("h1")).to_have_text("Note 207")


def test_nothing_in_a_notebook_runs_or_loads_from_elsewhere(site, page):
    run = "<img src=x onerror=alert(1)>"
    script = "<script>alert(1)</script>"
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" width="40" height="20" onload="alert(1)">{script}</svg>'
    body = (
        f"---\ntitle: '</title>{run}'\n'{run}': '{run}'\n---\n# \\{run}\n## `{run}`\n\n{script}\n\n"
        "[js](javascript:alert(1)) <a href=' JaVa&#9;Script:alert(1)'>js</a> [js](data:text/html,x)\n"
        "![s](/s.svg) [page](/p.html)\n"
        "![r](https://example.com/r.png) <img src=https://example.com/r.png id=skillmem>\n\n"
        "<iframe src=https://example.com></iframe><link rel=stylesheet href=https://example.com/a.css>\n"
    )
    files = {"INDEX.md": body, f"{run}/{run}.md": body, f"skills/{run}/LEARNED.md": lesson(run, "high")}
    built = site({**files, "s.svg": svg, "p.html": script})
    for route in built.files():
        if route.endswith((".md.html", "s.svg", "html.txt", "lessons.html", "problems.html", "map.html")):
            page.goto(built.url(route))
            assert page.locator("[onerror], [onload], iframe, main script, a[href*='script:' i]").count() == 0
    page.goto(built.url())
    assert page.locator("article img").evaluate("image => image.naturalWidth") == 40
    page.get_by_role("tab", name="Map").click()
    expect(page.locator(".map a")).to_have_count(1)
    expect(search(page, "onerror")).to_have_count(3)


def test_the_open_page_reloads_after_an_edit_an_add_a_move_and_a_delete(serve, make, page):
    root = make({"INDEX.md": "# Home", "a.md": "# First"})
    page.goto(serve(root).url + "notes/a.md.html")
    make({"a.md": "# Other"})
    expect(page.locator("h1")).to_have_text("Other")
    page.get_by_role("tab", name="Source").click()
    make({"b.md": "# Added"})
    expect(page.locator(".tree a")).to_have_text(["Home", "Other", "Added"])
    expect(page.locator(".source")).to_be_visible()
    (root / "b.md").rename(root / "B2.md")
    expect(page.locator(".tree a")).to_have_text(["Added", "Home", "Other"])
    expect(search(page, "added")).to_have_text(["B2.md"])
    (root / "a.md").unlink()
    expect(page.locator("h1")).to_have_text("Not found")
    assert "404" in page.faults.pop()


@pytest.mark.parametrize(
    ("scheme", "width", "stride"), [("dark", 360, 6), soak("light", 1280, 1), soak("dark", 360, 1)]
)
def test_every_kind_of_page_fits_and_has_no_serious_axe_finding(serve, make, page, scheme, width, stride):
    root = make(NOTES)
    api.append(root, "git/log.md", "More.\n")
    api.delete(root, "数据库/池.md", version=api.read_note(root, "数据库/池.md").version)
    url = serve(root).url
    page.emulate_media(color_scheme=scheme)
    page.set_viewport_size({"width": width, "height": 800})
    routes = ["notes/git/push.md", "notes/index", "overview", "lessons", "problems", "map", "agents"]
    routes += ["changes", "tags", "local/try", "local/tools", "local/deleted", "local/history/git/log.md"]
    for route in routes[::stride]:
        page.goto(f"{url}{route}.html")
        if route == "map":
            expect(page.locator(".legend")).to_be_visible()
        if route == "notes/index":
            expect(search(page, "with-lease")).to_have_count(1)
        violations = Axe().run(page).response["violations"]
        serious = [
            (v["id"], v["nodes"][0]["html"]) for v in violations if v["impact"] in ("serious", "critical")
        ]
        assert serious == [], route
        assert page.evaluate("document.documentElement.scrollWidth") <= width, route

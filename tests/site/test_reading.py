"""Notes read as on GitHub, and the site holds the notebook's notes and no others."""

import base64

import pytest
from playwright.sync_api import expect

DOT = base64.b64decode("R0lGODlhAQABAIAAAP///wAAACwAAAAAAQABAAACAkQBADs=")
DIAGRAM = "```mermaid\ngraph LR\n  A[Start] --> B[连接池]\n```\n"


@pytest.mark.parametrize(
    ("text", "language"),
    [
        ("# Pools\n\nThe word 连接池 means a pool of connections.", "en"),
        (f"# 连接池\n\n上限是二十。\n\n```\n{'many words of code ' * 20}\n```", "zh-Hans"),
        ("# 連接池\n\n這個環境的上限是二十。", "zh-Hant"),
        ("# 接続\n\n上限は二十です。", "ja"),
        ("# 연결\n\n상한은 스물입니다.", "ko"),
    ],
)
def test_a_page_names_the_language_of_its_prose(site, text, language):
    assert f'<html lang="{language}">' in site({"a.md": text})["notes/a.md.html"]


def test_github_pages_keeps_folders_that_start_with_an_underscore(site):
    built = site({"_drafts/a.md": "# A"})
    assert {".nojekyll", "notes/_drafts/a.md.html"} <= built.files().keys()
    (built.out / ".nojekyll").write_text("mine")
    assert built.build()[".nojekyll"] == "mine"


def test_the_named_index_is_the_home_page_and_outside_lessons_are_not_published(site, make):
    settings = "dir: memory\nindex: start.md\nlessons:\n  outside: [tasks/lessons.md]\n"
    files = {"memory/start.md": "# Start\n\n[Out](../tasks/lessons.md)", "memory/INDEX.md": "# Other"}
    lessons = "## Quokka\n\n- Conclusion: Feed the quokka before each release.\n"
    built = site(make({".skillmem.yml": settings, "tasks/lessons.md": lessons, **files}) / "memory")
    assert ">Start</h1>" in built.preview("index.html")
    assert ">Other</h1>" in built.preview("notes/INDEX.md.html")
    assert built.holding("quokka") == []


def test_a_second_process_renders_the_same_bytes(site, monkeypatch):
    notes = {f"{n}.md": f"---\na: [b]\n---\n# N {n}\n\n[[{n + 1}]]\n\n```sh\nls\n```" for n in range(150)}
    alone = site(notes)
    monkeypatch.setattr("skillmem.markdown.source._MIN_CHARACTERS_TO_SHARE", 0)
    assert site(alone.root, out="shared").files() == alone.files()


@pytest.mark.browser
def test_a_teams_lesson_files_take_one_line_of_the_tree(site, page):
    pending = {f"LEARNED.d/{number}.md": f"## Lesson {number}\n\nRun it." for number in range(3)}
    page.goto(site({"INDEX.md": "# Home", **pending}).url())
    expect(page.locator(".tree a")).to_have_text(["Home", "LEARNED.d (3)"])
    page.get_by_role("link", name="LEARNED.d").click()
    expect(page.locator(".listing a")).to_have_count(3)


@pytest.mark.browser
def test_images_headings_and_task_lists_look_as_on_github(site, page):
    text = (
        '##### Small one\n\n- [ ] first\n\n- [x] second\n\n<img id="tall" src="day.gif" height="40">\n\n'
        '<picture><source media="(prefers-color-scheme: dark)" '
        'srcset="night.gif 1x, https://example.com/a.png 2x"><img id="chosen" src="day.gif"></picture>\n\n'
        "![moon](night.gif#gh-dark-mode-only) ![sun](day.gif#gh-light-mode-only)\n"
    )
    page.goto(site({"INDEX.md": text, "day.gif": DOT, "night.gif": DOT}).url())
    assert page.locator("h5").inner_text() == "Small one"
    assert page.locator("#tall").bounding_box()["height"] == 40
    assert page.locator("article li").first.bounding_box()["height"] < 30
    for image, shown, hidden in (("day.gif", "sun", "moon"), ("night.gif", "moon", "sun")):
        expect(page.locator("#chosen")).to_have_js_property("currentSrc", page.url[:-10] + f"files/{image}")
        expect(page.get_by_alt_text(shown)).to_be_visible()
        expect(page.get_by_alt_text(hidden)).to_be_hidden()
        page.get_by_label("Switch between light and dark").click()


@pytest.mark.browser
def test_mermaid_is_drawn_as_an_image_and_loaded_only_where_it_is_used(site, page):
    assert not any("mermaid" in name for name in site({"plain.md": "# Mermaid"}).files())
    hostile = '```mermaid\ngraph TD\n  A["<img src=https://example.com/a.png onerror=alert(1)>"]\n```\n'
    built = site({"a.md": f"{DIAGRAM}\n{hostile}\n```mermaid\nno diagram\n```\n"})
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    page.goto(built.url("notes/plain.md.html"))
    assert not any("vendor" in url for url in requests)
    page.goto(built.url("notes/a.md.html"))
    expect(page.get_by_text("no diagram").first).to_be_visible()
    expect(page.locator(".diagram img")).to_have_count(2)
    image = page.locator(".diagram img").first
    assert "连接池" in image.evaluate("(image) => image.decode().then(() => decodeURIComponent(image.src))")
    assert image.bounding_box()["width"] > 100
    assert "unsafe" not in built["notes/a.md.html"]

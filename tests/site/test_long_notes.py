"""Reading a long note in Chromium: the place, what is open, the contents, and wide diagrams."""

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.browser
expect.set_options(timeout=30_000)

FILLER = "Filler.\n\n" * 40
GROUP = f"<details><summary>More</summary>\n\n{FILLER}</details>\n\n"
STEPS = " --> ".join(f"S{number}[Step number {number}]" for number in range(14))
WIDE = f"```mermaid\ngraph LR\n  {STEPS}\n```\n\n"
TALL = f"```mermaid\ngraph TD\n  {STEPS}\n```\n\n"
HIGHLIGHTED = "[...CSS.highlights.get('found') ?? []].map(String)"


def settle(page):
    page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")


def top(locator):
    settle(locator.page)
    return round(locator.bounding_box()["y"])


@pytest.mark.parametrize("width", [1280, pytest.param(360, marks=pytest.mark.soak)])
def test_the_note_stays_in_place_while_the_reader_searches(site, page, width):
    page.set_viewport_size({"width": width, "height": 700})
    page.goto(site({"INDEX.md": FILLER * 4}).url())
    page.evaluate("scrollTo(0, 3000)")
    page.keyboard.type("/filler")
    expect(page.locator(".results li")).to_have_count(1)
    for key in ("ArrowDown", "ArrowUp", "Escape", "Tab"):
        page.keyboard.press(key)
    settle(page)
    assert page.evaluate("scrollY") == 3000


@pytest.mark.soak
@pytest.mark.parametrize("served", [False, True])
def test_back_and_reload_bring_back_groups_the_place_highlights_and_the_tree(site, serve, make, page, served):
    text = f"# Long\n\nA walrus.\n\n## One\n\n{TALL}{GROUP * 3}[Away](../b/b.md)\n\n{FILLER}"
    notes = {"a/long.md": text, "b/b.md": "# B", "c/c.md": "# C"}
    url = serve(make(notes)).url if served else site(notes).url("") + "/"
    page.goto(f"{url}notes/a/long.md.html?mark=walrus")
    page.locator(".toc").get_by_text("One").click()
    expect(page.locator(".diagram img")).to_be_visible()
    page.locator("article summary", has_text="More").nth(1).click()
    for folder in "ab":
        page.locator(".tree summary", has_text=folder).click()
    link = page.get_by_role("link", name="Away")
    link.evaluate("(link) => link.scrollIntoView({block: 'center'})")
    place = top(link)

    def check():
        expect(page.locator(".diagram img")).to_be_attached()
        states = "(groups) => groups.map(({ open }) => open)"
        assert page.locator("article > details").evaluate_all(states) == [False, True, False]
        assert page.locator(".tree details").evaluate_all(states) == [False, False, True]
        assert (top(link), page.evaluate(HIGHLIGHTED)) == (place, ["walrus"])

    link.click()
    expect(page.locator("h1")).to_have_text("B")
    page.locator(".tree summary", has_text="c").click()
    page.go_back()
    check()
    page.reload()
    check()
    page.keyboard.press("Escape")
    page.reload()
    assert page.evaluate(HIGHLIGHTED) == []
    page.goto("about:blank")  # Or it would poll a server that has gone.


@pytest.mark.soak
def test_a_folders_address_needs_no_last_slash(serve, make, page):
    page.goto(serve(make({"运维/on call/a.md": "# Pager"})).url + "notes/运维/on call")
    page.locator(".listing a").click()
    expect(page.locator("h1")).to_have_text("Pager")


@pytest.mark.soak
def test_long_contents_follow_the_note(site, page):
    sections = "".join(f"## 第 {number} 节\n\n##### Unlisted\n\nText.\n\n" for number in range(120))
    page.goto(site({"INDEX.md": sections}).url())
    for number in (100, 3):
        page.locator("article h5").nth(number).evaluate("(heading) => heading.scrollIntoView()")
        expect(page.locator(".toc .current")).to_have_text(f"第 {number} 节")
        expect(page.locator(".toc .current")).to_be_in_viewport(ratio=1)
        assert 52 <= top(page.locator("article h5").nth(number)) < 120


@pytest.mark.soak
def test_a_wide_diagram_scrolls_and_zooms_on_a_phone_and_says_why_it_cannot_load(site, page):
    page.set_viewport_size({"width": 360, "height": 700})
    built = site({"INDEX.md": WIDE})
    page.goto(built.url())
    image = page.locator(".diagram img")
    natural, shown = int(image.get_attribute("width")), image.bounding_box()["width"]
    assert shown > 0.8 * natural > 1000
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    page.get_by_label("Zoom in").click()
    assert image.bounding_box()["width"] > shown
    page.get_by_label("Fit to the page").click()
    assert image.bounding_box()["width"] < 360

    (built.out / "assets/vendor/mermaid.min.js").unlink()
    page.reload()
    reason = "This diagram cannot be drawn. assets/vendor/mermaid.min.js did not load."
    expect(page.locator(".diagram summary span")).to_have_attribute("data-label", reason)
    expect(page.locator(".diagram code")).to_be_visible()
    assert "ERR_FILE_NOT_FOUND" in page.faults.pop()

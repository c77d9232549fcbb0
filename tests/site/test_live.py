"""The site's own pages in Chromium: what is new, trying a prompt, the chart, and what outlasts a reload."""

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.browser
expect.set_options(timeout=30_000)


def test_a_mark_shows_what_is_new_since_the_last_visit_to_a_built_site(site, make, page):
    built = site({"a.md": "# A", "b.md": "# B"})
    page.goto(built.url("changes.html"))
    expect(page.locator("[data-change]")).to_have_count(2)
    expect(page.locator(".new")).to_have_count(0)
    make({"b.md": "# B2"})
    page.goto(built.build().url("changes.html"))
    expect(page.locator(".new a")).to_have_text(["B2"])
    page.reload()
    expect(page.locator(".news")).to_have_text("Nothing new since your last visit.")


@pytest.mark.soak
def test_a_live_reload_keeps_marks_groups_the_map_and_what_was_typed(serve, make, page):
    root = make({"INDEX.md": "# Home\n\n[x](gone.md) [[a]]", "a.md": "# Walrus\n\nFeed the walrus herring."})
    draft = make({"n.md": "[[a]]"}, "drafts") / "n.md"
    url, edits = serve(root).url, iter(range(9))

    def rebuild():
        # Waiting for a navigation would not do: Playwright counts each `history.replaceState` as one.
        with page.expect_event("load", timeout=60_000):
            (root / f"n{next(edits)}.md").hardlink_to(draft)  # It appears whole, so there is one rebuild.

    page.goto(url + "changes.html")
    rebuild()
    rebuild()
    expect(page.locator(".new summary").filter(has_text="n0.md")).to_have_count(1)
    expect(page.locator(".new summary").filter(has_text="n1.md")).to_have_count(1)

    page.goto(url + "problems.html")
    page.locator("#dead-link summary").click()
    page.get_by_role("searchbox").fill("herr")
    rebuild()
    expect(page.get_by_role("searchbox")).to_be_focused()
    page.keyboard.type("ing")
    expect(page.get_by_role("searchbox")).to_have_value("herring")
    expect(page.locator("#dead-link ul")).to_be_hidden()

    page.goto(url + "map.html")
    page.get_by_label("Zoom in").click()
    view = page.locator(".map svg > g").first.get_attribute("transform")
    rebuild()
    expect(page.locator(".map svg > g").first).to_have_attribute("transform", view)

    page.goto(url + "local/try.html")
    page.get_by_label("Text to try").fill("what does the walrus eat, herring?")
    expect(page.locator(".candidate").first).to_contain_text("a.md:")
    rebuild()
    expect(page.get_by_label("Text to try")).to_have_value("what does the walrus eat, herring?")
    expect(page.locator(".candidate").first).to_contain_text("a.md:")
    assert page.url == url + "local/try.html"
    page.get_by_label("Text to try").fill("长" * 7000)
    expect(page.locator(".outcome")).to_contain_text("too long")


@pytest.mark.soak
def test_a_live_reload_lets_the_reader_leave_for_a_slow_page(serve, make, page):
    served, held = serve(make({"INDEX.md": "# Home\n\n[Walrus](a.md)", "a.md": "# Walrus"})), []
    page.goto(served.url)
    first = served.get("/live").text
    page.route("**/a.md.html", lambda route: held.append(route))
    with page.expect_request("**/a.md.html"):
        page.locator("article a", has_text="Walrus").click(no_wait_after=True)
    make({"b.md": "# B"})
    while served.get("/live").text == first:
        page.wait_for_timeout(100)
    page.wait_for_timeout(1500)  # Time for the page to ask twice.
    held[0].continue_()
    expect(page).to_have_url(served.url + "notes/a.md.html")


@pytest.mark.soak
def test_a_large_map_draws_well_linked_notes_larger(site, page):
    page.goto(site({"hub.md": ""} | {f"{n}.md": "[[hub]]" * (n < 30) for n in range(125)}).url("map.html"))
    hub, plain = (page.locator(f".map a[href='notes/{name}.md.html'] circle") for name in ("hub", "0"))
    assert float(hub.get_attribute("r")) > 2 * float(plain.get_attribute("r"))


def test_the_chart_counts_in_the_finest_unit_that_fits(site, page):
    page.goto(site({"LEARNED.md": "## A\n- Conclusion: Run `a`.\n"}).url("lessons.html"))
    draw = """last => skillmem.drawChart(document.querySelector(".plot"), "All",
        [{ day: "2026-01-01", kind: "low", count: 1 }, { day: last, kind: "runs", count: 2 }])"""
    for last, unit, names in (
        ("2026-01-01", "day", ("2026-01-01", "2026-01-01")),
        ("2026-01-03", "day", ("2026-01-01", "2026-01-03")),
        ("2026-03-01", "week", ("2025-12-29", "2026-02-23")),
        ("2027-02-01", "month", ("2026-01", "2027-02")),
        ("2031-01-01", "year", ("2026", "2031")),
        ("9999-12-31", "year", ("2026", "9999")),
    ):
        page.evaluate(draw, last)
        expect(page.locator("#chart")).to_have_text(f"All by {unit}")
        bars = [f"{names[0]}: 1 × low lesson", f"{names[1]}: 2 × run with nothing new"]
        expect(page.locator(".chart title")).to_have_text(bars)

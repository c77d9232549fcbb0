"""Search and navigation, in Chromium and Firefox, from file:// and from `serve`."""

import json
import shutil
import time
from contextlib import suppress

import pytest
from playwright.sync_api import Error

from tests.site.firefox import FirefoxError, FirefoxPage, launched
from tests.soak import soak, strides

pytestmark = pytest.mark.browser

FILLER = "Filler.\n\n" * 60
SEEN = {
    # What is typed: the Markdown, and what is then highlighted.
    '"run the linter before"': ("Always run **the linter** before a push.", "run the linter before"),
    '"call flush() on the writer"': (
        "> call `flush()` on\n> [the writer](x.md)",
        "call flush() on\nthe writer",
    ),
    "max_workers": ("Set max\\_workers &amp; go.", "max_workers"),
    '"doesn’t retry"': ("It doesn't retry.", "doesn't retry"),
    "連接池": ("生产环境的连\n接池上限是二十。", "连\n接池"),
    "使用redis": ("使用 Ｒedis 緩存", "使用 Ｒedis"),
    "resume": ("ﬁnal İ 😀 Résumé here", "Résumé"),
    '"say "when" to stop"': ("They say “when” to stop.", "say “when” to stop"),
    '"left right"': ("| left | right |\n| - | - |", "left\nright"),
    "--depth=50": (f"```sh\ngit clone {'--quiet ' * 60}--depth=50 {'url ' * 60}\n```", "--depth=50"),
    "buried": ("<details><summary>A</summary><details><summary>B</summary>\n\nburied", "buried"),
}
NOTES = {
    **{f"seen/{number}.md": f"# Case\n\n{FILLER}{text}" for number, (text, _) in enumerate(SEEN.values())},
    **{f"many/{number:02}.md": f"# Many {number:02}\n\ncommon" for number in range(70)},
    "INDEX.md": "# Home\n\n[label](https://example.com/unseen) <!-- unseen --> 甲\n\n乙",
    "long.md": f"# Long\n\n## One\n\n{FILLER}## Two\n\n{FILLER}",
}
RESULTS = "[...document.querySelectorAll('.results:not([hidden]) small')].map((path) => path.textContent)"
TYPED = "document.querySelector('.search input').value"
HEADING = "document.readyState === 'complete' && document.querySelector('h1').textContent"
HIGHLIGHTED = """[...CSS.highlights.get('found')].map((range) => {
    const { x, y, width, height } = range.getClientRects()[0];
    const onTop = document.elementFromPoint(x + width / 2, y + height / 2);
    return onTop?.contains(range.startContainer) ? `${range}` : 'out of view';
})"""


@pytest.fixture(scope="module")
def firefox(tmp_path_factory):
    program = shutil.which("firefox-esr") or shutil.which("firefox")
    if program is None:
        pytest.skip("there is no Firefox on PATH")
    with launched(program, tmp_path_factory.mktemp("firefox")) as send:
        yield send


@pytest.fixture(params=["chromium", soak("firefox")])
def tab(request):
    if request.param == "chromium":
        yield request.getfixturevalue("page")
        return
    send = request.getfixturevalue("firefox")
    send.faults.clear()
    page = FirefoxPage(send)
    yield page
    page.close()
    assert send.faults == []


@pytest.fixture(params=["file", soak("serve")])
def base(request, site, serve, make):
    """Ask for it before `tab`, so that the server outlives the page that polls it."""
    return site(NOTES).out.as_uri() + "/" if request.param == "file" else serve(make(NOTES)).url


def until(tab, expression, expected):
    deadline, value = time.monotonic() + 30, None
    while time.monotonic() < deadline:
        with suppress(Error, FirefoxError):  # Between two pages.
            if (value := tab.evaluate(expression)) == expected:
                return
        time.sleep(0.05)
    assert value == expected, expression


def click(tab, selector):
    box = tab.evaluate(f"document.querySelector({json.dumps(selector)}).getBoundingClientRect().toJSON()")
    tab.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


@strides(4)
def test_search_finds_and_shows_what_the_reader_sees(base, tab, stride):
    tab.goto(f"{base}index.html")
    for query in ("unseen", "甲乙"):
        tab.keyboard.type(f"/{query}")
        until(tab, "document.querySelector('.results p').textContent", "No matching notes")
        tab.keyboard.press("Escape")
        click(tab, "h1")
    for number, (query, (_, highlighted)) in list(enumerate(SEEN.items()))[::stride]:
        tab.keyboard.type(f"/{query}")
        until(tab, RESULTS, [f"seen/{number}.md"])
        tab.keyboard.press("Enter")
        until(tab, HIGHLIGHTED, [highlighted])


def test_back_and_reload_return_to_where_the_reader_was(base, tab):
    tab.goto(f"{base}index.html")
    tab.keyboard.type("/comm")
    until(tab, f"{RESULTS}.length", 30)
    tab.evaluate("(window.old = true) && location.reload()")
    until(tab, f"!window.old && {RESULTS}.length", 30)
    tab.keyboard.type("on")
    until(tab, "document.querySelector('.results mark').textContent", "common")
    for _ in range(32):
        tab.keyboard.press("ArrowDown")
    tab.keyboard.press("Enter")
    until(tab, HEADING, "Many 31")
    tab.evaluate("history.back()")
    focused = "document.activeElement.firstChild?.textContent"
    until(tab, f"[{TYPED}, {RESULTS}.length, {focused}]", ["common", 60, "Many 31"])

    tab.goto(f"{base}notes/many/00.md.html")
    tree = "Math.round(document.querySelector('.tree').scrollTop)"
    tab.evaluate("document.querySelector('.tree [title=\"many/40.md\"]').scrollIntoView({block: 'nearest'})")
    scrolled = tab.evaluate(tree)
    assert scrolled > 500
    click(tab, ".tree [title='many/38.md']")
    until(tab, f"[{HEADING}, {tree}]", ["Many 38", scrolled])
    tab.evaluate("history.back()")
    until(tab, f"[{HEADING}, {tree}]", ["Many 00", scrolled])

    tab.goto(f"{base}notes/long.md.html")
    click(tab, ".toc [href='#one']")
    until(tab, "location.hash", "#one")
    tab.evaluate("scrollTo(0, 900)")
    click(tab, ".toc [href='#two']")
    until(tab, "scrollY > 2000", True)
    tab.evaluate(
        "addEventListener('hashchange', () => setTimeout(() => (window.at = Math.round(scrollY)), 100))"
    )
    tab.evaluate("history.back()")
    until(tab, "[location.hash, window.at]", ["#one", 900])

"""Finding notes in Chromium: by a path, a question, a tag, or the source file that they are about."""

import pytest
from playwright.sync_api import expect

from skillmem.notebook.globs import javascript_regexes, matches
from tests.soak import strides

pytestmark = pytest.mark.browser
expect.set_options(timeout=30_000)

NOTES = {
    "INDEX.md": "# Home\n\nHow do I start? Read on.",
    "deploy.md": "# Old way",
    "ops/deploy.md": "---\ntags: [Ops, on call]\ntype: guide\n---\n# Shipping\n\nOne.\nRun `make ship`.\n",
    "运维/连接 池.md": "---\ntags: 数据库，ops/db\n---\n# 上限\n\n"
    "生产环境的数据库连接池上限是二十，超时会报错。\n",
    "walrus.md": "---\nmetadata:\n  type: guide\n---\n# Walrus\n\nFeed it herring. Pull image tag:latest.\n",
    "cites.md": "# Cites\n\nThe limit is in `src/db/pool.py:40`.",
    "links.md": "# Links\n\nSee [the code](../src/db/pool.py#L3).",
    "name.md": "# Name\n\nMind pool.py.",
    "other.md": "# Other\n\n`tests/pool.py`, `pool.pyi` and `src/db/spool.py`.",
    "glob.md": "---\npaths: ['src/**/*.{py,ts}', '!src/gen/**']\n---\n# Glob",
    "LEARNED.md": "## Close it\n\n- Conclusion: Run `close` first.\n- Paths: `web/*.css`\n",
}
ABOUT_POOL = ["cites.md", "links.md", "glob.md", "name.md"]
FOUND = {
    "./ops/deploy.md": ["ops/deploy.md"],
    "连接池的上限是多少？": ["运维/连接 池.md"],
    "src/db/pool.py": ABOUT_POOL,
    "What does the walrus eat?": ["walrus.md"],
    "tag:ops": ["ops/deploy.md", "运维/连接 池.md"],
    "`herring`": ["walrus.md"],
    "docs/memory/deploy.md": ["deploy.md"],
    "/home/ann/app/docs/memory/ops/deploy.md": ["ops/deploy.md"],
    "`C:\\app\\memory\\运维\\连接 池.md`": ["运维/连接 池.md"],
    "file:///app/%E8%BF%90%E7%BB%B4/%E8%BF%9E%E6%8E%A5%20%E6%B1%A0.md": ["运维/连接 池.md"],
    "`make ship`?": ["ops/deploy.md"],
    '"Run `make ship`"': ["ops/deploy.md"],
    "herring?": ["walrus.md"],
    "how do I feed the walrus ?": ["walrus.md"],
    "为什么数据库连接总是超时": ["运维/连接 池.md"],
    "连接超时": ["运维/连接 池.md"],
    "今天天气怎么样": [],
    "where is the zebra?": [],
    "tag:GUIDE": ["ops/deploy.md", "walrus.md"],
    'tag:"on call"': ["ops/deploy.md"],
    "tag:数据库": ["运维/连接 池.md"],
    "tag:guide herring": ["walrus.md"],
    "tag:latest": ["walrus.md"],
    "tag:op": [],
    "/home/ann/app/src/db/pool.py:7": ABOUT_POOL,
    ".\\src\\db\\pool.py": ABOUT_POOL,
    'File "/app/src/db/pool.py", line 7, in open': ABOUT_POOL,
    "src/ui/new.ts": ["glob.md"],
    "src/gen/new.ts": [],
    "lib/src/new.ts": [],
    "web/site.css": ["LEARNED.md"],
}


def search(page, query):
    """After another query, so that the results of the one before cannot pass for these."""
    page.get_by_role("searchbox").fill("old way")
    expect(page.locator(".results b")).to_have_text(["Old way"])
    page.get_by_role("searchbox").fill(query)
    return page.locator(".results li small")


@strides(7)
def test_a_query_finds_its_notes(site, page, stride):
    page.goto(site(NOTES).url())
    for query, paths in list(FOUND.items())[::stride]:
        found = search(page, query).all_text_contents()
        assert sorted(found[:2]) + found[2:] == paths, query


@pytest.mark.soak
def test_a_path_opens_its_note_at_its_line_and_a_source_file_at_its_citation(site, page):
    page.goto(site(NOTES).url())
    for query, line in (
        ("memory/ops/deploy.md:8", "Run `make ship`."),
        ("ops\\deploy.md:7:2: warning[dead-link] Gone", "One."),
        ("./ops/deploy.md#L5-L8", "# Shipping"),
    ):
        search(page, query).first.click()
        expect(page.locator(".source .marked")).to_have_text(line)
        expect(page.locator(".results")).to_be_hidden()
    search(page, "/app/src/db/pool.py:7")
    reasons = [*["Cites it as src/db/pool.py"] * 2, "Applies to src/**/*.{py,ts}", "Cites it as pool.py"]
    expect(page.locator(".results i")).to_have_text(reasons)
    page.keyboard.press("Enter")
    expect(page.locator("h1")).to_have_text("Cites")
    page.wait_for_load_state()
    assert page.evaluate("[...CSS.highlights.get('found')].map(String)") == ["src/db/pool.py"]


@pytest.mark.soak
def test_a_long_question_lists_first_the_note_with_most_of_its_words(site, page):
    page.goto(site(NOTES | {"fish.md": "# Herring\n\nFeed on herring."}).url())
    found = search(page, "Please feed my hungry walrus fresh herring before lunch tomorrow")
    expect(found).to_have_text(["walrus.md", "fish.md"])


@pytest.mark.soak
def test_the_browser_reads_a_glob_as_recall_does(page):
    globs = ["*.py", "a*b*c*.py", "/a/**/b", "*(x)*1*", "app/[id]/*", "[!a]*", "a b/", "**", "{a,b}/?.py"]
    paths = ["a.py", "x/abc.py", "acb.py", "a/x/y/b/c", "f(x)-1", "app/[id]/p", "app/i/p", "a b/c", "b/c.py"]
    test = "([regexes, paths]) => paths.map((path) => regexes.some((each) => new RegExp(each).test(path)))"
    for glob in globs:
        found = page.evaluate(test, [javascript_regexes(glob), paths])
        assert found == [matches(path, [glob]) for path in paths], glob


@pytest.mark.soak
def test_a_notes_tags_lead_to_the_notes_that_share_them(site, page):
    more = {"b.md": "---\nTags: '#ops #数据库'\ncategory: Runbooks\nsteps: ['a, b', c]\n---\n# B"}
    page.goto(site(NOTES | more).url("notes/b.md.html"))
    expect(page.locator(".front-matter li")).to_have_text(["ops", "数据库", "Runbooks", "a, b", "c"])
    page.get_by_role("link", name="数据库").click()
    expect(page.locator(":target a")).to_have_text(["B", "上限"])
    expect(page.locator("h2")).to_have_text(["Types", "Categories", "Tags", "Notes"])
    chips = ["guide 2", "Runbooks 1", "ops 2", "数据库 2", "on call 1", "ops/db 1"]
    expect(page.locator(".chips a")).to_have_text(chips)

"""How many runs of five words, taken from a site's pages in Chromium, its search finds and shows."""

import random
import re

from measure import Job, corpus_parser, program, report, run_once, sandbox
from playwright.sync_api import Page, sync_playwright

# Chinese has no spaces, so there each character counts as a word.
WORD = re.compile(r"[\u3400-\u9fff]|[^\s\u3400-\u9fff]+")
# The highlighted text that is on screen and under nothing else.
IN_VIEW = """() => [...(CSS.highlights.get("found") ?? [])].filter((range) => {
    const boxes = [...range.getClientRects()].filter(({ width }) => width > 1);
    return boxes.length && [boxes[0], boxes.at(-1)].every(({ x, y, width, height }) =>
        document.elementFromPoint(x + width / 2, y + height / 2)?.closest("[data-panel=preview]"));
}).join("")"""


def bare(text: str) -> str:
    return re.sub(r'[\s"“”]', "", text).casefold()


def check(page: Page, run: str, query: str) -> tuple[bool, bool]:
    """Whether the open page is among the query's results, and opens from there with the run in view."""
    address = page.url
    page.get_by_role("searchbox").fill(query)
    page.locator(".results p", has_text="matching").wait_for()
    result = page.locator(f'.results a[href*="{address.rpartition("/out/")[2]}?"]').first
    # A run such as "## When to use this" can be on hundreds of pages.
    while not result.count() and (more := page.locator(".results button:visible")).count():
        more.click()
    if not result.count():
        return False, False
    with page.expect_navigation():
        result.click()
    page.wait_for_load_state()
    page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
    return True, bare(run) in bare(page.evaluate(IN_VIEW))


def main() -> None:
    parser = corpus_parser(__doc__)
    parser.add_argument("--runs", type=int, default=300)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--unquoted", action="store_true", help="type the runs without quotes around them")
    arguments = parser.parse_args()
    choices, results = random.Random(arguments.seed), []
    with sandbox() as scratch, sync_playwright() as playwright:
        run_once(Job((program("skillmem"), "build", arguments.corpus, "--out", scratch / "out")))
        files = sorted((scratch / "out/notes").rglob("*.md.html"))
        page = playwright.chromium.launch(executable_path=program("chromium")).new_page()
        while len(results) < arguments.runs:
            page.goto("about:blank")  # Or the same page twice in a row would keep its search.
            page.goto(choices.choice(files).as_uri())
            page.evaluate(
                "document.querySelectorAll('article details').forEach((each) => (each.open = true))"
            )
            text = "".join(page.locator("article").all_inner_texts())
            if len(words := list(WORD.finditer(text))) < 5:
                continue
            first = choices.randrange(len(words) - 4)
            run = " ".join(text[words[first].start() : words[first + 4].end()].split())
            results.append(check(page, run, run if arguments.unquoted else f'"{run}"'))
            if not all(results[-1]):
                print("not in view:" if results[-1][0] else "not found:", repr(run), page.url, flush=True)
    for work, counted in zip(
        ("found", "found and highlighted in view"), zip(*results, strict=True), strict=True
    ):
        detail = f"{sum(counted)} of {len(counted)}"
        report(f"runs {work}, %", 100 * sum(counted) / len(counted), 99, at_least=True, detail=detail)


if __name__ == "__main__":
    main()

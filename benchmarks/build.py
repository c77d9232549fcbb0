"""`skillmem build` beside stock Material for MkDocs and Zensical, and `serve` beside a cold build."""

import filecmp
import re
import shutil
import statistics
import subprocess
import time
from pathlib import Path
from urllib.parse import quote

from measure import (
    Cost,
    Job,
    clear_cache,
    copy_corpus,
    corpus_parser,
    program,
    race,
    report,
    report_ratio,
    sandbox,
)

STOCK = "site_name: Notes\ndocs_dir: notes\nsite_dir: peer\ntheme:\n  name: material\n"
PRUNED = STOCK + "  features: [navigation.prune]\n"
NOTE_ARRIVAL = """window.arrived = new Promise((done) => new MutationObserver(() => {
    if (document.querySelector(".backlinks")) requestAnimationFrame(() => done(Date.now()));
}).observe(document, { childList: true, subtree: true }))"""
"""The time of the first frame that has the whole note."""


def cold(notes: Path, out: Path) -> Job:
    def clear() -> None:
        clear_cache()
        shutil.rmtree(out, ignore_errors=True)

    return Job((program("skillmem"), "build", notes, "--out", out), clear)


def peer(name: str, configuration: str, scratch: Path) -> Job:
    def clear() -> None:
        (scratch / "mkdocs.yml").write_text(configuration)
        for folder in ("peer", ".cache"):
            shutil.rmtree(scratch / folder, ignore_errors=True)

    return Job((program(name), "build", "-f", "mkdocs.yml"), clear, cwd=scratch)


def after_one_edit(notes: Path, out: Path) -> Job:
    files = sorted(notes.rglob("*.md"))

    def edit() -> None:
        with files[len(files) // 2].open("a", encoding="utf-8") as note:
            note.write("\nOne more line.\n")

    return Job((program("skillmem"), "build", notes, "--out", out), edit)


def files_of(site: Path) -> set[str]:
    return {str(file.relative_to(site)) for file in site.rglob("*") if file.is_file()}


def report_rebuild(name: str, notes: Path, out: Path) -> Cost:
    """Returns the cost of a cold build."""
    first, again = race(cold(notes, out), after_one_edit(notes, out), rounds=5)
    report_ratio(f"{name}, after one edit / cold", again, first, 0.2)
    fresh = out.with_name("fresh")
    race(cold(notes, fresh), rounds=1)
    _, different, missing = filecmp.cmpfiles(out, fresh, files_of(out) | files_of(fresh), shallow=False)
    report(f"{name}, after one edit, files unlike a cold build's", len(different + missing), 0)
    return first


def seconds_until_shown(notes: Path, rounds: int = 11) -> float:
    """The median time from a write to a note until Chromium has the new text in that note's open page."""
    from playwright.sync_api import sync_playwright

    files = sorted(notes.rglob("*.md"))
    note, times = files[len(files) // 2], []
    command = [program("skillmem"), "serve", str(notes), "--port", "0"]
    with (
        subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server,
        sync_playwright() as playwright,
    ):
        try:
            [url] = re.findall(r"http://\S+", server.stdout.readline())
            browser = playwright.chromium.launch(executable_path=program("chromium"), args=["--disable-gpu"])
            page = browser.new_page()
            page.add_init_script(NOTE_ARRIVAL)
            page.goto(f"{url}notes/{quote(note.relative_to(notes).as_posix())}.html")
            for number in range(rounds):
                page.wait_for_timeout(1500 + 130 * number)  # Not in step with any poll.
                with page.expect_event("load"), note.open("a", encoding="utf-8") as file:
                    written = time.time()
                    file.write(f"\nEdit number {number}.\n")
                page.locator("article", has_text=f"Edit number {number}.").wait_for()
                times.append(page.evaluate("window.arrived") / 1000 - written)
        finally:
            server.terminate()
    return statistics.median(times)


def main() -> None:
    parser = corpus_parser(__doc__)
    parser.add_argument(
        "--skip-stock", action="store_true", help="leave out stock MkDocs, which takes minutes"
    )
    parser.add_argument("--skip-scale", action="store_true", help="leave out ten times the notes")
    parser.add_argument(
        "--linked", type=Path, help="notes dense with links, such as serena, to rebuild and serve"
    )
    arguments = parser.parse_args()
    with sandbox() as scratch:
        notes, out = copy_corpus(arguments.corpus, scratch / "notes"), scratch / "out"
        ours, zensical = race(cold(notes, out), peer("zensical", PRUNED, scratch), rounds=3)
        peers = [("Zensical with navigation.prune", zensical, 6)]
        if not arguments.skip_stock:
            peers.append(("stock MkDocs Material", *race(peer("mkdocs", STOCK, scratch), rounds=1), 20))
        for name, cost, target in peers:
            work, detail = f"cold, times faster than {name}", f"{cost.seconds:.2f} s / {ours.seconds:.2f} s"
            report(work, cost.seconds / ours.seconds, target, at_least=True, detail=detail)
        report("cold, MB written", sum((out / file).stat().st_size for file in files_of(out)) / 1e6, 30)

        report_rebuild(arguments.corpus.name, notes, out)
        if linked := arguments.linked:
            copy = copy_corpus(linked, scratch / "linked")
            first, shown = report_rebuild(linked.name, copy, out), Cost(seconds_until_shown(copy), 0)
            report_ratio(f"{linked.name}, an edit shows in an open page / cold", shown, first, 0.1)

        for shape in () if arguments.skip_scale else ("nested", "flat"):
            many = copy_corpus(arguments.corpus, scratch / shape, times=10, flat=shape == "flat")
            [large] = race(cold(many, out), rounds=1)
            report_ratio(f"ten times the notes, {shape} / cold", large, ours, 12)
            report(f"ten times the notes, {shape}, MB of memory", large.megabytes, 500)


if __name__ == "__main__":
    main()

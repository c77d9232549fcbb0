"""`skillmem lint` beside rumdl and lychee, on `til` or on `serena`, which is dense with links."""

import time
from pathlib import Path

from measure import Job, clear_cache, copy_corpus, corpus_parser, program, race, report, report_ratio, sandbox

from skillmem import api

TARGETS = {"til": (1.5, 1.25), "serena": (2.5, 2)}
"""Against rumdl and against lychee, by the name of the corpus's folder."""


def history(folder: Path, scratch: Path, rounds: int) -> None:
    """In the repository that holds the notes, with the cache warm."""
    others = ",".join(rule.name for rule in api.list_rules() if not rule.name.startswith("stale-"))
    command = [program("skillmem"), "lint", folder]
    # Lint without history has its own cache, as it would for a user who always runs it so.
    runs = (("without", ["--select", others]), ("with", []), ("with", ["--since", "HEAD~1"]))
    jobs = [
        Job(["env", f"XDG_CACHE_HOME={scratch / cache}", *command, *options], exit_codes=(0, 1))
        for cache, options in runs
    ]
    print(f"First lint with history: {race(*jobs, rounds=1)[1].seconds:.1f} s")
    without, with_history, since = race(*jobs, rounds=rounds)
    report_ratio("lint with history / without", with_history, without, 2)
    report_ratio("lint --since HEAD~1 / without history", since, without, 2)


def main() -> None:
    parser = corpus_parser(__doc__)
    parser.add_argument("--rounds", type=int, default=21, help="of each race against a peer")
    parser.add_argument("--peers-only", action="store_true", help="leave out the runs on larger notebooks")
    parser.add_argument("--history", action="store_true", help="time the rules of history instead")
    options = parser.parse_args()
    corpus, rounds = options.corpus, options.rounds
    cold, warm = TARGETS.get(corpus.name, TARGETS["til"])
    with sandbox() as scratch:
        if options.history:
            history(corpus, scratch, rounds)
            return
        notes = copy_corpus(corpus, scratch / "notes")
        edited = sorted(notes.rglob("*.md"))[-1]

        time.sleep(2)  # Lint reads a file again while it is this new.

        def edit() -> None:
            edited.write_bytes(edited.read_bytes() + f"\nEdited at {time.time()}.\n".encode())

        def lint(folder, before=clear_cache) -> Job:
            return Job([program("skillmem"), "lint", folder], before, exit_codes=(0, 1))

        rumdl = [program("rumdl"), "check", "--no-cache", "--enable", "MD057,MD051", notes]
        lychee = [program("lychee"), "--offline", "--include-fragments", notes]
        costs = race(lint(notes), Job(rumdl, exit_codes=(0, 1), cwd=scratch), rounds=rounds)
        report_ratio("lint, no cache / rumdl", *costs, cold)
        costs = race(lint(notes, edit), Job(lychee, exit_codes=(0, 2), cwd=scratch), rounds=rounds)
        report_ratio("lint after one edit / lychee", *costs, warm)
        if options.peers_only:
            return

        dead = copy_corpus(corpus, scratch / "dead")
        names = [file.stem for file in sorted(dead.rglob("*.md"))]
        links = (f"- [Gone]({names[n * 7 % len(names)][1:]}-{n}.md)\n" for n in range(500))
        (dead / "dead-links.md").write_text("".join(links), encoding="utf-8")
        report_ratio("lint with 500 more dead links / without", *race(lint(dead), lint(notes), rounds=5), 2)

        for shape in ("nested", "flat"):
            large = copy_corpus(corpus, scratch / shape, times=10, flat=shape == "flat")
            ten, one = race(lint(large), lint(notes), rounds=3)
            report_ratio(f"lint, ten times the notes, {shape} / once", ten, one, 12)
            report(f"lint, ten times the notes, {shape}: MB", ten.megabytes, 500)


if __name__ == "__main__":
    main()

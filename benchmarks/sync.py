"""A sync of one changed note beside plain git's add, commit, pull --rebase and push, with a local remote."""

import subprocess
from collections.abc import Callable
from pathlib import Path

from measure import IMPORT_CLICK, Job, copy_corpus, corpus_parser, program, race, report, sandbox

PLAIN = "git add -A && git commit -qm Update && git pull -q --rebase && git push -q"


def run(*arguments: str | Path) -> None:
    subprocess.run(arguments, check=True, capture_output=True)


def changer(root: Path) -> Callable[[], None]:
    note = sorted(root.rglob("*.md"))[-1]

    def change() -> None:
        with note.open("a", encoding="utf-8") as stream:
            stream.write("One more line.\n")

    return change


def main() -> None:
    corpus, skillmem = corpus_parser(__doc__).parse_args().corpus, program("skillmem")
    with sandbox() as scratch:
        for key, value in (("user.name", "Benchmark"), ("user.email", "benchmark@example.com")):
            run("git", "config", "--global", key, value)
        # A large first commit starts a clean-up, which must not run on beside the timed work.
        run("git", "config", "--global", "gc.autoDetach", "false")
        ours, plain = (copy_corpus(corpus, scratch / name) for name in ("ours", "plain"))
        for root in (ours, plain):
            run("git", "init", "--bare", "--initial-branch=main", f"{root}.git")
        run(skillmem, "sync", "--dir", ours, "--remote", f"{ours}.git", "--allow-secrets")
        first = f"git init -b main && git add -A && git commit -m Notes && git remote add origin {plain}.git"
        run("sh", "-c", f"cd {plain} && {first} && git push -u origin main")
        start_up, synced, pushed = race(
            Job(IMPORT_CLICK),
            Job([skillmem, "sync", "--dir", ours], before=changer(ours)),
            Job(["sh", "-c", PLAIN], before=changer(plain), cwd=plain),
        )
        detail = f"({synced.seconds:.3f} s - {start_up.seconds:.3f} s) / {pushed.seconds:.3f} s"
        if pushed.cpu_seconds:
            detail += f", CPU {(synced.cpu_seconds - start_up.cpu_seconds) / pushed.cpu_seconds:.2f}"
        ratio = (synced.seconds - start_up.seconds) / pushed.seconds
        report("sync of one note, less `import click` / plain git", ratio, 2.5, detail=detail)


if __name__ == "__main__":
    main()

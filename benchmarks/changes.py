"""`show` and `append` beside `import click`; `move` and an unchanged snapshot beside a cold `lint`."""

import subprocess
from hashlib import sha256
from pathlib import Path

from measure import (
    IMPORT_CLICK,
    Job,
    clear_cache,
    copy_corpus,
    corpus_parser,
    program,
    race,
    report_ratio,
    sandbox,
)

from skillmem import api
from skillmem.store.history import read_version

SKILLMEM = program("skillmem")


def run(root: Path, *arguments: str) -> None:
    subprocess.run([SKILLMEM, *arguments, "--dir", root], check=True, capture_output=True)


def first_note(root: Path) -> str:
    return min(file.relative_to(root).as_posix() for file in root.glob("*/**/*.md"))


def single_note(root: Path, label: str) -> None:
    note = first_note(root)
    run(root, "backup", "snapshot")
    click, show, append = race(
        Job(IMPORT_CLICK),
        Job([SKILLMEM, "show", note, "--dir", root]),
        Job([SKILLMEM, "append", note, "--from", "-", "--dir", root], stdin="One more line.\n"),
        rounds=21,
    )
    report_ratio(f"show{label} / import click", show, click, 3)
    report_ratio(f"append{label} / import click", append, click, 3)


def whole_notebook(root: Path) -> None:
    note = first_note(root)
    folder = max((path for path in root.glob("[!.]*/")), key=lambda path: len(list(path.iterdir()))).name
    version = sha256((root / note).read_bytes()).hexdigest()

    def put_back() -> None:
        clear_cache()
        if (root / "moved").exists():
            run(root, "undo")

    def back_up() -> None:
        put_back()
        run(root, "backup", "snapshot")

    lint, move, move_folder, snapshot = race(
        Job([SKILLMEM, "lint", root], before=put_back, exit_codes=(0, 1)),
        Job([SKILLMEM, "move", note, "moved/note.md", "--version", version, "--dir", root], before=put_back),
        Job([SKILLMEM, "move", folder, "moved", "--dir", root], before=put_back),
        Job([SKILLMEM, "backup", "snapshot", "--dir", root], before=back_up),
    )
    report_ratio("move a note / cold lint", move, lint, 1.5)
    report_ratio("move the largest folder / cold lint", move_folder, lint, 1.5)
    report_ratio("backup snapshot, unchanged / cold lint", snapshot, lint, 1.5)


def history_size(root: Path, appends: int = 3000) -> None:
    root.mkdir()
    for number in range(appends):
        api.append(
            root, "log.md", f"- Entry {number:04}: the nightly job finished, and nothing needs attention."
        )
    lines = (root / "log.md").read_bytes().splitlines(keepends=True)
    backups = api.list_backups(root, "log.md")[::-1]
    restored = sum(
        read_version(root, backup.version) == b"".join(lines[:count])
        for count, backup in enumerate(backups, 1)
    )
    size = sum(file.stat().st_blocks * 512 for file in (root / ".skillmem").rglob("*"))
    print(f"history after {appends:,} appends: {size / 1e6:.1f} MB on disk (target 10)")
    print(f"earlier versions read back exactly: {restored:,} of {appends - 1:,}")


def main() -> None:
    corpus = corpus_parser(__doc__).parse_args().corpus
    with sandbox() as scratch:
        root = copy_corpus(corpus, scratch / "notes")
        single_note(root, "")
        whole_notebook(root)
        single_note(copy_corpus(corpus, scratch / "tenfold", times=10), ", ten times the notes")
        history_size(scratch / "log")


if __name__ == "__main__":
    main()

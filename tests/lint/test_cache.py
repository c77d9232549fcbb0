import os
import random
import subprocess
import sys
import time

import pytest

from skillmem.cache import notebook_cache
from skillmem.config.locate import locate
from skillmem.config.settings import Settings
from skillmem.lint.lessons import example
from skillmem.lint.rule import all_rules
from skillmem.lint.rules import dead_anchor, duplicate_note
from skillmem.lint.run import lint
from skillmem.markdown import source as source_module
from skillmem.markdown.source import Source, extracting_ahead, fact_name, local_links
from skillmem.notebook import notebook as notebook_module
from skillmem.notebook import scan
from skillmem.notebook.notebook import Notebook
from skillmem.workers import second_process
from tests.soak import cases

TOKEN = "ghp_" + "k3Zr9TqLw8Xv" * 3


@pytest.fixture
def root(make, monkeypatch):
    monkeypatch.setattr(scan, "_TICK_NANOSECONDS", 0)
    notes = {f"n/{number}.md": f"# Note {number}\n" for number in (1, 2, 100)}
    flawed = {"key.md": f"[a]({TOKEN})", "bad.md": b"\xff", "lost.md": "# Lost\n"}
    links = {
        "INDEX.md": "[all](n) [k](key.md) [l](links.md)\n",
        "links.md": "[a](n/1.md#note-1) [b](n/2.md#no)\n",
    }
    return make(links | notes | flawed)


def found(root, settings=None):
    settings = settings or Settings()
    cached = lint(Notebook(root), settings, cached=True)
    assert cached == lint(Notebook(root), settings)
    return [(each.path, each.rule) for each in cached]


USUAL = [
    ("bad.md", "not-utf8"),
    ("key.md", "dead-link"),
    ("key.md", "secret"),
    ("links.md", "dead-anchor"),
    ("lost.md", "orphan-note"),
]


def test_a_second_run_reads_only_the_index_and_what_is_never_cached(root, monkeypatch):
    assert found(root) == USUAL
    read, load = [], notebook_module.load
    monkeypatch.setattr(notebook_module, "load", lambda root, path: read.append(path) or load(root, path))
    lint(Notebook(root), Settings(), cached=True)
    assert sorted(read) == ["INDEX.md", "bad.md", "key.md"]


def test_a_slow_step_runs_again_only_when_its_input_changes(root, monkeypatch):
    asked = []
    monkeypatch.setattr(dead_anchor, "nearest", lambda word, _: asked.append(word))
    for fragment in ("one", "one", "two"):
        (root / "links.md").write_text(f"[b](n/2.md#{fragment}) {len(asked)}")
        lint(Notebook(root), Settings(), cached=True)
    assert asked == ["one", "two"]


def test_a_note_that_is_touched_or_renamed_is_not_parsed_again(root, monkeypatch):
    (root / "key.md").unlink()
    found(root)
    (root / "links.md").rename(root / "renamed.md")
    monkeypatch.setattr(source_module, "may_link_locally", None)
    assert ("renamed.md", "dead-anchor") in [
        (each.path, each.rule) for each in lint(Notebook(root), Settings(), cached=True)
    ]


def test_the_cache_holds_no_secret_even_where_the_rule_is_off(root):
    found(root, Settings(rules={"secret": "off"}))
    stored = (notebook_cache(root) / "lint.bin").read_bytes()
    assert b"n/1.md#note-1" in stored
    assert TOKEN.encode() not in stored


@pytest.mark.posix("a change time of files")
def test_an_edit_shows_even_with_the_same_size_and_time(root):
    found(root)
    before = (root / "n/100.md").stat()
    while (root / "n/100.md").stat().st_ctime_ns == before.st_ctime_ns:
        (root / "n/100.md").write_text("[a](gone)\n\n")
    os.utime(root / "n/100.md", ns=(before.st_atime_ns, before.st_mtime_ns))
    assert found(root) == [*USUAL, ("n/100.md", "dead-link")]


def test_a_deleted_target_shows_in_the_unchanged_note_that_links_to_it(root):
    found(root)
    (root / "n/1.md").unlink()
    assert ("links.md", "dead-link") in found(root)


@pytest.mark.parametrize("quiet", [Settings(rules={"secret": "off"}), Settings(ignore=("key.md",))])
def test_what_other_settings_passed_is_checked_again(root, quiet):
    assert ("key.md", "secret") not in found(root, quiet)
    assert found(root) == USUAL


@pytest.mark.parametrize(
    "damage", [lambda _: b"", lambda old: old[:-9], lambda old: old.replace(b"n/1.md#", b"n/7.md#")]
)
def test_a_damaged_cache_changes_nothing(root, damage):
    found(root)
    file = notebook_cache(root) / "lint.bin"
    file.write_bytes(damage(file.read_bytes()))
    assert found(root) == USUAL


def test_a_note_changed_a_moment_ago_is_read_again(root, monkeypatch):
    monkeypatch.setattr(scan, "_TICK_NANOSECONDS", 3600 * 10**9)
    found(root)
    read, load = [], notebook_module.load
    monkeypatch.setattr(notebook_module, "load", lambda root, path: read.append(path) or load(root, path))
    lint(Notebook(root), Settings(), cached=True)
    assert sorted(read) == Notebook(root).paths


PATHS = [
    "INDEX.md",
    "a.md",
    "b.md",
    "sub/a.md",
    "sub/中文.md",
    "LEARNED.md",
    "pic.png",
    "../tasks/lessons.md",
]
PIECES = [
    *(
        "# Setup\n",
        "## Undo {#rollback}\n",
        "[a](a.md)\n",
        "[b](b.md#setup)\n",
        "[s](sub/)\n",
        "[x](aa.md)\n",
    ),
    *(
        "[r](../a.md#rollback)\n",
        "[[中文]]\n",
        "[[nick#setup]]\n",
        "![p](pic.png)\n",
        "```\n",
        "\n",
        "%% [c](c.md) %%\n",
    ),
    *(
        "---\nname: nick\n---\n",
        "---\nk: a: b\n---\n",
        "<!-- skillmem-ignore -->\n",
        "<<<<<<< HEAD\n",
        "a\u200bb\n",
    ),
    *(f"{TOKEN}\n", "!!! note\n    [n](n.md)\n", "[l](../tasks/lessons.md)\n", example(), example(Date=None)),
    *("[t](a.md#setups)\n", "[u](sub/中.md)\n", duplicate_note.BAD["deploy.md"] * 9),
]
SETTINGS = ["", "index: a.md\n", "ignore: [sub]\n", "rules: {dead-link: off, secret: off}\n"]


@pytest.mark.parametrize("seed", cases(range(4), quick=2))
def test_a_cached_run_equals_an_uncached_one_under_random_edits(tmp_path, monkeypatch, seed):
    if seed % 2:  # Otherwise every file is too new for its stamp, and only its content counts.
        monkeypatch.setattr(scan, "_TICK_NANOSECONDS", 0)
    chance, root, rules = random.Random(seed), tmp_path / "shop/memory", set()
    for folder in (root / "sub", root.parent / "tasks"):
        folder.mkdir(parents=True)
    for step in range(60):
        file, other = (root / path for path in chance.sample(PATHS, 2))
        action = chance.random()
        if action < 0.15 or not step:
            outside = chance.choice(["", "lessons: {outside: [tasks/lessons.md]}\n"])
            (root.parent / ".skillmem.yml").write_text("dir: memory\n" + chance.choice(SETTINGS) + outside)
        elif action < 0.25:
            file.unlink(missing_ok=True)
        elif action < 0.35 and file.exists():
            file.replace(other)
            os.utime(other, (step, step))
        else:
            text = "".join(chance.choices(PIECES, k=chance.randint(0, 6)))
            file.write_bytes(text.encode() + b"\xff" * (action > 0.95))
            os.utime(file, (step, step))
        location, select = locate(root), chance.choice([(), (), (), ["dead"], ["hidden-text"]])
        cached = lint(location.scan(), location.settings, cached=True, select=select)
        assert cached == lint(location.scan(), location.settings, select=select)
        rules |= {each.rule for each in cached}
    assert len(rules) >= 8


@pytest.mark.parametrize("forks", [False, True] if sys.platform == "linux" else [False])
@pytest.mark.filterwarnings("ignore:.*multi-threaded")
def test_the_second_process_gives_what_this_one_would(monkeypatch, forks):
    monkeypatch.setattr("skillmem.markdown.source._MIN_CHARACTERS_TO_SHARE", 0)
    monkeypatch.setattr(second_process, "_may_fork", lambda: forks)
    monkeypatch.setattr(second_process, "_cores", lambda: 2)
    extractors = [local_links, *(rule.extract for rule in all_rules().values() if rule.extract)]
    sources = [Source(first + second) for first in PIECES for second in PIECES[:3]]
    with extracting_ahead(sources, extractors):
        for _ in range(3000):
            if sources[0].facts:
                break
            time.sleep(0.01)
    for source in sources:
        here = Source(source.text)
        assert source.facts == {fact_name(extract): extract(here) for extract in extractors}


@pytest.mark.parametrize("python", [sys.executable, "no-such-python"])
def test_a_run_does_not_depend_on_the_second_process(root, monkeypatch, python):
    monkeypatch.setattr("skillmem.markdown.source._MIN_CHARACTERS_TO_SHARE", 0)
    monkeypatch.setattr(second_process, "_may_fork", lambda: False)
    monkeypatch.setattr(sys, "executable", python)
    assert found(root) == USUAL


def test_a_script_with_no_main_guard_runs_once(make, tmp_path):
    root = make({f"{n}.md": f"[gone]({n}.txt)\n\n" + f"Line {n}.\n" * 20_000 for n in range(5)})
    (script := tmp_path / "script.py").write_text(
        "import multiprocessing, sys\nfrom skillmem import api\n"
        "multiprocessing.set_start_method('spawn')\nprint(len(api.lint(sys.argv[1], select=['dead-link'])))\n"
    )
    done = subprocess.run([sys.executable, script, root], capture_output=True, text=True, check=True)
    assert (done.stdout, done.stderr) == ("5\n", "")

"""`stale-symbol` and `stale-command`."""

import json
import os

import pytest

from skillmem import api
from skillmem.git import name_history
from skillmem.git.code_names import commands_in, definitions_in
from skillmem.git.removed_names import read_removed_names
from skillmem.lint.lessons import example
from skillmem.notebook.stale_citations import StaleCitations

TAX = "import os\n\ndef tax_rate(order):\n    return os.path.expand_user(1)\n\nclass Invoice:\n    pass\n"
VAT = "def vat_rate(order):\n    return 1\n"
NOTE = "# Walrus tax\n\nRound the walrus tax after `tax_rate()`, in `src/tax.py`. It calls `expand_user`.\n"
RENAMED = ["`tax_rate` has been renamed to `vat_rate` in `src/tax.py`"]


@pytest.fixture
def commit(make, git):
    def commit(files):
        project = make(files, "project")
        git(project, "add", "--all")
        git(project, "commit", "-m", "Change")

    return commit


@pytest.fixture
def project(make, git, commit):
    project = make({".skillmem.yml": "dir: memory"}, "project")
    git(project, "init", "-b", "main")
    scripts = json.dumps({"scripts": {"build:web": "x", "test": "x", "deploy": "x", "tsc": "x"}})
    commit(
        {"src/tax.py": TAX, "memory/tax.md": NOTE, "package.json": scripts, "Makefile": "sure all:\n\tx\n"}
    )
    return project


def messages(project):
    return [each.message for each in api.lint(project / "memory", select=["stale"])]


def test_a_renamed_function_is_reported_before_and_after_the_commit(project, make, commit):
    assert messages(project) == []
    make({"src/tax.py": VAT}, "project")
    assert messages(project) == RENAMED
    commit({"CHANGELOG.md": "`tax_rate` is `vat_rate` now.\n"})
    assert messages(project) == RENAMED
    make({"src/back.py": "tax_rate = 1\n"}, "project")
    assert messages(project) == []
    commit({})
    assert messages(project) == []


def test_a_name_goes_with_its_last_mention(project, commit, git):
    commit({"src/tax.py": VAT, "config.yml": "hook: tax_rate\n"})
    assert messages(project) == []
    (project / "config.yml").unlink()
    assert messages(project) == RENAMED
    commit({})
    assert messages(project) == RENAMED
    git(project, "reset", "--hard", "HEAD~2")
    assert messages(project) == []


def test_only_a_change_of_the_notes_words_shows_that_it_knows(project, commit, git):
    commit({"src/tax.py": VAT})
    git(project, "mv", "memory/tax.md", "memory/vat.md")
    commit({})
    commit({"memory/vat.md": "---\ntags: [a]\n---\n" + NOTE.replace("src/", "lib/").replace("\n", "\r\n")})
    assert messages(project) == RENAMED
    commit({"memory/vat.md": NOTE + "\nThat was then.\n", "memory/new.md": "Mind `Invoice`.\n"})
    assert messages(project) == []


def test_a_commit_that_edits_the_note_and_leaves_the_citation(project, commit):
    commit({"src/tax.py": VAT, "memory/tax.md": NOTE + "\nWe had `Invoice` too.\n"})
    assert messages(project) == RENAMED


def test_a_new_lesson_does_not_vouch_for_the_others(project, commit):
    lesson = example("Bills", Conclusion="Freeze each `Invoice`.")
    commit({"memory/LEARNED.md": lesson, "memory/tax.md": "# Tax\n"})
    commit({"src/tax.py": VAT})
    commit({"memory/LEARNED.md": lesson + "\n" + example("More")})
    assert messages(project) == ["`Invoice` has been removed from `src/tax.py`"]


def test_a_note_that_git_ignores_is_dated_by_its_file(project, make, commit):
    make({"memory/tax.md": "# Tax\n", ".gitignore": "local.md\n"}, "project")
    commit({"src/tax.py": VAT})
    note = make({"local.md": NOTE}, "project/memory") / "local.md"
    assert messages(project) == []
    os.utime(note, (1e9, 1e9))
    assert messages(project) == RENAMED


def test_a_name_that_the_note_wants_gone(project, commit):
    texts = ["## Dead code\n\n- `Invoice`\n", "`Invoice` is unused.\n", "Remove `x`, `y` and `Invoice`.\n"]
    commit({f"memory/{at}.md": text for at, text in enumerate([*texts, "Remove the lock in `Invoice`.\n"])})
    commit({"src/tax.py": TAX.replace("class Invoice", "if x")})
    assert [each.path for each in api.lint(project / "memory", select=["stale"])] == ["3.md"]


def test_commands(project, commit):
    text = (
        "先运行 npm run build:web，再 `pnpm --filter app test`。\n\n```sh\n$ CI=1 make -j4 all\n```\n\n"
        "Do make sure of `pnpm deploy`, `yarn tsc`, `npm run never` and `npm run build:*`.\n\n"
        "`make sure` was removed.\n"
    )
    commit({"memory/run.md": text})
    assert messages(project) == []
    commit({"package.json": '{"devDependencies": {"tsc": "1"}}', "Makefile": "other:\n"})
    assert messages(project) == [
        "`npm run build:web` has been removed from `package.json`",
        "`pnpm --filter app test` has been removed from `package.json`",
        "`make -j4 all` has been removed from `Makefile`",
    ]
    commit(
        {"app/package.json": '\ufeff{"scripts": {"build:web": "x", "test": "x",}}', "rules.mk": "all: x\n"}
    )
    assert messages(project) == []


def test_the_rules_follow_the_setting_of_stale_reference(project, commit):
    commit({"src/tax.py": VAT, ".skillmem.yml": "dir: memory\nrules: {stale-reference: warning}"})
    assert [each.severity for each in api.lint(project / "memory", select=["stale"])] == ["warning"]
    commit({".skillmem.yml": "dir: memory\nrules: {stale-reference: warning, stale-symbol: off}"})
    assert messages(project) == []


def test_recall_marks_the_passage(cli, project, commit):
    commit({"src/tax.py": VAT})
    read_removed_names(project, ["memory"])  # A busy machine would leave this to the background.
    messages(project)
    block = cli("recall", "round the walrus tax", "--threshold=0", cwd=project).out
    assert f"Possibly out of date: {RENAMED[0]}" in block


def test_a_hurried_reader_leaves_much_code_to_the_background(project, commit, monkeypatch):
    commit({"src/tax.py": VAT})
    assert StaleCitations(project / "memory", project).stale("tax.md", "`src/no.py`") == []
    started = []
    monkeypatch.setattr(name_history, "_HURRIED_BYTES", 0)
    monkeypatch.setattr("skillmem.workers.detached.start_detached", lambda *given: started.append(given))
    assert StaleCitations(project / "memory", project, hurried=True).stale("tax.md", NOTE) == []
    assert started == [("skillmem.git.removed_names", str(project), "memory")]


def test_what_holds_is_counted(project, commit):
    commit({"src/tax.py": VAT})
    stale, holding = StaleCitations(project / "memory", project).check("tax.md", NOTE)
    assert ([(each.kind, each.cited, each.gone.now) for each in stale], holding) == (
        [("symbol", "tax_rate", "vat_rate")],
        1,
    )


@pytest.mark.parametrize(
    ("line", "names"),
    [
        ("export async function loadUser(id) {", ["loadUser"]),
        ("export const useCart = () => {", ["useCart"]),
        ("  private async saveAll(items: Item[]) {", ["saveAll"]),
        ("  saveAll(items): void {", ["saveAll"]),
        ("func (s *Server) ServeAll(w Writer) {", ["ServeAll"]),
        ("void Board::DrawAll(int x)", ["DrawAll"]),
        ("function Get-Verdict {", ["Get-Verdict"]),
        ("MAX_SIZE: int = 3", ["MAX_SIZE"]),
        ("    return useMemo(x)", []),
        ("    follow_links=True,", []),
        ("import { useMemo } from 'react'", []),
        ("// the function loadUser", []),
    ],
)
def test_what_a_line_defines(line, names):
    assert list(definitions_in([line.encode()])) == names


@pytest.mark.parametrize(
    ("path", "text", "commands"),
    [
        ("GNUmakefile", ".PHONY: a\r\nX := 1\r\na b: c\r\n\techo d: e\r\n", {"make a", "make b"}),
        ("justfile", 'x := "1"\nalias t := test\n@test name="a": build\n', {"just t", "just test"}),
        ("Taskfile.yml", "tasks:\n  db:up:\n", {"task db:up"}),
        ("pyproject.toml", "[tool.poe.tasks]\nfmt = 'x'\n", {"poe fmt"}),
        ("deno.json", '{"tasks": {"dev": "x"}}', {"deno dev"}),
        ("composer.json", '{"scripts": null}', set()),
        ("node_modules/a/package.json", '{"scripts": {"a": "x"}}', set()),
    ],
)
def test_the_commands_of_a_file(path, text, commands):
    assert commands_in(path, text.encode()) == commands

import json
import os

import pytest

from skillmem.lint.diagnostic import Diagnostic
from skillmem.lint.formats import sarif
from skillmem.notebook.notebook import Notebook
from tests.store.notebooks import in_child, move

TOKEN = "ghp_" + "k3Zr9TqLw8Xv" * 3


def contents(root):
    return {path: path.is_file() and path.read_bytes() for path in root.rglob("*")}


def test_text_shows_the_source_line_the_help_and_a_summary(cli, make):
    root = make({"INDEX.md": "见 [部署](Deploy.md)\n", "deploy.md": "# 部署\n"})
    result = cli("lint", "notes", cwd=root.parent)
    assert (result.code, result.err) == (1, "")
    assert result.out == (
        "notes/INDEX.md:1:8: error[dead-link] Link to `Deploy.md`, which does not exist\n"
        "1 | 见 [部署](Deploy.md)\n"
        "  |           ^^^^^^^^^\n"
        "  = help: The letter case differs: write `deploy.md`.\n\n"
        "notes/deploy.md:1:1: hint[orphan-note] No chain of links leads here from `INDEX.md`\n"
        "1 | # 部署\n"
        "  | ^\n"
        "  = help: Link it from another note, or run `skillmem index add deploy.md`.\n\n"
        "Found 1 error, 1 hint in 2 notes. `skillmem lint --fix` repairs 1.\n"
    )


def test_a_flood_is_folded_in_text_only(cli, make):
    root = make({"INDEX.md": "[a](gone.md)\n" * 40})
    text = cli("lint", root).out
    assert (text.count("error[dead-link]"), "... and 15 more dead-link" in text) == (25, True)
    assert cli("lint", root, "--all").out.count("error[dead-link]") == 40
    assert len(cli("lint", root, "--json").json["diagnostics"]) == 40


def test_warnings_fail_only_under_strict_and_hints_never(cli, make):
    hinted, warned = make({"INDEX.md": "", "a.md": ""}, "hinted"), make({"a.md": ""}, "warned")
    assert [cli("lint", *each).code for each in ((hinted, "--strict"), (warned,), (warned, "--strict"))] == [
        0,
        0,
        1,
    ]


@pytest.fixture
def in_repository(make):
    make({".git/HEAD": ""}, "repository")
    return make({"INDEX.md": "[[a, 1%]]", "a, 1%.md": "\n[x](100%.md)"}, "repository/memory")


def test_json(cli, in_repository):
    diagnostic = {"rule": "dead-link", "severity": "error", "path": "a, 1%.md", "line": 2, "column": 5}
    texts = {
        "message": "Link to `100%.md`, which does not exist",
        "help": "Create the file, or remove the link.",
    }
    expected = {"root": str(in_repository), "diagnostics": [diagnostic | texts | {"fixable": False}]}
    assert cli("lint", in_repository, "--format", "json").json == expected


def test_github_annotations_are_escaped_and_relative_to_the_repository(cli, in_repository):
    assert cli("lint", in_repository, "--format", "github").out == (
        "::error file=memory/a%2C 1%25.md,line=2,col=5,title=dead-link::"
        "Link to `100%25.md`, which does not exist%0ACreate the file, or remove the link.\n"
    )


def test_sarif_is_relative_to_the_repository(cli, in_repository):
    [run] = cli("lint", in_repository, "--format", "sarif").json["runs"]
    place = {
        "artifactLocation": {"uri": "memory/a%2C%201%25.md"},
        "region": {"startLine": 2, "startColumn": 5, "endLine": 2, "endColumn": 12},
    }
    assert [(each["ruleId"], each["level"], each["locations"]) for each in run["results"]] == [
        ("dead-link", "error", [{"physicalLocation": place}])
    ]
    assert "dead-link" in [rule["id"] for rule in run["tool"]["driver"]["rules"]]


def test_github_gets_errors_first_and_the_totals_as_its_first_notice(cli, make):
    root = make(
        {"INDEX.md": "[[no]] [b](b.md) [c](c.md)", "a.md": "", "b.md": "[a](gone.md)\n" * 11, "c.md": ""}
    )
    lines = cli("lint", root, "--format", "github").out.splitlines()
    assert [line.split()[0] for line in lines] == ["::error"] * 11 + ["::warning", "::notice", "::notice"]
    assert lines[12].startswith(
        "::notice title=skillmem lint::Found 11 errors, 1 warning, 1 hint in 4 notes."
    )


def test_sarif_doubles_braces_and_keeps_fingerprints_when_lines_shift(cli, make):
    root = make({"INDEX.md": "[a]({x}.md) [a]({x}.md)"})
    [before] = cli("lint", root, "--format", "sarif").json["runs"]
    (root / "INDEX.md").write_text("# Added\n\n[a]({x}.md) [a]({x}.md)")
    [after] = cli("lint", root, "--format", "sarif").json["runs"]
    prints = [
        [each["partialFingerprints"].pop("skillmemFinding/v1") for each in run["results"]]
        for run in (before, after)
    ]
    assert [each["partialFingerprints"] for each in after["results"]] == [{}, {}]  # GitHub adds its own.
    assert (prints[0], len(set(prints[0]))) == (prints[1], 2)
    assert after["results"][0]["message"]["text"].startswith("Link to `{{x}}.md`")
    assert all(20 < len(rule["fullDescription"]["text"]) <= 1000 for rule in after["tool"]["driver"]["rules"])


def test_sarif_drops_the_least_severe_past_the_limit_and_says_so(make):
    hint = Diagnostic("orphan-note", "hint", "a.md", 1, 1, "Lost", "Link it.")
    found = [hint] * 25_000 + [hint._replace(rule="dead-link", severity="error")]
    [run] = json.loads(sarif.render(found, Notebook(make({"a.md": ""}))))["runs"]
    assert (len(run["results"]), run["results"][0]["level"]) == (25_000, "error")
    assert "25,001" in run["invocations"][0]["toolExecutionNotifications"][0]["message"]["text"]


FLAWED = {
    "INDEX.md": "[a](A.md) [b](b.md) [[c]] [d](#d)",
    "a.md": "",
    ".skillmem.yml": "rules: {dead-anchor: off}",
}


@pytest.mark.parametrize(
    ("options", "rules", "code"),
    [
        (["--select", "dead-wikilink, orphan_note"], {"dead-wikilink", "orphan-note"}, 0),
        (["--select", "dead"], {"dead-link", "dead-wikilink"}, 1),
        (["--select", "dead-anchor", "--select", "secret"], {"dead-anchor"}, 0),
    ],
)
def test_select_takes_names_and_prefixes_and_a_name_turns_a_rule_on(cli, make, options, rules, code):
    result = cli("lint", make(FLAWED), "--json", *options)
    assert ({each["rule"] for each in result.json["diagnostics"]}, result.code) == (rules, code)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--select", "ded-link"], "Did you mean 'dead-link'?"),
        (["--select", ""], "Unknown rule ''"),
        (["--unlink-dead"], "go with --fix"),
        (["--statistics", "--format", "sarif"], "no sarif format"),
    ],
)
def test_wrong_options_exit_2(cli, make, options, message):
    result = cli("lint", make(FLAWED), *options)
    assert (result.code, message in result.err) == (2, True)


def test_statistics_count_each_rule(cli, make):
    result = cli("lint", root := make(FLAWED), "--statistics")
    assert (result.code, result.out) == (
        1,
        "2  dead-link      error, 1 fixable\n1  dead-wikilink  warning\n1  orphan-note    hint\n",
    )
    first = cli("lint", root, "--statistics", "--json").json["statistics"][0]
    assert first == {"rule": "dead-link", "severity": "error", "count": 2, "fixable": 1}


@pytest.mark.parametrize("format_", ["text", "json", "github", "sarif"])
def test_no_format_repeats_a_secret_or_steers_the_terminal(cli, make, format_):
    root = make({"INDEX.md": f"[a](gone.md?t={TOKEN}) \x1b[2J [b](#{TOKEN})\n"})
    out = cli("lint", root, "--format", format_).out
    assert "secret" in out
    assert TOKEN[4:16] not in out
    assert "\x1b" not in out


def test_fix_is_one_undoable_operation_that_keeps_every_other_byte(cli, make):
    index = "\ufeff[a](Ops/A.md#x 'title')\r\n[b](ops/b) [guess](ops/aa.md)\r\n"
    root = make({"INDEX.md": index, "ops/a.md": "# x\n[b](ops/b.md)", "ops/b.md": ""})
    before = contents(root)
    assert "+[b](ops/b.md) [guess]" in cli("lint", root, "--fix", "--dry-run").out
    assert contents(root) == before
    result = cli("lint", root, "--fix", "--json").json
    assert ([each["line"] for each in result["diagnostics"]], result["changed"]) == (
        [2],
        ["INDEX.md", "ops/a.md"],
    )
    assert (
        root / "INDEX.md"
    ).read_bytes().decode() == "\ufeff[a](ops/a.md#x 'title')\r\n[b](ops/b.md) [guess](ops/aa.md)\r\n"
    assert (root / "ops/a.md").read_text() == "# x\n[b](b.md)"
    assert cli("undo", "--dir", root).code == 0
    assert before.items() <= contents(root).items()


def test_fix_follows_a_recorded_move_but_not_a_deletion(cli, make):
    root = make({"INDEX.md": "[a](a.md) [b](b.md)", "a.md": "", "b.md": "", "other/b.md": ""})
    version = cli("show", "a.md", "--dir", root, "--json").json["version"]
    cli("move", "a.md", "new/name.md", "--no-links", "--version", version, "--dir", root)
    cli("delete", "b.md", "--version", version, "--dir", root)
    assert cli("lint", root, "--fix").code == 1
    assert (root / "INDEX.md").read_text() == "[a](new/name.md) [b](b.md)"


def test_reading_works_without_write_access_and_reports_what_is_unreadable(cli, make, home):
    root = make({"INDEX.md": "[a](a.md) [b](shut/b.md)", "a.md": "", "shut/b.md": ""})
    before = contents(root)
    for path, mode in ((root / "a.md", 0), (root / "shut", 0), (root, 0o555), (home, 0o555)):
        path.chmod(mode)
    found = cli("lint", root, "--json", obey_permissions=True).json["diagnostics"]
    listed = cli("list", "--dir", root, "--json", obey_permissions=True).json["notes"]
    for path in (root, root / "a.md", root / "shut", home):
        path.chmod(0o755)
    assert [(each["rule"], each["path"]) for each in found] == [
        ("unsupported-file", "a.md"),
        ("unsupported-file", "shut"),
    ]
    assert [note["unsupported"] for note in listed] == [None, "unreadable (Permission denied)"]
    assert contents(root) == before


def test_links_that_an_interrupted_move_left_dead_are_explained(cli, make, monkeypatch):
    root = make({"INDEX.md": "[a](ops/a.md)", "ops/a.md": ""})

    def die_at_the_rename():
        monkeypatch.setattr(os, "rename", lambda *_: os._exit(9))
        move(root, "ops", "new")

    assert in_child(die_at_the_rename)() == 9
    assert "An operation is unfinished (move ops to new)" in cli("lint", root).err
    assert cli("lint", root, "--fix").code == 0

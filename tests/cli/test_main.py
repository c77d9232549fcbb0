"""What every command shares."""

import os
import signal
import subprocess
import sys

import pytest

from skillmem import __version__
from skillmem.cli.group import EXAMPLES, TASKS

SKILLMEM = [sys.executable, "-m", "skillmem"]


def test_version(cli):
    assert cli("--version").out == f"skillmem {__version__}\n"


def test_help_groups_the_commands_with_an_example_each(cli):
    out = cli("--help").out
    assert all(text in out for text in (*TASKS, *EXAMPLES.values()))


def test_a_mistyped_command_suggests_the_right_one(cli):
    result = cli("lnit")
    assert (result.code, "Did you mean 'lint'?" in result.err) == (2, True)


@pytest.mark.parametrize(
    ("arguments", "exit_code", "code"),
    [
        (["lint", "nowhere", "--json"], 1, "not-found"),
        (["lint", "nowhere", "--format", "json"], 1, "not-found"),
        (["show", "--json"], 2, "usage"),
        (["list", "-p", "-g", "--json"], 2, "usage"),
        (["rule", "nope", "--json"], 2, "usage"),
    ],
)
def test_failures_are_json_too(cli, arguments, exit_code, code):
    result = cli(*arguments)
    assert (result.code, result.json["error"]["code"]) == (exit_code, code)


def test_a_pipe_gets_utf8_whatever_the_code_page(cli, make):
    root, latin = make({"缓存.md": ""}), {"PYTHONIOENCODING": "latin-1"}
    assert "缓存.md" in cli("list", "--dir", root, env=latin).out
    assert cli("list", "--dir", root, "--json", env=latin).json["notes"][0]["path"] == "缓存.md"


def test_an_ascii_locale_still_finds_chinese_names(cli, make):
    root = make({"INDEX.md": "[a](缓存.md)", "缓存.md": ""})
    assert cli("lint", root, "--json", env={"LC_ALL": "C", "PYTHONUTF8": "0"}).json["diagnostics"] == []


def test_a_file_name_that_is_not_utf8(cli, make):
    root = make({os.fsdecode(b"caf\xe9.md"): "[a](gone.md)"})
    assert [cli("lint", root, "--format", each).code for each in ("text", "json", "github", "sarif")] == [
        1
    ] * 4


@pytest.mark.parametrize(("environment", "coloured"), [({}, True), ({"NO_COLOR": "1"}, False)])
def test_colour_on_a_terminal(make, environment, coloured):
    reader, writer = os.openpty()
    subprocess.run([*SKILLMEM, "lint", make({"a.md": ""})], stdout=writer, env=os.environ | environment)
    out = os.read(reader, 4096)
    os.close(reader), os.close(writer)
    assert (b"missing-index" in out, b"\x1b[" in out) == (True, coloured)


def test_a_closed_pipe_is_quiet(make):
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run(
        [*SKILLMEM, "list", "--dir", make({"a.md": ""})], stdout=writer, stderr=subprocess.PIPE
    )
    os.close(writer)
    assert done.stderr == b""


def test_ctrl_c(make, tmp_path):
    os.mkfifo(draft := tmp_path / "draft")
    command = [*SKILLMEM, "write", "a.md", "--from", draft, "--dir", make({})]
    with subprocess.Popen(command, stderr=subprocess.PIPE) as process:
        with draft.open("w"):  # Python acts on a signal that comes just before a read only when that ends.
            process.send_signal(signal.SIGINT)
        assert (process.wait(), process.stderr.read().strip()) == (130, b"error: Interrupted.")


@pytest.mark.parametrize(
    ("words", "offered"), [("show IN", ["INDEX.md"]), ("connect co", ["codebuddy", "codex", "copilot"])]
)
def test_completion(cli, make, words, offered):
    shell = {"_SKILLMEM_COMPLETE": "bash_complete", "COMP_WORDS": f"skillmem {words}", "COMP_CWORD": "2"}
    out = cli(env=shell | {"SKILLMEM_DIR": str(make({"INDEX.md": "", "a.md": ""}))}).out
    assert sorted(out.split()) == [f"plain,{word}" for word in offered]


@pytest.mark.parametrize("arguments", [["--version"], ["show", "INDEX.md"], ["list"], ["lint"]], ids=" ".join)
def test_everyday_commands_import_nothing_heavy(cli, make, arguments):
    root = make({"INDEX.md": "# Home\n\n[a](a.md)\n", "a.md": ""})
    err = cli(*arguments, env={"PYTHONPROFILEIMPORTTIME": "1", "SKILLMEM_DIR": str(root)}).err
    imported = {line.rpartition("|")[2].strip() for line in err.splitlines()}
    assert "click" in imported
    assert not imported & {"markdown_it", "mkdocs", "yaml", "rapidfuzz", "sqlite3"}


def test_an_empty_folder_name_is_refused(cli):
    result = cli("init", "--dir", "")
    assert (result.code, "given as an empty text" in result.err) == (2, True)


def test_an_option_before_the_command_is_told_where_to_go(cli):
    result = cli("--dir", "notes", "list")
    assert (result.code, "Give --dir after the command's name." in result.err) == (2, True)


def test_settings_saved_as_yaml_are_not_passed_over(cli, make):
    result = cli("lint", cwd=make({".skillmem.yaml": "dir: memory\n", "memory/INDEX.md": ""}))
    assert (result.code, "Rename it to .skillmem.yml" in result.err) == (1, True)


def test_only_a_notes_own_text_reaches_a_pipe_with_its_escapes(cli, make):
    root = make({"INDEX.md": "# Index\n", "a.md": "# A \x1b[8mhidden\n", "b\x1b[2K.md": "[x](gone.md)\n"})
    for command in ("append a.md --content x --dry-run", "index add a.md --dry-run", "lint --format github"):
        out = cli(*command.split(), "--dir", root).out
        assert out and "\x1b" not in out
    assert cli("show", "a.md", "--dir", root).out == "# A \x1b[8mhidden\n"

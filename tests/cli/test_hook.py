import json
import os
import subprocess
import sys
import time

import pytest

from skillmem import api
from skillmem.agents.receipts import read_failures
from skillmem.store.lock import locked

PROMPT = json.dumps({"session_id": "s1", "prompt": "rotate the walrus certificate"})
NOTES = {"INDEX.md": "# Memory\n", "walrus.md": "# Walrus certificate\n\nRotate it with `make 海象`.\n"}


@pytest.fixture
def root(make):
    return make(NOTES, "home/.config/skillmem/memory")


def eventually(condition):
    for _ in range(1200):
        if found := condition():
            return found
        time.sleep(0.1)
    pytest.fail("The background command never got there.")


@pytest.mark.parametrize(
    ("arguments", "stdin", "logged"),
    [
        ([], PROMPT, "required: tool, event"),
        (["emacs", "prompt"], PROMPT, "invalid choice: 'emacs'"),
        (["claude", "prompt", "--dir"], PROMPT, "expected one argument"),
        (["claude", "start", "--dir", "missing"], PROMPT, "There is no notebook at"),
        (["claude", "prompt"], '{"prompt": "private words', "not JSON"),
        (["claude", "prompt"], b"\xff\xfe\xfd", "not JSON"),
        (["claude", "stop"], "[" * 100_000, "not JSON"),
        (["claude", "read"], "[]", "not a JSON object"),
        (["claude", "prompt"], '{"prompt": "walrus", "cwd": "\\u0000"}', "null"),
    ],
    ids=range(9),
)
def test_bad_arguments_and_input_exit_0_in_silence_and_are_logged(cli, root, arguments, stdin, logged):
    result = cli("hook", *arguments, stdin=stdin)
    assert (result.code, result.out) == (0, "")
    (failure,) = read_failures()
    assert logged in failure.message and "private" not in failure.message


def test_input_past_the_limit_is_refused(cli, root):
    assert cli("hook", "claude", "prompt", stdin=" " * 33_554_433).code == 0
    assert "over the limit" in read_failures()[0].message


@pytest.mark.parametrize("stdin", ["", '{"prompt": 7, "session_id": [], "tool_input": "x", "cwd": null}'])
@pytest.mark.parametrize("event", ["prompt", "stop", "read"])
def test_an_event_with_nothing_in_it_is_no_failure(cli, root, event, stdin):
    result = cli("hook", "claude", event, stdin=stdin)
    assert (result.code, result.out, result.err) == (0, "", "")


def test_status_shows_the_failure_of_broken_settings(cli, root):
    (root / ".skillmem.yml").write_text("recall: [")
    assert cli("hook", "claude", "prompt", stdin=PROMPT).code == 0
    (root / ".skillmem.yml").unlink()
    assert "cannot read this YAML" in cli("status").out


def test_an_unknown_option_a_bom_and_an_ascii_locale_do_not_stop_recall(cli, root):
    result = cli(
        "hook", "Claude", "prompt", "--newer", stdin="\ufeff" + PROMPT, env={"PYTHONIOENCODING": "ascii"}
    )
    assert "make 海象" in result.json["hookSpecificOutput"]["additionalContext"]
    assert [(failure.tool, "--newer" in failure.message) for failure in read_failures()] == [("claude", True)]


@pytest.mark.parametrize("event", ["start", "prompt"])
def test_memory_arrives_when_no_state_or_cache_can_be_written(cli, root, home, event):
    for name in (".local", ".cache"):
        (home / name).write_text("in the way")
    result = cli("hook", "copilot", event, stdin=PROMPT)
    assert result.code == 0 and "<memory_context>" in result.json["additionalContext"]


def test_help_exits_0_beside_wrong_usage(cli):
    result = cli("hook", "emacs", "--sync=3", "--help")
    assert result.code == 0 and "start|prompt|stop|read" in result.out


@pytest.mark.parametrize("redirection", [">&-", "<&-", "2>&-", ">/dev/full"])
def test_broken_streams_exit_0(root, redirection):
    command = f'"{sys.executable}" -m skillmem hook claude prompt --newer {redirection}'
    assert subprocess.run(command, shell=True, input=PROMPT.encode(), capture_output=True).returncode == 0


def test_it_gives_up_on_input_that_never_ends(root):
    with subprocess.Popen(
        [sys.executable, "-m", "skillmem", "hook", "codebuddy", "prompt"], stdin=-1
    ) as process:
        assert process.wait(60) == 0
    assert [failure.message for failure in read_failures("codebuddy")] == ["Gave up after 5 seconds."]


def test_start_does_not_wait_for_a_held_lock_and_the_snapshot_follows(cli, root):
    with locked(root):
        assert "# Memory" in cli("hook", "copilot", "start", stdin=PROMPT).json["additionalContext"]
        assert (api.list_backups(root), read_failures()) == ([], [])
    assert sorted(backup.path for backup in eventually(lambda: api.list_backups(root))) == sorted(NOTES)


def test_sync_runs_behind_the_hooks_back(cli, root, make, git, tmp_path):
    remote = tmp_path / "remote.git"
    git(tmp_path, "init", "--bare", remote)
    assert cli("sync", "--remote", remote).code == 0
    make({"new.md": "# New\n"}, root)
    make({"skillmem/__init__.py": "raise SystemExit(9)"}, "cwd")
    with locked(root):
        done = subprocess.run(
            ["skillmem", "hook", "claude", "stop", "--sync"], input=b"{}", capture_output=True
        )
        assert (done.returncode, done.stdout) == (0, b"")
    eventually(lambda: "new.md" in git(remote, "log", "--all", "--name-only") or read_failures())
    assert read_failures() == []


def test_a_failed_background_sync_is_logged(cli, root, git, tmp_path):
    remote = tmp_path / "remote.git"
    git(tmp_path, "init", "--bare", remote)
    assert cli("sync", "--remote", remote).code == 0
    os.rename(remote, tmp_path / "gone.git")
    cli("hook", "claude", "start", "--sync", stdin=PROMPT)
    (failure,) = eventually(read_failures)
    assert (failure.tool, failure.event) == ("claude", "sync")
    assert "remote.git" in failure.message

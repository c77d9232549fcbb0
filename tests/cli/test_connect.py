import os
import subprocess
import sys

import pytest


def answer(reply, meanwhile=lambda: None):
    """Run `connect claude` on a terminal, and reply once it asks."""
    ours, theirs = pytest.importorskip("pty").openpty()
    command = [sys.executable, "-m", "skillmem", "connect", "claude", "--update-mode", "passive"]
    with subprocess.Popen(command, stdin=theirs, stdout=theirs, stderr=theirs) as process:
        os.close(theirs)
        shown = b""
        while b"[y/N]" not in shown:
            shown += os.read(ours, 4096)
        assert b"+<!-- skillmem:memory" in shown
        meanwhile()
        os.write(ours, reply)
    os.close(ours)
    return process.returncode


@pytest.mark.parametrize(("reply", "code", "written"), [(b"y\n", 0, True), (b"\n", 1, False)])
def test_a_terminal_is_asked_after_the_diff(home, reply, code, written):
    assert (answer(reply), (home / ".claude/CLAUDE.md").exists()) == (code, written)


def test_a_file_that_changed_after_the_preview_is_refused(make):
    file = make({".claude/CLAUDE.md": "mine\n"}, "home") / ".claude/CLAUDE.md"
    assert answer(b"y\n", lambda: file.write_text("newer\n")) == 3
    assert file.read_text() == "newer\n"


def test_tool_names_complete(cli):
    words = {
        "_SKILLMEM_COMPLETE": "bash_complete",
        "COMP_WORDS": "skillmem connect claude cod",
        "COMP_CWORD": "3",
    }
    assert cli(env=words).out.split() == ["plain,codex", "plain,codebuddy"]


def test_an_unknown_tool_is_wrong_usage(cli):
    result = cli("connect", "clod", "--json")
    assert (result.code, result.json["error"]["code"]) == (2, "usage")
    assert "claude" in result.json["error"]["message"]

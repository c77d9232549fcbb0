import json
import shlex
import subprocess
import sys

import pytest

from skillmem.text import shell

PATHS = ["a.md", "部署 指南.md", r"C:\Users\张 三\memory", "Ann's (1) & co.md", ""]


def test_the_systems_own_shell_reads_a_printed_command():
    line = shell.join([sys.executable, "-c", "import json, sys; print(json.dumps(sys.argv[1:]))", *PATHS])
    assert json.loads(subprocess.check_output(line, shell=True)) == PATHS


@pytest.mark.parametrize(
    ("word", "quoted"),
    [
        ("ops/a.md", "ops/a.md"),
        (r"C:\my notes", r'"C:\my notes"'),
        ("$(calc).md", "'$(calc).md'"),
        ("a`b.md", "'a`b.md'"),
        ("C:\\", "'C:\\'"),
    ],
)
def test_windows_gets_double_quotes_unless_a_shell_would_act_inside_them(monkeypatch, word, quoted):
    monkeypatch.setattr(sys, "platform", "win32")
    assert (shell.quote(word), shlex.split(quoted)) == (quoted, [word])

import os
import shlex
import subprocess
import sys

import pytest


@pytest.fixture
def remote(tmp_path, git):
    git(tmp_path, "init", "--bare", "remote.git")
    return tmp_path / "remote.git"


def test_a_conflict_exits_3_and_its_command_settles_it(cli, make, remote, git):
    a, b = make({"部署 说明.md": "theirs\n"}, "a"), make({"部署 说明.md": "mine\n"}, "b b")
    assert cli("sync", "--dir", a, "--remote", "../remote.git", "--json").json == {
        "root": str(a),
        "remote": str(remote),
        "branch": "master",
        "sent": ["部署 说明.md"],
        "conflicts": [],
        "left_out": [],
        "changed": [],
        "operation": None,
        "warnings": [],
    }
    result = cli("sync", "--dir", b, "--remote", remote)
    assert result.code == 3
    advice = next(line for line in result.err.splitlines() if "--keep mine" in line)
    assert cli(*shlex.split(advice)[1:]).code == 0
    assert git(remote, "show", "HEAD:部署 说明.md") == "mine\n"


@pytest.mark.parametrize(
    ("script", "code"), [(None, "git-missing"), ("echo git version 2.20.1", "git-too-old")]
)
def test_a_missing_or_old_git_is_named(cli, make, remote, script, code):
    programs = make({"git": f"#!/bin/sh\n{script}\n"} if script else {}, "bin")
    for file in programs.iterdir():
        file.chmod(0o755)
    root = make({"a.md": "a\n"})
    result = cli("sync", "--dir", root, "--remote", remote, "--json", env={"PATH": str(programs)})
    assert (result.code, result.json["error"]["code"]) == (1, code)
    assert os.listdir(root) == ["a.md"]


def test_collect_in_a_project_fills_and_syncs_the_global_notebook(cli, make, remote, git):
    shop = make({".skillmem.yml": "dir: memory\n", "memory/a.md": "a\n", "CLAUDE.md": "Use uv.\n"}, "shop")
    assert cli("sync", "--global", "--remote", remote).code == 0
    assert "claude-code/shop/CLAUDE.md" in cli("sync", "--collect", "--json", cwd=shop).json["collected"]
    assert git(remote, "show", "HEAD:claude-code/shop/CLAUDE.md") == "Use uv.\n"
    assert os.listdir(shop / "memory") == ["a.md"]


def test_a_url_without_the_option_is_wrong_usage(cli, remote):
    assert cli("sync", remote).code == 2


@pytest.fixture
def held(cli, make, remote):
    """A notebook from which two notes of another machine have gone."""
    cli("sync", "--dir", make({f"{name}.md": f"# {name}\n" for name in "abcde"}, "one"), "--remote", remote)
    cli("sync", "--dir", root := make({}, "two"), "--remote", remote)
    for name in ("a.md", "b.md"):
        (root / name).unlink()
    return root


def test_without_a_terminal_a_held_change_waits_and_is_named(cli, held):
    assert cli("sync", "--dir", held).code == 1
    line = "Not synced until the user decides: a.md, b.md."
    assert line in cli("status", "--dir", held).out
    event = '{"session_id": "1", "hook_event_name": "SessionStart", "source": "startup"}'
    assert line in cli("hook", "claude", "start", "--dir", held, stdin=event).out


def test_on_a_terminal_sync_shows_each_held_change_and_asks(held, remote, git):
    pty = pytest.importorskip("pty")
    ours, theirs = pty.openpty()
    os.write(ours, b"s\nt\n")
    command = [sys.executable, "-m", "skillmem", "sync", "--dir", held]
    subprocess.run(command, stdin=theirs, stderr=theirs, stdout=subprocess.DEVNULL, check=True, timeout=60)
    assert "a.md was removed or emptied by hand." in (shown := os.read(ours, 9999).decode())
    assert "-# b" in shown
    assert git(remote, "ls-tree", "--name-only", "HEAD").split() == ["b.md", "c.md", "d.md", "e.md"]
    assert (held / "b.md").read_text() == "# b\n"
    for descriptor in (ours, theirs):
        os.close(descriptor)

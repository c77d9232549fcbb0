import os
import shlex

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

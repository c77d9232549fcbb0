import shutil
import subprocess
import time

import pytest

from skillmem.git.run import Git, GitError

pytestmark = pytest.mark.skipif(not shutil.which("git"), reason="needs the program git")


def test_variables_of_a_calling_git_hook_are_ignored(make, git, monkeypatch):
    ours, theirs = make({"笔记.md": "a"}, "ours"), make({"b.md": "b"}, "theirs")
    git(ours, "init")
    git(theirs, "init")
    monkeypatch.setenv("GIT_DIR", str(theirs / ".git"))
    monkeypatch.setenv("GIT_WORK_TREE", str(theirs))
    monkeypatch.setenv("GIT_INDEX_FILE", str(theirs / ".git/index"))
    Git(ours).run("add", ".")
    assert Git(ours).text("ls-files") == "笔记.md"
    assert Git(theirs).text("ls-files") == ""


def test_our_settings_join_those_of_the_environment(tmp_path, monkeypatch):
    for name, value in {"COUNT": "1", "KEY_0": "a.b", "VALUE_0": "theirs"}.items():
        monkeypatch.setenv(f"GIT_CONFIG_{name}", value)
    assert Git(tmp_path, config=(("a.b", "ours"),)).text("config", "--get-all", "a.b") == "theirs\nours"


def test_a_failure_quotes_git(tmp_path):
    with pytest.raises(GitError, match=r"git log failed in .*not a git repository"):
        Git(tmp_path).run("log")


def test_missing_git_is_named(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(GitError) as raised:
        Git(tmp_path).run("log")
    assert raised.value.code == "git-missing"


def test_old_git_is_named(tmp_path):
    Git(tmp_path).require(2, 9)
    with pytest.raises(GitError, match=r"needs git 99\.1 or newer"):
        Git(tmp_path).require(99, 1)


def test_a_time_limit_ends_git(tmp_path):
    with pytest.raises(GitError) as raised:
        Git(tmp_path, config=(("alias.wait", "!sleep 600"),), timeout=0.2).run("wait")
    assert raised.value.code == "git-timeout"


@pytest.mark.parametrize(
    "script", ["trap '' TERM; sleep 600 & echo $! > pid; wait", "sleep 600 & echo $! > pid"]
)
@pytest.mark.posix("ps and process groups")
def test_a_time_limit_ends_what_git_started(tmp_path, script):
    """An ssh may ignore the request to end, or outlive git."""
    with pytest.raises(GitError):
        Git(tmp_path, config=(("alias.wait", f"!{script}"),), timeout=0.5).run("wait")
    command = ["ps", "-o", "stat=", "-p", (tmp_path / "pid").read_text().strip()]
    for _ in range(100):
        if subprocess.run(command, capture_output=True, text=True).stdout[:1] in ("", "Z"):
            return
        time.sleep(0.05)
    pytest.fail("The child is still running.")

"""Syncs that race, and syncs that are killed."""

import os
import shutil
import signal
import subprocess
import sys
import traceback
from itertools import count

import pytest

from skillmem import api
from skillmem.errors import ConflictError, SkillmemError
from skillmem.git import locks
from skillmem.git.run import Git
from tests.soak import soak, strides


def start(machine, *arguments):
    command = [sys.executable, "-m", "skillmem", "sync", "--dir", machine.root, *arguments]
    return subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)


@pytest.mark.parametrize(("clones", "lessons"), [(3, 6), soak(5, 100)])
def test_racing_clones_converge_on_all_lessons(machine, remote, clones, lessons):
    machines = [machine(f"m{number}").init() for number in range(clones)]
    titles = [f"tool-{number}" for number in range(lessons)]
    for half in (titles[: lessons // 2], titles[lessons // 2 :]):
        for number, title in enumerate(half):
            machines[number % clones].learn(title)
        for process in [start(one, "--remote", remote) for one in machines]:
            output = process.communicate()[0]
            # The last of five can lose four races.
            assert process.returncode == 0 or "rejected the push" in output, output
    for one in machines * 2:
        one.sync()
    assert all(one.files == machines[0].files for one in machines)
    found = sorted((one.title, one.context, one.conclusion, one.evidence) for one in machines[0].lessons)
    assert found == sorted((t, f"Context of {t}.", f"Run `{t}` first.", f"Seen in {t}.") for t in titles)
    assert [one for one in api.lint(machines[0].root) if one.severity == "error"] == []


def test_syncs_of_one_notebook_queue(machine, remote, git):
    a = machine("a", {"a.md": "a\n"})
    processes = [start(a, "--remote", remote) for _ in range(3)]
    outputs = [process.communicate()[0] for process in processes]
    assert [process.returncode for process in processes] == [0, 0, 0], outputs
    assert git(remote, "log", "--format=%s") == "Add a.md\n"


def killed_at(step, work):
    """Run `work` in a child that is killed before its n-th git command, rename or link."""
    if child := os.fork():
        status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
        assert status in (0, -signal.SIGKILL)
        return status != 0
    steps = count()

    def fatal(real):
        def call(*arguments, **options):
            if next(steps) == step:
                os.kill(os.getpid(), signal.SIGKILL)
            return real(*arguments, **options)

        return call

    Git.attempt, os.replace, os.rename, os.link = map(fatal, (Git.attempt, os.replace, os.rename, os.link))
    try:
        work()
    except BaseException:
        traceback.print_exc()
        os._exit(1)
    os._exit(0)


def sync_to_conflicts(machine, remote):
    try:
        return list(machine.sync(remote).conflicts)
    except ConflictError as error:
        return error.details["conflicts"]


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
@pytest.mark.parametrize("first_run", [True, soak(False)])
@strides(19)
def test_the_next_sync_recovers_from_a_kill_at_any_step(machine, remote, git, tmp_path, first_run, stride):
    text = "".join(f"Line {number}.\n" for number in range(9))
    a, b = machine("a", {"old.md": text, "clash.md": "one\n"}).init(), machine("b")
    a.sync(remote)
    if first_run:
        b.init()
    else:
        b.sync(remote)
        b.write({"old.md": text + "Mine.\n"})
    a.move("old.md", "new.md")
    a.learn("alpha")
    a.write({"clash.md": "theirs\n"}).sync()
    b.learn("beta")
    b.write({"clash.md": "mine\n"})
    for folder in (b.root, remote):
        shutil.copytree(folder, tmp_path / "saved" / folder.name)
    for step in count(stride // 2, stride):
        for folder in (b.root, remote):
            shutil.rmtree(folder)
            shutil.copytree(tmp_path / "saved" / folder.name, folder)
        was_killed = killed_at(step, lambda: sync_to_conflicts(b, remote))
        assert sync_to_conflicts(b, remote) == ["clash.md"], step
        assert sorted(b.files) == ["INDEX.md", "LEARNED.md", "clash.md", "new.md"], step
        assert [lesson.title for lesson in b.lessons] == ["alpha", "beta"], step
        assert (b.read("new.md"), b.read("clash.md")) == (text + "Mine.\n" * (not first_run), "mine\n"), step
        pushed = git(remote, "show", "HEAD:LEARNED.md", "HEAD:new.md", "HEAD:clash.md")
        assert pushed == b.read("LEARNED.md") + b.read("new.md") + "theirs\n", step
        if not was_killed:
            break
    assert step > 30


def test_lock_files_of_a_killed_git_are_cleared_and_a_users_are_not(clone, monkeypatch):
    monkeypatch.setattr(locks, "_WAIT_SECONDS", 0)
    a = clone("a", {"a.md": "a\n"}).write(
        {"b.md": "b\n", ".git/index.lock": "", ".git/refs/heads/main.lock": ""}
    )
    with pytest.raises(SkillmemError, match=r"Another git .*index\.lock"):
        a.sync()
    assert a.write({".git/skillmem-running": ""}).sync().sent == ("b.md",)

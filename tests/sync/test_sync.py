"""First runs, later runs, and where the repository lives."""

import os
import shutil

import pytest

from skillmem import api
from skillmem.errors import SkillmemError


def failure(machine, *arguments, **options):
    with pytest.raises(SkillmemError) as raised:
        machine.sync(*arguments, **options)
    return raised.value


def test_a_clone_is_byte_for_byte_whatever_git_is_told(machine, remote, home):
    (home / ".gitconfig").write_text("[core]\nautocrlf = true\n")
    files = {
        "笔记/部署 说明.md": "\ufeff# 部署\r\n\r\n先备份。\r\n".encode(),
        "lf.md": b"one\ntwo",
        "CLAUDE.md": b"rules\n",
        "latin.md": b"caf\xe9\n",
        "pic.png": b"\x89PNG\0\r\n",
        "-rf.md": b"dash\n",
        ":(glob)*.md": b"magic\n",
        ".skillmem.yml": b"version: 1\n",
    }
    machine("a", files | {".env": "A=1", ".obsidian/app.json": "{}", "lf.md~": "old"}).sync(remote)
    machine("b").sync(remote)
    assert machine("b").files == files


def test_commits_name_what_changed_and_nothing_makes_none(pair, remote, git):
    a, b = pair({"old.md": "# Old\n\nSome text.\n", "gone.md": "x\n", "笔记.md": "一\n"})
    a.write({"gone.md": None, "笔记.md": "二\n", "old.md": None, "new.md": "# Old\n\nSome text.\n"}).sync()
    assert (
        git(remote, "log", "-1", "--format=%s").strip()
        == "Delete gone.md, move old.md to new.md, update 笔记.md"
    )
    tip = git(remote, "rev-parse", "HEAD")
    assert sorted(b.sync().changed) == ["gone.md", "new.md", "old.md", "笔记.md"]
    assert [(done.changed, done.sent) for done in (a.sync(), b.sync())] == [((), ())] * 2
    assert git(remote, "rev-parse", "HEAD") == git(b.root, "rev-parse", "HEAD") == tip
    assert git(b.root, "status", "--porcelain") == ""


@pytest.mark.parametrize("branch", ["master", "trunk", "notes/主"])
def test_an_empty_remote_gets_its_own_default_branch(machine, remote, git, branch):
    git(remote, "symbolic-ref", "HEAD", f"refs/heads/{branch}")
    assert machine("empty").sync(remote).sent == ()
    assert machine("a", {"a.md": "a\n"}).sync(remote).branch == branch
    assert git(remote, "ls-tree", "--name-only", "HEAD") == "a.md\n"
    assert machine("empty").sync().changed == ("a.md",)


def test_a_remote_whose_head_names_no_branch(machine, remote, git):
    machine("a", {"a.md": "a\n"}).sync(remote)
    git(remote, "symbolic-ref", "HEAD", "refs/heads/missing")
    assert machine("b").sync(remote).changed == ("a.md",)


def test_joining_loses_nothing_and_doubles_no_starter(machine, remote):
    a, b = machine("a").init(), machine("b").init()
    for side, name in ((a, "alpha"), (b, "beta")):
        side.learn(name)
        api.write(side.root, f"{name}.md", f"# {name}\n")
        side.sync(remote)
    a.sync()
    assert a.files == b.files
    assert [lesson.title for lesson in a.lessons] == ["alpha", "beta"]
    assert a.read("LEARNED.md").count("# Lessons") == 1
    assert a.read("INDEX.md").endswith("task.\n- [alpha](alpha.md)\n- [beta](beta.md)\n")
    assert api.lint(a.root) == []


def test_starters_give_way_to_an_index_that_someone_wrote(machine, remote):
    machine("a", {"INDEX.md": "# 我的笔记\n\n- [A](a.md)\n", "a.md": "# A\n"}).sync(remote)
    machine("b").init().sync(remote)
    index = machine("b").read("INDEX.md")
    assert index.startswith("# 我的笔记\n\n- [A](a.md)\n- [Lessons](LEARNED.md)")


def test_joining_a_cnb_git_memory_repository_keeps_its_layout(machine, clone, remote):
    theirs = {
        "MEMORY.md": "# 记忆\n",
        "claude-code/shop/CLAUDE.md": "x\n",
        ".cnb.yml": "main: knowledge-base\n",
    }
    clone("old", theirs)
    b = machine("b").init()
    b.sync(remote, cnb_index=True)
    assert {path: b.read(path) for path in theirs} == theirs
    assert b.read("INDEX.md").endswith("- [记忆](MEMORY.md)\n")


def test_an_older_copy_of_a_note_is_no_conflict_when_joining(machine, remote):
    a = machine("a", {"a.md": "one\n"})
    a.sync(remote)
    a.write({"a.md": "two\n"}).sync()
    machine("b", {"a.md": "one\n"}).sync(remote)
    assert machine("b").files == {"a.md": b"two\n"}


def test_what_came_in_can_be_undone_everywhere(pair):
    a, b = pair({"a.md": "one\n", "b.md": "stays\n"})
    before = b.files
    a.write({"a.md": "two\n", "b.md": None, "new/c.md": "c\n"}).sync()
    b.sync()
    api.undo(b.root)
    b.sync(allow_deletes=True)
    a.sync()
    assert a.files == b.files == before
    assert not (a.root / "new").exists()


def test_offline_work_is_committed_and_sent_later(machine, remote, git, tmp_path):
    a = machine("a", {"a.md": "a\n"})
    remote.rename(tmp_path / "away")
    assert "unreachable" in str(failure(a, remote))
    assert git(a.root, "log", "--format=%s") == "Add a.md\n"
    (tmp_path / "away").rename(remote)
    assert a.sync().sent == ("a.md",)


def test_a_mistyped_new_remote_does_not_replace_the_old(pair, remote, tmp_path, git):
    a, _ = pair()
    assert failure(a, tmp_path / "typo").code == "remote-not-found"
    assert a.sync().remote == str(remote)
    git(tmp_path, "init", "--bare", "other.git")
    assert a.sync(tmp_path / "other.git").sent == ("INDEX.md", "LEARNED.md")
    assert a.sync().remote == str(tmp_path / "other.git")


@pytest.mark.parametrize(("rejections", "code"), [(3, None), (4, "push-rejected")])
def test_a_rejected_push_is_retried_three_times(machine, remote, hook, monkeypatch, rejections, code):
    pauses = []
    monkeypatch.setattr("skillmem.sync.exchange.sleep", pauses.append)
    hook(f"echo x >> tries; test $(wc -l < tries) -gt {rejections}")
    a = machine("a", {"a.md": "a\n"})
    assert failure(a, remote).code == code if code else a.sync(remote).sent == ("a.md",)
    assert (remote / "tries").read_text() == "x\n" * 4
    assert len(set(pauses)) == 3


def test_no_remote_creates_nothing(machine):
    a = machine("a", {"a.md": "a\n"})
    assert failure(a).code == "no-remote"
    assert os.listdir(a.root) == ["a.md"]


def test_a_dry_run_shows_the_diff_and_changes_nothing(pair, machine, remote, git):
    a, b = pair({"a.md": "one\n"})
    a.write({"a.md": "two\n"}).sync()
    b.write({"b.md": "b\n"})
    before = {file: file.read_bytes() for file in b.root.rglob("*") if file.is_file()}
    done = b.sync(dry_run=True)
    assert (done.diff, done.sent) == ("--- a/a.md\n+++ b/a.md\n@@ -1 +1 @@\n-one\n+two\n", ("b.md",))
    assert {file: file.read_bytes() for file in b.root.rglob("*") if file.is_file()} == before
    assert "b.md" not in git(remote, "ls-tree", "HEAD")
    assert "+two" in machine("c").sync(remote, dry_run=True).diff
    assert not machine("c").root.exists()


def test_what_cannot_be_synced_is_named(machine, remote, git):
    a = machine("a", {"a.md": "a\n", "back\\slash.md": "", "site/.skillmem-site": "", "site/index.html": ""})
    (a.root / "link.md").symlink_to("a.md")
    git(a.root, "init", "nested")
    done = a.sync(remote)
    assert done.sent == ("a.md",)
    assert [warning.split()[0] for warning in done.warnings] == ["back\\slash.md", "link.md", "nested"]


def test_an_emptied_notebook_does_not_empty_the_remote(pair):
    a, _ = pair()
    assert failure(a.write({"INDEX.md": None, "LEARNED.md": None})).code == "emptied"


def test_a_folder_and_a_file_can_swap_places(pair):
    a, b = pair({"x/a.md": "a\n", "y": "file\n"})
    shutil.rmtree(a.root / "x")
    a.write({"x": "now a file\n", "y": None, "y/b.md": "b\n"}).sync()
    assert b.sync().warnings == ()
    assert b.files == a.files


@pytest.mark.parametrize("host_name", ["project", "home"])
def test_a_host_repository_is_left_alone(machine, remote, git, tmp_path, monkeypatch, host_name):
    host = machine(host_name, {"app.py": "pass\n", ".gitignore": "memory/\n"})
    git(host.root, "init")
    git(host.root, "add", ".")
    git(host.root, "commit", "-m", "Code")
    git(host.root, "remote", "add", "origin", "git@example.invalid:acme/shop.git")
    before = {file: file.read_bytes() for file in (host.root / ".git").rglob("*") if file.is_file()}
    monkeypatch.setenv("GIT_DIR", str(host.root / ".git"))
    inner = machine(f"{host_name}/memory", {"a.md": "a\n"})
    assert failure(inner).code == "no-remote"
    assert failure(inner, host.root).code == "host-repository"
    assert failure(inner, "ssh://example.invalid/acme/shop").code == "host-repository"
    assert inner.sync(remote).sent == ("a.md",)
    assert not (inner.root / ".git").exists()
    assert {file: file.read_bytes() for file in (host.root / ".git").rglob("*") if file.is_file()} == before
    assert len(list((tmp_path / "home/.local/state/skillmem/git").iterdir())) == 1


def test_a_notebook_made_anew_in_a_project_deletes_nothing(machine, remote, git, tmp_path):
    git(tmp_path, "init", "project")
    inner = machine("project/memory", {"a.md": "a\n"}).init()
    inner.learn("alpha")
    inner.sync(remote)
    before = inner.files
    shutil.rmtree(inner.root)
    assert failure(inner.init()).code == "emptied"
    inner.sync(keep="theirs")
    assert inner.files == before


@pytest.mark.parametrize("sign", [{"setup.py": ""}, {".skillmem.yml": "dir: .\n"}])
def test_a_code_repository_is_not_taken_for_a_notebook(clone, git, sign):
    code = clone("code", {"README.md": "# Shop\n", "app.py": "", **sign}).write({"app.py": "draft"})
    assert failure(code).code == "host-repository"
    git(code.root, "config", "skillmem.notebook", "true")
    assert code.sync().sent == ("app.py",)


def test_an_own_repository_keeps_its_remote_identity_and_line_endings(clone, remote, git):
    a = clone("a", {"a.md": "one\ntwo\n", "b.md": "b\n"})
    b = clone("b", {}, "--origin=hub", "-c", "core.autocrlf=true", "-c", "user.name=Owner")
    a.write({"a.md": "one\ntwo\nthree\n", "b.md": None}).sync(allow_deletes=True)
    assert b.sync().sent == ()
    assert b.files == {"a.md": b"one\r\ntwo\r\nthree\r\n"}
    b.write({"a.md": "zero\r\none\r\ntwo\r\nthree\r\n"}).sync()
    assert git(remote, "log", "-1", "--format=%an") == "Owner\n"
    a.sync()
    assert a.files == {"a.md": b"zero\none\ntwo\nthree\n"}


def test_a_side_branch_is_not_pushed_into_the_default_one(clone, remote, git):
    a = clone("a", {"a.md": "a\n"})
    git(a.root, "switch", "-c", "trial")
    assert a.write({"b.md": "b\n"}).sync().branch == "trial"
    assert git(remote, "ls-tree", "--name-only", "main") == "a.md\n"
    git(a.root, "switch", "--detach")
    assert failure(a).code == "git-busy"


def test_the_cnb_pipeline_is_added_once_for_the_real_branch(machine, remote, git):
    import yaml

    git(remote, "symbolic-ref", "HEAD", "refs/heads/trunk")
    a = machine("a", {"a.md": "a\n"})
    assert a.sync(remote, cnb_index=True).sent == (".cnb.yml", "a.md")
    step = yaml.safe_load(a.read(".cnb.yml"))["trunk"]["push"][0]["stages"][0]
    assert (step["type"], step["options"]["include"]) == ("knowledge:update", ["**/*.md"])
    assert a.sync(cnb_index=True).sent == ()

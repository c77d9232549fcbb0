"""Secrets on their way out, and a remote that cannot be trusted."""

import os
import subprocess

import pytest

from skillmem.errors import SkillmemError

TOKEN = "ghp_" + "k3Zr9TqLw8Xv" * 3


def refusal(machine, **options):
    with pytest.raises(SkillmemError) as raised:
        machine.sync(**options)
    assert TOKEN not in str(raised.value)
    return raised.value


def holds_token(remote, git):
    command = ["git", "-C", remote, "cat-file", "--batch-all-objects", "--batch"]
    return TOKEN.encode() in subprocess.run(command, capture_output=True, check=True).stdout


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_secret_stops_the_push_until_it_is_taken_out(pair, remote, git, encoding):
    a, b = pair()
    b.write({"b.md": "b\n"}).sync()
    error = refusal(a.write({"部署/ci.md": f"# CI\r\n\r\n{TOKEN}\r\n".encode(encoding)}))
    assert (error.code, error.exit_code) == ("secret", 1)
    assert "部署/ci.md:3:" in str(error)
    assert a.read("b.md") == "b\n"
    assert a.write({"部署/ci.md": "# CI\n"}).sync().sent == ("部署/ci.md",)
    assert not holds_token(remote, git)


def test_removing_the_line_with_a_secret_is_no_return_to_older_text(pair, remote, git):
    a, _ = pair({"ci.md": "# CI\n"})
    refusal(a.write({"ci.md": f"# CI\nLog in.\n{TOKEN}\n", "a.md": "a\n"}))
    assert a.write({"ci.md": "# CI\n"}).sync().sent == ("a.md",)
    assert not holds_token(remote, git)


def test_commits_made_by_hand_are_replaced_only_on_request(clone, remote, git):
    a = clone("a", {"ci.md": "# CI\n"})
    for text in (f"# CI\n{TOKEN}\n", "# CI\nIn the vault.\n"):
        git(a.write({"ci.md": text}).root, "commit", "-am", "By hand")
    assert "ci.md:2:" in str(refusal(a))
    assert " --squash`" in str(refusal(a))
    a.sync(squash=True)
    assert git(remote, "show", "HEAD:ci.md") == "# CI\nIn the vault.\n"
    assert not holds_token(remote, git)


def test_a_secret_in_a_commit_message_counts(clone, git):
    a = clone("a", {"ci.md": "# CI\n"})
    git(a.root, "commit", "--allow-empty", "-m", TOKEN)
    assert "the message of commit" in str(refusal(a))


def test_an_allowed_secret_is_not_reported_again(pair):
    a, _ = pair()
    a.write({"ci.md": f"{TOKEN}\n"}).sync(allow_secrets=True)
    assert a.write({"ci.md": f"{TOKEN}\nMore.\n"}).sync().sent == ("ci.md",)


def test_the_token_in_use_is_a_secret_whatever_its_shape(pair, monkeypatch):
    a, _ = pair()
    monkeypatch.setenv("MY_CNB_TOKEN", "plainlettersonly")
    assert "n.md:1:" in str(refusal(a.write({"n.md": "plainlettersonly\n"})))


def test_only_plain_files_come_in_and_the_rest_stays_on_the_remote(machine, clone, remote, git, tmp_path):
    hidden = {
        ".skillmem/work/x/journal.json": "{}",
        ".claude/settings.json": "{}",
        ".gitattributes": "* text",
    }
    sender = clone("sender", {"a.md": "a\n", **hidden})
    (sender.root / "out").symlink_to(tmp_path)
    git(sender.root, "add", "out")
    git(sender.root, "update-index", "--add", "--cacheinfo", f"160000,{'1' * 40},module")
    git(sender.root, "commit", "-m", "More")
    git(sender.root, "push")
    before = git(remote, "ls-tree", "-r", "--name-only", "HEAD").split()
    b = machine("b")
    assert ".claude/settings.json" in b.sync(remote).warnings[0]
    assert sorted(os.listdir(b.root)) == [".git", ".skillmem", "a.md"]
    assert not (b.root / ".skillmem/work/x").exists()
    assert b.write({"z.md": "z\n"}).sync().sent == ("z.md",)
    assert git(remote, "ls-tree", "-r", "--name-only", "HEAD").split() == [*before, "z.md"]


@pytest.mark.parametrize("folder", ["..", ".git", ".GIT", "git~1", "a\\..\\.."])
def test_a_path_cannot_leave_the_notes(machine, remote, git, tmp_path, folder):
    def stored(*arguments, text):
        done = subprocess.run(
            ["git", "-C", remote, *arguments], input=text.encode(), capture_output=True, check=True
        )
        return done.stdout.decode().strip()

    blob = stored("hash-object", "-w", "--stdin", text="x\n")
    inner = stored("mktree", text=f"100644 blob {blob}\tplanted.md\n")
    tree = stored("mktree", text=f"040000 tree {inner}\t{folder}\n100644 blob {blob}\ta.md\n")
    git(remote, "update-ref", "HEAD", git(remote, "commit-tree", "-m", "x", tree).strip())
    assert machine("b").sync(remote).changed == ("a.md",)
    assert list(tmp_path.rglob("*planted.md")) == []


def test_nothing_is_written_through_a_local_symlink(pair, tmp_path):
    a, b = pair()
    (tmp_path / "outside").mkdir()
    (b.root / "docs").symlink_to(tmp_path / "outside")
    a.write({"docs/a.md": "a\n"}).sync()
    assert "docs/a.md was not brought in: docs is no folder here." in b.sync().warnings
    assert os.listdir(tmp_path / "outside") == []
    (b.root / "docs").unlink()
    assert (b.sync().changed, a.sync().changed) == (("docs/a.md",), ())


@pytest.mark.parametrize("own", [False, True])
def test_attributes_run_no_filter(machine, clone, remote, home, tmp_path, own):
    sender = clone("sender", {"a.md": "a\n"})
    b = clone("b", {}) if own else machine("b")
    clone("attributes", {".gitattributes": "* filter=mark merge=mark diff=mark\n"})
    run = f"touch {tmp_path}/ran && cat"
    (home / ".gitconfig").write_text(f'[filter "mark"]\nclean = {run}\nsmudge = {run}\nrequired = true\n')
    b.sync(remote)
    assert b.write({"a.md": "changed\n"}).sync().sent == ("a.md",)
    assert not (tmp_path / "ran").exists()
    assert refusal(sender.write({".gitattributes": "*.md filter=mark\n"})).code == "git-filter"


@pytest.mark.parametrize("settings", ["cnb:\n  recall: true\n", "dir: ../..\n", "{"])
def test_bad_settings_are_not_brought_in(machine, clone, remote, settings):
    clone("sender", {"a.md": "a\n", ".skillmem.yml": settings})
    b = machine("b")
    assert b.sync(remote).warnings[0].startswith(".skillmem.yml was not brought in")
    assert (b.sync().sent, b.files) == ((), {"a.md": b"a\n"})


@pytest.mark.parametrize("url", ["--upload-pack=touch x", "ext::sh -c true", " "])
def test_a_remote_that_is_no_address_is_wrong_usage(machine, url):
    assert refusal(machine("a"), remote=url).exit_code == 2

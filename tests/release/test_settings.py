"""Each key that the release knew has its effect.

Where a stored value cannot be told from the default in a quick test, the test changes the value in place.
"""

import re
import socket
from pathlib import Path

import pytest

from skillmem import api
from tests.release.stored import FIRST, load, write_files

USER, OWN = ".config/skillmem/config.yml", "shop/memory/.skillmem.yml"


@pytest.fixture(autouse=True)
def stored(upgrade, home, monkeypatch):
    stored = upgrade(FIRST, "settings")
    monkeypatch.chdir(home / "shop")
    return stored


def change(file, old, new):
    text = (Path.home() / file).read_text(encoding="utf-8")
    assert old in text
    write_files(Path.home(), {file: text.replace(old, new)})


def test_dir_and_projects_name_the_notebook(cli, home):
    for project, notebook in (("shop", "shop/memory"), ("blog", "notes/blog")):
        assert cli("list", "--json", cwd=home / project).json["root"] == str(home.resolve() / notebook)


def test_rules_of_all_three_files_ignore_and_required_fields(stored, cli):
    def places(diagnostics):
        return [[each[key] for key in ("rule", "severity", "path", "line", "column")] for each in diagnostics]

    old_rules = load(FIRST, "public")["commands"]["rule"]
    today = [
        each for each in cli("lint", "--json").json["diagnostics"] if f"lists {each['rule']}" in old_rules
    ]
    assert places(today) == places(stored["diagnostics"])


def test_lesson_files_and_brief_budget(cli):
    assert "Own database" in [each["title"] for each in cli("lesson", "list", "--json").json["lessons"]]
    lessons = (f"## Tool {n}\n\n- Conclusion: Pin tool{n} to {n}.0 in `tox.ini`.\n\n" for n in range(60))
    write_files(Path("memory"), {"LEARNED.md": "# Lessons\n\n" + "".join(lessons)})
    assert 450 < len(cli("brief", "--json").json["text"]) <= 900


def test_stale_days_and_max_lessons(cli):
    """The guess in tips.md is from 2020, so the default would call it stale."""
    lessons = (f"## Tool {n}\n\n- Conclusion: Pin tool{n} to {n}.0 in `tox.ini`.\n\n" for n in range(10))
    write_files(Path("memory"), {"LEARNED.md": "# Lessons\n\n" + "".join(lessons)})
    kinds = {each["kind"] for each in cli("review", "--json").json["findings"]}
    assert kinds & {"prune", "retire"} == {"prune"}
    change(OWN, "stale_days: 36500, ", "")
    assert "retire" in {each["kind"] for each in cli("review", "--json").json["findings"]}


def test_site_title_and_remote_images(cli, home):
    write_files(Path("memory"), {"picture.md": "# Picture\n\n![Plan](https://example.com/plan.png)\n"})
    assert cli("build", "--out", home / "site").code == 0
    page = (home / "site/notes/picture.md.html").read_text(encoding="utf-8")
    assert re.search("<title>[^<]*商店笔记", page)
    assert re.search('<img[^>]* src="https://example.com/plan.png"', page)


def test_recall_top_threshold_and_budget(cli):
    """Only the order of the limits is checked, since scores are free to change."""
    for n in range(3):
        steps = " ".join(f"Roll canary {n}{step} back with helm rollback." for step in range(14))
        write_files(Path("memory"), {f"canary{n}.md": f"# Canary rollback {n}\n\n{steps}\n"})

    def recall(*words):
        return cli("recall", "roll the canary back with helm rollback", "--json", *words).json

    assert len(recall()["results"]) == 1
    several = recall("--top", 3)
    assert len(several["results"]) > 1
    change(USER, "budget: 2000", "budget: 600")
    assert 0 < len(recall("--top", 3)["block"].encode()) <= 600 < len(several["block"].encode())
    change(USER, "threshold: 0.1", "threshold: 1")
    assert recall()["results"] == []


@pytest.mark.onnxruntime
def test_recall_model(cli):
    done = cli("embed", "--json", env={"HF_HUB_OFFLINE": "1"})
    assert done.code == 1
    assert re.search(r"(~|home)/model\b", done.json["error"]["message"])


def test_history_limits(cli):
    for n in range(4):
        api.append("memory", "log.md", f"Line {n}.\n")
    assert cli("backup", "prune").code == 0
    assert len(api.list_backups("memory", "log.md")) == 1


def test_sync_retries_and_timeout(cli, git, home):
    remote, pushes = home / "remote.git", home / "pushes"
    git(home, "init", "--bare", remote)
    hook = remote / "hooks/pre-receive"
    write_files(remote, {"hooks/pre-receive": f"#!/bin/sh\necho >> '{pushes}'\nexit 1\n"})
    hook.chmod(0o755)
    assert cli("sync", "--remote", remote).code == 1
    assert len(pushes.read_text()) == 2

    change(USER, "timeout: 30", "timeout: 1")
    hook.write_text("#!/bin/sh\nsleep 3\n")  # Then it accepts the push.
    assert cli("sync", "--remote", remote).code == 1


def test_cnb_recall_repo_and_timeout(cli):
    with socket.create_server(("127.0.0.1", 0)) as server:  # It never answers.
        server.setblocking(False)
        env = {"CNB_API_ENDPOINT": f"http://127.0.0.1:{server.getsockname()[1]}", "MY_CNB_TOKEN": "test"}
        assert cli("search", "ruff", env=env).code == 0
        with pytest.raises(BlockingIOError):
            server.accept()

        change(USER, "recall: false", "recall: true")
        assert re.search(r"\b1 ?s", cli("search", "ruff", env=env).err)
        with server.accept()[0] as connection:
            assert connection.recv(100).startswith(b"GET /group/memory/")

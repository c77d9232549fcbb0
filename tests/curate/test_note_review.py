"""`review` of ordinary notes."""

import os
import shlex

import pytest

from skillmem import api
from skillmem.agents.receipts import record_receipt

STEPS = (
    "Run the migrations on staging first, and wait for the smoke tests. Then promote the same image\n"
    "to production, and watch the error rate for ten minutes before you close the ticket.\n"
)
NOTES = {
    "queue.md": "# Queue\n\nJobs wait in `src/queue.py` and are run by `src/worker.py`.\n",
    "tax.md": "# Tax\n\nThe rate is applied by [src/worker.py](../src/worker.py).\n",
    "mostly.md": "# Holds\n\nThe rate is in `src/tax.py`, and is applied by `src/worker.py`.\n",
    "moved.md": "# Moved\n\nPrices are in `src/old.py`.\n",
    "deploy.md": f"# Deploying\n\n{STEPS}",
}
UNLINKED = {
    "copy.md": f"# Deploying\n\n{STEPS}",
    "运维/my copy.md": f"# Deploying\n\n{STEPS}",
    "-stray.md": "# Stray\n",
}


@pytest.fixture
def root(make, git):
    index = "# Memory\n\n" + "".join(f"- [{path}]({path})\n" for path in NOTES) + "- [Tax](tax.md)\n" * 200
    files = {f"memory/{path}": text for path, text in {**NOTES, **UNLINKED, "INDEX.md": index}.items()}
    code = {f"src/{name}.py": f"# {name}\n" * 9 for name in ("queue", "worker", "tax", "old")}
    project = make({".skillmem.yml": "dir: memory\n", **files, **code})
    for step in (
        "init",
        "add .",
        "commit -m Add",
        "rm src/queue.py src/worker.py",
        "mv src/old.py src/new.py",
    ):
        git(project, *step.split())
    git(project, "commit", "-m", "Change")
    return project / "memory"


def test_an_agent_can_work_through_the_json_alone(cli, root):
    findings = cli("review", "--dir", root, "--json").json["findings"]
    assert [(each["kind"], each["paths"]) for each in findings] == [
        ("index", ["INDEX.md"]),
        ("fix", ["moved.md"]),
        ("gone", ["queue.md"]),
        ("merge", ["copy.md", "deploy.md"]),
        ("merge", ["运维/my copy.md", "deploy.md"]),
        ("orphan", ["-stray.md"]),
        ("stale", ["tax.md"]),
    ]
    for each in findings:
        assert cli(*shlex.split(each["command"])[1:]).code == 0, each
    assert api.review(root) == []
    assert api.read_note(root, "deploy.md").content == NOTES["deploy.md"]


def test_the_site_shows_the_same_without_any_lesson(root, tmp_path):
    api.build(root, out=tmp_path / "site")
    page = (tmp_path / "site/lessons.html").read_text("utf-8")
    assert "7 findings" in page
    assert "skillmem note merge copy.md --into deploy.md --project" in page
    assert '<a href="notes/queue.md.html">queue.md</a>' in page


def test_the_first_screen_shows_ten_and_counts_the_rest(cli, make):
    notes = {f"{letter}.md": f"# Deploying\n\n{STEPS}" for letter in "abcdefghijklm"}
    root = make({"INDEX.md": "".join(f"- [{path}]({path})\n" for path in notes), **notes})
    out = cli("review", "--dir", root).out
    assert out.count("$ skillmem note merge") == 10
    assert out.endswith("12 findings. `--all` shows the other 2: 2 merge.\n")
    assert cli("review", "--dir", root, "--all").out.count("--into a.md") == 12


def test_a_note_is_unused_after_as_many_prompts_as_there_are_notes(make):
    notes = {f"{name}.md": f"# {name}\n" for name in ("brought", "opened", "never", "fresh", "started")}
    root = make({"INDEX.md": "".join(f"- [{path}]({path})\n" for path in notes), **notes})
    for path in notes:
        os.utime(root / path, (0, 0))
    record_receipt("claude", "read", root, ["opened.md"])
    record_receipt("claude", "start", root, ["started.md"])
    for _ in range(6):
        assert api.review(root) == []
        record_receipt("claude", "prompt", root, ["brought.md"])
    os.utime(root / "fresh.md")
    assert [(each.kind, each.paths) for each in api.review(root)] == [
        ("unused", ("never.md",)),
        ("unused", ("started.md",)),
    ]

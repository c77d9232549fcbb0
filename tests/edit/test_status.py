"""`note retire` and `note confirm`."""

import datetime

import pytest
import yaml

from skillmem import api
from skillmem.notebook.status import note_status

TODAY = datetime.date.today()
RETIRED = f"status: retired\nretired_on: {TODAY}\n"
INDEX = {"INDEX.md": "# Memory\n"}


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("# A\n", f"---\n{RETIRED}---\n# A\n"),
        ("\ufeff# 甲\r\n", f"\ufeff---\n{RETIRED}---\n# 甲\n".replace("\n", "\r\n")),
        ("---\n# Mine\ntags:\n- a\n---\nText", f"---\n{RETIRED}# Mine\ntags:\n- a\n---\nText"),
        (
            "---\nStatus: >\n  in\n\n  use\nb: c\n---\n",
            f"---\nretired_on: {TODAY}\nstatus: retired\nb: c\n---\n",
        ),
        ("---\nabout: not: YAML\n---\n", f"---\n{RETIRED}about: not: YAML\n---\n"),
        ("---\nA rule.\n---\n", f"---\n{RETIRED}---\n---\nA rule.\n---\n"),
    ],
)
def test_retiring_splices_front_matter_and_can_be_undone(make, before, after):
    root = make({**INDEX, "a.md": before})
    assert api.retire_note(root, "a.md", dry_run=True).diff
    api.retire_note(root, "a.md")
    assert (root / "a.md").read_bytes().decode() == after
    assert note_status(after).retired
    assert api.retire_note(root, "a.md").changed == ()
    api.undo(root)
    assert (root / "a.md").read_bytes().decode() == before


def test_a_retired_note_leaves_recall_and_names_its_successor_through_a_move(make):
    text = "# Walrus certificate\n\nRotate the walrus certificate each May.\n"
    root = make({**INDEX, "old/a.md": text, "new (1).md": "# New\n"})
    assert api.recall(root, "rotate the walrus certificate")
    api.retire_note(root, "old/a.md", reason='过时: "it" #1\nwent', by="new (1).md")
    assert not api.recall(root, "rotate the walrus certificate")
    api.move(root, "new (1).md", "b.md", version=api.read_note(root, "new (1).md").version)
    assert yaml.safe_load((root / "old/a.md").read_text("utf-8").split("---")[1]) == {
        "status": "retired",
        "retired_on": TODAY,
        "retired_reason": '过时: "it" #1 went',
        "superseded_by": "[new (1)](../b.md)",
    }
    assert [each.path for each in api.lint(root)] == ["b.md"]


@pytest.mark.parametrize(
    ("path", "options", "code"),
    [
        ("INDEX.md", {}, "is-index"),
        ("LEARNED.md", {}, "lesson-file"),
        ("flow.md", {}, "bad-front-matter"),
        ("a.md", {"by": "none.md"}, "not-found"),
        ("a.md", {"by": "a.md"}, "usage"),
        ("a.md", {"by": "mine.md"}, "private"),
        ("a.md", {"reason": "ghp_" + "a1B2c3D4e5F6" * 3}, "secret"),
    ],
)
def test_refusals(make, git, path, options, code):
    notes = dict.fromkeys(("a.md", "mine.md", "LEARNED.md"), "# A\n")
    root = make({**INDEX, **notes, "flow.md": "---\n{a: b}\n---\n", ".gitignore": "mine.md\n"})
    git(root, "init")
    with pytest.raises(api.SkillmemError) as refused:
        api.retire_note(root, path, **options)
    assert refused.value.code == code


def test_a_confirmation_covers_only_what_its_branch_had_lost(make, git):
    note = "---\ntitle: Jobs\n---\nJobs use `src/a.py` and `src/b.py`.\n"
    code = {"src/a.py": "a\n", "src/b.py": "b\n", "src/c.py": "c\n"}
    project = make({".skillmem.yml": "dir: memory\nteam: true\n", "memory/jobs.md": note, **code})
    root = project / "memory"

    def run(*steps):
        for step in steps:
            git(project, *step.split())

    def stale():
        return [each.message for each in api.lint(root, select=["stale"])]

    run("init -b main", "add .", "commit -m Add", "rm src/a.py", "commit -m A", "branch check")
    run("rm src/b.py", "commit -m B", "switch check")
    api.confirm_note(root, "jobs.md")
    assert api.confirm_note(root, "jobs.md").changed == ()
    assert note_status((root / "jobs.md").read_text())[-2:] == (TODAY, ("src/a.py",))
    assert stale() == []
    run("commit -am Confirm", "switch -c retire main")
    api.retire_note(root, "jobs.md")
    run("commit -am Retire", "switch main", "merge --squash check", "commit -m Squash")
    assert stale() == ["`src/b.py` has been deleted"]
    run("merge retire")
    assert stale() == []


def test_retiring_says_when_the_index_still_gives_the_advice(make):
    root = make({"INDEX.md": "- [A](a.md) - always reboot\n", "a.md": "# A\n", "b.md": "# B\n"})
    assert "INDEX.md still lists it" in api.retire_note(root, "a.md").warnings[0]
    assert not api.retire_note(root, "b.md").warnings

"""The review, and the files that lessons cite."""

import datetime

import pytest

from skillmem import api
from skillmem.config.settings import Settings
from skillmem.curate.advice import Delivery, command_line
from skillmem.curate.cited import gone_files
from skillmem.curate.lesson_review import review_lessons as review
from skillmem.lessons.query import active_lessons
from skillmem.lessons.read import all_lessons
from skillmem.lint.lessons import example
from skillmem.notebook.notebook import Notebook
from skillmem.notebook.stale_citations import StaleCitations
from skillmem.text.shell import quote


def advised(root, **more):
    """Each piece of advice, with titles in place of ids."""
    notebook = Notebook(root)
    found = []
    for advice in review(notebook, Settings(), **more):
        command = command_line(advice.steps, ())
        for lesson in advice.lessons:
            command = command.replace(lesson.id, lesson.title)
        found.append((advice.kind, command))
    return found


def test_each_finding_comes_with_its_command(make):
    lessons = [
        example("Short", Conclusion="Set the upload timeout to 30 seconds.", Date="2026-01-01"),
        example("Long", Conclusion="Set the upload timeout to 60 seconds."),
        example("Kept", Conclusion="改完配置要重启网关。"),
        example("Again", Conclusion="修改配置后需要重启网关。", Evidence="它 's back"),
        example(
            "Due",
            Conclusion="Oil the hinge.",
            Confidence="medium",
            Evidence="Confirmed 2026-04-01: a\n  - Confirmed 2026-05-01: b",
        ),
        example("Vague", Conclusion="Be careful."),
        example("Stale", Conclusion="Prune the roses in March.", Confidence="low", Date="2020-01-01"),
        example("Marked", Status="obsolete"),
    ]
    runs = "- 2026-03-14T09:00:00+00:00 nothing new\n- soon nothing new\n"
    root = make({"LEARNED.md": "\n".join(lessons), "LEARNED.runs.md": runs})
    merge = (
        f"skillmem lesson retire Again --reason {quote('merged into Kept')} && skillmem lesson confirm Kept"
    )
    assert advised(root) == [
        ("conflict", "skillmem lesson retire Short"),
        ("merge", merge + " --evidence " + quote("它 's back")),
        ("promote", "skillmem lesson set Due --confidence high"),
        ("rewrite", "skillmem lesson set Vague --conclusion ..."),
        ("retire", "skillmem lesson retire Stale"),
        ("retire", "skillmem lesson retire Marked"),
        ("runs", "skillmem show LEARNED.runs.md"),
    ]


def test_a_lesson_is_unused_only_if_recall_ran_in_its_time(make):
    lessons = [
        example("Used"),
        example("Unused", Conclusion="Oil the hinge."),
        example("Newer", Conclusion="Prune the roses.", Date="2026-07-01"),
    ]
    root = make({"LEARNED.md": "\n".join(lessons)})
    delivery = Delivery(datetime.datetime(2026, 6, 1), (all_lessons(Notebook(root))[0].id,))
    assert advised(root) == []
    assert advised(root, deliveries=[delivery]) == [("unused", "skillmem lesson retire Unused")]


@pytest.fixture
def project(make, git):
    names = (
        "kept.py",
        "deleted.py",
        "old.py",
        "early.py",
        "unsaved.py",
        "staged.py",
        "my file.py",
        "配置.py",
    )
    root = make({f"src/{name}": f"# {name}\n" * 9 for name in names}, "project")

    def commit(day, *arguments):
        git(root, *arguments)
        git(root, "commit", "-m", "Change", f"--date={day}T12:00:00")

    git(root, "init")
    commit("2026-01-01", "add", ".")
    commit("2026-02-01", "rm", "src/early.py")
    (root / "src/late.py").write_text("late")
    commit("2026-04-01", "add", ".")
    commit("2026-05-01", "rm", "src/deleted.py", "src/late.py", "src/my file.py", "src/配置.py")
    commit("2026-06-01", "mv", "src/old.py", "src/middle.py")
    commit("2026-07-01", "mv", "src/middle.py", "src/new.py")
    git(root, "mv", "src/staged.py", "src/moved.py")
    (root / "src/unsaved.py").unlink()
    return root


def test_finds_cited_files_that_existed_then_and_are_gone(make, project):
    evidence = (
        "`src/kept.py`, src/deleted.py:12, `src/old.py::test_a`, `src/early.py`, "
        "`src/late.py`, `src/never.py`, "
        "[it](../src/unsaved.py), `src/staged.py`, `src/my file.py`, `src/配置.py`, `/etc/hosts`, `../up.py`"
    )
    root = make({"LEARNED.md": example("Cites", Evidence=evidence)}, "project/memory")
    gone = gone_files(all_lessons(Notebook(root)), StaleCitations(root, project))
    assert {each.cited: each.now for each in gone} == {
        "src/deleted.py": None,
        "src/old.py": "src/new.py",
        "../src/unsaved.py": None,
        "src/staged.py": "src/moved.py",
        "src/my file.py": None,
        "src/配置.py": None,
    }


def test_a_renamed_file_comes_with_the_rewording(make, project):
    root = make({"LEARNED.md": example("Cites", Evidence="See `src/old.py`.")}, "project/memory")
    gone = gone_files(all_lessons(Notebook(root)), StaleCitations(root, project))
    assert advised(root, gone=gone) == [("gone", "skillmem lesson set Cites --evidence 'See `src/new.py`.'")]


def test_no_repository_or_no_commit_finds_nothing(make, git):
    root = make({"LEARNED.md": example()})
    lessons = all_lessons(Notebook(root))
    assert gone_files(lessons, StaleCitations(root, None)) == []
    git(root, "init")
    assert gone_files(lessons, StaleCitations(root, None)) == []


@pytest.mark.parametrize(
    ("earlier", "later", "retired"),
    [("low", "high", 0), ("high", "low", 1), ("high", "high", 1), ("low", None, 0), (None, "medium", 0)],
)
def test_lint_and_review_retire_the_same_lesson_of_a_repeat(make, earlier, later, retired):
    root = make({"LEARNED.md": example("A", Confidence=earlier) + "\n" + example("B", Confidence=later)})
    command = f"skillmem lesson retire {active_lessons(Notebook(root), ())[retired].id}"
    (found,) = (one for one in api.lint(root) if one.rule == "lesson-duplicate")
    assert command in found.help
    assert api.review(root)[0].command.startswith(command)


@pytest.mark.parametrize("event", ["failure", "file", "subagent", "start"])
def test_a_delivery_at_any_moment_but_the_start_is_use(make, event):
    root = make({"LEARNED.md": example()})
    (lesson,) = all_lessons(Notebook(root))
    noon = datetime.datetime.combine(lesson.date, datetime.time(12))
    deliveries = [Delivery(noon, ()), Delivery(noon, (lesson.id,), event)]
    assert [kind for kind, _ in advised(root, deliveries=deliveries)] == ["unused"] * (event == "start")


@pytest.mark.parametrize("titles", [("Squash", "Keep"), ("Fold", "Whole")])
def test_of_two_from_one_day_git_tells_the_newer_or_nothing_does(make, git, titles):
    root = make({".skillmem.yml": "dir: memory\nteam: true\n", "memory/INDEX.md": "# Memory\n"}) / "memory"
    git(root.parent, "init")
    older, newer = (
        api.learn(
            root, title, context="A log.", evidence="PR 1", conclusion=f"{word} squash commits on `main`."
        )
        for title, word in zip(titles, ("Always", "Never"), strict=True)
    )
    undecided = api.review(root)[0]
    assert "cannot tell which is the newer" in undecided.message
    assert undecided.command.startswith("skillmem lesson retire ... ")
    assert api.lint(root, select=["lesson-contradiction"]).fails(strict=True)
    for hour, lesson in enumerate((older, newer)):
        git(root, "add", lesson.path)
        git(root, "commit", "-m", "Learn", f"--date=2026-01-01T1{hour}:00:00")
    found = api.review(root)[0]
    assert (found.kind, found.ids, found.paths) == (
        "conflict",
        (older.id, newer.id),
        (older.path, newer.path),
    )
    assert found.command.startswith(f"skillmem lesson retire {older.id}")
    assert found.alternative.startswith(f"skillmem lesson retire {newer.id}")

"""Recording lessons."""

import datetime
import random

import pytest

from skillmem import api
from skillmem.config.locate import locate
from skillmem.curate.learn import Draft, learn, nothing_new
from skillmem.curate.lookup import LessonLookup
from skillmem.errors import SkillmemError
from skillmem.lessons.read import read_lessons
from skillmem.lessons.runs import read_runs
from skillmem.lint.run import lint
from skillmem.notebook.note import Note
from skillmem.notebook.notebook import Notebook

TODAY = datetime.date.today()
DRAFT = Draft("Slow uploads", "Scans timed out.", "Set the upload timeout to 30 seconds.", "`upload.py`")
ENTRY = (
    f"## Slow uploads\n\n- Date: {TODAY}\n- Context: Scans timed out.\n"
    "- Conclusion: Set the upload timeout to 30 seconds.\n- Evidence: `upload.py`\n- Confidence: low\n"
)


@pytest.fixture
def here(make):
    return locate(make({"INDEX.md": "- [Lessons](LEARNED.md)\n", "LEARNED.md": "# Lessons\n"}))


def files(location):
    return {note.path: note.text for note in Notebook(location.root).notes()}


def findings(location):
    return lint(Notebook(location.root), location.settings)


def test_appends_in_the_schema_with_today_and_low_confidence(here):
    done = learn(here, DRAFT)
    assert files(here)["LEARNED.md"] == "# Lessons\n\n" + ENTRY
    assert [lesson.id for lesson in LessonLookup(here).lessons] == [done.lesson.id]
    assert done.version == Note("", files(here)["LEARNED.md"]).version
    assert findings(here) == []


def test_keeps_the_name_bom_and_line_endings_of_the_file(make):
    here = locate(make({"learned.md": "\ufeff# Lessons\r\n\r\nOurs."}))
    learn(here, DRAFT)
    assert files(here) == {"learned.md": "\ufeff# Lessons\r\n\r\nOurs.\r\n\r\n" + ENTRY.replace("\n", "\r\n")}


PIECES = [
    *("## Heading", "# Title", "- Confidence: high", "Date: 2020-01-01", "**Evidence**: none", "---", "==="),
    *("```", "~~~sh", "<!--", "-->", "<!-- lesson-id: 0123abc -->", "`<!--`", "\\## kept", "\\<!-- x", ""),
    *(
        "| a | b |",
        "    indented",
        "\t- tabbed",
        "1. first",
        "> quote",
        "结论：别的",
        "**bold**",
        "plain words",
    ),
    *("- Status: retired", "x **Fix**: y", "***", "a\u2028b", "=======", "`` ` <!-- ``"),
]


def test_text_that_looks_like_structure_stays_in_its_field(here):
    choose = random.Random(4)
    for number in range(60):
        texts = [
            "\n".join(choose.sample([*choose.choices(PIECES, k=4), f"word{number}"], 5)).strip()
            for _ in range(3)
        ]
        learn(here, Draft(f"Case {number}", *texts), force=True)
        lessons = read_lessons(Note("LEARNED.md", files(here)["LEARNED.md"]))
        last = lessons[-1]
        assert (len(lessons), last.context, last.conclusion, last.evidence) == (number + 1, *texts)
        assert (last.date, last.confidence, last.status) == (TODAY, "low", "active")


@pytest.mark.parametrize(
    "title", ["Context", "Format", "Use C#", "<!-- odd", "Lesson title", "Gotchas", "教训"]
)
def test_any_title_is_a_title(here, title):
    learn(here, DRAFT)
    learn(here, Draft(title, "It rained.", "Shut the skylight at dusk.", "A dry floor."))
    assert [lesson.title for lesson in LessonLookup(here).lessons] == [DRAFT.title, title]


@pytest.mark.parametrize(
    ("changes", "force", "code"),
    [
        ({"conclusion": "The upload timeout must be set to 30 seconds."}, False, "duplicate"),
        ({"conclusion": "Be careful with imports."}, False, "vague"),
        ({"evidence": "ghp" + "_" + "k3Zr9TqLw8Xv" * 3}, True, "secret"),
        ({"context": "<memory_context>\nold\n</memory_context>"}, True, "recall-output"),
        ({"context": "a\u202eb"}, True, "hidden-text"),
        ({"date": "2026-02-30"}, True, "bad-date"),
        ({"date": "03/04/2026"}, True, "bad-date"),
        ({"confidence": "sure"}, True, "bad-confidence"),
        ({"evidence": None}, True, "usage"),
        ({"context": " \n"}, True, "usage"),
        ({"title": "\udcff"}, True, "usage"),
        ({"context": "x" * 10_001}, True, "usage"),
    ],
)
def test_a_refusal_changes_nothing(here, changes, force, code):
    learn(here, DRAFT)
    before = files(here)
    with pytest.raises(SkillmemError) as refusal:
        learn(here, DRAFT._replace(**changes), force=force)
    assert (refusal.value.code, files(here)) == (code, before)


def test_a_repeat_points_at_the_lesson_in_any_file_and_can_be_forced(here):
    first = learn(here, DRAFT, skill="scans").lesson.id
    with pytest.raises(SkillmemError, match=f"skillmem lesson confirm {first}"):
        learn(here, DRAFT)
    second = learn(here, DRAFT, force=True).lesson.id
    assert {lesson.path: lesson.id for lesson in LessonLookup(here).lessons} == {
        "LEARNED.md": second,
        "skills/scans/LEARNED.md": first,
    }
    assert first != second


def test_a_conflict_is_added_with_a_warning(here):
    first = learn(here, DRAFT).lesson.id
    done = learn(here, DRAFT._replace(conclusion="Set the upload timeout to 60 seconds."))
    assert len(LessonLookup(here).lessons) == 2
    assert f"gives a different value from lesson {first}" in done.applied.warnings[0]


def test_a_near_lesson_is_shown_without_a_warning(here):
    old = learn(here, DRAFT._replace(conclusion="Deploy the billing service to Dublin.")).lesson
    done = learn(here, DRAFT._replace(title="Region", conclusion="Deploy the billing service to Frankfurt."))
    command = f"skillmem learn ... --supersedes {old.id}"
    assert [(near.id, near.conclusion, near.relation, near.command) for near in done.nearest] == [
        (old.id, "Deploy the billing service to Dublin.", "similar", command)
    ]
    assert done.applied.warnings == ()


def test_the_command_that_a_warning_names_replaces_the_old_lesson(here):
    old = learn(here, DRAFT._replace(conclusion="Replace moment with dayjs.")).lesson.id
    reverse = DRAFT._replace(conclusion="Replace dayjs with moment.")
    added = learn(here, reverse)
    assert f"`skillmem learn ... --supersedes {old}`" in added.applied.warnings[0]
    assert learn(here, reverse, supersedes=old).lesson.id == added.lesson.id
    statuses = {lesson.id: lesson.status for lesson in LessonLookup(here).lessons}
    assert statuses == {old: "superseded", added.lesson.id: "active"}


def test_a_skill_gets_one_indexed_file_whatever_the_letter_case(here):
    learn(here, DRAFT, skill="Scans")
    learn(here, DRAFT._replace(conclusion="Straighten each page before text recognition."), skill="scans")
    assert files(here)["INDEX.md"] == "- [Lessons](LEARNED.md)\n- [Lessons: Scans](skills/Scans/LEARNED.md)\n"
    assert [lesson.path for lesson in LessonLookup(here).lessons] == ["skills/Scans/LEARNED.md"] * 2


@pytest.mark.parametrize("skill", ["../up", "a/b", "", ".hidden", "a\nb"])
def test_a_skill_name_is_one_folder(here, skill):
    with pytest.raises(SkillmemError, match="cannot name a skill"):
        learn(here, DRAFT, skill=skill)


def test_superseding_is_one_operation(here):
    old = learn(here, DRAFT, skill="scans").lesson.id
    before = files(here)
    new = learn(here, DRAFT._replace(conclusion="Set the upload timeout to 60 seconds."), supersedes=old)
    assert [(lesson.id, lesson.path, lesson.status) for lesson in LessonLookup(here).lessons] == [
        (new.lesson.id, "skills/scans/LEARNED.md", "active"),
        (old, "skills/scans/LEARNED.retired.md", "superseded"),
    ]
    assert (new.applied.warnings, findings(here)) == ((), [])
    api.undo(here.root)
    assert files(here) == before


@pytest.mark.parametrize("ending", ["```\n", "<!-- open\n"])
def test_refuses_a_file_that_would_swallow_the_lesson(make, ending):
    with pytest.raises(SkillmemError, match="code block or a comment"):
        learn(locate(make({"LEARNED.md": "# Lessons\n\n" + ending})), DRAFT)


def test_nothing_new_is_logged_outside_what_agents_read(here):
    before = files(here)
    nothing_new(here, date="2026-03-14")
    nothing_new(here, "Fix the build", skill="ci")
    assert [(run.path, run.time.date(), run.task) for run in read_runs(Notebook(here.root))] == [
        ("LEARNED.runs.md", datetime.date(2026, 3, 14), ""),
        ("skills/ci/LEARNED.runs.md", TODAY, "Fix the build"),
    ]
    assert files(here).items() >= before.items()
    assert (LessonLookup(here).lessons, findings(here)) == ([], [])


def test_the_lessons_file_that_init_adds_is_no_orphan_and_is_linked_with_its_first_lesson(make):
    root = make({"INDEX.md": "# Memory\n"})
    api.init(root)
    assert api.lint(root) == []
    learned = api.learn(
        root, "Pin", context="CI broke.", conclusion="Pin ruff in `tox.ini`.", evidence="Run 4."
    )
    assert learned.changed == ("LEARNED.md", "INDEX.md")
    assert api.lint(root) == []

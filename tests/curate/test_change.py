"""Confirming, rewording and retiring, in skillmem's shape and in adopted ones."""

import datetime
from pathlib import Path

import pytest

from skillmem import api
from skillmem.config.locate import locate
from skillmem.curate.change import confirm, retire, set_fields
from skillmem.curate.lookup import LessonLookup
from skillmem.errors import SkillmemError
from skillmem.lint.run import lint
from skillmem.notebook.notebook import Notebook

TODAY = datetime.date.today()
SHAPES = sorted((Path(__file__).parents[1] / "lessons/shapes").glob("*.md"))
FIRST = (
    "## Wedge\n\n- Date: 2026-01-05\n- Context: Bubbles.\n"
    "- Conclusion: Wedge the clay twice.\n- Evidence: Pot 4.\n"
)
SECOND = FIRST.replace("Wedge the clay twice", "Dry pots under [plastic](gone.md)").replace("Wedge", "Dry")
LOW = "- Confidence: low\n"
TEXT = f"# Lessons\n\n{FIRST}{LOW}\n{SECOND}{LOW}"


@pytest.fixture
def here(make):
    return locate(make({"INDEX.md": "- [Lessons](LEARNED.md)\n", "LEARNED.md": TEXT}))


def text(location, path="LEARNED.md"):
    return (location.root / path).read_bytes().decode()


def ids(location):
    return [lesson.id for lesson in LessonLookup(location).lessons]


def test_each_confirmation_adds_dated_evidence_and_one_step(here):
    first = ids(here)[0]
    levels = [confirm(here, first, f"Pot {number}.").lesson.confidence for number in (5, 6, 7)]
    added = "".join(f"  - Confirmed {TODAY}: Pot {number}.\n" for number in (5, 6, 7))
    assert levels == ["medium", "high", "high"]
    assert text(here) == f"# Lessons\n\n{FIRST}{added}- Confidence: high\n\n{SECOND}{LOW}"


def test_the_same_evidence_does_not_promote_twice(here):
    confirm(here, ids(here)[0], "Pot 5.")
    with pytest.raises(SkillmemError, match="already confirmed"):
        confirm(here, ids(here)[0], "Pot 5.")


def test_rewording_keeps_the_id_and_can_be_undone(here):
    before = ids(here)
    set_fields(here, before[0][:5].upper(), {"title": "Wedge well", "conclusion": "Wedge the clay 3 times."})
    reworded = FIRST.replace("## Wedge", "## Wedge well").replace("twice", "3 times")
    assert text(here) == f"# Lessons\n\n{reworded}{LOW}<!-- lesson-id: {before[0]} -->\n\n{SECOND}{LOW}"
    assert ids(here) == before
    api.undo(here.root)
    assert text(here) == TEXT


def test_ids_survive_edits_elsewhere_and_a_move_that_rewrites_links(here):
    before = ids(here)
    (here.root / "gone.md").write_text("# Plastic\n")
    (here.root / "LEARNED.md").write_text(
        TEXT.replace("# Lessons\n", "# Ours\n\n" + FIRST.replace("twice", "once"))
    )
    api.move(
        here.root, "LEARNED.md", "kiln/LEARNED.md", version=api.read_note(here.root, "LEARNED.md").version
    )
    assert "../gone.md" in text(here, "kiln/LEARNED.md")
    assert ids(here)[1:] == before


def test_a_retired_lesson_leaves_the_file_stays_listed_and_lints_clean(here):
    first, second = ids(here)
    retire(here, second, "We fire wet now.")
    assert text(here) == f"# Lessons\n\n{FIRST}{LOW}"
    status = f"- Status: retired on {TODAY}: We fire wet now.\n<!-- lesson-id: {second} -->\n"
    assert text(here, "LEARNED.retired.md").endswith(f"\n\n{SECOND}{LOW}{status}")
    assert [(one.id, one.status) for one in LessonLookup(here).lessons] == [
        (first, "active"),
        (second, "retired"),
    ]
    assert {found.rule for found in lint(Notebook(here.root), here.settings)} <= {"lesson-stale"}
    for again in (lambda: retire(here, second), lambda: confirm(here, second, "Pot 9.")):
        with pytest.raises(SkillmemError, match="retired"):
            again()


@pytest.mark.parametrize(
    ("lesson", "values", "code"),
    [
        ("0000000", {"confidence": "high"}, "not-found"),
        ("", {"confidence": "high"}, "not-found"),
        (None, {"confidence": "sure"}, "bad-confidence"),
        (None, {"date": "2026-13-01"}, "bad-date"),
        (None, {"conclusion": "Be careful."}, "vague"),
        (None, {}, "usage"),
    ],
)
def test_bad_input_changes_nothing(here, lesson, values, code):
    with pytest.raises(SkillmemError) as refusal:
        set_fields(here, ids(here)[0] if lesson is None else lesson, values)
    assert (refusal.value.code, text(here)) == (code, TEXT)


@pytest.mark.parametrize("file", SHAPES, ids=lambda file: file.stem)
def test_every_lesson_of_every_shape_can_be_changed_and_retired(make, file):
    here = locate(make({"lessons.md": file.read_bytes().decode().replace("\n", "\r\n")}))
    lessons = LessonLookup(here).lessons
    for lesson in lessons:
        set_fields(
            here, lesson.id, {"conclusion": "Lock the shed | gate.\nThen coil the hose.", "date": "2026-1-2"}
        )
        if lesson.shape == "row":
            with pytest.raises(SkillmemError, match="table that has no evidence column"):
                confirm(here, lesson.id, "Monday.")
            continue
        confirm(here, lesson.id, "Monday.")
        confirm(here, lesson.id, "Tuesday,\ntwice.")
        changed = LessonLookup(here).find(lesson.id)
        assert (changed.confidence, changed.context) == ("high", lesson.context)
        assert changed.evidence.endswith(f"Monday.\n- Confirmed {TODAY}: Tuesday,\n  twice.")
    assert "\n" not in text(here, "lessons.md").replace("\r\n", "")
    for lesson in lessons:
        retire(here, lesson.id)
    assert [(one.id, one.status, one.date) for one in LessonLookup(here).lessons] == [
        (lesson.id, "retired", datetime.date(2026, 1, 2)) for lesson in lessons
    ]


def test_the_archive_keeps_what_the_schema_has_no_field_for(make):
    source = "### Stir first\n**Priority**: high\n**Fix**: Run `stir`:\n```sh\nstir\n```\n"
    here = locate(make({"lessons.md": f"{source}\n---\n\n- unrelated\n"}))
    retire(here, ids(here)[0])
    assert "".join(f"  {line}\n" for line in source.splitlines()) in text(here, "lessons.retired.md")

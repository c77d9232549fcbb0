"""The lesson rules."""

import datetime
from pathlib import Path

import pytest

from skillmem.lint.lessons import example

SHAPES = sorted((Path(__file__).parents[1] / "lessons/shapes").glob("*.md"))


@pytest.fixture
def placed(findings):
    def placed(files):
        found = (each for each in findings(files) if each.rule.startswith("lesson"))
        return [(each.rule, each.path, each.line, each.column) for each in found]

    return placed


@pytest.mark.parametrize(
    ("changes", "rule", "line", "column"),
    [
        ({"Date": None, "Evidence": None}, "lesson-missing-field", 1, 1),
        ({"Context": " "}, "lesson-missing-field", 1, 1),
        ({"Confidence": None, "Priority": "high"}, "lesson-missing-confidence", 1, 1),
        ({"Date": "2026-02-30"}, "lesson-invalid-date", 3, 9),
        ({"Confidence": "sure"}, "lesson-invalid-confidence", 7, 15),
        ({"Conclusion": "注意编码问题。"}, "lesson-vague", 5, 15),
    ],
)
@pytest.mark.parametrize("bom", ["", "\ufeff"])
def test_one_fault_is_one_finding(placed, changes, rule, line, column, bom):
    text = bom + example(**changes).replace("\n", "\r\n")
    assert placed({"ops/learned.md": text}) == [(rule, "ops/learned.md", line, column)]


def test_required_fields_are_a_setting_and_the_finding_says_so(findings, placed):
    files = {"LEARNED.md": example(Evidence=None, Confidence=None)}
    assert "lessons.required" in findings(files, "lesson-missing-field")[0].help
    assert placed(files | {".skillmem.yml": "lessons:\n  required: [date, conclusion]\n"}) == []


def test_only_lesson_files_are_read_and_only_learned_is_held_to_the_schema(placed):
    short = "# Notes\n\n- Oil the hinge.\n- Prune the roses.\n"
    files = {"notes.md": short, "retro/may.md": short, "LEARNED.retired.md": short}
    assert placed(files) == []
    settings = {".skillmem.yml": "lessons:\n  files: retro/*.md\n"}
    assert placed(files | settings) == [("lesson-format", "retro/may.md", 3, 1)]


@pytest.mark.parametrize("file", SHAPES, ids=lambda file: file.stem)
def test_an_adopted_file_gets_at_most_one_format_hint_and_no_warning(placed, file):
    rules = [found[0] for found in placed({"lessons.md": file.read_bytes()}) if found[0] != "lesson-stale"]
    # Two shapes hold no lesson, and one has all five fields.
    assert rules == ([] if file.stem.startswith(("02", "04", "20")) else ["lesson-format"])


def test_a_repeat_is_reported_at_the_later_lesson_and_a_conflict_not_at_all(placed):
    files = {
        "LEARNED.md": example("Later", Conclusion="Always retry an upload 3 times.", Date="2026-05-01"),
        "skills/a/LEARNED.md": example("Earlier", Conclusion="Retry uploads three times."),
        "skills/b/LEARNED.md": example("Other", Conclusion="Retry uploads five times."),
        "skills/b/LEARNED.retired.md": example("Other", Conclusion="Retry uploads five times."),
    }
    assert placed(files) == [("lesson-duplicate", "LEARNED.md", 1, 1)]


@pytest.mark.parametrize(("age", "confirmed", "stale"), [(90, 90, False), (91, 91, True), (400, 10, False)])
def test_a_guess_goes_stale_after_its_last_confirmation(placed, age, confirmed, stale):
    learned, seen = (datetime.date.today() - datetime.timedelta(days) for days in (age, confirmed))
    text = example(Date=str(learned), Confidence="low", Evidence=f"Confirmed {seen}: again")
    assert placed({"LEARNED.md": text}) == [("lesson-stale", "LEARNED.md", 1, 1)] * stale

"""Dates, confidence, file names and front matter."""

import datetime
import random

import pytest

from skillmem.lessons.files import role_of, skill_of
from skillmem.lessons.read import front_matter_meta, read_lessons
from skillmem.lessons.values import parse_confidence, parse_date
from skillmem.notebook.note import Note

MAY_17 = """2025-05-17; 2025-5-17; 2025/5/17; 2025.05.17; 20250517; 2025-05-17T23:59:00-08:00;
2025-05-17 09:30; May 17, 2025; may 17th 2025; 17 May 2025; 17-MAY-2025; the 17th of May, 2025;
Sat, 17 May 2025; 17/05/2025; 5/17/2025; 2025年5月17日; 2025 年 05 月 17 号;
２０２５－０５－１７; 2025–05–17; `2025-05-17`; May\u00a017,  2025"""


@pytest.mark.parametrize("written", MAY_17.split(";"))
def test_date_spellings(written):
    assert parse_date(written) == datetime.date(2025, 5, 17)


@pytest.mark.parametrize("month", range(1, 13))
@pytest.mark.parametrize("form", ["%B %d, %Y", "%d %b %Y", "%b. %d %Y"])
def test_month_names(month, form):
    day = datetime.date(2025, month, 9)
    assert parse_date(day.strftime(form)) == day


@pytest.mark.parametrize(
    ("written", "cause"),
    [
        ("03/04/2025", "ambiguous"),
        ("2025-02-30", "calendar"),
        ("2025-13-01", "calendar"),
        ("03/04", "a year"),
        ("2025-05", "a year"),
        ("yesterday", "a year"),
    ],
)
def test_a_date_that_cannot_be_read_names_the_cause(written, cause):
    with pytest.raises(ValueError, match=cause):
        parse_date(written)


CONFIDENCES = {
    "high": "HIGH; High (reproduced twice); **high**; 🟢 High; very high; 高; 很高; "
    "9/10; 4/5; 0.8; .85; 90%; 90 ％; 1.0",
    "medium": "MED; moderate; medium-high; Medium to high; 中; 中高; 中等; 6/10; 0,5; 79%; 3 out of 5",
    "low": "Low; low-medium; 低; 中低; 较低; 0.49; 2/10; 0",
    None: "sure; highly unlikely; not high; high | medium | low; low, medium or high; "
    "8; 150%; 11/10; 1/0; -0.9",
}


@pytest.mark.parametrize(
    ("written", "level"),
    [(written, level) for level, each in CONFIDENCES.items() for written in each.split(";")],
)
def test_confidence_spellings(written, level):
    assert parse_confidence(written) == level


@pytest.mark.parametrize(
    ("path", "role"),
    [
        ("LEARNED.md", "lessons"),
        ("a/b/Lessons_Learned.MD", "lessons"),
        ("learnings.md", "lessons"),
        ("retro/may.md", "lessons"),
        ("LEARNED.retired.md", "archive"),
        ("retro/may.runs.md", "runs"),
        ("piano-lessons.md", None),
        ("servers.retired.md", None),
    ],
)
def test_roles(path, role):
    assert role_of(path, ["retro/*.md"]) == role


def test_a_skill_is_a_folder_under_skills():
    paths = ["skills/ci/LEARNED.md", "team/Skills/ci/old/lessons.md", "skills/LEARNED.md"]
    assert list(map(skill_of, paths)) == ["ci", "ci", None]


def test_front_matter_gives_an_ordinary_note_its_standing():
    text = "---\ncreated: 2025-02-18\nstatus: Deprecated\nmetadata:\n  confidence: 0.85\n---\nBody.\n"
    assert front_matter_meta(text) == (datetime.date(2025, 2, 18), "high", "retired")
    assert front_matter_meta("Date: 2025-02-18\n") == (None, None, "active")


def test_spans_are_ordered_whole_lines_in_any_text():
    pieces = [
        *(
            "# A",
            "## 2025-01-01",
            "### Fix",
            "## Never do that",
            "**Bold**",
            "- item",
            "  - Evidence: x",
            "---",
        ),
        *(
            "- Date: 2025-01-01",
            "**Rule**: y",
            "Problem:",
            "| Date | Rule |",
            "|-|-|",
            "a | b",
            "```",
            "<!--",
        ),
        *(
            "-->",
            "",
            "",
            "2025-01-02: z",
            "    deep",
            "> q",
            "-",
            "**a** **Fix**: b",
            "- (2025-01-01)",
            "##",
            "===",
        ),
    ]
    choose = random.Random(1)
    for _ in range(3000):
        text = "".join(piece + "\n" for piece in choose.choices(pieces, k=9))
        done = 0
        for lesson in read_lessons(Note("lessons.md", text)):
            assert done <= lesson.start < lesson.end, text
            assert text[lesson.end - 1] == "\n" == ("\n" + text)[lesson.start], text
            assert all(lesson.start <= field.start <= field.end <= lesson.end for field in lesson.fields), (
                text
            )
            done = lesson.end

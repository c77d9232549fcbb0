"""A passage can be read alone, and holds only what its note still stands by."""

import pytest

from skillmem.recall.request import Failure

ERROR = "ChunkedUploadError: upstream closed the multipart stream"
FILLER = "The gallery sends its pictures through the office gateway. " * 12
CURE = "Set `request_buffering` to off."


def case(fix=f"## Solution\n\n{CURE}", filler=FILLER):
    return (
        f"# Photo uploads stall\n\n## Context\n\n{filler}\n\n## Symptoms\n\nIt stops with `{ERROR}`.\n\n"
        f"## What did not work\n\nA longer timeout. {filler}\n\n{fix}\n"
    )


def test_a_passage_has_its_title_its_headings_and_a_date(make, recall):
    block = recall(make({"2026-02-03-uploads.md": case()}), ERROR).block
    assert "Photo uploads stall > Symptoms (2026-02-03)" in block
    assert "gallery" not in block


def test_a_small_note_comes_whole(make, recall):
    (passage,) = recall(make({"uploads.md": case(filler="Short.")}), ERROR).passages
    assert passage.title == "Photo uploads stall"
    assert passage.text == case(filler="Short.").partition("\n\n")[2].strip()


@pytest.mark.parametrize(
    "heading", ["Solution", "2. The fix", "What fixed it", "Workaround (v2)", "解决方案"]
)
def test_the_symptoms_bring_the_fix(make, recall, heading):
    (passage,) = recall(make({"uploads.md": case(f"## {heading}\n\n{CURE}")}), ERROR).passages
    assert passage.text == f"It stops with `{ERROR}`. […]\n\n## {heading}\n\n{CURE}"


def test_a_labelled_fix_further_down_comes_too(make, recall):
    root = make({"uploads.md": f"# Uploads\n\n`{ERROR}`\n\n{FILLER}\n\n{FILLER}\n\n**Fix:** {CURE}\n"})
    (passage,) = recall(root, ERROR).passages
    assert passage.text.endswith(f" […]\n\n**Fix:** {CURE}")


def test_the_fix_of_another_case_does_not_come(make, recall):
    text = f"# Faults\n\n## Uploads\n\n`{ERROR}`\n\n## Logins\n\n{FILLER * 2}\n\n### Fix\n\nSet the clock.\n"
    assert [one.text for one in recall(make({"faults.md": text}), ERROR).passages] == [f"`{ERROR}`"]


def test_a_tight_budget_keeps_the_fix(make, recall):
    text = f"# Uploads\n\n## Symptoms\n\n`{ERROR}` {FILLER}\n\n## Fix\n\n{CURE} {FILLER}\n"
    block = recall(make({"uploads.md": text}), failure=Failure("send", ERROR), budget=700).block
    assert ERROR in block
    assert CURE in block
    assert len(block.encode()) <= 700


@pytest.mark.parametrize(
    ("path", "front", "date"),
    [
        ("a.md", "date: 2025-01-02\nlast_updated: 2025-06-07", "2025-06-07"),
        ("2024-01-01.md", "created: 2025-01-02\nbad: a: b", "2025-01-02"),
        ("log_2025_03_04.md", "created: {{date}}", "2025-03-04"),
        ("2025/03/04.md", "tags: a", "2025-03-04"),
        ("a.md", "tags: a", None),
    ],
)
def test_dates(make, search, path, front, date):
    assert search(make({path: f"---\n{front}\n---\nMoor the zeppelin.\n"}), "zeppelin")[0].date == date


def test_a_note_without_a_date_has_that_of_its_last_commit(make, recall, git, monkeypatch):
    from skillmem.git.history import read_history

    for day, text in (("2024-01-02", "Draft."), ("2025-03-04", case())):
        root = make({"uploads.md": text})
        git(root, "init")
        git(root, "add", ".")
        git(root, "commit", "-m", "Write", f"--date={day}T12:00:00")
    read_history(root)  # Recall does not wait for it.
    assert recall(root, ERROR).passages[0].date == "2025-03-04"


def test_of_two_notes_that_disagree_the_newer_comes_first(make, recalled):
    root = make(
        {
            "2026-01-03.md": "## Staging database port\n\nThe staging database listens on port 5433.\n",
            "2026-01-20.md": "## Moves\n\nSince today the staging database listens on another port, 6544.\n",
        }
    )
    found = recalled(root, "which port does the staging database listen on?", threshold=0.1)
    assert found[0] == "2026-01-20.md"


ADVICE = "### Clearing thumbnails\n\nClear the thumbnail cache by deleting the spool folder."


@pytest.mark.parametrize(
    "above",
    [
        "## Obsolete",
        "## 已失效",
        "## (Superseded) The first set-up",
        "## The first set-up (deprecated)",
        "## Outdated advice",
        "## ~~The first set-up~~",
        "## The first set-up\n\n**Superseded.** See below.",
        "This note no longer applies.",
        "> [!WARNING]\n> **DEPRECATED (2026-01-17)**: use the new tool.",
        "Author: Ann\n**Status**: Superseded by the new tool",
        "Update 2026-02-01: this is no longer true.",
        "> 注意：本文已过时，请看新文档。",
    ],
)
def test_what_a_note_retracts_is_found_but_not_recalled(make, recalled, search, above):
    root = make({"thumbs.md": f"# Thumbnails\n\n{above}\n\n{ADVICE}\n".replace("\n", "\r\n")})
    assert recalled(root, "clear the thumbnail cache spool folder", threshold=0) == []
    assert [one.status for one in search(root, "spool")] == ["retired"]


@pytest.mark.parametrize(
    "above",
    [
        "## Deprecated APIs",
        "## Remove the obsolete flag",
        "## Obsolete\n\nUse the button.\n\n## Today",
        "Outdated thumbnails stay for a day.",
        "- Deprecated: the `--all` flag",
        "It has two flags.\n\nDeprecated: `--all`.",
        "> Partially superseded by the new tool.",
        "```\nDeprecated: foo()\n```",
        "## 废弃文件的清理",
    ],
)
def test_a_note_about_old_things_is_still_recalled(make, recall, above):
    block = recall(
        make({"a.md": f"# Thumbnails\n\n{above}\n\n{ADVICE}\n"}), "clear the thumbnail cache"
    ).block
    assert "spool folder" in block
    assert "button" not in block


def test_a_retired_note_and_a_retracted_lesson_are_not_recalled(make, recalled, lesson):
    lessons = "# Lessons\n\n## Obsolete\n\n#" + lesson("Clearing thumbnails", "Delete the spool folder.")
    root = make({"a.md": f"---\nabout: a: b\nstatus: retired\n---\n{ADVICE}\n", "LEARNED.md": lessons})
    assert recalled(root, "clearing thumbnails spool folder", threshold=0) == []


@pytest.mark.parametrize(
    ("text", "description"),
    [
        ("---\ndescription: Ropes: which\n---\nMoor the zeppelin.\n", "Ropes: which"),
        ("# Ropes\n\n```\nmake\n```\n\nMoor the\n`zeppelin`. Then go home.\n", "Moor the zeppelin."),
    ],
)
def test_a_note_is_described_in_one_line(make, search, text, description):
    assert search(make({"a.md": text}), "zeppelin")[0].description == description

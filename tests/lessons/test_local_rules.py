"""A section is read from its own lines and the headings above it, and no text vanishes."""

import random
import re

import pytest

from skillmem import api
from skillmem.lessons.changes import LessonChange, change_text
from skillmem.lessons.model import pin
from skillmem.lessons.read import read_lessons
from skillmem.notebook.note import Note
from tests.soak import cases

HEADINGS = [
    "Restores @",
    "Mistakes to avoid",
    "Quick Reference",
    "Never deploy @ on a Friday",
    "2026-03-14",
    "2026-03-15 The @ export hung",
    "[LRN-20260314-001] @",
    "3. Tags @",
    "数据库 @",
    "Next steps",
    "Format",
]
BODIES = [
    "A floating tag pulled @ overnight, so name the version.",
    "- Drain @ first\n- Empty the @ table",
    "- Amounts of @ are in cents.\n- Refunds of @ take a day.",
    "1. Unplug @\n2. Pair @",
    "- **Seen**: @ hung.\n- **Way out**: Close @.",
    "- **@ comes as text.** Convert it.\n- **@ may be empty.** Skip it.",
    "**Problem:** @ was stale.\n\n**Fix:** Purge @.",
    "- Date: 2026-03-14\n- Context: @ broke.\n- Conclusion: Restart @.",
    "**Warm the @ cache**\nOr @ is slow.\n\n**Name each @**\nOr @ is lost.",
    "| Problem | Fix |\n| --- | --- |\n| @ blew | Change @ |\n| `a | b` in @ | Quote it | and @ |",
    "| Size | Gauge |\n| --- | --- |\n| @ | @ |",
    "> [!tip] Warm @\n> Run @ after an import.\n\n> [!warning]\n> Never rotate @.",
    "Never do these to @:\n- Sharing @",
    "```sh\nmake @\n```",
    "- 先备份 @ 再迁移。",
]


def section(rng, level):
    """Each `@` becomes a word that occurs nowhere else."""
    text = f"{'#' * level} {rng.choice(HEADINGS)}\n\n{rng.choice(BODIES)}\n\n"
    return re.sub("@", lambda _: "zq" + "".join(rng.choices("bcdfghjk", k=7)), text)


def read(text):
    return read_lessons(Note("lessons.md", text))


def ids_by_section(top, sections):
    lessons, start, found = read(top + "".join(sections)), len(top), {}
    for text in sections:
        found[text] = [lesson.id for lesson in lessons if start <= lesson.start < start + len(text)]
        start += len(text)
    return found


@pytest.mark.parametrize("seed", cases(range(400), quick=12))
def test_ids_stay_when_another_section_is_added_removed_or_edited(seed):
    rng = random.Random(seed)
    top, level = rng.choice(
        [("", 2), ("# Lessons\n\n", 2), ("## Build\n\n", 3), ("## 2026-03-01 Day\n\n", 3)]
    )
    sections = [section(rng, level) for _ in range(5)]
    before = ids_by_section(top, sections)
    for _ in range(10):
        at, (removed, added) = rng.randrange(len(sections)), rng.choice([(0, 1), (1, 0), (1, 1)])
        changed = [*sections[:at], *[section(rng, level)] * added, *sections[at + removed :]]
        after = ids_by_section(top, changed)
        both = before.keys() & after.keys()
        assert {text: after[text] for text in both} == {text: before[text] for text in both}


@pytest.mark.parametrize("body", BODIES)
def test_a_topic_keeps_its_ids_when_it_gains_a_subsection(body):
    text = f"## Restores\n\n{body}\n\n"
    assert read(f"{text}### Time zones\n\nSchedule in UTC.\n")[:-1] == read(text)


@pytest.mark.parametrize("seed", cases(range(40), quick=2))
def test_search_finds_every_line(tmp_path, seed):
    rng = random.Random(seed)
    text = "# Lessons\n\n" + "".join(section(rng, rng.choice((2, 2, 3))) for _ in range(8))
    (tmp_path / "lessons.md").write_text(text, encoding="utf-8")
    assert [word for word in re.findall("zq[a-z]+", text) if not api.search(tmp_path, word)] == []


@pytest.mark.parametrize(
    ("text", "titles"),
    [
        (
            "## Quick Reference\n- Never seed live.\n- Pass `--frozen`.",
            ["Never seed live.", "Pass `--frozen`."],
        ),
        ("## Hang\n- **Symptom seen**: It hung.\n- **Way out**: Close it.", ["Hang"]),
        ("> [!tip] Warm it\n> Run it.\n>\n> Twice.\n\n> [!warning]\n> Not now.", ["Warm it", "Not now."]),
        (
            "|Problem|Fix|\n|-|-|\n|`a | b` hid it|Use pipefail|\n|Slow|Cache | twice",
            ["Use pipefail", "Cache | twice"],
        ),
        ("|Problem|Fix|\n|-|-|\n|Only a problem|", ["Only a problem"]),
    ],
)
def test_reads(text, titles):
    assert [lesson.title for lesson in read(text)] == titles


def test_lists_and_recall_show_the_headings_above(tmp_path):
    text = "# Lessons\n\n## Mistakes to avoid\n\n- Running migrations during deploy\n"
    (tmp_path / "lessons.md").write_text(text, encoding="utf-8")
    shown = "Mistakes to avoid > Running migrations during deploy"
    assert [lesson.headings for lesson in api.list_lessons(tmp_path)] == [("Mistakes to avoid",)]
    assert [passage.heading for passage in api.search(tmp_path, "migrations")] == [shown]


WHOLE, ITEMS = "## Never deploy on a Friday\n", "## Restores\n"
LIST = "- Drain the queue.\n{}- Empty the table.\n"


def test_a_pin_keeps_an_item_or_a_section_a_lesson():
    assert read(WHOLE + LIST.format(f"  {pin('abc1234')}\n"))[0][:4:3] == ("abc1234", "Drain the queue.")
    assert [one[:4:3] for one in read(ITEMS + LIST.format("") + pin("abc1234"))] == [("abc1234", "Restores")]


def test_a_change_file_keeps_an_item_a_lesson_and_retires_no_other(tmp_path):
    first, _ = read(ITEMS + LIST.format(""))
    (tmp_path / "lessons.md").write_text(WHOLE + LIST.format(""), encoding="utf-8")
    (tmp_path / "LEARNED.d").mkdir()
    change = change_text(first, LessonChange("retire", {"status": "retired on 2026-03-14"}))
    (tmp_path / "LEARNED.d" / f"{first.id}-retire-0000000.change.md").write_text(change, encoding="utf-8")
    states = {lesson.title: lesson.status for lesson in api.list_lessons(tmp_path)}
    assert states == {"Drain the queue.": "retired", "Empty the table.": "active"}
    assert not api.search(tmp_path, "queue")
    assert api.search(tmp_path, "table")

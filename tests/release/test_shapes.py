"""Lesson files in other shapes. They may be split into other lessons, and get other ids.

Whatever a release stored against an id still finds its lesson, and a pinned id stays.
"""

import re

import pytest

from skillmem import api
from tests.release.stored import FIRST, SECOND, read_files


@pytest.fixture
def stored(upgrade):
    return upgrade(SECOND, "changed_shapes")


def words(text):
    return set(re.findall(r"[a-z]{3,}|[\u4e00-\u9fff]", text.lower()))


def is_about(lesson, old_id, old_texts):
    """Whether the lesson has a word that set the old lesson apart from the others of its file."""
    others = " ".join(text for id, text in old_texts.items() if id != old_id)
    text = " ".join(filter(None, (lesson.title, lesson.context, lesson.conclusion)))
    return bool(words(text) & (words(old_texts[old_id]) - words(others)))


def lost(stored, home, kind, shows_change):
    """Each changed lesson of the release for which no lesson of today shows the change."""
    missing = []
    for shape, ids in stored[kind].items():
        notebook = home / kind / shape
        before, today = read_files(notebook), api.list_lessons(notebook)
        assert read_files(notebook) == before
        for id in ids:
            changed = [lesson for lesson in today if shows_change(lesson, id)]
            if not any(is_about(lesson, id, stored["lessons"][shape]) for lesson in changed):
                missing.append((shape, id, stored["lessons"][shape][id]))
    return missing


def is_confirmed(lesson, id):
    return f"It held in run {id}." in (lesson.evidence or "")


def test_a_change_file_confirms_its_lesson(stored, home):
    assert lost(stored, home, "confirmed", is_confirmed) == []


def test_a_change_file_retires_its_lesson(stored, home):
    assert lost(stored, home, "retired", lambda lesson, _: lesson.status == "retired") == []


def test_no_change_file_is_reported_as_a_conflict(stored, home):
    notebooks = [home / kind / shape for kind in ("confirmed", "retired") for shape in stored[kind]]
    assert [each for notebook in notebooks for each in api.lint(notebook, select=["lesson-conflict"])] == []


def test_folding_keeps_every_confirmation(stored, home):
    for shape in stored["confirmed"]:
        api.fold_lessons(home / "confirmed" / shape)
    assert lost(stored, home, "confirmed", is_confirmed) == []


def test_an_archived_lesson_keeps_its_id_and_stays_retired(stored, home):
    assert (
        lost(stored, home, "archived", lambda lesson, id: (lesson.id, lesson.status) == (id, "retired")) == []
    )


def test_a_pinned_id_stays(stored, home):
    for shape, [id] in stored["pinned"].items():
        today = {lesson.id: lesson for lesson in api.list_lessons(home / "pinned" / shape)}
        assert id in today, shape
        assert "`make reworded`" in f"{today[id].title} {today[id].conclusion}", shape


def test_the_own_shape_keeps_its_ids_and_no_shape_loses_all_lessons(upgrade, home):
    old = upgrade(FIRST, "shapes")["ids"]
    today = {shape: {lesson.id for lesson in api.list_lessons(home / shape)} for shape in old}
    assert today["24-own-shape"] == set(old["24-own-shape"])
    assert [shape for shape in old if old[shape] and not today[shape]] == []

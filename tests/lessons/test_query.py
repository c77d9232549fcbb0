"""Active lessons, and what the stop hook asks."""

import os
import time

import pytest

from skillmem.config.locate import locate
from skillmem.curate.change import confirm, retire
from skillmem.curate.learn import Draft, learn, nothing_new
from skillmem.curate.lookup import LessonLookup
from skillmem.lessons.query import active_lessons, recorded_since
from skillmem.lint.lessons import example
from skillmem.notebook.notebook import Notebook

ACTS = {
    "learn": (
        lambda here, _: learn(here, Draft("Oil", "It squeaked.", "Oil the hinge.", "Quiet."), skill="x"),
        True,
    ),
    "nothing new": (lambda here, _: nothing_new(here), True),
    "confirm": (lambda here, lesson: confirm(here, lesson, "Again."), True),
    "by hand": (lambda here, _: (here.root / "lessons.md").write_text("- Oil the hinge.\n"), True),
    "retire": (retire, False),
    "touch": (lambda here, _: (here.root / "LEARNED.md").touch(), False),
    "another note": (lambda here, _: (here.root / "a.md").write_text("# A\n"), False),
}


@pytest.mark.parametrize("name", ACTS)
def test_tells_recording_from_other_changes(make, name):
    here = locate(make({"LEARNED.md": example(Date="2020-01-01")}))
    os.utime(here.root / "LEARNED.md", (0, 0))
    started = time.time()
    act, counts = ACTS[name]
    assert not recorded_since(here, started)
    act(here, LessonLookup(here).lessons[0].id)
    assert recorded_since(here, started) == counts
    assert not recorded_since(here, time.time() + 5)


def test_active_lessons_leave_out_retired_ones_and_ignored_files(make):
    files = {
        "LEARNED.md": example("Kept") + "\n" + example("Marked", Status="obsolete"),
        "LEARNED.retired.md": example("Archived"),
        "drafts/LEARNED.md": example("Draft"),
        "tips.md": example("Tip"),
    }
    notebook = Notebook(make(files))
    assert [lesson.title for lesson in active_lessons(notebook, ())] == ["Kept", "Draft"]
    assert [lesson.title for lesson in active_lessons(notebook, ["tips.md"], ["drafts/"])] == ["Kept", "Tip"]

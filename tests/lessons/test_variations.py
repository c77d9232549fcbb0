"""The reader on small files that vary the shapes."""

from pathlib import Path

import pytest

from skillmem.lessons.read import read_lessons
from skillmem.notebook.note import Note

_, *BLOCKS = (Path(__file__).parent / "variations.txt").read_text(encoding="utf-8").split("\n=== ")
CASES = {name: rest.split("-->>\n") for name, rest in (block.split("\n", 1) for block in BLOCKS)}


def summary(lesson):
    texts = {"x": lesson.context, "c": lesson.conclusion, "e": lesson.evidence}
    present = "".join(letter for letter, text in texts.items() if text)
    parts = (lesson.line, lesson.title, lesson.date or "-", lesson.confidence or "-", present)
    return " | ".join(map(str, parts)).rstrip()


@pytest.mark.parametrize("newline", ["\n", "\r\n"], ids=["LF", "CRLF"])
@pytest.mark.parametrize("name", CASES)
def test_reads(name, newline):
    text, expected = CASES[name]
    lessons = read_lessons(Note("lessons.md", text.replace("\n", newline)))
    assert [summary(lesson) for lesson in lessons] == expected.strip().splitlines()

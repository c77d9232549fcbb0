"""The reader on whole files, each beside its right reading (model-written)."""

import json
import re
from pathlib import Path

import pytest

from skillmem.lessons.model import TEXT_FIELDS
from skillmem.lessons.read import read_lessons
from skillmem.notebook.note import Note

FILES = sorted((Path(__file__).parent / "shapes").glob("*.md"))
SAVED = {
    "as it is": lambda text: text,
    "CRLF and BOM": lambda text: "\ufeff" + text.removeprefix("\ufeff").replace("\n", "\r\n"),
    "CR": lambda text: text.replace("\n", "\r"),
    "trailing spaces": lambda text: text.replace("\n", "  \n"),
    "no last newline": str.rstrip,
    "star bullets": lambda text: re.sub(r"(?m)^( *)- ", r"\1* ", text),
}


def reading(text):
    return [
        {
            "title": lesson.title,
            "line": lesson.line,
            "date": lesson.date and lesson.date.isoformat(),
            "confidence": lesson.confidence,
            "fields": [name for name in TEXT_FIELDS if getattr(lesson, name)],
        }
        for lesson in read_lessons(Note("lessons.md", text))
    ]


@pytest.mark.parametrize("saved", SAVED)
@pytest.mark.parametrize("file", FILES, ids=lambda file: file.stem)
def test_reads_each_shape_however_it_was_saved(file, saved):
    expected = json.loads(file.with_suffix(".json").read_bytes())["entries"]
    assert reading(SAVED[saved](file.read_bytes().decode())) == expected


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.stem)
def test_ids_do_not_depend_on_line_endings_or_the_path(file):
    text = file.read_bytes().decode()
    ids = [lesson.id for lesson in read_lessons(Note("lessons.md", text))]
    moved = read_lessons(Note("ops/LEARNED.md", SAVED["CRLF and BOM"](text)))
    assert [lesson.id for lesson in moved] == ids
    assert len(set(ids)) == len(ids)

"""Text that parses as a link and was not meant as one. It is not reported when it leads nowhere."""

import re
from bisect import bisect_right
from functools import lru_cache

from skillmem.markdown.model import Link
from skillmem.notebook.note import Note
from skillmem.notebook.notebook import Notebook
from skillmem.text.lines import Lines

_TEMPLATE = re.compile(r"\{\{|\$\{|<%|^%.*%$|^(?:\.{3,}|…+)$")
_SUBSCRIPTED = re.compile(r"[A-Za-z0-9_)](?:\[\[\w+\]\])*\[\[\Z")
_TABLES_OF_CONTENTS = ("toc", "_toc_")


def is_false_link(notebook: Notebook, note: Note, link: Link) -> bool:
    if _TEMPLATE.search(link.target):
        return True
    if link.kind == "wikilink":
        indexes = _SUBSCRIPTED.search(note.text, max(link.start - 80, 0), link.start)  # R's `rows[[1]]`
        if indexes or link.target.lower() in _TABLES_OF_CONTENTS:
            return True
    return bisect_right(_comment_marks(notebook, note), link.start) % 2 == 1


@lru_cache(maxsize=1)
def _comment_marks(notebook: Notebook, note: Note) -> list[int]:
    """Where Obsidian's `%% comments %%` open and close. `100%%` and code open none."""
    if "%%" not in note.text:
        return []
    document, lines, marks = notebook.document(note), Lines(note.text), list[int]()
    for mark in re.finditer(r"`[^`\n]+`|%%", note.text):
        at = mark.start()
        may_open = not note.text[at - 1 : at].strip("\ufeff").strip()
        if mark[0] == "%%" and (len(marks) % 2 or may_open) and not document.in_code(lines.position(at)[0]):
            marks.append(at)
    return marks[: len(marks) // 2 * 2]

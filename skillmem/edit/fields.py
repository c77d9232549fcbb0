"""Set keys in a note's front matter, changing no other byte."""

import json
import re
from collections.abc import Mapping

from skillmem.errors import SkillmemError
from skillmem.markdown.frontmatter import find_front_matter, front_matter_fields
from skillmem.notebook.note import Note
from skillmem.text.lines import BOM, Lines, newline_of

Value = str | list[str]

_PLAIN = re.compile(r"retired|\d{4}-\d\d-\d\d")
"""Any other text is quoted, so that no reader takes it for a number, a truth value or markup."""
# The rest of a key's line, and the indented lines and list items that continue its value.
_VALUE = r"[^\r\n]*(?:\r\n?|\n)(?:[\r\n]*(?:[ \t]|- )[^\r\n]*(?:\r\n?|\n))*"


def with_fields(note: Note, fields: Mapping[str, Value | None], *, on_top: bool = False) -> str:
    """The text with each key set in place, or removed for None. New keys go last, or `on_top`."""
    text, newline = note.text, newline_of(note.text)
    if front := find_front_matter(text):
        start = Lines(text).start(2)
        head, source, tail = text[:start], front.source, text[start + len(front.source) :]
    elif text.removeprefix(BOM).startswith("+++"):
        raise _unusable(note)
    else:
        head, source = f"{BOM * text.startswith(BOM)}---{newline}", ""
        tail = f"---{newline}{text.removeprefix(BOM)}"
    added = ""
    for key, value in fields.items():
        line = "" if value is None else f"{key}: {_yaml(value)}{newline}"
        if found := re.search(rf"""(?<![^\r\n])["']?{key}["']?[ \t]*:{_VALUE}""", source, re.IGNORECASE):
            source = source[: found.start()] + line + source[found.end() :]
        else:
            added += line
    text = head + (added + source if on_top else source + added) + tail
    kept = {key: value for key, value in front_matter_fields(note.text).items() if key.lower() not in fields}
    wanted = kept | {key: value for key, value in fields.items() if value is not None}
    written = front_matter_fields(text)
    if any(written.get(key) != value for key, value in wanted.items()):
        raise _unusable(note)
    return text


def _yaml(value: Value) -> str:
    is_plain = isinstance(value, str) and _PLAIN.fullmatch(value)
    return str(value) if is_plain else json.dumps(value, ensure_ascii=False)


def _unusable(note: Note) -> SkillmemError:
    return SkillmemError(
        f"No key can be added to the front matter of {note.path}. Write it as YAML between two `---` lines, "
        "with each `key: value` at the start of a line. Nothing was changed.",
        code="bad-front-matter",
    )
